"""A send whose outcome is unknown stays so until there is proof or a person decides."""

import pytest

from counterfoil.errors import NotAllowed
from tests.support.stack import actions, outcomes, questions, state


@pytest.fixture
def guarantee():
    return "none"


@pytest.fixture
def unknown(shop):
    task = shop.send(shop.ask(), "lose-response")
    assert state(task) == "send_unknown"
    return task


def test_neither_time_nor_edits_nor_restarts_clear_it(shop, unknown):
    assert actions(unknown) == {"mark_sent", "close", "return_to_review"}
    with pytest.raises(NotAllowed):
        shop.owner.edit_draft(unknown.id, 1, "Other words.")
    with pytest.raises(NotAllowed):
        shop.owner.cancel_task(unknown.id, "Never mind.")
    with pytest.raises(NotAllowed):
        shop.approve(unknown)
    shop.export({"BK-1001": {"status": "Void"}})
    shop.work(hours=2)
    shop.stop("sender")
    shop.start()
    shop.work(days=30)
    task = shop.get(unknown)
    assert (state(task), outcomes(task), task.overdue, len(shop.sent())) == ("send_unknown", ["unknown"], True, 1)


@pytest.mark.parametrize("guarantee", ["safe_replay"])
@pytest.mark.parametrize(
    "obstacle",
    [
        lambda shop: shop.sandbox.fault("refuse", "refuse", "refuse"),
        lambda shop: shop.export({"BK-1001": {"status": "Void"}}),
        lambda shop: shop.clock.advance(minutes=60),
        lambda shop: shop.owner.set_sending_paused(True),
        lambda shop: shop.submit("Hello?"),
    ],
    ids=["refused replay", "changed order", "expiry", "pause", "new message"],
)
def test_whatever_stops_a_safe_replay_leaves_it_unknown(shop, obstacle):
    task = shop.send(shop.ask(), "lose-request")
    obstacle(shop)
    shop.work(minutes=1)
    shop.work(minutes=1)
    assert (state(shop.get(task)), shop.sent()) == ("send_unknown", [])


def test_a_person_can_mark_it_sent_which_invents_no_receipt(shop, unknown):
    task = shop.owner.mark_sent(unknown.id, "She showed me.")
    assert (state(task), list(task.receipts), task.timeline[-1].actor.name) == ("sent", [], "Local owner")


def test_closing_it_passes_a_held_message_to_a_follow_up(shop, unknown):
    assert state(shop.ask("Is BK-1003 ready?")) == "send_unknown"
    task = shop.owner.close_task(unknown.id)
    shop.work()
    assert state(task) == "closed"
    assert list(shop.owner.get_task(task.follow_up_id).draft.order_ids) == ["BK-1003"]


def test_sending_it_again_takes_a_new_approval_that_accepts_the_risk(shop, unknown):
    task = shop.owner.return_to_review(unknown.id)
    task = shop.owner.edit_draft(task.id, task.draft.version, f"{task.draft.text} Thanks!")
    assert (state(task), questions(task)) == ("awaiting_review", ["resend"])
    with pytest.raises(NotAllowed):
        shop.approve(task)
    task = shop.send(shop.owner.answer_question(task.id, task.draft.version, "resend", yes=True))
    assert (state(task), outcomes(task), len(shop.sent())) == ("sent", ["unknown", "accepted"], 2)


def test_the_warning_outlasts_a_redraft(shop, unknown):
    shop.owner.return_to_review(unknown.id)
    assert "resend" in questions(shop.ask("And is BK-1003 ready?"))


@pytest.mark.parametrize("approved", [False, True])
def test_a_late_receipt_voids_the_replacement(shop, approved):
    task = shop.owner.return_to_review(shop.send(shop.ask(), "late-receipt").id)
    if approved:
        shop.approve(task, accept=True)
    shop.clock.advance(seconds=3)
    shop.hear(lambda: shop.get(task).receipts)
    task = shop.settle(task)
    assert (state(task), task.approval.draft_version, len(shop.sent())) == ("sent", 1, 1)


@pytest.mark.parametrize("guarantee", ["status_lookup"])
def test_the_provider_is_asked_once_more_before_a_replacement_goes_out(shop, unknown):
    task = shop.send(shop.owner.return_to_review(unknown.id), accept=True)
    assert (state(task), task.approval.draft_version, len(shop.sent())) == ("sent", 1, 1)
