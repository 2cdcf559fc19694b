"""Divides a text file into cells."""

import csv
import io
import re
from collections.abc import Iterator

from counterfoil_lookup.spreadsheets.limits import HEADER_ROWS, MAX_LINE_BYTES, MAX_LINES, require_within
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet, as_text, says_total
from counterfoil_shop.text_files import decoded

MAX_LINES_PER_ROW = 100

_SEPARATORS = ",;\t|"
_OPENS_QUOTE = re.compile(rb'"(?<![^,;\t| ]")')
_OPEN_QUOTE = "A quotation mark is never closed. Delete it, or close it."
_STRAY_QUOTE = "A stray quotation mark joins this row to another, or two of its cells. Delete it, or double it."
_EXTRA_CELLS = "The row has more cells than there are headings. Put text that holds the separator in quotation marks."


def csv_sheets(content: bytes, encoding: str, most_rows: int) -> list[Sheet]:
    """One for each separator that the file could have. Raises `ValueError` with the cause and its remedy."""
    _require_modest_size(content, most_rows)
    text = decoded(content, encoding)
    if not text.strip():
        raise ValueError("The file is empty. Save it again.")
    if text.count("\0") > len(text) / 3:
        raise ValueError("The file is not text. Save it as CSV in UTF-8.")
    if re.match(r"\s*<[!?a-zA-Z]", text):
        raise ValueError(
            "The file is a web page, perhaps a login page. Sign in to the system and export it again. "
            "If a spreadsheet shows your rows in it, save it from there as .xlsx."
        )
    lines = io.StringIO(text).readlines()
    declared = re.match(r'"?sep=([^" \n])', lines[0], re.IGNORECASE)
    return [_Separated(lines, separator) for separator in (declared[1] if declared else _SEPARATORS)]


def _require_modest_size(content: bytes, most_rows: int) -> None:
    """Before the bytes are decoded, which for a large file takes seconds and several times its size."""
    content = content.replace(b"\0", b"")  # which leaves UTF-16 with the same line breaks and quotation marks
    require_within(MAX_LINES, max(content.count(b"\n"), content.count(b"\r")), "lines", "Leave out old rows.")
    lines = content.splitlines()
    require_within(MAX_LINE_BYTES, max(map(len, lines), default=0), "characters in a line", "Save it as CSV.")
    rows, is_in_quotes = 0, False
    for line in filter(None, lines):
        rows += not is_in_quotes and bool(line.strip(_SEPARATORS.encode()))
        is_in_quotes ^= line.count(b'"') % 2 == 1 and (is_in_quotes or bool(_OPENS_QUOTE.search(line)))
        require_within(most_rows, rows - HEADER_ROWS, "rows", "Leave out old ones.")


class _Separated:
    def __init__(self, lines: list[str], separator: str) -> None:
        self.name = ""
        self.hidden = False
        self.ends_in_line_break = lines[-1].endswith("\n")
        self._lines = lines
        self._separator = separator

    def top(self, count: int) -> Iterator[Line]:
        return (Line(start + 1, self._row_at(start)[0]) for start in range(min(count, len(self._lines))))

    def below(self, header: Line) -> Iterator[Line]:
        start, width = header.number - 1 + self._row_at(header.number - 1)[1], len(header.cells)
        headed_width = max((place for place, heading in enumerate(header.cells, 1) if heading), default=0)
        while start < len(self._lines):
            cells, length, fault = self._row_at(start)
            if self._has_stray_quote(lines := self._lines[start : start + length], cells, headed_width):
                # None of them is trusted, since this could also be one row, in which a customer's note mimics another.
                yield from (Line(at, self._unquoted(it), _STRAY_QUOTE) for at, it in enumerate(lines, start + 1))
                start += length
                continue
            is_footer = len(cells) < 2 or says_total(cells[0])
            is_short = len(cells) < headed_width and not is_footer and not self.ends_in_line_break
            unfinished = start + 1 == len(self._lines) and (bool(fault) or is_short)
            yield Line(start + 1, cells, fault or (_EXTRA_CELLS if any(cells[width:]) else ""), unfinished)
            start += length

    def is_half_converted(self, header: Line, column: int) -> bool:
        return False

    def _has_stray_quote(self, lines: list[str], cells: list[str], width: int) -> bool:
        """Two such marks make good CSV, in which all that lies between them is one cell."""
        if '"' not in lines[0]:
            return False
        first, *rest = map(self._unquoted, lines)
        if not rest:
            joined = re.compile(rf"{re.escape(self._separator)}[^\d\s]")
            return len(cells) < width <= len(first) and any(map(joined.search, cells))
        shape = re.sub(r"\d", "0", first[0])
        return any(
            min(len(first), len(it)) >= width or (len(it) > 1 and "0" in shape and re.sub(r"\d", "0", it[0]) == shape)
            for it in rest
        )

    def _unquoted(self, line: str) -> list[str]:
        return [as_text(cell).strip('"') for cell in line.split(self._separator)]

    def _row_at(self, start: int) -> tuple[list[str], int, str]:
        """Its cells, how many lines it takes, and any fault in its quoting."""
        window = self._lines[start : start + MAX_LINES_PER_ROW]
        reader = csv.reader(window, delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            return list(map(_shown, next(reader))), reader.line_num, ""
        except csv.Error:
            # Taking this line alone keeps a stray quotation mark from swallowing the rows below it.
            cells = next(csv.reader(window[:1], delimiter=self._separator, skipinitialspace=True))
            return list(map(_shown, cells)), 1, _OPEN_QUOTE if window[0].count('"') % 2 else ""


def _shown(cell: str) -> str:
    """As a spreadsheet shows it. Some systems write every cell as ="...", so that none is taken for a number."""
    text = as_text(cell)
    return text[2:-1].replace('""', '"').strip() if text.startswith('="') and text.endswith('"') else text
