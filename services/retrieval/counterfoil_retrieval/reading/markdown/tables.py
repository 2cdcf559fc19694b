"""The tables in a Markdown file: its own kind, those in HTML, and those that are only typed in columns."""

import re
from collections.abc import Iterator, Sequence

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_retrieval.reading.markdown.inline import PARSER, text_of, text_of_html
from counterfoil_retrieval.reading.tables import Tables
from counterfoil_retrieval.reading.tables.grid import HAS_A_PICTURE, Cell, Row, Table, one_line
from counterfoil_retrieval.reading.tables.typed import typed_tables
from counterfoil_shop.sentences import is_finished

_BLOCKS_ONLY = MarkdownIt("commonmark").enable("table").disable("inline")
_UNCLOSED = "a <td> or <th> is not closed, or is outside any <tr>. Correct its tags."
_HTML_TABLE = re.compile(r"<!--.*?(?:-->|\Z)|`[^`\n]*`|<(/?)table\b[^<>]*>", re.DOTALL | re.IGNORECASE)
_MAY_HOLD_TYPED = ("paragraph_open", "code_block")


def with_tables_read(text: str, tables: Tables) -> str:
    """The same Markdown, with each table replaced by its rows."""
    lines = text.split("\n")
    found = list(_tables_in(lines, _BLOCKS_ONLY.parse(text)))
    blocks = [(span, fence, tables.block(table)) for span, fence, table in sorted(found, key=lambda it: it[0].start)]
    for span, fence, block in reversed(blocks):
        is_nested = not fence and lines[span.start].lstrip().startswith((">", "|")) and len(span) > 1
        margin = _margin(lines[span.start + 1]) if is_nested else ""
        lines[span.start : span.stop] = [*fence, *(margin + it for it in block.split("\n")), *fence]
    return _with_html_tables_read("\n".join(lines), tables)


def _tables_in(lines: list[str], tokens: Sequence[Token]) -> Iterator[tuple[range, list[str], Table]]:
    """With its lines and, if it is inside a fenced block, the fence with which to close and reopen that."""
    loose = [""] * len(lines)
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type == "table_open":
            end = next((at for at in range(start + 2, end) if "|" not in lines[at] and is_finished(lines[at])), end)
            yield range(start, end), [], _own_table(lines[start:end])
        elif token.type == "fence" and not token.level:
            for span, table in typed_tables(lines[start + 1 : end - 1], str.strip):
                yield range(start + 1 + span.start, start + 1 + span.stop), [token.markup], table
        elif token.type in _MAY_HOLD_TYPED and not token.level:
            loose[start:end] = lines[start:end]
        elif token.map and not token.level:
            loose[start:end] = ["# "] * (end - start)  # which ends any table
    yield from ((span, [], table) for span, table in typed_tables(loose, _cell_text))


def _own_table(lines: Sequence[str]) -> Table:
    header, _, *body = map(_cells_of, lines)
    rows = [[Cell(_cell_text(it)) for it in row] for row in (header, *body)]
    flaw = ""
    if any(it.text for row in rows for it in row[len(header) :]):
        flaw = "a row has more cells than there are headings. Add a heading, or write a | within a cell as \\|."
    elif any("![" in it and not _cell_text(it) for row in body for it in row):
        flaw = HAS_A_PICTURE
    return Table(rows, has_header=any(it.text for it in rows[0]), flaw=flaw)


def _cells_of(line: str) -> list[str]:
    cells = escapedSplit(line.removeprefix(_margin(line)).strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip("> \t"))]


def _cell_text(source: str) -> str:
    lines = text_of(Node(PARSER.parseInline(source.strip()))).split("\n")
    return one_line(" ".join(it.split()) for it in lines)


def _with_html_tables_read(text: str, tables: Tables) -> str:
    parts: list[str] = []
    start = depth = 0
    for tag in _HTML_TABLE.finditer(text):
        if tag[1] == "":
            if not depth:
                parts.append(text[start : tag.start()])
                start = tag.start()
            depth += 1
        elif tag[1] and depth and not (depth := depth - 1):
            element = BeautifulSoup(text[start : tag.end()], "html.parser").table
            parts.append(f"\n\n{tables.block(_html_table(element, tables))}\n\n" if element else "")
            start = tag.end()
    if depth:
        tables.gaps.append("A <table> has no </table>, so it is left out with all that follows it. Add one.")
    return "".join(parts) + ("" if depth else text[start:])


def _html_table(table: Tag, tables: Tables) -> Table:
    flaw = "" if len(table("td")) + len(table("th")) == len(table.select("tr > td, tr > th")) else _UNCLOSED
    grid: dict[tuple[int, int], Cell] = {}
    rows = [it for it in table("tr") if it.find_parent("table") is table]
    for number, row in enumerate(rows):
        column = 0
        for element in row(["td", "th"], recursive=False):
            while (number, column) in grid:
                column += 1
            cell = Cell(_html_text(element, tables), element.name == "th" or bool(element.find(["b", "strong"])))
            flaw = HAS_A_PICTURE if element.img and not cell.text else flaw
            down, across = min(_span(element, "rowspan"), len(rows) - number), _span(element, "colspan")
            check_pieces(len(grid) + down * across)
            grid |= {(number + y, column + x): cell for y in range(down) for x in range(across)}
    width = max((column + 1 for _, column in grid), default=0)
    check_pieces(width * len(rows))
    cells: list[Row] = [[grid.get((y, x)) or Cell("") for x in range(width)] for y in range(len(rows))]
    caption = [[Cell(_html_text(table.caption, tables))] * width] if table.caption else []
    return Table([*caption, *cells], has_header=bool(table.thead), flaw=flaw)


def _html_text(element: Tag, tables: Tables) -> str:
    while inner := element.table:
        inner.replace_with("\n".join(f"({it})" for it in tables.rows(_html_table(inner, tables))))
    lines = re.split(r"<br\b[^<>]*>|</p>|</li>", element.decode_contents())
    return one_line(" ".join(text_of_html(it).split()) for it in lines)


def _span(element: Tag, name: str) -> int:
    written = str(element.get(name, "")).strip()[:9]
    return max(int(written), 1) if written.isdecimal() else 1
