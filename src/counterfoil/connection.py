"""Calls to the orchestrator: the token, deadlines, and brief retries while it restarts or asks for a pause."""

import re
import time
from collections.abc import Generator
from copy import copy
from typing import TYPE_CHECKING, Self, TypeVar

from counterfoil.errors import DISK_FULL, RATE_LIMITED, Exhausted, Unauthenticated, Unavailable
from counterfoil.rpc import bearer, open_channel, translated_errors
from counterfoil.tls import Tls

if TYPE_CHECKING:
    from grpc import UnaryStreamMultiCallable, UnaryUnaryMultiCallable

RETRY_PAUSE_SECONDS = 0.25

_SERVICE = "orchestrator"

Request = TypeVar("Request")
Response = TypeVar("Response")


class Connection:
    def __init__(
        self, address: str, token: str | None, *, timeout: float, retry_for: float, tls: Tls | None = None
    ) -> None:
        """With no token it can only sign in."""
        self._metadata = () if token is None else _presenting(token)
        self.channel = open_channel(address, _SERVICE, tls)
        self._retry_for = retry_for
        self._timeout: float | None = timeout

    def with_token(self, token: str) -> Self:
        other = copy(self)
        other._metadata = _presenting(token)
        return other

    def without_deadline(self) -> Self:
        other = copy(self)
        other._timeout = None
        return other

    def call(self, method: "UnaryUnaryMultiCallable[Request, Response]", request: Request) -> Response:
        """A write is as safe to repeat as a read, because the repeat carries the same request id."""
        give_up_at = time.monotonic() + self._retry_for
        while True:
            try:
                with translated_errors(_SERVICE):
                    return method(request, timeout=self._timeout, metadata=self._metadata)
            except Unavailable as outage:
                if outage.reason == DISK_FULL or time.monotonic() >= give_up_at:
                    raise
                time.sleep(RETRY_PAUSE_SECONDS)
            except Exhausted as refusal:
                _wait_out(refusal, give_up_at)

    def stream(
        self, method: "UnaryStreamMultiCallable[Request, Response]", request: Request, timeout: float | None
    ) -> Generator[Response, None, None]:
        """A stream that has no end of its own, so one that ends is `Unavailable`."""
        give_up_at = time.monotonic() + self._retry_for
        while True:
            call = method(request, timeout=timeout, metadata=self._metadata)
            try:
                with translated_errors(_SERVICE):
                    yield from call
                raise Unavailable(f"The {_SERVICE} service has stopped.")
            except Exhausted as refusal:
                _wait_out(refusal, give_up_at)
            finally:
                call.cancel()  # or it would go on holding one of the server's threads


def _wait_out(refusal: Exhausted, give_up_at: float) -> None:
    if refusal.reason != RATE_LIMITED or time.monotonic() + refusal.retry_after >= give_up_at:
        raise refusal
    time.sleep(refusal.retry_after)


def _presenting(token: str) -> tuple[tuple[str, str], ...]:
    # gRPC would raise an error of its own that quotes the token.
    if not re.fullmatch(r"[!-~]{1,4096}", token.strip()):
        raise Unauthenticated("That is not a staff token. Copy the whole of it, and no more.", reason="TOKEN_INVALID")
    return (bearer(token.strip()),)
