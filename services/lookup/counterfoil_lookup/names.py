"""Customers' names, as shops record them and as staff search for them. No I/O."""

import re
from functools import lru_cache

from counterfoil_lookup.spreadsheets.limits import MAX_ROWS
from counterfoil_shop.accents import unaccented

_NOBODY = re.compile(r"(walk[ -]?in|cash|guest|unknown|no name|anonymous)?( ?(customer|client|sale))?", re.IGNORECASE)
_SUFFIX = re.compile(r"([js]n?r|i{2,3}|iv|esq|ph\.?d|m\.?d|inc|ltd|limited|ll[cp]|plc|co|corp|gmbh)\.?", re.IGNORECASE)
_SURNAME = re.compile(r"((v[ao]n|d[aeiou][lnrs]?|della|l[aeo]s?|el|st\.?|te[nr]) )*\S+", re.IGNORECASE)
_WITHOUT_A_BASE_LETTER = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def name_in(name: str, surname: str = "") -> str:
    """Given name first: "SMITH, Jo" is "Jo SMITH". A till's stand-in, such as "Walk-in", is nobody's name."""
    parts = [it.strip() for it in name.split(",") if it.strip()]
    names = [it for it in parts if not _SUFFIX.fullmatch(it)]
    # Of several words before the comma, as in "Jo Smith, Acme", only their spelling can show that they are a surname.
    if len(names) == 2 and (_SURNAME.fullmatch(names[0]) or (names[0].isupper() and not name.isupper())):
        name = " ".join([*reversed(names), *(it for it in parts if it not in names)])
    name = f"{name} {surname}".strip()
    return name if any(map(str.isalpha, name)) and not _NOBODY.fullmatch(name) else ""


@lru_cache(maxsize=MAX_ROWS)
def plain(text: str) -> str:
    """Without letter case, accents or apostrophes. A search asks this of every name in an export."""
    return re.sub("['’]", "", unaccented(text.casefold())).translate(_WITHOUT_A_BASE_LETTER)
