"""Quotes at a running shop, from the message to the send."""

import pytest

from counterfoil.errors import Denied, Invalid, NotAllowed, Stale
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK, ROLE_MANAGER
from tests.quotes.conftest import PRICES
from tests.support.files import save_finished
from tests.support.stack import questions, state

CHAIN = "How much is a new chain?"
REPAINT = "How much is a frame repaint?"


def reprice(shop, old, new):
    save_finished(shop.folder / "prices.csv", PRICES.replace(old, new))


def revise(client, task, *changes):
    return client.revise_quote(task.id, task.draft.version, [QuoteChange(**change) for change in changes])


def test_listed_work_is_added_up_and_ready(shop):
    task = shop.ask("How much is a new chain? And how much is wheel truing for both wheels?")
    assert (state(task), task.draft.quote.total) == ("draft_ready", "80.10")
    for words in ("$30.10", "$25.00 per wheel, so $50.00 for 2", "takes 2 days", "The total is $80.10."):
        assert words in task.draft.text


def test_an_open_price_makes_the_total_open(shop):
    task = shop.ask("How much for a fork service and a new chain?")
    assert state(task) == "draft_ready"
    assert "The total is from $90.10, subject to inspection." in task.draft.text


def test_a_choice_of_services_is_not_guessed_and_the_customers_answer_settles_it(shop):
    assert state(shop.ask("How much is a tune-up?")) != "draft_ready"
    task = shop.ask("The basic tune-up, please. How much is that?")
    assert task.draft.quote.total == "70.00"


def test_the_clerk_is_told_which_part_has_no_price(shop):
    task = shop.ask("How much for a new chain and a new saddle?")
    assert (state(task), task.draft.quote.total) == ("awaiting_review", "30.10")
    assert "saddle" in task.draft.open_questions[0].text


def test_only_a_manager_approves_a_large_quote_whatever_the_clerk_does(shop):
    clerk, task = shop.hire("Sam"), shop.ask(REPAINT)
    assert (state(task), questions(task)) == ("awaiting_review", ["large_quote"])
    task = clerk.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, yes=True)
    task = clerk.edit_draft(task.id, task.draft.version, "A frame repaint is $400.00.")
    with pytest.raises(Denied, match="manager"):
        shop.approve(task, by=clerk, accept=True)
    assert state(shop.send(task, by=shop.hire("Mo", role=ROLE_MANAGER), accept=True)) == "sent"


def test_a_total_at_the_threshold_needs_no_manager(shop):
    reprice(shop, "400.00", "100.00")
    assert state(shop.send(shop.ask(REPAINT), by=shop.hire("Sam"))) == "sent"


def test_a_manager_who_is_demoted_before_the_send_has_not_approved(shop):
    added = shop.owner.add_staff("Mo", ROLE_MANAGER, ["downtown"])
    task = shop.approve(shop.ask(REPAINT), by=shop.client(added.token), accept=True)
    shop.owner.update_staff(added.staff.id, role=ROLE_CLERK)
    shop.work()
    assert (state(shop.get(task)), shop.sent()) == ("awaiting_review", [])


def test_a_changed_price_refuses_the_approval(shop):
    task = shop.ask(CHAIN)
    reprice(shop, "30.10", "32")
    with pytest.raises(Stale):
        shop.approve(task)
    assert "$32.00" in shop.get(task).draft.text


def test_a_revision_voids_the_approval_is_recorded_and_is_what_goes_out(shop):
    task = shop.approve(shop.ask(CHAIN))
    changes = {"service": "wheel TRUING", "quantity": 2}, {"service": "Bell", "unit_price": "7.5"}
    task = revise(shop.hire("Sam"), task, *changes, {"service": "Chain replacement", "quantity": 0})
    assert (state(task), task.HasField("approval")) == ("draft_ready", False)
    assert (task.draft.quote.total, task.draft.quote.revised_by.name) == ("57.50", "Sam")
    assert "Sam revised the quote: removed Chain replacement; added Wheel truing (2 × 25.00)" in task.timeline[-1].note
    assert (state(shop.send(task)), shop.sent()) == ("sent", [task.draft.text])
    assert "$57.50" in task.draft.text


def test_a_revised_quote_follows_the_list_except_where_staff_set_the_price(shop):
    changes = {"service": "Chain replacement", "unit_price": "20"}, {"service": "Wheel truing"}
    task = shop.approve(revise(shop.owner, shop.ask(CHAIN), *changes))
    save_finished(shop.folder / "prices.csv", PRICES.replace("30.10", "35").replace("25.00", "26"))
    shop.work()
    assert (shop.get(task).draft.quote.total, shop.sent()) == ("46.00", [])


def test_a_revision_can_take_a_quote_over_the_threshold(shop):
    clerk = shop.hire("Sam")
    task = revise(clerk, shop.ask(CHAIN), {"service": "Chain replacement", "quantity": 4})
    with pytest.raises(Denied):
        shop.approve(task, by=clerk, accept=True)


def test_staff_can_price_unlisted_work(shop):
    task = shop.ask("How much is a new saddle?")
    assert state(task) == "human_handoff"
    assert "$" not in task.draft.text
    task = revise(shop.owner, task, {"service": "Saddle", "unit_price": "45"})
    assert state(shop.send(task, accept=True)) == "sent"
    assert "$45.00" in shop.sent()[0]


def test_a_change_that_cannot_be_made_changes_nothing(shop):
    task = shop.ask(CHAIN)
    refusals = [
        ({"service": "Wheel trueing"}, 'Did you mean "Wheel truing"'),
        ({"service": "Wheel truing", "quantity": 0}, "no line"),
        ({"service": "Chain replacement", "quantity": 0}, "from 1 to 50 lines"),
        ({"service": "Chain replacement", "quantity": -1}, "quantity"),
        ({"service": "Bell", "unit_price": "NaN"}, "as a number"),
        ({"service": "Bell", "unit_price": "1.005"}, "decimal places"),
    ]
    for change, cause in refusals:
        with pytest.raises(Invalid, match=cause):
            revise(shop.owner, task, change)
    assert shop.get(task) == task


def test_a_price_waits_for_a_list_that_cannot_be_read_and_a_question_does_not(shop):
    (shop.folder / "prices.csv").unlink()
    question, price = shop.ask("Do you sell gift cards?", "other@example.org"), shop.ask(CHAIN)
    assert (question.busy, question.handoff.reason) == (False, "no_answer")
    assert price.busy
    save_finished(shop.folder / "prices.csv", PRICES)
    assert "$30.10" in shop.settle(price).draft.text


def test_a_reply_about_something_else_takes_no_quote(shop):
    with pytest.raises(NotAllowed, match="price"):
        revise(shop.owner, shop.ask(), {"service": "Wheel truing"})


def test_a_note_in_the_price_list_is_put_to_the_clerk_and_never_to_the_customer(shop):
    reprice(shop, "days\nChain replacement,30.10,each,1", "days,Note\nChain replacement,30.10,each,1,plus parts")
    task = shop.ask(CHAIN)
    assert (state(task), "plus parts" in task.draft.text) == ("awaiting_review", False)
    assert 'the price list notes: "plus parts"' in task.draft.open_questions[0].text
