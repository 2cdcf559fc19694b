"""The words and signs that a cell's number format shows around its value, as in "from £8.00"."""

import operator
import re
import unicodedata
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from counterfoil_lookup.spreadsheets.sheets import as_text

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|.', re.IGNORECASE)
_PLACEHOLDER = re.compile(r"[0#?@ymdhs]|general|am/pm|a/p|e[+-]", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


class _Section(NamedTuple):
    """A format has up to four: for positive numbers, negative ones, zero and text, unless they state conditions."""

    before: str
    placeholders: str
    after: str
    condition: tuple[str, float] | None


def shown(value: object, number_format: str) -> str:
    """The value keeps all its digits, and a date its one clear spelling."""
    text, section = as_text(value), _section_for(value, _sections(number_format))
    if not (text and section and _says_something(section.before + section.after, isinstance(value, date))):
        return text
    if isinstance(value, float | int) and text.isdecimal():
        text = text.zfill(section.placeholders.partition(".")[0].count("0"))
    return f"{section.before}{text if section.placeholders else ''}{section.after}".strip()


@lru_cache(maxsize=1024)
def has_words(number_format: str) -> bool:
    return any(_says_something(it.before + it.after, False) for it in _sections(number_format))


def format_around(before: str, after: str, placeholder: str = "#") -> str:
    return "".join(f"\\{it}" for it in before) + placeholder + "".join(f"\\{it}" for it in after)


def _says_something(literals: str, is_date: bool) -> bool:
    if is_date:  # a single letter is only a date's punctuation, as in 4日
        return bool(re.search(r"[^\W\d]{2}|[?~<>]", literals))
    return any(it.isalnum() or it in "%+~?<>*" or unicodedata.category(it) == "Sc" for it in literals)


def _section_for(value: object, sections: tuple[_Section, ...]) -> _Section | None:
    if isinstance(value, str):
        return next((it for it in sections if "@" in it.placeholders), None)
    if isinstance(value, date):
        return sections[0]
    if not isinstance(value, float | int):
        return None
    if not sections[0].condition:
        return sections[2] if value == 0 and len(sections) > 2 else sections[0]
    return next((it for it in sections if not it.condition or _holds(value, *it.condition)), None)


def _holds(value: float, comparison: str, bound: float) -> bool:
    return bool(_COMPARISONS.get(comparison, operator.ne)(value, bound))


@lru_cache(maxsize=1024)
def _sections(number_format: str) -> tuple[_Section, ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(_section, sections))


def _section(tokens: list[str]) -> _Section:
    places = [place for place, token in enumerate(tokens) if _PLACEHOLDER.fullmatch(token)]
    start, end = (places[0], places[-1] + 1) if places else (len(tokens), len(tokens))
    condition = next(((found[1], float(found[2])) for found in map(_CONDITION.fullmatch, tokens) if found), None)
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    return _Section(before, "".join(it for it in tokens[start:end] if it[0] not in '"\\'), after, condition)


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency's sign, and then its locale
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # a colour, a condition or padding
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')
