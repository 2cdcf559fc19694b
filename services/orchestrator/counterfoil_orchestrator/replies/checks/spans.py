"""A text that is read by striking out what has been accounted for. Offsets are always those of the original."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_shop.sms import PLAIN_FOR

STRUCK = "░"

_LOOKALIKES = str.maketrans(
    {fancy: plain for plain, fancies in PLAIN_FOR.items() if len(plain) == 1 for fancy in fancies}
)


@cache
def phrases(pattern: str) -> re.Pattern[str]:
    """Whole words in folded text. A space stands for any spacing, and an apostrophe may be left out."""
    return re.compile(r"(?<![\w'])(?:" + pattern.replace(" ", r"\s{1,9}").replace("'", "'?") + r")(?!\w)")


@lru_cache(4096)
def literally(wording: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\w)" + r"\s{1,9}".join(map(re.escape, fold(wording).split())) + r"(?!\w)")


def fold(text: str) -> str:
    """Lower case with plain quotes, dashes and digits, and exactly as long as the text."""
    if text.isascii():
        return text.translate(_LOOKALIKES).lower()
    return "".join(map(_fold_character, text.translate(_LOOKALIKES)))


def _fold_character(character: str) -> str:
    folded = unicodedata.normalize("NFKC", character).lower()
    return folded if len(folded) == 1 else character


class Sheet:
    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = self.prose = self.left = fold(text)

    @property
    def whole(self) -> "Span":
        return Span(self, 0, len(self.text))


@dataclass(frozen=True)
class Span:
    sheet: Sheet
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.sheet.text[self.start : self.end]

    @property
    def folded(self) -> str:
        return self.sheet.folded[self.start : self.end]

    @property
    def prose(self) -> str:
        """Folded, without the names in it, whose words mean nothing to the sentence."""
        return self.sheet.prose[self.start : self.end]

    @property
    def left(self) -> str:
        """Folded, without what has been struck out."""
        return self.sheet.left[self.start : self.end]

    @property
    def key(self) -> str:
        """Equal for two spans that differ only in case, spacing and the last full stop."""
        return " ".join(self.folded.split()).rstrip(".!,")

    def __contains__(self, other: "Span") -> bool:
        return self.start <= other.start < self.end

    def part(self, start: int, end: int) -> "Span":
        return Span(self.sheet, start, end)

    def before(self, inner: "Span", reach: int = 120) -> "Span":
        return self.part(max(self.start, inner.start - reach), inner.start)

    def after(self, inner: "Span", reach: int = 120) -> "Span":
        return self.part(inner.end, min(self.end, inner.end + reach))

    def matches(self, pattern: re.Pattern[str]) -> Iterator[tuple["Span", re.Match[str]]]:
        for match in pattern.finditer(self.left):
            yield self.part(self.start + match.start(), self.start + match.end()), match

    def find(self, pattern: re.Pattern[str]) -> list["Span"]:
        return [self.part(self.start + it.start(), self.start + it.end()) for it in pattern.finditer(self.left)]

    def says(self, pattern: str) -> bool:
        """Whether it has one of these phrases, struck out or not."""
        return bool(phrases(pattern).search(self.prose))

    def ends_with(self, pattern: str) -> bool:
        return bool(phrases(f"(?:{pattern})$").search(self.prose.rstrip()))

    def starts_with(self, pattern: str) -> bool:
        return bool(phrases(pattern).match(self.prose.lstrip(" \t\n,(")))

    def strike(self) -> None:
        self.sheet.left = self._replaced(self.sheet.left, STRUCK * (self.end - self.start))

    def strike_as_a_name(self) -> None:
        self.strike()
        self.sheet.prose = self._replaced(self.sheet.prose, self.left)

    def restore(self) -> None:
        self.sheet.left = self._replaced(self.sheet.left, self.folded)

    def _replaced(self, whole: str, part: str) -> str:
        return whole[: self.start] + part + whole[self.end :]

    def strike_all(self, pattern: re.Pattern[str]) -> list["Span"]:
        found = self.find(pattern)
        for span in found:
            span.strike()
        return found

    def trimmed(self) -> "Span":
        text, edges = self.folded, " \t\r\n,;:-*•"
        start = self.end - len(text.lstrip(edges))
        return self.part(start, start + len(text.strip(edges)))

    def cut(self, offsets: list[int]) -> list["Span"]:
        pieces = (self.part(start, end).trimmed() for start, end in pairwise([self.start, *offsets, self.end]))
        return [piece for piece in pieces if any(map(str.isalnum, piece.text))]

    def finding(self, kind: str, instead: str) -> Finding:
        return Finding(str(kind), self.start, self.end, self.text, instead)


_STOP = re.compile(r"[.!?…][\"')]?(?=\s)|[!?](?=\w)|\n")
_GREETING = re.compile(r"\A(?:hi|hello|hey)(?: [\w'-]+)?,")
"""It counts as a sentence, so that what follows is the same sentence whoever is greeted."""
_SHORTENED = r"mrs?|ms|dr|st|rd|approx|e\.g|i\.e|ref|incl?"
_SHORTENED_IN_DATES = r"no|[ap]\.m|mon|tues?|wed|thu|thurs?|fri|sat|sun|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"

_SUBJECT = r"(?:we|i|it|they|you|u|your|ur|our|there|that|this|please|the\s\w+\s(?:is|are|was|were|has|have|will))\b"
_NEW_STATEMENT = (
    r";|\s-{1,2}\s(?=[a-z])|,\s(?=(?:which|so|plus)\b)"
    r"|\b(?=(?:but|because|although|though|however|whereas|(?<!a\s)while|whilst)\b)"
    rf"|\b(?=(?:and|so|since)\s{_SUBJECT})"
)
_STATEMENT_BREAK = re.compile(_NEW_STATEMENT)
_CLAUSE_BREAK = re.compile(rf"{_NEW_STATEMENT}|[,:]\s|\s(?=(?:and|&)\s)")


def sentences(span: Span) -> list[Span]:
    stops = (span.part(span.start + it.start(), span.start + it.end()) for it in _STOP.finditer(span.left))
    ends = [stop.end for stop in stops if _ends_sentence(span.before(stop, 80), stop, span.after(stop, 9))]
    return span.cut(sorted([*ends, *(it.end for it in span.find(_GREETING))]))


def _ends_sentence(before: Span, stop: Span, after: Span) -> bool:
    if stop.text == "\n":
        # Reference files and emails wrap long lines in the middle of a sentence.
        wrapped = len(before.text.rpartition("\n")[2]) > 50 and after.text[:1].isalnum()
        return not (wrapped and after.text[:1].islower())
    if stop.text != ".":
        return True
    goes_on = not after.text.lstrip()[:1].isupper() or after.starts_with(r"\w+day")
    return not (before.ends_with(_SHORTENED) or (goes_on and before.ends_with(_SHORTENED_IN_DATES)))


def statements(sentence: Span) -> list[Span]:
    """The parts that could each stand as a sentence."""
    return sentence.cut([it.start for it in sentence.find(_STATEMENT_BREAK)])


def clauses(span: Span) -> list[Span]:
    """Smaller parts than statements: also cut at each comma and "and". What is struck out is never cut."""
    return span.cut([it.start for it in span.find(_CLAUSE_BREAK)])
