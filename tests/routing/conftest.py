import numpy as np
import pytest

from counterfoil_orchestrator.replies.routing import find_needs
from counterfoil_orchestrator.replies.routing.classifier import Classifier
from counterfoil_orchestrator.replies.routing.training import with_built_in
from tests.support import models


@pytest.fixture(scope="session")
def embed():
    """The real model, asked about each text only once."""
    known = {}

    def remembering(texts):
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, models.embed(new), strict=True))
        return np.array([known[text] for text in texts])

    return remembering


@pytest.fixture(scope="session")
def needs(embed):
    classifier = Classifier.learn(with_built_in([]), embed)
    return lambda text: find_needs(text, classifier.guess)
