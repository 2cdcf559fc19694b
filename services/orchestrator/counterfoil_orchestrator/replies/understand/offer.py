"""What the language model is given to read: the conversation, and the candidates under codes that it answers with."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from counterfoil_orchestrator.domain.choices import Chosen, RouteOption
from counterfoil_orchestrator.domain.conversation import Turn
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.evidence import Order, Passage
from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.replies.text.passages import for_customers

T = TypeVar("T")

CONTROLS: Mapping[str, Mapping[str, object]] = {
    "O1": {"number": "", "item": "blank ticket, never used", "open": False},
    "S1": {"name": "Blank row, not in use", "unit": "each"},
    "R1": {"name": "blank", "when": "The customer asks for a map of the moon.", "follow_ups": {}},
    "P1": {"source": "blank page", "branch": "all", "sentences": {"P1.1": "This page has been left blank."}},
}
"""They come first and answer nothing, so they show up a model that takes the first option, or all of them."""

_EARLIER_CHARACTERS = 600


@dataclass(frozen=True)
class Offer:
    messages: Sequence[Input]
    """Those to be read."""
    turns: Sequence[Turn] = ()
    """Latest first."""
    numbers: Sequence[str] = ()
    """As the customer wrote them."""
    theirs: Sequence[Order] = ()
    earlier: Sequence[Order] = ()
    thread: Sequence[str] = ()
    """What an old thread's subject names."""
    services: Sequence[Service] = ()
    """Likeliest first."""
    routes: Sequence[RouteOption] = ()
    passages: Sequence[Passage] = ()

    @property
    def orders(self) -> list[str | Order]:
        return [*self.numbers, *{it.id: it for it in (*self.theirs, *self.earlier)}.values()]

    def conversation(self) -> list[dict[str, object]]:
        """Oldest first. A clerk's restatement, which is no turn, stands for the customer's words."""
        new: dict[object, Input] = {(it.received_at, it.text, None): it for it in self.messages}
        turns = [new.pop((it.at, it.text, it.status), it) for it in reversed(self.turns)]
        before, after = ([it for it in new.values() if bool(it.corrected_by) == last] for last in (False, True))
        return [_turn(it) for it in (*before, *turns, *after) if it.text or it.subject]

    def inputs(self, branch: str) -> dict[str, object]:
        kinds: dict[str, Iterable[object]] = {
            "orders": map(self._order, self.orders),
            "services": ({"name": it.name, "unit": it.unit} for it in self.services),
            "routes": (_route(*it) for it in coded("R", self.routes).items()),
            "passages": (_passage(*it) for it in coded("P", self.passages).items()),
        }
        given: dict[str, object] = {"conversation": self.conversation(), "branch": branch}
        for (kind, entries), (code, control) in zip(kinds.items(), CONTROLS.items(), strict=True):
            given[kind] = {code: control, **coded(code[0], entries)}
        return given

    def _order(self, order: str | Order) -> dict[str, object]:
        if isinstance(order, str):
            return {"number": order, "written": True}
        item = ", ".join(it.name for it in order.items) if order.is_theirs else ""
        return {"number": order.id, "item": item, "open": any(it.id == order.id for it in self.theirs)}


def coded(letter: str, candidates: Iterable[T]) -> dict[str, T]:
    return {f"{letter}{number}": it for number, it in enumerate(candidates, 2)}


def options_of(code: str, route: RouteOption) -> dict[str, Chosen]:
    options = (Chosen(route.name, it.key, value) for it in route.follow_ups for value in it.candidates)
    return {f"{code}.{number}": it for number, it in enumerate(options, 1)}


def _turn(it: Turn | Input) -> dict[str, object]:
    said: dict[str, object] = {"from": "shop" if isinstance(it, Turn) and it.status else "customer"}
    if isinstance(it, Turn):
        return said | {"text": own_words(it.text)[:_EARLIER_CHARACTERS]}
    return said | {"new": True, **({"subject": it.subject} if it.subject else {}), "text": own_words(it.text)}


def _route(code: str, route: RouteOption) -> dict[str, object]:
    options = options_of(code, route).items()
    asked = {it.question: {key: one.value for key, one in options if one.key == it.key} for it in route.follow_ups}
    return {"name": route.name, "when": route.premise, "follow_ups": asked}


def _passage(code: str, passage: Passage) -> dict[str, object]:
    sentences = {f"{code}.{at + 1}": it for at, it in for_customers(passage).items()}
    return {"source": passage.source, "branch": passage.branch, "sentences": sentences}
