"""Reads a date, with or without a time, as people and spreadsheets write one.

A general parser fills in what is missing and swaps day and month when that helps. Here a wrong reading becomes a
promise to a customer, so whatever does not name exactly one moment is refused.
"""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum

from babel import Locale

from counterfoil_shop.locales import locale_of

_YEARS = range(1990, 2100)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d{1,2})[./ -]+(\d{1,2})[./ -]+(?:\d{4}|\d{2})(?![\d:])")
_TIME = re.compile(
    r"""(?:[ ,]|(?<=\d)t)(?P<hour>\d{1,2})
    (?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?=[ ]?[ap]\.?m))
    [ ]?(?:(?P<half>[ap])\.?m\.?)?
    [ ]?(?P<zone>[a-z]{1,5})?
    [ ]?(?:(?P<sign>[+-])(?P<offset_hours>\d{1,2}):?(?P<offset_minutes>\d\d)?)?$""",
    re.VERBOSE,
)
_SHORT_DATE = re.compile(r"(?<![\d:./-])(\d\d)[./-]\d\d?[./-](\d\d?)(?![\d:])")
_NO_DATE = re.compile(
    r"""(?:[0\s./_-]*  # zeros, or an input mask that nobody filled in
    |0?0\D0?1\D1900|0?1\D0?0\D1900|1900\D01\D00  # a spreadsheet's day 0
    |30\D12\D1899|12\D30\D1899|1899\D12\D3[01]|0?1\D0?1\D(?:1900|0001)|(?:1900|0001)\D01\D01  # a database's
    )(?:[ t]?(?:0?0|12(?=.*am)):00(?::00(?:\.0+)?)?(?:[ ]?am)?)?""",
    re.VERBOSE | re.IGNORECASE,
)
_UNIX_TIME = re.compile(r"1\d{9}(?:\d{3})?")
_UTC_MIDNIGHT = re.compile(r"[ t]00:00(?::00(?:\.0+)?)? ?(?:z|utc|gmt|\+00(?::?00)?)$", re.IGNORECASE)
_FILLERS = {"st", "nd", "rd", "th", "of", "at", "de"}


class DateOrder(StrEnum):
    DAY_FIRST = "day_first"
    MONTH_FIRST = "month_first"


class DateReader:
    def __init__(self, country: str, order: DateOrder | None = None) -> None:
        locale = locale_of(country)
        self.order = order or _usual_order(locale)
        """None where the year usually comes first, which leaves 03/04/2026 open."""
        self._months: dict[str, int] = {"sept": 9}
        self._ignored = set(_FILLERS)
        for language in (Locale("en"), locale):
            for context in ("format", "stand-alone"):
                for width in ("wide", "abbreviated"):
                    self._months |= {_word(name): month for month, name in language.months[context][width].items()}
                    self._ignored.update(map(_word, language.days[context][width].values()))

    def read(self, written: str, zone: tzinfo) -> datetime | None:
        """A time without a zone is in `zone`, and a date without a time is 00:00 there. None if it is unclear."""
        text = " ".join(written.casefold().split())
        try:
            moment = _from_number(text, zone) or self._from_words(text, zone)
        except (ValueError, OverflowError):
            return None
        return moment.astimezone(UTC) if moment.year in _YEARS else None

    def _from_words(self, text: str, zone: tzinfo) -> datetime:
        if not (clock := _TIME.search(text)):
            return datetime.combine(self._date(text), time(), zone)
        if re.search(r"(?<![\d./-])\d\d? ?[-–—/&]$", text[: clock.start()].rstrip()):
            raise ValueError("4 June 10 - 3pm is a span of hours, and not a day in 2010")
        local = datetime.combine(self._date(text[: clock.start()]), _time(clock), zone)
        return _in_stated_zone(local, clock)

    def _date(self, text: str) -> date:
        if re.search(r"[?~<>]", text):
            raise ValueError("marked as a guess")
        if re.search(r"\d:\d", text):
            raise ValueError("a time, which is no day")
        numbers = re.findall(r"\d+", text)
        words = [word for word in re.findall(r"[^\W\d_]+", text) if word in self._months or word not in self._ignored]
        if len(numbers) == 2 and words and all(word in self._months for word in words):
            day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
            return date(_year(year), self._months[words[-1]], int(day))  # Spanish "mar" is also Tuesday
        if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
            numbers = list(compact.groups())
        if words or len(numbers) != 3 or any(len(number) > 4 for number in numbers):
            raise ValueError("not a day, a month and a year")
        first, second, third = map(int, numbers)
        if len(numbers[0]) == 4:
            return date(first, second, third)
        order = self.order or (_only_order(first, second) if len(numbers[2]) == 4 else None)
        if order is None:
            raise ValueError("day and month could be either way round")
        month, day_of_month = (second, first) if order is DateOrder.DAY_FIRST else (first, second)
        return date(_year(numbers[2]), month, day_of_month)


def means_no_date(written: str) -> bool:
    """What a system writes when its date field cannot be left empty."""
    return len(written) < 40 and bool(_NO_DATE.fullmatch(written))


def is_midnight_in_utc(written: str) -> bool:
    """Which is how many systems write a day that has no time."""
    if _UNIX_TIME.fullmatch(written):
        return int(written[:10]) % 86_400 == 0
    return bool(_UTC_MIDNIGHT.search(written))


def lead_with_a_short_year(dates: Iterable[str]) -> bool:
    """26-03-09, 26-03-10 and 26-03-11 are days of one year, and not the 26th of March in three."""
    found = [it for it in map(_SHORT_DATE.search, dates) if it]
    firsts, lasts = {int(it[1]) for it in found}, {int(it[2]) for it in found}
    return len(lasts) > len(firsts) + 1 and min(firsts) > 12 and max(firsts) - min(firsts) < 5


def evident_order(dates: Iterable[str]) -> DateOrder | None:
    """The order that most of these dates show, where a day above 12 gives it away."""
    shown = [_only_order(int(found[1]), int(found[2])) for found in map(_NUMERIC_DATE.search, dates) if found]
    lead = shown.count(DateOrder.DAY_FIRST) - shown.count(DateOrder.MONTH_FIRST)
    # A single odd date is a slip of the hand, and spoils only its own row.
    return None if abs(lead) < 2 else DateOrder.DAY_FIRST if lead > 0 else DateOrder.MONTH_FIRST


def _only_order(first: int, second: int) -> DateOrder | None:
    if (first > 12) == (second > 12):
        return None
    return DateOrder.DAY_FIRST if first > 12 else DateOrder.MONTH_FIRST


def _from_number(text: str, zone: tzinfo) -> datetime | None:
    """A spreadsheet's count of days, or Unix time in seconds or milliseconds."""
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
        minutes = round(float(text.replace(",", ".")) * 24 * 60)
        return datetime.combine(_SPREADSHEET_EPOCH, time(), zone) + timedelta(minutes=minutes)
    if _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(text[:10]), UTC)
    return None


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"] == "a" and hour > 12:
        raise ValueError("either the hour or the am is a slip")
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0))


def _in_stated_zone(local: datetime, clock: re.Match[str]) -> datetime:
    is_utc = clock["zone"] in ("z", "utc", "gmt")
    if not is_utc and clock["zone"] not in (None, "h", "hrs", "uhr", (local.tzname() or "").casefold()):
        raise ValueError("zone abbreviations mean different things in different countries")
    if not clock["sign"]:
        return local.replace(tzinfo=UTC) if is_utc else local
    size = timedelta(hours=int(clock["offset_hours"]), minutes=int(clock["offset_minutes"] or 0))
    offset = size if clock["sign"] == "+" else -size
    is_machine_written = is_utc or clock["second"] or clock[0].startswith("t")
    if clock["sign"] == "-" and not is_machine_written and offset != local.utcoffset():
        raise ValueError("09:00-11:00 is more likely a span than an offset")
    return local.replace(tzinfo=timezone(offset))


def _year(digits: str) -> int:
    if len(digits) not in (2, 4):
        raise ValueError("not a year")
    return int(digits) + (2000 if len(digits) == 2 else 0)


def _word(name: str) -> str:
    return name.casefold().rstrip(".")


def _usual_order(locale: Locale) -> DateOrder | None:
    leading_field = re.findall("[dMy]", locale.date_formats["short"].pattern)[0]
    return {"d": DateOrder.DAY_FIRST, "M": DateOrder.MONTH_FIRST}.get(leading_field)
