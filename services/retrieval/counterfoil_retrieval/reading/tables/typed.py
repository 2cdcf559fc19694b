"""Tables that are typed as lines, with tabs, upright bars or runs of spaces between their cells."""

import re
from collections.abc import Callable, Iterator, Sequence

from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_retrieval.reading.tables.aligned import Placed, in_columns, with_bands
from counterfoil_retrieval.reading.tables.grid import NOT_IN_COLUMNS, Cell, Row, Table, filled
from counterfoil_retrieval.reading.tables.headers import may_be_header
from counterfoil_shop.sentences import is_finished

_BAR = re.compile(r"(?<!\\)[|│]")
_RULE = re.compile(r"[-=+|:\s\u2500-\u257f]*")
_NOT_A_ROW = re.compile(r"\s*(?:[-*+•·▪◦–>]|#+|\d{1,2}[.)])\s")
# Two spaces after a full stop are a typist's habit.
_WORDS = re.compile(r"\S+(?:(?: |(?<=[.!?])  )\S+)*")


def typed_tables(lines: Sequence[str], clean: Callable[[str], str]) -> Iterator[tuple[range, Table]]:
    """Each, with the lines that it takes up. `clean` gives the text of a cell."""
    start = 0
    while start < len(lines):
        end = _end_of_table(lines, start) if _is_row(lines[start]) else start + 1
        if end > start + 1 and (table := _table(lines[start:end])):
            rows = [_cleaned(row, clean) for row in table.rows]
            has_top_rule = start > 0 and _is_rule(lines[start - 1]) and "+" in lines[start - 1]
            yield range(start - has_top_rule, end), Table(rows, table.has_header, table.flaw)
        start = end


def _cleaned(row: Row, clean: Callable[[str], str]) -> Row:
    cells = {it: Cell(clean(it.text), it.is_stressed) for it in row}
    return [cells[it] for it in row]


def _is_rule(line: str) -> bool:
    return len(line.strip()) > 2 and bool(_RULE.fullmatch(line))


def _is_row(line: str) -> bool:
    has_cells = _BAR.search(line) or len(_WORDS.findall(line)) > 1
    return bool(has_cells) and not _is_rule(line) and not _NOT_A_ROW.match(line)


def _end_of_table(lines: Sequence[str], start: int) -> int:
    """A blank line or a lone cell belongs to the table if more rows follow. So does an indented last line."""
    end = start + 1
    # With no header to carry on, a line such as "Station" starts something new.
    has_header = may_be_header(_texts(lines[start]))
    for at in range(start + 1, len(lines)):
        line, follows_blank = lines[at], not lines[at - 1].strip()
        is_lone_cell = line.startswith(("  ", "\t")) and line.strip() and not _NOT_A_ROW.match(line)
        if _is_row(line):
            if follows_blank and _opens_table(lines[at : at + 2], lines[start]):
                break
            end = at + 1
        elif at == end and (is_lone_cell or _is_rule(line)):
            end = at + 1
        elif at > end + 1 or (line.strip() and (follows_blank or not _may_be_within(line, has_header))):
            break
    return end


def _may_be_within(line: str, has_header: bool) -> bool:
    return (has_header or line[0].islower()) and not is_finished(line.strip()) and not _NOT_A_ROW.match(line)


def _opens_table(lines: Sequence[str], first_so_far: str) -> bool:
    """After a blank line comes either another table or, in one that is double spaced, the next row."""
    has_more = len(lines) > 1 and bool(lines[1].strip())
    is_other_kind = bool(_BAR.search(lines[0])) != bool(_BAR.search(first_so_far))
    return is_other_kind or (has_more and may_be_header(_texts(lines[0])))


def _texts(line: str) -> list[str]:
    return _WORDS.findall(_BAR.sub("\t", line))


def _table(typed: Sequence[str]) -> Table | None:
    lines = [it.rstrip() for it in typed if it.strip() and not _is_rule(it)]
    proper = [it for it in lines if _is_row(it)]
    if len(proper) < 2 and not (len(lines) > 1 and lines[0][0].isspace()):
        return None
    check_pieces(sum(len(_WORDS.findall(it)) + len(_BAR.findall(it)) for it in lines))
    if all(_BAR.search(it) for it in proper):
        rows = _between_bars(lines)
    elif all("\t" in it for it in proper):
        rows = _between_tabs(lines)
    elif any("   " in it.strip() or "\t" in it for it in proper) or len({_placed(it)[-1].left for it in proper}) == 1:
        rows = in_columns([_placed(it) for it in lines])
    else:
        return None  # prose with a stray space or two
    if rows is None:
        return Table([[Cell(it.text) for it in _placed(lines[0])]], flaw=NOT_IN_COLUMNS)
    return Table(with_bands(_unwrapped(rows)), has_header=_is_rule(typed[1]))


def _between_bars(lines: Sequence[str]) -> list[Row] | None:
    """An outer bar makes an empty column, which is dropped later."""
    rows = [[Cell(it.strip()) for it in _BAR.split(line)] for line in lines]
    if all(line.lstrip().startswith(("|", "│")) for line in lines if _BAR.search(line)):
        rows = [row[1:] or row for row in rows]
    widths = {len(row) for row in rows if len(row) > 1}
    return _padded(rows) if len(widths) <= 1 else None


def _between_tabs(lines: Sequence[str]) -> list[Row] | None:
    """One tab between cells is what a spreadsheet pastes. People type as many as it takes to line them up."""
    pasted = [[Cell(it.strip()) for it in line.split("\t")] for line in lines]
    several = [row for row in pasted if len(filled(row)) > 1]
    counts = [len(filled(row)) for row in several]
    if len(set(counts)) == 1 and len({bool(row[0].text) for row in several}) == 1 and not _is_pasted(several):
        return _padded([filled(row) for row in pasted])
    if _is_pasted(several):
        return _padded(pasted)
    if not pasted[0][0].text and set(counts[1:]) == {counts[0] + 1}:
        return _padded([[Cell(""), *filled(pasted[0])], *map(filled, pasted[1:])])
    return None


def _is_pasted(rows: Sequence[Row]) -> bool:
    """The first row has a heading after every tab, and no other row goes beyond it."""
    return bool(rows) and all(it.text for it in rows[0][1:]) and len(rows[0]) == max(map(len, rows))


def _padded(rows: list[Row]) -> list[Row]:
    width = max(map(len, rows))
    check_pieces(width * len(rows))
    return [row + [Cell("") for _ in range(width - len(row))] for row in rows]


def _placed(line: str) -> list[Placed]:
    return [Placed(it[0], it.start(), it.end()) for it in _WORDS.finditer(line.expandtabs())]


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Joins to the row above a line that only carries on some of its cells."""
    whole = rows[:1]
    for row in rows[1:]:
        pairs = list(zip(whole[-1], row, strict=True))
        carries_on = all(above.text and it.text[0].islower() for above, it in pairs if it.text)
        if carries_on and len(filled(row)) < len(filled(whole[-1])) and (not row[0].text or len(filled(row)) == 1):
            whole[-1] = [Cell(f"{above.text} {it.text}") if it.text else above for above, it in pairs]
        else:
            whole.append(row)
    return whole
