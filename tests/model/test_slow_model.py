"""A model that takes its time holds up neither the desk nor the till."""

import threading

import pytest

from counterfoil_orchestrator.store import outbox
from counterfoil_orchestrator.workflow.worker import LEASE, THREADS
from tests.model.bench import NOTED
from tests.support.scripted_model import completion, error
from tests.support.stack import state
from tests.support.waiting import eventually

PATIENT = "timeout_seconds = 300"
LONG = "Is BK-1001 ready? " + "I dropped it off last week on my way to work. " * 8


@pytest.fixture
def hang(model):
    """Makes every request from now on wait. Returns those that do, and what ends the wait."""
    waiting, release = [], threading.Event()

    def hang():
        for operation in ("summary", "read", "draft"):
            model.script(operation, lambda it: waiting.append(it) or (release.wait(60) and completion(refusal="No.")))
        return waiting, release

    yield hang
    release.set()


@pytest.mark.parametrize("model_settings", [PATIENT])
def test_an_approved_reply_goes_out_while_every_worker_waits_for_the_model(shop, hang):
    ready = shop.ask()
    waiting, release = hang()
    with shop.orchestrator.worker.running():
        others = [shop.submit(LONG, contact=f"customer{n}@example.com") for n in range(THREADS + 2)]
        eventually(lambda: len(waiting) == THREADS)
        shop.approve(ready)
        eventually(lambda: state(shop.get(ready)) == "sent")
        assert len(waiting) == THREADS
        release.set()
        eventually(lambda: not any(shop.get(it).busy for it in others))


@pytest.mark.parametrize("model_settings", [PATIENT])
def test_a_lease_lasts_as_long_as_the_request_and_no_second_worker_repeats_it(shop, hang, pool):
    waiting, release = hang()
    task, worker = shop.submit(LONG), shop.orchestrator.worker
    first = pool.submit(worker.run_once)
    eventually(lambda: waiting)
    shop.clock.advance(seconds=LEASE.total_seconds() + 200)
    assert not worker.run_once()

    worker.resume_all()
    assert worker.run_once()
    assert len(waiting) == 1
    release.set()
    first.result()
    assert not shop.get(task).busy


def test_a_thread_that_only_sends_hands_back_a_task_that_needs_drafting(bench, model):
    task, worker = bench.tasks["downtown"], bench.shop.orchestrator.worker
    with bench.desk.transaction() as it:
        while outbox.claim(it.connection, it.now, it.now + LEASE):
            pass
    worker.advance(task.id, only=set())
    assert state(bench.shop.get(task)) == "received"
    bench.shop.work()
    assert not bench.shop.get(task).busy


def test_nothing_is_spent_on_a_task_that_has_changed_since_its_step_began(bench, model):
    bench.shop.submit("And another thing.")
    assert bench.run().reason == "superseded"
    assert not model.requests


def test_a_task_that_has_queued_too_long_does_without_the_model(bench, model):
    model.script("note", NOTED)
    bench.shop.clock.advance(minutes=10)
    assert bench.run().is_done
    bench.shop.clock.advance(seconds=1)
    assert bench.run().reason == "too_late"


def test_with_no_quota_left_the_desk_asks_once_and_carries_on_with_templates(shop, model):
    for operation in ("summary", "read", "draft"):
        model.script(operation, error(429, "insufficient_quota"))
    tasks = [shop.ask(contact=f"customer{n}@example.com") for n in range(3)]
    assert all("BK-1001" in it.draft.text for it in tasks)
    assert len(model.headers) == 1
