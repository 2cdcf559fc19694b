"""The words of a line of Markdown, without its markup."""

import html
import re

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.tree import SyntaxTreeNode as Node

from counterfoil_retrieval.reading.notes import raised

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])

_STRUCK = ("del", "s", "strike")
_PHRASING = "a abbr b big cite code em font i img ins kbd mark q small span strong sub sup tt u wbr"
_TAGS = {*block_names, *_STRUCK, *_PHRASING.split(), "br"}
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)", re.IGNORECASE)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|del|s|strike)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_RAISED = re.compile(r"<sup>(\d+)</sup>", re.IGNORECASE)


def text_of(node: Node) -> str:
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak" | "hardbreak":
            return "\n"
        case "s" | "image":  # What is struck out is no longer true.
            return ""
    words = _text_of_children(node)
    address = str(node.attrs.get("href", "")) if node.type == "link" else ""
    return f"{words} ({address})" if address.startswith("http") and address != words else words


def text_of_html(source: str) -> str:
    shown = _RAISED.sub(lambda it: raised(it[1]), _HIDDEN.sub(" ", source))
    return html.unescape(re.sub(r"<[^<>]*>", " ", shown))


def _text_of_children(node: Node) -> str:
    parts: list[str] = []
    opened: set[str] = set()
    for child in node.children:
        if child.type != "html_inline":
            text = "" if opened.intersection(_STRUCK) else text_of(child)
            parts.append(raised(text) if "sup" in opened else text)
        elif tag := _TAG.match(child.content):
            name = tag[2].lower()
            (opened.discard if tag[1] else opened.add)(name)
            # Words in angle brackets, such as <not Sundays>, only look like a tag.
            parts.append("\n" if name == "br" else "" if name in _TAGS else child.content)
    return "".join(parts)
