"""The example route for returns. The shop's clock starts on 3 March 2026."""

import pytest

from counterfoil.errors import Stale
from counterfoil.orchestrator.v1.inbox_service_pb2 import QUEUE_DECISION
from counterfoil.orchestrator.v1.task_pb2 import URGENCY_HIGH
from tests.lookup.shop import PHONE
from tests.model.readings import need, reads
from tests.routes.shop import REWORK, answer, asked, asks_for_rework, collected, facts, routes
from tests.support.stack import state


def started(shop, text="", contact=PHONE, **given):
    task = shop.owner.start_route("returns", contact, text, branch="downtown", answers=given)
    shop.work()
    return shop.get(task)


def test_a_request_within_the_window_is_ready_with_no_model_and_goes_only_once_approved(shop):
    collected(shop, "2026-02-20")
    task = asks_for_rework(shop)
    assert (state(task), routes(task)) == ("draft_ready", ["returns"])
    assert facts(task) == {"order": "BK-1001", "remedy": "rework", "damage": "none", "in_time": "yes"}
    assert "within 30 days" in task.draft.text
    assert "Sunday, March 22" in task.draft.passages[0].text
    assert shop.sent() == []
    assert state(shop.send(task)) == "sent"
    assert shop.sent() == [task.draft.text]


@pytest.mark.parametrize(("day", "in_time"), [("2026-02-01", "yes"), ("2026-01-31", "no")])
def test_the_window_includes_its_last_day_however_long_the_draft_waits(shop, day, in_time):
    collected(shop, day)
    task = started(shop, order="bk 1001", remedy="Refund")
    shop.clock.advance(days=3)
    collected(shop, day)
    task = shop.owner.refresh_task(task.id)
    assert (facts(task)["in_time"], task.draft.version, list(task.draft.findings)) == (in_time, 1, [])
    assert asked(task) == ([] if in_time == "yes" else ["route:returns.confirm.late"])


def test_an_old_open_enquiry_does_not_bring_a_late_request_within_the_window(shop):
    collected(shop, "2026-02-20")
    shop.ask()
    shop.clock.advance(days=40)
    collected(shop, "2026-02-20")
    task = started(shop, REWORK)
    assert (asked(task), "30 days" in task.draft.text) == (["route:returns.in_time"], False)


def test_a_corrected_collection_date_stops_the_approval(shop):
    collected(shop, "2026-02-20")
    task = asks_for_rework(shop)
    collected(shop, "2026-01-05")
    with pytest.raises(Stale):
        shop.approve(task)
    assert "more than 30 days" in shop.get(task).draft.text


def test_the_clerk_decides_a_window_that_the_records_cannot_and_a_no_to_a_confirmation_hands_off(shop):
    task = asks_for_rework(shop)
    assert (asked(task), "30 days" in task.draft.text) == (["route:returns.in_time"], False)
    task = answer(shop, task, yes=False)
    assert (facts(task)["in_time"], asked(task)) == ("no", ["route:returns.confirm.late"])
    assert answer(shop, task, yes=False).handoff.reason == "route_refused"


def test_the_customer_is_asked_for_what_is_missing_and_their_answer_stays_on_the_route(shop):
    collected(shop, "2026-02-20")
    task = started(shop, remedy="rework")
    assert state(task) == "awaiting_identification"
    assert "order number" in task.draft.text
    shop.send(task)
    assert "couldn't find order BK-1999" in shop.ask("BK-1999").draft.text
    after = shop.ask("Sorry, BK-1001")
    assert (after.id, state(after), set(routes(after))) == (task.id, "draft_ready", {"returns"})


def test_the_clerk_chooses_between_two_orders(shop):
    collected(shop, "2026-02-20")
    task = started(shop, "It is about BK-1002 and BK-1001", remedy="rework")
    task = answer(shop, answer(shop, task, yes=False), yes=True)
    assert (facts(task)["order"], state(task)) == ("BK-1001", "draft_ready")


def test_another_branchs_order_and_another_persons_are_guarded_as_on_any_route(shop):
    elsewhere = started(shop, order="BK-2001", remedy="rework")
    assert (elsewhere.handoff.reason, "silver" in str(elsewhere)) == ("other_branch", False)
    assert "identity:BK-1001" in asked(started(shop, contact="+16145550188", order="BK-1001", remedy="rework"))


def test_a_route_that_staff_started_carries_on_at_the_branch_it_is_forwarded_to(shop):
    shop.owner.forward_task(started(shop, order="BK-2001", remedy="rework").id, "west")
    shop.work()
    (task,) = shop.owner.list_tasks(branch="west")
    assert (list(task.draft.order_ids), "forwarded" in task.timeline[0].note) == (["BK-2001"], True)


def test_a_complaint_keeps_its_urgency_and_is_offered_the_routes_reply_with_its_points(shop):
    collected(shop, "2026-02-20")
    other = shop.ask("Your staff were rude", "a@example.com")
    task = shop.ask("BK-1001 came back scratched and I want my money back")
    assert (task.handoff.reason, task.handoff.urgency) == ("complaint", URGENCY_HIGH)
    assert "asking for a refund" in task.draft.text
    first, second = shop.owner.list_inbox(QUEUE_DECISION).entries
    assert (first.task.id, second.task.id, first.score - second.score) == (task.id, other.id, 5)
    assert {it.name: it.weight for it in first.factors[4:]} == {"returns.damage": 3, "returns.refund": 2}


def test_a_safety_worry_gets_only_the_acknowledgement_even_if_staff_named_the_route(shop):
    words = "The brakes failed and I hurt my wrist. Please refund me for BK-1001"
    for task in (shop.ask(words), started(shop, words, "a@example.com")):
        assert (task.handoff.urgency, list(task.routes)) == (URGENCY_HIGH, [])
        assert "refund" not in task.draft.text


def test_the_model_settles_only_what_the_words_leave_open_and_is_not_asked_again(shop, model):
    collected(shop, "2026-02-20")
    model.script("read", reads(need("route", "returns", "rework")))
    task = started(shop, "Is BK-1001 one for another go?")
    assert {it.name: it.settled_by for it in task.routes[0].facts}["remedy"] == "model"
    assert "Which order is it about?" not in str(model.requests["read"])
    calls = len(task.model_calls)
    sent = shop.send(task)
    assert (state(sent), len(sent.model_calls)) == ("sent", calls)
