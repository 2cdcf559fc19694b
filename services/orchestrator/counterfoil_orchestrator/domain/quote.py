"""What the shop charges, and what one customer is told that their work will cost."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_precision

from counterfoil_orchestrator.domain.staff import Actor

MAX_OPTIONS = 6
"""Of the rows that a customer is asked to choose among."""
MOST_BELIEVED = 50
"""Of a quantity in a message."""


@dataclass(frozen=True)
class Tax:
    name: str
    percent: Decimal
    included: bool
    """The prices have it in them already."""

    @property
    def facts(self) -> list[object]:
        return [self.name, f"{self.percent.normalize():f}", self.included]


@dataclass(frozen=True)
class Service:
    """A row of the price list."""

    name: str
    price: Decimal | None
    """None if the list gives no usable price."""
    unit: str = ""
    days: int | None = None
    working_days: bool = False
    is_from: bool = False
    up_to: Decimal | None = None
    subject_to_inspection: bool = False
    other_names: tuple[str, ...] = ()
    note: str = ""
    """What else the list says of it, for a clerk to weigh."""
    minutes: int | None = None


def by_every_name(services: Iterable[Service]) -> dict[str, Service]:
    return {name: it for it in services for name in (*it.other_names, it.name)}


@dataclass(frozen=True)
class QuoteLine:
    service: str
    quantity: int
    unit: str
    """What one price buys, such as "pair" or "wheel". Empty or "each" for one of anything."""
    unit_price: Decimal
    days: int | None = None
    """The usual turnaround, where 0 is the same day."""
    working_days: bool = False
    is_from: bool = False
    """The price is the least that it can cost."""
    up_to: Decimal | None = None
    """The most that one unit can cost, if the price is a range."""
    subject_to_inspection: bool = False
    own_price: bool = False
    """A member of staff set the price, so the list does not change it."""
    minutes: int | None = None
    """The usual turnaround of work that is done the same day."""
    typed: bool = False
    """It is here because a member of staff's own words state its price."""

    @property
    def amount(self) -> Decimal:
        return self.unit_price * self.quantity

    @property
    def highest_amount(self) -> Decimal:
        return (self.up_to or self.unit_price) * self.quantity

    @property
    def facts(self) -> object:
        # 18 and 18.00 are one price.
        prices = [None if it is None else f"{it.normalize():f}" for it in (self.unit_price, self.up_to)]
        terms = [self.days, self.working_days, self.is_from, self.subject_to_inspection]
        return [self.service, self.quantity, self.unit, prices, terms + ([self.minutes] if self.minutes else [])]


@dataclass(frozen=True)
class Earliest:
    """Work that is brought in on the first possible day is usually ready on the second."""

    drop_off: date
    ready: date


@dataclass(frozen=True)
class Quote:
    lines: tuple[QuoteLine, ...]
    currency: str
    options: tuple[QuoteLine, ...] = ()
    """Services that the customer is asked to choose between. Their prices are stated, and are not in the total."""
    revised_by: Actor | None = None
    earliest: Earliest | None = None
    tax: Tax | None = None

    @property
    def priced(self) -> tuple[QuoteLine, ...]:
        """Everything that the customer is told a price for."""
        return (*self.lines, *self.options)

    @property
    def total(self) -> Decimal:
        return sum((line.amount for line in self.lines), Decimal(0))

    @property
    def total_with_tax(self) -> Decimal:
        return self.with_tax(self.total)

    def with_tax(self, amount: Decimal) -> Decimal:
        """What a till charges for it."""
        if self.tax is None or self.tax.included:
            return amount
        smallest_coin = Decimal(1).scaleb(-get_currency_precision(self.currency))
        return (amount * (100 + self.tax.percent) / 100).quantize(smallest_coin, ROUND_HALF_UP)

    @property
    def as_drafted(self) -> "Quote | None":
        """Without the lines that came from a member of staff's words."""
        quote = replace(self, lines=tuple(it for it in self.lines if not it.typed))
        return quote if quote.priced else None

    @property
    def highest_total(self) -> Decimal:
        """The most that the till can charge: the top of each range, the dearest option, and tax."""
        dearest = max((option.highest_amount for option in self.options), default=Decimal(0))
        return self.with_tax(sum((line.highest_amount for line in self.lines), dearest))

    @property
    def is_from(self) -> bool:
        return any(line.is_from for line in self.lines)

    @property
    def subject_to_inspection(self) -> bool:
        return any(line.subject_to_inspection for line in self.lines)

    def is_over(self, threshold: Decimal | None) -> bool:
        return threshold is not None and self.highest_total > threshold

    @property
    def facts(self) -> object:
        reviser = self.revised_by and self.revised_by.staff_id
        days = self.earliest and [str(self.earliest.drop_off), str(self.earliest.ready)]
        # Left out when there is none, so that a draft from an earlier release still matches its approval.
        tax = self.tax.facts if self.tax else []
        return [[it.facts for it in self.lines], [it.facts for it in self.options], self.currency, reviser, days, *tax]


@dataclass(frozen=True)
class Doubt:
    """Words of the customer's that no single price answers."""

    words: str
    options: tuple[QuoteLine, ...] = ()
    """The listed services that they may mean. Empty if the work is not listed."""
    closest: tuple[str, ...] = ()
    """Names of similar services, for the clerk alone."""
    lacks: str = ""
    """What the customer is to be asked for, if anything: the "item" or the "work"."""


@dataclass(frozen=True)
class Pricing:
    """What the price list holds on everything that a customer asked to have priced."""

    lines: tuple[QuoteLine, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    cautions: tuple[str, ...] = ()
    """Questions for the clerk about lines that are probably right."""
    revised_by: Actor | None = None
