"""How long a text is as an SMS, by the rules of 3GPP TS 23.038."""

import string
from dataclasses import dataclass

_ONE_SEPTET = frozenset(
    string.ascii_letters + string.digits + "\n\r !\"#$%&'()*+,-./:;<=>?@_¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
)
_TWO_SEPTETS = frozenset("\f[\\]^{|}~€")


@dataclass(frozen=True)
class SmsSize:
    characters: int
    segments: int
    costly: str
    """The characters outside the SMS alphabet. Any one of them more than halves the room in every segment."""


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
