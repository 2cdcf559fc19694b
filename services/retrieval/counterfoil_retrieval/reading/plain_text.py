"""Plain text. It has no markup, so headings are told by the ways in which people type them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from counterfoil_retrieval.reading.blocks import (
    could_be_heading,
    is_item,
    outline_of,
    paragraph,
    tidy,
    unwrapped,
)
from counterfoil_retrieval.reading.branches import labelled
from counterfoil_retrieval.reading.headings import FULL_LINE, NO_NAMES, Block, Heading, may_ask_after
from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_retrieval.reading.markdown import Outline
from counterfoil_retrieval.reading.tables import Tables
from counterfoil_retrieval.reading.tables.typed import typed_tables
from counterfoil_retrieval.reading.web_page import without_furniture
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.sentences import is_finished, split_sentences

_MAX_LABEL_WORDS = 4
_MOST_LISTED = 20
_USUAL_WIDTH = 80
_RULE = re.compile(r"([-=_*~])\1{2,}")
_STAR_BULLET = re.compile(r"^\* +", re.MULTILINE)
_HASHED = re.compile(r"(#{1,6})(?: (.+))?")
_STATES = re.compile(
    r"(?:(?!\b(?:what|when|where|why|which|who|how|if|that)\b).)*"
    r"(?:\b(?:we|you|is|are|has|have|can|will|must|please|no|not|never|only|free|closed|open)\b|n['’]t)",
    re.IGNORECASE,
)
"""A statement that lacks its full stop. Taken for a heading, it could never be quoted."""


def read_plain_text(text: str, names: BranchNames = NO_NAMES) -> Outline:
    if len(_STAR_BULLET.findall(text)) == 1 and re.search(r"[\w.]\*(?!\S)", text):  # a note, and no list
        text = _STAR_BULLET.sub("*", text)
    lines = text.splitlines()
    check_pieces(sum(1 for it in lines if it.strip()) + text.count("|") + text.count("\t"))
    lines = "\n".join(without_furniture(lines)).split("\n")
    width = min(max(FULL_LINE, *(len(tidy(it)) for it in lines)), _USUAL_WIDTH)
    prose = partial(_prose, width=width, names=names, has_branches=any(labelled(tidy(it), names) for it in lines))
    tables, start = Tables(), 0
    blocks: list[Block] = []
    for span, table in typed_tables(lines, tidy):
        blocks += [*prose(lines[start : span.start]), tables.block(table)]
        start = span.stop
    return outline_of([*blocks, *prose(lines[start:])], tables.gaps, names)


def _prose(lines: list[str], width: int, names: BranchNames, *, has_branches: bool) -> Iterator[Block]:
    lines = [tidy(it) for it in lines]
    # A false heading could end a branch's section, and give the rest of it to all.
    for has_text, group in groupby(lines if has_branches else _with_headings_marked(lines, width), key=bool):
        if has_text:
            yield from _blocks(list(group), width, names)


def _with_headings_marked(lines: Sequence[str], width: int) -> Iterator[str]:
    """Those that only the lines around them show, as they are long, have no gap above or share the answer's line."""
    above, is_answer = "", False
    for at, line in enumerate(lines):
        is_top = not (at and lines[at - 1])
        following, after_gap, *_ = [*lines[at + 1 : at + 3], "", ""]
        first, *rest = split_sentences(line) or [""]
        may_open = (is_top or is_finished(above)) and not above.endswith(("?", ":"))
        if line.endswith("?") and following and not is_top and may_ask_after(lines[max(at - _MOST_LISTED, 0) : at]):
            yield from ("", line) if _unmarked_heading(line, following) else [line]
        elif may_open and is_answer and rest and first.endswith("?") and _unmarked_heading(first, rest[0]):
            yield from ("", first, " ".join(rest))
        elif may_open and _introduces(line, following or after_gap, width, is_set_off=is_top and bool(following)):
            yield f"### {line}"
            is_answer = False
        else:
            yield line
        above, is_answer = line or above, is_answer or line.endswith("?")


def _introduces(line: str, text: str, width: int, *, is_set_off: bool) -> bool:
    """Whether it is a phrase that stops short above whole sentences. Unless it is set off, they must echo it."""
    is_phrase = line[:1].isupper() and could_be_heading(line) and not re.search(r"\d|[?:]$", line)
    is_prose = not text.endswith("?") and (is_finished(text) or len(text) >= 0.7 * _USUAL_WIDTH)
    if not (is_phrase and is_prose) or _STATES.match(line) or len(unwrapped([line, text], width, NO_NAMES)) == 1:
        return False
    own, echoed = ({word[:5] for word in re.findall(r"\w{5,}", it.casefold())} for it in (line, text))
    return is_set_off or bool(own & echoed)


def _blocks(lines: list[str], width: int, names: BranchNames) -> Iterator[Block]:
    """Of the lines between two blank ones."""
    body: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _RULE.fullmatch(line):
            continue
        # Questions and answers are often typed with no blank lines between them.
        is_asked = line.endswith("?") and following and body and (is_finished(body[-1]) or is_item(body[-1]))
        may_open = not body or (is_asked and may_ask_after(body))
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
