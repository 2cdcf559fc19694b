"""The days on the calendar that a sentence's dates stand for."""

import datetime as dt
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.replies.text.moments import Date
from counterfoil_orchestrator.replies.text.spans import Span, phrases
from counterfoil_orchestrator.replies.text.values import Kind, Value
from counterfoil_shop.calendar import HORIZON_DAYS

_TO = phrases(r"\s*(?:to|-|until|till|through|thru)\s*")


def dates_in(sentence: Span, values: Sequence[Value], first: dt.date) -> Iterator[tuple[Value, list[dt.date]]]:
    """Each date, as the next such day from `first`, and the end of a range with the days that lead up to it.

    One that cannot be, such as a 3 March that is called a Friday and is not, has no days. Nor has one years away.
    """
    previous: tuple[Value, dt.date] | None = None
    for value, written in _written(sentence, values):
        start = previous[1] if previous and _is_a_range(sentence, previous[0], value) else None
        date = written.next_from(start or first)
        if date is None or not written.is_(date) or (date - first).days > HORIZON_DAYS:
            previous = None
            yield value, []
            continue
        previous = value, date
        yield value, [date - dt.timedelta(back) for back in reversed(range((date - start).days if start else 1))]


def _written(sentence: Span, values: Sequence[Value]) -> Iterator[tuple[Value, Date]]:
    """In "24 to 28 December" and "the 25th and 26th of December", the first day shares the month of the second."""
    for value, following in zip(values, [*values[1:], None], strict=False):
        month = None
        if following and isinstance(following.meaning, Date):
            between = sentence.part(value.span.end, following.span.start).folded
            month = following.meaning.month if _TO.fullmatch(between) or between.strip() in ("and", "or", "&") else None
        written = value.meaning
        if month and value.kind in (Kind.NUMBER, Kind.TIME) and value.span.folded.isdecimal():
            written = Date(int(value.span.folded))
        if isinstance(written, Date):
            shares = following and isinstance(following.meaning, Date) and written.day < following.meaning.day
            yield value, Date(written.day, written.month or (month if shares else None), written.year, written.weekday)


def _is_a_range(sentence: Span, start: Value, end: Value) -> bool:
    between = sentence.part(start.span.end, end.span.start).folded
    return bool(_TO.fullmatch(between)) or (
        between.strip() == "and" and sentence.before(start.span).ends_with("between")
    )
