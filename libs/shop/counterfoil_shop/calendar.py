"""When a branch is open. Days and times are those on its own wall clock, so a change of the clocks moves nothing."""

import datetime as dt
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from counterfoil_shop.public_holidays import EVES, holidays_in

HORIZON_DAYS = 800
"""How far ahead an open day is looked for."""


class Period(NamedTuple):
    opens: dt.time
    closes: dt.time
    """`time.max` is midnight."""


Hours = tuple[Period, ...]
"""In order. Empty for a day that is closed."""


@dataclass(frozen=True)
class Dates:
    """From the first day to the last, both included."""

    first: dt.date
    last: dt.date
    yearly: bool = False

    def __contains__(self, day: dt.date) -> bool:
        if not self.yearly:
            return self.first <= day <= self.last
        first, last, asked = ((it.month, it.day) for it in (self.first, self.last, day))
        return first <= asked <= last if first <= last else asked >= first or asked <= last


@dataclass(frozen=True)
class Closure:
    dates: Dates
    hours: Hours = ()
    name: str = ""


@dataclass(frozen=True)
class Day:
    date: dt.date
    hours: Hours
    name: str = ""
    """The owner's name for the closure, or else the holiday's."""
    holiday: str = ""
    is_special: bool = False
    """Its hours come from a closure or from the rule for public holidays."""
    is_in_doubt: bool = False
    """It is a holiday on which the branch would usually open, and the owner has not said whether it does."""

    def is_open_at(self, time: dt.time) -> bool:
        return any(it.opens <= time <= it.closes for it in self.hours)

    def is_open_after(self, moment: dt.datetime) -> bool:
        """`moment` is in the branch's time zone."""
        return bool(self.hours) and (self.date, self.hours[-1].closes) > (moment.date(), moment.time())


@dataclass(frozen=True)
class Calendar:
    week: tuple[Hours, ...]
    """Monday first."""
    closures: tuple[Closure, ...]
    country: str
    region: str = ""
    holiday_hours: Hours | None = None
    usual_on_holidays: bool = False

    def day(self, date: dt.date) -> Day:
        usual = self.week[date.weekday()]
        public = self.holidays(date.year).get(date, "")
        holiday = public or EVES.get((date.month, date.day), "")
        if closure := min((it for it in self.closures if date in it.dates), key=_precedence, default=None):
            return Day(date, closure.hours, closure.name or holiday, holiday, is_special=True)
        # Hours for holidays do not open a branch on the day of the week that it always has off.
        if public and usual and self.holiday_hours is not None:
            return Day(date, self.holiday_hours, holiday, holiday, is_special=True)
        return Day(date, usual, holiday, holiday, is_in_doubt=bool(holiday and usual and not self.usual_on_holidays))

    def days_from(self, first: dt.date, count: int = HORIZON_DAYS) -> Iterator[Day]:
        return (self.day(first + dt.timedelta(step)) for step in range(count))

    def open_days(self, moment: dt.datetime) -> Iterator[Day]:
        """Those that still have opening time after `moment`, which is in the branch's time zone."""
        return (it for it in self.days_from(moment.date()) if it.is_open_after(moment))

    def holidays(self, year: int) -> Mapping[dt.date, str]:
        return holidays_in(year, self.country, self.region)


def _precedence(closure: Closure) -> tuple[bool, dt.timedelta, bool]:
    """Least for the most particular. Between equals, closed is the safer thing to tell a customer."""
    return closure.dates.yearly, closure.dates.last - closure.dates.first, bool(closure.hours)
