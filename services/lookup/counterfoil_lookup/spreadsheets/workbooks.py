"""Reads the sheets of an .xlsx, .xls or .ods workbook."""

import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from python_calamine import CalamineError, CalamineSheet, SheetTypeEnum, SheetVisibleEnum, load_workbook

from counterfoil_lookup.spreadsheets.limits import OverLimit
from counterfoil_lookup.spreadsheets.number_formats import shown
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet, as_text
from counterfoil_lookup.spreadsheets.survey.archive import Archive
from counterfoil_lookup.spreadsheets.survey.marks import Marks, Survey
from counterfoil_lookup.spreadsheets.survey.ods import CONTENT, survey_ods
from counterfoil_lookup.spreadsheets.survey.xls import survey_xls
from counterfoil_lookup.spreadsheets.survey.xlsx import WORKBOOK, survey_xlsx

_DAMAGED = "The file is half written or damaged, or is no workbook. Save it as .xlsx or CSV, with no password."
_LOCKED = "The workbook has a password. Save it without one."
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_DATE_IN_FIGURES = re.compile(r"(\d\d?)[./-](\d\d?)[./-]\d{2,4}\b")


def is_workbook(content: bytes) -> bool:
    """By content, since systems name their CSV files .xls, and people name their workbooks .csv."""
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(content: bytes, names: Sequence[str]) -> list[Sheet]:
    """Those named, or else all. Raises `ValueError` with the cause and its remedy."""
    survey = _surveyed(content)
    try:
        with load_workbook(io.BytesIO(content)) as book:
            sheets = [it for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
            hidden = {it.name: it.visible != SheetVisibleEnum.Visible for it in sheets}
            chosen = {_sheet_called(name, list(hidden)): False for name in names} or hidden
            return [_Worksheet(book.get_sheet_by_name(it), survey.sheets[it], chosen[it]) for it in chosen]
    except (CalamineError, KeyError, OSError):
        raise ValueError(_DAMAGED) from None


def _surveyed(content: bytes) -> Survey:
    try:
        if content.startswith(_OLD_EXCEL):
            return survey_xls(content)
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            archive = Archive(file)
            archive.require_modest_size()
            if WORKBOOK in archive or CONTENT in archive:
                return survey_xlsx(archive) if WORKBOOK in archive else survey_ods(archive)
    except OverLimit:
        raise
    except Exception as error:  # each library has its own ways of failing on a damaged file
        is_locked = "encrypted" in str(error) or _ENCRYPTED in content
        raise ValueError(_LOCKED if is_locked else _DAMAGED) from None
    raise ValueError(_DAMAGED)


def _sheet_called(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.casefold():
            return name
    raise ValueError(f'The workbook has no sheet called "{wanted}". Correct `sheets` in shop.toml.')


class _Worksheet:
    def __init__(self, sheet: CalamineSheet, marks: Marks, hidden: bool) -> None:
        self.name = sheet.name
        self.hidden = hidden
        self.ends_in_line_break = True
        self._marks = marks
        self._rows = sheet.to_python(skip_empty_area=False)
        self._rows += ([] for _ in range(marks.height - len(self._rows)))
        for cells in self._rows:
            cells += [""] * (marks.width - len(cells))
        for (row, column), number_format in marks.formats.items():
            if (text := shown(value := self._rows[row][column], number_format)) != as_text(value):
                self._rows[row][column] = text
        for (row, column), text in marks.texts.items():
            self._rows[row][column] = text
        self._struck: dict[int, set[int]] = defaultdict(set)
        for row, column in marks.struck:
            self._struck[row].add(column)
        # A cell that is merged down several rows speaks for each of them, and only the first holds its value.
        for (first, column), last in marks.merged:
            for row in range(first + 1, min(last + 1, marks.height)) if column < marks.width else ():
                self._rows[row][column] = self._rows[first][column]
                if (first, column) in marks.struck:
                    self._struck[row].add(column)

    def top(self, count: int) -> Iterator[Line]:
        return map(self._line, range(min(count, len(self._rows))))

    def below(self, header: Line) -> Iterator[Line]:
        return map(self._line, range(header.number, len(self._rows)))

    def is_half_converted(self, header: Line, column: int) -> bool:
        values = [row[column] for row in self._rows[header.number :]]
        converted = [value for value in values if isinstance(value, date)]
        left = [found for value in values if isinstance(value, str) and (found := _DATE_IN_FIGURES.match(value))]
        return (
            min(len(converted), len(left)) >= 2
            and all(value.day <= 12 for value in converted)
            and all(max(int(found[1]), int(found[2])) > 12 for found in left)
        )

    def _line(self, index: int) -> Line:
        cells = [unicodedata.normalize("NFC", as_text(value)) for value in self._rows[index]]
        return Line(
            index + 1,
            cells,
            struck=frozenset(place for place in self._struck.get(index, ()) if cells[place]),
            hidden=index in self._marks.hidden_rows,
            comments=self._marks.comments.get(index, ()),
        )
