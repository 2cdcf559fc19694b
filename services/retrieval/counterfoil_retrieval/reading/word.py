"""Word documents, as they would read with every tracked change accepted."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from counterfoil_retrieval.reading.blocks import (
    TITLE_LEVEL,
    Block,
    Heading,
    Unreadable,
    could_be_heading,
    outline_of,
    paragraph,
    tidy,
)
from counterfoil_retrieval.reading.markdown import Outline

MAX_UNPACKED_BYTES = 50_000_000
OLD_FORMAT = "This is Word's old .doc format. Open it in Word and save it as .docx."

_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
"""How a .doc starts, and also the wrapper around a .docx that has a password."""
_BOLD_HEADING_LEVEL = 10
_HEADER_ROW = "w:trPr/w:tblHeader | w:tc/w:p/w:pPr/w:pStyle[@w:val = 'TableHeading']"
# A text box is saved twice, the second time for old readers.
_SHOWN = "not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name() = 'Fallback'])"


def read_word(content: bytes) -> Outline:
    if content.startswith(_OLD_CONTAINER):
        is_encrypted = "EncryptedPackage".encode("utf-16-le") in content
        raise Unreadable("This document is encrypted. Save a copy with no password." if is_encrypted else OLD_FORMAT)
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(content)).infolist()) > MAX_UNPACKED_BYTES:
            raise Unreadable(
                f"This unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Divide it into smaller files."
            )
        blocks = list(_blocks(docx.Document(BytesIO(content))))
    except Unreadable:
        raise
    except Exception:  # Damage surfaces as whichever error the parser meets first.
        raise Unreadable("This is damaged, or is not a Word document. Save it again as .docx.") from None
    return outline_of(blocks)


def _blocks(document: Document) -> Iterator[Block]:
    """python-docx's own walk leaves out tracked insertions, text boxes and form fields, so this one reads the XML."""
    for element in document.element.body.xpath(f".//*[self::w:p or self::w:tbl][not(ancestor::w:tbl)][{_SHOWN}]"):
        if element.tag == qn("w:tbl"):
            if rows := list(_rows(element, document)):
                yield paragraph(rows)
        else:
            yield from _paragraph_blocks(Paragraph(element, document))


def _paragraph_blocks(it: Paragraph) -> Iterator[Block]:
    runs = _runs(it)
    lines = [line for line in map(tidy, "".join(map(_text, runs)).split("\n")) if line]
    style = ((it.style and it.style.name) or "").casefold()
    text = " ".join(lines)
    if not lines or style.startswith("toc"):
        return
    if style == "title":
        yield Heading(TITLE_LEVEL, text)
    elif (level := style.removeprefix("heading ")).isdecimal():
        yield Heading(int(level), text)
    elif style.startswith(("list bullet", "list number")) or it._p.xpath("w:pPr/w:numPr[w:numId/@w:val != 0]"):
        yield paragraph([f"- {text}"], depth=min(int(next(iter(it._p.xpath("w:pPr/w:numPr/w:ilvl/@w:val")), 0)), 1))
    elif _is_bold(runs) and len(lines) == 1 and could_be_heading(text):
        yield Heading(_BOLD_HEADING_LEVEL, text.rstrip(":"))
    else:
        yield paragraph(lines)


def _rows(table: Any, document: Document) -> Iterator[str]:
    """The first row names the columns only if it is marked to. A table of opening hours often starts with Monday."""
    texts: list[list[str]] = []
    marked: list[bool] = []
    for row in table.tr_lst:
        cells: list[str] = []
        runs: list[Run] = []
        for cell in row.tc_lst:
            lines = [_runs(Paragraph(it, document)) for it in cell.xpath(f".//w:p[{_SHOWN}]")]
            runs += [run for line in lines for run in line]
            text = tidy(" ".join("".join(map(_text, line)) for line in lines))
            if cell.vMerge == "continue" and texts and len(cells) < len(texts[-1]):
                text = texts[-1][len(cells)]
            cells += [text] + [""] * (min(cell.grid_span, 63) - 1)
        if any(cells):
            texts.append(cells)
            marked.append(_is_bold(runs) or bool(row.xpath(_HEADER_ROW)))
    header = texts.pop(0) if marked[:2] == [True, False] and all(texts[0]) else []
    for cells in texts:
        if len(cells) == len(header):
            yield "; ".join(f"{name}: {cell}" for name, cell in zip(header, cells, strict=True) if cell)
        else:
            first, *rest = filter(None, cells)
            yield f"{first.rstrip(':')}: {'; '.join(rest)}" if rest else first


def _runs(it: Paragraph) -> list[Run]:
    """Its own, without those of a text box within it. What is hidden or struck out is no longer true."""
    runs = (Run(run, it) for run in it._p.xpath(f".//w:r[{_SHOWN}]") if next(run.iterancestors(qn("w:p"))) is it._p)
    return [run for run in runs if not (run.font.hidden or run.font.strike or run.font.double_strike)]


def _text(run: Run) -> str:
    """The last run of a link is followed by its address, as in Markdown."""
    for key in run._r.xpath("self::*[not(following-sibling::w:r)]/parent::w:hyperlink/@r:id"):
        address = run.part.rels[key].target_ref
        label = "".join(run._r.xpath("../w:r/w:t/text()")).strip()
        if address.startswith("http") and label not in address:
            return f"{run.text} ({address})"
    return run.text


def _is_bold(runs: list[Run]) -> bool:
    return all(run.bold or run.style.font.bold for run in runs if run.text.strip())
