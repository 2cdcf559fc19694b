"""Finds the contact details in a text, and tells a phone number from a date, a price or an order number."""

import re
from collections.abc import Iterable, Iterator, Sequence

import phonenumbers

from counterfoil_orchestrator.replies.model.addresses import DOMAIN, EMAIL, POSTCODE, STREET_ADDRESS, WEB_ADDRESS
from counterfoil_orchestrator.replies.text.names import name_pattern
from counterfoil_shop.contacts import Channel, parse_contact
from counterfoil_shop.order_numbers import number_format, spellings

KINDS = ("email", "link", "phone", "address", "postcode", "name")
FEWEST_PHONE_DIGITS = 7

Found = tuple[int, int, str]
"""Where something starts and ends, and its kind."""

_READABLE = "readable"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_FIGURE = re.compile(
    rf"""(?<![\d./-])(?:(?:19|20)\d\d([./-]){_DAY}\1{_DAY}|{_DAY}([./-]){_DAY}\2(?:19|20)?\d\d)(?![./-]?\d)
      | (?<![\d:])\d\d?:\d\d(?::\d\d)?(?:[+-]\d\d:\d\d)?(?!\d)
      | (?<![\d.])\d{{1,5}}\.\d\d(?!\.?\d)
      | [£$€]\ ?\d{{1,6}}(?:,\d{{3}})*(?:\.\d\d)?(?!\d)""",
    re.VERBOSE,
)
_MOMENT = rf"(?:(?:19|20)\d\d|[012]\d[0-5][05]|{_DAY}/{_DAY}(?:/(?:20)?\d\d)?)"
_MOMENTS = re.compile(rf"{_MOMENT}(?:[-\u2013]{_MOMENT})?")
"""A year, a time or a day with nothing to mark it as one, or a range of them."""

_DIGIT_WORDS = ("zero|oh|o|nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_WORD = rf"\b(?:{'|'.join(_DIGIT_WORDS)}|double|treble|triple)\b"
_SPELT_OUT = re.compile(rf"{_WORD}(?:[\s,-]{{1,2}}(?:{_WORD}|\d\b)){{{FEWEST_PHONE_DIGITS - 1},}}", re.IGNORECASE)
_DIGIT = r"(?:\d|(?<![a-z])o(?=o?\d)|(?<=[\do])o(?=o?\d|o?\b))"
_RUN = re.compile(
    rf"(?:\+ ?|\()?(?:\d|\bo(?=o?\d))(?:(?:[^\S\n]|[()./_*·\u200b\u2010-\u2015-]){{0,3}}{_DIGIT})+", re.IGNORECASE
)


class ContactDetails:
    def __init__(self, country: str, contact: str, id_formats: Sequence[str], names: Iterable[str]) -> None:
        self._country = country
        self._id_formats = id_formats
        prefixed = (it for it in map(number_format, id_formats) if it.prefix_pattern)
        orders = (re.compile(rf"\b{it.prefix_pattern}{it.body_pattern}(?!\d)", re.IGNORECASE) for it in prefixed)
        # In order: what an earlier pattern has claimed, no later one sees.
        self._patterns = [
            (WEB_ADDRESS, "link"),
            (EMAIL, "email"),
            *_spellings_of(contact, country),
            (DOMAIN, "link"),
            *((it, _READABLE) for it in (*orders, _FIGURE)),
            (POSTCODE, "postcode"),
            (STREET_ADDRESS, "address"),
            (_SPELT_OUT, "phone"),
            (name_pattern(names), "name"),
        ]

    def within(self, text: str, known: Iterable[Found] = ()) -> list[Found]:
        """In order, and with those already `known`."""
        found = list(known)
        for pattern, kind in self._patterns:
            found += [(self._start(it, kind), it.end(), kind) for it in pattern.finditer(_without(text, found))]
        found += [phone for run in _RUN.finditer(_without(text, found)) for phone in self._phone_in(run)]
        return sorted(it for it in found if it[2] != _READABLE)

    def _start(self, found: re.Match[str], kind: str) -> int:
        """In "10421 High Street", the number may be an order's."""
        first = found[0].split()[0]
        is_order = kind == "address" and spellings(first.rstrip(","), self._id_formats)
        return found.start() + (len(first) + 1 if is_order else 0)

    def _phone_in(self, run: re.Match[str]) -> Iterator[Found]:
        words = list(re.finditer(r"\S*\d\S*", run[0]))
        if sum(map(str.isalnum, run[0])) < FEWEST_PHONE_DIGITS:
            return
        if not self._can_be_dialled(run[0]):
            others = [it[0] for it in words if not self._is_readable(it[0])]
            if self._is_readable(run[0]) or (len(others) < len(words) and len("".join(others)) <= 2):
                return
            for aside, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
                if rest and self._is_readable(aside[0]) and self._can_be_dialled(" ".join(it[0] for it in rest)):
                    yield run.start() + rest[0].start(), run.start() + rest[-1].end(), "phone"
                    return
        yield *run.span(), "phone"

    def _is_readable(self, word: str) -> bool:
        word = word.strip("().")
        numbers = [word] if spellings(word, self._id_formats) else word.split("/")
        return bool(_MOMENTS.fullmatch(word)) or all(spellings(it, self._id_formats) for it in numbers)

    def _can_be_dialled(self, written: str) -> bool:
        if not (contact := parse_contact(written, self._country)):
            return False
        is_whole = written[0] in "+0" and sum(map(str.isdigit, written)) >= 10
        return is_whole or phonenumbers.is_valid_number(phonenumbers.parse(contact.address))


def _spellings_of(written: str, country: str) -> list[tuple[re.Pattern[str], str]]:
    """The task's own contact is known, so it is found with anything between its parts."""
    if not (contact := parse_contact(written, country)):
        return []
    if contact.channel is Channel.EMAIL:
        parts = r"(?:[^\w\0]|_|at|dot){0,7}".join(re.findall(r"[^\W_]+", contact.address))
        return [(re.compile(rf"\b{parts}\b", re.IGNORECASE), "email")]
    number, gap = phonenumbers.parse(contact.address), r"[^\w\0]{0,3}"
    digits = gap.join(f"(?:{it}|{_DIGIT_WORDS[int(it)]})" for it in str(number.national_number))
    lead = rf"(?:(?:\+|00)?{number.country_code}{gap})?(?:\(?(?:0|\b(?:{_DIGIT_WORDS[0]})){gap})?\(?"
    return [(re.compile(lead + digits, re.IGNORECASE), "phone")]


def _without(text: str, found: Iterable[Found]) -> str:
    """Of the same length, so that places in it are places in `text`."""
    characters = list(text)
    for start, end, _ in found:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)
