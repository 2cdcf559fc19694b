"""`ReviewService`."""

from collections.abc import Iterable
from functools import cached_property

from counterfoil.client.calls import write_id
from counterfoil.client.tasks import TaskCalls
from counterfoil.orchestrator.v1 import review_service_pb2 as review
from counterfoil.orchestrator.v1.review_service_pb2_grpc import ReviewServiceStub
from counterfoil.orchestrator.v1.task_pb2 import Task


class ReviewCalls(TaskCalls):
    @cached_property
    def _review(self) -> ReviewServiceStub:
        return ReviewServiceStub(self._connection.channel)

    def edit_draft(self, task_id: str, version: int, text: str, *, request_id: str = "") -> Task:
        request = review.EditDraftRequest(request_id=write_id(request_id), task_id=task_id, version=version, text=text)
        return self._call(self._review.EditDraft, request).task

    def check_text(self, task_id: str, text: str) -> review.CheckTextResponse:
        return self._call(self._review.CheckText, review.CheckTextRequest(task_id=task_id, text=text))

    def approve_draft(
        self,
        task_id: str,
        version: int,
        digest: str,
        *,
        accept: bool = False,
        keep_open: bool | None = None,
        wait: bool = False,
        request_id: str = "",
    ) -> Task:
        """With `wait`, it returns the task as `wait` would."""
        request = review.ApproveDraftRequest(
            request_id=write_id(request_id),
            task_id=task_id,
            version=version,
            digest=digest,
            accept=accept,
            keep_open=keep_open,
        )
        if wait:
            return self._write_and_wait(self._review.ApproveDraft, request)
        return self._call(self._review.ApproveDraft, request).task

    def answer_question(
        self,
        task_id: str,
        version: int,
        question_id: str,
        *,
        yes: bool,
        date: str = "",
        time: str = "",
        request_id: str = "",
    ) -> Task:
        request = review.AnswerQuestionRequest(
            request_id=write_id(request_id),
            task_id=task_id,
            version=version,
            question_id=question_id,
            yes=yes,
            date=date,
            time=time,
        )
        return self._call(self._review.AnswerQuestion, request).task

    def revise_quote(
        self, task_id: str, version: int, changes: Iterable[review.QuoteChange], *, request_id: str = ""
    ) -> Task:
        request = review.ReviseQuoteRequest(
            request_id=write_id(request_id), task_id=task_id, version=version, changes=changes
        )
        return self._call(self._review.ReviseQuote, request).task

    def choose_alternative(self, task_id: str, revision: int, number: int, *, request_id: str = "") -> Task:
        """`number` counts from 1."""
        request = review.ChooseAlternativeRequest(
            request_id=write_id(request_id), task_id=task_id, revision=revision, number=number
        )
        return self._call(self._review.ChooseAlternative, request).task

    def reject_draft(self, task_id: str, version: int, reason: str, *, request_id: str = "") -> Task:
        request = review.RejectDraftRequest(
            request_id=write_id(request_id), task_id=task_id, version=version, reason=reason
        )
        return self._call(self._review.RejectDraft, request).task

    def correct_task(
        self, task_id: str, *, order_ids: Iterable[str] = (), text: str = "", request_id: str = ""
    ) -> Task:
        request = review.CorrectTaskRequest(
            request_id=write_id(request_id), task_id=task_id, order_ids=order_ids, text=text
        )
        return self._call(self._review.CorrectTask, request).task

    def refresh_task(self, task_id: str, *, request_id: str = "") -> Task:
        request = review.RefreshTaskRequest(request_id=write_id(request_id), task_id=task_id)
        return self._call(self._review.RefreshTask, request).task

    def take_up_draft(self, task_id: str, version: int, *, request_id: str = "") -> Task:
        request = review.TakeUpDraftRequest(request_id=write_id(request_id), task_id=task_id, version=version)
        return self._call(self._review.TakeUpDraft, request).task

    def retry_task(self, task_id: str, *, request_id: str = "") -> Task:
        request = review.RetryTaskRequest(request_id=write_id(request_id), task_id=task_id)
        return self._call(self._review.RetryTask, request).task

    def forward_task(self, task_id: str, to_branch: str, *, keep_open: bool = False, request_id: str = "") -> Task:
        request = review.ForwardTaskRequest(
            request_id=write_id(request_id), task_id=task_id, to_branch=to_branch, keep_open=keep_open
        )
        return self._call(self._review.ForwardTask, request).task

    def cancel_task(self, task_id: str, reason: str, *, request_id: str = "") -> Task:
        request = review.CancelTaskRequest(request_id=write_id(request_id), task_id=task_id, reason=reason)
        return self._call(self._review.CancelTask, request).task

    def close_task(self, task_id: str, reason: str = "", *, request_id: str = "") -> Task:
        request = review.CloseTaskRequest(request_id=write_id(request_id), task_id=task_id, reason=reason)
        return self._call(self._review.CloseTask, request).task

    def mark_sent(self, task_id: str, reason: str = "", *, request_id: str = "") -> Task:
        request = review.MarkSentRequest(request_id=write_id(request_id), task_id=task_id, reason=reason)
        return self._call(self._review.MarkSent, request).task

    def return_to_review(self, task_id: str, *, request_id: str = "") -> Task:
        request = review.ReturnToReviewRequest(request_id=write_id(request_id), task_id=task_id)
        return self._call(self._review.ReturnToReview, request).task
