"""Whether a day or time given for an order is the one that the shop has promised."""

import datetime as dt
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import TO_COLLECT
from counterfoil_orchestrator.replies.checks.hours import OPENING_WORDS
from counterfoil_orchestrator.replies.checks.jobs import Job, Promise, promises_of
from counterfoil_orchestrator.replies.checks.moments import Date
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, phrases, statements
from counterfoil_orchestrator.replies.checks.values import Kind, Value
from counterfoil_orchestrator.replies.checks.words import NEGATION
from counterfoil_orchestrator.replies.parts import Context

WHEN = (Kind.DATE, Kind.DAYS, Kind.TIME)

_HOURS_OF = {"morning": range(12), "lunchtime": range(12, 14), "afternoon": range(12, 18), "evening": range(17, 24)}
CERTAIN = r"confirmed|guaranteed?|definitely|promise|certainly|for (?:sure|certain)"


def is_a_promise(value: Value, sentence: Span, stage_claims: Sequence[Span], sources: Sources) -> bool:
    """Whether it is a day or time for an order, rather than one from a passage."""
    if value.kind not in WHEN or not sources.jobs:
        return False
    if not any(it.kind in WHEN for fact in sources.facts for it in fact.values):
        return True
    if all(job.phase in TO_COLLECT and not job.promise for job in sources.jobs):
        # It can be collected whenever the shop is open.
        return False
    statement = next((it for it in statements(sentence) if value.span in it), sentence)
    about_the_order = any(it in statement for it in stage_claims) or statement.says(
        "collection|pick-?up|see(?:ing)? you"
    )
    return about_the_order and not statement.before(value.span).says(OPENING_WORDS)


def check_promise(clause: Span, values: Sequence[Value], jobs: Sequence[Job], context: Context) -> Iterator[Finding]:
    """`values` are the clause's days and times, and `jobs` those that it is about."""
    instead = promises_of(jobs, context.shop.country)
    promises = [job.promise for job in jobs if job.promise]
    for value in values:
        if not jobs or len(promises) < len(jobs) or not all(_is(value, it, context.now.date()) for it in promises):
            yield value.span.finding("time" if value.kind == Kind.TIME else "date", instead)
        elif _is_misused(clause.before(value.span)):
            yield clause.finding("date", f"{instead} That is when it can be collected from.")
    for part, hours in _HOURS_OF.items():
        for span in clause.strike_all(phrases(part)):
            if not all(it.time and it.time.hour in hours for it in promises):
                yield span.finding("time", instead)
    if not all(it.confirmed for it in promises) and not clause.says(NEGATION):
        yield from (span.finding("date", instead) for span in clause.find(phrases(CERTAIN)))


def is_the_day(value: Value, day: dt.date, today: dt.date) -> bool:
    if isinstance(value.meaning, Date):
        return value.meaning.is_(day)
    # A weekday alone means the next one.
    return value.meaning == frozenset({day.weekday()}) and (day - today).days <= 7


def _is(value: Value, promise: Promise, today: dt.date) -> bool:
    if value.kind != Kind.TIME:
        return is_the_day(value, promise.date, today)
    meaning, time = value.meaning, promise.time
    return time is not None and isinstance(meaning, frozenset) and time.hour * 60 + time.minute in meaning


def _is_misused(before: Span) -> bool:
    """Whether the right moment is made a deadline, brought forward, denied or put in the past."""
    if before.says(NEGATION):
        return not before.says("until|till|before")
    if before.ends_with("by") and before.says("ready|done|finished|completed?|repaired|fixed"):
        return False
    return before.ends_with(r"by|before|until|till|up to|ahead of|earlier than|since") or before.says("was|were")
