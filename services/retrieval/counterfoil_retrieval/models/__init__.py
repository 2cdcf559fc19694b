"""The local models. Each is loaded once in a process, and they all share two threads."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from counterfoil_retrieval.models.files import prepared
from counterfoil_retrieval.models.learned import version_of
from counterfoil_retrieval.models.network import VOCABULARY, Network, Output, Row
from counterfoil_retrieval.pinned_models import BASES

Vectors = NDArray[np.float32]

_BATCH_SIZE = 16
_FEW_TEXTS = 4
_REMEMBERED = 256
"""A question is read to draft its reply, and again at its approval and before it is sent."""
# A question's few texts are read side by side. A long job takes one thread, a batch at a time, and so leaves the other
# core to questions and to the rest of the shop.
_model_threads = ThreadPoolExecutor(2, thread_name_prefix="models")
_loading = threading.Lock()


class Encoder:
    def __init__(self) -> None:
        self.name, self.revision = version_of("encoder"), BASES["encoder"].revision
        self._network = _loaded("encoder")
        self._vocabulary: Vectors = np.asarray(np.load(self._network.folder / VOCABULARY, mmap_mode="r"))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. What does not fit the model's window is not read."""
        return np.array([it.whole for it in _run(self._network, texts)], np.float32)

    def tag(self, messages: Sequence[tuple[tuple[str, ...], tuple[str, ...]]]) -> list[Vectors]:
        """For the words of each message and of the turn before it, a row of log-odds for each of the former."""
        found = []
        for (words, _), output in zip(messages, _run(self._network, messages), strict=True):
            owners = zip(output.encoding.word_ids, output.encoding.sequence_ids, strict=True)
            word_of = np.array([word if part == 0 else -1 for word, part in owners])
            found.append(_means(word_of == np.arange(len(words))[:, None], output.tokens))
        return found

    def word_vectors(self, texts: Sequence[str]) -> list[Vectors]:
        """For each text, the model's dictionary entry for each word or piece of one. Costs no run of the model."""
        return [self._vocabulary[self._network.tokenizer.encode(it, add_special_tokens=False).ids] for it in texts]

    def fits(self, text: str) -> bool:
        """Whether the model would read all of it."""
        return not self._network.tokenizer.encode(text).overflowing


class Verdict(NamedTuple):
    """The chances that a candidate is what was asked for, or may be but for a detail that is not given."""

    answers: float
    lacks_item: float
    lacks_work: float
    quoted: tuple[float, ...]
    """For each of its sentences, the chance that a reply should quote it."""
    likeness: float = 0.0


class Matcher:
    def __init__(self) -> None:
        self._network = _loaded("matcher")

    def match(self, query: str, candidates: Sequence[Sequence[str]]) -> list[Verdict]:
        """Each candidate is a name or a heading, followed by any sentences."""
        outputs, verdicts = _run(self._network, [(query, " ".join(it)) for it in candidates]), []
        for parts, output in zip(candidates, outputs, strict=True):
            places = zip(output.encoding.offsets, output.encoding.sequence_ids, strict=True)
            starts = np.array([start if part == 1 else -1 for (start, _), part in places])
            within = [(a <= starts) & (starts < b) for a, b in pairwise(accumulate(len(it) + 1 for it in parts))]
            quoted = 1 / (1 + np.exp(-_means(np.array(within).reshape(-1, len(starts)), output.tokens)))
            _, answers, lacks_item, lacks_work = _chances(output.whole).tolist()
            verdicts.append(Verdict(answers, lacks_item, lacks_work, tuple(quoted.ravel().tolist())))
        return verdicts


class Checker:
    """Loads its model when first asked. It is the largest, and most replies never need it."""

    def __init__(self) -> None:
        self.name = version_of("checker")

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Vectors]:
        """For each premise and hypothesis, the chances that the second follows, is left open, or is contradicted."""
        # Loaded on the caller's thread, so that searches go on meanwhile.
        return [_chances(it.whole) for it in _run(_loaded("checker"), pairs)] if pairs else []


def prepare_models() -> None:
    """All three at once, so that no later use needs the network, or has to wait for a conversion."""
    prepared(*BASES)


def _chances(log_odds: Vectors) -> Vectors:
    odds = np.exp(log_odds - log_odds.max())
    return np.asarray(odds / odds.sum())


def _means(groups: NDArray[np.bool_], tokens: Vectors) -> Vectors:
    return np.asarray(groups @ tokens / groups.sum(axis=1, keepdims=True).clip(1), np.float32)


def _run(network: Network, rows: Sequence[Row]) -> list[Output]:
    if len(rows) <= _FEW_TEXTS:
        return list(_model_threads.map(partial(_run_one, network), rows))
    # Rows of like length go together, because a batch is padded to its longest.
    order = np.argsort([len(str(row)) for row in rows], kind="stable")
    batches = ([rows[at] for at in order[start : start + _BATCH_SIZE]] for start in range(0, len(rows), _BATCH_SIZE))
    outputs = [output for it in batches for output in _model_threads.submit(network.run, it).result()]
    return [outputs[at] for at in np.argsort(order)]


@lru_cache(_REMEMBERED)
def _run_one(network: Network, row: Row) -> Output:
    return network.run([row])[0]


def _loaded(name: str) -> Network:
    with _loading:
        return _network(name)


@cache
def _network(name: str) -> Network:
    return Network(*prepared(name))
