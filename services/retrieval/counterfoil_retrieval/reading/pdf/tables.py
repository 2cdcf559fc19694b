"""Finds the tables among a PDF's lines. A PDF does not record them, so they are told by how their text lines up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from counterfoil_retrieval.reading.pdf.lines import Line, drop_between
from counterfoil_retrieval.reading.tables.aligned import in_columns, with_bands
from counterfoil_retrieval.reading.tables.grid import NOT_IN_COLUMNS, Cell, Row, Table, filled, one_line
from counterfoil_retrieval.reading.tables.headers import may_be_header

_MAX_ROW_GAP = 3.2
"""In sizes of type, from one baseline to the next."""
_MAX_LONE_LINES = 4


def tables_among(lines: Sequence[Line]) -> Iterator[tuple[range, Table]]:
    """Each, with the lines that it takes up. A table may go on over several pages."""
    end = 0
    for at, line in enumerate(lines):
        if at >= end and line.cells[1:] and not _is_justified(line):
            start, end = _start_of_table(lines, at, end), _end_of_table(lines, at)
            if end - start > 1:
                yield range(start, end), _table(lines[start:end])


def _start_of_table(lines: Sequence[Line], first: int, earliest: int) -> int:
    """A heading may have a line above that, or be the only cell of its row."""
    start, row = first, lines[first]
    while start > max(earliest, first - 2) and 0 < drop_between(lines[start - 1], lines[start]) < _MAX_ROW_GAP:
        above = lines[start - 1]
        is_in_first_cell = drop_between(above, lines[start]) < 0.9
        if above.size > row.size or (above.cells[0].left < row.cells[0].right and not is_in_first_cell):
            break
        start -= 1
    return start


def _end_of_table(lines: Sequence[Line], first: int) -> int:
    """A line with one cell belongs if it carries on the row above, or if more rows follow that need the header."""
    end, last_row = first + 1, lines[first]
    has_header = may_be_header(it.text for it in lines[first].cells)
    for at in range(first + 1, len(lines)):
        line, drop = lines[at], drop_between(lines[at - 1], lines[at])
        if drop > _MAX_ROW_GAP or at - end >= _MAX_LONE_LINES or (line.size > last_row.size and not line.cells[1:]):
            break
        if line.cells[1:]:
            end, last_row = at + 1, line
            continue
        (cell,) = line.cells
        is_indented = cell.left > min(lines[first].cells[0].right, last_row.cells[0].right)
        is_in_first_column = cell.right < last_row.cells[1].left
        carries_on = is_in_first_column and (drop < 0.9 or (drop < 1.6 and cell.text[0].islower()))
        if at == end and drop > 0 and (line.posts or is_indented or carries_on):
            end = at + 1
        elif not (is_indented or (has_header and is_in_first_column and not cell.text.endswith("."))):
            break
    return end


def _table(lines: Sequence[Line]) -> Table:
    grid = in_columns([it.cells for it in lines])
    rows = _rows(lines, grid) if grid and not _has_merged_cells(lines) else None
    if rows is None:
        return Table([[Cell(it.text) for it in lines[0].cells]], flaw=NOT_IN_COLUMNS)
    # Only a header has a line under it and none under the rows that follow.
    is_underlined = [bool(it.rules_above) for it in lines[1:3]] == [True, False] and len(rows) == len(lines)
    return Table(with_bands(rows), has_header=is_underlined)


def _has_merged_cells(lines: Sequence[Line]) -> bool:
    """A rule that stops short, or is missing from one row, leaves it unsaid which cell belongs where."""
    middles = [(it.left + it.right) / 2 for it in max((it.cells for it in lines), key=len)]
    return len({it.posts for it in lines if it.cells[1:]}) > 1 or any(
        0 < sum(any(rule.left < x < rule.right for rule in line.rules_above) for x in middles) < len(middles)
        for line in lines[1:]
    )


def _rows(lines: Sequence[Line], grid: list[Row]) -> list[Row] | None:
    """Joins the lines of a row whose cells wrap. None if some line could belong to either of two rows."""
    drops = [drop_between(above, below) for above, below in pairwise(lines)]
    widest = max(drops)
    is_ruled = sum(bool(it.rules_above) for it in lines[1:]) > 1
    groups = [[grid[0]]]
    for line, row, drop in zip(lines[1:], grid[1:], drops, strict=True):
        label = next((it[0].text for it in groups[-1] if it[0].text), "")
        is_partial = not row[0].text or len(filled(row)) == 1 or not label
        is_set_apart = is_ruled or drop < min(1.5, 0.9 * widest)
        has_other_case = len(groups) > 1 and not _is_mid_phrase(label)
        is_wrapped = _is_mid_phrase(filled(row)[0].text) and (is_partial or has_other_case)
        if drop > 0 and not line.rules_above and (drop < 0.9 or is_wrapped or (is_partial and is_set_apart)):
            groups[-1].append(row)
        else:
            groups.append([row])
    if any(
        sum(bool(it[0].text and filled(it[1:])) and not _is_mid_phrase(it[0].text) for it in group) > 1
        for group in groups
    ):
        return None
    rows = [group[0] if len(group) == 1 else [_joined(it) for it in zip(*group, strict=True)] for group in groups]
    header = [it.text for it in rows[0]]
    has_stray = any(not row[0].text and [it.text for it in row] != header for row in rows[1:])
    return None if has_stray and not is_ruled else rows


def _is_mid_phrase(text: str) -> bool:
    """Not "iPhone 13"."""
    return text.partition(" ")[0].islower() and text[0].isalpha()


def _is_justified(line: Line) -> bool:
    """Prose that is spread to fill a narrow column has a wide gap after every word."""
    words = [it.text for it in line.cells]
    is_in_words = not line.posts and all(" " not in it for it in words) and all(map(_is_mid_phrase, words[1:]))
    return is_in_words and (len(words) > 2 or _is_mid_phrase(words[0]))


def _joined(cells: Sequence[Cell]) -> Cell:
    """Most breaks within a cell only fit it to its column. One between two figures parts two values."""
    texts: list[str] = []
    for cell in filled(cells):
        if texts and not (cell.text[0].isdigit() and texts[-1].endswith((*"0123456789", "am", "pm"))):
            texts[-1] += cell.text if texts[-1].endswith("-") else f" {cell.text}"
        else:
            texts.append(cell.text)
    return Cell(one_line(texts), all(it.is_stressed for it in filled(cells)))
