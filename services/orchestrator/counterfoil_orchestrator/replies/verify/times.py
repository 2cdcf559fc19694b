"""Each day and time must be a promise on record, the branch's opening hours, or a passage's."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.search import Search, Verdict
from counterfoil_orchestrator.replies.answer import written_hours
from counterfoil_orchestrator.replies.answer.wording import hours_in_words
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.moments import Date
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.timetable import Entry, minutes, timetable, weekdays_in
from counterfoil_orchestrator.replies.text.values import Kind, Value
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence
from counterfoil_shop.calendar import Hours
from counterfoil_shop.typed_days import WEEKDAYS

Day = int | dt.date
"""A day of the usual week, or a particular one."""

_NAME_THE_DAY = "A draft may wait before it is sent, so name the day in full."


def days_and_times(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    promised, claims = _promised(sentence, facts), _claims_of_opening(sentence, facts)
    of_opening = {
        it.span for entry, _ in claims for it in (*entry.days, *entry.excepted, *(time for _, time in entry.times))
    }
    for value in sentence.of_kind(Kind.RELATIVE, Kind.DATE, Kind.DAYS, Kind.TIME):
        if value.span in of_opening or any(_is(value, it, facts.context.now.date()) for it in promised):
            continue
        if value.kind is Kind.RELATIVE:
            yield facts.finding(value.span, value.kind, _NAME_THE_DAY)
        elif not (facts.knows(value) or (value.kind is Kind.DAYS and weekdays_in([value]) <= weekdays_in(facts.known))):
            yield facts.finding(value.span, Kind.DATE if promised else value.kind)


def opening_hours(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    known = _hours_on(facts) if sentence.values else {}
    for entry, days in _claims_of_opening(sentence, facts):
        said = [it.span for it in entry.days] or [sentence.span]
        # In "closed until Monday", Monday is the day that it opens.
        reopens = entry.closed and sentence.span.before(said[0]).ends_with("until|till")
        hedges = not entry.times and sentence.span.says("differ\\w*|vary")
        for day in () if hedges and days else days or [-1]:
            if day not in known or bool(known[day]) != (reopens or not entry.closed):
                yield facts.finding(said[0], "hours")
            else:
                yield from (facts.finding(it, "hours") for it in entry.wrong_times(sentence.span, known[day]))


def hours_in_question(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """The hours of each day that it speaks of, since a small model cannot work out that Mon-Fri has a Wednesday."""
    known = _hours_on(facts) if sentence.values else {}
    for entry, days in _claims_of_opening(sentence, facts):
        for hours in dict.fromkeys(known[it] for it in days if it in known):
            named = " and ".join(it.span.text for it in entry.days) or "That day"
            state = f"open {hours_in_words(hours, facts.context.shop.country)}" if hours else "closed"
            yield f"{named}: we are {state}."


def promised_dates(sentence: Sentence, facts: Facts) -> Iterator[tuple[Span, str]]:
    """Each date in it that is a promise on record, with that day in full."""
    for value in sentence.of_kind(Kind.DATE):
        days = (it.date() for it in _promised(sentence, facts) if _is(value, it, facts.context.now.date()))
        yield from ((value.span, facts.when(it)) for it in days)


def _promised(sentence: Sentence, facts: Facts) -> list[dt.datetime]:
    moments = [due for order in sentence.orders for it in order.items if (due := facts.due(order, it))]
    earliest = facts.evidence.quote and facts.evidence.quote.earliest
    offered = (earliest.drop_off, earliest.ready) if earliest else ()
    return [*moments, *(dt.datetime.combine(it, dt.time.min, facts.context.now.tzinfo) for it in offered)]


def _is(value: Value, moment: dt.datetime, today: dt.date) -> bool:
    if isinstance(value.meaning, Date):
        return value.meaning.is_(moment.date())
    if value.kind is Kind.DAYS:  # a bare "Friday" is the coming one
        return weekdays_in([value]) == {moment.weekday()} and (moment.date() - today).days <= len(WEEKDAYS)
    return (
        value.kind is Kind.TIME and moment.time() != dt.time.min and moment.hour * 60 + moment.minute in minutes(value)
    )


def _hours_on(facts: Facts) -> Mapping[Day, Hours]:
    """The usual week, and the particular days that the evidence from the calendar speaks of, in its order."""
    context, passages = facts.context, facts.evidence.passages
    if context.calendar and (entry := next((it for it in passages if it.is_calendar), None)):
        read = facts.read(Span.of(entry.text))
        dates = (day for _, days in dates_in(read.span, read.values, context.now.date()) for day in days)
        return {**{it: context.calendar.day(it).hours for it in dates}, **dict(enumerate(context.calendar.week))}
    search = Search("", passages, verdicts={it.source: Verdict(1) for it in passages})
    usual = written_hours.usual_in(written_hours.lines_in(search, context))
    return {day: hours for day, hours in usual.week.items()} if usual else {}  # noqa: C416 (it widens the keys)


def _claims_of_opening(sentence: Sentence, facts: Facts) -> list[tuple[Entry, Sequence[Day]]]:
    """Each thing that it says of when the branch opens, with the days that it says it of."""
    is_of_an_order = sentence.orders and not sentence.span.says(any_of("opening"))
    if is_of_an_order or not sentence.values or not (known := _hours_on(facts)):
        return []
    particular, today = [it for it in known if isinstance(it, dt.date)], facts.context.now.date()
    dated = dict(dates_in(sentence.span, sentence.values, today))
    if dated and not any(it.is_calendar for it in facts.evidence.passages):
        return []
    meant: dict[Span, Sequence[Day]] = {it.span: days for it, days in dated.items()}
    for it in sentence.of_kind(Kind.DAYS):
        # A bare "Saturday" is the one that the evidence speaks of, if it speaks of one.
        days, is_one = weekdays_in([it]), len(weekdays_in([it])) == 1 and not it.span.folded.endswith("days")
        meant[it.span] = [day for day in particular if is_one and day.weekday() in days][:1] or sorted(days)
    values = [
        Value(Kind.DAYS, it.span, it.meaning if it.kind is Kind.DAYS else None) if it.span in meant else it
        for it in sentence.values
    ]
    asked = weekdays_in(facts.read(Span.of(facts.customer_text)).values)
    understood: Sequence[Day] = particular[:1] or sorted(asked) or [day for day, hours in known.items() if hours]
    claims: list[tuple[Entry, Sequence[Day]]] = []
    for entry in timetable(sentence.span, values):
        spoken_of = [
            day for it in entry.days for day in meant[it.span] if isinstance(day, dt.date) or day in entry.weekdays
        ]
        claims.append((entry, spoken_of if entry.days else understood))
    return claims
