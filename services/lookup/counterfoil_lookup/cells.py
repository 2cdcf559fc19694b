"""Order numbers and contacts, as they are typed into a cell and as spreadsheets then alter them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

import phonenumbers

from counterfoil_lookup.spreadsheets.sheets import as_text
from counterfoil_shop.contacts import Channel, Contact, parse_contact
from counterfoil_shop.order_numbers import number_format, spellings

_PLACEHOLDERS = {"", "-", "--", "–", "—", "?", "n/a", "na", "nan", "none", "null", "\\n", "tba", "tbc", "tbd"}
_NO_CONTACT = re.compile(r"(?:no|none|not|unknown|declined|refused)\b[^\d@]{0,30}", re.IGNORECASE)
_BETWEEN_CONTACTS = re.compile(r"[;,|\n]| / ")
_IN_THOUSANDS = re.compile(r"\d{1,3}(?:[,.'’ ]\d{3})+")
_SCIENTIFIC = re.compile(r"\d(?:[.,](?P<fraction>\d{1,20}))?E(?P<exponent>[+-]\d{1,2})", re.IGNORECASE)
_AROUND_EMAILS = re.compile(r"[\s<>()/:]")


def text_in(cell: str) -> str:
    """The cell on one line, or nothing if it only says that it is empty."""
    return "" if cell.casefold() in _PLACEHOLDERS else " ".join(cell.split())


def order_number_in(cell: str, shapes: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The number as the cell spells it, with any leading zeros put back, and the full numbers that it stands for."""
    written = as_typed(text_in(cell))
    candidates = [written]
    if (figures := _without_thousands(written)).isdecimal():
        candidates += [figures.zfill(digits) for digits in sorted(number_format(shape).digits for shape in shapes)]
    for candidate in candidates:
        if numbers := spellings(candidate, shapes):
            return candidate, tuple(numbers)
    return written, ()


def contacts_in(cell: str, country: str) -> Iterator[Contact]:
    if is_rounded(cell):
        return
    for part in _BETWEEN_CONTACTS.split(_without_thousands(as_typed(cell))):
        if "@" not in part and (whole := parse_contact(_with_lost_prefix(part, country), country)):
            yield whole
            continue
        emails = [word.rstrip(".") for word in _AROUND_EMAILS.split(part) if "@" in word]
        phones = [] if emails else _phones_among_words(part, country)
        yield from filter(None, (parse_contact(written, country) for written in emails + phones))


def unreadable_channels(cell: str, found: Sequence[Contact], expected: Channel) -> list[Channel]:
    """Those for which the cell seems to hold an address that was not `found`. "No mobile" is just empty."""
    if not text_in(cell) or _NO_CONTACT.fullmatch(cell):
        return []
    if not found:
        return list(dict.fromkeys([expected, *([Channel.EMAIL] if "@" in cell else [])]))
    figures = sum(map(str.isdecimal, "".join(word for word in _AROUND_EMAILS.split(cell) if "@" not in word)))
    signs = {Channel.EMAIL: "@" in cell, Channel.SMS: figures > 3}
    return [channel for channel, is_there in signs.items() if is_there and all(it.channel != channel for it in found)]


def _phones_among_words(text: str, country: str) -> list[str]:
    matches = phonenumbers.PhoneNumberMatcher(text, country, phonenumbers.Leniency.POSSIBLE, max_tries=20)
    return [match.raw_string for match in matches]


def _with_lost_prefix(phone: str, country: str) -> str:
    """Puts back the + or 0 that a spreadsheet drops. Never another country's +, which would make a typo a stranger."""
    if not re.fullmatch(r"[1-9][0-9]{5,14}", phone):
        return phone
    plus = "+" if phone.startswith(str(phonenumbers.country_code_for_region(country))) else ""
    for candidate in (plus + phone, phone, f"0{phone}"):
        with suppress(phonenumbers.NumberParseException):
            if phonenumbers.is_valid_number(phonenumbers.parse(candidate, country)):
                return candidate
    return phone


def as_typed(cell: str) -> str:
    """Undoes 123.0 and 1.23E+2, and the ="0123" and '0123 with which exports keep a spreadsheet from dropping zeros."""
    cell = unicodedata.normalize("NFKC", cell)
    if not is_rounded(cell):
        cell = without_exponent(cell)
    found = re.fullmatch(r"""(\d+)[.,]00?|="(.*)"|'(.*)""", cell)
    return "".join(filter(None, found.groups())) if found else cell


def _without_thousands(cell: str) -> str:
    return re.sub(r"\D", "", cell) if _IN_THOUSANDS.fullmatch(cell) else cell


def is_rounded(cell: str) -> bool:
    """Whether a spreadsheet has dropped the last digits, as in 4.477E+11."""
    found = _SCIENTIFIC.fullmatch(cell)
    return bool(found and len(found["fraction"] or "") < int(found["exponent"]))


def without_exponent(cell: str) -> str:
    return as_text(Decimal(cell.replace(",", "."))) if _SCIENTIFIC.fullmatch(cell) else cell
