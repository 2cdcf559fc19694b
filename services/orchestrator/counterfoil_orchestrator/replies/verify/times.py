"""Each day and time must be a promise on record, the branch's opening hours, or a passage's."""

import datetime as dt
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.answer.wording import hours_in_words
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.moments import Date
from counterfoil_orchestrator.replies.text.occasions import occasions_in
from counterfoil_orchestrator.replies.text.spans import Span, phrases
from counterfoil_orchestrator.replies.text.timetable import Entry, is_one_day, minutes, timetable, weekdays_in
from counterfoil_orchestrator.replies.text.values import Kind, Value
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.verify.facts import Day, Facts, Sentence
from counterfoil_shop.typed_days import WEEKDAYS

_NAME_THE_DAY = "A draft may wait before it is sent, so name the day in full."


def days_and_times(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    of_opening = {span for entry, _ in _claims_of_opening(sentence, facts) for span in _spans_of(entry)}
    for value in sentence.of_kind(Kind.RELATIVE, Kind.DATE, Kind.DAYS, Kind.TIME):
        promised = _promised(value, sentence, facts)
        if value.span in of_opening or any(_is(value, it, facts.context.now.date()) for it in promised):
            continue
        if value.kind is Kind.RELATIVE:
            yield facts.finding(value.span, value.kind, _NAME_THE_DAY)
        elif not (facts.knows(value) or (value.kind is Kind.DAYS and weekdays_in([value]) <= weekdays_in(facts.known))):
            yield facts.finding(value.span, Kind.DATE if promised and value.kind is Kind.DAYS else value.kind)


def opening_hours(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    for entry, days in _claims_of_opening(sentence, facts):
        said = [it.span for it in entry.days] or [sentence.span]
        # In "closed until Monday", Monday is the day that it opens.
        reopens = entry.closed and sentence.span.before(said[0]).ends_with("until|till")
        hedges = not entry.times and sentence.span.says("differ\\w*|vary")
        for day in () if hedges and days else days or [-1]:
            if day not in facts.hours or bool(facts.hours[day]) != (reopens or not entry.closed):
                yield facts.finding(said[0], "hours")
            else:
                yield from (facts.finding(it, "hours") for it in entry.wrong_times(sentence.span, facts.hours[day]))


def hours_in_question(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """The hours of each day that it speaks of, since a small model cannot work out that Mon-Fri has a Wednesday."""
    for entry, days in _claims_of_opening(sentence, facts):
        for hours in dict.fromkeys(facts.hours[it] for it in days if it in facts.hours):
            named = " and ".join(it.span.text for it in entry.days) or "That day"
            state = f"open {hours_in_words(hours, facts.context.shop.country)}" if hours else "closed"
            yield f"{named}: we are {state}."


def only_gives_hours(body: Span, sentence: Sentence, facts: Facts) -> bool:
    """As "Sat 11-6, closed Sun" does, which leaves the model nothing to judge."""
    entries = [it for it, _ in _claims_of_opening(sentence, facts) if it.times or it.closed]
    rest = body.without(span for it in entries for span in _spans_of(it))
    framing = phrases(any_of("opening", "linking") + "|we're|from|until|till|between")
    # "Closed until Monday" also speaks of days that it does not name.
    is_open_ended = any(
        len(it.days) == 1 and body.before(it.days[0].span).ends_with("from|until|till") for it in entries
    )
    return bool(entries) and not is_open_ended and not rest.without(rest.find(framing)).says(r"\w+")


def holidays_in(text: Span, facts: Facts) -> Iterator[Value]:
    """Where the calendar is in evidence, a name such as "Boxing Day" is a date like any other."""
    if (calendar := facts.context.calendar) and facts.calendar_entry:
        today = facts.context.now.date()
        for name in occasions_in(text, calendar, today)[1]:
            if len(days := occasions_in(name, calendar, today)[0]) == 1:
                yield Value(Kind.DATE, name, Date(days[0].day, days[0].month, days[0].year))


def _spans_of(entry: Entry) -> list[Span]:
    return [it.span for it in (*entry.days, *entry.excepted, *(time for _, time in entry.times))]


def _promised(value: Value, sentence: Sentence, facts: Facts) -> list[dt.datetime]:
    """What this value can stand for. "Before Friday" is not Friday, and a quote is not ready on its day to drop off."""
    lead_up = sentence.clause_of(value).before(value.span)
    if lead_up.ends_with("before") and not sentence.is_the_templates:
        return []
    moments = [due for order in sentence.orders_for(value) for it in order.items if (due := facts.due(order, it))]
    earliest = facts.evidence.quote and facts.evidence.quote.earliest
    offered = [earliest.ready, *([] if lead_up.says(any_of("stages")) else [earliest.drop_off])] if earliest else []
    return [*moments, *(dt.datetime.combine(it, dt.time.min, facts.context.now.tzinfo) for it in offered)]


def _is(value: Value, moment: dt.datetime, today: dt.date) -> bool:
    if isinstance(value.meaning, Date):
        return value.meaning.is_(moment.date())
    if value.kind is Kind.DAYS:  # a bare "Friday" is the coming one
        return weekdays_in([value]) == {moment.weekday()} and (moment.date() - today).days <= len(WEEKDAYS)
    return (
        value.kind is Kind.TIME and moment.time() != dt.time.min and moment.hour * 60 + moment.minute in minutes(value)
    )


def _claims_of_opening(sentence: Sentence, facts: Facts) -> list[tuple[Entry, Sequence[Day]]]:
    """Each thing that it says of when the branch opens, with the days that it says it of."""
    is_of_an_order = sentence.orders and not sentence.span.says(any_of("opening"))
    if is_of_an_order or not sentence.values or not (known := facts.hours):
        return []
    particular, today = [it for it in known if isinstance(it, dt.date)], facts.context.now.date()
    dated = dict(dates_in(sentence.span, sentence.values, today))
    if dated and not facts.calendar_entry:
        return []
    meant: dict[Span, Sequence[Day]] = {it.span: days for it, days in dated.items()}
    for it in sentence.of_kind(Kind.DAYS):
        # A bare "Saturday" is the one that the evidence speaks of, if it speaks of one.
        days = weekdays_in([it])
        meant[it.span] = [day for day in particular if is_one_day(it) and day.weekday() in days][:1] or sorted(days)
    values = [
        Value(Kind.DAYS, it.span, it.meaning if it.kind is Kind.DAYS else None) if it.span in meant else it
        for it in sentence.values
    ]
    asked = weekdays_in(facts.customer_values)
    understood: Sequence[Day] = particular[:1] or sorted(asked) or [day for day, hours in known.items() if hours]
    claims: list[tuple[Entry, Sequence[Day]]] = []
    for entry in timetable(sentence.span, values):
        spoken_of = [
            day for it in entry.days for day in meant[it.span] if isinstance(day, dt.date) or day in entry.weekdays
        ]
        claims.append((entry, spoken_of if entry.days else understood))
    return claims
