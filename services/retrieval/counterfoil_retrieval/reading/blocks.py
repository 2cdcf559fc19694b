"""The headings and paragraphs that text, PDF and Word files are all reduced to.

A paragraph is held as Markdown, so that its lists become sentences that stand alone by the same rules.
"""

import re
import string
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.headings import Block, Heading, starts_afresh, with_implied_headings
from counterfoil_retrieval.reading.markdown import Outline, finished_outline, sentences_in
from counterfoil_retrieval.reading.tables.headers import DAY, kind_of
from counterfoil_retrieval.reading.web_page import FOOTER, without_furniture
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.sentences import finished, is_finished, split_sentences

MAX_HEADING_CHARACTERS = 120
TITLE_LEVEL = 0

# Word saves its bullets to PDF as characters of the private use area.
_ITEM = re.compile(r"(?:[•·▪◦●○■\uf0a7\uf0b7]\s*|[-*+–]\s+|\d{1,2}[.)]\s+)(?=\S)")
_LABELLED = re.compile(r"[^\W\d_][^:.]{0,30}: ")
_ENDS_IN_VALUE = re.compile(r"(?:\d ?(?:[ap]m)?|closed)\*?$", re.IGNORECASE)
_ADDRESS = re.compile(r"\d [A-Z]\S*(?: [A-Z\d]\S*)*$")
_DOT_LEADER = re.compile(r"(?<=[^.]):? ?(?:\. ?){4,}")
"""As in "Heels ........ £12"."""
_PAGE_NUMBER = re.compile(r"\bpage \d+(?: ?(?:of|/) ?\d+)?", re.IGNORECASE)
_BARE_PAGE_NUMBER = re.compile(r"[-– ]*\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[-– ]*")
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation}
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_INVISIBLE = dict.fromkeys(map(ord, "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}\0\x1a"))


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


def unwrapped(lines: Sequence[str], width: int, names: BranchNames) -> list[str]:
    """Joins the lines that were broken only to fit a page of this many characters."""
    meant = list(lines[:1])
    for before, line in pairwise(lines):
        had_room = len(before) + len(line.split()[0]) < 0.7 * width
        is_next_row = line[0].isupper() and _ENDS_IN_VALUE.search(before[-12:]) and _ENDS_IN_VALUE.search(line[-12:])
        is_hours = _ADDRESS.search(before[-60:]) and not line[0].islower() and kind_of(line[:15]) in (DAY, "time")
        is_apart = is_item(line) or is_next_row or is_hours or starts_afresh(before, line, names)
        if is_apart or (not line[0].islower() and (had_room or _LABELLED.match(line))):
            meant.append(line)
        else:
            meant[-1] += line if re.search(r"\w-$", before) else f" {line}"
    return meant


def without_page_number(line: str) -> str:
    """Of a header or footer."""
    return "" if _BARE_PAGE_NUMBER.fullmatch(line) else _PAGE_NUMBER.sub("", line).strip(" ,|-–·")


def outline_of(
    blocks: Sequence[Block], gaps: Iterable[str], names: BranchNames, *, margins: Iterable[str] = ()
) -> Outline:
    """A section for each heading. Where there is none but the title, a section for each paragraph.

    `margins` are the lines of the headers and footers, which may be all that says "Prices exclude VAT".
    """
    levels: dict[float, str] = {}
    groups: list[tuple[tuple[str, ...], list[str]]] = [((), [])]
    blocks = _with_title(_without_empty_headings(with_implied_headings(blocks, names)))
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
    margins = (it.removeprefix(FOOTER) for it in without_furniture(list(dict.fromkeys(margins))))
    if in_margins := [it for it in margins if it and it not in titles]:
        groups.append((tuple(titles[:1]), [paragraph(in_margins)]))
    sections = (Section(headings, _sentences(parts, headings[-1] if headings else "")) for headings, parts in groups)
    return finished_outline(titles, sections, gaps)


def without_web_furniture(blocks: Sequence[Block]) -> Iterator[Block]:
    """For a web page that was pasted into Word or printed to PDF."""
    lines = [[it.text] if isinstance(it, Heading) else it.split("\n\n") for it in blocks]
    shown = [re.sub(r"\\(.)", r"\1", line) for own in lines for line in own]
    pairs = zip(shown, without_furniture(shown), strict=True)
    for block, own in zip(blocks, lines, strict=True):
        changes = [None if was == now else now for _, (was, now) in zip(own, pairs, strict=False)]
        if set(changes) == {None} or own[0].startswith("~~~"):
            yield block
            continue
        for line, now in zip(own, changes, strict=True):
            if now and now.startswith(FOOTER):
                yield Heading(1, "")
            yield from filter(None, [line if now is None else paragraph([now.removeprefix(FOOTER)])])


def _sentences(parts: Sequence[str], topic: str) -> tuple[str, ...]:
    text = "\n\n".join(_evenly_nested(parts))
    if "\n" in text or text.startswith("- "):
        return sentences_in(text, topic=topic)
    # A lone paragraph, of which a file can have thousands, needs no parser.
    return tuple(map(finished, split_sentences(re.sub(r"\\(.)", r"\1", text))))


def _evenly_nested(parts: Iterable[str]) -> Iterator[str]:
    """A list may start indented or skip a level, and Markdown would take such an item for code."""
    indents: list[int] = []
    for part in parts:
        if (item := part.lstrip(" ")).startswith("- "):
            indent = len(part) - len(item)
            indents = [*(it for it in indents if it < indent), indent]
            yield "  " * (len(indents) - 1) + item
        else:
            indents = []
            yield part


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
    others = [it.level for it in blocks[1:] if isinstance(it, Heading) and it.text]
    if all(level > first.level for level in others) or (
        isinstance(blocks[1], Heading) and blocks[1].level <= first.level
    ):
        return [Heading(TITLE_LEVEL, first.text), *blocks[1:]]
    return blocks


def _stands_apart(before: str, block: str) -> bool:
    """A list stays with what introduces it, and a run of unpunctuated lines, such as opening hours, together."""
    ending = before.rpartition("\n")[2]
    return not block.lstrip().startswith("- ") and (
        ending.lstrip().startswith(("- ", "~~~")) or is_finished(ending.replace("\\", ""))
    )
