from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from counterfoil_orchestrator.domain.quiet_hours import QuietHours
from tests.notices.shop import NOTICES, racer, raised
from tests.support.stack import state

NEW_YORK = ZoneInfo("America/New_York")


@pytest.fixture
def settings():
    return NOTICES.replace('"none"', '"9pm to 8am"')


def local(written):
    """On New York's clocks, which in 2026 go forward on 8 March and back on 1 November."""
    return datetime.fromisoformat(f"2026-{written}").replace(tzinfo=NEW_YORK).astimezone(UTC)


def at(shop, written):
    shop.clock.now = local(written)
    shop.export(racer())
    shop.work()


@pytest.mark.parametrize(("evening", "morning"), [("03-03", "03-04"), ("03-07", "03-08"), ("10-31", "11-01")])
def test_a_notice_approved_at_night_waits_until_morning_by_the_branchs_clock(shop, evening, morning):
    shop.clock.now = local(f"{evening} 22:00")
    held = shop.send(raised(shop))
    assert (state(held), held.busy, held.held_until.ToDatetime(UTC)) == ("approved", False, local(f"{morning} 08:00"))
    assert held.approval.expires_at.ToDatetime(UTC) == local(f"{morning} 09:00")
    shop.start()
    at(shop, f"{morning} 07:59")
    assert (shop.sent(), shop.get(held).revision) == ([], held.revision)
    at(shop, f"{morning} 08:00")
    assert (len(shop.sent()), shop.get(held).HasField("held_until")) == (1, False)


def test_each_branch_has_its_own_morning(shop):
    shop.look()
    for notice in shop.look(racer() | {"BK-2002": {"shop": "west"}}):
        shop.approve(notice)
    shop.work(hours=3)
    assert ["BK-1002" in text for text in shop.sent()] == [True]
    shop.work(hours=1)
    assert len(shop.sent()) == 2


@pytest.mark.parametrize(("fault", "waits_in"), [("busy", "approved"), ("lose-response", "send_unknown")])
def test_a_retry_that_falls_in_quiet_hours_waits_too_and_its_approval_lasts(shop, fault, waits_in):
    shop.clock.now = local("03-03 20:58:59")
    notice = shop.send(raised(shop), fault)
    at(shop, "03-03 21:00")
    at(shop, "03-04 07:59")
    assert (state(shop.get(notice)), len(shop.get(notice).attempts)) == (waits_in, 1)
    at(shop, "03-04 08:00")
    assert (state(shop.get(notice)), len(shop.sent())) == ("sent", 1)


def test_an_approval_still_expires_if_the_morning_is_missed(shop):
    notice = shop.send(raised(shop))
    at(shop, "03-03 09:00")
    assert (state(shop.get(notice)), shop.sent()) == ("awaiting_review", [])


def test_a_reply_is_not_held(shop):
    assert state(shop.send(shop.ask())) == "sent"


@pytest.mark.parametrize(
    ("morning", "now", "until"),
    [
        (time(2, 30), "2026-03-08 06:00Z", "2026-03-08 07:30Z"),
        (time(1, 30), "2026-11-01 05:15Z", "2026-11-01 05:30Z"),
        (time(1, 30), "2026-11-01 06:15Z", None),
    ],
)
def test_a_morning_that_a_clock_change_skips_or_repeats_comes_once(morning, now, until):
    held_until = QuietHours(time(21), morning, NEW_YORK).held_until(datetime.fromisoformat(now))
    assert held_until == (until and datetime.fromisoformat(until))


def test_an_approval_that_lasts_longer_than_a_day_leaves_out_every_night():
    quiet_hours = QuietHours(time(20), time(8), NEW_YORK)
    assert quiet_hours.after(local("03-06 19:00"), timedelta(hours=15)) == local("03-08 10:00")
