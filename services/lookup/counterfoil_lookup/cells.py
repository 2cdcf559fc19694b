"""Order numbers and contacts, as they are typed into a cell and as spreadsheets then alter them."""

import re
from collections.abc import Iterator, Sequence

import phonenumbers

from counterfoil_shop.contacts import Contact, parse_contact
from counterfoil_shop.order_numbers import number_format, spellings

_PLACEHOLDERS = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "none", "null", "tba", "tbc", "tbd"}
_BETWEEN_CONTACTS = re.compile(r"[;,|\n]| / ")
_AROUND_EMAILS = re.compile(r"[\s<>()/:]")


def text_in(cell: str) -> str:
    """The cell on one line, or nothing if it only says that it is empty."""
    return "" if cell.casefold() in _PLACEHOLDERS else " ".join(cell.split())


def order_number_in(cell: str, shapes: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The number as the cell spells it, with any leading zeros put back, and the full numbers that it stands for."""
    written = _as_typed(text_in(cell))
    candidates = [written]
    if written.isdecimal():
        candidates += [written.zfill(digits) for digits in sorted(number_format(shape).digits for shape in shapes)]
    for candidate in candidates:
        if numbers := spellings(candidate, shapes):
            return candidate, tuple(numbers)
    return written, ()


def contacts_in(cell: str, country: str) -> Iterator[Contact]:
    for part in _BETWEEN_CONTACTS.split(_as_typed(cell)):
        if re.fullmatch(r"[\d.]+E\+\d+", part, re.IGNORECASE):
            continue  # a spreadsheet has rounded the last digits away
        if "@" not in part and (whole := parse_contact(part, country)):
            yield whole
            continue
        emails = [word.rstrip(".") for word in _AROUND_EMAILS.split(part) if "@" in word]
        phones = [] if emails else _phones_among_words(part, country)
        yield from filter(None, (parse_contact(written, country) for written in emails + phones))


def _phones_among_words(text: str, country: str) -> list[str]:
    matches = phonenumbers.PhoneNumberMatcher(text, country, phonenumbers.Leniency.POSSIBLE, max_tries=20)
    return [match.raw_string for match in matches]


def _as_typed(cell: str) -> str:
    """Undoes 123.0, and the ="0123" and '0123 with which exports keep a spreadsheet from dropping zeros."""
    found = re.fullmatch(r"""(\d+)\.0|="(.*)"|'(.*)""", cell)
    return "".join(filter(None, found.groups())) if found else cell
