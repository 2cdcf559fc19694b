"""Surveys an .ods workbook."""

import re
from itertools import product
from xml.etree.ElementTree import Element

from counterfoil_lookup.spreadsheets.number_formats import format_around
from counterfoil_lookup.spreadsheets.sheets import UNSAVED_FORMULA, defect_in
from counterfoil_lookup.spreadsheets.survey.archive import Archive, attributes, text_of
from counterfoil_lookup.spreadsheets.survey.marks import Style, Survey

CONTENT = "content.xml"

_MOST_COLUMNS = 16_384
_FIGURES = re.compile(r"\d(?:.*\d)?", re.DOTALL)
_STYLE_TAGS = ("style", "date-style", "text-style")


class _Styles:
    def __init__(self) -> None:
        self._styles: dict[str, Style] = {}
        self._formats: dict[str, str] = {}
        self._format_names: dict[str, str] = {}

    def add(self, element: Element) -> None:
        own = attributes(element)
        name, parent = own.get("name", ""), own.get("parent-style-name", "")
        if element.tag != "style":
            parts = "".join(text_of(it) if it.tag == "text" else "\0" for it in element).split("\0")
            self._formats[name] = format_around(parts[0], parts[-1], "@" if element.tag == "text-style" else "d")
            return
        text = [attributes(it) for it in element.iter("text-properties")]
        lines = [it[key] for it in text for key in ("text-line-through-style", "text-line-through-type") if key in it]
        self._styles[name] = Style(is_struck="none" not in lines) if lines else self[parent]
        self._format_names[name] = own.get("data-style-name") or self._format_names.get(parent, "")

    def __getitem__(self, name: str) -> Style:
        is_struck = name in self._styles and self._styles[name].is_struck
        return Style(self._formats.get(self._format_names.get(name, ""), ""), is_struck)


def survey_ods(archive: Archive) -> Survey:
    survey, styles, row = Survey(), _Styles(), 0
    column_styles: list[str] = []
    for element in archive.elements("styles.xml", *_STYLE_TAGS):
        styles.add(element)
    for element in archive.elements(CONTENT, *_STYLE_TAGS, "table-column", "table-row", "table"):
        own = attributes(element)
        if element.tag == "table-column":
            count = min(int(own.get("number-columns-repeated", 1)), _MOST_COLUMNS - len(column_styles))
            column_styles += [own.get("default-cell-style-name", "")] * count
        elif element.tag == "table-row":
            rows = range(row, row := row + int(own.get("number-rows-repeated", 1)))
            _survey_row(element, rows, survey, styles, column_styles)
        elif element.tag == "table":
            survey.end_sheet(own.get("name", ""))
            row, column_styles = 0, []
        else:
            styles.add(element)
    return survey


def _survey_row(cells: Element, rows: range, survey: Survey, styles: _Styles, column_styles: list[str]) -> None:
    of_row, column = attributes(cells), 0
    for cell in cells:
        own = attributes(cell)
        columns = range(column, column := column + int(own.get("number-columns-repeated", 1)))
        if not (len(cell) or "value-type" in own or "formula" in own):
            continue
        survey.reach((rows.stop - 1, columns.stop - 1))
        survey.merge((rows.start, columns.start), rows.start + int(own.get("number-rows-spanned", 1)) - 1)
        for comment in cell.iterfind("annotation"):
            survey.comment(rows.start, " ".join(map(text_of, comment.iter("p"))))
        if of_row.get("visibility", "visible") != "visible":
            survey.sheet.hidden_rows.update(rows)
        inherited = of_row.get("default-cell-style-name") or "".join(column_styles[columns.start : columns.start + 1])
        characters, style, text = _seen_in(cell, own, styles[own.get("style-name", inherited)], styles)
        for place in product(rows, columns):
            survey.cell(place, characters, style, text)


def _seen_in(cell: Element, own: dict[str, str], style: Style, styles: _Styles) -> tuple[int, Style, str]:
    """Beside its value, a cell keeps the text that was shown for it."""
    paragraphs, kind = cell.findall("p"), own.get("value-type")
    shown = "\n".join(map(text_of, paragraphs))
    characters = len(shown) + len(own.get("string-value", ""))
    characters += sum(int(attributes(spaces).get("c", 1)) for spaces in cell.iter("s"))
    if any(styles[attributes(it).get("style-name", "")].is_struck for it in cell.iter("span")):
        style = style._replace(is_struck=True)
    if kind in ("float", "currency", "percentage") and not defect_in(shown):
        before, *after = _FIGURES.split(shown, maxsplit=1)
        words = format_around(before, "".join(after), "#" if after or not shown else "")
        unit = format_around("", f" {own['currency']}" if "currency" in own else "", "")
        return characters, style._replace(number_format=words + unit), ""
    if "formula" in own and not kind and not paragraphs:
        return characters, style, UNSAVED_FORMULA
    return characters, style, shown if not kind or defect_in(shown) else ""
