"""The order source that is the shop's own database, read through the owner's two queries."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from pathlib import Path

from counterfoil_lookup.export import Entry, entries_of
from counterfoil_lookup.live.databases import Query, querying
from counterfoil_lookup.live.settings import SqlSettings
from counterfoil_lookup.live.source import LiveSource, digits_of, read_secret, rows_numbered
from counterfoil_lookup.orders import TO_COLLECT, Row, united
from counterfoil_lookup.search import Search
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import Reading, SourceUnavailable
from counterfoil_lookup.spreadsheets.sheets import as_text
from counterfoil_lookup.spreadsheets.tables import Record, TableError, places_of
from counterfoil_service.clock import Clock
from counterfoil_shop.contacts import Contact

MAX_ROWS = 10_000


class SqlSource(LiveSource):
    name = "The order database"

    def __init__(self, folder: Path, shop: LookupShop, settings: SqlSettings, clock: Clock) -> None:
        self._folder = folder
        self._shop = shop
        self._settings = settings
        self._clock = clock

    def by_number(self, numbers: Sequence[str]) -> Reading:
        with self._querying() as query:
            return Reading(self._numbered(query, numbers), self._clock())

    def by_contact(self, contact: Contact) -> Reading:
        # Compared here, since SQL cannot tell that "07700 900101" and "+447700900101" are one number.
        return self._open_orders(lambda rows: [it for it in rows if contact in it.contacts])

    def search(self, search: Search) -> Reading:
        return self._open_orders(search.best, search.numbers)

    def writable(self, numbers: Sequence[str]) -> Reading:
        return self.by_number(numbers)

    def ready(self) -> Reading:
        return self._open_orders(lambda rows: [it for it in rows if it.item.phase in TO_COLLECT and it.numbers])

    def sample(self) -> list[Entry]:
        with self._querying() as query:
            entries = self._entries(self._records(query, self._settings.open_orders_query, {}))
            numbers = next((it.row.numbers for it in entries if it.row and it.row.numbers), ())
            found = self._numbered(query, numbers or [self._shop.orders.id_formats[0].replace("#", "0")])
        if numbers and not found:
            raise SourceUnavailable(
                f"`query` does not find {numbers[0]}, which `open_orders_query` lists. "
                "If the column holds only the digits, compare it with :digits."
            )
        return entries

    def _open_orders(self, select: Callable[[list[Row]], list[Row]], besides: Sequence[str] = ()) -> Reading:
        with self._querying() as query:
            entries = self._entries(self._records(query, self._settings.open_orders_query, {}))
            rows = select([it.row for it in entries if it.row])
            # Each is read again by its number, since the list may leave out some of an order's items.
            whole = self._numbered(query, [*besides, *(number for row in rows for number in row.numbers)])
        return Reading(united([whole, rows]), self._clock())

    def _querying(self) -> AbstractContextManager[Query]:
        password = self._settings.password
        return querying(self._folder, self._settings, read_secret(password, self._folder) if password else None)

    def _numbered(self, query: Query, numbers: Sequence[str]) -> list[Row]:
        def rows(number: str) -> list[Row]:
            records = self._records(query, self._settings.query, {"number": number, "digits": digits_of(number)})
            return rows_numbered([number], self._entries(records))

        return united(map(rows, dict.fromkeys(numbers)))

    def _records(self, query: Query, statement: str, parameters: Mapping[str, object]) -> list[Record]:
        with query(statement, parameters) as result:
            try:
                places = places_of(self._shop.orders.columns.headings, list(result.keys()))
            except TableError as error:
                raise SourceUnavailable(f"{self.name}: {error}") from None
            rows = list(islice(result, MAX_ROWS + 1))
        if len(rows) > MAX_ROWS:
            raise SourceUnavailable(f"{self.name} gave over {MAX_ROWS:,} rows. Make the query leave out old orders.")
        return [Record(0, {key: as_text(row[place]) for key, place in places.items()}) for row in rows]

    def _entries(self, records: Sequence[Record]) -> list[Entry]:
        try:
            return entries_of(records, self._shop, self.name)
        except TableError as error:
            raise SourceUnavailable(f"{self.name}: {error}") from None
