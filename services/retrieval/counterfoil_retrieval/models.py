"""The local models. Each is loaded once in a process, and they all take turns on one thread."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from counterfoil_retrieval import model_files

if TYPE_CHECKING:
    from sentence_transformers import CrossEncoder, SentenceTransformer

EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RERANKING_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"

Vectors = NDArray[np.float32]
Row = TypeVar("Row")

_BATCH_SIZE = 16
# One core for the models leaves the other to the rest of the shop. It also keeps each tokenizer, which is not
# thread-safe, to itself. The queue is first come, first served, so a question waits for one batch at most per caller.
_model_thread = ThreadPoolExecutor(1, thread_name_prefix="models")
_loading = threading.Lock()
_models: dict[str, Any] = {}


class Embedder:
    def __init__(self, name: str, model: "SentenceTransformer") -> None:
        self.name = name
        self._model = model
        transformer: Any = model[0].auto_model
        self._vocabulary: Vectors = transformer.get_input_embeddings().weight.detach().numpy()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. What does not fit the model's window is not read."""
        return _in_batches(self._encode, texts, [len(text) for text in texts])

    def word_vectors(self, texts: Sequence[str]) -> list[Vectors]:
        """For each text, the model's dictionary entry for each word or piece of one. Costs no run of the model."""
        options = {"add_special_tokens": False, "truncation": True, "max_length": self._model.max_seq_length}
        tokens = _model_thread.submit(self._model.tokenizer, list(texts), **options).result()
        return [self._vocabulary[row] for row in tokens["input_ids"]]

    def fits(self, text: str) -> bool:
        """Whether the model would read all of it."""
        tokens = _model_thread.submit(self._model.tokenizer.encode, text, verbose=False).result()
        return len(tokens) <= (self._model.max_seq_length or 0)

    def _encode(self, texts: list[str]) -> Vectors:
        return np.asarray(self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False), np.float32)


class Reranker:
    def __init__(self, model: "CrossEncoder") -> None:
        self._model = model

    def relevance(self, query: str, texts: Sequence[str]) -> Vectors:
        """For each text, the log-odds that it answers the query: about -11 to 11."""
        return _in_batches(self._predict, [(query, text) for text in texts], [len(text) for text in texts])

    def _predict(self, pairs: list[tuple[str, str]]) -> Vectors:
        odds = self._model.predict(pairs, activation_fn=lambda logits: logits, show_progress_bar=False)
        return np.asarray(odds, np.float32)


class Entailer:
    """Loads its model when first asked. It is the largest, and most replies never need it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def entail(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        """For each premise and hypothesis, the chances that the second follows, is left open, or is contradicted."""
        if not pairs:
            return np.empty((0, 3), np.float32)
        # On the caller's thread, so that searches go on meanwhile.
        model = _loaded(self.name, "CrossEncoder")
        labels = {label.lower(): column for label, column in model.config.label2id.items()}
        columns = [labels[it] for it in ("entailment", "neutral", "contradiction")]

        def predict(batch: list[tuple[str, str]]) -> Vectors:
            return np.asarray(model.predict(batch, apply_softmax=True, show_progress_bar=False), np.float32)[:, columns]

        return _in_batches(predict, pairs, [len(premise) + len(hypothesis) for premise, hypothesis in pairs])


def _in_batches(run: Callable[[list[Row]], Vectors], rows: Sequence[Row], lengths: Sequence[int]) -> Vectors:
    # Rows of like length go together, because a batch is padded to its longest.
    order = np.argsort(lengths, kind="stable")
    batches = [
        _model_thread.submit(run, [rows[row] for row in order[start : start + _BATCH_SIZE]]).result()
        for start in range(0, len(rows), _BATCH_SIZE)
    ]
    return np.concatenate(batches)[np.argsort(order)] if batches else np.empty((0, 0), np.float32)


def load_embedder(name: str = EMBEDDING_MODEL) -> Embedder:
    return Embedder(name, _loaded(name, "SentenceTransformer"))


def load_reranker(name: str = RERANKING_MODEL) -> Reranker:
    return Reranker(_loaded(name, "CrossEncoder"))


def load_entailer(name: str = ENTAILMENT_MODEL) -> Entailer:
    """Downloads the model now if need be, so that its first use needs no network."""
    model_files.prepare_libraries()
    model_files.fetch(name)
    return Entailer(name)


def _loaded(name: str, kind: str) -> Any:
    """`kind` names a class of sentence-transformers, which is too slow to import until a model is wanted."""
    with _loading:
        if name not in _models:
            model_files.prepare_libraries()
            _models[name] = model_files.load(name, getattr(import_module("sentence_transformers"), kind))
        return _models[name]
