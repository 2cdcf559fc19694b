"""`TaskService`, and `ask` and `wait` on top of it."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from counterfoil.client.calls import Calls, write_id
from counterfoil.connection import RETRY_PAUSE_SECONDS
from counterfoil.errors import Unavailable
from counterfoil.orchestrator.v1 import task_service_pb2 as tasks
from counterfoil.orchestrator.v1.review_service_pb2 import ApproveDraftRequest, ApproveDraftResponse
from counterfoil.orchestrator.v1.task_pb2 import Task, TaskState
from counterfoil.orchestrator.v1.task_service_pb2_grpc import TaskServiceStub

if TYPE_CHECKING:
    from grpc import UnaryUnaryMultiCallable

WAIT_SECONDS = 300.0
RESTART_SECONDS = 60.0
"""How long the watch of one task outlasts an orchestrator that cannot be reached."""

_HELD_SECONDS = 2

Request = TypeVar("Request", bound=tasks.SubmitMessageRequest | ApproveDraftRequest)
Response = TypeVar("Response", bound=tasks.SubmitMessageResponse | ApproveDraftResponse)


class TaskCalls(Calls):
    @cached_property
    def _tasks(self) -> TaskServiceStub:
        return TaskServiceStub(self._connection.channel)

    def ask(
        self,
        contact: str,
        text: str,
        *,
        branch: str = "",
        subject: str = "",
        timeout: float = WAIT_SECONDS,
        request_id: str = "",
    ) -> Task:
        """Submit a customer's message, and return its task once that stops for a person."""
        request = tasks.SubmitMessageRequest(
            request_id=write_id(request_id), branch=branch, contact=contact, text=text, subject=subject
        )
        return self._write_and_wait(self._tasks.SubmitMessage, request, timeout)

    def wait(self, task: Task, *, timeout: float = WAIT_SECONDS) -> Task:
        """The task once it is no longer busy, or the follow-up that has taken over its held messages meanwhile."""
        give_up_at = time.monotonic() + timeout
        try:
            settled = self._settled(task.id, give_up_at)
            if settled.follow_up_id != task.follow_up_id and not _only_promised(settled):
                return self._settled(settled.follow_up_id, give_up_at)
        except Unavailable as error:
            cause = "It is still being worked on." if time.monotonic() >= give_up_at else error
            raise Unavailable(
                f"Task {task.id} is stored, but the wait for it ended. {cause}", reason=error.reason
            ) from None
        return settled

    def submit_message(
        self, contact: str, text: str, *, branch: str = "", subject: str = "", request_id: str = ""
    ) -> Task:
        request = tasks.SubmitMessageRequest(
            request_id=write_id(request_id), branch=branch, contact=contact, text=text, subject=subject
        )
        return self._call(self._tasks.SubmitMessage, request).task

    def ask_at_counter(self, text: str, *, branch: str = "", contact: str = "") -> tasks.AskAtCounterResponse:
        return self._call(
            self._tasks.AskAtCounter, tasks.AskAtCounterRequest(branch=branch, text=text, contact=contact)
        )

    def get_task(self, task_id: str) -> Task:
        return self._call(self._tasks.GetTask, tasks.GetTaskRequest(task_id=task_id)).task

    def get_attachment(self, task_id: str, attachment_id: str) -> tasks.GetAttachmentResponse:
        request = tasks.GetAttachmentRequest(task_id=task_id, attachment_id=attachment_id)
        return self._call(self._tasks.GetAttachment, request)

    def list_tasks(
        self, *, branch: str = "", states: Iterable[TaskState.ValueType] = (), page_size: int = 0
    ) -> Iterator[Task]:
        """Newest first. Pages are fetched as they are reached."""
        request = tasks.ListTasksRequest(branch=branch, states=states, page_size=page_size)
        for page in self._pages(self._tasks.ListTasks, request):
            yield from page.tasks

    def watch_tasks(
        self, task_id: str = "", *, timeout: float | None = None, settled_only: bool = False
    ) -> Generator[Task, None, None]:
        """One task as it stands and then as it changes, or with no id every change from now on.

        The watch of one task resumes after a restart. That of all would miss changes, so it raises `Unavailable`.
        """
        request, previous = tasks.WatchTasksRequest(task_id=task_id, settled_only=settled_only), None
        ends_at = None if timeout is None else time.monotonic() + timeout
        lost_at = None
        while True:
            left = None if ends_at is None else ends_at - time.monotonic()
            try:
                with closing(self._connection.stream(self._tasks.WatchTasks, request, left)) as changes:
                    for change in changes:
                        lost_at = None
                        if change.task != previous:
                            yield (previous := change.task)
            except Unavailable as error:
                lost_at = lost_at or time.monotonic()
                if not task_id or error.reason == "DEADLINE_EXCEEDED" or time.monotonic() - lost_at > RESTART_SECONDS:
                    raise
            time.sleep(RETRY_PAUSE_SECONDS)

    def _write_and_wait(
        self, method: "UnaryUnaryMultiCallable[Request, Response]", request: Request, timeout: float = WAIT_SECONDS
    ) -> Task:
        """Most work is done within the call itself, and only the rest needs a watch."""
        give_up_at = time.monotonic() + timeout
        request.wait_milliseconds = max(0, int(1000 * min(timeout, _HELD_SECONDS)))
        response = self._call(method, request)
        return response.task if response.settled else self.wait(response.task, timeout=give_up_at - time.monotonic())

    def _settled(self, task_id: str, give_up_at: float) -> Task:
        with closing(self.watch_tasks(task_id, timeout=give_up_at - time.monotonic(), settled_only=True)) as changes:
            return next(task for task in changes if not task.busy)


def _only_promised(task: Task) -> bool:
    """Its follow-up waits for the real answer, and has no message that came during the send."""
    last = next((it.event for it in reversed(task.timeline) if it.event in ("approve", "message")), "")
    return task.approval.keep_open and last == "approve"
