"""Collects the passages and price rows that may answer a need, with the local reader's verdict on each."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.quote import Service, by_every_name
from counterfoil_orchestrator.domain.search import AcceptedQuestion, Search, Verdict
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.local_models import Vectors
from counterfoil_orchestrator.replies.text.service_names import service_names
from counterfoil_orchestrator.replies.understand import asking, thresholds
from counterfoil_orchestrator.replies.understand.picking import branches_asked_about
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files.accepted_questions import read_accepted
from counterfoil_shop.branch_names import NAME, BranchNames
from counterfoil_shop.shop import ALL_BRANCHES

PASSAGES = 20
"""Enough to include the branch's own passage on the subject, and any that disagrees with the best."""
ROWS = 8
REMEMBERED_VECTORS = 20_000
_AS_A_PASSAGE = 0.7
"""Two questions lie nearer each other than a question and its answer do."""


class Searcher:
    """Any method may raise `Unavailable`. `more` are questions that are tried out beside the accepted ones."""

    def __init__(self, folder: Path, settings: Settings, retrieval: RetrievalGateway) -> None:
        self._folder = folder
        self._settings = settings
        self._retrieval = retrieval
        self._vectors: dict[str, Vectors] = {}
        self._lock = threading.Lock()

    def passages(self, branch: str, need: Need, more: Sequence[AcceptedQuestion] = (), limit: int = PASSAGES) -> Search:
        accepted = {it: like for it, like in self._accepted(branch, need.asked, more).items() if it.source}
        sources = {*(it.source for it in need.picks), *(it.source for it in accepted)} - {""}
        found = self._retrieval.search(branch, need.asked, limit, sources)
        if (others := branches_asked_about(need, self._settings, branch)) is not None:
            names = BranchNames.of(self._settings)
            # A branch's own files seldom name it, so with the name they would seem not to answer.
            nameless = names.find(need.asked)[1].replace(f"{NAME} ", "").strip() or need.asked
            public = self._retrieval.search(branch, nameless, PASSAGES, sources, public_elsewhere=True)
            compares = branch in names.mentioned(need.text)
            kept = (
                it for it in (*public.passages, *found.passages) if it.branch in (*others, ALL_BRANCHES) or compares
            )
            found = Search(need.asked, tuple(kept), verdicts={**found.verdicts, **public.verdicts})
        # An accepted question is read as the passage's heading, so that a cat is still not taken for a dog.
        headed = [(it, passage) for it in accepted for passage in found.passages if passage.source == it.source]
        verdicts = self._retrieval.match(
            branch, need.asked, [[it.question, *passage.sentences] for it, passage in headed]
        )
        taught = [
            (it.source, _as_taught(replace(verdict, likeness=accepted[it] * _AS_A_PASSAGE), accepted[it]))
            for (it, _), verdict in zip(headed, verdicts, strict=True)
        ]
        same = {source for source, it in taught if it.answers == 1}
        in_order = tuple(sorted(found.passages, key=lambda it: it.source not in same))
        return replace(found, passages=in_order, verdicts=_best([*found.verdicts.items(), *taught]))

    def with_rows(
        self,
        branch: str,
        need: Need,
        search: Search,
        services: Sequence[Service],
        more: Sequence[AcceptedQuestion] = (),
    ) -> Search:
        """A row for another model than the one that the customer wrote is no candidate."""
        by_name = by_every_name(services)
        names = service_names(tuple(by_name))
        said = need.own_words if names.models_in(need.own_words) else need.asked
        nearest = self.nearest_rows(
            branch, need.asked, [it for it in by_name if not names.is_for_another_model(it, said)]
        )[:ROWS]
        verdicts = self._retrieval.match(branch, need.asked, [[asking.as_service(it)] for it in nearest])
        vector, *vectors = self._embedded(branch, [need.asked, *nearest])
        judged = [
            (by_name[it].name, replace(verdict, likeness=float(own @ vector)))
            for it, verdict, own in zip(nearest, verdicts, vectors, strict=True)
        ]
        accepted = {it: like for it, like in self._accepted(branch, need.asked, more).items() if it.service in by_name}
        # Two questions that differ only in "13" and "14", or in "front" and "rear", read all but the same.
        taught = _best(
            [
                (it.service, _as_taught(Verdict(thresholds.POSSIBLE), like if names.agree(it.question, said) else 0))
                for it, like in accepted.items()
                if names.agree(it.question, said) or not names.is_for_another_model(it.service, said)
            ]
        )
        if sure := [it for it in taught if taught[it].answers == 1]:
            judged = [(name, Verdict(min(it.answers, thresholds.POSSIBLE))) for name, it in judged]
        best = _best([*judged, *taught.items()])
        offered = tuple(by_name[it] for it in best)
        unsaid = (
            it.name
            for it in offered
            if not any(names.is_for_the_model_in(name, said) for name in (it.name, *it.other_names))
        )
        return replace(
            search, services=offered, verdicts={**search.verdicts, **best}, other_models=frozenset(unsaid) - set(sure)
        )

    def nearest_rows(self, branch: str, asked: str, names: Sequence[str]) -> list[str]:
        if not names:
            return []
        vector, *vectors = self._embedded(branch, [asked, *names])
        return [names[at] for at in asking.likeliest(asked, vector, names, np.array(vectors))]

    def is_like(self, branch: str, asked: str, accepted: AcceptedQuestion) -> bool:
        """Whether it would have any say in the answer."""
        return accepted in self._accepted(branch, asked, [accepted])

    def _accepted(self, branch: str, asked: str, more: Sequence[AcceptedQuestion]) -> dict[AcceptedQuestion, float]:
        """Those that read like this question, each with its cosine."""
        if not (listed := [it for it in (*read_accepted(self._folder)[0], *more) if it.source or it.service]):
            return {}
        vector, *vectors = self._embedded(branch, [asked, *(it.question for it in listed)])
        likeness = {it: float(other @ vector) for it, other in zip(listed, vectors, strict=True)}
        nearest = sorted(likeness, key=lambda it: -likeness[it])[:ROWS]
        return {it: likeness[it] for it in nearest if likeness[it] >= thresholds.LIKE_AN_ACCEPTED_QUESTION}

    def _embedded(self, branch: str, texts: Sequence[str]) -> list[Vectors]:
        with self._lock:
            if len(self._vectors) > REMEMBERED_VECTORS:
                self._vectors.clear()
            if new := [it for it in dict.fromkeys(texts) if it not in self._vectors]:
                self._vectors.update(zip(new, self._retrieval.embed(branch, new), strict=True))
            return [self._vectors[it] for it in texts]


def _as_taught(verdict: Verdict, likeness: float) -> Verdict:
    return replace(verdict, answers=1) if likeness >= thresholds.SAME_QUESTION else verdict


def _best(verdicts: Sequence[tuple[str, Verdict]]) -> dict[str, Verdict]:
    """Of those on each candidate."""
    return dict(sorted(verdicts, key=lambda it: it[1].answers))
