"""When a shop's examples take a need from the reader, on fits that are given."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Intent, Need
from counterfoil_orchestrator.replies.own_route import Declaration, OwnRoute
from counterfoil_orchestrator.replies.understand.classifier import Guess
from counterfoil_orchestrator.replies.understand.examples import continued, taught
from counterfoil_orchestrator.replies.understand.needs import Said
from counterfoil_orchestrator.replies.understand.thresholds import (
    SAME_EXAMPLE,
    TAUGHT,
    TAUGHT_AGAINST_THE_READER,
    TAUGHT_SURELY,
)
from tests.alternatives.steps import choose, offered, read_as
from tests.routes.shop import TROUBLE, answer, asked, routes
from tests.support.stack import state

QUESTIONS = {
    "order": {"ask": "Which?", "answers": "orders"},
    "remedy": {"ask": "What?", "answers": ["redo", "refund"], "ask_customer": "What would you like?"},
}
ROUTES = {"mine": OwnRoute("mine", "", Declaration(title="Mine", questions=QUESTIONS), "", {})}
ALMOST = 0.99


def need(intent, text="Some words"):
    """As in `shown`, a question mark is the reader's doubt."""
    meant, runners_up = Intent(intent.rstrip("?")), (Intent.BALANCE,) if "?" in intent else ()
    return Need(meant.route, text, CLASSIFIER, 0.9, intent=meant, runners_up=runners_up)


def shown(said):
    return " ".join(it.route + "?" * bool(it.runners_up) for it in said.needs)


def fitting(label, fits, *needs, message="Some words", doubts=()):
    def guess(texts):
        return [Guess({label: fits.get(it, 0)}) for it in texts]

    return taught(Said(needs, doubts=doubts), message, guess, ROUTES)


@pytest.mark.parametrize(
    ("read", "label", "fit", "expected"),
    [
        ("question", "mine", TAUGHT - 0.01, "faq"),
        ("question", "mine", TAUGHT, "mine?"),
        ("question", "mine", TAUGHT_SURELY, "mine"),
        ("question", "elsewhere", 1, "faq"),
        ("question", "status", TAUGHT_SURELY, "faq"),
        ("unclear", "status", TAUGHT, "status?"),
        ("quote?", "status", TAUGHT_SURELY, "status"),
        ("status?", "status", TAUGHT, "status?"),
        ("status?", "status", TAUGHT_SURELY, "status"),
        ("status", "mine", TAUGHT_AGAINST_THE_READER - 0.01, "status"),
        ("status", "mine", TAUGHT_AGAINST_THE_READER, "mine?"),
        ("status", "mine", SAME_EXAMPLE, "mine"),
        ("spam", "mine", TAUGHT_SURELY, "no_reply"),
        ("question?", "no_reply", SAME_EXAMPLE - 0.01, "faq?"),
        ("complaint", "mine", TAUGHT - 0.01, "complaint"),
        ("complaint", "mine", TAUGHT, "complaint mine"),
        ("complaint", "mine", 1, "complaint mine"),
        ("booking", "mine", 1, "change mine"),
        ("complaint", "status", ALMOST, "complaint"),
        ("complaint", "status", 1, "status"),
        ("complaint?", "mine", TAUGHT, "complaint? mine"),
        ("complaint?", "mine", TAUGHT_SURELY, "mine?"),
        ("complaint?", "mine", SAME_EXAMPLE, "mine"),
        ("complaint?", "no_reply", ALMOST, "complaint?"),
        ("optout", "mine", 1, "unclear"),
        ("hurt?", "mine", 1, "complaint?"),
        ("hurt", "status", 1, "complaint"),
    ],
)
def test_the_surer_the_reader_and_the_more_at_stake_the_better_the_fit_must_be(read, label, fit, expected):
    assert shown(fitting(label, {"Some words": fit}, need(read))) == expected


def test_an_example_does_not_settle_which_of_its_routes_intents_is_meant():
    hours = replace(need("hours"), runners_up=(Intent.QUESTION, Intent.STATUS))
    assert fitting("faq", {hours.text: 1}, hours).needs[0].runners_up == (Intent.QUESTION,)


def test_no_example_makes_thanks_that_would_close_a_task():
    (only,) = fitting("no_reply", {"Some words": 1}, need("unclear")).needs
    assert (only.route, only.intent) == ("no_reply", None)


def test_background_is_dropped_only_beside_another_need():
    aside = need("unclear", "The brass one")
    assert shown(fitting("background", {aside.text: 1}, need("status"), aside)) == "status"
    assert shown(fitting("background", {aside.text: 1}, aside, message=aside.text)) == "unclear"


def test_a_whole_message_that_fits_takes_none_of_several_needs():
    needs = need("question", "One"), need("complaint?", "Two")
    assert shown(fitting("mine", {"One Two": ALMOST}, *needs, message="One Two")) == "faq complaint? mine"


def test_a_route_takes_a_sentence_that_the_reader_passed_over():
    fits, message = {"Your app is odd.": TAUGHT_SURELY}, "Ready? Your app is odd."
    assert shown(fitting("mine", fits, need("status", "Ready?"), message=message)) == "status mine"


def test_the_readers_suspicions_stand_unless_the_message_is_an_example():
    fits = (ALMOST, 1)
    found = [fitting("mine", {"Some words": it}, need("question"), doubts=("Unhappy?",)).doubts for it in fits]
    assert found == [("Unhappy?",), ()]


@pytest.mark.parametrize(
    ("read", "text", "route"),
    [
        ("status", "Sorry, BK-1001", "mine"),
        ("change", "Redo it please", "mine"),
        ("unclear", "Could you redo it?", "mine"),
        ("status", "is BK-1002 ready", "status"),
        ("status", "any news", "status"),
        ("question", "How long does a refund take?", "faq"),
        ("change", "Redo it and post it to my new address", "change"),
        ("complaint", "Refund", "complaint"),
        ("optout", "No more refund texts", "unclear"),
    ],
)
def test_only_an_answer_to_what_a_route_asked_stays_on_it(read, text, route):
    assert continued(need(read, text), [Need("mine", "", CLASSIFIER, 1)], ROUTES).route == route


def test_a_doubtful_fit_is_put_to_the_clerk_with_the_readers_own_reading_one_tap_away(shop):
    (taken,) = fitting("mine", {TROUBLE: TAUGHT_SURELY}, need("complaint?", TROUBLE), message=TROUBLE).needs
    task = read_as(shop, replace(taken, route="support_ticket"))
    assert (asked(task)[0], offered(task)[0]) == ("route:support_ticket.draft", "As a complaint")
    task = answer(shop, task, yes=True)
    assert (state(task), "was read as support_ticket" in task.draft.open_questions[0].text) == ("awaiting_review", True)
    assert (routes(chosen := choose(shop, task)), chosen.handoff.reason) == (["complaint"], "complaint")
