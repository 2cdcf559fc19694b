"""The order source that is a file, which the shop's own system replaces from time to time."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from counterfoil_lookup.export import read_export
from counterfoil_lookup.orders import TO_COLLECT, Row, united
from counterfoil_lookup.search import Search
from counterfoil_lookup.settings import LookupShop, Orders
from counterfoil_lookup.settled_file import Saved, SettledFile
from counterfoil_lookup.source import Reading, SourceUnavailable, Trouble, troubles_with
from counterfoil_lookup.spreadsheets.tables import TableError
from counterfoil_service.clock import Clock
from counterfoil_shop.contacts import Contact
from counterfoil_shop.problems import Problem

MIN_ROWS_TO_JUDGE_SHRINKING = 10
CONFIRMATION_GAP = timedelta(minutes=1)
"""Long enough that two sightings are two exports, and not one that is still being written."""


class _Index:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = list(rows)
        self._by_number: dict[str, list[Row]] = defaultdict(list)
        self._by_contact: dict[Contact, list[Row]] = defaultdict(list)
        for row in self._rows:
            for number in row.numbers:
                self._by_number[number].append(row)
            for contact in row.contacts:
                self._by_contact[contact].append(row)

    def row_counts(self) -> dict[str, int]:
        return {number: len(rows) for number, rows in self._by_number.items()}

    def by_number(self, numbers: Iterable[str]) -> list[Row]:
        return united(self._by_number.get(number, ()) for number in numbers)

    def by_contact(self, contact: Contact) -> list[Row]:
        return self._whole_orders(self._by_contact.get(contact, []))

    def search(self, search: Search) -> list[Row]:
        rows = self._by_contact.get(search.contact, []) if search.contact and not search.text else self._rows
        return self._whole_orders(search.best(rows))

    def ready(self) -> list[Row]:
        ready = (number for number, rows in self._by_number.items() if any(it.item.phase in TO_COLLECT for it in rows))
        return self.by_number(ready)

    def _whole_orders(self, rows: list[Row]) -> list[Row]:
        numbers = dict.fromkeys(number for row in rows for number in row.numbers)
        return self.by_number(numbers) + [row for row in rows if not row.numbers]


@dataclass(frozen=True)
class _Version:
    """One export that could be read as a table."""

    index: _Index
    size: int
    ends_in_line_break: bool
    troubles: list[Trouble]


class _Awaited(NamedTuple):
    """The rows that an order had in an earlier export, and that a slow writer may yet add to this one."""

    rows: int
    until: float


class ExportFile:
    """Never answers from an earlier export while the present one is unusable: its facts may have changed."""

    def __init__(self, folder: Path, shop: LookupShop, clock: Clock) -> None:
        self.name = self._found = shop.orders.source
        self._folder = folder
        self._shop = shop
        self._clock = clock
        self._file = SettledFile(self._locate, self._parse)
        self._lock = threading.Lock()
        self._accepted: _Version | None = None
        self._doubted: Saved[_Version] | None = None
        self._awaited: dict[str, _Awaited] = {}

    def by_number(self, numbers: Sequence[str]) -> Reading:
        return self._reading(lambda index: index.by_number(numbers))

    def by_contact(self, contact: Contact) -> Reading:
        return self._reading(lambda index: index.by_contact(contact))

    def search(self, search: Search) -> Reading:
        return self._reading(lambda index: index.search(search))

    def writable(self, numbers: Sequence[str]) -> Reading:
        return self.by_number(numbers)

    def ready(self) -> Reading:
        return self._reading(_Index.ready)

    def troubles(self) -> list[Trouble]:
        saved, _ = self._current()
        old = staleness(self._shop.orders, saved.at, self._clock())
        return ([Trouble(str(old))] if old else []) + saved.contents.troubles

    def _reading(self, select: Callable[[_Index], list[Row]]) -> Reading:
        saved, awaited = self._current()
        problem = f"{self.name}: The order has lost a row, so the export may be half written. Try again in a minute."

        def is_short(row: Row) -> bool:
            return any(time.time() < awaited[it].until for it in row.numbers if it in awaited)

        rows = select(saved.contents.index)
        return Reading([replace(row, problem=problem) if is_short(row) else row for row in rows], saved.at)

    def _current(self) -> tuple[Saved[_Version], dict[str, _Awaited]]:
        try:
            saved = self._file.current()
            with self._lock:
                if saved.contents is not self._accepted:
                    self._accept(saved)
                self._doubted = None
                return saved, self._awaited
        except TableError as error:
            raise SourceUnavailable(str(Problem(self._found, error.line, str(error)))) from None

    def _locate(self) -> Path:
        self._found = self._shop.export_in(self._folder)
        return self._folder / self._found

    def _parse(self, content: bytes) -> _Version:
        export = read_export(content, self._shop, self._found)
        troubles = [Trouble(str(it)) for it in export.sheets_left_out] + troubles_with(export.rows())
        return _Version(_Index(export.rows()), len(export.entries), export.ends_in_line_break, troubles)

    def _accept(self, saved: Saved[_Version]) -> None:
        new, old = saved.contents, self._accepted
        if old and (doubt := _sign_of_being_cut_short(new, old)):
            if not self._doubted or abs(new.size - self._doubted.contents.size) > self._doubted.contents.size / 10:
                self._doubted = saved
            if saved.at - self._doubted.at < CONFIRMATION_GAP:
                raise TableError(
                    f"The export {doubt}, so it may be half written. "
                    "Export it again in a minute: a second one like it is accepted."
                )
        until, counts = (saved.at + CONFIRMATION_GAP).timestamp(), new.index.row_counts()
        expected = {number: _Awaited(rows, until) for number, rows in old.index.row_counts().items()} if old else {}
        expected |= {number: it for number, it in self._awaited.items() if time.time() < it.until}
        self._awaited = {number: it for number, it in expected.items() if counts.get(number, 0) < it.rows}
        self._accepted = new


def staleness(orders: Orders, saved_at: datetime, now: datetime) -> Problem | None:
    if not orders.is_stale(now - saved_at):
        return None
    message = f"The export was saved over {orders.max_age_hours:g} hours ago, and may be outdated. Export it again."
    return Problem(orders.source, 0, message, fatal=False)


def _sign_of_being_cut_short(new: _Version, old: _Version) -> str:
    if new.size < old.size / 2 and (old.size >= MIN_ROWS_TO_JUDGE_SHRINKING or new.size == 0):
        return f"has shrunk from {old.size} rows to {new.size}"
    # Cut off in its last cell, "Ready for stitching" would read as "Ready".
    if old.ends_in_line_break and not new.ends_in_line_break:
        return "no longer ends in a line break"
    return ""
