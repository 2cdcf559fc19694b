"""Prices, units and turnarounds, as they are typed into a cell. Each reader raises `ValueError` with the remedy."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_precision, get_currency_symbol

from counterfoil_lookup.cells import without_exponent

MAX_PRICE = 10_000_000

INSPECTION = re.compile(
    r"(subject to|after|upon|on|pending) (an? )?(inspection|assessment|diagnosis)|\best(imated?)?\b\.?|\bapprox\w*\.?|~"
)
_FROM = re.compile(r"^(from|starting (at|from)|starts (at|from)|min(imum)?\b\.?):?|(\+|(and|&) up(wards)?|or more)$")
_ON_REQUEST = re.compile(
    r"p\.?o\.?[ar]\.?|(price )?on (application|request)|(please )?(ask|call)\b.*|(by )?quoted?|varies|tb[acd]"
)
_NOT_OFFERED = re.compile(r"n[/.]?a\.?|not (available|offered)|[-–—x×]+")
TAXES = r"vat|[ghpq]st|(?:sales )?tax(?:es)?"
TAX_EXTRA = (
    r"(?:\+|\b(?:plus|before|ex|excl\w*(?: of)?|(?:do )?not includ\w+|subject to)\b\.?) ?{tax}"
    r"|{tax} (?:is |are )?(?:extra|not included|excluded)"
)
TAX_INCLUDED = r"(?<!not )(?<!n't )(?<!n’t )\binc(?:l|luding|ludes?|lusive of)?\b\.? ?{tax}|{tax} (?:is )?included"
_UNIT = r"(?:\d[\d.]* ?|(?:sq\.?|square|linear|running|half|extra|additional)[ -])?[^\W\d]\w*"
_USUAL_UNITS = r"met(?:re|er)|c?m|inch|f(?:oo)?t|y(?:ar)?d|kg|kilo|lb|h(?:ou)?r|pair|item|piece|each|leg|side|panel"
_PER = re.compile(rf"(?i)(?<!\bas )\bper (?!cent\b)({_UNIT})")
# In a name, most slashes part alternatives: "Skirt/dress hem", "iPhone 12/SE".
_SLASH_IN_A_NAME = re.compile(
    rf"(?:(?<=\w{{3}}) ?/ ?(?=(?i:(?:sq\.? ?)?(?:{_USUAL_UNITS}))\b)|(?: |(?<=\())/(?=[a-z]))({_UNIT})(?= ?(?:[()*]|$))"
)
_SLASH_IN_A_PRICE = re.compile(rf"(?i)(\d[^/]*?) ?/ ?({_UNIT})")
_NO_PENCE = re.compile(r"(?<=\d)[.,][-–—]+(?! ?\d)")
_BETWEEN = re.compile(r"(?<=\d)\s*(?:[-–—]|to)\s*(?=\d)")
_AMOUNT = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[,.'’ ])\d{3}(?:(?P=group)\d{3})*)"
    r"(?:(?!(?P=group))[.,](?P<part>\d\d?|\d\d00))?"
)
_TURNAROUND = re.compile(
    r"(?:(?:about|up to|approx\.?|~) ?)?(?:\d+ ?(?:[-–—]|to) ?)?(?P<count>\d{1,3}(?:[.,]\d+)?) ?"
    r"(?P<working>working|business)? ?"
    r"(?:d|days?|(?P<weeks>w|wks?|weeks?)|(?P<hours>h|hrs?|hours?)|(?P<minutes>mins?|minutes?))?\.?"
)
_LOCAL_SIGNS = {"SGD": "$", "ZAR": "R", "PLN": "zł", "CHF": "Fr", "CZK": "Kč", "HUF": "Ft", "INR": "Rs"}
_LOCAL_SIGNS |= dict.fromkeys(("SEK", "NOK", "DKK"), "kr")
_WORKING_DAY = 8 * 60
_NAMED_DAYS = {"same day": 0, "while you wait": 0, "next day": 1, "overnight": 1}


@dataclass(frozen=True)
class Price:
    amount: Decimal | None
    """None if the shop prices this on request."""
    is_from: bool = False
    up_to: Decimal | None = None
    subject_to_inspection: bool = False


@dataclass(frozen=True)
class Turnaround:
    days: int | None = None
    working_days: bool = False
    minutes: int | None = None
    """Of work that is done the same day."""


def is_price(cell: str, currency: str) -> bool:
    """Or stands in the place of one, as "Call" and "n/a" do. Whether it can be trusted is for `price_in`."""
    text = re.sub(rf"(?i)\*|{TAX_EXTRA}".format(tax=f"(?:{TAXES})"), "", without_exponent(cell))
    try:
        price_in(text, currency)
    except ValueError:
        return False
    return any(map(str.isalnum, without_currency(plain(text), currency))) or bool(_NOT_OFFERED.fullmatch(text))


def is_turnaround(cell: str) -> bool:
    return bool(_TURNAROUND.fullmatch(plain(cell)))


def mentions_inspection(cell: str) -> bool:
    return bool(INSPECTION.search(cell.casefold()))


def price_in(cell: str, currency: str) -> Price:
    text = re.sub(TAX_INCLUDED.format(tax=f"(?:{TAXES})"), "", INSPECTION.sub("", plain(cell)))
    text = without_unit(_SLASH_IN_A_PRICE.sub(r"\1", text))
    text = _NO_PENCE.sub("", without_currency(text, currency)).strip(" ,;()")
    figures = _FROM.sub("", text).strip()
    if not text or _ON_REQUEST.fullmatch(text) or _NOT_OFFERED.fullmatch(text):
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
    unit = re.sub(r"^(per |an? |/ ?)|\.$", "", plain(cell))
    if unit and not any(map(str.isalpha, unit)):
        raise ValueError(f'"{cell[:40]}" is not a unit. If a price holds a comma, put it in quotation marks.')
    return {"": "each", "ea": "each", "pr": "pair", "pairs": "pair", "hr": "hour"}.get(unit, unit)


def with_unit_spelt_out(name: str) -> str:
    return _SLASH_IN_A_NAME.sub(r" per \1", name).replace("( per ", "(per ")


def without_unit(text: str) -> str:
    return _PER.sub("", with_unit_spelt_out(text))


def units_in(*names: str, price: str = "") -> list[str]:
    """Each "per metre" or "/metre"."""
    texts = (_SLASH_IN_A_PRICE.sub(r"\1 per \2", price), *map(with_unit_spelt_out, names))
    return [unit_in(it) for text in texts for it in _PER.findall(text)]


def turnaround_in(cell: str) -> Turnaround:
    """Of a range it is the longer end, which promises less."""
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", plain(cell))
    if not text or text in _NAMED_DAYS or _NOT_OFFERED.fullmatch(text) or _ON_REQUEST.fullmatch(text):
        return Turnaround(_NAMED_DAYS.get(text))
    if not (found := _TURNAROUND.fullmatch(text)):
        raise ValueError(f'"{cell[:40]}" is not a turnaround. Write it like 1 hour, 3-5 working days or 2 weeks.')
    count = Decimal(found["count"].replace(",", "."))
    if not (found["hours"] or found["minutes"]):
        return Turnaround(
            math.ceil(count * (7 if found["weeks"] else 1)), bool(found["working"] and not found["weeks"])
        )
    minutes = math.ceil(count * (60 if found["hours"] else 1))
    if minutes < _WORKING_DAY:
        return Turnaround(0, minutes=minutes)
    return Turnaround(math.ceil(minutes / (_WORKING_DAY if found["working"] else 24 * 60)), bool(found["working"]))


def plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold()


def without_currency(text: str, currency: str) -> str:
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
