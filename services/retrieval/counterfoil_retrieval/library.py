"""Searches a set of documents, and keeps the indexes in step with them."""

import threading
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np

from counterfoil.errors import Unavailable
from counterfoil_retrieval.documents import Document
from counterfoil_retrieval.index import Index
from counterfoil_retrieval.indexing import Indexer, by_scope, public_scope
from counterfoil_retrieval.jobs import PATIENCE_SECONDS
from counterfoil_retrieval.models import Encoder, Matcher, Vectors
from counterfoil_retrieval.passages import Passage, Wording
from counterfoil_retrieval.ranking import Candidate, Match, Scores, rank, shared_words
from counterfoil_retrieval.spelling import SpellingIndex, shared_spelling
from counterfoil_shop.shop import ALL_BRANCHES

CANDIDATES_BY_MEANING = 20
CANDIDATES_BY_SPELLING = 5
"""From each shelf, so the work after that is the same however large the library."""


class _Shelf:
    """The passages of one branch, its public ones alone, or those for all."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self._by_wording: dict[Wording, list[Passage]] = {}
        for passage in passages:
            self._by_wording.setdefault(passage.wording, []).append(passage)
        self.wordings = list(self._by_wording)
        self.rows = {wording: row for row, wording in enumerate(self.wordings)}
        self.spelling = SpellingIndex(it.text for it in self.wordings)
        self._last_days = sorted(it.provenance.valid_until for it in passages if it.provenance.valid_until)

    def expired(self, today: date) -> int:
        """Expired passages stay in the indexes, as the day turns at a different moment in each branch."""
        return bisect_left(self._last_days, today)

    def named(self, sources: Collection[str], today: date) -> list[Passage]:
        return (
            [it for it in self.passages if it.source in sources and it.provenance.is_valid_on(today)] if sources else []
        )

    def valid(self, wording: Wording, today: date) -> list[Passage]:
        return [it for it in self._by_wording[wording] if it.provenance.is_valid_on(today)]


class Library:
    def __init__(
        self, documents: Callable[[], Sequence[Document]], index: Index, encoder: Encoder, matcher: Matcher
    ) -> None:
        """`documents` is asked before every search, and gives the same objects for as long as they are unchanged."""
        self._documents = documents
        self._index = index
        self._encoder = encoder
        self._matcher = matcher
        self._indexer = Indexer(index, encoder)
        self._lock = threading.Lock()
        self._published: Sequence[Document] | None = None
        self._needs_pruning = False
        self._shelves: dict[str, _Shelf] = {}
        self._refresh(patience=None)
        with suppress(Unavailable):
            index.drop_leftovers()

    def late(self) -> set[Document]:
        """Those that are left out until they have been indexed. Never waits."""
        return self._indexer.late()

    def close(self) -> None:
        self._indexer.close()

    def search(self, query: str, *, branch: str, today: date, limit: int, sources: Collection[str] = ()) -> list[Match]:
        """The best, and after them any of `sources` that are not among those."""
        return self._search(query, [branch, ALL_BRANCHES], today, limit, sources)

    def search_public(
        self, query: str, *, branches: Sequence[str], today: date, limit: int, sources: Collection[str] = ()
    ) -> list[Match]:
        """Only what these branches have marked as public."""
        return self._search(query, [public_scope(it) for it in branches], today, limit, sources)

    def _search(
        self, query: str, scopes: Sequence[str], today: date, limit: int, sources: Collection[str]
    ) -> list[Match]:
        (vector,) = self._encoder.embed([query])
        with self._lock:
            self._refresh(PATIENCE_SECONDS)
            candidates = self._candidates(query, vector, scopes, today, max(limit, CANDIDATES_BY_MEANING))
            shelves = [self._shelves[it] for it in dict.fromkeys(scopes) if it in self._shelves]
            named = [it for shelf in shelves for it in shelf.named(sources, today)]
        if not candidates:
            return []
        asked, *offered = self._encoder.word_vectors([query, *(it.text for it in candidates)])
        best = rank(candidates, shared_words(asked, offered), partial(self._matcher.match, query))[:limit]
        return best + [Match(it, 0.0) for it in named if all(it != match.passage for match in best)]

    def _candidates(
        self, query: str, vector: Vectors, scopes: Sequence[str], today: date, count: int
    ) -> list[Candidate]:
        scopes = [scope for scope in dict.fromkeys(scopes) if scope in self._shelves]
        if not scopes:
            return []
        spellings = shared_spelling(query, [self._shelves[scope].spelling for scope in scopes])
        by_text: dict[str, Candidate] = {}
        for scope, spelling in zip(scopes, spellings, strict=True):
            for found in self._candidates_in(scope, vector, spelling, today, count):
                twin = by_text.get(found.text)
                by_text[found.text] = replace(twin, passages=[*twin.passages, *found.passages]) if twin else found
        return list(by_text.values())

    def _candidates_in(
        self, scope: str, vector: Vectors, spelling: Scores, today: date, count: int
    ) -> Iterator[Candidate]:
        shelf = self._shelves[scope]
        expired = shelf.expired(today)
        meanings = self._index.nearest(scope, vector, count + expired)
        best_spelt = (shelf.wordings[row] for row in np.argsort(-spelling)[: CANDIDATES_BY_SPELLING + expired])
        meanings |= self._index.similarities(scope, vector, [it for it in best_spelt if it not in meanings])
        for wording, meaning in meanings.items():
            if passages := shelf.valid(wording, today):
                yield Candidate(wording.text, passages, meaning, spelling[shelf.rows[wording]])

    def _refresh(self, patience: float | None) -> None:
        """A changed file's old passages go at once, since they may be what the owner has just withdrawn."""
        documents = self._documents()
        if documents == self._published and not self._needs_pruning:
            return
        indexed = self._indexer.indexed(documents, patience)
        if tuple(indexed) != self._published:
            self._shelves = {scope: self._shelf_for(scope, passages) for scope, passages in by_scope(indexed).items()}
            self._index.publish({scope: shelf.wordings for scope, shelf in self._shelves.items()})
            self._published, self._needs_pruning = tuple(indexed), True
        if len(indexed) == len(documents):
            with suppress(Unavailable):  # a full disk can still be searched
                self._index.prune()
                self._needs_pruning = False

    def _shelf_for(self, scope: str, passages: Sequence[Passage]) -> _Shelf:
        known = self._shelves.get(scope)
        return known if known and known.passages == passages else _Shelf(passages)
