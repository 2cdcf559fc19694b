"""Numbers, in digits or in words."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from text_to_num import Token, find_numbers

from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_shop.typed_days import MONTHS

NUMBER = r"_*(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,12}(?:[.,]\d\d?)?)"
"""In a text that is `in_digits`."""

_TOKEN = re.compile(r"[a-z]+(?:['-][a-z]+)*|[^a-z\s]+")
_MONTH = "|".join(f"{it[:3]}(?:{it[3:]})?" for it in MONTHS)
_NO_NOUN = re.compile(r"\s*(?:[^\w\s-]|$|(?:at|and|or|to|until|from|by|if|so|but|please)\b)")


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
        is_wanted = not found.is_ordinal or _is_a_day(found.text, text.part(start, end), text)
        if is_wanted and len(found.text) <= end - start:
            folded[start:end] = found.text.rjust(end - start, "_")
    return replace(text, whole_folded="".join(folded))


def _is_a_day(digits: str, ordinal: Span, text: Span) -> bool:
    """As in "the sixth", "March first" and "first of May", but not "first thing" or "the second one"."""
    before, after = text.before(ordinal), text.after(ordinal)
    if after.starts_with(f"(?:of |(?!may))(?:{_MONTH})") or before.ends_with(r"\w+day,? the"):
        return True
    return before.ends_with(f"the|{_MONTH}") and (
        digits not in ("1st", "2nd", "3rd") or bool(_NO_NOUN.match(after.folded))
    )


def read_number(written: str) -> Decimal | None:
    if not re.fullmatch(NUMBER, written):
        return None
    return Decimal(re.sub(r"_|,(?=\d{3})", "", written).replace(",", "."))
