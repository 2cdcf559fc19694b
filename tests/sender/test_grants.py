from dataclasses import fields, replace

import pytest

from counterfoil.digest import Envelope
from counterfoil.errors import AlreadyExists, Denied, Invalid, NotAllowed, Unauthenticated
from counterfoil.sender.v1 import sender_pb2 as pb
from counterfoil.tokens import GRANT_LIFE, Audience, Grant, Signer, new_key_pair
from tests.sender.harness import MESSAGE, OPERATION, SIGNER


def test_every_call_needs_a_token_meant_for_the_sender(sender, clock):
    stranger = Signer(new_key_pair()[0])
    expired = SIGNER.token(Audience.SENDER, "", clock())
    clock.advance(minutes=2)
    tokens = ["", expired, SIGNER.token(Audience.LOOKUP, "", clock()), stranger.token(Audience.SENDER, "", clock())]
    for method in pb.DESCRIPTOR.services_by_name["SenderService"].methods:
        for token in [*tokens, sender.grant()]:
            with pytest.raises(Unauthenticated, match="token"):
                sender.call(method.name, getattr(pb, method.input_type.name)(), token)


def test_a_missing_forged_or_expired_grant_is_refused(sender, sandbox, clock):
    expired = sender.grant()
    clock.now += GRANT_LIFE
    header, _, signature = sender.grant(1).split(".")
    altered = ".".join([header, sender.grant(2).split(".")[1], signature])
    forged = Signer(new_key_pair()[0]).grant(Grant(OPERATION, 1, MESSAGE.digest), clock())
    token = SIGNER.token(Audience.SENDER, "", clock())
    reasons = {"": "MISSING", expired: "EXPIRED", altered: "INVALID", forged: "INVALID", token: "INVALID"}

    for grant, reason in reasons.items():
        with pytest.raises(Unauthenticated) as refusal:
            sender.send(grant=grant)
        assert refusal.value.reason == f"GRANT_{reason}"
    assert sandbox.messages() == []
    assert sender.reconcile().outcome == pb.OUTCOME_NOT_ATTEMPTED


def test_a_message_altered_in_any_field_is_refused(sender, sandbox):
    for field in (it for it in fields(Envelope) if it.name != "manual"):
        altered = replace(MESSAGE, **{field.name: 2 if field.name == "version" else "altered"})
        with pytest.raises(Denied):
            sender.send(message=altered, grant=sender.grant())
    assert sandbox.messages() == []


def test_an_operation_cannot_be_reused_for_another_message(sender, sandbox):
    sandbox.fault("busy")
    sender.send(1)
    with pytest.raises(AlreadyExists):
        sender.send(2, replace(MESSAGE, text="Something else."))
    assert sandbox.messages() == []


def test_sealing_an_operation_never_seen_blocks_a_delayed_send_even_after_a_restart(sender, sandbox):
    delayed = sender.grant()
    assert sender.seal() == sender.seal() == pb.Operation(id=OPERATION, outcome=pb.OUTCOME_NOT_ATTEMPTED, sealed=True)
    sender.start()
    with pytest.raises(NotAllowed) as refusal:
        sender.send(grant=delayed)
    assert refusal.value.reason == "SEALED"
    assert sandbox.messages() == []


def test_asking_about_an_operation_never_seen_does_not_block_it(sender):
    assert sender.reconcile() == pb.Operation(id=OPERATION, outcome=pb.OUTCOME_NOT_ATTEMPTED)
    assert sender.send().outcome == pb.OUTCOME_ACCEPTED


def test_a_spent_or_overtaken_grant_makes_no_attempt_and_numbers_may_skip(sender, sandbox):
    sandbox.fault("busy")
    assert sender.send(3) == sender.send(3) == sender.send(2)
    assert sandbox.messages() == []
    assert [attempt.number for attempt in sender.send(7).attempts] == [3, 7]


@pytest.mark.parametrize("guarantee", ["none"])
def test_racing_sends_give_one_message_with_no_help_from_the_provider(sender, sandbox, pool):
    list(pool.map(sender.send, [1, 1, 1, 1, *range(2, 14)]))
    assert len(sandbox.messages()) == len(sender.reconcile().attempts) == 1


@pytest.mark.parametrize("guarantee", ["none"])
def test_a_seal_that_races_a_send_tells_the_truth_about_it(sender, sandbox, pool):
    may_have_gone = 0
    for number in range(12):
        send = pool.submit(sender.send, operation=f"race-{number}")
        seal = pool.submit(sender.seal, f"race-{number}")
        was_in_time = seal.result().outcome == pb.OUTCOME_NOT_ATTEMPTED
        assert isinstance(send.exception(), NotAllowed) == was_in_time
        may_have_gone += not was_in_time
    assert len(sandbox.messages()) == may_have_gone


def test_an_account_that_the_sender_lacks_is_refused_for_good(sender, sandbox):
    operation = sender.send(message=replace(MESSAGE, account="twilio"))
    assert (operation.outcome, operation.sealed) == (pb.OUTCOME_REFUSED, True)
    assert "No channel" in operation.reason
    assert sandbox.messages() == []


def test_a_malformed_request_names_its_field(sender):
    requests = [
        ("Send", pb.SendRequest(grant=sender.grant()), "message"),
        ("SealOperation", pb.SealOperationRequest(), "operation_id"),
        ("ReconcileOperation", pb.ReconcileOperationRequest(operation_id="x" * 201), "operation_id"),
        ("PullUpdates", pb.PullUpdatesRequest(limit=-1), "limit"),
        ("PullUpdates", pb.PullUpdatesRequest(wait={"seconds": -1}), "wait"),
    ]
    for method, request, field in requests:
        with pytest.raises(Invalid) as refusal:
            sender.call(method, request)
        assert refusal.value.field == field
