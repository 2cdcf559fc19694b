"""Numbers, in digits or in words."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from text_to_num import Token, find_numbers

from counterfoil_orchestrator.replies.text.spans import Span

NUMBER = r"_*(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,12}(?:[.,]\d\d?)?)"
"""In a text that is `in_digits`."""

_TOKEN = re.compile(r"[a-z]+(?:['-][a-z]+)*|[^a-z\s]+")


@dataclass
class _Word(Token):  # type: ignore[misc]
    written: str

    def text(self) -> str:
        return self.written


def in_digits(text: Span) -> Span:
    """With "forty five" folded to "________45", so that patterns need know only digits, and offsets still hold."""
    tokens, folded = text.find(_TOKEN), list(text.whole_folded)
    for found in find_numbers([_Word(it.folded) for it in tokens], "en", threshold=0):
        start, end = tokens[found.start].start, tokens[found.end - 1].end
        if not found.is_ordinal and len(found.text) <= end - start:
            folded[start:end] = found.text.rjust(end - start, "_")
    return replace(text, whole_folded="".join(folded))


def read_number(written: str) -> Decimal | None:
    if not re.fullmatch(NUMBER, written):
        return None
    return Decimal(re.sub(r"_|,(?=\d{3})", "", written).replace(",", "."))
