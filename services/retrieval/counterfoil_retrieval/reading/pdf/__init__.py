"""PDF, which keeps only where each line is drawn. Headings are told by their type, and paragraphs by their gaps."""

import json
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, starmap, zip_longest

from counterfoil_retrieval.reading.blocks import (
    could_be_heading,
    is_item,
    outline_of,
    paragraph,
    unwrapped,
    without_page_number,
    without_web_furniture,
)
from counterfoil_retrieval.reading.headings import NO_NAMES, Block, Heading
from counterfoil_retrieval.reading.limits import (
    MAX_CHARACTERS,
    MAX_PIECES,
    TOO_MANY_CHARACTERS,
    TOO_MANY_PIECES,
    Unreadable,
    check_pieces,
    too_large,
)
from counterfoil_retrieval.reading.markdown import Outline
from counterfoil_retrieval.reading.pdf import drawing
from counterfoil_retrieval.reading.pdf.drawing import Box, Page, Run
from counterfoil_retrieval.reading.pdf.lines import Line, drop_between, lines_of
from counterfoil_retrieval.reading.pdf.tables import tables_among
from counterfoil_retrieval.reading.tables import Tables
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.sentences import is_finished

_HOW_TO_READ_A_SCAN = "Save it with text recognition (OCR), or type it out."


def read_pdf(content: bytes, names: BranchNames = NO_NAMES) -> Outline:
    pages = _pages(content)
    if not any(it.runs for it in pages):
        raise Unreadable(f"This PDF has no text, so it is probably a scan. {_HOW_TO_READ_A_SCAN}")
    lines, margins = _without_margins([list(lines_of(it)) for it in pages])
    tables = Tables()
    blocks = list(without_web_furniture(list(_blocks(lines, tables, names))))
    return outline_of(blocks, [*_gaps(pages), *tables.gaps], names, margins=margins)


def _pages(content: bytes) -> list[Page]:
    command = [sys.executable, "-P", drawing.__file__, str(MAX_CHARACTERS), str(MAX_PIECES)]
    done = subprocess.run(command, input=content, capture_output=True, check=False)
    if done.returncode == -signal.SIGXCPU:
        raise too_large(f"takes more than {drawing.MAX_SECONDS} seconds to read")
    if done.returncode:  # PDFium ends the process when it is refused memory, in whichever way it meets first.
        raise too_large(f"needs more than {drawing.MAX_MEMORY_BYTES // 10**6} MB of memory to read")
    match json.loads(done.stdout):
        case "encrypted":
            raise Unreadable("This PDF is encrypted. Save a copy with no password.")
        case "damaged":
            raise Unreadable("This PDF is damaged, or is not a PDF. Save or export it again.")
        case "pages":
            raise too_large(f"has more than {drawing.MAX_PAGES} pages")
        case "characters":
            raise too_large(TOO_MANY_CHARACTERS)
        case "lines":
            raise too_large(TOO_MANY_PIECES)
        case pages:
            return [
                Page(
                    Box(*bounds),
                    [Run(*it) for it in runs],
                    [Box(*it) for it in rules],
                    [Box(*it) for it in posts],
                    *rest,
                )
                for bounds, runs, rules, posts, *rest in pages
            ]


def _gaps(pages: Sequence[Page]) -> Iterator[str]:
    def numbers(is_meant: Callable[[Page], bool]) -> str:
        return ", ".join(str(number) for number, page in enumerate(pages, 1) if is_meant(page))

    if scans := numbers(lambda it: it.has_picture and not it.runs):
        yield f"Pages that are only a picture are not searched: {scans}. {_HOW_TO_READ_A_SCAN}"
    if illustrated := numbers(lambda it: it.has_large_picture and bool(it.runs)):
        yield f"A large picture is not read, on page {illustrated}. Type out any words in it, and remove it."
    if slanted := numbers(lambda it: it.has_slanted_text):
        yield f"Text that is sideways or slanted is not read, on page {slanted}. Set it level, or remove it."


def _without_margins(pages: Sequence[list[Line]]) -> tuple[list[Line], list[str]]:
    """Sets apart page numbers and repeated headers and footers, which would land in the middle of a sentence."""

    def mark(line: Line) -> tuple[str, int]:
        return without_page_number(line.text), round(line.height)

    marks = Counter(mark(line) for page in pages for line in page if line.is_in_margin)
    body, margins = [], []
    for page in pages:
        for line, below in zip_longest(page, page[1:]):
            heads_table = (
                below and min(len(line.cells), len(below.cells)) > 1 and line.height - below.height < 3 * line.size
            )
            if line.is_in_margin and not heads_table and (marks[mark(line)] > 1 or not mark(line)[0]):
                margins.append(mark(line)[0])
            else:
                body.append(line)
    return body, margins


def _blocks(lines: Sequence[Line], tables: Tables, names: BranchNames) -> Iterator[Block]:
    if not lines:
        return
    check_pieces(sum(len(it.cells) for it in lines))
    letters: Counter[tuple[int, bool]] = Counter()
    for line in lines:
        letters[line.size, line.is_bold] += len(line.text)
    ((body, _),) = letters.most_common(1)
    headings = sorted((style for style in letters if style > body), reverse=True)
    width = max(len(line.text) for line in lines)

    def prose(lines: Sequence[Line]) -> Iterator[Block]:
        for group in _paragraphs(lines, leading):
            style, text = (group[0].size, group[0].is_bold), " ".join(it.text for it in group)
            if style in headings and could_be_heading(text):
                yield Heading(headings.index(style) + 1, text)
            else:
                yield paragraph(unwrapped([it.text for it in group], width, names))

    # In sizes of type. Where no two lines are closer than double spacing, each is a paragraph.
    leading = min((drop for drop in starmap(drop_between, pairwise(lines)) if 0.9 < drop < 2), default=1.2)
    start = 0
    for span, table in tables_among(lines):
        yield from prose(lines[start : span.start])
        yield tables.block(table)
        start = span.stop
    yield from prose(lines[start:])


def _paragraphs(lines: Sequence[Line], leading: float) -> list[list[Line]]:
    groups = [[it] for it in lines[:1]]
    for above, line in pairwise(lines):
        drop = drop_between(above, line)
        is_new_page_or_column = drop < -1
        has_ended = is_finished(above.text) or is_item(above.text)
        is_apart = has_ended if is_new_page_or_column else drop > 1.3 * leading
        is_restyled = (above.size, above.is_bold) != (line.size, line.is_bold)
        if (is_apart or is_restyled) and (is_finished(above.text) or not line.text[0].islower()):
            groups.append([])
        groups[-1].append(line)
    return groups
