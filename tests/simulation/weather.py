"""What can go wrong, and which of it a seed brings."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

GUARANTEES = ("safe_replay", "status_lookup", "none")


class Trouble(StrEnum):
    # These strike between two steps.
    ORCHESTRATOR_CRASH = "orchestrator crashes"
    SENDER_CRASH = "sender crashes"
    STALL = "thread stalls"
    HOURS_PASS = "hours pass"
    RACING_CLERK = "another clerk acts"
    CANCELLATION = "another clerk cancels"
    FORWARD = "another clerk forwards"
    NOTICE = "ready orders are looked for"
    MESSAGE = "customer writes again"
    OPT_OUT = "customer opts out"
    ORDER_CHANGE = "order changes"
    SOURCE_OUTAGE = "order source is down"
    PAUSE = "sending is paused"
    LOST_RIGHTS = "clerk loses the right"
    RESTORE = "shop is backed up, and later restored"

    # These befall a call.
    DELAYED_CALL = "call is delayed"
    LOST_CALL = "call is lost"
    LOST_ANSWER = "answer is lost"
    REPEATED_CALL = "call is repeated"
    GARBLED_CALL = "call is garbled"

    # These befall an attempt at the provider.
    PROVIDER_BUSY = "provider is busy"
    PROVIDER_REFUSES = "provider refuses"
    PROVIDER_BOUNCES = "message bounces"
    PROVIDER_SLOW = "provider is slow"
    PROVIDER_LOSES_REQUEST = "provider loses the request"
    PROVIDER_LOSES_ANSWER = "provider loses the answer"
    PROVIDER_LATE_RECEIPT = "receipt comes late"


@dataclass(frozen=True)
class Weather:
    """A few kinds of trouble, each of them often. With every kind at once, a reply would rarely get far."""

    guarantee: str
    troubles: frozenset[Trouble]

    @classmethod
    def of(cls, seed):
        random = Random(f"weather {seed}")
        return cls(random.choice(GUARANTEES), frozenset(random.sample(list(Trouble), random.randint(2, 8))))

    def __str__(self):
        return f"guarantee {self.guarantee}; {', '.join(sorted(self.troubles))}"
