"""How long a text is as an SMS, by the rules of 3GPP TS 23.038, and how to keep it from being longer."""

import re
import string
import unicodedata
from dataclasses import dataclass

MAX_SMS_CHARACTERS = 1600
"""The most that Twilio takes as one message."""

_ONE_SEPTET = frozenset(
    string.ascii_letters + string.digits + "\n\r !\"#$%&'()*+,-./:;<=>?@_¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
_TWO_SEPTETS = frozenset("\f[\\]^{|}~€")
PLAIN_FOR = {
    "'": "‘’‚‛′ʼ´`‹›",
    '"': "“”„‟″«»",
    "-": "‐‑‒–—―−",
    "*": "•·",  # not a hyphen, which would make a range of "Mon · Fri"
    " ": "\t\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f",
    "\n": "\u2028\u2029",
    "": "\u00ad\u200b\u2060\ufeff",
    "...": "…",
    "x": "×",
}
_PLAIN = str.maketrans({fancy: plain for plain, fancies in PLAIN_FOR.items() for fancy in fancies})
# As a bare hyphen it would join what it parts: "$40—2 days" is not a range.
_CLOSED_DASH = re.compile(r"(?<=\S)[—―](?=\S)")


@dataclass(frozen=True)
class SmsSize:
    characters: int
    segments: int
    costly: str
    """The characters outside the SMS alphabet. Any one of them more than halves the room in every segment."""


def as_sms(text: str) -> str:
    """With typographic punctuation and spaces made plain. Letters stay: a name is worth a second segment."""
    return unicodedata.normalize("NFC", _CLOSED_DASH.sub(" - ", text)).translate(_PLAIN)


def sms_size(text: str) -> SmsSize:
    costly = "".join(dict.fromkeys(it for it in text if it not in _ONE_SEPTET and it not in _TWO_SEPTETS))
    if costly:
        widths, alone, joined = [2 if ord(it) > 0xFFFF else 1 for it in text], 70, 67
    else:
        widths, alone, joined = [2 if it in _TWO_SEPTETS else 1 for it in text], 160, 153
    room = alone if sum(widths) <= alone else joined
    segments, used = 0, room
    for width in widths:
        # A character of two units is never divided between segments.
        segments, used = (segments + 1, width) if used + width > room else (segments, used + width)
    return SmsSize(len(text), segments, costly)
