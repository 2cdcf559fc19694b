"""Words beside a price that may change it, in a note, a heading or a footnote."""

import re

from counterfoil_lookup.price_cells import INSPECTION, TAX_EXTRA, TAX_INCLUDED, TAXES, plain, without_currency
from counterfoil_lookup.settings import LookupShop

_TERMS = re.compile(
    rf"%|\b({TAXES}|surcharges?|discounts?|usd|eur|gbp|euros?|dollars|pounds|pence|cents)\b"
    r"|\bprices?\b.*\b(are from|start|estimate|guide|subject|exclud|plus|extra|per\b|only)"
)


def without_tax(text: str, shop: LookupShop) -> str:
    """Drops what agrees with the shop's setting. What disagrees stays, so that it is refused or put to a clerk."""
    tax = shop.quotes and shop.quotes.tax
    rate, name = (re.escape(f"{tax.percent.normalize():f}"), re.escape(tax.name)) if tax else (r"[\d.]+", "tax")
    said = TAX_EXTRA if tax and not tax.included else TAX_INCLUDED
    called = rf"(?:{rate} ?% )?(?<![a-z])(?:{name}|{TAXES})\b(?: (?:at )?\(?{rate} ?%\)?)?"
    return re.sub(rf"(?i)\(?(?:{said.format(tax=called)})\)?", "", text)


def says_more(note: str, shop: LookupShop) -> bool:
    """Than a quote says by itself: its currency, its tax, and that the price is subject to inspection."""
    text = without_currency(INSPECTION.sub("", plain(without_tax(note, shop))), shop.currency)
    return bool(re.search(r"[\w$£€¥]", text))


def states_terms(caption: str, shop: LookupShop) -> bool:
    """Whether a title or a footnote, such as "Prices exclude VAT", bears on the prices around it."""
    kept = plain(without_tax(caption, shop))
    text = without_currency(kept, shop.currency)
    return bool(_TERMS.search(text) or re.search(r"[$£€¥] ?\d|\d ?€", kept) or re.search("[$£€¥]", text))
