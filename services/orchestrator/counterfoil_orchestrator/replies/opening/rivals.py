"""Finds reference material that gives other hours than the calendar, for the days that a reply speaks of."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.checks.calendar import agrees
from counterfoil_orchestrator.replies.checks.dated import dates_in
from counterfoil_orchestrator.replies.checks.hours import Entry, timetable
from counterfoil_orchestrator.replies.checks.spans import Sheet, Span
from counterfoil_orchestrator.replies.checks.values import Kind, Value, read_values
from counterfoil_orchestrator.replies.faq.quoting import for_customers, heading_or_file_name, other_branches_named
from counterfoil_orchestrator.replies.faq.rivals import names_a_holiday
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.faq.words import plain
from counterfoil_orchestrator.replies.opening.occasions import occasions_in
from counterfoil_orchestrator.replies.parts import Context
from counterfoil_shop.calendar import Calendar, Hours

LOOKS_BACK = dt.timedelta(days=60)
"""A notice may give a range of dates that has already begun."""
_BESIDE_HOLIDAYS = r"\w+days? (?:and|or|&) (?:\w+ ){0,2}holidays|holidays (?:and|or|&) \w+days?"


@dataclass(frozen=True)
class Stated:
    """What a reply takes from the calendar: particular days, and the usual hours of some weekdays."""

    dates: Collection[dt.date]
    weekdays: Collection[int]
    calendar: Calendar
    context: Context

    def disagreements(self, passages: Sequence[Passage]) -> dict[Passage, str]:
        """Each passage that may say otherwise, with a sentence in which it does."""
        return {
            passage: written
            for passage in passages
            for written in reversed(for_customers(passage))
            if HOURS.is_answered_by(passage.heading, written)
            and not other_branches_named(f"{passage.heading}. {written}", self.context)
            and self._differs(passage, Sheet(written).whole)
        }

    def _differs(self, passage: Passage, sentence: Span) -> bool:
        values, heading = read_values(sentence, self.context.shop), heading_or_file_name(passage)
        dated = self._dates(sentence, values) or self._occasions(sentence.text) or self._occasions(heading)
        if any(not _allows(sentence, values, self.calendar.day(it).hours) for it in dated.intersection(self.dates)):
            return True
        is_exceptional = dated or names_a_holiday(f"{heading}. {sentence.text}")
        if is_exceptional and not sentence.says(_BESIDE_HOLIDAYS):
            return False
        # A closure is an exception to the usual week, so it does not disagree with a passage that gives that week.
        in_force = (it for it in self.dates if not passage.valid_until or str(it) <= passage.valid_until)
        usual = {*self.weekdays, *(it.weekday() for it in in_force if not self.calendar.day(it).is_special)}
        entries, week = timetable(sentence, values), self.calendar.week
        if passage.valid_until and not any(it.days for it in entries):
            return any(not _allows(sentence, values, week[day]) for day in usual)
        is_of_the_shop = bool(passage.valid_until) or HOURS.belongs_in(passage)
        return is_of_the_shop and any(
            not agrees(it, sentence, week[day]) for it in entries if it.is_whole for day in it.weekdays & usual
        )

    def _dates(self, sentence: Span, values: Sequence[Value]) -> set[dt.date]:
        written = dict(dates_in(sentence, values, self.context.now.date() - LOOKS_BACK))
        dates: set[dt.date] = set().union(*written.values())
        if dates and sentence.before(next(iter(written)).span).ends_with("until|till"):
            dates |= {it for it in self.dates if it < min(dates)}
        return dates

    def _occasions(self, text: str) -> set[dt.date]:
        """Counted from each day in question, since "bank holidays" means whichever of them that is."""
        notable = (it for it in self.dates if self.calendar.day(it).name and names_a_holiday(text))
        return {it for it in notable if it in occasions_in(plain(text), self.calendar, it)[0]}


def _allows(sentence: Span, values: Sequence[Value], hours: Hours) -> bool:
    """Whether these hours are among what a sentence says, whichever days it says that of."""
    said = timetable(sentence, [it for it in values if it.kind == Kind.TIME])
    if sentence.says(r"closed|shut(?! at)|not (?:be )?open") and not hours:
        return True
    return any(agrees(it, sentence, hours) for it in said or [Entry(closed=sentence.says("closed|shut|not"))])
