"""Finds everything in a text that could be an order number. Each is copied, never completed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.values import CONTACTS, Kind, read_values
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.order_numbers import is_in_full, number_format, spellings

_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_ANY_SHAPE = re.compile(rf"{_START}(?:[a-z]{{1,4}}-?)?\d[\dox?*]{{0,10}}[\dx](?:-\d{{1,8}})?{_END}")
_SOMETHING_ELSE = (*CONTACTS, Kind.PRICE, Kind.DATE)


@dataclass(frozen=True)
class Candidate:
    span: Span
    is_certain: bool
    """It has the shop's prefix, so it is no model, year or postcode."""


def candidates(text: Span, shop: Settings) -> list[Candidate]:
    """In the order written. Where two overlap, the surer kind wins."""
    found: list[Candidate] = []
    if any(map(str.isdigit, text.text)):
        left = text.without(it.span for it in read_values(text, shop) if it.kind in _SOMETHING_ELSE)
        for pattern, is_certain in _shapes(shop.orders.id_formats):
            new = [text.part(it.start, it.end) for it in left.find(pattern)]
            found, left = [*found, *(Candidate(it, is_certain) for it in new)], left.without(new)
    return sorted(found, key=lambda it: it.span.start)


def _shapes(formats: Sequence[str]) -> Iterator[tuple[re.Pattern[str], bool]]:
    for it in map(number_format, formats):
        # With a prefix such as "A" or "24", a space makes it ordinary writing: "a 2600 watt motor".
        if it.prefix_pattern:
            gap = "" if re.match(r"[^\W\d]{2}", it.shape) else r"(?<!\s)"
            yield re.compile(rf"{_START}{it.prefix_pattern}{gap}{it.body_pattern}{_END}", re.IGNORECASE), True
            yield re.compile(rf"{_START}{it.prefix_pattern}{it.body_pattern}{_END}", re.IGNORECASE), False
            yield re.compile(rf"{_START}{it.prefix_pattern}{gap}\d\d[\w?*]{{0,15}}(?<!\?)", re.IGNORECASE), True
    for it in map(number_format, formats):
        yield re.compile(rf"{_START}(?<![a-z]-){it.body_pattern}{_END}", re.IGNORECASE), False
    yield _ANY_SHAPE, False


def in_our_words(text: str, shop: Settings) -> list[str]:
    """The whole numbers in what staff wrote, who give them in full or as bare digits."""
    formats = shop.orders.id_formats
    found = [it.span.text for it in candidates(Span.of(text), shop) if spellings(it.span.text, formats)]
    return distinct([it for it in found if is_in_full(it, formats)] or found, formats)


def distinct(numbers: Iterable[str], formats: Sequence[str]) -> list[str]:
    first_spelling: dict[str, str] = {}
    for number in numbers:
        first_spelling.setdefault(" ".join(spellings(number, formats)) or number.casefold(), number)
    return list(first_spelling.values())


def digits_in(written: str) -> str:
    return "".join(filter(str.isdigit, written))
