import pytest

from tests.notices.shop import NOTICES, OTHER_PHONE, occasions, racer, raised
from tests.support.stack import state
from tests.support.web import web_server

ASKING = "Is BK-1002 ready?"
WEBHOOK = '[staff_webhook]\nurl = { env = "CHAT_URL" }\nsigning_key = { env = "CHAT_KEY" }\n'


def test_a_customer_who_writes_while_a_notice_waits_has_a_task_of_their_own(shop):
    notice = shop.approve(raised(shop))
    enquiry = shop.ask("What are your opening hours?")
    assert (state(enquiry), state(shop.get(notice))) == ("draft_ready", "sent")
    assert shop.submit("And on Sunday?").id == enquiry.id


def test_an_open_enquiry_does_not_keep_a_notice_from_being_raised(shop):
    enquiry = shop.ask("What are your opening hours?")
    assert state(raised(shop)) == "draft_ready"
    assert shop.get(enquiry) == enquiry


def test_a_customer_whom_a_reply_has_just_told_gets_no_ready_notice_but_is_reminded(shop):
    shop.look()
    shop.export(racer())
    shop.send(shop.ask(ASKING))
    assert shop.look(racer(), minutes=1) == shop.look(racer(), days=1) == []
    assert occasions(shop.look(racer(), days=6)) == [("BK-1002", "reminder", 7)]


@pytest.mark.parametrize("noticed_by", ["look", "dispatch"])
def test_a_reply_that_says_it_is_ready_withdraws_the_waiting_notice(shop, noticed_by):
    notice = raised(shop)
    shop.approve(shop.ask(ASKING))
    if noticed_by == "dispatch":
        shop.clock.advance(seconds=1)
        shop.approve(notice)
    shop.work()
    assert shop.look(racer()) == []
    assert (shop.get(notice).notice.withdrawn, len(shop.sent())) == (True, 1)


def test_a_reply_to_somebody_else_or_from_before_it_was_ready_has_told_the_customer_nothing(shop):
    shop.send(shop.ask(ASKING), accept=True)
    notice = raised(shop)
    shop.send(shop.ask(ASKING, OTHER_PHONE), accept=True)
    shop.look(racer())
    assert state(shop.send(notice)) == "sent"


def test_an_answer_to_a_notice_is_an_enquiry_that_points_to_it(shop):
    notice = shop.send(raised(shop))
    answer, strangers = shop.ask("What are your opening hours?"), shop.ask(ASKING, OTHER_PHONE)
    assert (state(answer), answer.follows_notice_id, strangers.follows_notice_id) == ("draft_ready", notice.id, "")


def test_notices_come_after_enquiries_are_never_overdue_and_are_counted_apart(shop):
    shop.look()
    three = {f"BK-300{number}": {} for number in range(3)}
    sent, cancelled, waiting = shop.look(three)
    shop.send(sent)
    shop.owner.cancel_task(cancelled.id, "I rang her.")
    shop.look(three, hours=5)
    enquiry = shop.ask()
    assert [(it.task.id, it.task.overdue) for it in shop.owner.list_inbox("QUEUE_READY").entries] == [
        (enquiry.id, False),
        (waiting.id, False),
    ]
    report = shop.owner.get_report()
    assert (report.total.enquiries, report.total.approved, report.overdue_now) == (1, 0, 0)
    assert (report.notices.raised, report.notices.sent, report.notices.called_off) == (3, 1, 1)


def test_staff_are_alerted_once_to_a_batch_of_notices(shop, monkeypatch):
    posts = []
    with web_server(lambda request: posts.append(request) or (200, {}, b"ok")) as url:
        monkeypatch.setenv("CHAT_URL", url)
        monkeypatch.setenv("CHAT_KEY", "a key that only the shop and its receiver know")
        shop.stop("sender")
        shop.reconfigure(NOTICES, NOTICES + WEBHOOK)
        shop.look()
        assert len(shop.look({f"BK-300{number}": {} for number in range(3)})) == 3
        shop.orchestrator.alerting.run_once()
    assert len(posts) == 1
