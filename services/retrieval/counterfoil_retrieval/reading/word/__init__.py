"""Word documents, as they would read with every tracked change accepted."""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from counterfoil_retrieval.reading.blocks import (
    TITLE_LEVEL,
    could_be_heading,
    outline_of,
    paragraph,
    tidy,
    without_page_number,
    without_web_furniture,
)
from counterfoil_retrieval.reading.headings import NO_NAMES, Block, Heading
from counterfoil_retrieval.reading.limits import Unreadable, check_pieces
from counterfoil_retrieval.reading.markdown import Outline
from counterfoil_retrieval.reading.tables import Tables
from counterfoil_retrieval.reading.tables.grid import HAS_A_PICTURE, Cell, Row, Table, one_line
from counterfoil_retrieval.reading.tables.typed import typed_tables
from counterfoil_retrieval.reading.word.package import Package, Styles, W, is_on, value
from counterfoil_retrieval.reading.word.text import UNKNOWN_SYMBOL, Text, TextReader, children, name_of
from counterfoil_shop.branch_names import BranchNames

OLD_FORMAT = "This is Word's old .doc format. Open it in Word and save it as .docx."

_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
"""How a .doc starts, and also the wrapper around a .docx that has a password."""
_BOLD_HEADING_LEVEL = 10
_MAX_COLUMNS = 63
_FIRST_ROW_FLAG = 0x20


def read_word(content: bytes, names: BranchNames = NO_NAMES) -> Outline:
    if content.startswith(_OLD_CONTAINER):
        is_encrypted = "EncryptedPackage".encode("utf-16-le") in content
        raise Unreadable("This document is encrypted. Save a copy with no password." if is_encrypted else OLD_FORMAT)
    try:
        package = Package(content)
        reader = _Reader(package)
        blocks = list(without_web_furniture(list(reader.blocks(package.document))))
        margins = [line for part in package.parts("header", "footer") for line in reader.lines(part)]
    except Unreadable:
        raise
    except Exception:  # Damage surfaces as whichever error the parser meets first.
        raise Unreadable("This is damaged, or is not a Word document. Save it again as .docx.") from None
    return outline_of(blocks, reader.gaps, names, margins=map(without_page_number, margins))


class _Reader:
    def __init__(self, package: Package) -> None:
        self._styles = Styles(package)
        self._text = TextReader(package, self._styles)
        self._tables = Tables()
        self.gaps = self._tables.gaps

    def blocks(self, parent: Element) -> Iterator[Block]:
        contents = list(self._contents(parent))
        # Lines that are set out with tabs make a table too, and each is a paragraph of its own.
        lines = [(at, line) for at, (it, text) in enumerate(contents) for line in self._typed(it, text).split("\n")]
        typed = dict(typed_tables([line for _, line in lines], tidy))
        starts, taken = {span.start: it for span, it in typed.items()}, {at for span in typed for at in span}
        for (at, is_taken), group in groupby(range(len(lines)), key=lambda it: (lines[it][0], it in taken)):
            (element, text), numbers = contents[at], list(group)
            if is_taken:
                yield from (self._tables.block(starts[it]) for it in numbers if it in starts)
            elif text is None:
                yield from self._table_blocks(element)
            else:
                own = [lines[it][1] for it in numbers] if self._is_plain(element) else str(text).split("\n")
                yield from self._paragraph_blocks(element, [it for it in map(tidy, own) if it], text.is_bold)

    def lines(self, parent: Element) -> Iterator[str]:
        return self._lines_of(list(self._contents(parent)))

    def _lines_of(self, contents: list[tuple[Element, Text | None]]) -> Iterator[str]:
        for element, text in contents:
            if text is None:
                yield from (f"({it})" for it in self._tables.rows(self._table(element)))
            else:
                yield from map(tidy, str(text).split("\n"))

    def _contents(self, parent: Element) -> Iterator[tuple[Element, Text | None]]:
        """Each paragraph with its text, followed by what its text boxes hold, and each table with None."""
        carried: list[str] = []
        for element in children(parent, "p", "tbl", "altChunk"):
            if name_of(element) == "altChunk":
                self._note_unread("an embedded file")
            elif name_of(element) == "tbl":
                yield element, None
            else:
                text = self._text.read(element)
                text.parts[:0], carried = carried, []
                if value(element, "pPr", "rPr", "del") is None:
                    yield element, text
                else:  # The break after it has been deleted.
                    carried = text.parts
                for sort in text.unread:
                    self._note_unread(sort)
                for box in text.boxes:
                    yield from self._contents(box)
        if carried:
            yield Element(f"{W}p"), Text(carried, is_bold=False)

    def _note_unread(self, sort: str) -> None:
        self.gaps.append(f"This holds {sort}, which is not read. Type out any words in it, and remove it.")

    def _typed(self, element: Element, text: Text | None) -> str:
        """What could be rows of a typed table. Anything else is given as a line that ends one."""
        return str(text) if text is not None and self._is_plain(element) else "# "

    def _is_plain(self, element: Element) -> bool:
        return (
            self._level(element) is None and self._depth(element) is None and not self._style(element).startswith("toc")
        )

    def _paragraph_blocks(self, element: Element, lines: list[str], is_bold: bool) -> Iterator[Block]:
        text = " ".join(lines)
        if not lines or self._style(element).startswith("toc"):
            return
        if (level := self._level(element)) is not None:
            yield Heading(level, text)
        elif (depth := self._depth(element)) is not None:
            yield paragraph([f"- {text}"], depth=depth)
        elif is_bold and len(lines) == 1 and could_be_heading(text):
            yield Heading(_BOLD_HEADING_LEVEL, text.rstrip(":"))
        else:
            yield paragraph(lines)

    def _style(self, element: Element) -> str:
        return (self._styles.value(value(element, "pPr", "pStyle"), "name") or "").casefold()

    def _setting(self, element: Element, *path: str) -> str | None:
        own = value(element, "pPr", *path)
        return self._styles.value(value(element, "pPr", "pStyle"), "pPr", *path) if own is None else own

    def _level(self, element: Element) -> int | None:
        """Of a heading."""
        if (style := self._style(element)) == "title":
            return TITLE_LEVEL
        if (level := style.removeprefix("heading ")).isdecimal():
            return int(level)
        outline = self._setting(element, "outlineLvl")
        return int(outline) + 1 if outline and outline != "9" else None

    def _depth(self, element: Element) -> int | None:
        """Of a list item."""
        styled = re.fullmatch(r"list (?:bullet|number)(?: (\d))?", self._style(element))
        if not styled and not is_on(self._setting(element, "numPr", "numId")):
            return None
        return min(int(value(element, "pPr", "numPr", "ilvl") or (int(styled[1] or 1) - 1 if styled else 0)), 8)

    def _table_blocks(self, table: Element) -> Iterator[Block]:
        """A table of one row, whose cells hold several paragraphs, only lays them out side by side."""
        rows = [list(children(row, "tc")) for row in _rows_of(table)]
        cells = [cell for row in rows for cell in row]
        if len(cells) == 1 or (len(rows) == 1 and all(len(list(children(it, "p", "tbl"))) > 1 for it in cells)):
            for cell in cells:
                yield from self.blocks(cell)
        else:
            yield self._tables.block(self._table(table))

    def _table(self, table: Element) -> Table:
        rows: list[Row] = []
        flaw = ""
        for number, row in enumerate(elements := _rows_of(table), 1):
            cells = [Cell("") for _ in range(_columns(value(row, "trPr", "gridBefore"), 0))]
            for element in children(row, "tc"):
                cell, has_picture = self._cell(element)
                if value(element, "tcPr", "vMerge") in ("", "continue") and rows and len(cells) < len(rows[-1]):
                    cell = rows[-1][len(cells)]
                elif value(element, "tcPr", "hMerge") in ("", "continue") and cells:
                    cell = cells[-1]
                elif cell.text == UNKNOWN_SYMBOL or (has_picture and not cell.text and (rows or cells)):
                    flaw = HAS_A_PICTURE if len(elements) > 1 else ""
                cells += [cell] * _columns(value(element, "tcPr", "gridSpan"), 1)
            check_pieces(number * len(cells))
            rows.append(cells)
        return Table(rows, bool(elements) and self._sets_first_row_apart(table, elements), flaw)

    def _cell(self, element: Element) -> tuple[Cell, bool]:
        """Also whether it holds a picture."""
        contents = [] if value(element, "tcPr", "cellDel") is not None else list(self._contents(element))
        texts = [text for _, text in contents if text is not None]
        return Cell(one_line(self._lines_of(contents)), all(it.is_bold for it in texts)), any(
            it.has_picture for it in texts
        )

    def _sets_first_row_apart(self, table: Element, rows: list[Element]) -> bool:
        """As a row to repeat on each page, by its shading, or by the table's style."""
        if is_on(value(rows[0], "trPr", "tblHeader")):
            return True
        if (shade := _shades(rows[0])) and all(_shades(it) != shade for it in rows[1:3]):
            return True
        look = table.find(f"{W}tblPr/{W}tblLook")
        is_wanted = (
            look is None or is_on(look.get(f"{W}firstRow")) or int(look.get(f"{W}val", "0"), 16) & _FIRST_ROW_FLAG
        )
        styles = self._styles.lineage(value(table, "tblPr", "tblStyle"))
        return bool(is_wanted) and any(it.find(f"{W}tblStylePr[@{W}type='firstRow']") is not None for it in styles)


def _rows_of(table: Element) -> list[Element]:
    return [it for it in children(table, "tr") if value(it, "trPr", "del") is None]


def _columns(setting: str | None, usual: int) -> int:
    return min(int(setting or usual), _MAX_COLUMNS)


def _shades(row: Element) -> set[str]:
    return {it.get(f"{W}fill", "auto").lower() for it in row.iterfind(f"{W}tc/{W}tcPr/{W}shd")} - {"auto", "ffffff"}
