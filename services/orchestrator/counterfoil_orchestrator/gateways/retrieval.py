"""Searches the shop's reference material, and borrows retrieval's models."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from counterfoil.retrieval.v1 import retrieval_pb2 as pb
from counterfoil.retrieval.v1.retrieval_pb2_grpc import RetrievalServiceStub
from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.search import Search, Verdict
from counterfoil_orchestrator.gateways.link import Link
from counterfoil_orchestrator.gateways.scope import Alarm
from counterfoil_orchestrator.replies.local_models import Judgement, Tags, Vectors
from counterfoil_service.messages import from_message
from counterfoil_shop.shop import ALL_BRANCHES

# Small enough to finish well inside a call's deadline on a busy machine.
TEXTS_PER_CALL = 64
INFERENCES_PER_CALL = 16
# A message with its subject, or with earlier words, can be longer than retrieval takes. The models read far less.
MOST_CHARACTERS = 20_000
MOST_LETTERS = 101
"""Of a word. To the tagger, all that have more than 100 are the same."""


class RetrievalGateway:
    def __init__(self, link: Link, on_stray: Callable[[str, str], None] | None = None) -> None:
        self._link = link
        self._alarm = Alarm("retrieval", on_stray)
        self._stub = RetrievalServiceStub(link.channel)

    def search(
        self, branch: str, query: str, limit: int, sources: Iterable[str] = (), *, public_elsewhere: bool = False
    ) -> Search:
        request = pb.SearchRequest(
            query=query[:MOST_CHARACTERS], limit=limit, sources=sources, public_elsewhere=public_elsewhere
        )
        found = self._link.call(self._stub.Search, request, branch=branch).passages
        others = [it for it in found if it.branch not in (branch, ALL_BRANCHES)]
        if any(it.private or not public_elsewhere for it in others):
            self._alarm.sound(branch)
        verdicts = {it.source: from_message(it.verdict, Verdict) for it in found if it.HasField("verdict")}
        return Search(query, tuple(from_message(it, Passage) for it in found), verdicts=verdicts)

    def tag(self, branch: str, messages: Sequence[tuple[Sequence[str], Sequence[str]]]) -> list[Tags]:
        request = pb.TagRequest(
            messages=[pb.Words(words=_cut(words), before=_cut(before)) for words, before in messages]
        )
        response = self._link.call(self._stub.Tag, request, branch=branch)
        rows = (np.array(it.log_odds, np.float32).reshape(-1, len(response.tags)) for it in response.messages)
        return [dict(zip(response.tags, it.T, strict=True)) for it in rows]

    def match(self, branch: str, query: str, candidates: Sequence[Sequence[str]]) -> list[Verdict]:
        request = pb.MatchRequest(
            query=query[:MOST_CHARACTERS], candidates=[pb.Candidate(parts=it) for it in candidates]
        )
        verdicts = self._link.call(self._stub.Match, request, branch=branch).verdicts if candidates else ()
        return [from_message(it, Verdict) for it in verdicts]

    def embed(self, branch: str, texts: Sequence[str]) -> Vectors:
        rows: list[Sequence[float]] = []
        for start in range(0, len(texts), TEXTS_PER_CALL):
            request = pb.EmbedRequest(texts=_cut(texts[start : start + TEXTS_PER_CALL], MOST_CHARACTERS))
            rows += (it.values[:] for it in self._link.call(self._stub.Embed, request, branch=branch).vectors)
        return np.array(rows, np.float32)

    def entail(self, branch: str, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        inferences = [pb.Inference(premise=premise, hypothesis=hypothesis) for premise, hypothesis in pairs]
        judgements: list[Judgement] = []
        for start in range(0, len(inferences), INFERENCES_PER_CALL):
            request = pb.EntailRequest(inferences=inferences[start : start + INFERENCES_PER_CALL])
            response = self._link.call(self._stub.Entail, request, branch=branch)
            judgements += (from_message(it, Judgement) for it in response.judgements)
        return judgements


def _cut(texts: Sequence[str], most: int = MOST_LETTERS) -> list[str]:
    return [it[:most] for it in texts]
