"""Each guarantee with each fault. Messages are counted at the sandbox."""

import pytest

from counterfoil.errors import NotAllowed
from counterfoil.sender.v1 import sender_pb2 as pb
from counterfoil_sandbox.provider import HANG, RECEIPT_DELAY
from tests.sender.harness import MESSAGE
from tests.support.waiting import eventually

pytestmark = pytest.mark.parametrize("guarantee", ["safe_replay", "status_lookup", "none"])


def test_with_no_fault_the_approved_message_goes_out_once(sender, sandbox, clock, guarantee):
    operation = sender.send(1)
    assert sender.send(1) == sender.send(2) == sender.reconcile() == operation

    [taken] = sandbox.messages()
    assert (taken["to"], taken["text"], taken["account"]) == (MESSAGE.recipient, MESSAGE.text, "sandbox")
    assert operation.outcome == pb.OUTCOME_ACCEPTED
    assert operation.receipt == pb.Receipt(
        provider="sandbox", provider_id=taken["id"], accepted_at=clock(), sandbox=True, delivery=pb.DELIVERY_DELIVERED
    )
    assert operation.HasField("replay_until") == (guarantee == "safe_replay")
    assert sender.pull() == []


def test_a_lost_response_is_settled_only_as_far_as_the_guarantee_allows(sender, sandbox, guarantee):
    sandbox.fault("lose-response")
    outcomes = [sender.send(1).outcome, sender.send(2).outcome, sender.reconcile().outcome]

    unknown, accepted = pb.OUTCOME_UNKNOWN, pb.OUTCOME_ACCEPTED
    expected = {
        "safe_replay": [unknown, accepted, accepted],
        "status_lookup": [unknown, unknown, accepted],
        "none": [unknown, unknown, unknown],
    }
    assert outcomes == expected[guarantee]
    assert len(sandbox.messages()) == 1


def test_a_lost_request_is_repeated_only_under_safe_replay(sender, sandbox, guarantee):
    sandbox.fault("lose-request")
    assert sender.send(1).outcome == pb.OUTCOME_UNKNOWN
    assert sender.reconcile().outcome == pb.OUTCOME_UNKNOWN

    expected = (pb.OUTCOME_ACCEPTED, 1) if guarantee == "safe_replay" else (pb.OUTCOME_UNKNOWN, 0)
    assert (sender.send(2).outcome, len(sandbox.messages())) == expected


def test_a_busy_provider_is_tried_again_under_a_new_grant(sender, sandbox):
    sandbox.fault("busy")
    assert sender.send(1).outcome == pb.OUTCOME_RETRYABLE
    assert sandbox.messages() == []
    assert sender.send(2).outcome == pb.OUTCOME_ACCEPTED
    assert len(sandbox.messages()) == 1


def test_a_refusal_for_good_seals_the_operation(sender, sandbox):
    sandbox.fault("refuse")
    operation = sender.send(1)
    assert (operation.outcome, operation.sealed) == (pb.OUTCOME_REFUSED, True)
    assert "refused" in operation.reason
    with pytest.raises(NotAllowed):
        sender.send(2)
    assert sandbox.messages() == []


def test_a_bounce_is_accepted_and_then_reported_as_failed(sender, sandbox):
    sandbox.fault("bounce")
    assert sender.send(1).outcome == pb.OUTCOME_ACCEPTED

    [update] = sender.pull(30)
    assert (update.operation.outcome, update.operation.receipt.delivery) == (pb.OUTCOME_ACCEPTED, pb.DELIVERY_FAILED)
    assert "could not deliver" in update.operation.reason
    assert sender.send(2) == update.operation
    assert len(sandbox.messages()) == 1


def test_a_late_receipt_settles_an_unknown_send_even_once_it_is_sealed(sender, sandbox, clock):
    sandbox.fault("late-receipt")
    assert sender.send(1).outcome == sender.seal().outcome == pb.OUTCOME_UNKNOWN
    assert sender.pull() == []

    clock.now += RECEIPT_DELAY
    [update] = sender.pull(30)
    [taken] = sandbox.messages()
    assert (update.operation.outcome, update.operation.receipt.provider_id) == (pb.OUTCOME_ACCEPTED, taken["id"])
    assert [attempt.outcome for attempt in update.operation.attempts] == [pb.OUTCOME_ACCEPTED]


def test_while_the_provider_hangs_no_other_attempt_starts_and_a_seal_says_pending(sender, sandbox, clock, pool):
    sandbox.fault("hang")
    first = pool.submit(sender.send, 1)
    eventually(sandbox.messages)
    assert sender.send(2).outcome == sender.seal().outcome == pb.OUTCOME_PENDING

    clock.now += HANG
    assert (first.result().outcome, len(first.result().attempts)) == (pb.OUTCOME_ACCEPTED, 1)
    assert [update.operation for update in sender.pull()] == [first.result()]
    assert len(sandbox.messages()) == 1
