"""PDF, which keeps only where each line is drawn. Headings are told by their type, and paragraphs by their gaps."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import pairwise
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.errors import FileNotDecryptedError

from counterfoil_retrieval.reading.blocks import (
    Block,
    Heading,
    Unreadable,
    could_be_heading,
    is_item,
    outline_of,
    paragraph,
    tidy,
    unwrapped,
)
from counterfoil_retrieval.reading.markdown import Outline
from counterfoil_retrieval.reading.sentences import is_finished

MAX_PAGES = 200

_HOW_TO_READ_A_SCAN = "Save it with text recognition (OCR), or type it out."
_MARGIN_POINTS = 72
_PAGE_IN_FOOTER = re.compile(r"page \d+", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(?:page )?[-– ]*\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[-– ]*", re.IGNORECASE)

# It warns of every flaw that it mends, and can quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class _Line:
    text: str
    height: float
    """Above the foot of the page."""
    size: int
    is_bold: bool
    is_in_margin: bool


def read_pdf(content: bytes) -> Outline:
    try:
        # One that only forbids copying or printing opens with no password, as it does for a person.
        pages = PdfReader(BytesIO(content)).pages
        if len(pages) > MAX_PAGES:
            raise Unreadable(f"This has more than {MAX_PAGES} pages. Divide it into smaller files.")
        lines = [_lines(page) for page in pages]
        scans = [str(number) for number, page in enumerate(pages, 1) if not lines[number - 1] and len(page.images)]
    except Unreadable:
        raise
    except FileNotDecryptedError:
        raise Unreadable("This PDF is encrypted. Save a copy with no password.") from None
    except Exception:  # Damage surfaces as whichever error the parser meets first.
        raise Unreadable("This PDF is damaged, or is not a PDF. Save or export it again.") from None
    if not any(lines):
        raise Unreadable(f"This PDF has no text, so it is probably a scan. {_HOW_TO_READ_A_SCAN}")
    outline = outline_of(list(_blocks(_without_margins(lines))))
    if scans:
        return replace(
            outline, gap=f"Pages that are only a picture are not searched: {', '.join(scans)}. {_HOW_TO_READ_A_SCAN}"
        )
    return outline


def _lines(page: PageObject) -> list[_Line]:
    """In the order in which they were written, which keeps columns apart."""
    rows: list[list[_Line]] = [[]]

    def collect(text: str, canvas: list[float], place: list[float], font: Any, size: float) -> None:
        height = place[4] * canvas[1] + place[5] * canvas[3] + canvas[5]
        scale = math.hypot(*place[2:4]) * math.hypot(*canvas[2:4])
        is_bold = "bold" in str((font or {}).get("/BaseFont")).lower()
        is_in_margin = not page.mediabox.bottom + _MARGIN_POINTS < height < page.mediabox.top - _MARGIN_POINTS
        for number, piece in enumerate(text.split("\n")):
            if number:
                rows.append([])
            rows[-1].append(_Line(piece, height, round(size * scale), is_bold, is_in_margin))

    page.extract_text(visitor_text=collect)
    return [
        replace(
            inked[0],
            text=tidy("".join(it.text for it in row)),
            size=min(it.size for it in inked),
            is_bold=all(it.is_bold for it in inked),
        )
        for row in rows
        if (inked := [it for it in row if tidy(it.text)])
    ]


def _without_margins(pages: Sequence[list[_Line]]) -> list[list[_Line]]:
    """Drops page numbers, and the headers and footers that repeat, which would land in the middle of a sentence."""

    def mark(line: _Line) -> tuple[str, int]:
        return _PAGE_IN_FOOTER.sub("", line.text), round(line.height)

    marks = Counter(mark(line) for page in pages for line in page if line.is_in_margin)
    return [
        [it for it in page if not (it.is_in_margin and (marks[mark(it)] > 1 or _PAGE_NUMBER.fullmatch(it.text)))]
        for page in pages
    ]


def _blocks(pages: Sequence[list[_Line]]) -> Iterator[Block]:
    lines = [line for page in pages for line in page]
    if not lines:
        return
    letters: Counter[tuple[int, bool]] = Counter()
    for line in lines:
        letters[line.size, line.is_bold] += len(line.text)
    ((body, _),) = letters.most_common(1)
    headings = sorted((style for style in letters if style > body), reverse=True)
    width = max(len(line.text) for line in lines)

    for group in _paragraphs(lines):
        style, text = (group[0].size, group[0].is_bold), " ".join(it.text for it in group)
        if style in headings and could_be_heading(text):
            yield Heading(headings.index(style) + 1, text)
        else:
            yield paragraph(unwrapped([it.text for it in group], width))


def _paragraphs(lines: Sequence[_Line]) -> list[list[_Line]]:
    drops = [(above.height - below.height) / max(below.size, 1) for above, below in pairwise(lines)]
    # In sizes of type. Where no two lines are closer than double spacing, each is a paragraph.
    leading = min((drop for drop in drops if 0.9 < drop < 2), default=1.2)
    groups = [[lines[0]]]
    for (above, line), drop in zip(pairwise(lines), drops, strict=True):
        is_new_page_or_column = drop < -1
        has_ended = is_finished(above.text) or is_item(above.text)
        is_apart = has_ended if is_new_page_or_column else drop > 1.3 * leading
        is_restyled = (above.size, above.is_bold) != (line.size, line.is_bold)
        if (is_apart or is_restyled) and (is_finished(above.text) or not line.text[0].islower()):
            groups.append([])
        groups[-1].append(line)
    return groups
