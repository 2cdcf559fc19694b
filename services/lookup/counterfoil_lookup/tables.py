"""Reads named columns from a CSV file as people save one. Knows nothing of what they mean."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

MAX_MEGABYTES = 50
MAX_ROWS = 100_000
MAX_LINES_ABOVE_HEADER = 50
MAX_LINES_PER_ROW = 100
MAX_LINE_CHARACTERS = 100_000

_SEPARATORS = ",;\t|"
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OPEN_QUOTE = "A quotation mark is never closed."
_EXTRA_CELLS = "The row has more cells than there are headings. Put text that holds the separator in quotation marks."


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
    cells: dict[str, str]
    fault: str = ""
    """Set if the cells may not be under their own headings."""


@dataclass(frozen=True)
class Table:
    records: list[Record]
    ends_in_line_break: bool


def read_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise TableError("There is no such file. Save it there, or correct its name.")
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise TableError(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise TableError(f"The file is over the limit of {MAX_MEGABYTES} MB. Leave out old rows or unused columns.")
    return content


def read_table(
    content: bytes, headings: Mapping[str, str], encoding: str, optional: Mapping[str, str] | None = None
) -> Table:
    """Each record's cells have the keys of `headings`, and of those in `optional` that the file has.

    `encoding` is for a file that is not Unicode.
    """
    lines = _lines(content, encoding)
    header_line, separator, header = _find_header(lines, headings)
    present = {key: it for key, it in (optional or {}).items() if _spelling(it) in map(_spelling, header)}
    places = _places(header, {**headings, **present}, header_line)
    ends_in_line_break = lines[-1].endswith("\n")
    records: list[Record] = []
    for line, cells, fault in _split(lines, header_line, separator):
        if not any(cells) or cells == header:  # printed reports repeat the header on each page
            continue
        if line == len(lines) and (fault or (len(cells) < len(header) and not ends_in_line_break)):
            raise TableError("The file stops in the middle of a row, so it is half written. Save it again.", line)
        if len(records) == MAX_ROWS:
            raise TableError(f"The file is over the limit of {MAX_ROWS:,} rows. Leave out old ones.")
        named = {key: cells[place] if place < len(cells) else "" for key, place in places.items()}
        records.append(Record(line, named, fault or (_EXTRA_CELLS if any(cells[len(header) :]) else "")))
    return Table(records, ends_in_line_break)


def _lines(content: bytes, encoding: str) -> list[str]:
    if content.startswith(_WORKBOOK_SIGNATURES):
        raise TableError("The file is a workbook or an archive. Save it as CSV.")
    # Left to choose among every code page, the library misreads a file that has only a few accents.
    decoded = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", encoding], threshold=10).best()
    if decoded is None:
        raise TableError(f"The file is not text in UTF-8, UTF-16 or {encoding}. Save it as CSV in UTF-8.")
    text = unicodedata.normalize("NFC", str(decoded))
    if not text.strip():
        raise TableError("The file is empty. Save it again.")
    if re.match(r"\s*<[!?a-zA-Z]", text):
        raise TableError("The file is a web page, perhaps a login page. Sign in to the system and export it again.")
    lines = io.StringIO(text, newline=None).readlines()
    if max(map(len, lines)) > MAX_LINE_CHARACTERS:
        raise TableError(f"The file has a line of over {MAX_LINE_CHARACTERS:,} characters. Save it as CSV.")
    return lines


def _find_header(lines: list[str], headings: Mapping[str, str]) -> tuple[int, str, list[str]]:
    """The line, separator and cells that give the most of the headings."""
    wanted = set(map(_spelling, headings.values()))
    declared = re.match(r'"?sep=(.)', lines[0], re.IGNORECASE)
    candidates = (
        (number, separator, _cells([line], separator))
        for number, line in enumerate(lines[: MAX_LINES_ABOVE_HEADER + 1], 1)
        for separator in (declared[1] if declared and declared[1] not in '" ' else _SEPARATORS)
    )
    return max(candidates, key=lambda candidate: len(wanted.intersection(map(_spelling, candidate[2]))))


def _places(header: list[str], headings: Mapping[str, str], line: int) -> dict[str, int]:
    found = list(map(_spelling, header))
    if missing := [f'"{heading}"' for heading in headings.values() if _spelling(heading) not in found]:
        names = ", ".join(missing)
        raise ColumnError(f"No column is headed {names}. Add it to the file, or correct shop.toml.", line)
    if repeated := [heading for heading in headings.values() if found.count(_spelling(heading)) > 1]:
        raise ColumnError(f'More than one column is headed "{repeated[0]}". Rename all but one.', line)
    return {key: found.index(_spelling(heading)) for key, heading in headings.items()}


def _split(lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str], str]]:
    """Each row's first line, its cells and any fault in its quoting."""
    while start < len(lines):
        window = lines[start : start + MAX_LINES_PER_ROW]
        reader = csv.reader(window, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, fault, length = [cell.strip() for cell in next(reader)], "", reader.line_num
        except csv.Error:
            # Taking this line alone keeps a stray quotation mark from swallowing the rows below it.
            cells, length = _cells(window[:1], separator), 1
            fault = _OPEN_QUOTE if window[0].count('"') % 2 else ""
        yield start + 1, cells, fault
        start += length


def _cells(lines: list[str], separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader(lines, delimiter=separator, skipinitialspace=True))]


def _spelling(heading: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", heading).casefold())
