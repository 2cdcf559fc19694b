"""Surveys an .xlsx workbook."""

import posixpath
import re
from functools import lru_cache
from string import digits
from xml.etree.ElementTree import Element

from counterfoil_lookup.spreadsheets.sheets import UNSAVED_FORMULA
from counterfoil_lookup.spreadsheets.survey.archive import Archive, attributes, text_of
from counterfoil_lookup.spreadsheets.survey.marks import Place, Style, Survey

WORKBOOK = "xl/workbook.xml"

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
"""The others show no words, and no currency but the reader's own."""
_FAR_CELL = re.compile(rb'<c r="((?:[A-Z]{3}|[C-Z][A-Z])\d+|[A-Z]+\d{6,})"[^>/]*><[^/]')
_YES = ("1", "true")
_PLAIN = Style()


def survey_xlsx(archive: Archive) -> Survey:
    survey, styles, parts = Survey(), _styles(archive), _related(archive, WORKBOOK)
    strings = [(len(text_of(it)), _is_struck(it)) for it in archive.elements("xl/sharedStrings.xml", "si")]
    for sheet in map(attributes, archive.elements(WORKBOOK, "sheet")):
        part, row = parts[sheet["id"]][1], -1
        for reference in archive.glance(part, _FAR_CELL):  # or a long sheet would be parsed before it is refused
            survey.reach(_place(reference.decode()))
        for element in archive.elements(part, "row", "mergeCell"):
            if element.tag == "row":
                row = int(element.get("r", row + 2)) - 1
                _survey_row(element, row, survey, styles, strings)
            else:
                corners = element.attrib["ref"].split(":")
                survey.merge(_place(corners[0]), _place(corners[-1])[0])
        for kind, target in _related(archive, part).values():
            for comment in archive.elements(target, "comment") if kind == "comments" else ():
                survey.comment(_place(comment.attrib["ref"])[0], text_of(comment))
        survey.end_sheet(sheet["name"])
    return survey


def _survey_row(
    cells: Element, row: int, survey: Survey, styles: dict[str, Style], strings: list[tuple[int, bool]]
) -> None:
    if cells.get("hidden") in _YES:
        survey.sheet.hidden_rows.add(row)
    column = -1
    for cell in cells:
        row, column = _place(reference) if (reference := cell.get("r")) else (row, column + 1)
        if not len(cell):
            continue
        kind, value, style = cell.get("t"), cell.findtext("v"), styles.get(cell.get("s", "0"), _PLAIN)
        characters, is_struck, text = len(value or ""), False, ""
        if kind == "s" and value:
            characters, is_struck = strings[int(value)]
        elif kind == "inlineStr":
            characters, is_struck = len(text_of(cell)), _is_struck(cell)
        elif kind == "e":
            text = value or "#N/A"
        elif not value and cell.find("f") is not None and (kind != "str" or value is None):
            text = UNSAVED_FORMULA
        survey.cell((row, column), characters, style._replace(is_struck=True) if is_struck else style, text)


def _styles(archive: Archive) -> dict[str, Style]:
    """By the number with which a cell names its style."""
    formats, struck_fonts, used = dict(_BUILT_IN_FORMATS), set(), []
    for element in archive.elements("xl/styles.xml", "numFmts", "fonts", "cellXfs"):
        if element.tag == "numFmts":
            formats |= {it.get("numFmtId", ""): it.get("formatCode", "") for it in element}
        elif element.tag == "fonts":
            struck_fonts = {str(number) for number, font in enumerate(element) if _is_struck(font)}
        else:
            used = [(it.get("numFmtId", "0"), it.get("fontId", "0")) for it in element]
    return {str(at): Style(formats.get(code, ""), font in struck_fonts) for at, (code, font) in enumerate(used)}


def _related(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one refers to, by the id with which it does."""
    folder, name = posixpath.split(part)
    return {
        it.attrib["Id"]: (
            posixpath.basename(it.get("Type", "")),
            posixpath.normpath(posixpath.join(folder, it.attrib["Target"])).lstrip("/"),
        )
        for it in archive.elements(f"{folder}/_rels/{name}.rels", "Relationship")
    }


def _is_struck(element: Element) -> bool:
    return any(it.get("val", "1") in _YES for it in element.iter("strike"))


def _place(reference: str) -> Place:
    letters = reference.rstrip(digits)
    return int(reference[len(letters) :]) - 1, _column(letters)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((int(letter, 36) - 9) * 26**power for power, letter in enumerate(reversed(letters))) - 1
