"""`TaskService`."""

import threading
from collections.abc import Iterator
from itertools import chain

import grpc

from counterfoil.errors import Exhausted, Invalid, NotFound
from counterfoil.orchestrator.v1 import task_service_pb2 as pb
from counterfoil.orchestrator.v1.task_service_pb2_grpc import TaskServiceServicer
from counterfoil_orchestrator.access.rights import hidden_from, may_see, scope
from counterfoil_orchestrator.api import waiting
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.api.views import spoken_view, task_view
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import attachments, conversations, tasks
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_orchestrator.workflow.changes import Mailbox
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import counter
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.reviewing.review import Review
from counterfoil_service.messages import enum_value, to_message
from counterfoil_service.serving import page_size

MAX_WATCHERS = 200
"""Each holds a server thread, and some must stay free for other calls."""


class TaskService(TaskServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, review: Review, drafter: Drafter) -> None:
        self._drafter = drafter
        self._desk = desk
        self._callers = callers
        self._review = review
        self._watchers = threading.BoundedSemaphore(MAX_WATCHERS)

    def SubmitMessage(
        self, request: pb.SubmitMessageRequest, context: grpc.ServicerContext
    ) -> pb.SubmitMessageResponse:
        seconds = waiting.take_wait(request)
        call = self._callers.writing(request, context)
        task = intake.submit(self._desk, call, request.branch, request.contact, request.subject, request.text)
        settled = waiting.settled(self._desk, call.staff, task, seconds, context)
        return pb.SubmitMessageResponse(task=task_view(settled or task, self._desk, call.staff), settled=bool(settled))

    def AskAtCounter(self, request: pb.AskAtCounterRequest, context: grpc.ServicerContext) -> pb.AskAtCounterResponse:
        staff = self._callers.reading(context)
        said = counter.answer(self._desk, self._drafter, staff, request.branch, request.contact, request.text)
        return to_message(said, pb.AskAtCounterResponse, answer=spoken_view(said.reply, self._desk.clock()))

    def GetTask(self, request: pb.GetTaskRequest, context: grpc.ServicerContext) -> pb.GetTaskResponse:
        staff = self._callers.reading(context)
        task = self._review.open(staff, request.task_id)
        return pb.GetTaskResponse(task=task_view(task, self._desk, staff))

    def GetAttachment(
        self, request: pb.GetAttachmentRequest, context: grpc.ServicerContext
    ) -> pb.GetAttachmentResponse:
        task = self._desk.load_for(self._callers.reading(context), request.task_id)
        with self._desk.database.read() as connection:
            # A forward brings earlier messages with it, whose own tasks stay out of sight.
            brought = (it.attachments for it in conversations.turns(connection, task) if it.from_branch)
            kept = (
                file
                for it in chain((it.attachments for it in task.inputs), brought)
                for file in it
                if not file.left_out
            )
            if not (file := next((it for it in kept if it.id == request.attachment_id), None)):
                raise NotFound("This task has no such attachment.", field="attachment_id")
            content = attachments.content_of(connection, request.attachment_id)
        return to_message(None, pb.GetAttachmentResponse, attachment=file, content=content)

    def ListTasks(self, request: pb.ListTasksRequest, context: grpc.ServicerContext) -> pb.ListTasksResponse:
        staff, shop = self._callers.reading(context), self._desk.settings
        branches = scope(staff, request.branch, shop)
        size = page_size(request.page_size, default=50, most=200)
        try:
            states = [State(name) for name in enum_value(request, "states")]
        except ValueError:
            raise Invalid(f"The states are: {', '.join(State)}.", field="states") from None
        if request.page_token:
            try:
                self._desk.load_for(staff, request.page_token)
            except NotFound:
                raise Invalid("This page token is not valid.", field="page_token") from None
        with self._desk.database.read() as connection:
            found = tasks.newest(
                connection, branches, states, after=request.page_token, limit=size + 1, hidden=hidden_from(staff)
            )
        return pb.ListTasksResponse(
            tasks=[task_view(task, self._desk, staff) for task in found[:size]],
            next_page_token=found[size - 1].id if len(found) > size else "",
        )

    def WatchTasks(
        self, request: pb.WatchTasksRequest, context: grpc.ServicerContext
    ) -> Iterator[pb.WatchTasksResponse]:
        staff, mailbox = self._callers.reading(context), Mailbox()

        def on_change(task: Task) -> None:
            if request.task_id in ("", task.id) and not (request.settled_only and task.busy):
                mailbox.put(task)

        if not self._watchers.acquire(blocking=False):
            raise Exhausted(f"There are already {MAX_WATCHERS} watchers. Close some first.")
        try:
            with self._desk.changes.listening(on_change):
                if not context.add_callback(mailbox.close):
                    return
                context.send_initial_metadata(())  # tells the caller that no change can be missed from here on
                if request.task_id:
                    on_change(self._desk.load_for(staff, request.task_id))
                revisions_sent: dict[str, int] = {}
                for task in mailbox:
                    # Rights can be taken away while a stream is open.
                    staff = self._callers.still_reading(context)
                    visible = may_see(staff, task, self._desk.settings)
                    if visible and task.revision > revisions_sent.get(task.id, 0):
                        revisions_sent[task.id] = task.revision
                        yield pb.WatchTasksResponse(task=task_view(task, self._desk, staff))
        finally:
            self._watchers.release()
