"""The vectors of the passages, in Chroma. Everything here can be made again from the reference files.

Each scope (a branch, its public files, or `all`) has a collection of its own, because a metadata filter makes a query
slower with every passage that it leaves out. Collections are edited in place, because Chroma keeps a deleted one's
files open and its memory in use. A vector's key is a digest of its text, and a query gives only the keys last
published. So a change is added out of sight, and switched to at once.
"""

import hashlib
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import chromadb
import numpy as np
from chromadb.api.client import Client
from chromadb.config import Settings

from counterfoil.digest import digest_of
from counterfoil.errors import Unavailable
from counterfoil_retrieval.models import Encoder, Vectors
from counterfoil_retrieval.passages import Wording

CONTEXT_SHARE = 1 / 3
"""How much of a passage's vector is that of its title and headings alone, which a long text would otherwise drown."""
BATCH_SIZE = 128
"""A query waits for at most this many vectors to be written."""

_PREFIX = "passages-"

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass
class _Stored:
    collection: chromadb.Collection
    keys: set[str]
    is_whole: bool = False


class Index(ABC):
    """Its methods raise `Unavailable`, with what is wrong and what to do, if Chroma cannot be used."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._lock = threading.RLock()
        self._client: Client | None = None
        self._stored: dict[str, _Stored] = {}
        self._published: dict[str, dict[str, Wording]] = {}
        self._own: dict[str, set[str]] = {}
        """What this process may delete. On a server, other keys are a replica's that has seen a change first."""
        self._failure = ""

    def add(self, scope: str, texts: Iterable[Wording]) -> None:
        """Stores these, to be found once they are published. Queries go on while they are embedded."""
        keyed = self._keyed(texts)
        for batch in _batches(self._mending(lambda: self._claim(scope, keyed))):
            vectors = self._mending(partial(self._stored_vectors, batch))
            vectors |= self._embed({key: keyed[key] for key in batch if key not in vectors})
            self._mending(partial(self._write, scope, vectors))

    def publish(self, texts: Mapping[str, Iterable[Wording]]) -> None:
        """Makes these texts, by scope, all that can be found."""
        with self._lock:
            self._published = {scope: self._keyed(group) for scope, group in texts.items()}
            for stored in self._stored.values():
                stored.is_whole = False

    def prune(self) -> None:
        """Deletes what is not published, so call it when nothing is being added."""
        self._mending(self._prune)

    def drop_leftovers(self) -> None:
        """Deletes what earlier runs stored and this one has not published."""
        self._mending(self._drop_leftovers)

    def nearest(self, scope: str, vector: Vectors, count: int) -> dict[Wording, float]:
        """Texts of one scope, each with its cosine similarity."""
        return self._mending(lambda: self._nearest(scope, vector, count))

    def similarities(self, scope: str, vector: Vectors, texts: Sequence[Wording]) -> dict[Wording, float]:
        """The cosine similarity of each of these texts of one scope."""
        if not (keyed := self._keyed(texts)):
            return {}
        stored = self._mending(lambda: vectors_in(self._whole(scope).collection, list(keyed)))
        return {keyed[key]: float(it @ vector) for key, it in stored.items()}

    def problem(self) -> str:
        """What is wrong and what to do, or nothing. Never waits for long."""
        return self._failure

    def close(self) -> None:
        with self._lock:
            if self._client:
                self._client.close()
            self._client, self._stored = None, {}

    @abstractmethod
    def _settings(self) -> Settings:
        """Where Chroma is."""

    @abstractmethod
    def _explain(self, error: BaseException) -> str:
        """For staff."""

    @abstractmethod
    def _may_mend(self, error: BaseException) -> bool:
        """Whether a fresh start could help."""

    def _check_room(self) -> None:  # noqa: B027
        """Raises `Unavailable` if a write is sure to fail."""

    def _mending(self, action: Callable[[], T]) -> T:
        """After a failure, tries once more from a fresh start."""
        with self._lock:
            for is_last_try in (False, True):
                try:
                    result = action()
                except (KeyboardInterrupt, SystemExit, Unavailable):
                    raise
                except BaseException as error:  # A panic in Chroma's Rust core is not an `Exception`.
                    if is_last_try or not self._may_mend(error):
                        self._failure = self._explain(error)
                        self.close()  # or, after a failed write, Chroma's next one can hang the whole process
                        break
                    self._discard(type(error).__name__)
                else:
                    self._failure = ""
                    return result
            raise Unavailable(self._failure)

    def _discard(self, cause: str) -> None:
        log.warning("The search index cannot be used (%s), so it is being built again.", cause)
        self.close()

    def _connect(self) -> Client:
        if self._client is None:
            self._client = Client(settings=self._settings())
        return self._client

    def _open(self, scope: str) -> _Stored:
        if scope not in self._stored:
            collection = self._connect().get_or_create_collection(
                _name_for(scope), configuration={"hnsw": {"space": "cosine", "num_threads": 1}}, embedding_function=None
            )
            self._stored[scope] = _Stored(collection, _keys_in(collection))
        return self._stored[scope]

    def _whole(self, scope: str) -> _Stored:
        """With every published text, even if the store was lost or a replica has deleted some."""
        stored, texts = self._open(scope), self._published[scope]
        if not stored.is_whole:
            for batch in _batches(self._claim(scope, texts)):
                self._write(scope, self._embed({key: texts[key] for key in batch}))
            stored.is_whole = True
        return stored

    def _claim(self, scope: str, keys: Collection[str]) -> list[str]:
        """Returns those that have yet to be written."""
        self._own.setdefault(scope, set()).update(keys)
        stored = self._open(scope)
        if absent := [key for key in keys if key not in stored.keys]:  # unless a replica has just written them
            stored.keys.update(it for batch in _batches(absent) for it in _keys_in(stored.collection, batch))
        return [key for key in absent if key not in stored.keys]

    def _stored_vectors(self, keys: list[str]) -> dict[str, Vectors]:
        """A public file is in two scopes, and a file can move from one to another."""
        vectors: dict[str, Vectors] = {}
        for stored in self._stored.values():
            if held := [key for key in keys if key in stored.keys and key not in vectors]:
                vectors |= vectors_in(stored.collection, held)
        return vectors

    def _embed(self, wordings: dict[str, Wording]) -> dict[str, Vectors]:
        texts = list(dict.fromkeys(text for wording in wordings.values() for text in wording if text))
        vectors = dict(zip(texts, self._encoder.embed(texts), strict=True))
        blends = {
            key: CONTEXT_SHARE * vectors[it.context or it.text] + (1 - CONTEXT_SHARE) * vectors[it.text]
            for key, it in wordings.items()
        }
        return {key: np.asarray(it / np.linalg.norm(it), np.float32) for key, it in blends.items()}

    def _write(self, scope: str, vectors: dict[str, Vectors]) -> None:
        self._check_room()
        stored = self._open(scope)
        stored.collection.upsert(list(vectors), np.stack(list(vectors.values())))
        stored.keys.update(vectors)

    def _nearest(self, scope: str, vector: Vectors, count: int) -> dict[Wording, float]:
        if not (texts := self._published.get(scope)):
            return {}
        stored = self._whole(scope)
        found = _query(stored, vector, count + len(stored.keys) - len(texts))
        if not stored.keys >= found.keys() or stored.collection.count() != len(stored.keys):
            del self._stored[scope]  # a replica has changed it
            stored = self._whole(scope)
            found = _query(stored, vector, count + len(stored.keys) - len(texts))
        return dict([(texts[key], similarity) for key, similarity in found.items() if key in texts][:count])

    def _prune(self) -> None:
        for scope, own in self._own.items():
            for batch in _batches(list(own.difference(self._published.get(scope, ())))):
                self._check_room()
                stored = self._open(scope)
                stored.collection.delete(batch)
                stored.keys.difference_update(batch)
                own.difference_update(batch)

    def _drop_leftovers(self) -> None:
        client, wanted = self._connect(), set(map(_name_for, self._published))
        for name in {it.name for it in client.list_collections() if it.name.startswith(_PREFIX)} - wanted:
            client.delete_collection(name)
        for scope in self._published:
            self._claim(scope, self._open(scope).keys)
        self._prune()

    def _keyed(self, wordings: Iterable[Wording]) -> dict[str, Wording]:
        model = (self._encoder.name, self._encoder.revision)
        return {hashlib.sha256("\n".join([*model, *it]).encode()).hexdigest()[:32]: it for it in wordings}


def vectors_in(collection: chromadb.Collection, keys: list[str] | None = None) -> dict[str, Vectors]:
    found = collection.get(keys, include=["embeddings"])
    vectors = np.asarray(found["embeddings"], np.float32)
    if len(vectors) and not np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-3):
        raise ValueError("A stored vector is not of unit length.")
    return dict(zip(found["ids"], vectors, strict=True))


def _keys_in(collection: chromadb.Collection, keys: list[str] | None = None) -> set[str]:
    return set(collection.get(keys, include=[])["ids"])


def _query(stored: _Stored, vector: Vectors, count: int) -> dict[str, float]:
    found = stored.collection.query(vector, n_results=min(count, len(stored.keys)), include=["distances"])
    (keys,), (distances,) = found["ids"], found["distances"] or []
    return {key: 1 - distance for key, distance in zip(keys, distances, strict=True)}


def _name_for(scope: str) -> str:
    return f"{_PREFIX}{digest_of(scope)[:32]}"


def _batches(keys: list[str]) -> Iterator[list[str]]:
    return (keys[start : start + BATCH_SIZE] for start in range(0, len(keys), BATCH_SIZE))
