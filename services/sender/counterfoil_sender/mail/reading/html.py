"""HTML mail as the text that a reader would see. Nothing is fetched."""

import re
from collections.abc import Iterator
from itertools import groupby

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, PreformattedString, Tag

MAX_HTML = 1_000_000
_DEEPEST_MARK = 10

_UNSEEN = {"script", "style", "template", "title", "xml"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {*_PARAGRAPHS, "address", "blockquote", "dd", "div", "dt", "footer", "hr", "li", "pre", "section", "tr"}
_QUOTE_CLASSES = {"yahoo_quoted", "protonmail_quote", "zmail_extra"}
_HISTORY_FOLLOWS = {"divRplyFwdMsg", "OLK_SRC_BODY_SECTION", "zwchr"}
"""Outlook and Zimbra mark where the history starts, and wrap nothing around it."""
_HIDDEN = re.compile(r"display\s*:\s*none", re.I)
_ONLY_INDENTS = re.compile(r"border\s*:\s*none(?!.*border-left)", re.I | re.S)
_PICTURE_DATA = re.compile(r"data:image/[\w+.-]+;base64,[\w+/=\s]+")

_END_LINE = "\v"
"""Starts a new line, unless one has just started."""


def text_of_html(html: str) -> str:
    html = _PICTURE_DATA.sub("", html)
    if len(html) > MAX_HTML:
        return f"{_text(html[:MAX_HTML])}\n\n> (The rest is too long to show. It is still in the mailbox.)"
    return _text(html)


def _text(html: str) -> str:
    lines: list[str] = []
    for depth, pieces in groupby(_pieces(_parsed(html)), key=lambda it: it[0]):
        text = re.sub(r" *\v[\v ]*", _END_LINE, "".join(piece for _, piece in pieces)).strip(f"{_END_LINE} ")
        mark = "> " * min(depth, _DEEPEST_MARK)
        lines += [(mark + " ".join(line.split())).strip() for line in re.split(r"\n\v?|\v", text) if text]
    return "\n".join(
        line for line, above in zip(lines, ["", *lines], strict=False) if line.strip("> ") or line != above
    )


def _parsed(html: str) -> BeautifulSoup:
    # Given no tag at all, the library may take the text for a file name and warn.
    # It also rejects some of Word's "<![...]>", which a browser takes for comments.
    return BeautifulSoup(f"<div>{html.replace('<![', '<!_[')}", "html.parser")


def _pieces(soup: BeautifulSoup) -> Iterator[tuple[int, str]]:
    """Each piece of text, and how deeply it is quoted. Not recursive: unclosed tags nest without limit."""
    ahead: list[tuple[PageElement | str, int, bool]] = [(soup, 0, False)]
    history = 0
    while ahead:
        node, depth, verbatim = ahead.pop()
        if isinstance(node, Tag):
            if node.name in _UNSEEN or _HIDDEN.search(str(node.get("style"))):
                continue
            history = history or int(node.get("id") in _HISTORY_FOLLOWS)
            inside: list[PageElement | str] = [_opening(node), *node.children, _closing(node)]
            depth, verbatim = depth + _is_quote(node), verbatim or node.name == "pre"
            ahead += [(it, depth, verbatim) for it in reversed(inside)]
        elif node and not isinstance(node, PreformattedString):  # such as a comment
            is_spaced_freely = isinstance(node, NavigableString) and not verbatim
            yield history + depth, re.sub(r"\s+", " ", str(node)) if is_spaced_freely else str(node)


def _is_quote(tag: Tag) -> bool:
    if tag.name == "blockquote":
        return tag.get("type") == "cite" or not _ONLY_INDENTS.search(str(tag.get("style")))
    return not _QUOTE_CLASSES.isdisjoint(tag.get_attribute_list("class"))


def _opening(tag: Tag) -> str:
    if tag.name == "br":
        return "\n"
    return _END_LINE if tag.name in _BLOCKS else " " * (tag.name in ("td", "th"))


def _closing(tag: Tag) -> str:
    if (
        tag.name == "a"
        and (link := str(tag.get("href"))).startswith("http")
        and link.rstrip("/") not in str(tag.string)
    ):
        return f" <{''.join(link.split())}>"
    # Word makes a paragraph of every line.
    if tag.name in _PARAGRAPHS and "MsoNormal" not in tag.get_attribute_list("class"):
        return "\n\n"
    return _END_LINE if tag.name in _BLOCKS else ""
