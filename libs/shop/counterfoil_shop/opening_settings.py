"""A branch's hours, closures and rule for public holidays, as `shop.toml` gives them."""

from collections.abc import Mapping
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StringConstraints, model_validator

from counterfoil_shop.calendar import Calendar, Closure, Hours
from counterfoil_shop.settings_file import Section
from counterfoil_shop.typed_days import WEEKDAYS, read_dates, read_weekdays
from counterfoil_shop.typed_hours import folded, read_hours

USUAL: Literal["usual"] = "usual"

TypedHours = Annotated[Hours, PlainValidator(read_hours)]


class _Weekdays(NamedTuple):
    written: str
    days: frozenset[int]


def _one_reading_a_day(rows: dict[_Weekdays, Hours]) -> dict[_Weekdays, Hours]:
    """A row may make an exception to a wider one, as "Thu" does to "Mon-Fri"."""
    for one, other in combinations(rows, 2):
        shared = one.days & other.days
        if shared and rows[one] != rows[other] and not (one.days < other.days or other.days < one.days):
            day = WEEKDAYS[min(shared)].title()
            raise ValueError(f'"{one.written}" and "{other.written}" give different hours for {day}')
    if not any(_week(rows)):
        raise ValueError("The branch is never open. Give the hours of at least one day, or remove this table")
    return rows


def _week(rows: Mapping[_Weekdays, Hours]) -> tuple[Hours, ...]:
    widest_first = sorted(rows, key=lambda it: -len(it.days))
    by_day = {day: rows[row] for row in widest_first for day in row.days}
    return tuple(by_day.get(day, ()) for day in range(7))


def _valid_dates(written: str) -> str:
    read_dates(written)
    return written


def _holiday_rule(written: object) -> Hours | Literal["usual"]:
    is_usual = isinstance(written, str) and folded(written) in (USUAL, "usual hours", "open", "open as usual", "normal")
    return USUAL if is_usual else read_hours(written)


class _Exception(Section):
    hours: TypedHours = ()
    name: Annotated[str, StringConstraints(max_length=60), AfterValidator(lambda it: " ".join(it.split()))] = ""


_WeekdaysKey = Annotated[_Weekdays, PlainValidator(lambda it: _Weekdays(it, read_weekdays(it)))]
_ExceptionOrHours = Annotated[_Exception, BeforeValidator(lambda it: it if isinstance(it, dict) else {"hours": it})]


class Opening(Section):
    hours: Annotated[dict[_WeekdaysKey, TypedHours], AfterValidator(_one_reading_a_day)] = Field(default={})
    closures: dict[Annotated[str, AfterValidator(_valid_dates)], _ExceptionOrHours] = Field(default={})
    public_holidays: Annotated[Hours | Literal["usual"] | None, PlainValidator(_holiday_rule)] = None
    holiday_region: str = ""

    @model_validator(mode="after")
    def _has_hours(self) -> "Opening":
        if not self.hours and (self.closures or self.public_holidays is not None or self.holiday_region):
            raise ValueError('Closures and holidays need the usual week too. Add `hours`, such as Mon-Fri = "9am-5pm"')
        return self

    def calendar_in(self, country: str, region: str) -> Calendar:
        closures = tuple(Closure(read_dates(dates), it.hours, it.name) for dates, it in self.closures.items())
        holiday_hours = self.public_holidays if isinstance(self.public_holidays, tuple) else None
        return Calendar(_week(self.hours), closures, country, region, holiday_hours, self.public_holidays == USUAL)
