"""Why a task goes to a person, and what they should do next."""

from dataclasses import dataclass, replace
from enum import StrEnum

from counterfoil_orchestrator.domain.material import Outage


class Urgency(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"

    def outranks(self, other: "Urgency") -> bool:
        ranking = list(Urgency)
        return ranking.index(self) > ranking.index(other)


@dataclass(frozen=True)
class Handoff:
    reason: str
    detail: str
    next_step: str
    urgency: Urgency = Urgency.NORMAL

    def replaces(self, earlier: "Handoff") -> bool:
        """It is more urgent, or a later account of the same thing."""
        return self.urgency.outranks(earlier.urgency) or (self.reason, self.urgency) == (
            earlier.reason,
            earlier.urgency,
        )

    @property
    def is_an_outage(self) -> bool:
        return self.reason.endswith("_unavailable")

    @property
    def is_a_fault(self) -> bool:
        """Something failed, as opposed to the message calling for a person."""
        return self.is_an_outage or self.reason in _FAULTS


_FAULTS = ("step_limit", "deadline", "internal_error", "send_refused", "delivery_failed")
OTHER_BRANCH = "other_branch"
_RETRY_OR_WRITE = "Retry, or write the reply yourself."
_THEN_REPLY = "then take up the acknowledgement or write a reply."
_REACH_ANOTHER_WAY = "Check the customer's details, then write again or reach them another way."

STEP_LIMIT = Handoff("step_limit", "Counterfoil took too many steps on this and stopped.", _RETRY_OR_WRITE)
DEADLINE = Handoff("deadline", "Counterfoil ran out of time on this.", _RETRY_OR_WRITE)
INTERNAL_ERROR = Handoff("internal_error", "Counterfoil met an error, which is in its log.", _RETRY_OR_WRITE)
MESSAGE_LIMIT = Handoff(
    "message_limit", "This contact has sent more messages than the desk reads for one enquiry.", "Read them and reply."
)

COMPLAINT = Handoff(
    "complaint",
    "The customer is unhappy, or worried about safety.",
    "Read the message and reply yourself, or take up the acknowledgement.",
    Urgency.HIGH,
)
CHANGE = Handoff(
    "change", "The customer wants to go ahead, cancel or change something.", f"Update the order, {_THEN_REPLY}"
)
BOOKING = Handoff("change", "The customer wants to book a time, or change a booking.", f"See to it, {_THEN_REPLY}")
LANGUAGE = Handoff(
    "language", "The message is in a language that Counterfoil does not read.", "Write the reply yourself."
)
BALANCE = Handoff("balance", "Counterfoil cannot see what is owed or paid.", "Look at the till, then write a reply.")
PROMISED = Handoff("promised", "The customer was told that an answer would follow.", "Write the answer, or close this.")
TOO_MUCH = Handoff("too_much", "The message asks about more than one reply can cover.", "Read it and reply.")
UNCLEAR = Handoff(
    "unclear", "It is not clear what the customer wants.", "Restate the question, or write a reply.", Urgency.LOW
)
NO_REPLY = Handoff("no_reply", "The message seems to need no reply.", "Close it, or write a reply.", Urgency.LOW)


def change_to(orders: str, *, are_theirs: bool) -> Handoff:
    first = (
        "Update" if are_theirs else "This contact is not the one on file, so check who is asking. If they may, update"
    )
    return replace(CHANGE, next_step=f"{first} {orders} in the shop's records, {_THEN_REPLY}")


def automatic(why: str) -> Handoff:
    next_step = "Close it. If a person wrote it after all, retry to have it answered."
    return Handoff("automatic", why, next_step, Urgency.LOW)


def with_orders_elsewhere(why: Handoff, numbers: str, *, has_ours: bool) -> Handoff:
    """It keeps its reason and urgency, but what comes next is a forward."""
    forward = "Forward the message to that branch" + (", and keep it open to answer the rest." if has_ours else ".")
    if why.reason == OTHER_BRANCH:
        return replace(why, next_step=forward)
    next_step = f"{forward} {why.next_step}" if has_ours else forward
    return replace(why, detail=f"{why.detail} Another branch has {numbers}.", next_step=next_step)


def no_address(number: str, *, unusable: bool) -> Handoff:
    why = "its contact details cannot be read, or may not be used" if unusable else "it has no address to write to"
    next_step = "Tell the customer another way and close this, or put the order right and retry."
    return Handoff("no_address", f"{number} is ready, but {why}.", next_step, Urgency.LOW)


def no_such_route(name: str) -> Handoff:
    return Handoff("no_such_route", f"This branch has no route {name} at present.", "Write the reply yourself.")


def unavailable(outage: Outage) -> Handoff:
    by_hand = "check the order" if outage.source == "lookup" else "look the answer up"
    next_step = f"Retry once that is mended, or {by_hand} by hand and write the reply."
    return Handoff(f"{outage.source}_unavailable", outage.problem, next_step)


def unconfirmed(problem: str) -> Handoff:
    return Handoff("recheck_unavailable", f"The approved reply was not sent. {problem}", "Retry once that is mended.")


def rejected(reason: str) -> Handoff:
    return Handoff("rejected", f"The draft was rejected: {reason}", "Write another, start again, or close it.")


def send_refused(reason: str) -> Handoff:
    return Handoff("send_refused", f"The reply was not sent: {reason}", _REACH_ANOTHER_WAY)


def delivery_failed(reason: str) -> Handoff:
    return Handoff("delivery_failed", f"The reply went out but did not arrive. {reason}".strip(), _REACH_ANOTHER_WAY)
