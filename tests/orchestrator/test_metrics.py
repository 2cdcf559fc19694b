"""What the orchestrator counts, as the OpenTelemetry SDK collects it."""

import pytest
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader

from counterfoil_orchestrator.store import requests
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from tests.support.scripted_model import answers, scripted_model
from tests.support.stack import Stack, state


def watch(shop):
    """Until the next restart. Returns a function that gives a metric's points, by their labels' values."""
    reader = InMemoryMetricReader()
    shop.orchestrator.metrics.record_with(MeterProvider([reader], shutdown_on_exit=False).get_meter("test"))

    def points(name):
        [scope] = reader.get_metrics_data().resource_metrics[0].scope_metrics
        found = (point for it in scope.metrics if it.name == f"counterfoil.{name}" for point in it.data.data_points)
        return {
            " ".join(it.attributes.values()): it.value if hasattr(it, "value") else (it.count, it.sum) for it in found
        }

    return points


def test_each_failed_lookup_and_each_handoff_counts_once(shop, monkeypatch):
    points = watch(shop)
    task = shop.ask()
    shop.ask("Is BK-1999 ready?", "a@example.com")
    shop.ask("Is BK-1001 ready?", "b@example.com", branch="west")
    shop.approve(task)
    shop.lose_export()
    for waiting in (task, shop.ask(contact="c@example.com")):
        shop.settle(waiting)
    monkeypatch.setattr(Drafter, "gather", lambda *_: 1 / 0)
    shop.settle(shop.ask(contact="d@example.com"))
    # Eight tries before sending, and three while drafting. A fault of Counterfoil's own is not the source's.
    assert points("lookup.failures") == {"downtown missing": 1, "west denied": 1, "downtown unavailable": 8 + 3}
    assert points("handoffs") == {
        "west other_branch": 1,
        "downtown recheck_unavailable": 1,
        "downtown lookup_unavailable": 1,
        "downtown internal_error": 1,
    }


def test_a_forwarded_enquiry_counts_once(shop):
    points = watch(shop)
    shop.owner.forward_task(shop.ask("You ruined BK-2001 and I want a refund.").id, "west")
    shop.work()
    shop.owner.close_task(next(shop.owner.list_tasks(branch="west")).id)
    assert points("handoffs") == {"downtown complaint": 1}
    assert {labels.split()[0] for labels in points("task.calls")} == {"west"}


def test_a_finding_counts_once_however_many_versions_carry_it(shop):
    points, task = watch(shop), shop.ask()
    shop.owner.edit_draft(task.id, 1, "BK-1001 is ready. That is $45.")
    task = shop.owner.edit_draft(task.id, 2, "Hello. BK-1001 is ready. That is $45.")
    [finding] = task.draft.findings
    assert points("validation.failures") == {f"downtown staff {finding.kind}": 1}


def test_a_models_answer_that_fails_its_checks_counts_though_no_draft_holds_it(tmp_path, retrieval):
    with scripted_model() as model, Stack(tmp_path, retrieval, settings=model.settings()) as shop:
        model.script("draft", answers(text="It is ready."))
        points = watch(shop)
        shop.owner.close_task(shop.ask().id)
        assert points("validation.failures") == {"downtown model missing_field": 2}
        assert points("task.calls")["downtown model"] == (1, sum(map(len, model.requests.values())))


def test_a_tasks_calls_add_up_across_a_restart_and_count_when_it_first_ends(shop, spans):
    task = shop.ask()
    shop.start()
    points = watch(shop)
    assert points("task.calls") == {}
    shop.send(task, "bounce")
    shop.hear(lambda: state(shop.get(task)) == "human_handoff")
    shop.owner.close_task(task.id)
    reads = [span for span in spans() if span.name.endswith("/GetOrder")]
    calls = points("task.calls")
    assert (calls["downtown lookup"], len(reads)) == ((1, 3), 3)
    assert (calls["downtown sender"], calls["downtown model"]) == ((1, 1), (1, 0))


@pytest.mark.parametrize("guarantee", ["none"])
def test_the_gauges_are_read_from_the_store(shop):
    unknown = shop.send(shop.ask(), "lose-response")
    shop.ask("Is BK-2001 ready?", branch="west")
    shop.start()
    points = watch(shop)
    assert (points("sends.unknown"), points("tasks.overdue")) == (
        {"downtown": 1, "west": 0},
        {"downtown": 0, "west": 0},
    )
    shop.owner.mark_sent(unknown.id, "She showed me.")
    shop.clock.advance(hours=5)
    assert (points("sends.unknown"), points("tasks.overdue")) == (
        {"downtown": 0, "west": 0},
        {"downtown": 0, "west": 1},
    )


def test_a_change_that_rolls_back_is_not_counted(shop, monkeypatch):
    points, task = watch(shop), shop.ask()
    with monkeypatch.context() as broken:
        broken.setattr(requests, "remember", lambda *_: 1 / 0)
        with pytest.raises(Exception, match="failed"):
            shop.owner.reject_draft(task.id, 1, "Too curt.")
    assert points("handoffs") == {}
    shop.owner.reject_draft(task.id, 1, "Too curt.")
    assert points("handoffs") == {"downtown rejected": 1}
