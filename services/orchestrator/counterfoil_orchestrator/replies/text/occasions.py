"""The days that a holiday or a named closure stands for."""

import datetime as dt
import re
from calendar import SATURDAY
from collections.abc import Callable, Iterator
from itertools import groupby, islice, takewhile

from dateutil.easter import easter

from counterfoil_orchestrator.replies.text.moments import DAYS, RELATIVE, WRITTEN_DATES, read_days
from counterfoil_orchestrator.replies.text.numbers import in_digits
from counterfoil_orchestrator.replies.text.spans import Span, phrases
from counterfoil_orchestrator.replies.text.words import any_of, stem, stems, words
from counterfoil_shop.calendar import Calendar, Day

YEAR_DAYS = 366
HOLIDAYS_LISTED = 3
"""How many of the coming ones answer "are you open on bank holidays?"."""

_Season = Callable[[int], tuple[dt.date, int]]
"""For a year, its first day and how many there are."""


def _december(day: int, count: int = 1) -> _Season:
    return lambda year: (dt.date(year, 12, 1) + dt.timedelta(day - 1), count)


def _easter(offset: int, count: int = 1) -> _Season:
    return lambda year: (easter(year) + dt.timedelta(offset), count)


_CHRISTMAS = r"(?:christmas|xmas)"
_NEW_YEAR = r"new year'?s?"
_SPELL = r"(?: (?:holidays?|period|season|break|week(?:end)?|time))*"
_SEASONS = {
    phrases(pattern): season
    for pattern, season in {
        rf"(?:between )?{_CHRISTMAS} ?(?:and|&|/|to) ?(?:the )?{_NEW_YEAR}(?! day| eve){_SPELL}": _december(24, 9),
        rf"festive{_SPELL}": _december(24, 9),
        rf"{_CHRISTMAS} eve": _december(24),
        rf"{_CHRISTMAS} day": _december(25),
        r"boxing day|(?:st\.?|saint) stephen'?s? day": _december(26),
        rf"{_NEW_YEAR} eve|nye|hogmanay": _december(31),
        rf"{_NEW_YEAR} day": _december(32),
        rf"{_CHRISTMAS}{_SPELL}": _december(24, 4),
        rf"{_NEW_YEAR}{_SPELL}": _december(31, 2),
        r"good friday": _easter(-2),
        r"easter saturday": _easter(-1),
        r"easter (?:sun)?day": _easter(0),
        r"easter monday": _easter(1),
        rf"easter{_SPELL}": _easter(-2, 4),
    }.items()
}
_ANY_HOLIDAY = phrases(
    r"(?:(?:bank|public|federal|stat\w*) |(?<=the\s)|(?<=on\s))holiday(?P<all>s)?(?P<day> \w+day| weekend)?"
)
_THE_HOLIDAYS = phrases(r"(?<=the\s)holidays|(?:(?<=your\s)|^)holiday(?= hours| opening)")
_SAYS_NOTHING = stems("observed jr bank holiday day closed closure open hours break")
_AROUND_A_NAME = {"bank", "public", "holiday", "day", "in"}


def names_a_holiday(text: Span) -> bool:
    return text.says("holidays?") or any(text.find(it) for it in _SEASONS)


def occasions_in(text: Span, calendar: Calendar, today: dt.date) -> tuple[list[dt.date], list[Span]]:
    """Their days, and the words that name them."""
    dates: list[dt.date] = []
    named: list[Span] = []
    seasons = {_THE_HOLIDAYS: _december(24, 9), **_SEASONS} if today.month == 12 else _SEASONS
    for pattern, season in seasons.items():
        if found := text.without(named).find(pattern):
            dates, named = dates + _next_season(season, calendar, today), named + found
    year = list(calendar.days_from(today, YEAR_DAYS))
    digits = in_digits(text)
    written = [it for pattern in WRITTEN_DATES for it in digits.find(pattern)]
    for name in sorted({name for it in year for name in (it.name, it.holiday) if name}, key=lambda it: (-len(it), it)):
        if "observed" not in name and (found := list(_uses_of(name, text.without([*named, *written])))):
            dates, named = [*dates, *_first_run(year, name)], named + found
    for match in _ANY_HOLIDAY.finditer(text.without(named).folded):
        # Beside a date or a name, as in "the bank holiday on the 25th", these words only describe it.
        if not (dates or written or text.find(RELATIVE)):
            dates += _public_holidays(match, year, calendar)
        named.append(text.at(match))
    return dates, named


def _uses_of(name: str, text: Span) -> Iterator[Span]:
    """Its telling words must stand together, and a lone one such as "May" beside "day" or "holiday"."""
    telling, own = stems(name) - _SAYS_NOTHING, {stem(it.folded) for it in words(Span.of(name))} | _AROUND_A_NAME
    is_plain = len(telling) == 1 and Span.of(name).says("day|holiday") and not Span.of(name).says(any_of("holidays"))
    for is_own, group in groupby(words(text), lambda it: stem(it.folded) in own):
        if is_own and (run := [it for it in group if stems(it.folded)]):
            said = text.part(run[0].start, run[-1].end)
            is_a_day = said.says(r"\w+ (?:day|holiday)|day of|holiday in")
            if telling and telling <= stems(said.folded) and (is_a_day or not is_plain):
                yield said


def _next_season(season: _Season, calendar: Calendar, today: dt.date) -> list[dt.date]:
    """One of several days runs on through any closure that follows it."""
    first, count = next(
        it for it in map(season, range(today.year - 1, today.year + 2)) if it[0] + dt.timedelta(it[1]) > today
    )
    following = calendar.days_from(first + dt.timedelta(count), YEAR_DAYS if count > 1 else 0)
    days = (*calendar.days_from(first, count), *takewhile(lambda it: it.is_special or it.is_in_doubt, following))
    return [it.date for it in days if it.date >= today]


def _first_run(year: list[Day], name: str) -> Iterator[dt.date]:
    start = next(number for number, it in enumerate(year) if name in (it.name, it.holiday))
    return (it.date for it in takewhile(lambda it: name in (it.name, it.holiday), year[start:]))


def _public_holidays(found: re.Match[str], year: list[Day], calendar: Calendar) -> list[dt.date]:
    is_weekend = found["day"] == " weekend"
    weekdays = read_days(day) if not is_weekend and (day := DAYS.search(found["day"] or "")) else range(7)
    coming = (it.date for it in year if it.date in calendar.holidays(it.date.year) and it.date.weekday() in weekdays)
    dates = list(islice(coming, HOLIDAYS_LISTED if found["all"] else 1))
    if is_weekend:
        near = (it.date for it in year if any(abs((it.date - holiday).days) <= 2 for holiday in dates))
        dates += [it for it in near if it.weekday() >= SATURDAY]
    return dates
