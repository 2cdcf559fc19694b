"""Holds what a sentence says about opening against the branch's calendar, where that is in evidence."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.checks.dated import dates_in
from counterfoil_orchestrator.replies.checks.hours import OPENING_WORDS, TIMETABLE_WORDS, Entry, timetable
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, literally, phrases
from counterfoil_orchestrator.replies.checks.values import Kind, Value
from counterfoil_orchestrator.replies.checks.words import NEGATION
from counterfoil_shop.calendar import Hours

_OPEN_OR_CLOSED = r"(?:re-?)?open(?:s|ing)?(?! hours| times)|closed|shut"
_WORDS = phrases(rf"{TIMETABLE_WORDS}|re-?open(?:s|ing)?|next|lunch(?:time)?|break|different|differ|vary|inclusive")
_OF_NO_DAY = phrases(rf"(?:are(?:n't)?|we're|be) (?:\w+ )?(?:{_OPEN_OR_CLOSED})")
_A_BREAK = r"(?:clos(?:e|es|ed)|shuts?|lunch|break)(?: for lunch| is)?(?: from| between)?"
_TO_A_TIME = re.compile(r"\s*(?:-|to|until|till|and)\s*\d")


def check_calendar(
    sentence: Span, values: Sequence[Value], occasions: Sequence[Span], sources: Sources
) -> tuple[list[Value], list[Finding]] | None:
    """The values that were held against it, and what is wrong with them. None if it has no say in this sentence."""
    calendar = sources.context.calendar
    if calendar is None or not _has_a_say(sentence, sources):
        return None
    instead = "The calendar has: " + " ".join(it.text for it in sources.passages if it.is_calendar)
    days = _days(sentence, values, occasions, sources)
    times = [it for it in values if it.kind == Kind.TIME and all(it.span != day.span for day in days)]
    entries = timetable(sentence, sorted([*days, *times], key=lambda it: it.span.start))
    wrong = [it.span for it in days if not it.meaning]
    if not entries and (claims := sentence.find(_OF_NO_DAY)):
        days = [Value(Kind.DAYS, claims[0], _understood(Entry(), calendar.week, sources))]
        entries = [Entry(days, closed=sentence.says(rf"closed|shut|{NEGATION}"))]
    if times or sentence.says(_OPEN_OR_CLOSED) or not sentence.says("different|differ|vary"):
        wrong += (span for entry in entries for span in _errors(entry, sentence, calendar.week, sources))
    if entries:
        sentence.strike_all(_WORDS)
    read = {it.span for it in (*days, *times)}
    return [it for it in values if it.span in read] + days, [it.finding("hours", instead) for it in wrong]


def agrees(entry: Entry, sentence: Span, hours: Hours) -> bool:
    return (not entry.closed) == bool(hours) and not any(_wrong_times(entry, sentence, hours))


def _has_a_say(sentence: Span, sources: Sources) -> bool:
    shop, here = sources.context.shop, sources.context.branch
    quoted = [it for it in sources.passages if not it.is_calendar]
    elsewhere = [shop.branches[it.branch].name for it in quoted if it.branch in shop.branches.keys() - {here}]
    if len(quoted) == len(sources.passages) or any(literally(it).search(sentence.folded) for it in elsewhere):
        return False
    return not quoted or sentence.says(f"{OPENING_WORDS}|{_OPEN_OR_CLOSED}")


def _days(sentence: Span, values: Sequence[Value], occasions: Sequence[Span], sources: Sources) -> list[Value]:
    """Each as a value whose meaning is a set of dates, or of weekdays in the usual week. It is empty if unknown."""
    known = [it.date for it in sources.calendar_days]
    days = [
        Value(Kind.DAYS, value.span, frozenset(dates if set(dates) <= set(known) else ()))
        for value, dates in dates_in(sentence, values, sources.context.now.date())
    ]
    for value in values:
        if value.kind == Kind.DAYS and isinstance(value.meaning, frozenset):
            # A bare "Saturday" is the one that the evidence speaks of, if it speaks of one.
            is_particular = len(value.meaning) == 1 and not value.span.folded.endswith("days")
            dates = [it for it in known if it.weekday() in value.meaning]
            days.append(replace(value, meaning=frozenset(dates[:1])) if is_particular and dates else value)
    for name in occasions:
        clause = next((it for it in clauses(sentence) if name in it), sentence)
        only_explains = sentence.before(name).ends_with("for|is|it's") or any(it.span in clause for it in days)
        if not (days and only_explains):
            named = sources.occasions[" ".join(name.folded.split())]
            days.append(Value(Kind.DAYS, name, frozenset(it.date for it in named)))
    return days


def _errors(entry: Entry, sentence: Span, week: Sequence[Hours], sources: Sources) -> Iterator[Span]:
    hours_on: dict[object, Hours] = {**dict(enumerate(week)), **{it.date: it.hours for it in sources.calendar_days}}

    def meant(value: Value) -> frozenset[object]:
        return value.meaning if isinstance(value.meaning, frozenset) else frozenset()

    excepted = frozenset().union(*map(meant, entry.excepted))
    claims = [(it.span, meant(it) - excepted) for it in entry.days] or [(sentence, _understood(entry, week, sources))]
    for span, days in claims:
        # In "closed until Monday", Monday is the day that it opens.
        reopens = entry.closed and len(claims) == 1 and sentence.before(span).ends_with("until|till")
        for hours in (hours_on[day] for day in days):
            if bool(hours) != (reopens or not entry.closed):
                yield span
            else:
                yield from _wrong_times(entry, sentence, hours)
    if not entry.times:
        yield from (it.span for it in entry.excepted if any(bool(hours_on[day]) != entry.closed for day in meant(it)))


def _understood(entry: Entry, week: Sequence[Hours], sources: Sources) -> frozenset[object]:
    """What "we close at 5pm" or "we are open" is said of."""
    if sources.calendar_days:
        return frozenset({sources.calendar_days[0].date})
    return frozenset(day for day, hours in enumerate(week) if hours or not entry.times)


def _wrong_times(entry: Entry, sentence: Span, hours: Hours) -> Iterator[Span]:
    opening, closing = [_minutes(it.opens) for it in hours], [_minutes(it.closes) for it in hours]
    ends_a_break = False
    for role, time in entry.times:
        allowed = opening[1:] if ends_a_break else {"opens": opening, "closes": closing}.get(role, opening + closing)
        ends_a_break = _starts_a_break(time.span, sentence)
        if not (isinstance(time.meaning, frozenset) and time.meaning & set(closing[:-1] if ends_a_break else allowed)):
            yield time.span


def _starts_a_break(time: Span, sentence: Span) -> bool:
    """As 1pm does in "we close for lunch from 1pm to 2pm"."""
    return sentence.before(time).ends_with(_A_BREAK) and bool(_TO_A_TIME.match(sentence.after(time).folded))


def _minutes(time: dt.time) -> int:
    return 0 if time == dt.time.max else time.hour * 60 + time.minute
