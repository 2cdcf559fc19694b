"""A balance or an estimate: what a cell says, and what the rows of one order come to. No I/O."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, NamedTuple

from babel.numbers import get_currency_precision, get_decimal_symbol

from counterfoil_lookup.cells import without_exponent
from counterfoil_lookup.price_cells import Price, price_in
from counterfoil_shop.locales import locale_of

Per = Literal["row", "order"]

# "$ -" is how a spreadsheet's accounting format shows zero.
_NOTHING_TO_PAY = re.compile(r"(fully |pre-?)?paid( in full)?|settled|nil|n/c|\D{0,4}0+([.,]0+)?\D{0,4}|[$£€] ?-|- ?€")
_CREDIT = re.compile(r"^([^\d(]*)\(([^()]*\d[^()]*)\)|^(\D*)[-−–](?=\D*\d)|(?<![.,])-$|(?<![a-z])(?:cr|credit)\b\.?")
_UNROUNDED = re.compile(r"(?<![\d.,])(?![1-9]\d{0,2}[.,]\d{3}(?!\d))(\d{1,9})[.,](\d{3,})(?![\d.,])")


class Amount(NamedTuple):
    figure: Decimal | None
    per: Per | None
    """Whether the figure is its row's own or the whole order's, if the owner has said."""


def amount_in(cell: str, currency: str, country: str) -> Decimal | None:
    """Below zero for credit, and None for "POA" and the like. Raises `ValueError` unless it is one exact figure."""
    cent = Decimal(1).scaleb(-get_currency_precision(currency))
    text = without_exponent(unicodedata.normalize("NFKC", cell)).casefold()
    # A formula's result, such as a price with tax, has more digits than the spreadsheet shows.
    text = _UNROUNDED.sub(lambda it: str(Decimal(f"{it[1]}.{it[2]}").quantize(cent, ROUND_HALF_UP)), text)
    if _NOTHING_TO_PAY.fullmatch(text):
        return 0 * cent
    unsigned, signs = _CREDIT.subn(lambda it: "".join(filter(None, it.groups())), text)
    price = price_in(unsigned, currency)
    is_ambiguous = re.fullmatch(r"\D*\d+,\d{3}\D*", text) and get_decimal_symbol(locale_of(country)) == ","
    if signs > 1 or is_ambiguous or price != Price(price.amount):
        raise ValueError(cell)
    return None if price.amount is None else (-price.amount if signs else price.amount).quantize(cent)


def total(amounts: Sequence[Amount], *, are_different_items: bool) -> Decimal | None:
    """Some systems give each row its own figure, and others repeat the order's. None if that cannot be told."""
    figures = [it.figure for it in amounts if it.figure is not None]
    if amounts[0].per == "order":
        return figures[0] if len(set(figures)) == 1 else None
    are_their_own = amounts[0].per == "row" or (are_different_items and len(set(figures)) > 1)
    is_clear = len(amounts) == 1 or are_their_own or not any(figures)
    return sum(figures, Decimal()) if is_clear and len(figures) == len(amounts) else None
