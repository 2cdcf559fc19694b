"""Numbers, in digits or in words."""

import re
from decimal import Decimal

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORTH = {word: n for n, word in enumerate(SMALL)} | {word: n * 10 for n, word in enumerate(_TENS, start=2)}

_DIGIT = "|".join(SMALL[1:10])
_BELOW_100 = rf"(?:{'|'.join(_TENS)})(?:[\s-](?:{_DIGIT}))?|{'|'.join(reversed(SMALL))}"
_DIGITS = r"\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,12}(?:[.,]\d\d?)?"

NUMBER = rf"(?:{_DIGITS}|(?:a|{_DIGIT}) hundred(?:(?: and)? (?:{_BELOW_100}))?|{_BELOW_100})"


def read_number(written: str) -> Decimal | None:
    if re.fullmatch(_DIGITS, written):
        return Decimal(re.sub(r",(?=\d{3})", "", written).replace(",", "."))
    total = 0
    for word in re.split(r"[\s-]+", written):
        if word == "hundred":
            total = (total or 1) * 100
        elif word in _WORTH:
            total += _WORTH[word]
        elif word not in ("a", "and"):
            return None
    return Decimal(total)
