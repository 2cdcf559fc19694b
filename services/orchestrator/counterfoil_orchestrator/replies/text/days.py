"""Which days a customer's words are about."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz

from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.moments import TODAY, TOMORROW
from counterfoil_orchestrator.replies.text.occasions import occasions_in
from counterfoil_orchestrator.replies.text.spans import STRUCK, Span, phrases, sentences
from counterfoil_orchestrator.replies.text.timetable import is_one_day, weekdays_in
from counterfoil_orchestrator.replies.text.values import Kind, Value, read_values
from counterfoil_orchestrator.replies.text.words import any_of, stems, words
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.calendar import Calendar
from counterfoil_shop.typed_days import MONTHS, WEEKDAYS

LONGEST_RANGE = 14
"""In days. For a longer one, the usual week and its exceptions say it more briefly."""

_MONTH = phrases(rf"(?:(?:in|during|over|for) |(?!may))({'|'.join(MONTHS)})")
_OCCASION = phrases(
    r"(?:on|for|over|during) (?:the |an? |my |your )?(?!(?:the|an?|my|your|lunch)\b)[a-z][\w']*(?: day)?(?!\s░)"
)


@dataclass(frozen=True)
class Days:
    dates: tuple[dt.date, ...]
    """Particular days, in order."""
    weekdays: frozenset[int]
    """Those that are spoken of as a rule, such as "Sundays"."""
    spell: tuple[dt.date, ...]
    """The days of a month or a long range."""
    names_an_occasion: bool
    unread: str
    """Words that move a day, or give one that cannot be."""
    unknown: str
    """Words that may name a day or a place that is not known, such as "Diwali"."""


def days_in(written: str, calendar: Calendar, today: dt.date, shop: Settings) -> Days:
    """`today` is the day on which they were written."""
    whole = Span.of(written)
    occasions, named = occasions_in(whole, calendar, today)
    dates = set(occasions)
    for pattern, steps in _relative(today):
        if found := whole.without(named).find(phrases(pattern)):
            named += found
            dates.update(today + dt.timedelta(it) for it in steps)
    text = whole.without([*named, *whole.find(phrases("next|this year"))])
    values = read_values(text, shop)
    dated = dict(dates_in(text, values, today))
    text = text.without(it.span for it in (*dated, *(it for it in values if it.kind is Kind.DAYS)))
    spell = [date for it in _MONTH.finditer(text.folded) for date in _month(it[1], today)]
    if len(listed := sorted(set().union(*dated.values()))) > LONGEST_RANGE:
        spell += listed
    else:
        dates.update(listed)

    weekdays: set[int] = set()
    for value in (it for it in values if it.kind is Kind.DAYS):
        if is_one_day(value) and not (spell or whole.says(any_of("as_a_rule"))):
            dates.update(_coming(value, whole, today))
        else:
            weekdays |= weekdays_in([value])
    unread = [it.span for it in values if dated.get(it) == [] or it.kind is Kind.RELATIVE]
    unread += (it.span for it in values if it.kind is Kind.NUMBER and it not in dated and len(it.span.text) == 4)
    unread += text.find(phrases(any_of("shifts")))
    rest = text.without([*(it.span for it in values), *text.find(_MONTH)])
    # A misspelt weekday is answered with the whole week.
    others = (it for it in rest.find(_OCCASION) if all(fuzz.ratio(words(it)[-1].folded, day) < 80 for day in WEEKDAYS))
    unknown = [*_names_in(rest, shop), *others]
    firsts = ("".join(it.text for it in some[:1]) for some in (unread, unknown))
    return Days(tuple(sorted(dates)), frozenset(weekdays), tuple(spell), bool(occasions), *firsts)


def _names_in(text: Span, shop: Settings) -> Iterator[Span]:
    """Words with a capital that start no sentence, and are not the shop's own."""
    own = stems(" ".join([shop.name, *(it.name for it in shop.branches.values())]))
    for sentence in sentences(Span.of(text.text)):
        for word in words(sentence)[1:]:
            is_read = text.folded[word.start] == STRUCK or word.says(any_of("opening"))
            if word.text[0].isupper() and word.text[1:2].islower() and not is_read and stems(word.text) - own:
                yield word


def understood(written: str, calendar: Calendar, written_at: dt.datetime) -> tuple[dt.date, ...]:
    """The days that a question about hours means when it names none. None at all is the usual week."""
    text = Span.of(written)
    if text.says(any_of("as_a_rule")):
        return ()
    if text.says(any_of("next_open")):
        is_open = calendar.day(written_at.date()).is_open_at(written_at.time())
        return tuple(it.date for it in islice(calendar.open_days(written_at), 1 + is_open))
    return (written_at.date(),) if text.says(any_of("at_present")) else ()


def _relative(today: dt.date) -> Iterator[tuple[str, list[int] | range]]:
    to_sunday = 7 - today.weekday()
    yield rf"(?:the )?day after (?:{TOMORROW})", [2]
    yield TOMORROW, [1]
    yield rf"{TODAY}|this (?:morning|afternoon|evening|lunchtime)", [0]
    yield r"(?:(?:the )?rest of )?this week|(?:the )?rest of the week", range(to_sunday)
    yield r"next week(?!end)", range(to_sunday, to_sunday + 7)
    yield r"next weekend", [it for it in range(max(to_sunday - 2, 0), to_sunday + 7) if (it - to_sunday) % 7 >= 5]
    yield r"(?:this|the|this coming) weekend", range(max(to_sunday - 2, 0), to_sunday)


def _coming(value: Value, text: Span, today: dt.date) -> list[dt.date]:
    """People mean either of two days by "next Friday", and by "on Friday" when it is one. Both are given."""
    (weekday,) = weekdays_in([value])
    step, before = (weekday - today.weekday()) % 7, text.before(value.span)
    if before.ends_with("next"):
        steps = [step, step + 7] if step else [7]
    else:
        steps = [step] if step or before.ends_with("this|today") else [0, 7]
    return [today + dt.timedelta(it) for it in steps]


def _month(name: str, today: dt.date) -> list[dt.date]:
    month = MONTHS.index(name) + 1
    first = max(today, dt.date(today.year + (month < today.month), month, 1))
    return [day for step in range(31) if (day := first + dt.timedelta(step)).month == month]
