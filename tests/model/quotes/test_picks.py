"""A model that behaves picks the work, and code prices it."""

import pytest

from counterfoil.errors import Denied, Stale
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from tests.model.quotes.steps import TUNE_UP, lines, picks, reprice, results, timeline
from tests.retrieval.shop import page, save
from tests.support.files import save_finished
from tests.support.scripted_model import calls, given
from tests.support.stack import questions, state

FULL = ("Full tune-up", 1)
CHAIN = ("Chain replacement", 1)


def agree(shop, task, yes=True):
    return shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, yes=yes)


def test_the_model_reads_three_tools_and_its_pick_is_priced_in_code_and_sent_once_a_clerk_agrees(shop, model):
    model.script(
        "quote",
        calls("read_order", number="bk 1002"),
        calls("read_prices", services=["S2"]),
        calls("read_availability", services=["S2"]),
        picks(FULL),
    )
    task = shop.ask(TUNE_UP)
    order, prices, availability = results(model)
    assert order == {"items": [{"order": "BK-1002", "item": "blue racer", "stage": "in_progress"}]}
    assert [(it["service"], it["price"], it["unit"]) for it in prices["prices"]] == [("Full tune-up", "95.00", "bike")]
    assert availability["turnarounds"] == [{"service": "Full tune-up", "days": 5, "working_days": False}]
    assert {it.split()[0] for it in availability["open_days"]} == {
        "Monday",
        "Tuesday",
        "Wednesday",
        "Thursday",
        "Friday",
    }
    assert (
        "made read_order (BK-1002); made read_prices (Full tune-up); made read_availability (Full tune-up). "
        "The model picked 1 × Full tune-up."
    ) in timeline(task)
    assert (state(task), questions(task), lines(task)) == ("awaiting_review", ["quote"], [CHAIN])

    assert state(task := agree(shop, task)) == "draft_ready"
    assert state(shop.send(task)) == "sent"
    assert "The total is $125.10." in shop.sent()[0]
    assert len(model.requests["quote"]) == 4


def test_the_model_is_not_asked_when_local_pricing_has_no_doubt_or_the_list_is_empty(shop, model):
    assert state(shop.ask("How much is a new chain?")) == "draft_ready"
    save_finished(shop.folder / "prices.csv", "service,price\n")
    assert state(shop.settle(shop.ask(TUNE_UP, "+16145550177"))) == "human_handoff"
    assert not model.requests["quote"]


def test_a_fee_that_the_reference_material_states_is_not_put_to_the_model(shop, model, retrieval_folder):
    model.script("quote", picks(FULL))
    save(retrieval_folder, "postage.md", page("# Fees\n\n## Postage\n\nReturn postage costs $5."))
    try:
        task = shop.ask("How much for postage?")
    finally:
        (retrieval_folder / "reference" / "postage.md").unlink()
    assert "Routed to quote" in timeline(task)
    assert (state(task), model.requests["quote"]) == ("draft_ready", [])


def test_each_doubt_has_its_own_pick_and_a_line_that_is_already_priced_is_not_on_offer(shop, model):
    model.script("quote", picks(FULL, ("none", 0)))
    task = agree(shop, shop.ask("How much for a new chain, a tune-up and a new saddle?"))
    assert (lines(task), questions(task)) == ([CHAIN, FULL], ["unanswered"])
    assert "saddle" in task.draft.open_questions[0].text
    assert "Chain" not in str(given(model.requests["quote"][0])["services"])


def test_one_service_picked_for_two_doubts_is_one_line_with_a_question_for_each(shop, model):
    model.script("quote", picks(("Wheel truing", 1), ("Wheel truing", 2)))
    task = shop.ask("How much for a new saddle and a new kickstand?")
    assert questions(task) == ["quote", "quote"]
    task = agree(shop, agree(shop, task))
    assert (state(task), lines(task)) == ("draft_ready", [("Wheel truing", 3)])


def test_a_wrong_pick_is_never_in_the_text_and_a_no_leaves_the_price_to_the_clerk(shop, model):
    model.script("quote", picks(("Wheel truing", 1)))
    task = shop.ask("How much is a new saddle?")
    assert (state(task), "$" in task.draft.text, "truing" in task.draft.text) == ("awaiting_review", False, False)
    assert "1 × Wheel truing" in task.draft.open_questions[0].text
    task = agree(shop, task, yes=False)
    assert (state(task), task.handoff.reason) == ("human_handoff", "unpriced")


def test_a_no_to_a_pick_among_options_asks_the_customer_which(shop, model):
    model.script("quote", picks(FULL))
    task = agree(shop, shop.ask(TUNE_UP), yes=False)
    assert (lines(task), questions(task), len(task.draft.quote.options)) == ([CHAIN], ["unanswered"], 2)


def test_a_pick_that_the_list_gives_no_price_for_is_left_to_the_clerk(shop, model):
    model.script("quote", picks(("Custom build", 1)))
    task = shop.ask("How much is a new saddle?")
    assert "picked 1 × Custom build" in timeline(task)
    assert (state(task), task.handoff.reason) == ("human_handoff", "unpriced")


@pytest.mark.parametrize(
    ("old", "new", "asked"), [("95.00", "99.00", "quote"), ("Full tune-up,95.00", "Full tune-up,POA", "unanswered")]
)
def test_a_price_that_changes_or_goes_after_approval_returns_the_quote_without_asking_the_model(
    shop, model, old, new, asked
):
    model.script("quote", picks(FULL))
    task = shop.approve(agree(shop, shop.ask(TUNE_UP)))
    reprice(shop, old, new)
    shop.work()
    task = shop.get(task)
    assert (state(task), task.draft.quote.total, questions(task)) == ("awaiting_review", "30.10", [asked])
    assert (shop.sent(), len(model.requests["quote"])) == ([], 1)


def test_a_picked_service_that_leaves_the_list_cannot_be_approved(shop, model):
    model.script("quote", picks(("Wheel truing", 1)))
    task = agree(shop, shop.ask("How much for a new chain and a new saddle?"))
    reprice(shop, "Wheel truing,25.00,wheel,2\n", "")
    with pytest.raises(Stale):
        shop.approve(task)
    assert (lines(shop.get(task)), len(model.requests["quote"])) == ([CHAIN], 1)


def test_a_large_quote_that_the_model_picked_needs_a_manager(shop, model):
    model.script("quote", picks(("Full tune-up", 2)))
    task = agree(shop, shop.ask(TUNE_UP))
    assert (task.draft.quote.total, questions(task)) == ("220.10", ["large_quote"])
    with pytest.raises(Denied, match="manager"):
        shop.approve(task, by=shop.hire("Sam"), accept=True)


def test_a_clerks_revision_takes_the_place_of_the_pick(shop, model):
    model.script("quote", picks(FULL))
    task = agree(shop, shop.ask(TUNE_UP))
    changes = [QuoteChange(service="Full tune-up", quantity=0), QuoteChange(service="Basic tune-up", quantity=1)]
    task = shop.owner.revise_quote(task.id, task.draft.version, changes)
    assert (state(task), lines(task)) == ("draft_ready", [CHAIN, ("Basic tune-up", 1)])
    assert (state(shop.send(task)), len(model.requests["quote"])) == ("sent", 1)


def test_a_pick_is_forgotten_when_the_customer_writes_again(shop, model):
    model.script("quote", picks(FULL))
    shop.ask("How much is a tune-up?")
    task = shop.ask("How much is the basic one?")
    assert (state(task), lines(task)) == ("draft_ready", [("Basic tune-up", 1)])
