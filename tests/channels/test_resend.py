"""Resend's SDK through the whole stack. Copies are counted at a local server that follows its contract."""

import pytest

from tests.channels.mail_shop import mail_settings
from tests.mail.letters import DANA
from tests.mail.resend_server import KEY, LOSE_ANSWER, Resend
from tests.support.stack import outcomes, state
from tests.support.web import web_server


@pytest.fixture
def resend():
    return Resend(clock=None)


@pytest.fixture
def settings(resend, monkeypatch):
    monkeypatch.setenv("RESEND_KEY", KEY)
    with web_server(resend) as url:
        yield mail_settings(resend={"api_key": {"env": "RESEND_KEY"}, "api_url": url, "poll_seconds": 0.05})


@pytest.fixture
def task(shop, resend):
    resend.clock = shop.clock
    return shop.ask(contact=DANA)


@pytest.mark.parametrize("limits", [{"approval_minutes": 3000}])
@pytest.mark.parametrize(
    ("hours", "ending", "attempts"), [(23, "sent", ["unknown", "accepted"]), (24, "send_unknown", ["unknown"])]
)
def test_a_lost_answer_is_replayed_within_24_hours_and_never_after(shop, resend, task, hours, ending, attempts):
    resend.faults = [LOSE_ANSWER]
    assert state(shop.send(task, accept=True)) == "send_unknown"
    shop.stop("sender")
    shop.clock.advance(hours=hours)
    shop.export()
    shop.start()
    shop.work()
    task = shop.get(task)
    assert (state(task), outcomes(task), len(resend.posts), len(resend.emails)) == (ending, attempts, len(attempts), 1)


def test_a_bounce_at_resend_hands_its_task_off(shop, resend, task):
    assert state(shop.send(task, accept=True)) == "sent"
    resend.last_event = "bounced"
    shop.hear(lambda: shop.get(task).handoff.reason == "delivery_failed")
    assert [it["text"] for it in resend.emails] == [task.draft.text]
