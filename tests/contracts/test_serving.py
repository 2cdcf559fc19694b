"""Errors and retries, between a real server and the real client."""

from contextlib import contextmanager

import pytest

from counterfoil import connection
from counterfoil.client import Client
from counterfoil.errors import CounterfoilError, Invalid, Stale, Unavailable
from counterfoil.orchestrator.v1 import task_service_pb2 as pb
from counterfoil.orchestrator.v1 import task_service_pb2_grpc as rpc
from counterfoil_service.serving import page_size, serving


class Failing(rpc.TaskServiceServicer):
    """Raises each of its errors in turn, and then answers."""

    def __init__(self, *errors):
        self.errors, self.request_ids = list(errors), []

    def SubmitMessage(self, request, context):
        self.request_ids.append(request.request_id)
        if self.errors:
            raise self.errors.pop(0)
        return pb.SubmitMessageResponse(task={"id": "t1"})

    def WatchTasks(self, request, context):
        yield pb.WatchTasksResponse(task={"id": "t1"})
        raise self.errors.pop(0)


def served(servicer, address="127.0.0.1:0"):
    return serving(address, [servicer])


@contextmanager
def client_of(servicer, retry_for=0):
    with served(servicer) as address, Client(address, "token", retry_for=retry_for) as client:
        yield client


@pytest.mark.parametrize("kind", [it for it in CounterfoilError.__subclasses__() if "code" in vars(it)])
def test_a_refusal_reaches_the_caller_as_it_was_raised(kind):
    with client_of(Failing(kind("Café “no”.", reason="WHY", field="text"))) as client, pytest.raises(kind) as refused:
        client.submit_message("a@example.com", "Hello")
    assert (str(refused.value), refused.value.reason, refused.value.field) == ("Café “no”.", "WHY", "text")


def test_a_refusal_ends_a_stream():
    with client_of(Failing(Stale("Gone."))) as client:
        changes = client.watch_tasks()
        assert next(changes).id == "t1"
        with pytest.raises(Stale, match="Gone"):
            next(changes)


def test_a_crash_is_logged_and_its_text_goes_nowhere(caplog):
    with client_of(Failing(KeyError("Dana Whitlock"))) as client, pytest.raises(CounterfoilError) as failed:
        client.submit_message("a@example.com", "Hello")
    assert failed.value.reason == "INTERNAL"
    assert "KeyError" in caplog.text
    assert "Dana" not in f"{failed.value} {caplog.text}"


def test_the_client_repeats_an_unavailable_write_under_the_same_request_id(monkeypatch):
    monkeypatch.setattr(connection, "RETRY_PAUSE_SECONDS", 0)
    server = Failing(Unavailable("Later."), Unavailable("Later."))
    with client_of(server, retry_for=60) as client:
        assert client.submit_message("a@example.com", "Hello").id == "t1"
    assert server.request_ids == [server.request_ids[0]] * 3
    assert server.request_ids[0]


def test_the_client_repeats_no_other_refusal():
    server = Failing(Stale("Changed."))
    with client_of(server, retry_for=60) as client, pytest.raises(Stale):
        client.submit_message("a@example.com", "Hello")
    assert len(server.request_ids) == 1


def test_a_stopped_service_is_unavailable():
    with served(Failing()) as address:
        pass
    with Client(address, "token", retry_for=0) as client, pytest.raises(Unavailable, match="cannot be reached"):
        client.get_task("t1")


def test_a_busy_port_is_named():
    with served(Failing()) as address, pytest.raises(Invalid, match=address), served(Failing(), address):
        pass


def test_a_page_size_has_a_default_and_a_limit_and_is_never_negative():
    assert [page_size(asked, default=50, most=200) for asked in (0, 7, 201)] == [50, 7, 200]
    with pytest.raises(Invalid, match="negative"):
        page_size(-1, default=50, most=200)
