"""The other readings of a message that are worth a draft of their own, likeliest first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, zip_longest

from counterfoil_orchestrator.domain.enquiry import CONCERNS, PERSON, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.replies.understand.orders import ABOUT_AN_ORDER

MOST_ALTERNATIVES = 3

AS_A = {
    Intent.STATUS: "a question about their order",
    Intent.BALANCE: "a question about what they owe",
    Intent.QUOTE: "a request for a price",
    Intent.QUESTION: "a general question",
    Intent.HOURS: "a question about opening hours",
    Intent.CHANGE: "a go-ahead or a change",
    Intent.BOOKING: "a booking",
    Intent.COMPLAINT: "a complaint",
}


def other_readings(reading: Reading) -> Iterator[tuple[str, Reading]]:
    """Each with a few words for the clerk. It is as it would stand once they have chosen it."""
    kinds = [_local(reading), _other_intents(reading), _other_picks(reading), _other_orders(reading)]
    return filter(None, chain.from_iterable(zip_longest(*kinds)))


def _local(reading: Reading) -> Iterator[tuple[str, Reading]]:
    if local := reading.local:
        needs = tuple(replace(it, stage=PERSON, runners_up=()) for it in local.needs)
        yield "Without the language model", replace(local, needs=needs, doubts=(), numbers_in_doubt=False)


def _other_intents(reading: Reading) -> Iterator[tuple[str, Reading]]:
    for need in reading.needs:
        for intent in (it for it in need.runners_up if it in AS_A):
            yield f"As {AS_A[intent]}", _with(reading, need, replace(need, route=intent.route, intent=intent, picks=()))
    rest = tuple(it for it in reading.needs if it.route not in (*CONCERNS, Route.UNCLEAR))
    if rest and rest != reading.needs:
        yield "Only what they ask", replace(reading, needs=tuple(replace(it, stage=PERSON) for it in rest))


def _other_picks(reading: Reading) -> Iterator[tuple[str, Reading]]:
    for need in reading.needs:
        for pick in (it for it in need.picks if not it.is_used):
            yield (
                pick.service or pick.source,
                _with(reading, need, replace(need, picks=(replace(pick, fit=Fit.SURE, is_a_clerks=True),))),
            )


def _other_orders(reading: Reading) -> Iterator[tuple[str, Reading]]:
    for numbers in reading.other_numbers if reading.routes & ABOUT_AN_ORDER else ():
        about = f"About {', '.join(numbers) or 'all their open orders'}"
        yield about, replace(reading, numbers=numbers, numbers_in_doubt=False)


def _with(reading: Reading, old: Need, new: Need) -> Reading:
    chosen = replace(new, stage=PERSON, confidence=1.0, runners_up=())
    return replace(reading, needs=tuple(chosen if it is old else it for it in reading.needs))
