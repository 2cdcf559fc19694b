"""One approval, at most one message, whatever the provider and the network do."""

import pytest

from counterfoil.errors import NotAllowed, Unavailable
from counterfoil_orchestrator.domain.sending import Delivery
from counterfoil_orchestrator.gateways.sender import SenderGateway, Update
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_service.messages import enum_value
from tests.orchestrator.histories import accepted
from tests.support.stack import outcomes, state
from tests.support.waiting import eventually

GUARANTEES = ["safe_replay", "status_lookup", "none"]


@pytest.mark.parametrize(
    ("guarantee", "fault", "ends_as", "attempts", "messages"),
    [
        ("safe_replay", "lose-response", "sent", 2, 1),
        ("safe_replay", "lose-request", "sent", 2, 1),
        ("status_lookup", "lose-response", "sent", 1, 1),
        ("status_lookup", "lose-request", "send_unknown", 1, 0),
        ("none", "lose-response", "send_unknown", 1, 1),
        ("none", "lose-request", "send_unknown", 1, 0),
        *((guarantee, "busy", "sent", 2, 1) for guarantee in GUARANTEES),
        *((guarantee, "refuse", "human_handoff", 1, 0) for guarantee in GUARANTEES),
    ],
)
def test_a_send_is_repeated_only_where_that_is_safe(shop, fault, ends_as, attempts, messages):
    task = shop.send(shop.ask(), fault)
    assert state(task) != "sent"
    for _ in range(3):
        shop.work(minutes=1)
    task = shop.get(task)
    assert (state(task), len(task.attempts), len(shop.sent())) == (ends_as, attempts, messages)
    assert len(task.receipts) == (ends_as == "sent")


@pytest.mark.parametrize("guarantee", GUARANTEES)
def test_a_bounce_hands_off_and_keeps_the_receipt(shop):
    task = shop.send(shop.ask(), "bounce")
    shop.hear(lambda: state(shop.get(task)) == "human_handoff")
    task = shop.get(task)
    assert task.handoff.reason == "delivery_failed"
    assert ([enum_value(it, "delivery") for it in task.receipts], len(shop.sent())) == (["failed"], 1)


@pytest.mark.parametrize("guarantee", GUARANTEES)
def test_a_late_receipt_settles_an_unknown_send(shop):
    task = shop.send(shop.ask(), "late-receipt")
    assert state(task) == "send_unknown"
    shop.clock.advance(seconds=3)
    shop.hear(lambda: state(shop.get(task)) == "sent")
    shop.work(minutes=1)
    assert (outcomes(shop.get(task)), len(shop.sent())) == (["accepted"], 1)


@pytest.mark.parametrize("limits", [{"send_attempts": 2}])
def test_a_provider_that_stays_busy_ends_in_a_handoff(shop):
    task = shop.settle(shop.send(shop.ask(), "busy", "busy"))
    assert (task.handoff.reason, outcomes(task), shop.sent()) == ("send_refused", ["retryable"] * 2, [])


def test_the_facts_are_read_again_before_a_retry(shop):
    task = shop.send(shop.ask(), "busy")
    shop.export({"BK-1001": {"status": "In the stand"}})
    assert (state(shop.settle(task)), shop.sent()) == ("awaiting_review", [])


@pytest.fixture
def delayed(monkeypatch):
    """The next call to send is held up in the network, and fails for its caller. Calling this lets it land."""
    send, held = SenderGateway.send, []

    def hold(*call):
        monkeypatch.setattr(SenderGateway, "send", send)
        held.extend(call)
        raise Unavailable("No answer.")

    monkeypatch.setattr(SenderGateway, "send", hold)
    return lambda: send(*held)


@pytest.fixture
def granted(shop, delayed):
    """An approved task whose first grant is still on its way to the sender."""
    task = shop.send(shop.ask())
    assert (state(task), outcomes(task)) == ("approved", ["not_attempted"])
    return task


@pytest.mark.parametrize(
    "void",
    [
        lambda shop, task: shop.owner.edit_draft(task.id, 1, "Thank you for your message."),
        lambda shop, task: shop.owner.cancel_task(task.id, "She rang."),
        lambda shop, task: shop.submit("And is BK-1003 ready?"),
        lambda shop, task: shop.export({"BK-1001": {"status": "Void"}}),
    ],
    ids=["edit", "cancel", "new message", "changed order"],
)
def test_a_delayed_call_cannot_land_after_its_approval_is_void(shop, granted, delayed, void):
    void(shop, granted)
    shop.work(seconds=1)
    assert not shop.get(granted).HasField("approval")
    with pytest.raises(NotAllowed, match="sealed"):
        delayed()
    assert shop.sent() == []


def test_a_delayed_call_that_lands_first_is_found_by_the_seal_and_the_edit_is_refused(shop, granted, delayed):
    delayed()
    with pytest.raises(NotAllowed):
        shop.owner.edit_draft(granted.id, 1, "Too late.")
    assert (state(shop.get(granted)), shop.sent()) == ("sent", [granted.draft.text])


@pytest.mark.parametrize("guarantee", ["none"])
def test_a_delayed_call_that_lands_after_the_retry_sends_nothing_more(shop, granted, delayed):
    shop.work(seconds=1)
    delayed()
    assert (state(shop.get(granted)), len(shop.sent())) == ("sent", 1)


def test_a_worker_does_not_overtake_the_edit_that_a_seal_was_made_for(shop, granted, monkeypatch):
    seal = Dispatcher.seal

    def seal_and_let_workers_run(*call):
        monkeypatch.setattr(Dispatcher, "seal", seal)
        sealed = seal(*call)
        shop.work(seconds=2)
        return sealed

    monkeypatch.setattr(Dispatcher, "seal", seal_and_let_workers_run)
    assert shop.owner.edit_draft(granted.id, 1, "Thank you.").draft.text == "Thank you."


def test_a_granted_send_cannot_be_cancelled_while_the_sender_cannot_seal_it(shop, granted):
    shop.stop("sender")
    with pytest.raises(Unavailable):
        shop.owner.cancel_task(granted.id, "She rang.")
    assert shop.get(granted) == granted


@pytest.fixture
def answer(shop, pool):
    """A task is with a provider that has taken its message and hangs. Calling this lets it answer."""
    shop.approve(shop.ask())
    shop.sandbox.fault("hang")
    working = pool.submit(shop.work)
    eventually(shop.sent)

    def answer():
        shop.clock.advance(seconds=5)
        working.result()

    yield answer
    answer()


def test_a_message_during_a_send_is_held_for_a_follow_up_task(shop, answer):
    held = shop.submit("And is BK-1003 ready?")
    assert state(held) == "sending"
    answer()
    task = shop.settle(held)
    follow_up = shop.owner.get_task(task.follow_up_id)
    assert (state(task), len(shop.sent())) == ("sent", 1)
    assert [it.text for it in follow_up.inputs] == ["And is BK-1003 ready?"]
    assert (state(follow_up), list(follow_up.draft.order_ids)) == ("draft_ready", ["BK-1003"])
    assert shop.submit("Thanks").id == follow_up.id


@pytest.fixture
def bounced(shop, answer, monkeypatch):
    """Its reply went out, a message held meanwhile opened a follow-up, and then the reply bounced."""
    held = shop.submit("And is BK-1003 ready?")
    answer()
    task = shop.settle(held)
    bounce = Update("1", message=None, operation=accepted(task.approval.id, Delivery.FAILED))
    monkeypatch.setattr(SenderGateway, "pull", lambda *_: [bounce])
    shop.hear(lambda: state(shop.get(task)) == "human_handoff")
    return shop.get(task)


@pytest.mark.parametrize(
    "write_again",
    [
        lambda owner, task: owner.retry_task(task.id),
        lambda owner, task: owner.correct_task(task.id, order_ids=["BK-1003"]),
        lambda owner, task: owner.edit_draft(task.id, task.draft.version, "Thank you."),
    ],
    ids=["retry", "correct", "edit"],
)
def test_a_reply_after_a_bounce_warns_that_the_follow_up_holds_the_same_message(shop, bounced, write_again):
    task = shop.settle(write_again(shop.owner, bounced))
    task = shop.owner.edit_draft(task.id, task.draft.version, "Thank you for asking.")
    assert bounced.follow_up_id in {it.id: it.text for it in task.draft.open_questions}["reconfirm:follow_up"]
    with pytest.raises(NotAllowed, match="two answers"):
        shop.approve(task)
    task = shop.owner.answer_question(task.id, task.draft.version, "reconfirm:follow_up", yes=True)
    assert "reconfirm:follow_up" not in [it.id for it in task.draft.open_questions]


def test_forwarding_after_a_bounce_carries_that_warning(shop, bounced):
    shop.owner.forward_task(bounced.id, "west")
    task = shop.settle(next(it for it in shop.owner.list_tasks() if it.branch == "west"))
    task = shop.owner.edit_draft(task.id, task.draft.version, "Thank you for asking.")
    assert "resend" in [it.id for it in task.draft.open_questions]


def test_cancelling_during_a_send_does_not_hide_that_the_message_went_out(shop, answer):
    [task] = shop.owner.list_tasks()
    assert state(shop.owner.cancel_task(task.id, "She rang.")) == "sending"
    answer()
    task = shop.settle(task)
    assert (state(task), task.end_reason, len(task.receipts)) == ("sent", "She rang.", 1)


@pytest.mark.parametrize("limits", [{"rechecks": 2}])
def test_a_sender_that_is_down_leaves_the_send_unknown_until_its_ledger_says_otherwise(shop):
    task = shop.approve(shop.ask())
    shop.stop("sender")
    assert state(shop.settle(task)) == "send_unknown"
    shop.start()
    shop.work()
    assert (state(shop.settle(task)), len(shop.sent())) == ("sent", 1)


def test_a_message_held_during_a_refused_send_is_read_and_not_answered_by_the_old_draft(shop, granted, delayed):
    shop.sandbox.fault("refuse")
    shop.submit("And is BK-1003 ready?")
    delayed()
    task = shop.settle(granted)
    assert task.handoff.reason == "send_refused"
    assert "BK-1003" in task.draft.order_ids
