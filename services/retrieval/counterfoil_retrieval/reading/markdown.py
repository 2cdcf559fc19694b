"""Markdown as sections of plain sentences.

A reply may quote one sentence without its neighbours, so each list item and table row is given the words that
introduce it: under "We do not accept:", the item "cheques" becomes "We do not accept: cheques."
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.sentences import finished, is_finished, split_sentences

MAX_LEAD_CHARACTERS = 300
"""An introduction is repeated for each item, so a longer one is left as a sentence of its own."""

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_LISTS = ("bullet_list", "ordered_list")
_LISTINGS = (*_LISTS, "table")
_HIDDEN_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|del|s)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.DOTALL | re.I)
_LABEL = re.compile(r"[^\W\d_][^:.]{0,30}: ")
_TYPED_BULLET = re.compile(r"^[•·▪◦] *")


@dataclass(frozen=True)
class Outline:
    title: str
    """The top-level heading, if there is exactly one."""
    sections: tuple[Section, ...]
    gap: str = ""
    """Tells the owner of a part of the file that could not be read."""


def read_markdown(text: str) -> Outline:
    levels: dict[int, str] = {}
    titles = []
    groups: list[tuple[tuple[str, ...], list[Node]]] = [((), [])]
    for block in Node(_PARSER.parse(text)).children:
        if block.type != "heading":
            groups[-1][1].append(block)
        elif heading := _one_line(block):
            level = int(block.tag.removeprefix("h"))
            levels = {outer: name for outer, name in levels.items() if outer < level} | {level: heading}
            groups.append((tuple(levels.values()), []))
            if level == 1:
                titles.append(heading)
    sections = (
        Section(headings, tuple(_sentences(blocks, topic=headings[-1] if headings else "")))
        for headings, blocks in groups
    )
    return Outline(titles[0] if len(titles) == 1 else "", tuple(it for it in sections if it.sentences))


def sentences_in(text: str, *, topic: str) -> tuple[str, ...]:
    """Of Markdown that has no headings of its own, and comes under the heading `topic`."""
    return tuple(_sentences(Node(_PARSER.parse(text)).children, topic=topic))


def _sentences(blocks: Sequence[Node], *, topic: str, lead: str = "") -> Iterator[str]:
    """`lead` introduces these blocks. `topic` is the heading, which introduces a bare list of fragments."""
    inner_lead = lead
    for block in blocks:
        if block.type in _LISTS:
            for item in block.children:
                yield from _sentences(item.children, topic=topic, lead=inner_lead or _implied_lead(item, topic))
        elif block.type == "table":
            yield from (finished(_led(inner_lead, row)) for row in _rows(block))
        elif block.type == "blockquote":
            yield from _sentences(block.children, topic=topic, lead=lead)
        else:
            sentences = [sentence for line in _lines(block) for sentence in split_sentences(line)]
            if sentences:
                sentences[0] = _led(lead, sentences[0])
            inner_lead = sentences.pop() if sentences and _introduces(sentences[-1], block.next_sibling) else lead
            yield from map(finished, sentences)


def _introduces(sentence: str, following: Node | None) -> bool:
    is_listing = following is not None and following.type in _LISTINGS
    return is_listing and not is_finished(sentence) and len(sentence) <= MAX_LEAD_CHARACTERS


def _implied_lead(item: Node, topic: str) -> str:
    stands_alone = bool(item.children) and is_finished(_one_line(item.children[0]))
    return "" if stands_alone or len(topic) > MAX_LEAD_CHARACTERS else topic


def _led(lead: str, text: str) -> str:
    if not lead:
        return text
    return f"{lead} {text}" if lead.endswith("?") else f"{lead.rstrip(' :')}: {text}"


def _rows(table: Node) -> Iterator[str]:
    header, *rows = ([_one_line(cell) for cell in row.children] for part in table.children for row in part.children)
    for row in rows:
        if cells := [_led(name, cell) for name, cell in zip(header, row, strict=True) if cell]:
            yield "; ".join(cells)


def _lines(block: Node) -> list[str]:
    """A block's text, parted only where the writer meant a new line and not where it was merely wrapped."""
    if block.type in ("fence", "code_block"):
        return block.content.splitlines()
    if block.type == "html_block":
        return [html.unescape(_HIDDEN_HTML.sub(" ", block.content))]
    lines: list[str] = []
    for line in map(str.strip, _text(block).split("\n")):
        if not lines or _TYPED_BULLET.match(line) or _is_labelled(line):
            lines.append(line)
        else:
            lines[-1] += f" {line}"
    first, *rest = lines
    if rest and first.endswith(":") and len(first) <= MAX_LEAD_CHARACTERS:
        return [_led(first, _TYPED_BULLET.sub("", line)) for line in rest]
    return [_TYPED_BULLET.sub("", line) for line in lines]


def _is_labelled(line: str) -> bool:
    """Such as "Sunday: closed"."""
    return line[:1].isupper() and bool(_LABEL.match(line))


def _one_line(node: Node) -> str:
    return " ".join(_text(node).split())


def _text(node: Node) -> str:
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak" | "hardbreak":
            return "\n"
        case "html_inline":
            return "\n" if node.content.lower().startswith("<br") else ""
        case "s" | "image":  # What is struck out is no longer true.
            return ""
    words = "".join(map(_text, node.children))
    address = str(node.attrs.get("href", ""))
    return f"{words} ({address})" if address.startswith("http") and address != words else words
