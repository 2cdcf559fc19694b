"""Nothing is sent without approval of exactly that message, on facts that still hold."""

import pytest

from counterfoil.errors import CounterfoilError, Invalid, NotAllowed, Stale, Unavailable
from tests.lookup.shop import PHONE
from tests.support.stack import actions, outcomes, questions, state

BACK_IN_THE_STAND = {"BK-1001": {"status": "In the stand"}}


def test_an_approved_draft_is_sent_once_and_the_task_says_on_what_record_and_whose_word(shop):
    task = shop.ask()
    shop.work(minutes=1)
    assert (state(task), list(task.draft.order_ids), shop.sent()) == ("draft_ready", ["BK-1001"], [])

    sent = shop.send(task, by=shop.hire("Ines"))
    shop.work(days=1)
    [message], [receipt] = shop.sandbox.messages(), sent.receipts
    assert (message["to"], message["text"]) == (PHONE, task.draft.text)
    assert (state(sent), outcomes(sent), actions(sent)) == ("sent", ["accepted"], set())
    assert (sent.approval.approver.name, sent.approval.digest) == ("Ines", task.draft.digest)
    assert (receipt.provider_id, receipt.draft_version, receipt.sandbox) == (message["id"], 1, True)
    assert sent.draft.orders[0].items[0].stage == "Ready"
    events = ["message", "routed", "looked_up", "drafted", "approve", "granted", "reported"]
    assert [entry.event for entry in sent.timeline] == events


def test_only_the_current_version_with_its_own_digest_can_be_approved(shop):
    old, other = shop.ask(), shop.ask(contact="sam@example.com")
    new = shop.owner.edit_draft(old.id, 1, f"{old.draft.text} Thanks!")
    for version, digest, reason in [
        (1, old.draft.digest, "STALE_DRAFT"),
        (2, old.draft.digest, "WRONG_DIGEST"),
        (2, other.draft.digest, "WRONG_DIGEST"),
        (2, "", "WRONG_DIGEST"),
        (0, new.draft.digest, "STALE_DRAFT"),
    ]:
        with pytest.raises(Stale) as refused:
            shop.owner.approve_draft(old.id, version, digest)
        assert refused.value.reason == reason
    with pytest.raises(Stale):
        shop.owner.edit_draft(old.id, 1, "From a stale screen.")
    assert shop.get(old) == new
    shop.send(new)
    assert shop.sent() == [new.draft.text]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda shop, task: shop.owner.edit_draft(task.id, 1, "Thank you for your message."),
        lambda shop, task: shop.owner.cancel_task(task.id, "She rang."),
        lambda shop, task: shop.submit("And is BK-1003 ready?"),
        lambda shop, task: shop.export(BACK_IN_THE_STAND),
    ],
    ids=["edit", "cancel", "new message", "changed order"],
)
def test_a_change_between_approval_and_dispatch_voids_the_approval(shop, interrupt):
    task = shop.approve(shop.ask())
    interrupt(shop, task)
    task = shop.settle(task)
    assert (task.HasField("approval"), len(task.approvals), outcomes(task), shop.sent()) == (False, 1, [], [])


def test_an_order_that_changed_before_approval_gives_a_new_draft_instead(shop):
    task = shop.ask()
    shop.export(BACK_IN_THE_STAND)
    with pytest.raises(Stale) as refused:
        shop.approve(task)
    task = shop.get(task)
    assert refused.value.reason == "EVIDENCE_CHANGED"
    assert (state(task), task.draft.version, list(task.approvals)) == ("awaiting_review", 2, [])
    assert task.draft.orders[0].items[0].stage == "In the stand"


def test_a_new_export_with_the_same_facts_voids_nothing(shop):
    task = shop.approve(shop.ask())
    shop.clock.advance(minutes=10)
    shop.export({"BK-1001": {"changed": "2026-03-03 05:05", "customer": "D. Whitlock"}})
    assert state(shop.settle(task)) == "sent"


def test_a_promised_time_that_passes_while_the_draft_waits_is_a_changed_fact(shop):
    task = shop.ask("When will BK-1003 be ready?")
    assert state(task) == "draft_ready"
    shop.clock.advance(days=4)
    shop.export()
    with pytest.raises(Stale):
        shop.approve(task)
    assert questions(shop.get(task)) == ["estimate"]


def test_an_export_that_has_grown_old_is_pointed_out_before_approval(shop):
    task = shop.ask()
    shop.clock.advance(hours=5)
    with pytest.raises(Stale):
        shop.approve(task)
    assert questions(shop.get(task)) == ["stale_record"]


def test_nothing_can_be_approved_while_its_evidence_cannot_be_read(shop):
    task = shop.ask()
    shop.lose_export()
    with pytest.raises(Unavailable):
        shop.approve(task)
    shop.clock.advance(minutes=10)
    assert shop.get(task) == task


@pytest.mark.parametrize("limits", [{"rechecks": 3}])
def test_dispatch_waits_for_a_source_that_is_down_and_then_hands_off(shop):
    lucky, unlucky = shop.ask(), shop.ask("Is BK-2001 ready?", branch="west")
    shop.approve(unlucky)
    shop.lose_export()
    assert shop.settle(unlucky).handoff.reason == "recheck_unavailable"

    shop.export()
    shop.approve(lucky)
    shop.lose_export()
    shop.work()
    assert (state(shop.get(lucky)), shop.sent()) == ("approved", [])
    shop.export()
    shop.settle(lucky)
    assert shop.sent() == [lucky.draft.text]


def test_an_expired_approval_returns_to_review_and_can_be_given_again(shop):
    task = shop.approve(shop.ask())
    shop.work(minutes=60)
    task = shop.get(task)
    assert (state(task), questions(task), shop.sent()) == ("awaiting_review", ["reconfirm"], [])
    assert state(shop.send(task, accept=True)) == "sent"
    assert shop.sent() == [task.draft.text]


@pytest.mark.parametrize("change", [{"active": False}, {"branches": ["west"]}])
def test_an_approval_lapses_with_its_approvers_right(shop, change):
    task = shop.approve(shop.ask(), by=shop.hire("Ines"))
    shop.owner.update_staff("Ines", **change)
    assert (state(shop.settle(task)), shop.sent()) == ("awaiting_review", [])


def test_a_pause_holds_approved_replies_across_a_restart_until_it_ends(shop):
    assert shop.owner.set_sending_paused(True).sending_paused
    task = shop.send(shop.ask())
    shop.start()
    shop.work(minutes=5)
    assert (state(shop.get(task)), shop.sent()) == ("approved", [])
    shop.owner.set_sending_paused(False)
    shop.work()
    assert shop.sent() == [task.draft.text]


def test_of_many_racing_approvals_one_wins_however_many_workers_race_to_send_it(shop, pool):
    task = shop.ask()
    results = [pool.submit(shop.approve, task, shop.hire(f"Clerk {n}")) for n in range(6)]
    refusals = [result.exception() for result in results]
    assert refusals.count(None) == 1
    assert all(isinstance(it, NotAllowed) for it in refusals if it)

    list(pool.map(shop.orchestrator.worker.advance, [task.id] * 6))
    task = shop.settle(task)
    assert (state(task), len(task.approvals), shop.sent()) == ("sent", 1, [task.draft.text])


def test_an_approval_that_races_an_edit_never_sends_the_edited_text(shop, pool):
    task = shop.ask()
    racing = [pool.submit(shop.approve, task), pool.submit(shop.owner.edit_draft, task.id, 1, "Thank you.")]
    assert all(isinstance(it.exception(), CounterfoilError | None) for it in racing)
    assert (shop.settle(task).draft.text, shop.sent()) == ("Thank you.", [])


def test_a_clerks_own_promise_needs_accepting_and_the_approval_records_that(shop):
    task = shop.ask()
    task = shop.owner.edit_draft(task.id, 1, "BK-1001 is ready, and it comes to $45.")
    assert (state(task), ["45" in it.claim for it in task.draft.findings]) == ("awaiting_review", [True])
    with pytest.raises(NotAllowed) as refused:
        shop.approve(task)
    assert refused.value.reason == "NEEDS_DECISION"
    assert shop.send(task, accept=True).approval.accepted
    assert shop.sent() == [task.draft.text]


def test_a_reply_too_long_for_a_text_is_kept_but_cannot_be_approved(shop):
    task = shop.ask()
    task = shop.owner.edit_draft(task.id, task.draft.version, "Thank you. " * 150)
    with pytest.raises(Invalid, match="at most 1,600 characters"):
        shop.approve(task, accept=True)
    assert (shop.get(task).draft, shop.sent()) == (task.draft, [])
