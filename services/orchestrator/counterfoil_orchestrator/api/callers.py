"""Who is calling, and which request this is."""

import hashlib
from typing import Protocol

import grpc

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow.desk import Call
from counterfoil_orchestrator.workflow.roster import Roster
from counterfoil_service.serving import bearer_token

MAX_REQUEST_ID = 128


class WriteRequest(Protocol):
    request_id: str

    def SerializeToString(self, *, deterministic: bool = ...) -> bytes: ...


class Callers:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def reading(self, context: grpc.ServicerContext) -> Staff:
        return self._roster.authenticate(bearer_token(context))

    def writing(self, request: WriteRequest, context: grpc.ServicerContext) -> Call:
        staff = self.reading(context)
        if not 0 < len(request.request_id) <= MAX_REQUEST_ID:
            raise Invalid(f"A write needs a request id of 1 to {MAX_REQUEST_ID} characters.", field="request_id")
        asked = type(request).__name__.encode() + request.SerializeToString(deterministic=True)
        return Call(staff, Request(staff.id, request.request_id, hashlib.sha256(asked).hexdigest()))
