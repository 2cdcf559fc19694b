"""Holds a time against the hours in the reference material, for a branch that has no calendar."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.checks.hours import Entry, timetable
from counterfoil_orchestrator.replies.checks.spans import Sheet
from counterfoil_orchestrator.replies.checks.values import read_values
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.parts import Context

QUESTION = "What are your opening hours?"


def closed_by(passages: Sequence[Passage], day: dt.date, time: dt.time | None, context: Context) -> str:
    """Why the branch may not be open then, if the passages give its usual week and that falls outside it."""
    week = list(_usual_week(passages, context))
    that_day = [(entry, sentence) for entry, sentence in week if day.weekday() in entry.weekdays]
    if not week or any(_is_open(entry, time) for entry, _ in that_day):
        return ""
    return f"the shop's material says “{(that_day or week)[0][1].rstrip('.')}”"


def _usual_week(passages: Sequence[Passage], context: Context) -> Iterator[tuple[Entry, str]]:
    for passage in (it for it in passages if HOURS.belongs_in(it) and not it.valid_until):
        for written in (it for it in passage.sentences if HOURS.is_answered_by(passage.heading, it)):
            sentence = Sheet(written).whole
            entries = timetable(sentence, read_values(sentence, context.shop))
            yield from ((it, written) for it in entries if it.is_whole and it.weekdays)


def _is_open(entry: Entry, time: dt.time | None) -> bool:
    if entry.closed or time is None:
        return not entry.closed
    # Each is the minutes of the day that it can mean, which for a bare "5" are two.
    readings = [(role, it.meaning) for role, it in entry.times if isinstance(it.meaning, frozenset)]
    spells = [(min(start), max(end)) for (role, start), (_, end) in pairwise(readings) if role == "opens"]
    return not spells or any(opens <= time.hour * 60 + time.minute <= closes for opens, closes in spells)
