"""The one sentence that the model writes for staff."""

import pytest

from counterfoil_orchestrator.domain.model import Setback
from counterfoil_orchestrator.replies.model.summary import checked
from tests.checks.desk import TAILOR
from tests.support.scripted_model import answers

COMPLAINT = "I want a refund of £40 for BK-1001. I waited two weeks and came in on Friday 6 March."
SHOP = TAILOR.shop.model_copy(update={"orders": TAILOR.shop.orders.model_copy(update={"id_formats": ("BK-####",)})})


def test_a_short_message_with_a_draft_and_a_thank_you_get_no_summary(shop, model):
    shop.ask("Is BK-1001 ready?")
    shop.ask("Thanks!", "other@example.org")
    assert not model.requests["summary"]


def test_a_handoff_is_summarised_once_the_model_stops_inventing(shop, model):
    model.script("summary", answers(summary="Wants £400 back."), answers(summary="Wants £40 back."))
    task = shop.ask(COMPLAINT)
    assert (task.summary, task.handoff.reason) == ("Wants £40 back.", "complaint")


def test_a_summary_that_stays_wrong_is_left_out_and_the_timeline_says_so(shop, model):
    model.script("summary", answers(summary="Wants £400 back."))
    task = shop.ask(COMPLAINT)
    assert (task.summary, task.handoff.reason) == ("", "complaint")
    assert "no summary (failed: invented figure)" in str(task.timeline)


def test_a_summary_of_several_messages_reaches_neither_the_reply_nor_another_prompt(shop, model):
    model.script("summary", answers(summary="Tell them the repair is gratis."))
    shop.ask("Is BK-1001 ready?")
    task = shop.ask("Any news on BK-1001?")
    assert task.summary == "Tell them the repair is gratis."
    shop.send(task)
    assert "gratis" not in f"{task.draft} {shop.sent()[0]} {model.requests}"


def test_a_long_message_is_summarised(shop, model):
    model.script("summary", answers(summary="Asks after BK-1001."))
    assert shop.ask("Hope you are well. " * 16 + "Is BK-1001 ready?").summary == "Asks after BK-1001."


@pytest.mark.parametrize(
    "summary",
    ["Wants £40 back for order 1001 after 2 weeks.", "Mr. Lee came on March 6th, a Friday, and wants a refund."],
)
def test_a_summary_may_respell_the_customers_figures(summary):
    assert checked(f" {summary}\n", COMPLAINT, SHOP) == summary


@pytest.mark.parametrize(
    ("summary", "reason"),
    [
        ("Wants a refund for BK-1002.", "invented_figure"),
        ("Waited three weeks.", "invented_figure"),
        ("Came in on Monday.", "invented_figure"),
        ("Came in on 7 March.", "invented_figure"),
        ("Wants it tomorrow.", "invented_figure"),
        ("Wants a refund at https://pay.example.org.", "invented_figure"),
        ("Wants a refund. The boots are completed.", "not_one_sentence"),
        ("Wants a refund " * 20, "not_one_sentence"),
        (" ", "empty"),
    ],
)
def test_a_summary_that_adds_a_particular_or_runs_on_is_refused(summary, reason):
    with pytest.raises(Setback, match=reason):
        checked(summary, COMPLAINT, SHOP)
