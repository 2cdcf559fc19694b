"""Markdown as sections of plain sentences.

A reply may quote one sentence without its neighbours, so each list item and table row is given the words that
introduce it: under "We do not accept:", the item "cheques" becomes "We do not accept: cheques."
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from markdown_it.tree import SyntaxTreeNode as Node

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.headings import NO_NAMES, Block, Heading, with_implied_headings
from counterfoil_retrieval.reading.limits import check_characters, check_pieces, too_large
from counterfoil_retrieval.reading.markdown.inline import PARSER, text_of, text_of_html
from counterfoil_retrieval.reading.markdown.tables import with_tables_read
from counterfoil_retrieval.reading.notes import aside, with_typed_notes
from counterfoil_retrieval.reading.tables import ROWS, Tables
from counterfoil_retrieval.reading.web_page import without_furniture
from counterfoil_retrieval.reading.yes_or_no import with_answers_stated
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.sentences import finished, is_finished, led, split_sentences

MAX_LEAD_CHARACTERS = 300
"""An introduction is repeated for each item, so a longer one is left as a sentence of its own."""
MAX_MARKS = 50_000
"""Of emphasis, links, tags and the like, which are slow to parse."""

_LISTS = ("bullet_list", "ordered_list")
_NOTE = re.compile(r"^\[\^([^\]\s]{1,40})\]:(.*(?:\n+(?:    |\t).*|\n(?![\[#\n]).+)*)", re.MULTILINE)
_NOTE_MARK = re.compile(r"(\.?)\[\^([^\]\s]{1,40})\]")
_LABEL = re.compile(r"[^\W\d_][^:.]{0,30}: ")
_TYPED_BULLET = re.compile(r"^[•·▪◦] *")


@dataclass(frozen=True)
class Outline:
    title: str
    """The top-level heading, if there is exactly one."""
    sections: tuple[Section, ...]
    gaps: tuple[str, ...] = ()
    """Each tells the owner of a part of the file that could not be read."""


def read_markdown(text: str, names: BranchNames = NO_NAMES) -> Outline:
    check_pieces(sum(1 for line in text.split("\n") if line.strip()) + text.count("|") + text.count("</t"))
    if sum(map(text.count, "*_~`[<")) > MAX_MARKS:
        raise too_large(f"has more than {MAX_MARKS:,} marks of formatting")
    tables = Tables()
    source = with_tables_read(_with_footnotes_in_place("\n".join(without_furniture(text.split("\n")))), tables)
    links: dict[str, object] = {}
    blocks = with_implied_headings(_blocks(source, links), names, has_levels=True)
    levels: dict[float, str] = {}
    titles = []
    groups: list[tuple[tuple[str, ...], list[str]]] = [((), [])]
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, str):
            groups[-1][1].append(block)
        elif groups[1:] and _heads_nothing(block, following):
            groups[-1][1].append(f"# {block.text}")
        else:
            levels = {outer: name for outer, name in levels.items() if outer < block.level} | {block.level: block.text}
            groups.append((tuple(levels.values()), []))
            if block.level == 1 and block.text:
                titles.append(block.text)
    sections = (
        Section(headings, sentences_in("\n\n".join(parts), topic=headings[-1] if headings else "", links=links))
        for headings, parts in groups
    )
    return finished_outline(titles, sections, tables.gaps)


def _blocks(source: str, links: dict[str, object]) -> Iterator[Block]:
    """Fills `links` with the addresses that are defined apart from where they are used."""
    lines = source.split("\n")
    for node in Node(PARSER.parse(source, links)).children:
        if node.type != "heading":
            yield "\n".join(lines[slice(*node.map or (0, 0))])
        else:
            yield Heading(int(node.tag.removeprefix("h")), _one_line(node))


def finished_outline(titles: Sequence[str], sections: Iterable[Section], gaps: Iterable[str]) -> Outline:
    kept = with_typed_notes([with_answers_stated(it) for it in sections if it.sentences])
    return Outline(titles[0] if len(titles) == 1 else "", kept, tuple(dict.fromkeys(gaps)))


def _heads_nothing(heading: Heading, following: Block | None) -> bool:
    """Such as a last line "## Closed on Sundays", which is then text."""
    return following is None or (isinstance(following, Heading) and following.level <= heading.level)


def _with_footnotes_in_place(text: str) -> str:
    notes = {name: aside(note).replace("|", "\\|") for name, note in _NOTE.findall(text)}
    used = [name for _, name in _NOTE_MARK.findall(_NOTE.sub("", text))]
    check_characters(sum(len(notes.get(it, "")) for it in used))
    unused = notes.keys() - used
    rest = _NOTE.sub(lambda it: it[2].strip() if it[1] in unused else "", text)
    return _NOTE_MARK.sub(lambda it: notes[it[2]] + it[1] if it[2] in notes else it[0], rest)


def sentences_in(text: str, *, topic: str, links: dict[str, object] | None = None) -> tuple[str, ...]:
    """Of Markdown that has no headings of its own, and comes under the heading `topic`."""
    return tuple(_sentences(Node(PARSER.parse(text, links)).children, topic=topic))


def _sentences(blocks: Sequence[Node], *, topic: str, lead: str = "") -> Iterator[str]:
    """`lead` introduces these blocks. `topic` is the heading, which introduces a bare list of fragments."""
    inner_lead = lead
    for block in blocks:
        if block.type in _LISTS:
            for item in block.children:
                yield from _sentences(item.children, topic=topic, lead=inner_lead or _implied_lead(item, topic))
        elif _is_table(block):
            yield from (finished(led(inner_lead, row[1:])) for row in block.content.splitlines())
        elif block.type == "blockquote":
            yield from _sentences(block.children, topic=topic, lead=lead)
        else:
            sentences = [sentence for line in _lines(block) for sentence in split_sentences(line)]
            if sentences:
                sentences[0] = led(lead, sentences[0])
            inner_lead = sentences.pop() if sentences and _introduces(sentences[-1], block.next_sibling) else lead
            yield from map(finished, sentences)


def _is_table(block: Node) -> bool:
    return block.type == "fence" and block.info == ROWS


def _introduces(sentence: str, following: Node | None) -> bool:
    is_listing = following is not None and (following.type in _LISTS or _is_table(following))
    return is_listing and not is_finished(sentence) and len(sentence) <= MAX_LEAD_CHARACTERS


def _implied_lead(item: Node, topic: str) -> str:
    stands_alone = bool(item.children) and is_finished(_one_line(item.children[0]))
    return "" if stands_alone or len(topic) > MAX_LEAD_CHARACTERS else topic


def _lines(block: Node) -> list[str]:
    """A block's text, parted only where the writer meant a new line and not where it was merely wrapped."""
    if block.type in ("fence", "code_block"):
        return block.content.splitlines()
    if block.type == "html_block":
        return [text_of_html(block.content)]
    lines: list[str] = []
    for line in map(str.strip, text_of(block).split("\n")):
        if not lines or _TYPED_BULLET.match(line) or _is_labelled(line):
            lines.append(line)
        else:
            lines[-1] += f" {line}"
    first, *rest = lines
    if rest and first.endswith(":") and len(first) <= MAX_LEAD_CHARACTERS:
        return [led(first, _TYPED_BULLET.sub("", line)) for line in rest]
    return [_TYPED_BULLET.sub("", line) for line in lines]


def _is_labelled(line: str) -> bool:
    """Such as "Sunday: closed"."""
    return line[:1].isupper() and bool(_LABEL.match(line))


def _one_line(node: Node) -> str:
    return " ".join(text_of(node).split())
