"""The gRPC face of retrieval: who may ask, and how much."""

from collections.abc import Sequence

import grpc

from counterfoil import telemetry
from counterfoil.errors import Denied, Invalid
from counterfoil.retrieval.v1 import retrieval_pb2 as pb
from counterfoil.retrieval.v1.retrieval_pb2_grpc import RetrievalServiceServicer
from counterfoil.tokens import Audience, Verifier
from counterfoil_retrieval import ranking
from counterfoil_retrieval.library import Library
from counterfoil_retrieval.models import Checker, Encoder, Matcher
from counterfoil_retrieval.models.learned import tags
from counterfoil_service.clock import Clock
from counterfoil_service.messages import to_message
from counterfoil_service.serving import bearer_token, page_size
from counterfoil_shop.shop import Shop

MAX_TEXT_CHARACTERS = 20_000
MAX_TEXTS = 256
DEFAULT_PASSAGES = 5
MAX_PASSAGES = 50


class RetrievalServicer(RetrievalServiceServicer):
    def __init__(
        self,
        shop: Shop,
        library: Library,
        encoder: Encoder,
        matcher: Matcher,
        checker: Checker,
        verifier: Verifier,
        clock: Clock,
    ) -> None:
        self._shop = shop
        self._library = library
        self._encoder = encoder
        self._matcher = matcher
        self._checker = checker
        self._verifier = verifier
        self._clock = clock

    def Search(self, request: pb.SearchRequest, context: grpc.ServicerContext) -> pb.SearchResponse:
        branch = self._branch(context)
        if branch not in self._shop.branches:
            raise Denied("The token names no branch of this shop.", reason="BRANCH_UNKNOWN")
        _check_size([request.query], "query")
        _check_size(request.sources, "sources", MAX_PASSAGES)
        if not request.query.strip():
            raise Invalid("The query is empty.", field="query")
        limit = page_size(request.limit, default=DEFAULT_PASSAGES, most=MAX_PASSAGES, field="limit")
        today = self._clock().astimezone(self._shop.branches[branch].timezone).date()
        sources = set(request.sources)
        if request.public_elsewhere:
            others = [it for it in self._shop.branches if it != branch]
            matches = self._library.search_public(
                request.query, branches=others, today=today, limit=limit, sources=sources
            )
        else:
            matches = self._library.search(request.query, branch=branch, today=today, limit=limit, sources=sources)
        telemetry.tag(branch=branch, passages=len(matches))
        return pb.SearchResponse(passages=map(_passage, matches))

    def Embed(self, request: pb.EmbedRequest, context: grpc.ServicerContext) -> pb.EmbedResponse:
        self._branch(context)
        _check_size(request.texts, "texts")
        telemetry.tag(texts=len(request.texts))
        vectors = self._encoder.embed(list(request.texts))
        return pb.EmbedResponse(vectors=[pb.Vector(values=it) for it in vectors.tolist()], model=self._encoder.name)

    def Tag(self, request: pb.TagRequest, context: grpc.ServicerContext) -> pb.TagResponse:
        self._branch(context)
        _check_size([" ".join([*it.words, *it.before]) for it in request.messages], "messages")
        telemetry.tag(texts=len(request.messages))
        found = self._encoder.tag([(tuple(it.words), tuple(it.before)) for it in request.messages])
        return pb.TagResponse(messages=[pb.Tagged(log_odds=it.ravel().tolist()) for it in found], tags=tags())

    def Match(self, request: pb.MatchRequest, context: grpc.ServicerContext) -> pb.MatchResponse:
        self._branch(context)
        _check_size([request.query], "query")
        _check_size([" ".join(it.parts) for it in request.candidates], "candidates")
        telemetry.tag(texts=len(request.candidates))
        verdicts = self._matcher.match(request.query, [it.parts for it in request.candidates])
        return pb.MatchResponse(verdicts=[to_message(it, pb.Verdict) for it in verdicts])

    def Entail(self, request: pb.EntailRequest, context: grpc.ServicerContext) -> pb.EntailResponse:
        self._branch(context)
        pairs = [(it.premise, it.hypothesis) for it in request.inferences]
        _check_size([max(it, key=len) for it in pairs], "inferences")
        telemetry.tag(texts=len(pairs))
        judgements = [pb.Judgement(follows=a, open=b, contradicted=c) for a, b, c in self._checker.entail(pairs)]
        return pb.EntailResponse(judgements=judgements, model=self._checker.name)

    def _branch(self, context: grpc.ServicerContext) -> str:
        return self._verifier.branch(bearer_token(context), Audience.RETRIEVAL, self._clock())


def _check_size(texts: Sequence[str], field: str, most: int = MAX_TEXTS) -> None:
    if len(texts) > most:
        raise Invalid(f"One call can have at most {most} {field}.", field=field)
    if any(len(it) > MAX_TEXT_CHARACTERS for it in texts):
        raise Invalid(f"A text can have at most {MAX_TEXT_CHARACTERS:,} characters.", field=field)


def _passage(match: ranking.Match) -> pb.Passage:
    provenance = match.passage.provenance
    return to_message(
        match.passage,
        pb.Passage,
        score=match.score,
        verdict=match.verdict,
        private=not provenance.public,
        **vars(provenance),
    )
