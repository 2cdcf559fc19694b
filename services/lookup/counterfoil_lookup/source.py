"""What lookup needs from wherever a shop keeps its orders."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from counterfoil_lookup.orders import Row
from counterfoil_lookup.search import Search
from counterfoil_shop.contacts import Contact


class SourceUnavailable(Exception):
    """The message gives a clerk the cause and its remedy, and quotes nothing from an order."""

    def __init__(self, message: str, *, detail: str = "") -> None:
        super().__init__(message)
        self.for_the_owner = f"{message} The cause: {detail}" if detail else message
        """With the source's own words, which can quote an order. Only `check` and `preview` show this."""


@dataclass(frozen=True)
class Trouble:
    """Something that is left out of a source or is out of date, and what to do. It quotes nothing from an order."""

    message: str
    branch: str | None = None
    """None if it may concern any branch."""


@dataclass(frozen=True)
class Reading:
    rows: Sequence[Row]
    """From every branch, and in the source's order within one number."""
    produced_at: datetime


def troubles_with(rows: Iterable[Row]) -> list[Trouble]:
    return [Trouble(row.problem, row.branch) for row in rows if row.problem]


class OrderSource(Protocol):
    """Each method answers from the source as it is now, or raises `SourceUnavailable`."""

    def by_number(self, numbers: Sequence[str]) -> Reading:
        """The rows with any of these full numbers."""

    def by_contact(self, contact: Contact) -> Reading:
        """The rows with this contact, and all others that share a number with them."""

    def search(self, search: Search) -> Reading:
        """The rows that match best, and all others that share a number with them. There may be more besides."""

    def writable(self, numbers: Sequence[str]) -> Reading:
        """As `by_number`, less any contact that the source says must not be written to unasked."""

    def ready(self) -> Reading:
        """The rows at a stage that means ready, and all others that share a number with them."""
