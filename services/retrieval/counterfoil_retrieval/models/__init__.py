"""The local models. Each is loaded once in a process, and they all share two threads."""

import json
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from counterfoil_retrieval.models.files import prepared
from counterfoil_retrieval.models.network import LABELS, VOCABULARY, Network
from counterfoil_retrieval.pinned_models import EMBEDDING_MODEL, ENTAILMENT_MODEL, RERANKING_MODEL, REVISIONS

Vectors = NDArray[np.float32]

_BATCH_SIZE = 16
_FEW_TEXTS = 4
_REMEMBERED = 256
"""A question is read to route it, to search for it, and again at its approval and before it is sent."""
# A question's few texts are read side by side. A long job takes one thread, a batch at a time, and so leaves the other
# core to questions and to the rest of the shop.
_model_threads = ThreadPoolExecutor(2, thread_name_prefix="models")
_loading = threading.Lock()


class Embedder:
    def __init__(self, name: str, network: Network) -> None:
        self.name = name
        self.revision = REVISIONS[name]
        self._network = network
        self._vocabulary: Vectors = np.asarray(np.load(network.folder / VOCABULARY, mmap_mode="r"))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. What does not fit the model's window is not read."""
        return _run(self._network, texts)

    def word_vectors(self, texts: Sequence[str]) -> list[Vectors]:
        """For each text, the model's dictionary entry for each word or piece of one. Costs no run of the model."""
        return [self._vocabulary[self._network.tokenizer.encode(it, add_special_tokens=False).ids] for it in texts]

    def fits(self, text: str) -> bool:
        """Whether the model would read all of it."""
        return not self._network.tokenizer.encode(text).overflowing


class Reranker:
    def __init__(self, network: Network) -> None:
        self._network = network

    def relevance(self, query: str, texts: Sequence[str]) -> Vectors:
        """For each text, the log-odds that it answers the query: about -11 to 11."""
        return _run(self._network, [(query, text) for text in texts]).ravel()


class Entailer:
    """Loads its model when first asked. It is the largest, and most replies never need it."""

    name = ENTAILMENT_MODEL

    def entail(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        """For each premise and hypothesis, the chances that the second follows, is left open, or is contradicted."""
        if not pairs:
            return np.empty((0, 3), np.float32)
        network = _loaded(self.name)  # on the caller's thread, so that searches go on meanwhile
        odds = np.exp(_run(network, pairs))[:, _verdict_columns(network)]
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def load_embedder() -> Embedder:
    return Embedder(EMBEDDING_MODEL, _loaded(EMBEDDING_MODEL))


def load_reranker() -> Reranker:
    return Reranker(_loaded(RERANKING_MODEL))


def prepare_models() -> None:
    """All three at once, so that no later use needs the network, or has to wait for a conversion."""
    prepared(EMBEDDING_MODEL, RERANKING_MODEL, ENTAILMENT_MODEL)


@cache
def _verdict_columns(network: Network) -> list[int]:
    labels = {it.lower(): column for it, column in json.loads((network.folder / LABELS).read_text()).items()}
    return [labels[it] for it in ("entailment", "neutral", "contradiction")]


def _run(network: Network, rows: Sequence[str | tuple[str, str]]) -> Vectors:
    if not rows:
        return np.empty((0, 0), np.float32)
    if len(rows) <= _FEW_TEXTS:
        return np.stack(list(_model_threads.map(partial(_run_one, network), rows)))
    # Rows of like length go together, because a batch is padded to its longest.
    order = np.argsort([len("".join(row)) for row in rows], kind="stable")
    batches = ([rows[at] for at in order[start : start + _BATCH_SIZE]] for start in range(0, len(rows), _BATCH_SIZE))
    return np.concatenate([_model_threads.submit(network.run, it).result() for it in batches])[np.argsort(order)]


@lru_cache(_REMEMBERED)
def _run_one(network: Network, row: str | tuple[str, str]) -> Vectors:
    return np.asarray(network.run([row])[0])


def _loaded(name: str) -> Network:
    with _loading:
        return _network(name)


@cache
def _network(name: str) -> Network:
    return Network(*prepared(name))
