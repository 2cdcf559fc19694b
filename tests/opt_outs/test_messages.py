"""What becomes of a message that is an opt-out, or may be."""

import pytest

from counterfoil.errors import NotAllowed, Stale
from tests.lookup.shop import PHONE
from tests.opt_outs.steps import EMAIL, HOURS, STOP_TEXTING, consent, dismiss, held, history, text_the_sandbox
from tests.support.stack import state
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("contact", "text"),
    [(PHONE, "OPT OUT"), (PHONE, "Stop!"), (EMAIL, "Unsubscribe\n\nSent from my iPhone\n\n> BK-1001 is ready")],
)
def test_a_keyword_that_is_submitted_opts_out_with_no_clerk(shop, contact, text):
    task = shop.ask(text, contact)
    reply = shop.owner.edit_draft(task.id, task.draft.version, "Sorry to see you go.")
    assert (shop.send(reply, accept=True).handoff.reason, shop.sent()) == ("send_refused", [])
    assert (task.handoff.reason, history(shop, contact), held(shop.owner)) == ("opted_out", [(True, "Customer")], [])


def test_the_sandbox_takes_the_same_keywords_as_a_carrier(shop):
    text_the_sandbox(shop, PHONE, "opt-out")
    eventually(lambda: consent(shop, PHONE) == "opted_out")


@pytest.mark.parametrize(("contact", "then"), [(PHONE, "not_opted_out"), (EMAIL, "opted_out")])
def test_start_opts_back_in_only_by_text(shop, contact, then):
    shop.ask("STOP", contact)
    shop.clock.advance(minutes=1)
    shop.ask("START", contact)
    assert consent(shop, contact) == then


@pytest.mark.parametrize(
    "message",
    [
        {"text": "Is BK-1001 ready? and stop texting me"},
        {"text": "What are your opening hours? I don't want any more of these reminders."},
        {"text": HOURS, "subject": "Please unsubscribe", "contact": EMAIL},
        {"text": HOURS, "subject": "Re: BK-1001 is ready - STOP", "contact": EMAIL},
    ],
)
def test_one_beside_another_need_gets_no_ready_draft_and_no_standing_approval(shop, message):
    for route in ("status", "faq"):
        shop.owner.grant_standing_approval(route, until="2026-03-31", daily_limit=5, branch="downtown")
    task = shop.ask(**message)
    assert (state(task), shop.sent()) == ("human_handoff", [])
    assert (len(held(shop.owner)), consent(shop, task.contact)) == (1, "not_opted_out")
    shop.owner.retry_task(task.id)
    shop.work()
    assert state(shop.get(task)) == "human_handoff"


def test_a_complaint_beside_one_stays_urgent(shop):
    task = shop.ask("You ruined my bike. Never contact me again.")
    assert (task.handoff.reason, len(held(shop.owner))) == ("complaint", 1)


def test_saying_that_it_is_not_one_drafts_the_reply(shop):
    task = dismiss(shop, shop.ask(HOURS, EMAIL, subject="Please unsubscribe"), by=shop.hire("Ana"))
    assert (state(task), held(shop.owner)) == ("draft_ready", [])
    assert ("Ana", "Decided that it is not an opt-out.") in [(it.actor.name, it.note) for it in task.timeline]
    with pytest.raises(NotAllowed):
        dismiss(shop, task)


def test_recording_it_leaves_the_rest_of_the_message_with_the_clerk(shop):
    task = shop.ask(HOURS, EMAIL, subject="Please unsubscribe")
    shop.owner.record_opt_out(task_id=task.id)
    shop.work()
    assert (shop.get(task).handoff.reason, held(shop.owner)) == ("opted_out", [])


def test_a_clerk_cannot_dismiss_a_message_that_they_have_not_seen(shop):
    seen = shop.ask(STOP_TEXTING)
    shop.ask("I mean it, no more texts")
    with pytest.raises(Stale):
        dismiss(shop, seen)
    assert len(held(shop.owner)) == 2


def test_one_in_a_task_that_is_closed_unread_is_still_found(shop):
    shop.owner.close_task(shop.submit(STOP_TEXTING).id)
    shop.owner.close_task(shop.submit(HOURS).id)
    shop.orchestrator.screening.run_once()
    assert held(shop.owner) == [STOP_TEXTING]


@pytest.mark.parametrize("guarantee", ["none"])
def test_one_that_waits_behind_an_unknown_send_is_found_and_is_decided_once(shop):
    unknown = shop.send(shop.ask(), "lose-response")
    shop.submit(STOP_TEXTING)
    shop.orchestrator.screening.run_once()
    assert held(shop.owner) == [STOP_TEXTING]
    follow_up_id = shop.owner.mark_sent(unknown.id).follow_up_id
    shop.work()
    assert [it.task_id for it in shop.owner.list_opt_out_holds()] == [follow_up_id]


def test_one_that_is_forwarded_is_decided_at_the_other_branch(shop):
    shop.owner.forward_task(shop.ask(STOP_TEXTING).id, "west")
    shop.work()
    assert [it.branch for it in shop.owner.list_opt_out_holds()] == ["west"]


def test_a_keyword_that_comes_while_the_sender_is_down_is_recorded_later(shop):
    shop.stop("sender")
    assert state(shop.ask("STOP")) == "human_handoff"
    assert consent(shop, PHONE) == "unknown"
    shop.start()
    shop.orchestrator.screening.run_once()
    assert consent(shop, PHONE) == "opted_out"
