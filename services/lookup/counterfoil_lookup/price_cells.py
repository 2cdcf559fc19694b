"""Prices, units and turnarounds, as they are typed into a cell. Each reader raises `ValueError` with the remedy."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_precision, get_currency_symbol

MAX_PRICE = 10_000_000

_INSPECTION = re.compile(
    r"(subject to|after|upon|on|pending) (an? )?(inspection|assessment|diagnosis)|\best(imated?)?\b\.?|\bapprox\w*\.?|~"
)
_FROM = re.compile(r"^(from|starting (at|from)|starts (at|from)|min(imum)?\b\.?):?|(\+|(and|&) up(wards)?|or more)$")
_ON_REQUEST = re.compile(r"p\.?o\.?[ar]\.?|(price )?on (application|request)|(please )?(ask|call)\b.*|quoted?|varies")
_TAX_INCLUDED = re.compile(r"\(?\binc(?:l|luding|ludes?|lusive of)?\b\.? ?(?:vat|gst|tax)\b\)?")
_NO_PENCE = re.compile(r"(?<=\d)[.,][-–—]+(?! ?\d)")
_BETWEEN = re.compile(r"(?<=\d)\s*(?:[-–—]|to)\s*(?=\d)")
_AMOUNT = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[,.'’ ])\d{3}(?:(?P=group)\d{3})*)"
    r"(?:(?!(?P=group))[.,](?P<part>\d\d?|\d\d00))?"
)
_TURNAROUND = re.compile(
    r"(?:(?:about|up to|approx\.?|~) ?)?(?:\d+ ?(?:[-–—]|to) ?)?(?P<count>\d{1,3})(?:[.,]0+)? ?"
    r"(?P<working>working|business)? ?(?:d|days?|(?P<weeks>w|wks?|weeks?))?"
)
_TERMS = re.compile(
    r"%|\b(vat|gst|tax|surcharges?|discounts?|usd|eur|gbp|euros?|dollars|pounds|pence|cents)\b"
    r"|\bprices?\b.*\b(are from|start|estimate|guide|subject|exclud|plus|extra|per\b|only)"
)
_LOCAL_SIGNS = {"SGD": "$", "ZAR": "R", "PLN": "zł", "CHF": "Fr", "CZK": "Kč", "HUF": "Ft", "INR": "Rs"}
_LOCAL_SIGNS |= dict.fromkeys(("SEK", "NOK", "DKK"), "kr")
_NAMED_DAYS = {"same day": 0, "while you wait": 0, "next day": 1, "overnight": 1}


@dataclass(frozen=True)
class Price:
    amount: Decimal | None
    """None if the shop prices this on request."""
    is_from: bool = False
    up_to: Decimal | None = None
    subject_to_inspection: bool = False


def mentions_inspection(cell: str) -> bool:
    return bool(_INSPECTION.search(cell.casefold()))


def says_more(note: str) -> bool:
    """Than a quote says by itself: that the price is subject to inspection, or includes tax."""
    return any(map(str.isalnum, _TAX_INCLUDED.sub("", _INSPECTION.sub("", _plain(note)))))


def states_terms(caption: str, currency: str) -> bool:
    """Whether a title or a footnote, such as "Prices exclude VAT", bears on the prices around it."""
    plain = _TAX_INCLUDED.sub("", _plain(caption))
    text = _without_currency(plain, currency)
    return bool(_TERMS.search(text) or re.search(r"[$£€¥] ?\d|\d ?€", plain) or re.search("[$£€¥]", text))


def price_in(cell: str, currency: str) -> Price:
    text = _TAX_INCLUDED.sub("", _INSPECTION.sub("", _plain(cell)))
    text = _NO_PENCE.sub("", _without_currency(text, currency)).strip(" ,;()")
    figures = _FROM.sub("", text).strip()
    if not text or _ON_REQUEST.fullmatch(text):
        return Price(None)
    if text in ("free", "no charge"):
        return Price(Decimal(0))
    amounts = [_amount(written, currency) for written in _BETWEEN.split(figures)]
    match amounts:
        case [Decimal() as amount]:
            return Price(amount, figures != text, None, mentions_inspection(cell))
        case [Decimal() as low, Decimal() as high] if low < high:
            return Price(low, True, high, mentions_inspection(cell))
    raise ValueError(f'"{cell[:40]}" is not a price in {currency}. Write it like 25.50, from 25, 25-40, free or POA.')


def unit_in(cell: str) -> str:
    unit = re.sub(r"^(per |an? |/ ?)|\.$", "", _plain(cell))
    if unit and not any(map(str.isalpha, unit)):
        raise ValueError(f'"{cell[:40]}" is not a unit. If a price holds a comma, put it in quotation marks.')
    return {"": "each", "ea": "each", "pr": "pair", "pairs": "pair", "hr": "hour"}.get(unit, unit)


def turnaround_in(cell: str) -> tuple[int | None, bool]:
    """The days, and whether only working days count. Of a range it is the longer end, which promises less."""
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", _plain(cell))
    if not text or text in _NAMED_DAYS:
        return _NAMED_DAYS.get(text), False
    if not (found := _TURNAROUND.fullmatch(text)):
        raise ValueError(f'"{cell[:40]}" is not a turnaround. Write it like 3, 3-5, 3 working days or 2 weeks.')
    return int(found["count"]) * (7 if found["weeks"] else 1), bool(found["working"] and not found["weeks"])


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold()


def _without_currency(text: str, currency: str) -> str:
    """Another currency's sign stays, so that the price is refused."""
    symbol = get_currency_symbol(currency, "en")
    narrow = _LOCAL_SIGNS.get(currency, symbol if symbol.isalpha() else symbol[-1])
    for sign in (currency, symbol, narrow):
        text = re.sub(rf"(?<![a-z]){re.escape(sign.casefold())}(?![a-z])(?:(?<=[a-z])\.(?!\d))?", "", text)
    return text


def _amount(written: str, currency: str) -> Decimal | None:
    """None for 1.200, which may be either of two prices, and for 0, which tills use for a price not yet set."""
    found = _AMOUNT.fullmatch(written)
    if not found or re.fullmatch(r"\d+\.\d{3}", written):
        return None
    amount = Decimal("0" + re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or "0"))
    if amount > MAX_PRICE:
        return None
    return round(amount, get_currency_precision(currency)) or None
