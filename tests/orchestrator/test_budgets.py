"""A task that cannot be finished ends up in front of a person, who is told why."""

import pytest

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from tests.support.stack import state


def events(task):
    return [entry.event for entry in task.timeline]


@pytest.mark.parametrize(
    "outage", [lambda shop: shop.stop("lookup"), lambda shop: shop.lose_export()], ids=["service", "export"]
)
def test_lookup_is_tried_within_its_budget_and_a_clerk_can_retry_once_it_is_back(shop, outage):
    outage(shop)
    task = shop.ask()
    assert (state(task), task.busy) == ("awaiting_lookup", True)
    task = shop.settle(task)
    assert (task.handoff.reason, events(task).count("deferred")) == ("lookup_unavailable", 2)
    assert task.handoff.next_step
    assert not task.HasField("draft")

    shop.export()
    shop.start()
    assert state(shop.settle(shop.owner.retry_task(task.id))) == "draft_ready"


def test_a_clerk_can_reply_by_hand_while_lookup_is_still_down(shop):
    shop.lose_export()
    task = shop.owner.edit_draft(shop.settle(shop.ask()).id, 0, "We will ring you shortly.")
    assert state(shop.send(task, accept=True)) == "sent"


def test_a_short_outage_needs_nobody(shop):
    shop.lose_export()
    task = shop.ask()
    shop.export()
    shop.work()
    assert state(shop.get(task)) == "awaiting_lookup"
    shop.work(seconds=1)
    assert state(shop.get(task)) == "draft_ready"


@pytest.mark.parametrize("limits", [{"steps": 4, "lookups": 50}])
def test_the_step_limit(shop):
    shop.lose_export()
    task = shop.settle(shop.ask())
    assert (task.handoff.reason, events(task)[1:-1]) == ("step_limit", ["routed", *["deferred"] * 3])


@pytest.mark.parametrize("limits", [{"deadline_minutes": 10}])
def test_the_deadline_hands_off_unfinished_work_and_marks_waiting_work_overdue(shop):
    waiting, unfinished = shop.ask(), shop.submit(branch="west")
    assert not waiting.overdue
    shop.work(minutes=11)
    assert shop.get(unfinished).handoff.reason == "deadline"
    assert (state(shop.get(waiting)), shop.get(waiting).overdue) == ("draft_ready", True)


@pytest.mark.parametrize("limits", [{"messages": 2}])
def test_past_the_message_limit_everything_is_kept_for_a_person(shop):
    assert [shop.ask().handoff.reason for _ in range(3)] == ["", "", "message_limit"]
    task = shop.ask()
    assert (state(task), len(task.inputs)) == ("human_handoff", 4)
    assert state(shop.settle(shop.owner.correct_task(task.id, order_ids=["BK-1001"]))) == "draft_ready"


def break_the_drafter(monkeypatch):
    def crash(_, task, *args, **options):
        raise KeyError(task.inputs[0].text)

    monkeypatch.setattr(Drafter, "gather", crash)


def test_a_crash_while_drafting_is_logged_without_its_text_and_handed_off(shop, monkeypatch, caplog):
    break_the_drafter(monkeypatch)
    task = shop.settle(shop.ask("Is BK-1001 ready? Dana"))
    assert task.handoff.reason == "internal_error"
    assert "KeyError" in caplog.text
    assert "Dana" not in f"{caplog.text} {task.timeline}"


def test_a_crash_before_a_retry_is_handed_off_too(shop, monkeypatch):
    task = shop.send(shop.ask(), "busy")
    break_the_drafter(monkeypatch)
    assert (shop.settle(task).handoff.reason, shop.sent()) == ("internal_error", [])


def test_a_service_that_is_down_during_the_recheck_ends_in_a_handoff(shop, monkeypatch):
    def down(*_):
        raise Unavailable("The retrieval service cannot be reached.")

    task = shop.approve(shop.ask())
    monkeypatch.setattr(Drafter, "compose", down)
    assert (shop.settle(task).handoff.reason, shop.sent()) == ("recheck_unavailable", [])
