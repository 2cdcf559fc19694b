"""Surveys an .xls workbook."""

import io

import xlrd

from counterfoil_lookup.spreadsheets.limits import MAX_XLS_MEGABYTES, require_within
from counterfoil_lookup.spreadsheets.survey.marks import Style, Survey

_EMPTY = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)


def survey_xls(content: bytes) -> Survey:
    require_within(MAX_XLS_MEGABYTES, len(content) / 1e6, "MB for .xls", "Save it as .xlsx or CSV.")
    survey = Survey()
    with xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    ) as book:
        styles = [Style(_number_format(book, it.format_key), _is_struck(book, it.font_index)) for it in book.xf_list]
        for number in range(book.nsheets):
            _survey_sheet(book, book.sheet_by_index(number), survey, styles)
            book.unload_sheet(number)
    return survey


def _survey_sheet(book: xlrd.Book, sheet: xlrd.sheet.Sheet, survey: Survey, styles: list[Style]) -> None:
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype in _EMPTY:
                continue
            style = styles[sheet.cell_xf_index(row, column)]
            if any(_is_struck(book, font) for _, font in sheet.rich_text_runlist_map.get((row, column), ())):
                style = style._replace(is_struck=True)
            error = xlrd.error_text_from_code.get(int(cell.value), "#N/A") if cell.ctype == xlrd.XL_CELL_ERROR else ""
            survey.cell((row, column), len(str(cell.value)), style, error)
    survey.sheet.hidden_rows.update(row for row, it in sheet.rowinfo_map.items() if it.hidden)
    for first, end, column, _ in sheet.merged_cells:
        survey.merge((first, column), end - 1)
    for (row, _), note in sheet.cell_note_map.items():
        survey.comment(row, note.text)
    survey.end_sheet(sheet.name)


def _number_format(book: xlrd.Book, key: int) -> str:
    written = book.format_map[key].format_str or "" if key in book.format_map else ""
    # A built-in format shows the reader's own currency, for which the library puts a dollar sign.
    return written.replace("$", "") if written == xlrd.formatting.std_format_strings.get(key) else written


def _is_struck(book: xlrd.Book, font: int) -> bool:
    return font < len(book.font_list) and bool(book.font_list[font].struck_out)
