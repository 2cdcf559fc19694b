"""The Python client, against the same running shop as the command."""

from contextlib import closing

import pytest

from counterfoil.client import Client
from counterfoil.errors import AlreadyExists, Invalid, Stale, Unauthenticated, Unavailable
from counterfoil.orchestrator.v1 import task_pb2
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK


def test_a_repeated_request_id_stores_one_message(client, customer):
    def ask(text):
        return client.ask(customer, text, branch="high-street", request_id=customer)

    ask("Is WO-10424 ready?")
    assert len(ask("Is WO-10424 ready?").inputs) == 1
    with pytest.raises(AlreadyExists):
        ask("Something else")


def test_lists_carry_on_over_pages(client, customer):
    ids = [client.submit_message(f"{n}{customer}", "Is WO-10424 ready?", branch="high-street").id for n in range(3)]
    assert [task.id for task in client.list_tasks(page_size=2)][:3] == ids[::-1]
    names = [client.add_staff(f"Pager {n}", ROLE_CLERK, ["station"]).staff.name for n in range(3)]
    assert [it.name for it in client.list_staff(page_size=1) if it.name.startswith("Pager")] == names


def test_refusals_arrive_as_their_own_errors(client, demo_folder, ready_task):
    with pytest.raises(Stale):
        client.approve_draft(ready_task.id, 1, "0" * 64)
    with pytest.raises(Invalid) as refusal:
        client.submit_message("someone@example.net", "", branch="station")
    assert refusal.value.field == "text"
    with Client.for_shop(demo_folder, "not-issued") as stranger, pytest.raises(Unauthenticated):
        stranger.get_caller()


def test_a_watch_gives_the_task_as_it_stands_and_then_its_changes(client, ready_task):
    with closing(client.watch_tasks(ready_task.id, timeout=60)) as changes:
        assert next(changes).state == task_pb2.TASK_STATE_DRAFT_READY
        client.cancel_task(ready_task.id, "came in")
        assert next(changes).state == task_pb2.TASK_STATE_CANCELLED


def test_a_wait_that_runs_out_names_the_stored_task(client, ready_task):
    with pytest.raises(Unavailable, match=f"{ready_task.id} is stored"):
        client.wait(ready_task, timeout=0)
