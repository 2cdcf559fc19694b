"""Starting a route without a message. The shop's clock starts on Tuesday 3 March 2026, at 10:00 UTC."""

import csv
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from counterfoil.errors import AlreadyExists, Denied, Invalid, NotFound, Unauthenticated
from counterfoil.tokens import Audience
from counterfoil_frontdesk.presenting.exports import as_csv
from counterfoil_orchestrator import main as orchestrator
from counterfoil_orchestrator.replies.own_route import Schedule
from tests.lookup.shop import PHONE
from tests.retrieval.shop import SIGNING_KEY
from tests.routes.shop import declare, routes
from tests.support.stack import ANY_PORT, OWNER_TOKEN, state
from tests.support.stores import database_url


def look(shop, **later):
    """The branches of all that has been started."""
    shop.clock.advance(**later)
    shop.orchestrator.starting.run_once()
    return sorted(it.branch for it in shop.owner.list_tasks())


def test_a_repeated_request_starts_one_task_in_the_clerks_name(shop):
    clerk = shop.hire("Cy")
    first, again = (clerk.start_route("Support ticket", PHONE, request_id="one") for _ in range(2))
    assert (first, len(first.inputs), first.timeline[0].actor.name) == (again, 1, "Cy")
    with pytest.raises(AlreadyExists):
        clerk.start_route("returns", PHONE, request_id="one")


def test_it_joins_an_open_enquiry_and_voids_its_approval(shop):
    task = shop.approve(shop.ask())
    assert shop.owner.start_route("support_ticket", PHONE, branch="downtown").id == task.id
    shop.work()
    assert (routes(shop.get(task)), shop.sent()) == (["status", "support_ticket"], [])


def test_bad_starts_are_refused_with_the_cause(shop):
    declare(shop.folder, 'title = "Mine"\nbranches = "West Side"')
    shop.start()
    clerk = shop.hire("Cy")
    assert [it.name for it in clerk.list_routes()] == ["returns", "support_ticket"]
    assert "mine" in [it.name for it in shop.owner.list_routes(branch="west")]
    for refusal, cause, start in [
        (Unauthenticated, "", lambda: shop.client("wrong").start_route("returns", PHONE)),
        (Denied, "not one of your branches", lambda: clerk.start_route("mine", PHONE, branch="west")),
        (NotFound, "returns, support_ticket", lambda: clerk.start_route("mine", PHONE)),
        (Invalid, "phone number or email", lambda: clerk.start_route("returns")),
        (Invalid, "rework, refund", lambda: clerk.start_route("returns", PHONE, answers={"remedy": "cash"})),
        (Invalid, "no question", lambda: clerk.start_route("returns", PHONE, answers={"in_time": "yes"})),
    ]:
        with pytest.raises(refusal, match=cause or None):
            start()
    assert list(shop.owner.list_tasks()) == []


def test_a_schedule_starts_once_by_each_branchs_clock_and_waits_for_approval(shop):
    assert look(shop) == []
    assert look(shop, days=6, hours=1, minutes=59) == []  # 7:59 in New York, whose clocks went forward on Sunday
    assert look(shop, minutes=1) == ["downtown"]
    shop.start()
    assert look(shop) == ["downtown"]
    assert look(shop, hours=1) == ["downtown", "west"]
    shop.work()
    assert ({state(it) for it in shop.owner.list_tasks()}, shop.sent()) == ({"draft_ready"}, [])


def test_a_changed_schedule_waits_for_its_next_occasion(shop):
    look(shop)
    assert look(shop, days=6, hours=8) == ["downtown", "west"]
    file = shop.folder / "routes/weekly-summary/route.toml"
    file.write_text(file.read_text().replace("8am", "9am"))
    shop.start()
    assert len(look(shop, minutes=1)) == 2
    assert len(look(shop, days=7)) == 4


def test_the_record_names_who_started_it_and_not_the_contact(shop):
    task = shop.hire("Cy").start_route("returns", PHONE, "Please redo it")
    rows = csv.DictReader(as_csv(task).decode("utf-8-sig").splitlines())
    assert [(it["kind"], it["who"]) for it in rows if it["text"] == "Please redo it"] == [("route started", "Cy")]


def test_two_orchestrators_make_up_only_the_last_occasion_missed(shop, retrieval, pool):
    look(shop)
    shop.clock.advance(days=40)
    services = {it: shop.addresses.get(it, retrieval) for it in Audience}
    keys = {"signing_key": SIGNING_KEY, "owner_token": OWNER_TOKEN}
    keys["database_url"] = database_url(shop.folder, "orchestrator")
    with orchestrator.listening(shop.folder, address=ANY_PORT, services=services, clock=shop.clock, **keys) as other:
        list(pool.map(lambda it: it.starting.run_once(), [shop.orchestrator, other] * 4))
    assert look(shop) == ["downtown", "west"]


def test_an_hour_that_comes_twice_is_one_occasion():
    schedule = Schedule(days="daily", at="1:30am")
    moments = (datetime(2026, 11, 1, hour, 45, tzinfo=UTC).astimezone(ZoneInfo("America/New_York")) for hour in (5, 6))
    assert {schedule.latest(it) for it in moments} == {datetime(2026, 11, 1, 5, 30, tzinfo=UTC)}
