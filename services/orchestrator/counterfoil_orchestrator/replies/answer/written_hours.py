"""Opening hours as the reference material gives them: the usual week, and whatever says otherwise of some day."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.occasions import names_a_holiday, occasions_in
from counterfoil_orchestrator.replies.text.passages import for_customers, is_own, labels_of, other_branches_in
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.timetable import CLOSED, Entry, timetable
from counterfoil_orchestrator.replies.text.values import Kind, Value, read_values
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_shop.calendar import Calendar, Hours
from counterfoil_shop.shop import ALL_BRANCHES

QUESTION = "What are your opening hours?"
LOOKS_BACK = dt.timedelta(days=60)
"""A notice may give a range of dates that has already begun."""

_BESIDE_HOLIDAYS = r"\w+days? (?:and|or|&) (?:\w+ ){0,2}holidays|holidays (?:and|or|&) \w+days?"


@dataclass(frozen=True)
class Line:
    """A sentence that may be about when this branch opens."""

    passage: Passage
    place: int
    span: Span
    values: Sequence[Value]
    is_of_the_shop: bool
    """Its passage is about the shop's hours, and not the car park's."""

    @property
    def entries(self) -> list[Entry]:
        return [it for it in timetable(self.span, self.values) if it.is_whole]

    @property
    def is_exceptional(self) -> bool:
        is_dated = any(it.kind is Kind.DATE for it in self.values)
        of_holidays = any(map(names_a_holiday, [self.span, *labels_of(self.passage)[:1]]))
        return (is_dated or of_holidays) and not self.span.says(_BESIDE_HOLIDAYS)


@dataclass(frozen=True)
class Usual:
    """The passage that gives the branch's week."""

    passage: Passage
    lines: Sequence[Line]
    week: dict[int, Hours]
    """Of the days that it speaks of."""

    def calendar(self, country: str) -> Calendar:
        return Calendar(tuple(self.week.get(it, ()) for it in range(7)), (), country)


def lines_in(search: Search, context: Context) -> list[Line]:
    """`search` is for `QUESTION`."""
    lines = []
    for passage in (it for it in search.passages if it.branch in (context.branch, ALL_BRANCHES)):
        is_headed = any(it.says(any_of("opening")) for it in labels_of(passage)[:1])
        is_of_the_shop = is_headed or search.verdict(passage.source).answers >= 0.3
        for place, text in for_customers(passage).items():
            span, is_here = (
                Span.of(text),
                not other_branches_in(f"{passage.heading}. {text}", context.shop, context.branch),
            )
            if is_here and (is_of_the_shop or span.says(any_of("opening"))):
                lines.append(Line(passage, place, span, read_values(span, context.shop), is_of_the_shop))
    return lines


def usual_in(lines: Sequence[Line]) -> Usual | None:
    """The branch's own wins over one for all, and then the one that speaks of most days."""
    found = []
    for passage in dict.fromkeys(it.passage for it in lines if it.is_of_the_shop and not it.passage.valid_until):
        own = [it for it in lines if it.passage == passage and not it.is_exceptional]
        week: dict[int, Hours] = {}
        # "Thursday until 8" changes one end of a day that an earlier line has given.
        for entry in (entry for it in own for entry in it.entries):
            week |= {day: entry.changing(week.get(day, ())) for day in entry.weekdays}
        found += [Usual(passage, own, week)] if any(week.values()) else []
    return max(found, key=lambda it: (is_own(it.passage), len(it.week)), default=None)


def applying(lines: Sequence[Line]) -> list[Line]:
    """Without the usual hours for all branches, where this one has its own."""
    has_its_own = any(is_own(it.passage) and it.entries and not it.is_exceptional for it in lines)
    return [it for it in lines if is_own(it.passage) or it.passage.valid_until or it.is_exceptional or not has_its_own]


def disagreements(
    lines: Sequence[Line], dates: Collection[dt.date], weekdays: Collection[int], calendar: Calendar, context: Context
) -> dict[Passage, str]:
    """Each passage that may give other hours than `calendar` for these days, with a sentence in which it does."""
    differing = [it for it in lines if _differs(it, dates, weekdays, calendar, context)]
    return {it.passage: it.span.text for it in reversed(differing)}


def closed_by(search: Search, day: dt.date, time: dt.time | None, context: Context) -> str:
    """Why the branch may not be open then, if the material gives its usual week and that falls outside it."""
    if not (usual := usual_in(lines_in(search, context))):
        return ""
    that_day = usual.calendar(context.shop.country).day(day)
    if that_day.hours and (time is None or that_day.is_open_at(time)):
        return ""
    said = [line for line in usual.lines if any(day.weekday() in it.weekdays for it in line.entries)]
    return f"the shop's material says “{(said or [it for it in usual.lines if it.entries])[0].span.text.rstrip('.')}”"


def _differs(
    line: Line, dates: Collection[dt.date], weekdays: Collection[int], calendar: Calendar, context: Context
) -> bool:
    passage, spoken_of = line.passage, set(_dates_of(line, dates, calendar, context))
    if any(not _allows(line, calendar.day(it).hours) for it in spoken_of.intersection(dates)):
        return True
    if line.is_exceptional:
        return False
    # A closure is an exception to the usual week, so it does not disagree with a passage that gives that week.
    in_force = (it for it in dates if not passage.valid_until or str(it) <= passage.valid_until)
    usual = {*weekdays, *(it.weekday() for it in in_force if not calendar.day(it).is_special)}
    if passage.valid_until and not any(it.kind is Kind.DAYS for it in line.values):
        return line.span.says(any_of("opening")) and any(not _allows(line, calendar.week[day]) for day in usual)
    return (line.is_of_the_shop or bool(passage.valid_until)) and any(
        not it.agrees_with(line.span, calendar.week[day]) for it in line.entries for day in it.weekdays & usual
    )


def _dates_of(line: Line, asked: Collection[dt.date], calendar: Calendar, context: Context) -> Iterator[dt.date]:
    written = dict(dates_in(line.span, line.values, context.now.date() - LOOKS_BACK))
    dates = sorted(set().union(*written.values()))
    yield from dates
    if dates and line.span.before(next(iter(written)).span).ends_with("until|till"):
        yield from (it for it in asked if it < dates[0])
    # Counted from each day in question, since "bank holidays" means whichever of them that is.
    for text in [] if dates else list(filter(names_a_holiday, [line.span, *labels_of(line.passage)]))[:1]:
        yield from (it for it in asked if calendar.day(it).name and it in occasions_in(text, calendar, it)[0])


def _allows(line: Line, hours: Hours) -> bool:
    """Whether these hours are among what a sentence says, whichever days it says that of."""
    said = timetable(line.span, [it for it in line.values if it.kind is Kind.TIME])
    if line.span.says(CLOSED) and not hours:
        return True
    may_be_closed = line.span.says(f"{CLOSED}|{any_of('negation')}")
    return any(it.agrees_with(line.span, hours) for it in said or [Entry(closed=may_be_closed)])
