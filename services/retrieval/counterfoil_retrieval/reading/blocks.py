"""The headings and paragraphs that text, PDF and Word files are all reduced to.

A paragraph is held as Markdown, so that its lists become sentences that stand alone by the same rules.
"""

import re
import string
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.markdown import Outline, sentences_in
from counterfoil_retrieval.reading.sentences import is_finished

MAX_HEADING_CHARACTERS = 120
TITLE_LEVEL = 0

# Word saves its bullets to PDF as characters of the private use area.
_ITEM = re.compile(r"(?:[•·▪◦●○■\uf0a7\uf0b7]\s*|[-*+–]\s+|\d{1,2}[.)]\s+)(?=\S)")
_LABELLED = re.compile(r"[^\W\d_][^:.]{0,30}: ")
_DOT_LEADER = re.compile(r"(?<=[^.]):? ?(?:\. ?){4,}")
"""As in "Heels ........ £12"."""
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation}
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_INVISIBLE = dict.fromkeys(map(ord, "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}\0\x1a"))


class Unreadable(Exception):
    """A file cannot be read. The message tells its owner why, and what to do."""


@dataclass(frozen=True)
class Heading:
    level: int
    text: str


Block = Heading | str


def tidy(text: str) -> str:
    letters = text.encode(errors="replace").decode().translate(_LIGATURES | _INVISIBLE)
    return _DOT_LEADER.sub(": ", " ".join(unicodedata.normalize("NFC", letters).split())).strip()


def is_item(line: str) -> bool:
    return bool(_ITEM.match(line))


def could_be_heading(line: str) -> bool:
    """Emphasis does not make a heading of a statement, such as "We are closed today." or "Sunday: closed"."""
    is_statement = line.endswith((".", "!", ",", ";")) or (_LABELLED.match(line) and not line.endswith("?"))
    return 0 < len(line) <= MAX_HEADING_CHARACTERS and not is_statement


def paragraph(lines: Iterable[str], *, depth: int = 0) -> str:
    """Each line is one that the writer meant, and may start with a bullet. Nothing else in it is markup."""
    return "\n\n".join(
        f"{'  ' * depth}- {line[item.end() :].translate(_ESCAPES)}"
        if (item := _ITEM.match(line))
        else line.translate(_ESCAPES)
        for line in lines
    )


def unwrapped(lines: Sequence[str], width: int) -> list[str]:
    """Joins the lines that were broken only to fit a page of this many characters."""
    meant = list(lines[:1])
    for before, line in pairwise(lines):
        had_room = len(before) + len(line.split()[0]) < 0.7 * width
        if is_item(line) or (not line[0].islower() and (had_room or _LABELLED.match(line))):
            meant.append(line)
        else:
            meant[-1] += line if re.search(r"\w-$", before) else f" {line}"
    return meant


def outline_of(blocks: Sequence[Block]) -> Outline:
    """A section for each heading. Where there is none but the title, a section for each paragraph."""
    levels: dict[int, str] = {}
    groups: list[tuple[tuple[str, ...], list[str]]] = [((), [])]
    blocks = _with_title(_without_empty_headings(blocks))
    for block in blocks:
        headings, parts = groups[-1]
        if isinstance(block, Heading):
            levels = {outer: name for outer, name in levels.items() if outer < block.level} | {block.level: block.text}
            groups.append((tuple(levels.values()), []))
        elif levels.keys() <= {TITLE_LEVEL} and parts and _stands_apart(parts[-1], block):
            groups.append((headings, [block]))
        else:
            parts.append(block)
    titles = [it.text for it in blocks if isinstance(it, Heading) and it.level == TITLE_LEVEL]
    sections = (
        Section(headings, sentences_in("\n\n".join(parts), topic=headings[-1] if headings else ""))
        for headings, parts in groups
    )
    return Outline(titles[0] if len(titles) == 1 else "", tuple(it for it in sections if it.sentences))


def _without_empty_headings(blocks: Sequence[Block]) -> list[Block]:
    """What looked like a heading but has nothing under it, such as a last line "CASH ONLY", is text."""
    kept: list[Block] = []
    for index in reversed(range(len(blocks))):
        block, following = blocks[index], kept[-1] if kept else None
        if isinstance(block, Heading) and not isinstance(following, str):
            is_parent = following is not None and (index == 0 or following.level > block.level)
            block = block if is_parent else paragraph([block.text])
        kept.append(block)
    return kept[::-1]


def _with_title(blocks: list[Block]) -> list[Block]:
    """An opening heading is the title if another follows at once, or if it outranks all the rest."""
    if not blocks or not isinstance(first := blocks[0], Heading):
        return blocks
    others = [it.level for it in blocks[1:] if isinstance(it, Heading)]
    if all(level > first.level for level in others) or (
        isinstance(blocks[1], Heading) and blocks[1].level <= first.level
    ):
        return [Heading(TITLE_LEVEL, first.text), *blocks[1:]]
    return blocks


def _stands_apart(before: str, block: str) -> bool:
    """A list stays with what introduces it, and a run of unpunctuated lines, such as opening hours, together."""
    ending = before.rpartition("\n")[2]
    return not block.lstrip().startswith("- ") and (
        ending.lstrip().startswith("- ") or is_finished(ending.replace("\\", ""))
    )
