"""What is remembered of each order that has been ready, and which notice that calls for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.enquiry import CONCERNS, Route
from counterfoil_orchestrator.domain.evidence import OPEN_PHASES, TO_COLLECT, ContactMatch, Order, Phase
from counterfoil_orchestrator.domain.notice import READY, Kind, Notice
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task

REMEMBERED_FOR = timedelta(days=30)
"""An order that comes back to the shelf after longer than this counts as a new one."""


class Place(StrEnum):
    SHELF = "shelf"
    BENCH = "bench"
    COLLECTED = "collected"
    CANCELLED = "cancelled"
    UNCLEAR = "unclear"
    UNLISTED = "unlisted"


_IN_WORDS = {
    Place.BENCH: "is no longer ready",
    Place.COLLECTED: "has been collected",
    Place.CANCELLED: "has been cancelled",
    Place.UNCLEAR: "is no longer shown as wholly ready",
    Place.UNLISTED: "is no longer among this branch's orders",
}


@dataclass(frozen=True)
class Shelved:
    number: str
    item_names: str
    """As a digest."""
    ready_since: datetime
    is_old: bool
    """It was already ready when notices were turned on."""
    place: Place = Place.SHELF
    left_at: datetime | None = None


@dataclass(frozen=True)
class Telling:
    """The task that dealt with one occasion: a notice, or a reply that made one needless."""

    after_days: int
    task_id: str
    ended_at: datetime | None


def place_of(order: Order | None) -> Place:
    if order is None:
        return Place.UNLISTED
    phases = {item.phase for item in order.items}
    if phases & OPEN_PHASES:
        return Place.BENCH
    if phases <= TO_COLLECT:
        return Place.SHELF
    if phases & {*TO_COLLECT, Phase.UNKNOWN}:
        return Place.UNCLEAR
    return Place.COLLECTED if Phase.COLLECTED in phases else Place.CANCELLED


def why_gone(number: str, place: Place) -> str:
    return f"{number} {_IN_WORDS[place]}."


def item_names(order: Order) -> str:
    return digest_of(sorted("".join(item.name.casefold().split()) for item in order.items))


def is_another_order(known: Shelved, order: Order, has_another_customer: Callable[[], bool]) -> bool:
    """Whether its number has been used again. That takes two signs, since any one may be a slip or a correction."""
    has_left_the_shop = known.place in (Place.COLLECTED, Place.CANCELLED, Place.UNLISTED)
    signs = has_left_the_shop + (known.item_names != item_names(order))
    return signs > 1 or (signs == 1 and has_another_customer())


def seen_ready(known: Shelved, order: Order, now: datetime) -> Shelved:
    """An order that only dropped out of sight has been ready all along."""
    if known.place in (Place.SHELF, Place.UNCLEAR, Place.UNLISTED):
        return replace(known, item_names=item_names(order), place=Place.SHELF, left_at=None)
    return Shelved(known.number, item_names(order), now, is_old=False)


def notice_due(order: Shelved, told: list[Telling], occasions: Mapping[int, datetime], now: datetime) -> Notice | None:
    """`told` is in order of occasion. `occasions` gives when each one was turned on."""
    possible = (Notice(order.number, order.ready_since, days) for days in sorted(occasions))
    due = [it for it in possible if occasions[it.after_days] <= it.due_at <= now]
    if order.is_old or not due:
        return None
    if not told:
        # Nobody is reminded of what they were never told, unless the shop sends only reminders.
        return due[0] if due[0].after_days == READY else due[-1]
    last = told[-1]
    if last.ended_at is None or last.after_days >= due[-1].after_days:
        return None
    # Missed reminders are dropped, and one that went late does not have the next on its heels.
    breathing_space = timedelta(days=due[-1].after_days - last.after_days) / 2
    return due[-1] if now >= last.ended_at + breathing_space else None


def says_it_is_ready(task: Task, order: Order) -> bool:
    """Whether this is a reply that told the order's own customer so."""
    if task.notice or task.state is not State.SENT:
        return False
    reply, routes = task.require_draft().reply, {need.route for need in task.reading.needs} if task.reading else set()
    # An acknowledgement or a balance names the order too, and says nothing of its stage.
    if routes.intersection(CONCERNS) or (Route.STATUS not in routes and not reply.evidence.routes):
        return False
    said = reply.text if task.kind is Kind.STAFF_MESSAGE else reply.template_text + reply.text
    return order.id in said and any(
        (it.id, item_names(it), place_of(it), it.contact_match)
        == (order.id, item_names(order), Place.SHELF, ContactMatch.SAME)
        for it in reply.evidence.orders
    )
