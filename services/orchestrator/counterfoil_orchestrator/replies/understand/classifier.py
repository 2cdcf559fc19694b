"""Learns routes from a shop's own few examples, by ridge regression on meaning, spelling and phrasing.

Unlike probabilities, its scores need not add up to 1: a text that resembles no example scores low on every route.
scikit-learn would save about ten lines here, and cost the orchestrator 100 MB and a second to import.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise
from typing import Self

import numpy as np

from counterfoil.errors import Invalid
from counterfoil_orchestrator.replies.local_models import Embed, Vectors
from counterfoil_orchestrator.replies.text.words import LANGUAGE, any_of

Example = tuple[str, str]
"""A text and its route."""

_ORDINARY = [it for it in (LANGUAGE / "ordinary.txt").read_text("utf-8").splitlines() if not it.startswith("# ")]
"""Learnt as no route's. Without them, "I'd like to" and "can you" would pass for the marks of one."""
_CLAIMED = 0.75
"""An ordinary message with this cosine to an example is left out, since the shop has said what it means."""
_A_THING = re.compile(rf"(?i)\b{any_of('determiners')} [\w-]+|\b[a-z]{{0,4}}-?\d{{3,}}\b")
_BUCKETS = 8192
_GRAM_SIZES = (2, 3, 4, 5)
_SMOOTHING = 0.2
_POWER = 0.45
"""It puts the score at which a guess is as often right as wrong at about a half."""
_ALL_BUT_SURE = 0.99


@dataclass(frozen=True)
class Guess:
    scores: Mapping[str, float]
    """For each route, from 0 to 1. Only the very words of an example score 1."""

    @property
    def route(self) -> str:
        return max(self.scores, key=self.scores.__getitem__)

    @property
    def confidence(self) -> float:
        return self.scores[self.route]


@dataclass(frozen=True)
class Learnt:
    routes: Sequence[str]
    known: Mapping[tuple[str, ...], str]
    members: Vectors
    """A row for each text learnt, with 1 under its route."""
    meanings: Vectors
    wordings: Vectors
    rarity: Vectors
    weights: Vectors


@dataclass(frozen=True)
class Classifier:
    learnt: Learnt
    embed: Embed

    @classmethod
    def learn(cls, examples: Sequence[Example], embed: Embed) -> Self:
        if not examples:
            raise Invalid("There are no examples to learn from.")
        texts, routes = [text for text, _ in examples], sorted({route for _, route in examples})
        own, ordinary = embed(texts), embed(_ORDINARY)
        unclaimed = (ordinary @ own.T).max(axis=1) < _CLAIMED
        texts += compress(_ORDINARY, unclaimed)
        members = np.zeros((len(texts), len(routes)), np.float32)
        members[: len(examples)] = [[it == route for it in routes] for _, route in examples]
        uses = np.count_nonzero(_counts(texts, _letter_runs), axis=0)
        rarity = (1 + np.log((1 + len(texts)) / (1 + uses))).astype(np.float32)
        meanings, wordings = np.vstack([own, ordinary[unclaimed]]), _wordings(texts, rarity)
        likeness = _likeness(meanings @ meanings.T, wordings @ wordings.T)
        weights = np.linalg.solve(likeness + _SMOOTHING * np.eye(len(texts)), members).astype(np.float32)
        known = {same_words(text): route for text, route in examples}
        return cls(Learnt(routes, known, members, meanings, wordings, rarity, weights), embed)

    def guess(self, texts: Sequence[str]) -> list[Guess]:
        if not texts:
            return []
        learnt, bare = self.learnt, [_A_THING.sub("it", text) for text in texts]
        fits = dict(zip(both := list(dict.fromkeys([*texts, *bare])), self._fits(both), strict=True))
        # An item that no example names hides what is asked, but without it a text says less. So that counts by half.
        scores = np.array([np.maximum(fits[a], (fits[a] + fits[b]) / 2) for a, b in zip(texts, bare, strict=True)])
        scores[np.array([[it == learnt.known.get(same_words(text)) for it in learnt.routes] for text in texts])] = 1
        return [Guess(dict(zip(learnt.routes, row, strict=True))) for row in scores.tolist()]

    def _fits(self, texts: Sequence[str]) -> Vectors:
        learnt = self.learnt
        meaning, wordings = self.embed(texts) @ learnt.meanings.T, _wordings(texts, learnt.rarity)
        used = wordings.any(axis=0)  # most buckets are empty, and leaving them out saves most of the time
        fit = _likeness(meaning, wordings[:, used] @ learnt.wordings[:, used].T) @ learnt.weights
        # Many faint likenesses can add up to a good fit, so a route must also have an example that is close.
        closeness = np.stack([(meaning * own).max(axis=1) for own in learnt.members.T], axis=1)
        return np.asarray(((fit.clip(0, 1) * closeness.clip(0)) ** _POWER).clip(max=_ALL_BUT_SURE), np.float32)


def same_words(text: str) -> tuple[str, ...]:
    """Equal for two that differ only in case and punctuation."""
    return tuple(re.findall(r"\w+", text.casefold()))


def _likeness(meaning: Vectors, wording: Vectors) -> Vectors:
    """It is curved, so that one close example counts for more than several that are half as close."""
    return np.asarray(np.expm1(0.6 * meaning + 0.4 * wording) / np.expm1(1), np.float32)


def _wordings(texts: Sequence[str], rarity: Vectors) -> Vectors:
    return _unit(np.hstack([_unit(_counts(texts, _letter_runs) * rarity), _unit(_counts(texts, _word_runs))]))


def _letter_runs(words: Sequence[str]) -> Iterable[str]:
    """These survive the typing mistakes that throw an embedding model."""
    return (f" {word} "[at : at + size] for word in words for size in _GRAM_SIZES for at in range(len(word) + 3 - size))


def _word_runs(words: Sequence[str]) -> Iterable[str]:
    """These tell "can you fix" from "did you fix", which an embedding model finds almost the same."""
    return [*words, *map(" ".join, pairwise(["", *words]))]


def _counts(texts: Sequence[str], runs: Callable[[Sequence[str]], Iterable[str]]) -> Vectors:
    counts = np.zeros((len(texts), _BUCKETS), np.float32)
    for row, text in zip(counts, texts, strict=True):
        np.add.at(row, [zlib.crc32(run.encode()) % _BUCKETS for run in runs(same_words(text))], 1)
    return np.log1p(counts)


def _unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9), np.float32)
