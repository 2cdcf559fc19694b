"""Which of a branch's orders a member of staff is looking for. No I/O."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice

from counterfoil_lookup.names import plain
from counterfoil_lookup.orders import FINISHED, Row
from counterfoil_shop.contacts import Contact

MIN_DIGITS = 3


class Match(IntEnum):
    NONE = 0
    PART = 1
    WORDS = 2
    EXACT = 3


@dataclass(frozen=True)
class Search:
    branch: str
    most: int
    contact: Contact | None
    numbers: Sequence[str]
    """The full numbers that the text can stand for."""
    text: str
    terms: Sequence[str]

    def best(self, rows: Iterable[Row]) -> list[Row]:
        """A row for each order: the closest matches first, and of those the open ones, and of those the latest."""
        found = ((self._match(row), row) for row in rows if row.branch in (self.branch, None))
        ranked = sorted((it for it in found if it[0]), key=lambda it: (it[0], *_recency(it[1])), reverse=True)
        orders: dict[object, Row] = {}
        for _, row in ranked:
            orders.setdefault(row.numbers or row.id, row)
        return list(islice(orders.values(), self.most))

    def match(self, name: str, contacts: Sequence[Contact], number: str = "") -> Match:
        """Every term must be part of the name or an email address, or be how a phone or order number ends."""
        if self.contact and self.contact in contacts:
            return Match.EXACT
        addresses = [it.address for it in contacts]
        if "@" in self.text or not self.terms:
            return Match.PART if self.terms and any(self.text in it for it in addresses) else Match.NONE
        for term in self.terms:
            if term.isdecimal():
                is_found = any(it.endswith(term) for it in (number, *addresses))
            else:
                is_found = term in plain(name) or any(term in it.partition("@")[0] for it in addresses)
            if not is_found:
                return Match.NONE
        return Match.WORDS if set(self.terms) <= set(_words(name)) else Match.PART

    def _match(self, row: Row) -> Match:
        if self.numbers and not set(self.numbers).isdisjoint(row.numbers):
            return Match.EXACT
        return self.match(row.name, row.contacts, row.id)


def terms_in(text: str) -> list[str]:
    """Digits count as one term however they are spaced, and one or two would match by chance."""
    terms = _words(re.sub(r"(?<=\d)\W+(?=\d)", "", text))
    return [] if all(it.isdecimal() and len(it) < MIN_DIGITS for it in terms) else terms


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))


def _recency(row: Row) -> tuple[bool, float, tuple[str, ...]]:
    return row.item.phase not in FINISHED, row.item.updated_at.timestamp() if row.item.updated_at else 0, row.numbers
