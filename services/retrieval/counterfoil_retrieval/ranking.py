"""Puts candidate passages in order: three cheap signals first, then the reranker for those still in contention.

Every signal runs from 0 to 1 and every blend is a weighted mean, so a score does too.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from counterfoil_retrieval.models import Vectors
from counterfoil_retrieval.passages import Passage
from counterfoil_retrieval.spelling import rarity
from counterfoil_shop.shop import ALL_BRANCHES

MEANING, WORDS, SPELLING = 0.5, 0.3, 0.2
"""The shares of the first stage."""
RERANKER = 0.3
"""Its share of the result. Given more, it favours a passage that echoes the question over one that answers it."""
MAX_CONTENDERS = 3
CLEAR_LEAD = 0.1
"""A passage this far behind after the first stage hardly ever overtakes, so the reranker does not read it."""
NEIGHBOURS = 3
NEIGHBOURHOOD = 0.5
"""The share of a score that is the mean of the best few. A lone match is more often chance than one with company."""

_SURE_LOG_ODDS = 10
_SAME_WORD = 0.99

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Candidate:
    text: str
    passages: Sequence[Passage]
    """All that have this text."""
    meaning: float
    """The cosine of its vector and the query's."""
    spelling: float


@dataclass(frozen=True)
class Match:
    passage: Passage
    score: float
    """From 0 to 1."""


def shared_words(query: Vectors, texts: Sequence[Vectors]) -> Scores:
    """For each text, how nearly it has each of the query's words or a related one, as "pets" is to "cat".

    Each argument has a row for each word. A word counts for more if few of the texts have it, and if its vector is
    long: the model has learnt to keep those of "the" and "can" short.
    """
    if not len(query):
        return np.zeros(len(texts))
    lengths = np.linalg.norm(query, axis=1)
    directions = query / lengths[:, None]
    nearest = np.array([(directions @ it.T / np.linalg.norm(it, axis=1)).max(axis=1, initial=0) for it in texts])
    weights = lengths**2 * rarity((nearest > _SAME_WORD).sum(axis=0), len(texts))
    return np.asarray(nearest @ weights / weights.sum())


def rank(candidates: Sequence[Candidate], words: Scores, rerank: Callable[[list[str]], Vectors]) -> list[Match]:
    """Best first. Between equals the branch's own comes first, and the order is the same every time."""
    first = np.array([MEANING * it.meaning + SPELLING * it.spelling for it in candidates]) + WORDS * words
    # The leader is read even when it is alone: that says how likely it is to answer.
    contenders = [
        row for row in np.argsort(-first, kind="stable")[:MAX_CONTENDERS] if first[row] >= first.max() - CLEAR_LEAD
    ]
    verdicts = (rerank([candidates[row].text for row in contenders]) / _SURE_LOG_ODDS + 1) / 2
    # What was not read keeps its first score, but may not overtake what was.
    second = np.minimum(first, verdicts.min())
    second[contenders] = verdicts
    own = (1 - RERANKER) * first + RERANKER * second.clip(0, 1)
    scores = (1 - NEIGHBOURHOOD) * own + NEIGHBOURHOOD * np.sort(own)[-NEIGHBOURS:].mean()
    matches = [
        Match(passage, float(score))
        for candidate, score in zip(candidates, scores.clip(0, 1), strict=True)
        for passage in candidate.passages
    ]
    matches.sort(key=lambda it: (-round(it.score, 6), it.passage.provenance.branch == ALL_BRANCHES, it.passage.source))
    return matches
