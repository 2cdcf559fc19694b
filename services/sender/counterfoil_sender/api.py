"""The gRPC face of the sender: checks tokens and grants, and converts messages."""

from datetime import UTC, timedelta

import grpc

from counterfoil.digest import Envelope, digest_of
from counterfoil.errors import Invalid
from counterfoil.sender.v1 import sender_pb2 as pb
from counterfoil.sender.v1.sender_pb2_grpc import SenderServiceServicer
from counterfoil.tokens import Audience, Verifier
from counterfoil_sender.consent import ConsentChange
from counterfoil_sender.sending import Sender
from counterfoil_sender.staff_webhook import StaffWebhook
from counterfoil_sender.store import Store
from counterfoil_sender.upkeep import Upkeep
from counterfoil_service.clock import Clock
from counterfoil_service.messages import enum_value, from_message, to_message
from counterfoil_service.serving import bearer_token, page_size

MOST_UPDATES = 100
LONGEST_WAIT = timedelta(seconds=30)
MAX_ID_CHARACTERS = 200


class SenderApi(SenderServiceServicer):
    def __init__(
        self,
        sender: Sender,
        store: Store,
        staff_webhook: StaffWebhook | None,
        verifier: Verifier,
        clock: Clock,
        upkeep: Upkeep,
    ) -> None:
        self._staff_webhook = staff_webhook
        self._sender = sender
        self._store = store
        self._verifier = verifier
        self._clock = clock
        self._upkeep = upkeep

    def Send(self, request: pb.SendRequest, context: grpc.ServicerContext) -> pb.SendResponse:
        self._authenticate(context)
        grant = self._verifier.grant(request.grant, self._clock())
        if not request.HasField("message"):
            raise Invalid("The request has no message.", field="message")
        asked_at = request.asked_at.ToDatetime(UTC) if request.HasField("asked_at") else None
        operation = self._sender.send(grant, from_message(request.message, Envelope), asked_at)
        return pb.SendResponse(operation=to_message(operation, pb.Operation))

    def SealOperation(
        self, request: pb.SealOperationRequest, context: grpc.ServicerContext
    ) -> pb.SealOperationResponse:
        self._authenticate(context)
        operation = self._sender.seal(_checked_id(request.operation_id))
        return pb.SealOperationResponse(operation=to_message(operation, pb.Operation))

    def ReconcileOperation(
        self, request: pb.ReconcileOperationRequest, context: grpc.ServicerContext
    ) -> pb.ReconcileOperationResponse:
        self._authenticate(context)
        operation = self._sender.reconcile(_checked_id(request.operation_id))
        return pb.ReconcileOperationResponse(operation=to_message(operation, pb.Operation))

    def PullUpdates(self, request: pb.PullUpdatesRequest, context: grpc.ServicerContext) -> pb.PullUpdatesResponse:
        self._authenticate(context)
        limit = page_size(request.limit, default=MOST_UPDATES, most=MOST_UPDATES, field="limit")
        if (wait := request.wait.ToTimedelta()) < timedelta(0):
            raise Invalid("The wait cannot be negative.", field="wait")
        updates = self._store.wait_for_updates(limit, min(wait, LONGEST_WAIT))
        return pb.PullUpdatesResponse(updates=[to_message(update, pb.Update) for update in updates])

    def AcknowledgeUpdates(
        self, request: pb.AcknowledgeUpdatesRequest, context: grpc.ServicerContext
    ) -> pb.AcknowledgeUpdatesResponse:
        self._authenticate(context)
        with self._store.transaction() as records:
            records.acknowledge(request.ids)
        return pb.AcknowledgeUpdatesResponse()

    def GetConsent(self, request: pb.GetConsentRequest, context: grpc.ServicerContext) -> pb.GetConsentResponse:
        self._authenticate(context)
        with self._store.reading() as records:
            changes = records.consent_changes(digest_of(request.contact))
            has_message = records.has_message_from(request.contact)
        return to_message(None, pb.GetConsentResponse, changes=changes, has_message_waiting=has_message)

    def RecordConsent(
        self, request: pb.RecordConsentRequest, context: grpc.ServicerContext
    ) -> pb.RecordConsentResponse:
        self._authenticate(context)
        if not (request.id and request.change.contact_digest and request.change.HasField("at")):
            raise Invalid("A change of consent needs an id, a contact and a time.", field="change")
        self._sender.record_consent(request.id, from_message(request.change, ConsentChange))
        return pb.RecordConsentResponse()

    def EraseContent(self, request: pb.EraseContentRequest, context: grpc.ServicerContext) -> pb.EraseContentResponse:
        self._authenticate(context)
        self._upkeep.erase([_checked_id(it) for it in request.operation_ids], request.contact)
        return pb.EraseContentResponse()

    def PruneNotes(self, request: pb.PruneNotesRequest, context: grpc.ServicerContext) -> pb.PruneNotesResponse:
        self._authenticate(context)
        self._upkeep.prune()
        return pb.PruneNotesResponse()

    def AlertStaff(self, request: pb.AlertStaffRequest, context: grpc.ServicerContext) -> pb.AlertStaffResponse:
        branch = self._authenticate(context)
        if self._staff_webhook is None:
            return pb.AlertStaffResponse(outcome=pb.OUTCOME_REFUSED, reason="The shop has no staff webhook.")
        failure = self._staff_webhook.alert(request.alert_id, branch, request.task_id, enum_value(request, "occasion"))
        return (
            to_message(failure, pb.AlertStaffResponse)
            if failure
            else pb.AlertStaffResponse(outcome=pb.OUTCOME_ACCEPTED)
        )

    def _authenticate(self, context: grpc.ServicerContext) -> str:
        """The branch that the call's token names."""
        return self._verifier.branch(bearer_token(context), Audience.SENDER, self._clock())


def _checked_id(operation_id: str) -> str:
    if not 0 < len(operation_id) <= MAX_ID_CHARACTERS:
        raise Invalid(f"An operation id has 1 to {MAX_ID_CHARACTERS} characters.", field="operation_id")
    return operation_id
