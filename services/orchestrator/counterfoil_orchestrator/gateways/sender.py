"""Asks the sender to attempt, seal or report an operation, and reads its updates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from counterfoil.digest import Envelope
from counterfoil.sender.v1 import sender_pb2 as pb
from counterfoil.sender.v1.sender_pb2_grpc import SenderServiceStub
from counterfoil.tokens import Grant, Signer
from counterfoil_orchestrator.domain.alerts import Occasion
from counterfoil_orchestrator.domain.incidents import IncidentKind
from counterfoil_orchestrator.domain.opt_out import Consent, ConsentChange
from counterfoil_orchestrator.domain.sending import Attempt, Operation, SendOutcome
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.link import DEADLINE_SECONDS, Link
from counterfoil_service.messages import enum_value, from_message, to_message

SEND_DEADLINE_SECONDS = 20.0
CONSENT_DEADLINE_SECONDS = 2.0
"""Short, since a clerk who opens a task waits for it."""


@dataclass(frozen=True)
class InboundAttachment:
    name: str
    media_type: str
    size: int
    content: bytes
    left_out: str


@dataclass(frozen=True)
class InboundMessage:
    provider_id: str
    branch: str
    contact: str
    subject: str
    text: str
    references: str
    automatic: str
    attachments: tuple[InboundAttachment, ...]
    arrived_at: datetime | None = None


@dataclass(frozen=True)
class Update:
    id: str
    operation: Operation | None
    message: InboundMessage | None


class SenderGateway:
    def __init__(self, link: Link, signer: Signer) -> None:
        self._link = link
        self._signer = signer
        self._stub = SenderServiceStub(link.channel)

    def send(self, attempt: Attempt, approved_digest: str, envelope: Envelope, asked_at: datetime | None) -> Operation:
        # The grant's few seconds count from when the facts were confirmed, however late it comes to be signed.
        grant = Grant(attempt.approval_id, attempt.number, approved_digest, attempt.epoch)
        signed = self._signer.grant(grant, attempt.granted_at)
        request = to_message(None, pb.SendRequest, grant=signed, message=envelope, asked_at=asked_at)
        response = self._link.call(self._stub.Send, request, seconds=SEND_DEADLINE_SECONDS)
        return from_message(response.operation, Operation)

    def seal(self, approval_id: str) -> Operation:
        response = self._link.call(self._stub.SealOperation, pb.SealOperationRequest(operation_id=approval_id))
        return from_message(response.operation, Operation)

    def reconcile(self, approval_id: str) -> Operation:
        request = pb.ReconcileOperationRequest(operation_id=approval_id)
        return from_message(self._link.call(self._stub.ReconcileOperation, request).operation, Operation)

    def pull(self, wait: timedelta) -> list[Update]:
        request = pb.PullUpdatesRequest()
        request.wait.FromTimedelta(wait)
        response = self._link.call(self._stub.PullUpdates, request, seconds=wait.total_seconds() + DEADLINE_SECONDS)
        return [from_message(update, Update) for update in response.updates]

    def acknowledge(self, update_ids: Sequence[str]) -> None:
        self._link.call(self._stub.AcknowledgeUpdates, pb.AcknowledgeUpdatesRequest(ids=update_ids))

    def consent(self, contact: str) -> Consent:
        request = pb.GetConsentRequest(contact=contact)
        return from_message(self._link.call(self._stub.GetConsent, request, seconds=CONSENT_DEADLINE_SECONDS), Consent)

    def record_consent(self, change_id: str, change: ConsentChange) -> None:
        request = pb.RecordConsentRequest(id=change_id, change=to_message(change, pb.ConsentChange))
        self._link.call(self._stub.RecordConsent, request)

    def erase(self, tasks: Sequence[Task], contact: str = "") -> None:
        operation_ids = [approval.id for task in tasks for approval in task.approvals]
        request = pb.EraseContentRequest(operation_ids=operation_ids, contact=contact)
        self._link.call(self._stub.EraseContent, request, seconds=SEND_DEADLINE_SECONDS)

    def prune(self) -> None:
        self._link.call(self._stub.PruneNotes, pb.PruneNotesRequest())

    def alert_staff(
        self, alert_id: str, branch: str, task_id: str, occasion: Occasion | IncidentKind
    ) -> tuple[SendOutcome, str]:
        request = to_message(None, pb.AlertStaffRequest, alert_id=alert_id, task_id=task_id, occasion=occasion)
        response = self._link.call(self._stub.AlertStaff, request, branch=branch)
        return SendOutcome(enum_value(response, "outcome")), response.reason
