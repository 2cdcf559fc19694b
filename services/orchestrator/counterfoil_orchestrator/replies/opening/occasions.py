"""The days that a holiday or a named closure stands for. All text is `plain`."""

import datetime as dt
import re
from collections.abc import Callable, Iterator
from itertools import islice, takewhile

from dateutil.easter import easter

from counterfoil_orchestrator.replies.checks.spans import STRUCK
from counterfoil_orchestrator.replies.faq.days import weekdays_in
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.faq.words import plain, whole_words, written_terms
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
_NEW_YEAR = r"new years?"
_SPELL = r"(?: (?:holidays?|period|season|break|week(?:end)?|time))*"
_SEASONS = {
    whole_words(pattern): season
    for pattern, season in {
        rf"(?:between )?{_CHRISTMAS} ?(?:and|&|/|to) ?(?:the )?{_NEW_YEAR}(?! day| eve){_SPELL}": _december(24, 9),
        rf"festive{_SPELL}": _december(24, 9),
        rf"{_CHRISTMAS} eve": _december(24),
        rf"{_CHRISTMAS} day": _december(25),
        r"boxing day|(?:st\.?|saint) stephens? day": _december(26),
        rf"{_NEW_YEAR} eve|nye|hogmanay": _december(31),
        rf"{_NEW_YEAR} day": _december(32),
        rf"{_CHRISTMAS}{_SPELL}": _december(24, 4),
        rf"{_NEW_YEAR}{_SPELL}": _december(31, 2),
        r"goodfriday": _easter(-2),
        r"eastersaturday": _easter(-1),
        r"eastersunday|easter day": _easter(0),
        r"eastermonday": _easter(1),
        rf"easter{_SPELL}": _easter(-2, 4),
    }.items()
}
_ANY_HOLIDAY = whole_words(
    r"(?:(?:bank|public|federal|national|stat\w*) |(?<=the )|(?<=on ))"
    r"holiday(?P<all>s)?(?P<day> \w+day| weekend)?"
)
_THE_HOLIDAYS = whole_words(r"(?<=the )holidays|(?:(?<=your )|^)holiday(?= hours| opening)")
_SAYS_NOTHING = HOURS.terms | {it for it, _ in written_terms("observed jr bank holiday")}


def occasions_in(text: str, calendar: Calendar, today: dt.date) -> tuple[list[dt.date], str]:
    """Their days, and the text with the words that named them struck out."""
    dates: list[dt.date] = []
    text = _THE_HOLIDAYS.sub("festive" if today.month == 12 else "public holidays", text)
    for pattern, season in _SEASONS.items():
        text, count = pattern.subn(STRUCK, text)
        dates += _next_season(season, calendar, today) if count else ()
    year = list(calendar.days_from(today, YEAR_DAYS))
    for name in sorted({name for it in year for name in (it.name, it.holiday) if name}, key=lambda it: (-len(it), it)):
        said = dict(written_terms(text))
        whole = {it for it, _ in written_terms(plain(name))}
        if (telling := whole - _SAYS_NOTHING) and telling <= said.keys() and "observed" not in name:
            dates += _first_run(year, name)
            text = whole_words("|".join(re.escape(said[it]) for it in whole & said.keys())).sub(STRUCK, text)
    for found in _ANY_HOLIDAY.finditer(text):
        # Beside a date or a name, as in "the bank holiday on the 25th", these words only describe it.
        if not dates and not re.search(r"\d(?:st|nd|rd|th)|today|tomorrow", text):
            dates += _public_holidays(found, year, calendar)
    return dates, _ANY_HOLIDAY.sub(STRUCK, text)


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
    weekdays = (not is_weekend and weekdays_in(found["day"] or "")) or range(7)
    coming = (it.date for it in year if it.date in calendar.holidays(it.date.year) and it.date.weekday() in weekdays)
    dates = list(islice(coming, HOLIDAYS_LISTED if found["all"] else 1))
    if is_weekend:
        near = (it.date for it in year if any(abs((it.date - holiday).days) <= 2 for holiday in dates))
        dates += [it for it in near if it.weekday() in weekdays_in("weekend")]
    return dates
