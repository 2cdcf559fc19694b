"""The part of each night in which no notice goes out. Moments are compared in UTC, where clocks never change."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class QuietHours:
    evening: time
    morning: time
    zone: ZoneInfo

    def held_until(self, now: datetime) -> datetime | None:
        starts, _ = self._next_daytime(now)
        return starts if starts > now else None

    def after(self, now: datetime, allowed: timedelta) -> datetime:
        """When `allowed` runs out, if it runs only while sending is permitted."""
        while True:
            starts, ends = self._next_daytime(now)
            if (runs_out := max(starts, now) + allowed) < ends:
                return runs_out
            now, allowed = ends, runs_out - ends

    def _next_daytime(self, now: datetime) -> tuple[datetime, datetime]:
        """The present one, if it is day."""
        days = (now.astimezone(self.zone).date() + timedelta(days=ahead) for ahead in count())
        day = next(it for it in days if self._at(it, self.evening) > now)
        return self._at(day, self.morning), self._at(day, self.evening)

    def _at(self, day: date, clock: time) -> datetime:
        return datetime.combine(day, clock, self.zone).astimezone(UTC)
