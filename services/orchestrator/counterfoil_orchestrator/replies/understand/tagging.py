"""From the reader's odds for each word to the stretches of a message that each ask or say one thing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.replies.local_models import Tag, Vectors
from counterfoil_orchestrator.replies.text.spans import Span, phrases, sentences
from counterfoil_orchestrator.replies.text.words import LISTS, any_of, spelt, words
from counterfoil_orchestrator.replies.understand.asking import Mark, last_words

WORDS_AT_ONCE = 90
MOST_WORDS = 900
"""A longer message is read this far, and a clerk is told."""

_INTENTS = (None, *Intent)
_ASKING = (Intent.QUESTION, Intent.QUOTE, Intent.HOURS)
_JOINS_TWO = 0.25
_A_STATEMENT_FIRST = re.compile(r"[^.?]*\.\s[^?]*\?")
_SWITCH = 2.5
"""What a change of intent between two words costs, in log-odds, unless a new need begins there."""


@dataclass(frozen=True)
class Stretch:
    span: Span
    chances: Mapping[Intent, float]
    leans: bool
    count: str

    @property
    def intent(self) -> Intent:
        return max(self.chances, key=self.chances.__getitem__)


@dataclass(frozen=True)
class Tagged:
    message: Span
    words: Sequence[Span]
    chances: Vectors
    """A row for each word, of no intent and then of each."""
    marks: Mapping[Mark, Vectors]

    @property
    def is_whole(self) -> bool:
        return len(self.words) < MOST_WORDS

    @cached_property
    def stretches(self) -> list[Stretch]:
        path = [_INTENTS[it] for it in _likeliest_path(self.chances, self.marks[Mark.BEGINS])]
        runs: list[list[int]] = []
        for at, intent in enumerate(path):
            if intent and (not runs or self._begins_at(at, runs[-1], path[runs[-1][-1]], intent)):
                runs.append([])
            if intent:
                runs[-1].append(at)
        return list(filter(None, map(self._stretch, runs)))

    def _begins_at(self, at: int, run: Sequence[int], before: Intent | None, intent: Intent) -> bool:
        """The reader is surer that there are two needs than of the word at which the second begins.

        So its word counts most where people join two things, and not at all between a description and its question.
        """
        if not (before in _ASKING and intent in _ASKING):
            return before is not intent
        is_of_a_model = self.words[at].text == "+" and self.message.whole[self.words[at].start - 1].isdigit()  # S23+
        if is_of_a_model or sum(self.words[it].folded not in LISTS["joiners"] for it in run) < 2:
            return False
        begins, gap = self.marks[Mark.BEGINS], range(run[-1], at + 1)
        marks = {self.words[it].text for it in gap[:-1]}
        if joins := [it for it in gap[1:] if self.words[it].folded in LISTS["joiners"]]:
            leads_up = intent is Intent.QUESTION and _A_STATEMENT_FIRST.match(self.message.whole, self.words[at].start)
            return not leads_up and bool(max(*begins[joins[0] : at + 3], self.chances[joins[0], 0]) >= _JOINS_TWO)
        if before is not intent:
            return "?" in marks or bool(begins[at] >= _JOINS_TWO)
        may_begin = "," in marks if intent is Intent.QUOTE else marks.isdisjoint(".!,")
        return may_begin and bool(begins[at] >= 0.5)

    def _stretch(self, places: list[int]) -> Stretch | None:
        span = self.message.part(self.words[places[0]].start, self.words[places[-1]].end)
        if not phrases(any_of("greetings")).sub("", span.folded).strip(" .,!:;-") and span.text != self.message.text:
            return None
        mean = self.chances[places, 1:].mean(axis=0)
        counted = [self.words[at].text for at in places if self.marks[Mark.COUNT][at] > 0.5]
        chances = dict(zip(Intent, (mean / mean.sum()).tolist(), strict=True))
        return Stretch(span, chances, bool(self.marks[Mark.LEANS][places].mean() > 0.5), " ".join(counted))

    def suspicion(self, *intents: Intent) -> float:
        """The highest chance of these over any two words in a row."""
        each = self.chances[:, [_INTENTS.index(it) for it in intents]].sum(axis=1)
        return float((np.minimum(each[1:], each[:-1]) if len(each) > 1 else each).max(initial=0))

    def is_a_number(self, candidate: Span) -> float:
        own = [at for at, it in enumerate(self.words) if it.start < candidate.end and candidate.start < it.end]
        return float(self.marks[Mark.NUMBER][own].max(initial=0))


def tagged(texts: Sequence[tuple[str, str]], tag: Tag) -> list[Tagged]:
    """Each text comes with the turn before it."""
    messages = [Span.of(text) for text, _ in texts]
    pieces = [list(_pieces(it)) for it in messages]
    asked = [
        ([spelt(it.text) for it in piece], last_words(before))
        for own, (_, before) in zip(pieces, texts, strict=True)
        for piece in own
    ]
    answers, found = iter(tag(asked) if asked else ()), []
    for message, own in zip(messages, pieces, strict=True):
        tags = [next(answers) for _ in own]
        odds = {
            name: np.exp([it for piece in tags for it in piece[name]], dtype=np.float32)
            for name in ("", *Intent, *Mark)
        }
        intents = np.stack([odds[it or ""] for it in _INTENTS], axis=1)
        marks = {it: odds[it] / (1 + odds[it]) for it in Mark}
        found.append(
            Tagged(message, [it for piece in own for it in piece], intents / intents.sum(axis=1, keepdims=True), marks)
        )
    return found


def _pieces(message: Span) -> Iterator[list[Span]]:
    """Whole sentences, as many as the reader takes at once."""
    every, starts = words(message)[:MOST_WORDS], {it.start for it in sentences(message)}
    while every:
        breaks = [at for at, it in enumerate(every[: WORDS_AT_ONCE + 1]) if at and it.start in starts]
        size = len(every) if len(every) <= WORDS_AT_ONCE else max(breaks, default=WORDS_AT_ONCE)
        yield every[:size]
        every = every[size:]


def _likeliest_path(chances: Vectors, begins: Vectors) -> list[int]:
    """Viterbi's algorithm, so that one odd word does not make a need of its own."""
    best, came_from = np.zeros(chances.shape[1]), []
    for row, begin in zip(np.log(chances + 1e-9), begins, strict=True):
        switched = best.max() - _SWITCH * (1 - begin)
        came_from.append(np.where(best >= switched, np.arange(len(best)), best.argmax()))
        best = np.maximum(best, switched) + row
    path = [int(best.argmax())]
    for step in reversed(came_from[1:]):
        path.append(int(step[path[-1]]))
    return path[::-1]
