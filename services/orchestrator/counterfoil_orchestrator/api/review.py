"""`ReviewService`."""

import re
from datetime import date, datetime, time
from decimal import Decimal

import grpc

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1 import review_service_pb2 as pb
from counterfoil.orchestrator.v1.review_service_pb2_grpc import ReviewServiceServicer
from counterfoil_orchestrator.api import waiting
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.api.views import task_view
from counterfoil_orchestrator.replies.answer.revising import Change
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.reviewing.review import Review
from counterfoil_orchestrator.workflow.typed_text import typed
from counterfoil_service.messages import to_message

MAX_SERVICE_NAME = 200


class ReviewService(ReviewServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, review: Review) -> None:
        self._desk = desk
        self._callers = callers
        self._review = review

    def EditDraft(self, request: pb.EditDraftRequest, context: grpc.ServicerContext) -> pb.EditDraftResponse:
        call = self._callers.writing(request, context)
        task = self._review.edit(call, request.task_id, request.version, request.text)
        return pb.EditDraftResponse(task=task_view(task, self._desk, call.staff))

    def CheckText(self, request: pb.CheckTextRequest, context: grpc.ServicerContext) -> pb.CheckTextResponse:
        reply = self._review.check(self._callers.reading(context), request.task_id, request.text)
        return to_message(reply, pb.CheckTextResponse)

    def ApproveDraft(self, request: pb.ApproveDraftRequest, context: grpc.ServicerContext) -> pb.ApproveDraftResponse:
        seconds = waiting.take_wait(request)
        call = self._callers.writing(request, context)
        keep_open = request.keep_open if request.HasField("keep_open") else None
        task = self._review.approve(call, request.task_id, request.version, request.digest, request.accept, keep_open)
        settled = waiting.settled(self._desk, call.staff, task, seconds, context)
        return pb.ApproveDraftResponse(task=task_view(settled or task, self._desk, call.staff), settled=bool(settled))

    def AnswerQuestion(
        self, request: pb.AnswerQuestionRequest, context: grpc.ServicerContext
    ) -> pb.AnswerQuestionResponse:
        call = self._callers.writing(request, context)
        day, at = _day(request.date), _time(request.time)
        task = self._review.answer(call, request.task_id, request.version, request.question_id, request.yes, day, at)
        return pb.AnswerQuestionResponse(task=task_view(task, self._desk, call.staff))

    def ReviseQuote(self, request: pb.ReviseQuoteRequest, context: grpc.ServicerContext) -> pb.ReviseQuoteResponse:
        call = self._callers.writing(request, context)
        task = self._review.revise_quote(
            call, request.task_id, request.version, [_change(it) for it in request.changes]
        )
        return pb.ReviseQuoteResponse(task=task_view(task, self._desk, call.staff))

    def ChooseAlternative(
        self, request: pb.ChooseAlternativeRequest, context: grpc.ServicerContext
    ) -> pb.ChooseAlternativeResponse:
        call = self._callers.writing(request, context)
        task = self._review.choose(call, request.task_id, request.revision, request.number)
        return pb.ChooseAlternativeResponse(task=task_view(task, self._desk, call.staff))

    def RejectDraft(self, request: pb.RejectDraftRequest, context: grpc.ServicerContext) -> pb.RejectDraftResponse:
        call = self._callers.writing(request, context)
        task = self._review.reject(call, request.task_id, request.version, request.reason)
        return pb.RejectDraftResponse(task=task_view(task, self._desk, call.staff))

    def CorrectTask(self, request: pb.CorrectTaskRequest, context: grpc.ServicerContext) -> pb.CorrectTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.correct(call, request.task_id, request.order_ids, request.text)
        return pb.CorrectTaskResponse(task=task_view(task, self._desk, call.staff))

    def RefreshTask(self, request: pb.RefreshTaskRequest, context: grpc.ServicerContext) -> pb.RefreshTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.refresh(call, request.task_id)
        return pb.RefreshTaskResponse(task=task_view(task, self._desk, call.staff))

    def TakeUpDraft(self, request: pb.TakeUpDraftRequest, context: grpc.ServicerContext) -> pb.TakeUpDraftResponse:
        call = self._callers.writing(request, context)
        task = self._review.take_up(call, request.task_id, request.version)
        return pb.TakeUpDraftResponse(task=task_view(task, self._desk, call.staff))

    def RetryTask(self, request: pb.RetryTaskRequest, context: grpc.ServicerContext) -> pb.RetryTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.retry(call, request.task_id)
        return pb.RetryTaskResponse(task=task_view(task, self._desk, call.staff))

    def ForwardTask(self, request: pb.ForwardTaskRequest, context: grpc.ServicerContext) -> pb.ForwardTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.forward(call, request.task_id, request.to_branch, request.keep_open)
        return pb.ForwardTaskResponse(task=task_view(task, self._desk, call.staff))

    def CancelTask(self, request: pb.CancelTaskRequest, context: grpc.ServicerContext) -> pb.CancelTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.cancel(call, request.task_id, request.reason)
        return pb.CancelTaskResponse(task=task_view(task, self._desk, call.staff))

    def CloseTask(self, request: pb.CloseTaskRequest, context: grpc.ServicerContext) -> pb.CloseTaskResponse:
        call = self._callers.writing(request, context)
        task = self._review.close(call, request.task_id, request.reason)
        return pb.CloseTaskResponse(task=task_view(task, self._desk, call.staff))

    def MarkSent(self, request: pb.MarkSentRequest, context: grpc.ServicerContext) -> pb.MarkSentResponse:
        call = self._callers.writing(request, context)
        task = self._review.mark_sent(call, request.task_id, request.reason)
        return pb.MarkSentResponse(task=task_view(task, self._desk, call.staff))

    def ReturnToReview(
        self, request: pb.ReturnToReviewRequest, context: grpc.ServicerContext
    ) -> pb.ReturnToReviewResponse:
        call = self._callers.writing(request, context)
        task = self._review.return_to_review(call, request.task_id)
        return pb.ReturnToReviewResponse(task=task_view(task, self._desk, call.staff))


def _change(change: pb.QuoteChange) -> Change:
    if not re.fullmatch(r"([0-9]{1,12}(\.[0-9]{1,6})?)?", change.unit_price):
        raise Invalid("Write the price as a number such as 18.50, with no currency sign.", field="changes")
    return Change(
        typed(change.service, field="changes", called="service", most=MAX_SERVICE_NAME),
        change.quantity if change.HasField("quantity") else None,
        Decimal(change.unit_price) if change.unit_price else None,
    )


def _day(written: str) -> date | None:
    try:
        return date.fromisoformat(written) if written else None
    except ValueError:
        raise Invalid("Write the date as YYYY-MM-DD.", field="date") from None


def _time(written: str) -> time | None:
    try:
        return datetime.strptime(written, "%H:%M").time() if written else None  # noqa: DTZ007 (a wall-clock time)
    except ValueError:
        raise Invalid("Write the time as HH:MM, by the 24-hour clock.", field="time") from None
