"""What a source's rows say about an order, and how much of that a branch may know. No I/O."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from enum import StrEnum, auto
from typing import TypeVar

from counterfoil_lookup.amounts import Amount, total
from counterfoil_shop.contacts import Channel, Contact

T = TypeVar("T")


class Outcome(StrEnum):
    FOUND = auto()
    MISSING = auto()
    DENIED = auto()
    MALFORMED = auto()
    UNAVAILABLE = auto()


class Phase(StrEnum):
    UNKNOWN = auto()
    RECEIVED = auto()
    IN_PROGRESS = auto()
    WAITING_ON_CUSTOMER = auto()
    READY = auto()
    NOT_REPAIRED = auto()
    COLLECTED = auto()
    CANCELLED = auto()


FINISHED = (Phase.COLLECTED, Phase.CANCELLED)
TO_COLLECT = (Phase.READY, Phase.NOT_REPAIRED)


class ContactMatch(StrEnum):
    SAME = auto()
    DIFFERENT = auto()
    NONE_ON_FILE = auto()


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    stage: str
    phase: Phase
    says: str
    updated_at: datetime | None
    collection_at: datetime | None
    conflicting: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """One record of the source. Several can make up an order."""

    id: str
    numbers: tuple[str, ...]
    """The full numbers that `id` stands for. More than one if the source leaves out a prefix that would tell."""
    branch: str | None
    """None if the source names no branch of this shop, so that the row could be anyone's."""
    item: Item
    contacts: tuple[Contact, ...]
    channels_on_file: tuple[Channel, ...]
    """Includes a contact that is there but unreadable, which must not pass for having none."""
    problem: str
    """Why the row cannot be trusted. It is shown to clerks of any branch, so it quotes nothing."""
    name: str
    balance: Amount
    estimate: Amount


@dataclass(frozen=True)
class Order:
    id: str
    number: str
    items: tuple[Item, ...]
    contact_match: ContactMatch
    branches: tuple[str, ...]
    name: str
    balance: Decimal | None
    estimate: Decimal | None


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    orders: tuple[Order, ...] = ()
    problem: str = ""


def folded(text: str) -> str:
    """The spelling by which stages and items are compared: without letter case or spacing."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def find_order(rows: Sequence[Row], branch: str, asker: Contact | None) -> Answer:
    """`rows` are all those, at any branch, that the number asked for could stand for."""
    if not (ours := _possibly_at(branch, rows)):
        return Answer(Outcome.DENIED if rows else Outcome.MISSING)
    if len({row.numbers for row in rows}) > 1:
        return Answer(Outcome.MALFORMED)  # only its prefix would tell which order is meant
    return _answer([ours], asker)


def open_orders(rows: Sequence[Row], branch: str, asker: Contact) -> Answer:
    """`rows` are all those, at any branch, of the numbers that have this contact."""
    orders = [
        order
        for order in _grouped(_possibly_at(branch, rows), lambda row: row.numbers or row.id)
        if _contact_match(order, asker) is ContactMatch.SAME and any(row.item.phase not in FINISHED for row in order)
    ]
    return _answer(sorted(orders, key=lambda order: order[0].numbers), asker) if orders else Answer(Outcome.MISSING)


def united(groups: Iterable[Iterable[Row]]) -> list[Row]:
    """The rows of groups that may overlap. Identical rows within a group all stay, since each may be charged for."""
    copies = ((row, copy) for rows in groups for row, count in Counter(rows).items() for copy in range(count))
    return [row for row, _ in dict.fromkeys(copies)]


def items_of(rows: Iterable[Row]) -> tuple[Item, ...]:
    return tuple(map(_merged, _grouped((row.item for row in rows), lambda item: folded(item.name))))


def _possibly_at(branch: str, rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.branch in (branch, None)]


def _answer(orders: list[list[Row]], asker: Contact | None) -> Answer:
    # Leaving a bad row out could make half of someone's repairs pass for all of them.
    if problem := next((row.problem for rows in orders for row in rows if row.problem), ""):
        return Answer(Outcome.UNAVAILABLE, problem=problem)
    return Answer(Outcome.FOUND, tuple(order_of(rows, asker) for rows in orders))


def order_of(rows: list[Row], asker: Contact | None = None) -> Order:
    names = {folded(row.name): row.name for row in rows if row.name}
    return Order(
        id=rows[0].id,
        number=rows[0].numbers[0],
        items=items_of(rows),
        contact_match=_contact_match(rows, asker),
        branches=tuple(sorted({row.branch for row in rows if row.branch})),
        name=names.popitem()[1] if len(names) == 1 else "",
        balance=_balance(rows),
        estimate=_estimate(rows),
    )


def _balance(rows: list[Row]) -> Decimal | None:
    # Tills leave the price on a cancelled item, and only the shop knows whether any of it is owed.
    cancelled = [row.balance for row in rows if row.item.phase is Phase.CANCELLED]
    if len(cancelled) < len(rows) and any(it.figure and it.per != "order" for it in cancelled):
        return None
    return _total(rows, [row.balance for row in rows])


def _estimate(rows: list[Row]) -> Decimal | None:
    """Where rows have their own figures, a go-ahead is for those that await it."""
    if (whole := _total(rows, [row.estimate for row in rows])) is None or rows[0].estimate.per == "order":
        return whole
    waiting = [row for row in rows if row.item.phase is Phase.WAITING_ON_CUSTOMER]
    meant = waiting or [row for row in rows if row.item.phase is not Phase.CANCELLED] or rows
    return sum((row.estimate.figure or Decimal() for row in meant), Decimal())


def _total(rows: list[Row], amounts: list[Amount]) -> Decimal | None:
    items = items_of(rows)
    return None if any(it.conflicting for it in items) else total(amounts, are_different_items=len(items) == len(rows))


def _merged(listings: list[Item]) -> Item:
    if len({(folded(item.stage), item.updated_at, item.collection_at) for item in listings}) == 1:
        return listings[0]
    latest = max((item.updated_at for item in listings if item.updated_at), default=None)
    return replace(
        listings[0], stage="", phase=Phase.UNKNOWN, says="", updated_at=latest, collection_at=None, conflicting=True
    )


def _contact_match(rows: list[Row], asker: Contact | None) -> ContactMatch:
    if any(asker in row.contacts for row in rows):
        return ContactMatch.SAME
    if asker and any(asker.channel in row.channels_on_file for row in rows):
        return ContactMatch.DIFFERENT
    return ContactMatch.NONE_ON_FILE


def _grouped(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return list(groups.values())
