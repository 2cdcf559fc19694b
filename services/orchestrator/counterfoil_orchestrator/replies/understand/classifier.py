"""Learns routes from a shop's own few examples, by kernel ridge regression on meaning, spelling and phrasing.

Unlike probabilities, its scores need not add up to 1: a text that resembles no example scores low on every route.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from counterfoil.errors import Invalid
from counterfoil_orchestrator.replies.local_models import Embed, Vectors

LEAST_CONFIDENCE = 0.4
LEAST_LEAD = 0.1

_BUCKETS = 8192
_GRAM_SIZES = (2, 3, 4, 5)
_SHARPNESS = 2
_SMOOTHING = 0.2


@dataclass(frozen=True)
class Guess:
    route: str
    confidence: float
    """From 0 to 1."""
    accepted: bool
    scores: Mapping[str, float] = field(default_factory=dict, repr=False)
    """The confidence in every route."""

    @classmethod
    def best_of(cls, scores: Mapping[str, float]) -> Self:
        """Accepted if it is confident, and clearly ahead of the next route."""
        route = max(scores, key=scores.__getitem__)
        rival = max((score for other, score in scores.items() if other != route), default=0)
        return cls(route, scores[route], scores[route] >= max(LEAST_CONFIDENCE, rival + LEAST_LEAD), scores)


@dataclass(frozen=True)
class Learnt:
    routes: NDArray[np.str_]
    labels: NDArray[np.intp]
    """For each example, its index in `routes`."""
    meanings: Vectors
    spellings: Vectors
    phrasings: Vectors
    rarity: Vectors
    weights: Vectors


@dataclass(frozen=True)
class Classifier:
    learnt: Learnt
    embed: Embed

    @classmethod
    def learn(cls, examples: Sequence[tuple[str, str]], embed: Embed) -> Self:
        """Each example is a text and its route."""
        if not examples:
            raise Invalid("There are no examples to learn from.")
        texts = [text for text, _ in examples]
        routes, labels = np.unique([route for _, route in examples], return_inverse=True)
        counts = _counts(texts, _letter_runs)
        rarity = (1 + np.log((1 + len(texts)) / (1 + np.count_nonzero(counts, axis=0)))).astype(np.float32)
        meanings, spellings, phrasings = embed(texts), _unit(counts * rarity), _unit(_counts(texts, _word_runs))
        likeness = _likeness(meanings @ meanings.T, spellings @ spellings.T, phrasings @ phrasings.T)
        weights = np.linalg.solve(likeness + _SMOOTHING * np.eye(len(texts)), np.eye(len(routes))[labels])
        return cls(Learnt(routes, labels, meanings, spellings, phrasings, rarity, weights.astype(np.float32)), embed)

    def guess(self, texts: Sequence[str]) -> list[Guess]:
        if not texts:
            return []
        learnt = self.learnt
        meaning = self.embed(texts) @ learnt.meanings.T
        spelling = _overlap(_unit(_counts(texts, _letter_runs) * learnt.rarity), learnt.spellings)
        phrasing = _overlap(_unit(_counts(texts, _word_runs)), learnt.phrasings)
        fit = _likeness(meaning, spelling, phrasing) @ learnt.weights
        # Many faint likenesses can add up to a good fit, so a route must also have an example that is close.
        members = [learnt.labels == label for label in range(len(learnt.routes))]
        closeness = np.stack([meaning[:, own].max(axis=1) + spelling[:, own].max(axis=1) for own in members], 1) / 2
        scores = np.sqrt(fit.clip(0, 1) * closeness.clip(0, 1))
        return [Guess.best_of(dict(zip(learnt.routes.tolist(), row, strict=True))) for row in scores.tolist()]


def _likeness(meaning: Vectors, spelling: Vectors, phrasing: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (meaning - 1)) / 2 + (spelling + phrasing) / 4, np.float32)


def _overlap(asked: Vectors, examples: Vectors) -> Vectors:
    """The cosine of each pair. Most buckets are empty, and leaving them out saves most of the time."""
    used = asked.any(axis=0)
    return np.asarray(asked[:, used] @ examples[:, used].T, np.float32)


def _letter_runs(words: list[str]) -> Iterable[str]:
    """These survive the typing mistakes that throw an embedding model."""
    return (f" {word} "[at : at + size] for word in words for size in _GRAM_SIZES for at in range(len(word) + 3 - size))


def _word_runs(words: list[str]) -> Iterable[str]:
    """These tell "can you fix" from "did you fix", which an embedding model finds almost the same."""
    return [*words, *map(" ".join, pairwise(["", *words]))]


def _counts(texts: Sequence[str], runs: Callable[[list[str]], Iterable[str]]) -> Vectors:
    counts = np.zeros((len(texts), _BUCKETS), np.float32)
    for row, text in zip(counts, texts, strict=True):
        np.add.at(row, [zlib.crc32(run.encode()) % _BUCKETS for run in runs(re.findall(r"\w+", text.casefold()))], 1)
    return np.log1p(counts)


def _unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9), np.float32)
