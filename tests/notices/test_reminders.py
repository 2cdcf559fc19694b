import pytest

from tests.notices.shop import NOTICES, occasions, racer, raised
from tests.support.stack import state


def days_of_reminders(shop, days):
    """Looks once a day and sends whatever is raised."""
    found = []
    for day in days:
        for notice in shop.look(racer(), days=1):
            assert state(shop.send(notice)) == "sent"
            found.append((day, notice.notice.after_days))
    return found


def test_each_reminder_comes_once_on_its_day(shop):
    shop.send(raised(shop))
    assert days_of_reminders(shop, range(1, 24)) == [(7, 7), (14, 14), (21, 21)]
    assert shop.sent()[-1] == "Hi, just a reminder: your blue racer (BK-1002) is ready to pick up."


def test_after_downtime_only_the_latest_reminder_comes_and_the_next_keeps_its_distance(shop):
    shop.send(raised(shop))
    shop.clock.advance(days=19)
    assert days_of_reminders(shop, range(20, 26)) == [(20, 14), (24, 21)]


def test_no_reminder_joins_a_notice_that_still_waits_or_follows_on_its_heels(shop):
    notice = raised(shop)
    assert shop.look(racer(), days=8) == []
    shop.send(notice)
    assert days_of_reminders(shop, range(9, 14)) == [(12, 7)]


def test_a_return_to_the_bench_starts_the_count_of_days_again(shop):
    shop.send(raised(shop))
    shop.look(days=5)
    assert days_of_reminders(shop, range(8)) == [(7, 7)]


def test_a_reminder_is_withdrawn_on_collection(shop):
    shop.send(raised(shop))
    (reminder,) = shop.look(racer(), days=7)
    assert shop.look(racer("Picked up")) == shop.look(racer("Picked up"), days=7) == []
    assert shop.get(reminder).notice.withdrawn


@pytest.mark.parametrize("settings", [NOTICES.replace("true", "false")])
def test_turning_on_one_more_kind_raises_nothing_for_moments_that_have_passed(shop):
    assert shop.look() == shop.look(racer()) == shop.look(racer(), days=4) == []
    shop.reconfigure("ready = false\nremind_after_days = [", "ready = true\nremind_after_days = [2, ")
    assert shop.look(racer()) == []
    assert occasions(shop.look(racer(), days=3)) == [("BK-1002", "reminder", 7)]
