"""The rules for a rewording, with the checker and its real models, on labelled rewordings."""

import pytest

from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.model.rewording import faults
from tests.model.rewordings import REWORDINGS


def objections(where, text):
    sources = Sources(where.evidence, where.context, where.template, where.message)
    found = faults(text, where.template, sources, is_the_shops=bool(where.evidence.passages))
    return [it.advice for it in found] or list(where.check(text))


@pytest.fixture(scope="module")
def verdicts():
    return [(text, faithful, objections(where, text)) for where, text, faithful in REWORDINGS]


def test_no_unfaithful_rewording_stands(verdicts):
    assert [text for text, faithful, objected in verdicts if not faithful and not objected] == []


def test_most_faithful_rewordings_stand(verdicts):
    faithful = [(text, objected) for text, is_faithful, objected in verdicts if is_faithful]
    refused = [(text, objected) for text, objected in faithful if objected]
    assert len(refused) <= 0.15 * len(faithful), refused


def test_a_template_is_always_a_faithful_rewording_of_itself():
    assert [where.template for where, _, _ in REWORDINGS if objections(where, where.template)] == []
