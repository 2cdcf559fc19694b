"""All that a tool may tell the model. A result of any other shape, or too large, is withheld."""

import datetime as dt
from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from counterfoil_orchestrator.domain.evidence import ContactMatch, Order, Phase
from counterfoil_orchestrator.domain.material import LookupOutcome, OrderLookup
from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.replies.quotes.tools import Refusal
from counterfoil_shop.calendar import Calendar

MAX_RESULT_CHARACTERS = 4_000
OPEN_DAYS = 7

_Cell = Annotated[str, Field(max_length=200)]


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Price(_Shape):
    service: _Cell
    price: _Cell | None
    is_from: bool
    unit: _Cell
    other_names: tuple[_Cell, ...]


class _Turnaround(_Shape):
    service: _Cell
    days: int | None
    working_days: bool


class _Item(_Shape):
    order: _Cell
    item: _Cell
    stage: Phase


class _Result(_Shape):
    prices: list[_Price] = []
    turnarounds: list[_Turnaround] = []
    open_days: list[_Cell] | None = None
    items: list[_Item] = []


def prices(services: Sequence[Service]) -> object:
    rows = [
        {
            "service": it.name,
            "price": None if it.price is None else str(it.price),
            "is_from": it.is_from,
            "unit": it.unit,
            "other_names": it.other_names,
        }
        for it in services
    ]
    return _checked(prices=rows)


def availability(services: Sequence[Service], calendar: Calendar | None, now: dt.datetime) -> object:
    """`now` is in the branch's time zone. The open days of a branch with no calendar are unknown."""
    open_days = None
    if calendar:
        certain = (it.date for it in calendar.open_days(now) if not it.is_in_doubt)
        open_days = [f"{it:%A} {it.day} {it:%B}" for it in islice(certain, OPEN_DAYS)]
    rows = [{"service": it.name, "days": it.days, "working_days": it.working_days} for it in services]
    return _checked(open_days=open_days, turnarounds=rows)


def showable(lookup: OrderLookup) -> list[Order]:
    """Another branch's order, and one without the asker's contact on it, look the same as one that does not exist."""
    found = lookup.orders if lookup.outcome is LookupOutcome.FOUND else ()
    return [it for it in found if it.contact_match is ContactMatch.SAME]


def items(orders: Sequence[Order]) -> object:
    return _checked(
        items=[{"order": it.id, "item": item.name, "stage": item.phase} for it in orders for item in it.items]
    )


def _checked(**fields: object) -> object:
    try:
        result = _Result.model_validate(fields)
    except ValidationError:
        raise Refusal("malformed_result", "a result of the wrong shape") from None
    if len(result.model_dump_json(exclude_unset=True)) > MAX_RESULT_CHARACTERS:
        raise Refusal("oversized_result", "a result that is too long")
    return result.model_dump(mode="json", exclude_unset=True)
