"""Reads named columns from a CSV file or a workbook as people save one. Knows nothing of what they mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from counterfoil_lookup.spreadsheets.csv_sheets import csv_sheets
from counterfoil_lookup.spreadsheets.limits import MAX_MEGABYTES, MAX_ROWS
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet, says_total
from counterfoil_lookup.spreadsheets.workbooks import is_workbook, workbook_sheets
from counterfoil_shop.newest_file import is_pattern
from counterfoil_shop.problems import Problem

MAX_LINES_ABOVE_HEADER = 50

_SECOND_TABLE = "The headings change at line {line}. Make them match the first, or move that table away."
_NONE: Set[str] = frozenset()
_ABOVE_HEADER = "The row is above the headings. Move it below them."


class TableError(Exception):
    """The file as a whole cannot be used. The message gives the remedy, and quotes no cell."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class ColumnError(TableError):
    """The file is a table, but not the one that the settings describe."""


@dataclass(frozen=True, slots=True)
class Record:
    line: int
    """0 for one that is not from a file."""
    cells: dict[str, str]
    fault: str = ""
    """Set if the cells may not be under their own headings."""
    sheet: str = ""
    mentions_total: bool = False
    """Under any heading, mapped or not."""
    struck: Set[str] = frozenset()
    """The keys of the cells that are struck through."""

    def problem(self, file: str, message: str) -> Problem:
        return Problem(file, self.line, f'On the sheet "{self.sheet}": {message}' if self.sheet else message, False)


@dataclass(frozen=True)
class Table:
    records: list[Record]
    ends_in_line_break: bool
    left_out: list[Record]
    """One for each sheet that is not read, with the reason as its fault."""


def read_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            cause = "No file matches this pattern" if is_pattern(path.name) else "There is no such file"
            raise TableError(f"{cause}. Save it there, or correct its name.")
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise TableError(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise TableError(f"The file is over the limit of {MAX_MEGABYTES} MB. Leave out old rows or unused columns.")
    return content


def sheets_in(content: bytes, encoding: str, names: Sequence[str] = (), most_rows: int = MAX_ROWS) -> list[Sheet]:
    """`encoding` is for a text file that is not Unicode, and `names` for a workbook."""
    try:
        sheets = workbook_sheets(content, names) if is_workbook(content) else csv_sheets(content, encoding, most_rows)
    except ValueError as error:
        raise TableError(str(error)) from None
    if sheets and all(map(_is_undivided, sheets)):
        raise TableError(
            "Each row is all in one cell, as when a spreadsheet opens a CSV file and expects another separator. "
            "Use the export as your system wrote it, without saving it from the spreadsheet."
        )
    return sheets


def read_table(content: bytes, headings: Mapping[str, str], encoding: str, sheets: Sequence[str] = ()) -> Table:
    """Each record's cells have the keys of `headings`, the first of which says what a row is about."""
    found = _headers(sheets_in(content, encoding, sheets), headings)
    tables = found if sheets and is_workbook(content) else [_the_only_table(found, headings)]
    rows = (record for sheet, header in tables for record in _records(sheet, header, headings))
    if len(records := list(islice(rows, MAX_ROWS + 1))) > MAX_ROWS:
        raise TableError(f"The file is over the limit of {MAX_ROWS:,} rows. Leave out old ones.")
    left_out = []
    for sheet, header in found:
        if sheet.name and (sheet, header) not in tables and (reason := _why_left_out(sheet, header, headings)):
            left_out.append(record := Record(header.number, {}, reason, sheet.name))
            records += _doubted(sheet, header, record, headings, places_of(headings, tables[0][1].cells))
    return Table(records, tables[0][0].ends_in_line_break, left_out)


def rows_below(sheet: Sheet, header: Line) -> Iterator[Line]:
    """Without blank rows, or the header that printed reports repeat on each page."""

    def words(line: Line) -> dict[int, str]:
        return {place: cell.casefold() for place, cell in enumerate(line.cells) if cell}

    headings, fault, has_begun = words(header), "", False
    known = set(headings.values())
    for line in sheet.below(header):
        if _is_most(len(known.intersection((found := words(line)).values())), len(known)):
            # Straight below the header, this is its second storey.
            fault = _SECOND_TABLE.format(line=line.number) if has_begun and found != headings else ""
        elif found and found != headings:
            has_begun = True
            yield line._replace(fault=fault) if fault else line


def places_of(headings: Mapping[str, str], header: Sequence[str], line: int = 0) -> dict[str, int]:
    found = list(map(spelling, header))
    if missing := [f'"{heading}"' for heading in headings.values() if spelling(heading) not in found]:
        raise ColumnError(f"No column is headed {', '.join(missing)}. Add it, or correct shop.toml.", line)
    if repeated := [heading for heading in headings.values() if found.count(spelling(heading)) > 1]:
        raise ColumnError(f'More than one column is headed "{repeated[0]}". Rename all but one.', line)
    return {key: found.index(spelling(heading)) for key, heading in headings.items()}


def _is_undivided(sheet: Sheet) -> bool:
    rows = [filled for line in sheet.top(MAX_LINES_ABOVE_HEADER + 1) if (filled := list(filter(None, line.cells)))]
    return all(len(row) == 1 for row in rows) and sum(len(re.split(r"[,;\t]", row[0])) > 2 for row in rows) > 1


def _headers(sheets: list[Sheet], headings: Mapping[str, str]) -> list[tuple[Sheet, Line]]:
    """Each sheet, with its row that has the most of the headings."""

    def header_of(sheet: Sheet) -> Line:
        lines = sheet.top(MAX_LINES_ABOVE_HEADER + 1)
        return max(lines, key=lambda line: _count(headings.values(), line.cells), default=Line(0, []))

    return [(sheet, header_of(sheet)) for sheet in sheets]


def _the_only_table(tables: list[tuple[Sheet, Line]], headings: Mapping[str, str]) -> tuple[Sheet, Line]:
    tables = [(sheet, header) for sheet, header in tables if not sheet.hidden]
    if not any(header.cells for _, header in tables):
        raise TableError("The file is empty. Save it again.")
    most = max(_count(headings.values(), header.cells) for _, header in tables)
    best = [(sheet, header) for sheet, header in tables if _count(headings.values(), header.cells) == most]
    filled = [(sheet, header) for sheet, header in best if sheet.name and any(rows_below(sheet, header))]
    if len(filled) > 1 and most == _count(headings.values(), list(headings.values())):
        # The second may be another branch's, or last month's copy.
        names = ", ".join(f'"{sheet.name}"' for sheet, _ in filled)
        raise TableError(f"Several sheets have the headings: {names}. List the ones to read as `sheets` in shop.toml.")
    return (filled or best)[0]


def _why_left_out(sheet: Sheet, header: Line, headings: Mapping[str, str]) -> str:
    """Empty for a sheet that nobody would miss: one with no rows, or a hidden one that is about something else."""
    is_alike = _is_most(_count(headings.values(), header.cells), len(headings))
    if not any(rows_below(sheet, header if is_alike else Line(0, []))) or (sheet.hidden and not is_alike):
        return ""
    missing = ", ".join(f'"{it}"' for it in headings.values() if not _count([it], header.cells))
    cause = "it is hidden" if sheet.hidden else f"no column is headed {missing}" if is_alike else "its headings differ"
    return f"Nothing is read, since {cause}. Mend that, or list the sheets to read as `sheets` in shop.toml."


def _doubted(
    sheet: Sheet, header: Line, reason: Record, headings: Mapping[str, str], usual_places: Mapping[str, int]
) -> Iterator[Record]:
    """The rows of a sheet that was surely meant to be read. What they are about cannot be told from the rest alone."""
    if sheet.hidden or not _is_most(_count(headings.values(), header.cells), len(headings)):
        return
    found = {spelling(heading): place for place, heading in enumerate(header.cells)}
    places = {key: found.get(spelling(heading), usual_places[key]) for key, heading in headings.items()}
    yield from (replace(reason, cells=_cells(line, places)) for line in rows_below(sheet, header))


def _records(sheet: Sheet, header: Line, headings: Mapping[str, str]) -> Iterator[Record]:
    try:
        places = places_of(headings, header.cells, header.number)
    except ColumnError as error:
        raise ColumnError(f'On the sheet "{sheet.name}": {error}', error.line) if sheet.name else error from None
    for key, place in places.items():
        if sheet.is_half_converted(header, place):
            raise TableError(
                f'Under "{headings[key]}", the spreadsheet made dates only of days up to 12, so it has swapped day and '
                "month. Use the export as your system wrote it, without saving it from the spreadsheet.",
                header.number,
            )
    above = (it._replace(fault=_ABOVE_HEADER) for it in sheet.top(header.number - 1) if _is_no_title(it, header))
    for line in chain(above, rows_below(sheet, header)):
        if line.unfinished:
            raise TableError(
                "The file stops in the middle of a row, so it is half written. Save it again.", line.number
            )
        yield Record(
            line.number,
            _cells(line, places),
            line.fault,
            sheet.name,
            mentions_total=any(map(says_total, line.cells)),
            struck={key for key, place in places.items() if place in line.struck} if line.struck else _NONE,
        )


def _cells(line: Line, places: Mapping[str, int]) -> dict[str, str]:
    return {key: line.cells[place] if place < len(line.cells) else "" for key, place in places.items()}


def _is_no_title(line: Line, header: Line) -> bool:
    filled = list(filter(None, line.cells))
    return len(filled) > max(2, sum(map(bool, header.cells)) / 2) and any(map(str.isdigit, "".join(filled)))


def _is_most(count: int, of: int) -> bool:
    return count >= max(2, of / 2)


def _count(headings: Iterable[str], cells: list[str]) -> int:
    return len(set(map(spelling, headings)).intersection(map(spelling, cells)))


def spelling(heading: str) -> str:
    """By which headings are compared."""
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", heading).casefold())
