"""Puts candidate passages in order: three cheap signals first, then the matcher for those still in contention.

Every signal runs from 0 to 1 and every blend is a weighted mean, so a score does too.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from counterfoil_retrieval.models import Vectors, Verdict
from counterfoil_retrieval.passages import Passage
from counterfoil_retrieval.spelling import rarity
from counterfoil_shop.shop import ALL_BRANCHES

MEANING, WORDS, SPELLING = 0.5, 0.3, 0.2
"""The shares of the first stage."""
MATCHER = 0.4
"""Its share of the result."""
MAX_CONTENDERS = 4
CLEAR_LEAD = 0.2
"""A passage this far behind after the first stage hardly ever overtakes, so the matcher does not read it."""
NEIGHBOURS = 3
NEIGHBOURHOOD = 0.5
"""The share of a score that is the mean of the best few. A lone match is more often chance than one with company."""

_SURE_LOG_ODDS = 7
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
    verdict: Verdict | None = None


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


def rank(
    candidates: Sequence[Candidate], words: Scores, match: Callable[[list[list[str]]], list[Verdict]]
) -> list[Match]:
    """Best first. Between equals the branch's own comes first, and the order is the same every time."""
    first = np.array([MEANING * it.meaning + SPELLING * it.spelling for it in candidates]) + WORDS * words
    # The leader is read even when it is alone: that says how likely it is to answer.
    contenders = [
        int(row) for row in np.argsort(-first, kind="stable")[:MAX_CONTENDERS] if first[row] >= first.max() - CLEAR_LEAD
    ]
    read = (candidates[row].passages[0] for row in contenders)
    judged_as = zip(contenders, match([[it.wording.context, *it.sentences] for it in read]), strict=True)
    verdicts = {row: it._replace(likeness=candidates[row].meaning) for row, it in judged_as}
    chances = np.array([it.answers for it in verdicts.values()]).clip(1e-6, 1 - 1e-6)
    judged = (np.log(chances / (1 - chances)) / _SURE_LOG_ODDS + 1) / 2
    # What was not read keeps its first score, but may not overtake what was.
    second = np.minimum(first, judged.min())
    second[contenders] = judged
    own = (1 - MATCHER) * first + MATCHER * second.clip(0, 1)
    scores = (1 - NEIGHBOURHOOD) * own + NEIGHBOURHOOD * np.sort(own)[-NEIGHBOURS:].mean()
    matches = [
        Match(passage, float(scores[row].clip(0, 1)), verdicts.get(row))
        for row, candidate in enumerate(candidates)
        for passage in candidate.passages
    ]
    matches.sort(key=lambda it: (-round(it.score, 6), it.passage.provenance.branch == ALL_BRANCHES, it.passage.source))
    return matches
