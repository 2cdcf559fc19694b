"""A reply and what stands between it and approval."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.enquiry import Reading
from counterfoil_orchestrator.domain.evidence import Answer, Evidence
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.model import Provenance
from counterfoil_orchestrator.domain.staff import Actor


class QuestionKind(StrEnum):
    ESTIMATE = "estimate"
    IDENTITY = "identity"
    STALE_RECORD = "stale_record"
    STAGE = "stage"
    PASSAGE = "passage"
    UNANSWERED = "unanswered"
    HANDOFF = "handoff"
    RESEND = "resend"
    RECONFIRM = "reconfirm"
    QUOTE = "quote"
    LARGE_QUOTE = "large_quote"
    HOURS = "hours"
    MODEL = "model"
    ROUTE = "route"
    BRANCH = "branch"
    READING = "reading"
    CONFLICT = "conflict"


@dataclass(frozen=True)
class OpenQuestion:
    kind: QuestionKind
    text: str
    about: str = ""
    customer_words: str = ""
    """What a suggested passage is meant to answer."""
    suggestion: Answer | None = None
    """The answer that a clerk gave in an earlier enquiry."""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.about}" if self.about else str(self.kind)

    @property
    def has_suggestion(self) -> bool:
        return self.suggestion is not None

    @property
    def is_procedural(self) -> bool:
        """It arises from the task's history, so reading the evidence again would not ask it."""
        return self.kind in (QuestionKind.HANDOFF, QuestionKind.RESEND, QuestionKind.RECONFIRM, QuestionKind.MODEL)


@dataclass(frozen=True)
class Finding:
    kind: str
    start: int
    end: int
    claim: str
    instead: str


@dataclass(frozen=True)
class Reply:
    """The content of a draft."""

    text: str
    """Empty if there is nothing to offer."""
    account: str
    subject: str = ""
    evidence: Evidence = Evidence()  # noqa: RUF009 (frozen, so safe to share)
    open_questions: tuple[OpenQuestion, ...] = ()
    findings: tuple[Finding, ...] = ()
    asks_for_detail: bool = False
    template_text: str = ""
    """What the shop's templates made of this evidence, whoever has reworded it since."""
    unanswered: tuple[str, ...] = ()
    """The customer's questions to which the shop's material has no answer."""
    references: str = ""
    """The email thread that it continues, as in `Input.references`."""
    worded_by: Provenance | None = None
    """Set if a language model wrote this text."""
    promises: tuple[str, ...] = ()
    """The parts of `template_text` that promise an answer later."""

    def asking(self, *questions: OpenQuestion) -> "Reply":
        """With these questions too, each in place of any that has its id."""
        by_id = {question.id: question for question in (*self.open_questions, *questions)}
        return replace(self, open_questions=tuple(by_id.values()))

    @property
    def procedural_questions(self) -> tuple[OpenQuestion, ...]:
        return tuple(question for question in self.open_questions if question.is_procedural)

    @property
    def promises_answer(self) -> bool:
        """Of a clerk's own words, only the clerk can say."""
        is_the_templates = self.text == self.template_text or self.worded_by is not None
        return any(is_the_templates or _letters(it) in _letters(self.text) for it in self.promises)

    @property
    def needs_decision(self) -> bool:
        return bool(self.open_questions or self.findings)

    @property
    def facts_digest(self) -> str:
        """That an earlier reply may have gone is one of the facts that an approval binds to.

        A restore uses version numbers again, so a clerk may hold a lost version that differs only in this warning.
        """
        return _with_warning(self.evidence.facts_digest) if self.warns_of_resend else self.evidence.facts_digest

    @property
    def warns_of_resend(self) -> bool:
        return any(question.kind is QuestionKind.RESEND for question in self.open_questions)


def edited_by(clerk: Actor) -> str:
    return f"Edited by {clerk.name}."


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _with_warning(facts_digest: str) -> str:
    return digest_of([facts_digest, QuestionKind.RESEND])


@dataclass(frozen=True)
class Proposal:
    """What the evidence allows: a reply, a handoff, or a handoff with a reply on offer."""

    reply: Reply
    handoff: Handoff | None = None
    body: str = ""
    """The text without its greeting and sign-off, where a model may reword it."""


@dataclass(frozen=True)
class Alternative:
    """The draft that another reading of the message would give."""

    about: str
    """In a few words, what it takes the message to mean."""
    text: str
    evidence: Evidence
    reading: Reading


@dataclass(frozen=True)
class Draft:
    """One version of the reply. It never changes."""

    version: int
    digest: str
    facts_digest: str
    """Kept rather than derived, so that a later release's idea of the facts cannot alter an approved digest."""
    input_version: int
    """The last input that it answers."""
    reply: Reply
    author: Actor
    reason: str
    created_at: datetime
    release_id: str = ""
    traceparent: str = ""

    @property
    def was_typed(self) -> bool:
        return self.reason == edited_by(self.author)

    def rests_on(self, evidence: Evidence) -> bool:
        return self.facts_digest in (evidence.facts_digest, _with_warning(evidence.facts_digest))
