"""Reads opening hours as people write them, into days and what is said of each."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from counterfoil_orchestrator.replies.text.spans import Span, clauses
from counterfoil_orchestrator.replies.text.values import Kind, Value
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_shop.calendar import Hours, Period

_EARLIEST = 6 * 60
_NOT = any_of("negation")
CLOSED = rf"{_NOT}(?: be)? open(?! (?:until|till|before))|closed|shut(?! at)|{_NOT} on|(?<=day\s)no"
_OPENS = r"from|between|open(?:s|ing)?(?: [\w']+){0,4} (?:at|is)|opens?|after"
_CLOSES = r"to|until|till?|through|by|before|(?:clos(?:e|es|ing)|shuts?)(?: [\w']+){0,4}"
_A_BREAK = r"(?:clos(?:e|es|ed)|shuts?|lunch|break)(?: for lunch| is)?(?: from| between)?"
_TO_A_TIME = re.compile(r"\s*(?:-|to|until|till|and)\s*\d")


@dataclass
class Entry:
    """Some days, and what is said of them."""

    days: list[Value] = field(default_factory=list)
    times: list[tuple[str, Value]] = field(default_factory=list)
    """Each with "opens", "closes" or, if it is only a moment, ""."""
    closed: bool = False
    excepted: list[Value] = field(default_factory=list)
    is_a_break: bool = False
    """Its times are those between which the branch is closed."""

    @property
    def weekdays(self) -> frozenset[int]:
        # In "our weekend hours are Saturday 9 to 3", the weekend is only a heading.
        heads = len(self.days) > 1 and weekdays_in(self.days[1:]) < weekdays_in(self.days[:1])
        return weekdays_in(self.days[heads:]) - weekdays_in(self.excepted)

    @property
    def is_whole(self) -> bool:
        return bool(self.days and (self.times or self.closed))

    def changing(self, hours: Hours) -> Hours:
        """A day's hours once this is said of it. A bare "9-5" is taken for the working day."""
        ends, ends_a_break = [_minute(time) for it in hours for time in it], self.is_a_break and bool(hours)
        roles = [role for role, _ in self.times]
        said: list[int] = []
        for _, time in self.times:
            after = said[-1] if said else ends[0] + 1 if ends and (roles == ["closes"] or ends_a_break) else _EARLIEST
            said.append(min(minutes(time), key=lambda it: it < after))
        if ends_a_break:
            said = sorted([*ends, *said])
        elif len(said) == 1 and ends:
            said = [*ends[:-1], *said] if roles == ["closes"] else [*said, *ends[1:]]
        return tuple(Period(*map(_time, it)) for it in zip(said[::2], said[1::2], strict=False))

    def wrong_times(self, sentence: Span, hours: Hours) -> Iterator[Span]:
        """Those at which a branch with these hours does not do what is said."""
        opening, closing = [_minute(it.opens) for it in hours], [_minute(it.closes) for it in hours]
        ends_a_break = False
        for role, time in self.times:
            allowed = (
                opening[1:] if ends_a_break else {"opens": opening, "closes": closing}.get(role, opening + closing)
            )
            ends_a_break = _starts_a_break(time.span, sentence)
            if set(minutes(time)).isdisjoint(closing[:-1] if ends_a_break else allowed):
                yield time.span

    def agrees_with(self, sentence: Span, hours: Hours) -> bool:
        return self.closed != bool(hours) and not any(self.wrong_times(sentence, hours))


def minutes(time: Value) -> list[int]:
    """Those after midnight that it can mean, earliest first."""
    return sorted(time.meaning) if isinstance(time.meaning, frozenset) else []


def _minute(time: dt.time) -> int:
    return 0 if time == dt.time.max else time.hour * 60 + time.minute


def _time(minute: int) -> dt.time:
    return dt.time(*divmod(minute % (24 * 60), 60)) if minute else dt.time.max


def weekdays_in(values: Sequence[Value]) -> frozenset[int]:
    return frozenset(
        day for it in values if it.kind == Kind.DAYS and isinstance(it.meaning, frozenset) for day in it.meaning
    )


def is_one_day(value: Value) -> bool:
    """As "Sunday" is, and "Sundays" is not."""
    return len(weekdays_in([value])) == 1 and not value.span.folded.endswith("days")


def timetable(sentence: Span, values: Sequence[Value]) -> list[Entry]:
    """Days may come before or after their hours, so an entry ends when it has both and the text moves on."""
    entries = [Entry()]
    last_kind = None
    for clause in clauses(sentence, [it.span for it in values]):
        own = [it for it in values if it.span in clause and it.kind in (Kind.DAYS, Kind.TIME)]
        kinds = {it.kind for it in own}
        closed = Kind.TIME not in kinds and clause.says(CLOSED)
        stands_alone = Kind.DAYS in kinds and (closed or Kind.TIME in kinds or clause.says("open"))
        if stands_alone and (entries[-1].is_whole or (entries[-1].days and closed and clause.starts_with("but"))):
            entries.append(Entry())
        for value in own:
            if sentence.before(value.span).ends_with(r"(?:except|apart from|other than|but)(?: on| for)?"):
                entries[-1].excepted.append(value)
                continue
            if entries[-1].is_whole and value.kind != last_kind:
                entries.append(Entry())
            if value.kind == Kind.DAYS:
                entries[-1].days.append(value)
            else:
                entries[-1].is_a_break |= not entries[-1].times and _starts_a_break(value.span, sentence)
                entries[-1].times.append((_role(sentence, value, entries[-1]), value))
            last_kind = value.kind
        entries[-1].closed |= closed
    return [entry for entry in entries if entry.days or entry.times]


def _role(sentence: Span, time: Value, entry: Entry) -> str:
    before = sentence.before(time.span)
    follows_an_opening = bool(entry.times) and entry.times[-1][0] == "opens"
    if follows_an_opening and (before.folded.rstrip().endswith("-") or before.ends_with("and")):
        return "closes"
    if before.ends_with(r"(?:not|don't|doesn't|won't) open(?: \w+){0,2} (?:until|till|before)"):
        return "opens"
    if before.ends_with(_CLOSES) and not before.ends_with(r"open(?:s|ing)?(?: at| from)?"):
        return "closes"
    starts_a_range = sentence.after(time.span).folded.lstrip().startswith(("-", "to ", "until ", "till "))
    return "opens" if starts_a_range or before.ends_with(_OPENS) else ""


def _starts_a_break(time: Span, sentence: Span) -> bool:
    """As 1pm does in "we close for lunch from 1pm to 2pm"."""
    return sentence.before(time).ends_with(_A_BREAK) and bool(_TO_A_TIME.match(sentence.after(time).folded))
