"""The third stage: what a language model is asked about a reading, and which of its answers are accepted.

Nothing can check the route that a model names, so it is never the last word. A route that ends with a person replaces
an unclear need. One that leads to a reply is added beside it, and the unclear need holds that reply for a clerk.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.domain.choices import NONE, Choice, Chosen, RouteOption
from counterfoil_orchestrator.domain.enquiry import CONCERNS, MODEL, Need, Reading, Route
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.replies.routing.alarms import is_doubtful, is_faulty, may_be_rework, recalls_earlier_work
from counterfoil_orchestrator.replies.routing.spelling import plain

MOST_PARTS = 4
"""Any further unclear needs stay as they are."""

_PREMISES = {
    Route.STATUS: "The customer asks about the progress of a repair that the shop already has",
    Route.FAQ: "The customer asks a general question, such as about hours, payment, guarantees or care",
    Route.QUOTE: "The customer asks the price or turnaround of new work, or whether the shop can do it",
    Route.BALANCE: "The customer asks what they owe, or whether they have paid",
    Route.COMPLAINT: "The customer is unhappy, reports damage or injury, or is worried about safety",
    Route.CHANGE: "The customer gives a go-ahead, cancels or changes an order, or asks the shop to hold, post or call",
    Route.NO_REPLY: "The message only says thanks, or is an automatic reply or a sales pitch",
}
_ENDS_WITH_A_PERSON = (*CONCERNS, Route.NO_REPLY)
_NEEDS_NO_ORDER = (Route.FAQ, Route.QUOTE, Route.UNCLEAR)
_ORDER = "order"


@dataclass(frozen=True)
class FollowUp:
    route: RouteOption
    choice: Choice

    @property
    def label(self) -> str:
        return f"{self.route.name}.{self.choice.key}:"

    @property
    def question(self) -> str:
        return f'If this is true: "{self.route.premise}". {self.choice.question}'

    @property
    def options(self) -> dict[str, str]:
        """Each candidate, under the words that choose it."""
        return {f"{self.label} {it}": it for it in (*self.choice.candidates, NONE)}


@dataclass(frozen=True)
class Unsettled:
    """All that the local stages left open, to be asked in one request."""

    parts: Mapping[str, Need]
    """The unclear needs, each under the name of the field that takes its route."""
    routes: tuple[RouteOption, ...]
    follow_ups: tuple[FollowUp, ...]


def unsettled(reading: Reading, own_routes: Sequence[RouteOption]) -> Unsettled | None:
    """None if the local stages were sure, or have already sent the whole message to a person."""
    taken = {need.route for need in reading.needs}
    unclear = [] if taken.intersection(CONCERNS) else [it for it in reading.needs if it.route == Route.UNCLEAR]
    parts = {f"route_{number}": need for number, need in enumerate(unclear[:MOST_PARTS], 1)}
    routes = (*_built_in(reading), *own_routes) if parts else tuple(it for it in own_routes if it.name in taken)
    follow_ups = tuple(FollowUp(route, it) for route in routes for it in route.follow_ups if it.candidates)
    return Unsettled(parts, routes, follow_ups) if parts or follow_ups else None


def settled(
    reading: Reading, asked: Unsettled, routes: Mapping[str, str], answers: Sequence[str], message: str, delay_ms: float
) -> Reading:
    """`reading` with whatever can be accepted of the model's `routes` for the parts and its `answers`.

    Raises `Setback` if that is nothing, or if a follow-up on a route taken has an answer that was not on offer.
    """
    placed = {it: routes[field] for field, it in asked.parts.items() if _is_accepted(routes[field], it.text, message)}
    needs = tuple(it for need in reading.needs for it in _as_placed(need, placed.get(need), delay_ms))
    taken = {need.route for need in needs}
    chosen = [it for each in asked.follow_ups if each.route.name in taken and (it := _chosen(each, answers))]
    if not placed and not chosen:
        reason = "route_not_accepted" if set(routes.values()) - {NONE} else "none_chosen"
        raise Setback(reason, ModelOutcome.INSUFFICIENT_EVIDENCE)
    order = next((it.value for it in chosen if (it.route, it.key) == (Route.STATUS, _ORDER)), None)
    numbers = (order,) if order and taken <= {Route.STATUS, *_NEEDS_NO_ORDER} else reading.numbers
    return replace(reading, needs=needs, numbers=numbers, choices=(*reading.choices, *chosen))


def _built_in(reading: Reading) -> Iterator[RouteOption]:
    # Numbers that a local stage has found a use for are all wanted, so there is nothing to choose between.
    is_open = len(reading.numbers) > 1 and all(need.route in _NEEDS_NO_ORDER for need in reading.needs)
    which = Choice(_ORDER, "Which one order do they ask about? Choose none if it is several.", reading.numbers)
    for route, premise in _PREMISES.items():
        yield RouteOption(route, premise, (which,) if route == Route.STATUS and is_open else ())


def _is_accepted(route: str, part: str, message: str) -> bool:
    """A shop's own route may be meant for bad news. No built-in reply is, so signs of it rule those out."""
    if route not in _PREMISES or route in CONCERNS:
        return route != NONE
    words, whole = plain(part), plain(message)
    is_new_work = route == Route.QUOTE and not may_be_rework(words, whole)
    is_worrying = is_doubtful(words) or recalls_earlier_work(words) or (is_faulty(words) and not is_new_work)
    return not is_worrying and not (route == Route.NO_REPLY and "?" in part)


def _as_placed(need: Need, route: str | None, delay_ms: float) -> tuple[Need, ...]:
    if route is None:
        return (need,)
    placed = replace(need, route=route, stage=MODEL, confidence=0, elapsed_ms=need.elapsed_ms + delay_ms)
    return (placed,) if route in _ENDS_WITH_A_PERSON else (placed, need)


def _chosen(follow_up: FollowUp, answers: Sequence[str]) -> Chosen | None:
    """None if the model left it out, chose none or chose several."""
    options = {_loosely(words): value for words, value in follow_up.options.items()}
    given = {it for it in map(_loosely, answers) if it.startswith(_loosely(follow_up.label))}
    if not given <= options.keys():
        raise Setback("not_a_candidate", retry="Copy each answer exactly from the options, or leave it out.")
    if len(given) != 1 or (value := options[given.pop()]) == NONE:
        return None
    return Chosen(follow_up.route.name, follow_up.choice.key, value)


def _loosely(answer: str) -> str:
    return "".join(answer.casefold().split())
