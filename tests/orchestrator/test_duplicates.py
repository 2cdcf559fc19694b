"""That a message may have been sent follows the customer into every later reply, notice and forward."""

import pytest

from counterfoil.errors import NotAllowed, Stale
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, racer, raised
from tests.support.stack import questions, state

EMAIL = "dana@example.com"
HOURS = "What are your opening hours?"


@pytest.fixture
def guarantee():
    return "none"


@pytest.fixture
def settings():
    return NOTICES


def lost_reply(shop, *message, fault="lose-response"):
    task = shop.send(shop.ask(*message or ["Is BK-1002 ready?"]), fault, accept=True)
    assert state(task) == "send_unknown"
    return task


def assert_warns(shop, task):
    task = shop.settle(task)
    assert (state(task), questions(task), len(shop.sent())) == ("awaiting_review", ["resend"], 1)
    with pytest.raises(NotAllowed, match="may have been sent"):
        shop.approve(task)
    return task


@pytest.mark.parametrize("contact", [PHONE, EMAIL])
@pytest.mark.parametrize("then", ["waits", "return_to_review", "close_task"])
def test_a_notice_that_is_raised_afterwards_warns_whichever_way_the_reply_went(shop, contact, then):
    shop.look()
    shop.export(racer(email=EMAIL))
    reply = lost_reply(shop, "Is BK-1002 ready?", contact)
    if then != "waits":
        getattr(shop.owner, then)(reply.id)
    (notice,) = shop.look_again()
    assert any(reply.id in it.note for it in assert_warns(shop, notice).timeline)


def test_a_notice_that_was_already_waiting_cannot_be_approved_as_it_was(shop):
    notice = raised(shop)
    lost_reply(shop)
    with pytest.raises(Stale):
        shop.approve(notice)
    assert_warns(shop, notice)


def test_a_notice_that_was_already_approved_goes_back_to_review(shop):
    notice, reply = raised(shop), shop.ask("Is BK-1002 ready?")
    shop.sandbox.fault("lose-response")
    shop.approve(reply)
    shop.clock.advance(seconds=1)
    shop.approve(notice)
    shop.work()
    assert_warns(shop, notice)


def test_it_is_withdrawn_once_the_reply_is_known_to_have_arrived(shop):
    notice = raised(shop)
    shop.owner.mark_sent(lost_reply(shop).id)
    shop.look_again()
    assert (state(shop.get(notice)), len(shop.sent())) == ("cancelled", 1)


def test_a_receipt_that_comes_after_the_reply_was_closed_does_not_end_the_warning(shop):
    shop.look()
    shop.export(racer())
    reply = shop.owner.close_task(lost_reply(shop, fault="late-receipt").id)
    shop.clock.advance(seconds=3)
    shop.hear(lambda: shop.get(reply).receipts)
    assert_warns(shop, *shop.look_again())


@pytest.mark.parametrize("contact", [PHONE, EMAIL])
def test_a_reply_after_a_lost_notice_warns_before_it_can_go(shop, contact):
    shop.send(raised(shop, email=EMAIL), "lose-response")
    reply = shop.ask("Is BK-1002 ready?", contact)
    if contact == EMAIL:  # only the order shows that this is the same customer
        shop.approve(reply)
    assert_warns(shop, reply)


def test_a_clerk_who_accepts_the_risk_is_asked_only_once(shop):
    notice = raised(shop)
    lost_reply(shop)
    notice = shop.owner.answer_question(notice.id, shop.get(notice).draft.version, "resend", yes=True)
    assert (state(shop.send(notice)), len(shop.sent())) == ("sent", 2)


def test_a_new_enquiry_warns_for_a_week_after_the_unknown_one_was_closed(shop):
    shop.owner.grant_standing_approval("faq", branch="downtown", until="2026-03-31", daily_limit=10)
    shop.owner.close_task(lost_reply(shop).id)
    shop.clock.advance(days=6)
    shop.owner.close_task(assert_warns(shop, shop.ask(HOURS)).id)
    shop.clock.advance(days=2)
    assert state(shop.ask(HOURS)) == "sent"


def test_another_customer_and_another_branch_hear_nothing_of_it(shop):
    lost_reply(shop)
    assert [state(shop.ask(HOURS, OTHER_PHONE)), state(shop.ask(HOURS, branch="west"))] == ["draft_ready"] * 2


@pytest.mark.parametrize("is_accepted_first", [False, True])
@pytest.mark.parametrize("joins_an_enquiry", [False, True])
def test_a_forward_carries_it_and_so_does_forwarding_that_back(shop, is_accepted_first, joins_an_enquiry):
    def forwarded(task, branch):
        shop.owner.forward_task(task.id, branch)
        return assert_warns(shop, next(it for it in shop.owner.list_tasks() if it.branch == branch))

    if joins_an_enquiry:
        shop.ask(HOURS, branch="west")
    task = shop.owner.return_to_review(lost_reply(shop, HOURS).id)
    if is_accepted_first:
        shop.owner.answer_question(task.id, task.draft.version, "resend", yes=True)
    forwarded(forwarded(task, "west"), "downtown")


def test_a_message_that_has_had_its_reply_is_not_given_it_again_by_the_next_branch_unawares(shop):
    task = shop.send(shop.ask("Is BK-1999 ready?"))
    shop.owner.forward_task(task.id, "west")
    assert_warns(shop, next(it for it in shop.owner.list_tasks() if it.branch == "west"))
