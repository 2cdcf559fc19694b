"""What each route is given, and what it gives back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from counterfoil_orchestrator.domain.draft import OpenQuestion
from counterfoil_orchestrator.domain.evidence import Answer, Evidence
from counterfoil_orchestrator.domain.handoff import Handoff, rejected
from counterfoil_orchestrator.domain.model import Provenance
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.calendar import Calendar


@dataclass(frozen=True)
class Context:
    """Where and when a reply is written."""

    shop: Settings
    branch: str
    channel: str
    now: datetime
    """In the branch's time zone."""
    answers: tuple[Answer, ...] = ()
    is_for_staff: bool = False
    """A clerk has asked at the counter and named no customer, so they decide what to pass on."""
    is_introduced: bool = False
    """The shop has already said who it is in this conversation."""

    @cached_property
    def calendar(self) -> Calendar | None:
        """None if the branch has no hours set."""
        return self.shop.calendar(self.branch)

    def answer_to(self, question: OpenQuestion) -> Answer | None:
        return next((it for it in reversed(self.answers) if it.question_id == question.id), None)


@dataclass(frozen=True)
class Part:
    """One need's share of a reply."""

    text: str = ""
    evidence: Evidence = Evidence()  # noqa: RUF009 (frozen, so safe to share)
    questions: tuple[OpenQuestion, ...] = ()
    """Those still open. An answered one is left out."""
    asks_for_detail: bool = False
    handoff: Handoff | None = None
    """Why a person must take the whole task."""
    unanswered: Handoff | None = None
    """Why this need has no answer. It is a handoff if nothing else is answered, and otherwise an open question."""
    trusted_text: str | None = None
    """The shop's own wording, where `text` may hold a model's or a customer's too."""
    worded_by: Provenance | None = None
    promises: tuple[str, ...] = ()
    """What in `text` promises an answer later."""

    def promising(self, does: bool = True) -> "Part":
        return replace(self, promises=(self.text,)) if does else self

    def once_confirmed(self, asked: Iterable[OpenQuestion], context: Context, if_not: "Part | None" = None) -> "Part":
        """With those that a clerk has yet to answer. A no gives `if_not`, or else hands the task off."""
        answers = [(it, context.answer_to(it)) for it in asked]
        for question, given in answers:
            if given and not given.yes:
                why = rejected(f'{given.by.name} said no to "{question.text}"')
                return if_not or Part(evidence=self.evidence, handoff=why)
        return replace(self, questions=(*self.questions, *(it for it, given in answers if not given)))

    @property
    def is_ready(self) -> bool:
        return bool(self.text) and not self.questions
