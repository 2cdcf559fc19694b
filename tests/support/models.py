"""The real local models, called in process. Each is loaded on first use and then shared by all tests."""

from functools import cache

import numpy as np

from counterfoil_orchestrator.replies.local_models import Judgement
from counterfoil_retrieval.models import Checker, Encoder


@cache
def remembering_embedder():
    """It is asked about each text only once. Many tests learn routing, from much the same thousand examples."""
    embedder, known = Encoder(), {}
    ask = embedder.embed

    def remembering(texts):
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, ask(new), strict=True))
        return np.array([known[text] for text in texts]) if texts else ask(texts)

    embedder.embed = remembering
    return embedder


def embed(texts):
    return remembering_embedder().embed(texts)


def entail(pairs):
    return [Judgement(*map(float, row)) for row in Checker().entail(pairs)]
