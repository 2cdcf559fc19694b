"""Limits on what people type, each set well above what they really do."""

import re

from counterfoil.errors import Invalid

MAX_MESSAGE = 20_000
MAX_SUBJECT = 500
MAX_REPLY = 10_000
MAX_REASON = 1_000
MAX_NAME = 80
MAX_ORDER_IDS = 10

_LINE_BREAKS = re.compile(r"\r\n?|[\v\f]")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def cleaned(text: str) -> str:
    """Without control characters, which mean nothing to a reader and which some databases refuse."""
    return _CONTROL_CHARACTERS.sub("", _LINE_BREAKS.sub("\n", text)).strip()


def typed(text: str, *, field: str, most: int, called: str = "", optional: bool = False) -> str:
    called = called or field
    if len(text) > most:
        raise Invalid(f"The {called} is too long: {len(text):,} characters, and the limit is {most:,}.", field=field)
    text = cleaned(text)
    if not (text or optional):
        raise Invalid(f"The {called} is empty.", field=field)
    return text
