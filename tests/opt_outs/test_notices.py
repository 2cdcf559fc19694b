"""Notices to a customer who has opted out, or may have."""

import socket

import pytest

from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, occasions, racer, raised
from tests.opt_outs.steps import EMAIL, HOURS, STOP_TEXTING, dismiss, text_the_sandbox
from tests.support.stack import state
from tests.support.stores import looking_into
from tests.support.waiting import eventually


@pytest.mark.parametrize("branch", ["downtown", "west"])
@pytest.mark.parametrize("words", [STOP_TEXTING, "please unsubscribe"])
def test_none_is_raised_until_a_clerk_says_that_it_is_no_opt_out(shop, branch, words):
    shop.look()
    task = shop.ask(words, branch=branch)
    others = {"BK-1003": {"status": "Ready", "cell": OTHER_PHONE}}
    assert [it.contact for it in shop.look(racer() | others, minutes=1)] == [OTHER_PHONE]
    dismiss(shop, task)
    (notice,) = shop.look(racer() | others)
    assert state(shop.send(notice)) == "sent"


def test_a_reminder_is_held_too(shop):
    shop.send(raised(shop))
    task = shop.ask(STOP_TEXTING)
    assert shop.look(racer(), days=8) == []
    dismiss(shop, task)
    assert occasions(shop.look(racer())) == [("BK-1002", "reminder", 7)]


@pytest.mark.parametrize("branch", ["downtown", "west"])
def test_an_approved_one_waits_for_the_decision_whatever_else_happens(shop, branch):
    notice = shop.approve(raised(shop))
    task = shop.ask(STOP_TEXTING, branch=branch)
    task = shop.ask(HOURS, branch=branch)
    shop.owner.close_task(task.id)
    shop.start()
    shop.work(minutes=5)
    notice = shop.get(notice)
    assert (state(notice), notice.busy, shop.sent()) == ("approved", False, [])
    assert sum("may be an opt-out" in it.note for it in notice.timeline) == 1
    dismiss(shop, task)
    assert shop.sent() == [notice.draft.text]


def test_one_whose_approval_runs_out_meanwhile_returns_to_review(shop):
    notice = shop.approve(raised(shop))
    task = shop.ask(STOP_TEXTING)
    shop.work(hours=2)
    assert (state(shop.get(notice)), shop.sent()) == ("awaiting_review", [])
    dismiss(shop, task)
    assert state(shop.send(shop.get(notice), accept=True)) == "sent"


@pytest.mark.parametrize("settings", [NOTICES.replace('"none"', '"9pm to 8am"')])
def test_one_that_waits_for_the_morning_stays_held(shop):
    shop.send(raised(shop))
    task = shop.ask(STOP_TEXTING)
    shop.work(hours=3)
    assert shop.sent() == []
    dismiss(shop, task)
    assert len(shop.sent()) == 1


def test_one_that_may_have_been_sent_is_not_repeated(shop):
    notice = shop.send(raised(shop), "lose-request")
    shop.ask(STOP_TEXTING)
    shop.work(minutes=5)
    assert (state(shop.get(notice)), shop.sent()) == ("send_unknown", [])


def test_a_message_that_is_still_with_the_sender_holds_it(shop):
    def has_arrived():
        with looking_into(shop.folder, "sender") as store:
            return store.exec_driver_sql("SELECT count(*) FROM inbound_messages").scalar()

    notice = shop.approve(raised(shop))
    text_the_sandbox(shop, PHONE, HOURS)
    eventually(has_arrived)
    shop.work()
    assert shop.sent() == []
    shop.orchestrator.inbox.run_once()
    shop.work(minutes=1)
    assert shop.sent() == [notice.draft.text]


def test_a_message_that_cannot_be_read_yet_holds_it(shop, monkeypatch):
    shop.approve(raised(shop))
    with socket.socket() as not_listening, monkeypatch.context() as patch:
        not_listening.bind(("127.0.0.1", 0))
        patch.setattr(shop, "_retrieval_address", f"127.0.0.1:{not_listening.getsockname()[1]}")
        shop.start()
        shop.ask(HOURS)
        assert shop.sent() == []
    shop.start()
    shop.work(minutes=1)
    assert len(shop.sent()) == 1


def test_an_email_holds_the_texts_about_its_writers_order(shop):
    notice = shop.approve(raised(shop, email=EMAIL))
    task = shop.ask(STOP_TEXTING, EMAIL)
    assert (notice.contact, shop.sent()) == (PHONE, [])
    assert [it.task_id for it in shop.owner.get_opt_out(task_id=notice.id).holds] == [task.id]


def test_an_approved_one_never_goes_once_the_opt_out_is_recorded(shop):
    notice = shop.approve(raised(shop))
    shop.owner.record_opt_out(task_id=shop.ask(STOP_TEXTING).id)
    shop.work(minutes=1)
    assert (state(shop.get(notice)), shop.sent()) == ("human_handoff", [])


def test_the_clerk_is_asked_to_tell_them_another_way_until_it_is_lifted(shop):
    waiting = raised(shop)
    shop.owner.record_opt_out(PHONE)
    (instead,) = shop.look(racer())
    assert (shop.get(waiting).notice.withdrawn, instead.handoff.reason, instead.drafts) == (True, "opted_out", [])
    assert shop.look(racer()) == []
    shop.owner.lift_opt_out(PHONE)
    (notice,) = shop.look(racer())
    assert (shop.get(instead).notice.withdrawn, state(shop.send(notice))) == (True, "sent")


def test_none_is_drafted_for_someone_who_sent_a_keyword(shop):
    shop.ask("STOP")
    assert raised(shop).drafts == []
