"""The converted models against the sentence-transformers originals."""

import numpy as np
import pytest

from counterfoil_retrieval import models

pytestmark = pytest.mark.slow

TEXTS = [
    "Are my boots ready?",
    "",
    "  Réparez-vous les fermetures éclair? 拉链 🙂\n",
    "[SEP] WO-10421 costs £12.50",
    "Soles and heels are guaranteed for six months. " * 80,
]
PAIRS = [(first, second) for first in TEXTS[::2] for second in TEXTS[1::3]]


def original(kind, name):
    import sentence_transformers  # slow, so only when these tests are run

    models.prepare_models()
    return getattr(sentence_transformers, kind)(
        name, revision=models.REVISIONS[name], device="cpu", local_files_only=True
    )


def test_vectors_are_the_same_in_a_batch_and_alone():
    expected = original("SentenceTransformer", models.EMBEDDING_MODEL).encode(TEXTS, normalize_embeddings=True)
    embed = models.Encoder().embed
    assert embed(TEXTS) == pytest.approx(expected, abs=1e-5)
    assert np.concatenate([embed([it]) for it in TEXTS]) == pytest.approx(expected, abs=1e-5)


def test_relevance_is_the_same():
    model = original("CrossEncoder", models.RERANKING_MODEL)
    expected = model.predict([(TEXTS[0], it) for it in TEXTS], activation_fn=lambda logits: logits)
    assert models.Matcher().relevance(TEXTS[0], TEXTS) == pytest.approx(expected, abs=1e-3)


def test_entailment_is_the_same():
    model = original("CrossEncoder", models.ENTAILMENT_MODEL)
    columns = [model.config.label2id[it] for it in ("entailment", "neutral", "contradiction")]
    expected = model.predict(PAIRS, apply_softmax=True)[:, columns]
    assert models.Checker().entail(PAIRS) == pytest.approx(expected, abs=1e-3)
