"""Whether a table's first rows name its columns.

How they look does not settle it. A table of opening hours often starts with Monday, in whatever style first rows get.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from counterfoil_retrieval.reading.tables.grid import Cell, Row, Unclear, filled

DAY = "day"

_COUNT = r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|thirty|sixty|ninety)"
_ANY = "any"
"""What stands in for a value of any kind, such as "Closed" for hours or "Free" for a price."""
_KINDS = {
    DAY: r"^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|week(?:day|end)s?)\b",
    "money": r"[£$€¥₹] ?\d|\d ?[£$€¥₹]",
    "time": r"\d ?[ap]\.?m\b|\d:\d\d|^\d[\d.]* ?(?:-|–|to) ?\d[\d.]*$",
    "period": rf"\b{_COUNT}[ -](?:working |business )?(?:min|minute|hour|day|week|month|year)s?\b",
    _ANY: r"^(?:closed|shut|free|yes|no|none|n/a|poa|tbc|varies|lifetime|(?:same|next) day|(?:ask|call|ring)(?: us)?"
    r"|(?:by|on) (?:appointment|request|quote)|\W+|\S+@\S+|[\d ()+-]{9,})$",
    "number": r"^[\d.,% ]+$",
}
_PATTERNS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _KINDS.items()}


def kind_of(text: str) -> str:
    """What sort of value it is. Nothing for words, which could as well be a heading."""
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.search(text[:200])), "")


def may_be_header(texts: Iterable[str]) -> bool:
    """At a glance, before the rest of the table is known."""
    return not any(map(kind_of, texts))


def header_rows(rows: Sequence[Row], *, is_marked: bool) -> int:
    """How many there are. Raises `Unclear`."""
    if len(rows) < 2:
        return 0
    depth = 1
    while depth < len(rows) - 1 and _subdivides(rows[depth - 1], rows[depth]):
        depth += 1
    is_marked = is_marked or (_is_stressed(rows[0]) and not _is_stressed(rows[-1]))
    return depth if _names_columns([rows[0], *rows[depth:]], is_marked) else 0


def restates(header: Row, row: Row) -> bool:
    """A header comes again on each page, and may come with other names for a second part of the table."""
    if [it.text for it in row] == [it.text for it in header]:
        return True
    is_in_words = all(it.text and not kind_of(it.text) for it in row[1:])
    return is_in_words and row[0].text == header[0].text and (bool(row[0].text) or _is_stressed(row))


def _names_columns(rows: Sequence[Row], is_marked: bool) -> bool:
    first, *rest = rows
    if len(first) == 1 or not first[0].text:
        return is_marked or len(first) > 1
    kinds = [kind_of(it.text) for it in first]
    below = [{kind_of(it.text) for it in filled(column)} for column in zip(*rest, strict=True)]
    if kinds[0] == DAY and DAY in below[0]:
        return False
    is_like_the_rest = any(kind in others for kind, others in zip(kinds, below, strict=True) if kind not in ("", _ANY))
    if is_like_the_rest or (kinds[0] != _ANY and set(kinds[1:]) == {_ANY}):
        if is_marked and len(first) > 2:
            raise Unclear("its first row could be headings or values. Add a first row that names each column in words.")
        return False
    if is_marked or any(not kind and others and "" not in others for kind, others in zip(kinds, below, strict=True)):
        return True
    if len(first) == 2 and (any(kinds) or all(_is_label(row[0]) for row in rows)):
        return False
    raise Unclear(
        "it is not clear whether its first row names the columns. If it does, make it bold, or in a text file put a "
        "line of dashes under it. If the first column names the rows, end each name with a colon."
    )


def _subdivides(upper: Row, lower: Row) -> bool:
    """As "Opens" and "Closes" do under a merged "High Street"."""
    is_divided = any(a is b and c is not d for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True))
    is_unnamed = lower[0] is upper[0] or not lower[0].text
    return is_divided and (
        is_unnamed or _is_stressed(lower) or (not upper[0].text and not any(kind_of(it.text) for it in lower))
    )


def _is_stressed(row: Row) -> bool:
    return all(it.is_stressed for it in filled(row))


def _is_label(cell: Cell) -> bool:
    return cell.is_stressed or cell.text.endswith(":")
