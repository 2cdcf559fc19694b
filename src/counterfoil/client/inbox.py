"""`InboxService` and `ReportService`."""

from functools import cached_property

from counterfoil.client.calls import Calls, write_id
from counterfoil.orchestrator.v1 import inbox_service_pb2 as inbox
from counterfoil.orchestrator.v1 import report_service_pb2 as reports
from counterfoil.orchestrator.v1.inbox_service_pb2_grpc import InboxServiceStub
from counterfoil.orchestrator.v1.report_service_pb2_grpc import ReportServiceStub


class InboxCalls(Calls):
    @cached_property
    def _inbox(self) -> InboxServiceStub:
        return InboxServiceStub(self._connection.channel)

    @cached_property
    def _reports(self) -> ReportServiceStub:
        return ReportServiceStub(self._connection.channel)

    def list_inbox(
        self,
        queue: inbox.Queue.ValueType = inbox.QUEUE_UNSPECIFIED,
        *,
        branch: str = "",
        search: str = "",
        page_size: int = 0,
        page_token: str = "",
    ) -> inbox.ListInboxResponse:
        """One page, with the size of each queue."""
        request = inbox.ListInboxRequest(
            queue=queue, branch=branch, search=search, page_size=page_size, page_token=page_token
        )
        return self._call(self._inbox.ListInbox, request)

    def view_task(self, task_id: str, *, leaving: bool = False) -> inbox.ViewTaskResponse:
        return self._call(self._inbox.ViewTask, inbox.ViewTaskRequest(task_id=task_id, leaving=leaving))

    def claim_task(self, task_id: str, *, release: bool = False, request_id: str = "") -> inbox.Presence:
        request = inbox.ClaimTaskRequest(request_id=write_id(request_id), task_id=task_id, release=release)
        return self._call(self._inbox.ClaimTask, request).presence

    def get_weights(self) -> inbox.Weights:
        return self._call(self._inbox.GetWeights, inbox.GetWeightsRequest()).weights

    def set_weights(self, weights: inbox.Weights, *, request_id: str = "") -> inbox.Weights:
        request = inbox.SetWeightsRequest(request_id=write_id(request_id), weights=weights)
        return self._call(self._inbox.SetWeights, request).weights

    def get_report(self, *, branch: str = "", days: int = 0) -> reports.Report:
        return self._call(self._reports.GetReport, reports.GetReportRequest(branch=branch, days=days)).report

    def list_unanswered_questions(self, *, branch: str = "", days: int = 0) -> list[reports.QuestionGroup]:
        request = reports.ListUnansweredQuestionsRequest(branch=branch, days=days)
        return list(self._call(self._reports.ListUnansweredQuestions, request).groups)
