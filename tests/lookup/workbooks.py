"""Writes sheets, each a list of rows of typed values, in the three formats of workbook."""

import io
import zipfile
from dataclasses import dataclass
from datetime import date
from xml.sax.saxutils import escape, quoteattr

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


@dataclass
class Cell:
    """A value, and how it looks."""

    value: object = None
    format: str = "General"
    shown: str = ""
    """What `format` makes of the value, which an .ods file keeps."""
    struck: bool = False
    error: bool = False
    formula: str = ""
    """One with no saved result."""
    rows: int = 1
    hides_row: bool = False
    comment: str = ""


def _cells(rows):
    for line, row in enumerate(rows):
        yield from ((line, column, it if isinstance(it, Cell) else Cell(it)) for column, it in enumerate(row))


def xlsx(sheets, adjust=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for line, column, it in _cells(rows):
            if it.value is None and not it.formula:
                continue
            cell = sheet.cell(line + 1, column + 1, f"={it.formula}" if it.formula else it.value)
            cell.font, cell.comment = Font(strike=it.struck), Comment(it.comment, "") if it.comment else None
            if it.format != "General":
                cell.number_format = it.format
            if it.rows > 1:
                sheet.merge_cells(None, line + 1, column + 1, line + it.rows, column + 1)
            sheet.row_dimensions[line + 1].hidden |= it.hides_row
    adjust(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def xls(sheets):
    xlwt = pytest.importorskip("xlwt")
    book = xlwt.Workbook(style_compression=2)
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        for line, column, it in _cells(rows):
            is_plain_date = isinstance(it.value, date) and it.format == "General"
            style = xlwt.easyxf(f"font: struck_out {it.struck:d}", "dd/mm/yyyy hh:mm" if is_plain_date else it.format)
            if it.error:
                sheet.row(line).set_cell_error(column, it.value.replace("#N/A", "#N/A!"))
            elif it.rows > 1:
                sheet.write_merge(line, line + it.rows - 1, column, column, it.value, style)
            elif it.value is not None:
                sheet.write(line, column, it.value, style)
            sheet.row(line).hidden |= it.hides_row
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods(sheets):
    def typed(it):
        if it.error:
            return 'table:formula="of:=Z9" office:value-type="string" office:string-value=""'
        if it.formula or it.value is None:
            return f'table:formula="of:={it.formula}"' if it.formula else ""
        if isinstance(it.value, date):
            return f'office:value-type="date" office:date-value="{it.value.isoformat()}"'
        is_text = isinstance(it.value, str)
        return 'office:value-type="string"' if is_text else f'office:value-type="float" office:value="{it.value}"'

    def cell(it):
        text = it.value if isinstance(it.value, str) else it.shown
        inside = f"<office:annotation><text:p>{it.comment}</text:p></office:annotation>" * bool(it.comment)
        inside += f"<text:p>{escape(text)}</text:p>" * bool(text)
        look = ' table:style-name="struck"' * it.struck + f' table:number-rows-spanned="{it.rows}"' * (it.rows > 1)
        return f"<table:table-cell {typed(it)}{look}>{inside}</table:table-cell>"

    def row(values):
        cells = [it for *_, it in _cells([values or [None]])]
        hidden = ' table:visibility="collapse"' * any(it.hides_row for it in cells)
        return f"<table:table-row{hidden}>{''.join(map(cell, cells))}</table:table-row>"

    return ods_of({name: "".join(map(row, rows)) for name, rows in sheets.items()})


def ods_of(sheets):
    """From the XML of each sheet's rows."""
    names = " ".join(f'xmlns:{it}="{_OFFICE}:{it}:1.0"' for it in ("office", "table", "text", "style"))
    struck = '<style:style style:name="struck"><style:text-properties style:text-line-through-type="single"/>'
    tables = "".join(f"<table:table table:name={quoteattr(name)}>{it}</table:table>" for name, it in sheets.items())
    body = f"<office:automatic-styles>{struck}</style:style></office:automatic-styles>"
    body += f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {names}>{body}</office:document-content>")
    return content.getvalue()


def xlsx_of(rows, strings=""):
    """From the XML of one sheet's rows, in pieces, and that of its shared strings."""
    blank = zipfile.ZipFile(io.BytesIO(xlsx({"Jobs": []})))
    sheet, main = "xl/worksheets/sheet1.xml", 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in set(blank.namelist()) - {sheet, "xl/sharedStrings.xml"}:
            archive.writestr(name, blank.read(name))
        archive.writestr("xl/sharedStrings.xml", f"<sst {main}>{strings}</sst>")
        with archive.open(sheet, "w") as file:
            for piece in (f"<worksheet {main}><sheetData>", *rows, "</sheetData></worksheet>"):
                file.write(piece.encode())
    return content.getvalue()


every_format = pytest.mark.parametrize("workbook", [xlsx, xls, ods])
