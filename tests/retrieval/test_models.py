"""The converted models against the trained ones in PyTorch."""

from inspect import signature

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


def original(name, rows):
    """The tokens of these rows, and the model's outputs for them."""
    from counterfoil_retrieval.models.converting import trained  # slow, so only when these tests are run

    models.prepare_models()
    model = trained(name)
    tokens = model.tokenizer(rows, padding=True, truncation=True, max_length=model.window, return_tensors="pt")
    return tokens, [it.detach() for it in model(*(tokens[it] for it in signature(model.forward).parameters))]


def test_vectors_and_tags_are_the_same_in_a_batch_and_alone():
    _, (vectors, _) = original("encoder", TEXTS)
    encoder = models.Encoder()
    assert encoder.embed(TEXTS) == pytest.approx(vectors.numpy(), abs=1e-5)
    assert np.concatenate([encoder.embed([it]) for it in TEXTS]) == pytest.approx(vectors.numpy(), abs=1e-5)
    words = ("Are", "my", "boots", "ready", "?")
    tokens, (_, tags) = original("encoder", [(" ".join(words), "Hello")])
    assert tokens.tokens(0)[1:6] == [it.lower() for it in words]
    assert encoder.tag([(words, ("Hello",))])[0] == pytest.approx(tags[0, 1:6].numpy(), abs=1e-3)


def test_verdicts_are_the_same():
    texts = list(filter(None, TEXTS))
    _, (verdicts, _) = original("matcher", [(TEXTS[0], it) for it in texts])
    found = models.Matcher().match(TEXTS[0], [[it] for it in texts])
    assert np.array([it[:3] for it in found]) == pytest.approx(verdicts.softmax(1)[:, 1:].numpy(), abs=1e-3)


def test_entailment_is_the_same():
    _, (judgements,) = original("checker", PAIRS)
    assert np.array(models.Checker().entail(PAIRS)) == pytest.approx(judgements.softmax(1).numpy(), abs=1e-3)
