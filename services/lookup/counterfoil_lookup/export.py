"""What the shop's column and stage maps make of a source's records. No I/O."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from decimal import Decimal
from functools import cache, partial
from itertools import accumulate

from counterfoil_lookup.amounts import Amount, amount_in
from counterfoil_lookup.cells import contacts_in, is_rounded, order_number_in, text_in, unreadable_channels
from counterfoil_lookup.dates import (
    DateReader,
    evident_order,
    is_midnight_in_utc,
    lead_with_a_short_year,
    means_no_date,
)
from counterfoil_lookup.names import name_in
from counterfoil_lookup.orders import FINISHED, Item, Phase, Row
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.spreadsheets.sheets import defect_in
from counterfoil_lookup.spreadsheets.tables import Record, TableError, read_table
from counterfoil_shop.contacts import Channel, Contact
from counterfoil_shop.problems import Problem

_DATE_COLUMNS = ("updated_at", "collection_at")
_CONTACT_COLUMNS = {"phone": Channel.SMS, "email": Channel.EMAIL}
_OPTIONAL_COLUMNS = {*_CONTACT_COLUMNS, "name", "surname", "balance", "estimate"}
"""A cell under these that cannot be read is left out, and the order is still given."""
_SHOP_HOURS = range(6, 22)
_DAY_OR_TIME = "is midnight in UTC, which may be a day or a time. Write it without the zone"
_NO_FORMAT = "fits none of `orders.id_formats`"
_NO_CONTACT = "is no phone number or email address"
_ROUNDED = "has lost its last digits in a spreadsheet. Format that column as text"
_REMEDY = "Correct the order and try again."
_REMEDY_IN_A_FILE = "Correct the order and export again."


@dataclass(frozen=True, slots=True)
class Remark:
    """Something in a row that its owner should put right."""

    message: str
    value: str = ""
    """Kept apart from the message, which a clerk of another branch may see."""
    spoils_row: bool = True

    def __str__(self) -> str:
        return f'{self.message} It reads "{self.value[:80]}".' if self.value else self.message


@dataclass(frozen=True, slots=True)
class Entry:
    record: Record
    row: Row | None
    """None for what is no order at all, such as a total."""
    remarks: tuple[Remark, ...]


@dataclass(frozen=True)
class Export:
    entries: list[Entry]
    ends_in_line_break: bool
    sheets_left_out: list[Problem]

    def rows(self) -> Iterator[Row]:
        return (entry.row for entry in self.entries if entry.row)


def read_export(content: bytes, shop: LookupShop, name: str = "") -> Export:
    """`name` is the file's, where `source` is a pattern. Raises `TableError` if no row can be trusted."""
    name = name or shop.orders.source
    table = read_table(content, shop.orders.columns.headings, shop.orders.encoding, sheets=shop.orders.sheets)
    left_out = [it.problem(name, it.fault) for it in table.left_out]
    return Export(entries_of(table.records, shop, name), table.ends_in_line_break, left_out)


def entries_of(records: Sequence[Record], shop: LookupShop, origin: str) -> list[Entry]:
    """`origin` is what a clerk calls the source. Raises `TableError` if no row can be trusted."""
    dates = DateReader(shop.country, shop.orders.date_order)
    written = [record.cells.get(column, "") for record in records for column in _DATE_COLUMNS]
    if lead_with_a_short_year(written):
        raise TableError("The dates start with a two-digit year, which can pass for a day. Export them with all four.")
    evident = evident_order(written)
    if dates.order and evident and evident is not dates.order:
        # The rows that could be read either way would be silently wrong.
        raise TableError(
            f"The dates are written {evident.replace('_', ' ')}, and {dates.order.replace('_', ' ')} was expected. "
            f'Set date_order = "{evident}" under [orders] in shop.toml.'
        )
    promised = (text_in(record.cells.get("collection_at", "")) for record in records)
    has_times = any(not (means_no_date(it) or is_midnight_in_utc(it)) for it in promised)
    return list(accumulate(map(_Mapping(shop, dates, origin, has_times).entry, records), _continuing))


def _continuing(above: Entry, entry: Entry) -> Entry:
    """People leave the number off an order's second item. So a row with none puts the order above it in doubt."""
    written = text_in(entry.record.cells["id"])
    if not (above.row and entry.row and entry.record.line) or (written and not defect_in(written)):
        return entry
    return replace(entry, row=replace(entry.row, numbers=above.row.numbers))


class _Mapping:
    def __init__(self, shop: LookupShop, dates: DateReader, origin: str, has_times: bool) -> None:
        self._has_times = has_times
        self._origin = origin
        self._shop = shop
        self._orders = shop.orders
        self._headings = shop.orders.columns.headings
        self._read_date = cache(dates.read)
        self._read_amount = cache(partial(amount_in, currency=shop.currency, country=shop.country))
        self._branch_key = cache(shop.branch_key)

    def entry(self, record: Record) -> Entry:
        cells, remarks = record.cells, [Remark(record.fault)] if record.fault else []
        written_id, numbers = order_number_in(cells["id"], self._orders.id_formats)
        if not numbers:
            if self._is_a_total_or_heading(record):
                return Entry(record, None, ())
            if not any(map(str.isalpha, cells["stage"])) and not self._branch_key(cells.get("branch", "")):
                return Entry(record, None, (Remark(record.fault or "The row is not an order, and is left out."),))
            remarks.append(self._remark("id", _ROUNDED if is_rounded(written_id) else _NO_FORMAT, written_id))
        branch = self._branch(text_in(cells.get("branch", "")), remarks)
        item = self._item(cells, branch, remarks)
        contacts, channels = self._contacts(record, remarks)
        name = name_in(self._legible(record, "name", remarks), self._legible(record, "surname", remarks))
        balance = Amount(self._figure(record, "balance", remarks), self._orders.balance_per)
        # Tills show 0 until the work has been priced.
        estimate = Amount(self._figure(record, "estimate", remarks) or None, self._orders.estimate_per)
        # Shops strike out what they have done with. Of any other order, it could mean that or a correction.
        struck = sorted(column for column in record.struck if column not in _OPTIONAL_COLUMNS)
        if struck and (item.phase not in FINISHED or struck == ["stage"]):
            remarks.append(self._remark(struck[0], "is struck through", cells[struck[0]]))
        if record.fault:
            del remarks[1:]  # they may be about cells that are out of place
        problem = self._problem(record, remarks)
        row = Row(written_id, numbers, branch, item, contacts, channels, problem, name, balance, estimate)
        return Entry(record, row, tuple(remarks))

    def _problem(self, record: Record, remarks: list[Remark]) -> str:
        if not (cause := next((remark.message for remark in remarks if remark.spoils_row), "")):
            return ""
        remedy = _REMEDY if not record.line else "" if record.fault else _REMEDY_IN_A_FILE
        return f"{record.problem(self._origin, cause)} {remedy}".strip()

    def _is_a_total_or_heading(self, record: Record) -> bool:
        """Of a row with no order number. A report may head each branch's rows with its name."""
        filled = list(filter(None, record.cells.values()))
        is_a_heading = len(filled) == 1 and bool(self._branch_key(filled[0]))
        return is_a_heading or (record.mentions_total and not self._orders.stage_name(record.cells["stage"]))

    def _branch(self, written: str, remarks: list[Remark]) -> str | None:
        if not written and len(self._shop.branches) == 1:
            return next(iter(self._shop.branches))
        if not (branch := self._branch_key(written)):
            remarks.append(self._remark("branch", "names no branch in shop.toml", written))
        return branch

    def _item(self, cells: dict[str, str], branch: str | None, remarks: list[Remark]) -> Item:
        written = " ".join(cells["stage"].split())
        stage = self._orders.stages.get(self._orders.stage_name(written) or "")
        if not stage:
            remarks.append(self._remark("stage", "is not in [orders.stages]", written, spoils_row=False))
        if defect := defect_in(name := text_in(cells.get("item", ""))):
            remarks.append(self._remark("item", defect, name, spoils_row=False))
        return Item(
            name="" if defect else name,
            stage=written,
            phase=stage.phase if stage else Phase.UNKNOWN,
            says=stage.says if stage else "",
            updated_at=self._moment(cells, "updated_at", branch, remarks),
            collection_at=self._moment(cells, "collection_at", branch, remarks),
        )

    def _moment(self, cells: dict[str, str], column: str, branch: str | None, remarks: list[Remark]) -> datetime | None:
        written = text_in(cells.get(column, ""))
        if column not in cells or (column == "collection_at" and means_no_date(written)):
            return None
        zone = self._shop.branches[branch].timezone if branch else UTC
        if not (moment := self._read_date(written, zone)):
            remarks.append(self._remark(column, "is not a clear date, such as 2026-03-31 15:00", written))
        elif column == "collection_at" and is_midnight_in_utc(written):
            if moment.astimezone(zone).hour not in _SHOP_HOURS:
                moment = datetime.combine(moment.date(), time(), zone).astimezone(UTC)
            elif not self._has_times:
                remarks.append(self._remark(column, _DAY_OR_TIME, written))
        return moment if branch else None  # without a branch there is no time zone

    def _contacts(self, record: Record, remarks: list[Remark]) -> tuple[tuple[Contact, ...], tuple[Channel, ...]]:
        contacts: list[Contact] = []
        unreadable: list[Channel] = []
        for column, expected in _CONTACT_COLUMNS.items():
            cell, is_struck = record.cells.get(column, ""), column in record.struck
            found = list(contacts_in(cell, self._shop.country)) if text_in(cell) and not is_struck else []
            contacts += found
            if channels := unreadable_channels(cell, found, expected):
                unreadable += channels
                fault = "is struck through" if is_struck else _ROUNDED if is_rounded(cell) else _NO_CONTACT
                remarks.append(self._remark(column, fault, cell, spoils_row=False))
        return tuple(dict.fromkeys(contacts)), (*(contact.channel for contact in contacts), *unreadable)

    def _legible(self, record: Record, column: str, remarks: list[Remark]) -> str:
        written = text_in(record.cells.get(column, ""))
        if written and (column in record.struck or defect_in(written)):
            remarks.append(self._remark(column, "is struck through", written, spoils_row=False))
            return ""
        return written

    def _figure(self, record: Record, column: str, remarks: list[Remark]) -> Decimal | None:
        if not (written := self._legible(record, column, remarks)):
            return None
        with suppress(ValueError):
            if not (figure := self._read_amount(written)) or figure > 0 or column == "balance":
                return figure
        fault = f"is not one clear amount in {self._shop.currency}, such as 1234.50, so no figure is given"
        remarks.append(self._remark(column, fault, written, spoils_row=False))
        return None

    def _remark(self, column: str, fault: str, value: str, *, spoils_row: bool = True) -> Remark:
        fault = (defect_in(value) or fault) if value else "is empty"
        return Remark(f'"{self._headings[column]}" {fault}.', text_in(value), spoils_row)
