"""Plain text. It has no markup, so headings are told by the ways in which people type them."""

import re
from collections.abc import Iterator
from itertools import groupby

from counterfoil_retrieval.reading.blocks import (
    could_be_heading,
    is_item,
    outline_of,
    paragraph,
    tidy,
    unwrapped,
)
from counterfoil_retrieval.reading.headings import NO_NAMES, Block, Heading
from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_retrieval.reading.markdown import Outline
from counterfoil_retrieval.reading.sentences import is_finished
from counterfoil_retrieval.reading.tables import Tables
from counterfoil_retrieval.reading.tables.typed import typed_tables
from counterfoil_retrieval.reading.web_page import without_furniture
from counterfoil_shop.branch_names import BranchNames

_MAX_LABEL_WORDS = 4
_USUAL_WIDTH = 80
_RULE = re.compile(r"([-=_*~])\1{2,}")
_STAR_BULLET = re.compile(r"^\* +", re.MULTILINE)
_HASHED = re.compile(r"(#{1,6})(?: (.+))?")


def read_plain_text(text: str, names: BranchNames = NO_NAMES) -> Outline:
    if len(_STAR_BULLET.findall(text)) == 1 and re.search(r"[\w.]\*(?!\S)", text):  # a note, and no list
        text = _STAR_BULLET.sub("*", text)
    lines = text.splitlines()
    check_pieces(sum(1 for it in lines if it.strip()) + text.count("|") + text.count("\t"))
    lines = "\n".join(without_furniture(lines)).split("\n")
    width = min(max((len(tidy(it)) for it in lines), default=0), _USUAL_WIDTH)
    tables, start = Tables(), 0
    blocks: list[Block] = []
    for span, table in typed_tables(lines, tidy):
        blocks += [*_prose(lines[start : span.start], width, names), tables.block(table)]
        start = span.stop
    return outline_of([*blocks, *_prose(lines[start:], width, names)], tables.gaps, names)


def _prose(lines: list[str], width: int, names: BranchNames) -> Iterator[Block]:
    for has_text, group in groupby(map(tidy, lines), key=bool):
        if has_text:
            yield from _blocks(list(group), width, names)


def _blocks(lines: list[str], width: int, names: BranchNames) -> Iterator[Block]:
    """Of the lines between two blank ones."""
    body: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _RULE.fullmatch(line):
            continue
        # Questions and answers are often typed with no blank lines between them.
        may_open = not body or (line.endswith("?") and bool(following) and (is_finished(body[-1]) or is_item(body[-1])))
        if heading := _marked_heading(line, following) or (_unmarked_heading(line, following) if may_open else None):
            if body:
                yield paragraph(unwrapped(body, width, names))
            yield heading
            body = []
        else:
            body.append(line)
    if body:
        yield paragraph(unwrapped(body, width, names))


def _marked_heading(line: str, following: str) -> Heading | None:
    if hashed := _HASHED.fullmatch(line):
        return Heading(len(hashed[1]), hashed[2] or "")
    if _RULE.fullmatch(following) and could_be_heading(line) and not is_item(line):
        return Heading(1 if following[0] == "=" else 2, line)
    return None


def _unmarked_heading(line: str, following: str) -> Heading | None:
    """A question, or a few words with no figures, at the top of a paragraph."""
    if line.endswith("?") and following and not is_item(following):
        line = re.sub(r"^\d{1,2}[.)] ", "", line)
    is_cut_short = following[:1].islower() or line.endswith(":")
    if not could_be_heading(line) or is_item(line) or is_cut_short or not line[0].isupper():
        return None
    is_label = len(line.split()) <= _MAX_LABEL_WORDS or line.isupper()
    return Heading(3, line) if line.endswith("?") or (is_label and not re.search(r"\d", line)) else None
