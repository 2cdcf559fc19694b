"""Recording and lifting an opt-out, and what it outlasts."""

import pytest

from counterfoil.errors import AlreadyExists, Denied, Invalid, NotAllowed, NotFound, Unavailable
from tests.lookup.shop import PHONE
from tests.opt_outs.steps import EMAIL, HOURS, STOP_TEXTING, consent, dismiss, held, history
from tests.recovery.steps import back_up, restore_in_place
from tests.support.stack import state
from tests.upkeep.traces import WANDA, found


@pytest.mark.parametrize(("typed", "contact"), [("(614) 555-0101", PHONE), (" Dana@Example.com ", EMAIL)])
def test_nothing_is_sent_between_recording_and_lifting_and_both_are_kept(shop, typed, contact):
    task = shop.approve(shop.ask(HOURS, contact))
    shop.clock.advance(minutes=1)
    recorded = shop.hire("Wes", "west").record_opt_out(typed)
    shop.work()
    assert (shop.get(task).handoff.reason, shop.sent()) == ("send_refused", [])
    assert (recorded.contact, recorded.changes[0].at.ToSeconds()) == (contact, shop.clock().timestamp())

    shop.hire("Ana").lift_opt_out(task_id=task.id)
    shop.owner.retry_task(task.id)
    shop.work()
    assert state(shop.send(shop.get(task))) == "sent"
    assert history(shop, contact) == [(True, "Wes"), (False, "Ana")]


@pytest.mark.parametrize(("contact", "is_answered"), [(EMAIL, True), (PHONE, False)])
def test_a_later_question_can_be_answered_by_email_but_not_by_text(shop, contact, is_answered):
    shop.owner.record_opt_out(contact)
    shop.clock.advance(days=1)
    task = shop.ask(HOURS, contact)
    assert shop.owner.get_opt_out(task_id=task.id).may_reply == is_answered
    assert (state(shop.send(task)) == "sent", consent(shop, contact)) == (is_answered, "opted_out")


def test_no_standing_approval_answers_someone_who_has_opted_out(shop):
    shop.owner.record_opt_out(EMAIL)
    shop.clock.advance(days=1)
    shop.owner.grant_standing_approval("faq", until="2026-03-31", daily_limit=5, branch="downtown")
    assert (state(shop.ask(HOURS, EMAIL)), shop.sent()) == ("human_handoff", [])


def test_a_repeated_request_does_not_undo_what_came_after_it(shop):
    shop.owner.record_opt_out(PHONE, request_id="once")
    shop.owner.lift_opt_out(PHONE)
    shop.owner.record_opt_out(PHONE, request_id="once")
    assert consent(shop, PHONE) == "not_opted_out"
    with pytest.raises(AlreadyExists):
        shop.owner.record_opt_out(EMAIL, request_id="once")
    assert consent(shop, EMAIL) == "not_opted_out"


def test_bad_requests_are_refused(shop):
    for wrong in ({"contact": "Dana"}, {}, {"contact": PHONE, "task_id": shop.ask().id}):
        with pytest.raises(Invalid):
            shop.owner.record_opt_out(**wrong)
    with pytest.raises(NotAllowed, match="nothing to lift"):
        shop.owner.lift_opt_out(PHONE)


def test_the_hold_stays_if_the_opt_out_cannot_be_recorded(shop):
    task = shop.ask(STOP_TEXTING)
    shop.stop("sender")
    with pytest.raises(Unavailable):
        shop.owner.record_opt_out(task_id=task.id)
    assert held(shop.owner) == [STOP_TEXTING]


def test_another_branch_learns_that_notices_are_held_and_can_neither_read_nor_end_that(shop):
    task, wes = shop.ask(STOP_TEXTING), shop.hire("Wes", "west")
    seen = wes.get_opt_out(PHONE)
    assert (seen.notices_held, seen.holds, held(wes)) == (True, [], [])
    for call in (wes.get_opt_out, wes.record_opt_out, wes.lift_opt_out):
        with pytest.raises(NotFound):
            call(task_id=task.id)
    with pytest.raises(NotFound):
        dismiss(shop, task, by=wes)
    with pytest.raises(Denied):
        list(wes.list_opt_out_holds(branch="downtown"))
    wes.record_opt_out(PHONE)
    wes.lift_opt_out(PHONE)
    assert held(shop.owner) == [STOP_TEXTING]


def test_holds_are_listed_oldest_first_across_pages(shop):
    tasks = [shop.ask("please unsubscribe", f"{name}@example.com").id for name in "cab"]
    assert [it.task_id for it in shop.owner.list_opt_out_holds(page_size=2)] == tasks


@pytest.mark.parametrize("decided", ["before", "after"])
def test_an_opt_out_and_a_hold_outlast_erasure_without_naming_the_customer(shop, decided):
    task = shop.ask(STOP_TEXTING, WANDA)
    if decided == "before":
        shop.owner.record_opt_out(WANDA)
        shop.work()
    shop.owner.erase_customer(WANDA)
    if decided == "after":
        assert held(shop.owner) == ["[erased]"]
        shop.owner.record_opt_out(task_id=task.id)
    assert (consent(shop, WANDA), held(shop.owner), found(shop, WANDA[2:])) == ("opted_out", [], set())


def test_a_restore_keeps_holds_and_what_staff_have_done_since_the_backup(shop):
    ana = shop.hire("Ana")
    ana.record_opt_out(EMAIL)
    shop.ask(STOP_TEXTING)
    backup = back_up(shop)
    shop.clock.advance(minutes=1)
    ana.lift_opt_out(EMAIL)
    ana.record_opt_out(WANDA)
    for _ in range(2):
        restore_in_place(shop, backup)
    assert (history(shop, EMAIL), history(shop, WANDA)) == ([(True, "Ana"), (False, "Ana")], [(True, "Ana")])
    assert held(shop.owner) == [STOP_TEXTING]
