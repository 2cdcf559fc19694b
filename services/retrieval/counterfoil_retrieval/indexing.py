"""Cuts new documents into passages and adds them to the index, away from the threads that search."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain

from counterfoil import telemetry
from counterfoil_retrieval.documents import Document
from counterfoil_retrieval.index import BATCH_SIZE, Index
from counterfoil_retrieval.jobs import Job
from counterfoil_retrieval.models import Encoder
from counterfoil_retrieval.passages import Passage, passages_of

QUICK_CHARACTERS = 20_000
"""As much as this is indexed in about a second. It has a thread of its own, so it never queues behind a manual."""

Indexed = dict[Document, list[Passage]]


def public_scope(branch: str) -> str:
    """The space keeps it apart from every branch's key."""
    return f" public {branch}"


def by_scope(indexed: Mapping[Document, Iterable[Passage]]) -> dict[str, list[Passage]]:
    scopes: dict[str, list[Passage]] = defaultdict(list)
    for passage in chain.from_iterable(indexed.values()):
        scopes[passage.provenance.branch].append(passage)
        if passage.provenance.public:
            scopes[public_scope(passage.provenance.branch)].append(passage)
    return scopes


class Indexer:
    """Not for several threads at once, `late` apart."""

    def __init__(self, index: Index, encoder: Encoder) -> None:
        self._index = index
        self._encoder = encoder
        self._quick, self._slow = (ThreadPoolExecutor(1, thread_name_prefix="indexing") for _ in range(2))
        self._wanted: frozenset[Document] = frozenset()
        self._indexed: Indexed = {}
        self._jobs: dict[Document, Job[Indexed]] = {}

    def indexed(self, documents: Sequence[Document], patience: float | None) -> Indexed:
        """Those that are ready within `patience` seconds of first being asked for. One that failed is tried again.

        With no limit to its patience it gives them all, or raises.
        """
        self._wanted = frozenset(documents)
        self._jobs = {it: job for it, job in self._jobs.items() if it in self._wanted and not job.has_failed()}
        self._start([it for it in documents if it not in self._indexed and it not in self._jobs])
        for document, job in list(self._jobs.items()):
            if job.ends_within(patience) and (patience is None or not job.has_failed()):
                self._indexed[document] = job.outcome.result()[document]
                del self._jobs[document]
        self._indexed = {it: self._indexed[it] for it in documents if it in self._indexed}
        return self._indexed.copy()

    def late(self) -> set[Document]:
        """Those that searches are going without."""
        return {document for document, job in self._jobs.copy().items() if job.is_late() or job.has_failed()}

    def close(self) -> None:
        self._wanted = frozenset()
        self._quick.shutdown()
        self._slow.shutdown()

    def _start(self, documents: list[Document]) -> None:
        documents.sort(key=_size)
        few = sum(total <= QUICK_CHARACTERS for total in accumulate(map(_size, documents)))
        for thread, group in ((self._quick, documents[:few]), (self._slow, documents[few:])):
            if group:
                self._jobs |= dict.fromkeys(group, Job(thread.submit(self._add, group)))

    def _add(self, documents: Sequence[Document]) -> Indexed:
        """Spends no more on a document once it has been changed or deleted."""
        with telemetry.span("retrieval.index", documents=len(documents)):
            indexed = {it: passages_of(it, self._encoder.fits) if it in self._wanted else [] for it in documents}
            owners = {it.path: it for it in documents}
            for scope, passages in by_scope(indexed).items():
                for start in range(0, len(passages), BATCH_SIZE):
                    batch = passages[start : start + BATCH_SIZE]
                    self._index.add(scope, [it.wording for it in batch if owners[it.path] in self._wanted])
        return indexed


def _size(document: Document) -> int:
    return sum(len(sentence) for it in document.sections for sentence in it.sentences)
