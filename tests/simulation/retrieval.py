"""Stands in for the local models, so that a history is quick, and the same whatever they have been trained on."""

from counterfoil.retrieval.v1 import retrieval_pb2 as pb
from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.replies.understand.asking import Mark
from tests.simulation.premises import CLERKS_WORDS
from tests.simulation.scheduler import Process

TAGS = ("", *Intent, *Mark)
SURE = 9.0
"""In log-odds."""


class Retrieval:
    """Every message asks after an order and names no item. Of all new words, only the clerks' thanks are supported."""

    def __init__(self):
        self.process, self.api = Process("retrieval"), self

    def Tag(self, request, _):
        tagged = (pb.Tagged(log_odds=[it for word in said.words for it in _odds(word)]) for said in request.messages)
        return pb.TagResponse(messages=tagged, tags=TAGS)

    def Match(self, request, _):
        return pb.MatchResponse(verdicts=[pb.Verdict(lacks_item=1) for _ in request.candidates])

    def Entail(self, request, _):
        supported = (it.hypothesis == CLERKS_WORDS for it in request.inferences)
        return pb.EntailResponse(judgements=[pb.Judgement(follows=it, open=not it) for it in supported])


def _odds(word):
    meant = {Intent.STATUS, Mark.NUMBER} if any(map(str.isdigit, word)) else {Intent.STATUS}
    return [SURE if it in meant else -SURE for it in TAGS]
