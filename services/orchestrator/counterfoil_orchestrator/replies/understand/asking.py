"""The words in which things are put to the local models. Training uses the same, so a change needs `make train`."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import numpy as np
from rapidfuzz import fuzz, process

from counterfoil_orchestrator.replies.local_models import Vectors
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import spelt, stems, words

EARLIER_WORDS = 32
LONGEST_QUERY = 280
"""In characters. Past it, what the customer said around a need is left out."""
_SAME_WORD = 80


class Mark(StrEnum):
    """What the reader says of each word, beside its `Intent`."""

    BEGINS = "begins"
    LEANS = "leans"
    """It cannot be understood without the earlier turns."""
    NUMBER = "number"
    COUNT = "count"


def for_tagging(text: Span) -> list[str]:
    return [spelt(it.text) for it in words(text)]


def last_words(turn: str) -> list[str]:
    return for_tagging(Span.of(turn))[-EARLIER_WORDS:]


def query(message: Span, need: Span, others: Iterable[Span]) -> str:
    """A need with all that was said around it."""
    own = list(message.whole)
    for it in others:
        own[it.start : it.end] = " " * (it.end - it.start)
    around = " ".join("".join(own[message.start : message.end]).split())
    return around if len(around) <= LONGEST_QUERY else need.text[: 2 * LONGEST_QUERY]


def borrowed(texts: Iterable[str]) -> str:
    return " ".join(" ".join(it.split()[-EARLIER_WORDS:]) for it in texts)


def as_service(name: str) -> str:
    return f"price: {name}"


def as_order(items: str) -> str:
    return f"order: {items}"


def likeliest(asked: str, vector: Vectors, names: Sequence[str], vectors: Vectors) -> list[int]:
    """The places of the price list's names, by closeness in meaning and by how much of each the query spells."""
    known = sorted(set().union(*map(stems, names)))
    alike = process.cdist(known, sorted(stems(asked)) or [""], scorer=fuzz.ratio).max(axis=1, initial=0)
    said = {word for word, it in zip(known, alike, strict=True) if it >= (_SAME_WORD if word.isalpha() else 100)}
    shares = np.array([len(own & said) / (len(own) + 1) for own in map(stems, names)])
    return [int(it) for it in np.argsort(-(vectors @ vector + shares), kind="stable")]
