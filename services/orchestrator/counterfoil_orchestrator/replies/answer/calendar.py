"""The calendar in words: for a template, as evidence, and for a clerk."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from counterfoil_orchestrator.domain.evidence import CALENDAR_SOURCE, Passage
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import hours_in_words, listed, moment_in_words
from counterfoil_shop.calendar import Day, Hours
from counterfoil_shop.typed_days import WEEKDAYS

USUALLY_OPEN_FROM, USUALLY_OPEN_UNTIL = dt.time(8), dt.time(22)
"""For a branch with no calendar. A time typed with no am or pm is read as the morning, though "7:00" is seldom that."""


@dataclass(frozen=True)
class Weekdays:
    days: str
    """Such as "Monday to Friday" or "on Sundays"."""
    hours: Hours


@dataclass(frozen=True)
class Stretch:
    """Days in a row that are alike."""

    first: dt.date
    last: dt.date
    hours: Hours
    name: str


def usual_week(week: Sequence[Hours], weekdays: Collection[int] = range(7)) -> list[Weekdays]:
    rows = []
    for hours, alike in groupby(range(7), lambda day: week[day] if day in weekdays else None):
        names = [WEEKDAYS[day].title() for day in alike]
        if hours is not None:
            days = f"{names[0]} to {names[-1]}" if len(names) > 2 else f"on {listed(f'{it}s' for it in names)}"
            rows.append(Weekdays(days, hours))
    return rows


def stretches(days: Iterable[Day]) -> list[Stretch]:
    found: list[Stretch] = []
    for day in days:
        before = found[-1] if found else None
        if before and (before.last + dt.timedelta(1), before.hours, before.name) == (day.date, day.hours, day.name):
            found[-1] = replace(before, last=day.date)
        else:
            found.append(Stretch(day.date, day.date, day.hours, day.name))
    return found


def calendar_passage(days: Sequence[Day], context: Context) -> Passage:
    """The evidence for whatever is said of these days, or of the usual week."""
    week = usual_week(context.calendar.week) if context.calendar else []
    sentences = [
        *(it for doubt, alike in groupby(days, lambda it: it.is_in_doubt) for it in _entries(alike, doubt, context)),
        *(f"Usually {_state(it.hours, context, it.days)}." for it in week),
    ]
    heading = CALENDAR_SOURCE.partition("#")[2]
    return Passage(CALENDAR_SOURCE, heading, heading, tuple(sentences), "The owner", context.branch, updated="")


def closed_at(moment: dt.datetime, context: Context) -> str:
    """Why the branch may not be open then, if there is a reason. Midnight means that day, with no time."""
    has_a_time = moment.time() != dt.time.min
    if context.calendar is None:
        is_odd = has_a_time and not USUALLY_OPEN_FROM <= moment.time() <= USUALLY_OPEN_UNTIL
        return "few shops are open at that hour" if is_odd else ""
    day = context.calendar.day(moment.date())
    if not day.hours:
        return "the branch is closed that day" + (f" ({day.name})" if day.name else "")
    if has_a_time and not day.is_open_at(moment.time()):
        return f"that day the branch is only {_state(day.hours, context)}"
    return f"that is {day.holiday}, which the calendar does not mention" if day.is_in_doubt else ""


def _entries(days: Iterable[Day], in_doubt: bool, context: Context) -> list[str]:
    def entry(it: Stretch) -> str:
        ends = dict.fromkeys(moment_in_words(day, context.shop.country, context.now) for day in (it.first, it.last))
        name = f" ({it.name})" if it.name else ""
        doubt = "not in the calendar, but usually " if in_doubt else ""
        return f"{' to '.join(ends)}{name}: {doubt}{_state(it.hours, context)}."

    return [entry(it) for it in stretches(days)]


def _state(hours: Hours, context: Context, days: str = "") -> str:
    words = ("open", days, hours_in_words(hours, context.shop.country)) if hours else ("closed", days)
    return " ".join(filter(None, words))
