"""A stretch of a text, which knows where in the whole it stands."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from counterfoil_shop.sentences import sentence_starts
from counterfoil_shop.sms import PLAIN_FOR

STRUCK = "░"
"""In place of each character that has been read already."""

_NEAR = 120
_LOOKALIKES = str.maketrans(
    {fancy: plain for plain, fancies in PLAIN_FOR.items() if len(plain) == 1 for fancy in fancies}
)
_LINE_BREAK = re.compile(r"\n(?![a-z])")
"""A line that starts in lower case has only been wrapped."""
_CLAUSE_BREAK = re.compile(r"[,:;]\s|\s-\s(?=[a-z])|\s(?=(?:and|&|but|so|while)\s)")


@lru_cache(4096)
def phrases(pattern: str) -> re.Pattern[str]:
    """Whole words in folded text. A space stands for any spacing, so write `\\s` for exactly one character."""
    return re.compile(r"(?<![\w'])(?:" + pattern.replace(" ", r"(?:\s{1,9})") + r")(?!\w)")


def literally(wording: str) -> re.Pattern[str]:
    return phrases(r"\s{1,9}".join(map(re.escape, fold(wording).split())))


def fold(text: str) -> str:
    """Lower case with plain quotes, dashes and digits, and exactly as long as the text."""
    plain = text.translate(_LOOKALIKES)
    return plain.lower() if plain.isascii() else "".join(map(_fold_character, plain))


def _fold_character(character: str) -> str:
    folded = unicodedata.normalize("NFKC", character).lower()
    return folded if len(folded) == 1 else character


@dataclass(frozen=True)
class Span:
    whole: str
    whole_folded: str
    start: int
    end: int

    @classmethod
    def of(cls, text: str) -> "Span":
        return cls(text, fold(text), 0, len(text))

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]

    @property
    def folded(self) -> str:
        return self.whole_folded[self.start : self.end]

    @property
    def key(self) -> str:
        """Equal for two spans that differ only in case, spacing and the last full stop."""
        return " ".join(self.folded.split()).rstrip(".!,")

    def __contains__(self, other: "Span") -> bool:
        return self.start <= other.start < self.end

    def part(self, start: int, end: int) -> "Span":
        return Span(self.whole, self.whole_folded, start, end)

    def at(self, match: re.Match[str], group: int | str = 0) -> "Span":
        """Where a match in this span's text stands."""
        return self.part(self.start + match.start(group), self.start + match.end(group))

    def before(self, inner: "Span") -> "Span":
        return self.part(max(self.start, inner.start - _NEAR), inner.start)

    def after(self, inner: "Span") -> "Span":
        return self.part(inner.end, min(self.end, inner.end + _NEAR))

    def without(self, others: Iterable["Span"]) -> "Span":
        """The same stretch, in which no pattern will find the others."""
        left = list(self.whole_folded)
        for it in others:
            left[it.start : it.end] = STRUCK * (it.end - it.start)
        return replace(self, whole_folded="".join(left))

    def find(self, pattern: re.Pattern[str]) -> list["Span"]:
        return [self.at(it) for it in pattern.finditer(self.folded)]

    def says(self, pattern: str) -> bool:
        return bool(phrases(pattern).search(self.folded))

    def ends_with(self, pattern: str) -> bool:
        return bool(phrases(f"(?:{pattern})$").search(self.folded.rstrip()))

    def starts_with(self, pattern: str) -> bool:
        return bool(phrases(pattern).match(self.folded.lstrip(" \t\n,(")))

    def trimmed(self) -> "Span":
        text, edges = self.folded, " \t\r\n,;:-*•"
        start = self.end - len(text.lstrip(edges))
        return self.part(start, start + len(text.strip(edges)))

    def cut(self, offsets: Iterable[int]) -> list["Span"]:
        pieces = (self.part(start, end).trimmed() for start, end in pairwise([self.start, *sorted(offsets), self.end]))
        return [piece for piece in pieces if piece.text]


def sentences(text: Span) -> list[Span]:
    """A line is one too, as in a list or a signature."""
    lines = (it.end for it in map(text.at, _LINE_BREAK.finditer(text.text)))
    return text.cut({*lines, *(text.start + it for it in sentence_starts(text.text))})


def clauses(sentence: Span, uncut: Sequence[Span] = ()) -> list[Span]:
    return sentence.cut(it.start for it in sentence.without(uncut).find(_CLAUSE_BREAK))
