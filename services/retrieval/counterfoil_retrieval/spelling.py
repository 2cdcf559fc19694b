"""Matches texts by runs of four letters, so that a misspelt word, another ending or a part number still counts."""

import re
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from counterfoil_shop.accents import unaccented

_RUN_LENGTH = 4


class SpellingIndex:
    """For each run of letters, the texts that hold it. A search reads only the entries of the query's own runs."""

    def __init__(self, texts: Iterable[str]) -> None:
        runs = [_runs(text) for text in texts]
        self.size = len(runs)
        flat = np.concatenate([np.empty(0, np.uint32), *runs])
        order = np.argsort(flat)
        self._runs = flat[order]
        self._rows = np.repeat(np.arange(self.size, dtype=np.int32), [len(it) for it in runs])[order]

    def holders(self, runs: NDArray[np.uint32]) -> list[NDArray[np.int32]]:
        starts, ends = self._runs.searchsorted(runs, "left"), self._runs.searchsorted(runs, "right")
        return [self._rows[start:end] for start, end in zip(starts, ends, strict=True)]


def shared_spelling(query: str, indexes: Sequence[SpellingIndex]) -> list[NDArray[np.float64]]:
    """For each text of each index, how much of the query it spells out, from 0 to 1. Rare runs count for most."""
    runs = _runs(query)
    if not runs.size:
        return [np.zeros(index.size) for index in indexes]
    holders = [index.holders(runs) for index in indexes]
    counts = np.array([[len(rows) for rows in group] for group in holders])
    weights = rarity(counts.sum(axis=0), sum(index.size for index in indexes))
    return [
        np.bincount(np.concatenate(group), weights.repeat(count), index.size) / weights.sum()
        for index, group, count in zip(indexes, holders, counts, strict=True)
    ]


def rarity(holders: NDArray[np.int_], texts: int) -> NDArray[np.float64]:
    """BM25's inverse document frequency, which stays above zero even for what every text holds."""
    return np.log1p((texts - holders + 0.5) / (holders + 0.5))


def _runs(text: str) -> NDArray[np.uint32]:
    words = re.findall(r"\w+", unaccented(text.casefold()))
    return np.fromiter({run for word in words for run in _runs_of_word(word)}, np.uint32)


@lru_cache(4096)
def _runs_of_word(word: str) -> tuple[int, ...]:
    """As checksums, which take a fraction of the room of strings."""
    padded = f" {word} "
    starts = range(len(padded) - _RUN_LENGTH + 1)
    return tuple(zlib.crc32(padded[start : start + _RUN_LENGTH].encode()) for start in starts)
