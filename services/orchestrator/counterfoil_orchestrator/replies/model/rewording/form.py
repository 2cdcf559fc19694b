"""Whether a text has the form of a reply's body at all, whatever it says."""

import re
import string
from collections import Counter
from collections.abc import Iterator

from counterfoil_orchestrator.replies.text.spans import Sheet, fold, sentences

GROWTH = 1.5
ROOM_FOR_COURTESIES = 140

_PLAIN = frozenset(string.ascii_letters + string.digits + " \n.,;:!?'\"()-‘’“”–—")
_NOT_PROSE = re.compile(r"""[^\w\s]{4}|[!?]{2}|\n{3}| {3}|[:;]-?[()]|\A["“'‘(]""")
_SHOUTED = re.compile(r"\b[A-Z]{3,}\b")
_STAMMER = re.compile(r"\b(\w+(?:\W+\w+){0,5}?)\W+\1\W+\1\b")


def flaws(text: str, body: str) -> Iterator[str]:
    if not text:
        yield "The text is empty."
    elif len(text) > GROWTH * len(body) + ROOM_FOR_COURTESIES:
        yield "Keep it about as short as the reply that you were given."
    elif set(text) - _PLAIN - set(body) or _new(_NOT_PROSE, text, body) or _new(_SHOUTED, text, body):
        # A look-alike letter would hide its word from every other check.
        yield "Write plain English sentences, with no markup, symbols, emoji or words in capitals."
    elif _new(_STAMMER, fold(text), fold(body)) or _repeats(text) - _repeats(body):
        yield "Say each thing once."


def _new(pattern: re.Pattern[str], text: str, body: str) -> bool:
    return bool(set(pattern.findall(text)) - set(pattern.findall(body)))


def _repeats(text: str) -> Counter[str]:
    keys = [it.key for it in sentences(Sheet(text).whole)]
    return Counter(keys) - Counter(set(keys))
