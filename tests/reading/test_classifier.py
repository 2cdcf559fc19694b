"""What learns a shop's own examples."""

import pytest

from counterfoil.errors import Invalid
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.classifier import Classifier
from tests.support.models import embed


def test_it_learns_any_routes_and_scores_the_unfamiliar_low():
    examples = [("book a table", "booking"), ("reserve a table for two", "booking"), ("show me the menu", "menu")]
    classifier = Classifier.learn(examples, embed)
    typo, stranger = classifier.guess(["resreve a table for two", "my parrot has escaped"])
    assert typo.route == "booking"
    assert stranger.confidence < thresholds.TAUGHT < typo.confidence
    assert classifier.guess([]) == []


def test_it_needs_examples():
    with pytest.raises(Invalid, match="no examples"):
        Classifier.learn([], embed)
