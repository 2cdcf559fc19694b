"""Reads the things that must match exactly: numbers, amounts, days, times and ways to reach someone."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cache
from itertools import pairwise

from babel import localedata
from babel.numbers import get_currency_precision, get_currency_symbol, get_decimal_symbol, get_group_symbol

from counterfoil_orchestrator.replies.text import moments
from counterfoil_orchestrator.replies.text.numbers import NUMBER, in_digits, read_number
from counterfoil_orchestrator.replies.text.spans import Span, fold, phrases
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.order_numbers import NumberFormat, number_format


class Kind(StrEnum):
    ORDER = "order_number"
    EMAIL = "email"
    LINK = "link"
    PHONE = "phone"
    PRICE = "price"
    QUANTITY = "quantity"
    NUMBER = "number"
    DATE = "date"
    DAYS = "day"
    RELATIVE = "relative_date"
    TIME = "time"


CONTACTS = (Kind.PHONE, Kind.EMAIL, Kind.LINK)


@dataclass(frozen=True)
class Value:
    kind: Kind
    span: Span
    meaning: Hashable

    def agrees_with(self, other: "Value") -> bool:
        mine, theirs = self.meaning, other.meaning
        if self.kind != other.kind:
            return False
        if isinstance(mine, moments.Date) and isinstance(theirs, moments.Date):
            return (mine.day, mine.month or theirs.month) == (theirs.day, theirs.month) and all(
                None in pair or pair[0] == pair[1]
                for pair in ((mine.weekday, theirs.weekday), (mine.year, theirs.year))
            )
        if isinstance(mine, frozenset) and isinstance(theirs, frozenset):
            return mine <= theirs if self.kind == Kind.DAYS else bool(mine & theirs)
        return mine == theirs


_Reader = tuple[Kind, re.Pattern[str], Callable[[re.Match[str]], Hashable]]

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}")
_LINK = re.compile(
    r"(?:https?://|www\.)\S*[\w/]"
    r"|(?<![\w.-])(?:[\w-]{1,63}\.){1,5}(?:com|org|net|co|uk|io|ly|ie|au|nz|ca|info|biz|app|shop|example|test)\b(?:/\S*\w)?"
    r"|(?<![\w.-])(?:[\w-]{1,63}\.){1,5}[a-z]{2,12}/\S*\w"
)
_PHONE = re.compile(r"(?<![\w:.])[+(]{0,2}\d(?:[ ().-]{0,2}\d){6,14}(?![\w:])")
_CURRENCIES = {"£": r"pounds?|quid|gbp", "$": r"dollars?|bucks", "€": r"euros?|eur"}
_DOLLARS = "usd|cad|aud|nzd"
_UNITS = {
    r"min(?:ute)?s?": ("minute", 1),
    r"h(?:ou)?rs?|h": ("minute", 60),
    r"(?:working|business) days?": ("working day", 1),
    r"(?:calendar )?days?|dai": ("minute", 24 * 60),
    r"w(?:ee)?ks?": ("minute", 7 * 24 * 60),
    r"fortnights?": ("minute", 14 * 24 * 60),
    r"months?": ("month", 1),
    r"y(?:ea)?rs?": ("month", 12),
    r"%|per ?cent|percent": ("percent", 1),
    r"cm|centimet(?:re|er)s?": ("mm", 10),
    r"mm|millimet(?:re|er)s?": ("mm", 1),
    r"inch(?:es)?": ("inch", 1),
    r"miles?": ("mile", 1),
    r"km|kilomet(?:re|er)s?": ("km", 1),
    r"kg|kilos?": ("kg", 1),
    r"psi": ("psi", 1),
}
_QUANTITY = phrases(
    rf"(?P<count>{NUMBER}|half an?|an?|per|every|each|a couple of|a few|several)(?: (?:more|full|extra))?[\s-]?"
    rf"(?P<unit>{'|'.join(_UNITS)})|(?P<unit_alone>dai|week|fortnight|month|year)ly"
)
_BARE_NUMBER = phrases(rf"(?!__1\b)(?:{NUMBER}|\w{{0,20}}\d\w{{0,20}})")


def read_values(span: Span, shop: Settings) -> list[Value]:
    """In the order written. Each is struck out as it is read, so the surer readings come first."""
    values: list[Value] = []
    left = digits = in_digits(span)
    for kind, pattern, read in _readers_for(tuple(shop.orders.id_formats), shop.country, shop.currency):
        meanings = ((span.at(it), read(it)) for it in pattern.finditer(left.folded))
        if found := [Value(kind, where, meaning) for where, meaning in meanings if meaning is not None]:
            values += found
            left = left.without(it.span for it in found)
    values = sorted((_as_an_amount(it, span) for it in values), key=lambda value: value.span.start)
    return [*values[:1], *(_with_unit_of(earlier, value, digits) for earlier, value in pairwise(values))]


def _as_an_amount(value: Value, span: Span) -> Value:
    """The figure in "you owe 12.50" has the shape of a time."""
    if value.kind is not Kind.TIME or not re.fullmatch(r"\d\d?\.\d\d", value.span.folded):
        return value
    before, after, money = span.before(value.span), span.after(value.span), any_of("money")
    leads = before.ends_with(rf"{money}(?: (?:is|was|of|us|you|due|comes to))*:?")
    follows = after.starts_with(f"(?:(?:is|left|still|to|in) )+{money}") and not before.ends_with(
        "at|by|until|till|from|to|before|after"
    )
    return Value(Kind.NUMBER, value.span, read_number(value.span.folded)) if leads or follows else value


def _with_unit_of(earlier: Value, value: Value, span: Span) -> Value:
    """The unit that is left unsaid in "six months on soles and three on zips"."""
    said = _QUANTITY.fullmatch(span.part(earlier.span.start, earlier.span.end).folded)
    after = span.after(value.span)
    counts_nothing = after.starts_with("on|for|if|with") or after.folded[:1] in ".,;!"
    whole = said and counts_nothing and _QUANTITY.fullmatch(f"{value.meaning} {said['unit']}")
    return Value(Kind.QUANTITY, value.span, _quantity(whole)) if whole and value.kind == Kind.NUMBER else value


@cache
def _readers_for(id_formats: tuple[str, ...], country: str, currency: str) -> list[_Reader]:
    return list(_readers([number_format(it) for it in id_formats], country, currency))


def _readers(formats: Sequence[NumberFormat], country: str, currency: str) -> Iterator[_Reader]:
    yield Kind.EMAIL, _EMAIL, lambda it: it[0]
    yield Kind.LINK, _LINK, lambda it: re.sub(r"^(?:https?://)?(?:www\.)?", "", it[0]).rstrip("/")
    yield from _order_numbers(formats, prefixed=True)
    yield from _prices(currency, locale_of(country))
    yield Kind.DATE, moments.NUMERIC_DATE, lambda it: moments.read_numeric_date(it, country)
    yield Kind.PHONE, _PHONE, lambda it: _phone(it[0], formats, country)
    yield from _order_numbers(formats, prefixed=False)
    yield Kind.RELATIVE, moments.RELATIVE, lambda it: " ".join(it[0].split())
    for pattern in moments.WRITTEN_DATES:
        yield Kind.DATE, pattern, moments.read_written_date
    yield Kind.DAYS, moments.DAYS, moments.read_days
    yield Kind.QUANTITY, _QUANTITY, _quantity
    for pattern in moments.TIMES:
        yield Kind.TIME, pattern, moments.read_time
    yield Kind.NUMBER, _BARE_NUMBER, lambda it: read_number(it[0]) or it[0]


def _order_numbers(formats: Sequence[NumberFormat], *, prefixed: bool) -> Iterator[_Reader]:
    """The meaning is every full number that the words can stand for."""
    shapes = (f"{it.prefix_pattern}{it.body_pattern}" if prefixed else it.body_pattern for it in formats)
    if either := "|".join(
        shape for shape, it in zip(shapes, formats, strict=True) if it.prefix_pattern or not prefixed
    ):
        pattern = re.compile(rf"(?<![\w:])#?(?:{either})(?!\w)", re.IGNORECASE)

        def read(match: re.Match[str]) -> Hashable:
            if not prefixed and moments.continues_a_date(match):
                return None
            return frozenset(fold(id_) for each in formats if (id_ := each.read(match[0])))

        yield Kind.ORDER, pattern, read


def _phone(written: str, formats: Sequence[NumberFormat], country: str) -> str | None:
    if any(it.read(written) for it in formats):
        return None
    if re.fullmatch(r"\d\d?\.\d\d ?- ?\d\d?\.\d\d", written):
        return None
    contact = parse_contact(written, country)
    return contact.address if contact else re.sub(r"\D", "", written)


def currency_sign(currency: str) -> str:
    """A bare "$" is the shop's own dollar: nobody writes "A$" to a neighbour."""
    symbol = fold(get_currency_symbol(currency, "en"))
    return symbol[-1] if symbol[-1] in _CURRENCIES else symbol


def locale_of(country: str) -> str:
    """The one in which amounts are both written and read."""
    return f"en_{country}" if localedata.exists(f"en_{country}") else "en"


def _prices(currency: str, locale: str) -> Iterator[_Reader]:
    own, symbol = currency_sign(currency), fold(get_currency_symbol(currency, locale)).rstrip(".")
    group, point = fold(get_group_symbol(locale)), get_decimal_symbol(locale)
    mark, places = f"[{group}]" if group.strip() else r"\s", max(get_currency_precision(currency), 2)
    local = rf"\d{{1,3}}(?:(?:{mark}\d\d){{0,3}}(?:{mark}\d{{3}}){{1,3}})?(?:[{point}]\d{{{places}}})?(?![.,]?\d)"
    number = f"{local}|{NUMBER}"
    foreign = phrases(
        rf"([a-z]{{1,3}}(?=\$)|{_DOLLARS}) ?\$?({number})|\$?({number}) ?\(?({_DOLLARS}|us(?= dollars))\)?"
    )

    def amount(written: str) -> Decimal | None:
        is_local = re.fullmatch(local, written)
        return Decimal(re.sub(mark, "", written).replace(point, ".")) if is_local else read_number(written)

    def read_dollars(match: re.Match[str]) -> Hashable:
        country = match[1] or match[4]
        is_own = currency.lower().startswith(country) or symbol == f"{country}$"
        return own if is_own else country, amount(match[2] or match[3])

    yield Kind.PRICE, foreign, read_dollars
    ours = [currency.lower(), r"\s".join(map(re.escape, symbol.split())), _CURRENCIES.get(symbol[-1])]
    for sign, names in ((own, "|".join(filter(None, ours))), *_CURRENCIES.items()):
        unit = rf"{re.escape(sign)}|{names}"
        pattern = phrases(rf"(?:{unit})\s?({number})|({number})\s?(?:{unit})(?!\d)")

        def read(match: re.Match[str], sign: str = sign) -> Hashable:
            return sign, amount(match[1] or match[2])

        yield Kind.PRICE, pattern, read
    yield Kind.PRICE, phrases(r"(\d\d?)(?:p(?!\.m)|c| pence| cents)"), lambda it: (own, Decimal(it[1]) / 100)


def _quantity(match: re.Match[str]) -> Hashable:
    written, count = match["unit"] or match["unit_alone"], match["count"] or "a"
    unit, size = next(it for pattern, it in _UNITS.items() if phrases(pattern).fullmatch(written))
    if count in ("a", "an", "per", "every", "each"):
        return None if written in ("h", "%") else (unit, Decimal(size))
    number = Decimal("0.5") if count.startswith("half") else read_number(count)
    return unit, count if number is None else number * size


def days(count: int, *, working: bool = False) -> Hashable:
    """The meaning of a quantity of days."""
    return ("working day", Decimal(count)) if working else ("minute", Decimal(count * 24 * 60))
