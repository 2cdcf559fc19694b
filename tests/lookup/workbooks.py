"""Writes sheets, each a list of rows of typed values, in the three formats of workbook."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape, quoteattr

import openpyxl
import pytest


def xlsx(sheets, adjust=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    adjust(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def xls(sheets):
    xlwt = pytest.importorskip("xlwt")
    book, as_date = xlwt.Workbook(), xlwt.easyxf(num_format_str="dd/mm/yyyy hh:mm")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value, *([as_date] if isinstance(value, date) else []))
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods(sheets):
    def cell(value):
        if value is None:
            return "<table:table-cell/>"
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        if isinstance(value, date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value.isoformat()}"/>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def table(name, rows):
        lines = "".join(f"<table:table-row>{''.join(map(cell, row or [None]))}</table:table-row>" for row in rows)
        return f"<table:table table:name={quoteattr(name)}>{lines}</table:table>"

    names = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text")
    )
    tables = "".join(table(name, rows) for name, rows in sheets.items())
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {names}>{body}</office:document-content>")
    return content.getvalue()
