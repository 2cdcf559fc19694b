"""What the template said and a rewording does not. The checker sees only what is there."""

from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.checks import stages
from counterfoil_orchestrator.replies.checks.jobs import Job
from counterfoil_orchestrator.replies.checks.paraphrase import FRAMING
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, content, stems
from counterfoil_orchestrator.replies.model.rewording import terms
from counterfoil_orchestrator.replies.model.rewording.telling import Sentence, counterparts
from counterfoil_orchestrator.replies.text.moments import Date
from counterfoil_orchestrator.replies.text.spans import literally
from counterfoil_orchestrator.replies.text.values import Kind, Value

_TELLS = {
    Phase.RECEIVED: {stages.RECEIVED, stages.QUEUED},
    Phase.IN_PROGRESS: {stages.IN_PROGRESS},
    Phase.WAITING_ON_CUSTOMER: {stages.WAITING},
    Phase.READY: {stages.READY, stages.COLLECTABLE},
    Phase.COLLECTED: {stages.COLLECTED},
    Phase.CANCELLED: {stages.CANCELLED},
}
_WHAT_A_TIME_IS_FOR = r"collect(?:ion)?|pick(?: \w+){0,3} up|pick-?up|ready|finished|done|completed?"
_DISPENSABLE = ABOUT_AN_ORDER | FRAMING | stems("news price total take finished ahead send subject know stand")


def omissions(new: Sequence[Sentence], old: Sequence[Sentence], sources: Sources) -> Iterator[str]:
    if not new:
        yield "Say what the reply says."
        return
    yield from (f'Keep "{it.span.text}" as it is written.' for it in unmatched_values(old, new))
    for job in sources.jobs:
        yield from _of_job(job, new, old)
    for sentence in old:
        yield from _of_sentence(sentence, counterparts(sentence, new))


def unmatched_values(these: Sequence[Sentence], those: Sequence[Sentence]) -> list[Value]:
    theirs = [value for it in those for value in it.values]
    return [value for it in these for value in it.values if not _is_among(value, theirs)]


def _is_among(value: Value, others: Sequence[Value]) -> bool:
    meanings = [it.meaning for it in others if it.kind == value.kind]
    # "The 5th" and "3" agree with "Friday 5 March" and "3pm", but say less.
    is_exact = isinstance(value.meaning, Date) or value.kind == Kind.TIME
    return value.meaning in meanings if is_exact else any(map(value.agrees_with, others))


def _of_job(job: Job, new: Sequence[Sentence], old: Sequence[Sentence]) -> Iterator[str]:
    def has_number(told: Sequence[Sentence]) -> bool:
        return any(literally(job.order_id).search(it.span.folded) for it in told)

    def when(told: Sequence[Sentence]) -> set[object]:
        return {value.meaning for it in told for clause in it.clauses if job in clause.jobs for value in clause.when}

    if has_number(old) and not has_number(new):
        yield f'Keep "{job.order_id}" as it is written.'
    if _gives_its_stage(job, old) and not _gives_its_stage(job, new):
        yield f"Say that {job.label} {f'is {job.stage}' if job.found else 'was not found'}."
    if job.promise and when(old) - when([it for it in new if it.span.says(_WHAT_A_TIME_IS_FOR)]):
        yield f"Give the day and time for {job.label} beside it, and say what they are for."
    if _denies_a_date(job, old) and not _denies_a_date(job, new):
        yield f"Say that there is no date yet for {job.label}."


def _claims(job: Job, told: Sequence[Sentence]) -> list[stages.Claim]:
    """Those that are stated outright. "Once it is ready" tells nobody that it is."""
    return [
        claim
        for sentence in told
        for clause in sentence.clauses
        for claim in clause.claims
        if job in clause.jobs and stages.mood_of(claim, clause.span, sentence.span) is stages.Mood.SO
    ]


def _denies_a_date(job: Job, told: Sequence[Sentence]) -> bool:
    return any(it.stage is stages.NO_DATE for it in _claims(job, told))


def _gives_its_stage(job: Job, told: Sequence[Sentence]) -> bool:
    claims = _claims(job, told)
    if job.wording:
        return any(it.says == job.wording for it in claims)
    telling = _TELLS.get(job.phase, set()) if job.found else {stages.NOT_FOUND}
    return any(it.stage in telling for it in claims)


def _of_sentence(sentence: Sentence, theirs: Sequence[Sentence]) -> Iterator[str]:
    kept = _DISPENSABLE.union(*(it.stems for it in theirs))
    if lost := [it.text for it in (*content(sentence.span, kept), *terms.unmatched(sentence, theirs))]:
        yield f'Keep {", ".join(lost)}, from "{sentence.span.text}"'
    elif sentence.asks and not any(it.asks for it in theirs):
        yield f'Keep the whole meaning of "{sentence.span.text}"'
