"""The ways in which the sandbox can be told to misbehave, each for one request to send."""

from enum import StrEnum

from counterfoil.errors import Invalid


class Fault(StrEnum):
    LOSE_RESPONSE = "lose-response"
    LOSE_REQUEST = "lose-request"
    BUSY = "busy"
    REFUSE = "refuse"
    BOUNCE = "bounce"
    LATE_RECEIPT = "late-receipt"
    HANG = "hang"


TAKES_NOTHING = (Fault.LOSE_REQUEST, Fault.BUSY, Fault.REFUSE)
DROPS_CONNECTION = (Fault.LOSE_REQUEST, Fault.LOSE_RESPONSE, Fault.LATE_RECEIPT)


def parse_fault(written: str) -> Fault:
    try:
        return Fault("-".join(written.lower().replace("_", " ").split()))
    except ValueError:
        raise Invalid(f"There is no such fault. The faults are: {', '.join(Fault)}.") from None
