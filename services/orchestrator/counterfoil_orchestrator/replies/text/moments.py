"""Dates, days of the week and times of day, as people write them."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from functools import cache

from babel import Locale, UnknownLocaleError

from counterfoil_orchestrator.replies.text.numbers import read_number
from counterfoil_orchestrator.replies.text.spans import phrases
from counterfoil_shop.typed_days import MONTHS, WEEKDAYS, weekdays_from


@dataclass(frozen=True)
class Date:
    """As much of a date as was written."""

    day: int
    month: int | None = None
    year: int | None = None
    weekday: int | None = None

    def is_(self, date: dt.date) -> bool:
        return (
            self.day == date.day
            and self.month in (None, date.month)
            and self.year in (None, date.year)
            and self.weekday in (None, date.weekday())
        )

    def next_from(self, first: dt.date) -> dt.date | None:
        """The first that it can mean, whatever day of the week was written beside it."""
        start = max(first, dt.date(self.year, 1, 1)) if self.year else first
        days = (start + dt.timedelta(step) for step in range(366))
        return next(filter(replace(self, weekday=None).is_, days), None)


_WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}|mon|tues?|weds?|thu|thurs?|fri|sat|(?<!the\s)sun)"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
_ON = rf"(?:(?P<weekday>{_WEEKDAY})\.?,? \(?)?"
_THE = r"(?:the )?(?:_+(?=\d\d?[a-z]))?"
_DAY = rf"{_THE}(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_NOT_A_TIME = r"(?![:.]\d|\s?[ap]\.?m\b)"

WRITTEN_DATES = (
    phrases(rf"{_ON}(?<![:.]){_DAY} (?:of )?{_MONTH}{_YEAR}"),
    phrases(rf"{_ON}{_MONTH}\.? {_DAY}{_NOT_A_TIME}{_YEAR}"),
    phrases(rf"{_ON}{_THE}(?P<day>\d\d?)(?:st|nd|rd|th)(?! (?:floor|street|avenue|ave|st)\b)"),
)
NUMERIC_DATE = phrases(
    rf"{_ON}(?(weekday)|(?!(?<!\bon\s)24/7(?!/)))"  # alone, that is "all hours"
    r"(?P<digits>20\d\d-\d\d-\d\d|\d\d?/\d\d?(?:/(?:20)?\d\d)?|\d\d?[.-]\d\d?[.-](?:20)?\d\d(?![.\d]\d))"
)

_DATE_SO_FAR = phrases(rf"(?:{'|'.join(MONTHS)}|{_DAY},) $")
_DATE_WITH_A_YEAR = phrases(rf"{_MONTH}(?:\.? {_DAY})?,? 20\d\d$")

_GROUPS_OF_DAYS = {
    "weekdays?|during the week|m-f": range(5),
    "weekends?": range(5, 7),
    "every ?day|everyday|daily(?! (?:fee|charge|rate|storage))|_*7 days a week|all week": range(7),
}
DAYS = phrases(
    rf"(?<!good\s)(?<!easter\s)(?<!black\s)(?P<first>{_WEEKDAY})s?(?:(?: (?:to|through|thru|until|till) "
    rf"|\s?-\s?)(?P<last>{_WEEKDAY})s?)?"
    rf"|{'|'.join(_GROUPS_OF_DAYS)}"
)
TODAY = r"today|tonight|tonite|2day"
TOMORROW = r"tomm?orr?ow|tomoz?|tmrw?|2morr?ow?"
RELATIVE = phrases(
    rf"{TODAY}|{TOMORROW}|yesterday"
    r"|(?:this|next|last) (?:morning|afternoon|evening|night|week|weekend|month|year)"
    r"|(?:end|start|middle|beginning) of (?:the|this|next) (?:day|week|month)|later in the week"
    rf"|(?:next|last)(?= {_WEEKDAY}\b(?!,? (?:the )?\d+(?:st|nd|rd|th)? [a-z]{{3}}))"
)

_HOUR = r"(?P<hour>_*[012]?\d)"
_MINUTE = r"(?:[:.h](?P<minute>[0-5]\d))"
_HALF = r"\s?(?P<half>[ap])(?:\.m\.?|m)"
_LEADS_TO_A_TIME = "|".join(rf"(?<=\b{it}\s)" for it in ("at", "until", "till", "til", "by", "from", "after", "before"))
_NOTHING_COUNTED = r"(?=\s?(?:[,.!?;)░-]|$)|\s(?:on|to|and|until|till|at|in|if|so|but|every|onwards?)\b)"
_OFFSETS = {"half": 30, "half past": 30, "quarter past": 15, "quarter to": -15}
TIMES = (
    phrases(rf"(?P<offset>{'|'.join(_OFFSETS)}) {_HOUR}(?:{_HALF})?"),
    phrases(rf"{_HOUR}{_MINUTE}?(?:{_HALF}|(?: o'clock)? in the (?P<part>morning|afternoon|evening)| o'clock)"),
    phrases(rf"{_HOUR}{_MINUTE}"),
    phrases(r"(?:12 )?(?P<named>noon|midday|midnight)"),
    phrases(rf"{_HOUR}(?=\s?(?:-|to|till|until|and)\s?(?:░|\d\d?{_NOTHING_COUNTED}))"),
    phrases(rf"(?:{_LEADS_TO_A_TIME}|(?<=░-)|(?<=░\s-\s)|(?<=░\sto\s)|(?<=░\sand\s)){_HOUR}{_NOTHING_COUNTED}"),
)


def _position(names: tuple[str, ...], written: str | None) -> int | None:
    return next((n for n, name in enumerate(names) if name[:3] == written[:3]), None) if written else None


def read_written_date(match: re.Match[str]) -> Date:
    parts = match.groupdict()
    month, year = _position(MONTHS, parts.get("month")), parts.get("year")
    return Date(
        day=int(parts["day"]),
        month=None if month is None else month + 1,
        year=int(year) if year else None,
        weekday=_position(WEEKDAYS, parts["weekday"]),
    )


def continues_a_date(digits: re.Match[str]) -> bool:
    """As a year does, which can have the shape of an order number without its prefix."""
    text, near = digits.string, max(digits.start() - 40, 0)
    return bool(_DATE_SO_FAR.search(text, near, digits.start()) or _DATE_WITH_A_YEAR.search(text, near, digits.end()))


def read_numeric_date(match: re.Match[str], country: str) -> Date:
    first, second, *rest = map(int, re.split(r"\D", match["digits"]))
    weekday = _position(WEEKDAYS, match["weekday"])
    if first > 99:
        return Date(rest[0], second, first, weekday)
    day, month = (second, first) if month_comes_first(country) else (first, second)
    return Date(day, month, 2000 + rest[0] % 100 if rest else None, weekday)


@cache
def month_comes_first(country: str) -> bool:
    try:
        pattern = Locale("en", country).date_formats["long"].pattern
    except UnknownLocaleError:
        return False
    return bool(pattern.index("M") < pattern.index("d"))


def read_days(match: re.Match[str]) -> frozenset[int]:
    if (first := _position(WEEKDAYS, match["first"])) is None:
        return next(frozenset(days) for name, days in _GROUPS_OF_DAYS.items() if phrases(name).fullmatch(match[0]))
    last = _position(WEEKDAYS, match["last"])
    return weekdays_from(first, first if last is None else last)


def read_time(match: re.Match[str]) -> frozenset[int]:
    """Minutes after midnight: two readings if it could be morning or afternoon."""
    parts = match.groupdict()
    if named := parts.get("named"):
        return frozenset({0 if named == "midnight" else 12 * 60})
    hour = int(read_number(parts["hour"]) or 0)
    minute = int(parts.get("minute") or 0) + _OFFSETS.get(" ".join((parts.get("offset") or "").split()), 0)
    if hour > 12 or (parts["hour"].startswith("0") and not parts.get("half")):
        hours = [hour]
    elif half := parts.get("half") or parts.get("part"):
        hours = [hour % 12 + (0 if half in ("a", "morning") else 12)]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return frozenset(it * 60 + minute for it in hours)
