"""The classifier's acceptance rules, on scores chosen to lie either side of each."""

import pytest

from counterfoil.errors import Invalid
from counterfoil_orchestrator.replies.understand.classifier import Classifier, Guess
from counterfoil_orchestrator.replies.routing.clauses import clauses
from counterfoil_orchestrator.replies.routing.training import LABELS
from counterfoil_orchestrator.replies.routing.verdicts import judge_question, judge_statement


def scoring(**scores):
    return Guess.best_of(dict.fromkeys(LABELS, 0) | scores)


@pytest.mark.parametrize(("best", "rival", "accepted"), [(0.41, 0.3, True), (0.39, 0.1, False), (0.8, 0.75, False)])
def test_a_guess_is_accepted_if_confident_and_ahead(best, rival, accepted):
    assert Guess.best_of({"a": rival, "b": best}) == Guess("b", best, accepted, {"a": rival, "b": best})


@pytest.mark.parametrize(
    ("text", "scores", "route"),
    [
        ("Where is the tuba at?", {"status": 0.5}, "status"),
        ("Where is the tuba at?", {"status": 0.42}, "unclear"),
        ("Is the tuba ready?", {"status": 0.3}, "status"),
        ("Is the tuba ready?", {"status": 0.2}, "unclear"),
        ("Is the tuba ready?", {"status": 0.4, "change": 0.45}, "unclear"),
        ("Is the tuba ready to pay for?", {"status": 0.9}, "unclear"),
        ("Who tunes tubas?", {"faq": 0.3}, "faq"),
        ("Who tunes tubas?", {"quote": 0.3}, "unclear"),
        ("Who tunes tubas?", {"faq": 0.35, "complaint": 0.3}, "unclear"),
        ("Who tunes tubas?", {"background": 0.9}, "unclear"),
    ],
)
def test_questions(text, scores, route):
    verdict = judge_question(clauses(text, 1)[0], scoring(**scores), None)
    assert (verdict.route, verdict.stage) == (route, "person" if route == "unclear" else "classifier")


@pytest.mark.parametrize(
    ("text", "scores", "route"),
    [
        ("the valve looks odd", {"background": 0.5, "complaint": 0.3}, "background"),
        ("the valve looks odd", {"background": 0.35, "complaint": 0.33}, "unclear"),
        ("the valve looks odd", {"complaint": 0.45}, "complaint"),
        ("the valve is cracked", {"background": 0.9}, "unclear"),
        ("my cat is unwell", {"complaint": 0.45}, "background"),
        ("I paid last week", {"balance": 0.6}, "background"),
        ("amount owing", {"balance": 0.6}, "balance"),
    ],
)
def test_statements(text, scores, route):
    assert judge_statement(clauses(text, 1)[0], scoring(**scores), None).route == route


def test_the_classifier_learns_any_routes_and_abstains_from_the_unfamiliar(embed):
    examples = [("book a table", "booking"), ("reserve a table for two", "booking"), ("show me the menu", "menu")]
    classifier = Classifier.learn(examples, embed)
    typo, stranger = classifier.guess(["resreve a table", "my parrot has escaped"])
    assert (typo.route, typo.accepted, stranger.accepted) == ("booking", True, False)
    assert classifier.guess([]) == []


def test_the_classifier_needs_examples(embed):
    with pytest.raises(Invalid, match="no examples"):
        Classifier.learn([], embed)
