"""What the reference material holds on one question."""

from dataclasses import dataclass

from counterfoil_orchestrator.domain.evidence import Passage


@dataclass(frozen=True)
class AcceptedQuestion:
    """The owner's word that a passage answers a question."""

    source: str
    question: str


@dataclass(frozen=True)
class Search:
    question: str
    passages: tuple[Passage, ...]
    similarities: tuple[float, ...] = ()
    """The cosine of each passage with the question. A passage's own score only ranks, and has no fixed scale."""
    topic: str = ""
    """The known topic whose examples it reads like, if any."""
    accepted: tuple[AcceptedQuestion, ...] = ()
    """Those that it reads like."""
