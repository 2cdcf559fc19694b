"""A member of staff's changes to the lines of a quote."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from difflib import get_close_matches

from babel.numbers import get_currency_precision

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, Quote, QuoteLine, Service
from counterfoil_orchestrator.replies.answer.pricing import line_for, with_notes

MAX_LINES = 50
MAX_QUANTITY = 999
MAX_PRICE = 10_000_000


@dataclass(frozen=True)
class Change:
    service: str
    quantity: int | None = None
    """0 removes the line."""
    unit_price: Decimal | None = None


def revised(
    lines: Sequence[QuoteLine], changes: Sequence[Change], services: Sequence[Service], currency: str
) -> tuple[QuoteLine, ...]:
    """Raises `Invalid` unless every change can be made."""
    listed = {_folded(it.name): it for it in services}
    result = {_folded(it.service): it for it in lines}
    for change in changes:
        _require_in_range(change, currency)
        name = _folded(change.service)
        if change.quantity != 0:
            result[name] = _changed(result.get(name) or _new_line(change, listed), change)
        elif not result.pop(name, None):
            raise Invalid(f'The quote has no line "{change.service}".', field="changes")
    if not 0 < len(result) <= MAX_LINES:
        raise Invalid(f"A quote has from 1 to {MAX_LINES} lines. To quote nothing, reject the draft.", field="changes")
    return tuple(result.values())


def repriced(quote: Quote, services: Sequence[Service]) -> Pricing:
    """A revised quote at today's prices. Its services and quantities stand, and so do prices that staff set."""
    listed = {_folded(it.name): it for it in services}
    lines, doubts = [], []
    for line in quote.lines:
        service = listed.get(_folded(line.service))
        if now := line if line.own_price else service and line_for(service, line.quantity):
            lines.append(replace(now, typed=False))
        else:
            doubts.append(Doubt(line.service))
    return with_notes(Pricing(tuple(lines), tuple(doubts), revised_by=quote.revised_by), services)


def differences(old: Sequence[QuoteLine], new: Sequence[QuoteLine]) -> str:
    """For the task's history."""
    before, after = ({line.service: _figures(line) for line in lines} for lines in (old, new))
    notes = [f"removed {name}" for name in before if name not in after]
    for name, figures in after.items():
        if name not in before:
            notes.append(f"added {name} ({figures})")
        elif figures != before[name]:
            notes.append(f"changed {name} from {before[name]} to {figures}")
    return "; ".join(notes) or "confirmed its lines"


def _figures(line: QuoteLine) -> str:
    return f"{line.quantity} × {'from ' * line.is_from}{line.unit_price}"


def _require_in_range(change: Change, currency: str) -> None:
    if not 0 <= (change.quantity or 0) <= MAX_QUANTITY:
        raise Invalid(f"A quantity is from 1 to {MAX_QUANTITY}, or 0 to remove the line.", field="changes")
    price, places = change.unit_price or Decimal(0), get_currency_precision(currency)
    if not 0 <= price <= MAX_PRICE or price != round(price, places):
        raise Invalid(f"A price is from 0 to {MAX_PRICE:,}, with at most {places} decimal places.", field="changes")


def _new_line(change: Change, listed: dict[str, Service]) -> QuoteLine:
    service = listed.get(_folded(change.service), Service(change.service, None, "each"))
    if line := line_for(service if change.unit_price is None else replace(service, price=change.unit_price), 1):
        return line
    close = [listed[it].name for it in get_close_matches(_folded(change.service), listed, 1)]
    hint = f' Did you mean "{close[0]}"?' if close and close[0] != service.name else ""
    raise Invalid(f'The list has no price for "{change.service}", so give one.{hint}', field="changes")


def _changed(line: QuoteLine, change: Change) -> QuoteLine:
    line = replace(line, quantity=change.quantity or line.quantity)
    if change.unit_price is None:
        return line
    return replace(
        line, unit_price=change.unit_price, own_price=True, is_from=False, up_to=None, subject_to_inspection=False
    )


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())
