"""How Counterfoil uses gRPC: channel settings, and errors as rich statuses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import grpc
from google.rpc import error_details_pb2, status_pb2

from counterfoil.addresses import grpc_target, is_one_server
from counterfoil.errors import CounterfoilError, Exhausted, Unavailable
from counterfoil.tls import Tls

ERROR_DOMAIN = "counterfoil"
STATUS_KEY = "grpc-status-details-bin"
KEEPALIVE_MS = 20_000
MAX_REQUEST_MEBIBYTES = 4

_ERRORS = {error.code: error for error in CounterfoilError.__subclasses__()}
_CHANNEL_OPTIONS = (
    # gRPC would send even loopback traffic through a proxy named in the environment.
    ("grpc.enable_http_proxy", 0),
    # A restarted service is back within seconds; the default backoff grows to two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.max_receive_message_length", 64 * 1024 * 1024),
    # Losing a replica looks the name up again, for its successor.
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    # A machine that vanishes closes no connection, and would go on being given its share of the calls.
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
)
# gRPC tells of a failed handshake only in its own words.
_HANDSHAKE_FAULTS = {
    "Hostname Verification": "Its certificate is not for the name `{service}`.",
    "CERTIFICATE_VERIFY_FAILED": "Its certificate is out of date, or is not from the CA that is trusted here.",
    "WRONG_VERSION_NUMBER": "It does not use TLS.",
    "(all backends failing|all addresses).*(Socket closed|reset by peer|Broken pipe)": (
        "It hung up at once. If it uses TLS, the caller needs a current certificate from its CA."
    ),
}


def open_channel(address: str, service: str = "", tls: Tls | None = None) -> grpc.Channel:
    """`address` may stand for several replicas. Under TLS each must have a certificate for the name `service`."""
    # round_robin redials a lost server at once and then backs off, so it would miss a lone one that is soon back.
    options = [*_CHANNEL_OPTIONS, ("grpc.lb_policy_name", "pick_first" if is_one_server(address) else "round_robin")]
    if tls is None:
        return grpc.insecure_channel(grpc_target(address), options)
    options.append(("grpc.default_authority", service))
    return grpc.secure_channel(grpc_target(address), tls.channel_credentials(), options)


def bearer(token: str) -> tuple[str, str]:
    return "authorization", f"Bearer {token}"


def to_status(error: CounterfoilError) -> status_pb2.Status:
    status = status_pb2.Status(code=grpc.StatusCode[error.code].value[0], message=str(error))
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=error.reason, domain=ERROR_DOMAIN))
    if error.field:
        violation = error_details_pb2.BadRequest.FieldViolation(field=error.field, description=str(error))
        status.details.add().Pack(error_details_pb2.BadRequest(field_violations=[violation]))
    if error.retry_after:
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=timedelta(seconds=error.retry_after)))
    return status


@contextmanager
def translated_errors(service: str) -> Iterator[None]:
    """Raise a failed call to `service` as the error that its server raised."""
    try:
        yield
    except grpc.RpcError as failure:
        raise _from_failure(failure, service) from None


def _from_failure(failure: grpc.RpcError, service: str) -> CounterfoilError:
    code = failure.code()
    packed = next((entry.value for entry in failure.trailing_metadata() or () if entry.key == STATUS_KEY), None)
    if not isinstance(packed, bytes):
        # No server of ours wrote this, so it is the transport's.
        if code in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED):
            causes = [cause for sign, cause in _HANDSHAKE_FAULTS.items() if re.search(sign, failure.details() or "")]
            return Unavailable(" ".join(["The {service} service cannot be reached.", *causes]).format(service=service))
        if code is grpc.StatusCode.DEADLINE_EXCEEDED:
            return Unavailable(f"The {service} service did not answer in time.", reason=code.name)
        if re.search(rf"larger than max \(\d+ vs\. {MAX_REQUEST_MEBIBYTES * 2**20}\)", failure.details() or ""):
            return Exhausted(f"The request is over the limit of {MAX_REQUEST_MEBIBYTES} MiB. Send less at once.")
        return _ERRORS.get(code.name, CounterfoilError)(failure.details() or code.name, reason=code.name)

    status = status_pb2.Status.FromString(packed)
    info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    retry = error_details_pb2.RetryInfo()
    for detail in status.details:
        detail.Unpack(retry)
        detail.Unpack(info)
        detail.Unpack(bad_request)
    field = bad_request.field_violations[0].field if bad_request.field_violations else ""
    wait = retry.retry_delay.ToTimedelta().total_seconds()
    return _ERRORS.get(code.name, CounterfoilError)(status.message, reason=info.reason, field=field, retry_after=wait)
