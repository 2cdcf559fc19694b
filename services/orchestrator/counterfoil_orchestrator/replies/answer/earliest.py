"""How soon quoted work could be ready. Every choice here errs towards a later day."""

import datetime as dt
from collections.abc import Sequence
from itertools import islice

from counterfoil_orchestrator.domain.quote import Earliest, QuoteLine
from counterfoil_shop.calendar import Calendar

TIME_TO_GET_HERE = dt.timedelta(hours=1)
"""With less than this and the work's own minutes before closing, the customer is offered the next open day."""

_SATURDAY = 5


def earliest(lines: Sequence[QuoteLine], calendar: Calendar, now: dt.datetime) -> Earliest | None:
    """None unless every line has a turnaround."""
    done = now + TIME_TO_GET_HERE + dt.timedelta(minutes=sum((it.minutes or 0) * it.quantity for it in lines))
    if not (drop_off := next((it.date for it in calendar.open_days(done) if not it.is_in_doubt), None)):
        return None
    ready = [day for line in lines if (day := _ready(line, drop_off, calendar))]
    return Earliest(drop_off, max(ready)) if lines and len(ready) == len(lines) else None


def _ready(line: QuoteLine, drop_off: dt.date, calendar: Calendar) -> dt.date | None:
    if not line.days:
        return None if line.days is None else drop_off
    open_days = (it.date for it in calendar.days_from(drop_off + dt.timedelta(1)) if it.hours and not it.is_in_doubt)
    counted = (it for it in open_days if not line.working_days or it.weekday() < _SATURDAY)
    return next(islice(counted, line.days - 1, None), None)
