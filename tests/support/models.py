"""The real local models, called in process. Each is loaded on first use and then shared by all tests."""

from counterfoil_orchestrator.replies.local_models import Judgement
from counterfoil_retrieval.models import Checker, Encoder
from counterfoil_retrieval.models.learned import tags


def embed(texts):
    return Encoder().embed(texts)


def tag(messages):
    found = Encoder().tag([(tuple(words), tuple(before)) for words, before in messages])
    return [dict(zip(tags(), it.T, strict=True)) for it in found]


def entail(pairs):
    return [Judgement(*map(float, row)) for row in Checker().entail(pairs)]
