"""The words of a Word paragraph, as they would read with every tracked change accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from counterfoil_retrieval.reading.limits import check_characters
from counterfoil_retrieval.reading.notes import aside, raised
from counterfoil_retrieval.reading.word.package import Package, R, Styles, W, is_on, value

UNKNOWN_SYMBOL = "\N{REPLACEMENT CHARACTER}"
LARGE_PICTURE_EMUS = 8 * 360_000
"""8 cm each way is more than a logo takes, so it may be a notice or a price list."""

# A text box is saved twice, the second time for old readers.
_NOT_SHOWN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_EMBEDDED = {"OLEObject": "an embedded file", "chart": "a chart", "relIds": "a SmartArt diagram"}
_SYMBOLS = {
    "Wingdings": {0xFC: "✓", 0xFB: "✗", 0xFE: "☑", 0xFD: "☒", 0xA8: "☐", 0x6F: "☐", 0x28: "☎", 0xE0: "→", 0xA7: "•"},
    "Wingdings 2": {0x50: "✓", 0x4F: "✗", 0x52: "☑", 0x54: "☒", 0xA3: "☐"},
    "Symbol": {0xA3: "≤", 0xB3: "≥", 0xB1: "±", 0xB4: "×", 0xB0: "°", 0xD6: "✓", 0xB7: "•", 0x2D: "-", 0xAE: "→"},
}


@dataclass
class Text:
    parts: list[str] = field(default_factory=list)
    is_bold: bool = True
    has_picture: bool = False
    boxes: list[Element] = field(default_factory=list)
    """The text boxes that are anchored in it."""
    unread: list[str] = field(default_factory=list)
    """What sorts of thing it holds whose words cannot be read."""

    def __str__(self) -> str:
        return "".join(self.parts)


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def children(parent: Element, *names: str) -> Iterator[Element]:
    """Those that are shown, looking through whatever wraps them, such as a content control or a tracked insertion."""
    for child in parent:
        if name_of(child) in names:
            yield child
        elif _is_shown(child):
            yield from children(child, *names)


def _is_shown(element: Element) -> bool:
    """A content control that has not been filled in holds only its prompt, and a table of contents only headings."""
    if name_of(element) != "sdt":
        return name_of(element) not in _NOT_SHOWN
    is_prompt = is_on(value(element, "sdtPr", "showingPlcHdr")) and element.find(f"{W}sdtContent/{W}tc") is None
    return not is_prompt and value(element, "sdtPr", "docPartObj", "docPartGallery") != "Table of Contents"


class TextReader:
    def __init__(self, package: Package, styles: Styles) -> None:
        self._links = package.links
        self._styles = styles
        self._notes = {
            (f"{name_of(note)}Reference", note.get(f"{W}id")): note
            for part in package.parts("footnotes", "endnotes")
            for note in part
        }
        self._characters = 0

    def read(self, paragraph: Element) -> Text:
        text = Text()
        self._walk(paragraph, value(paragraph, "pPr", "pStyle"), text)
        return text

    def _walk(self, parent: Element, style: str | None, text: Text) -> None:
        for child in children(parent, "r", "hyperlink"):
            if name_of(child) == "r":
                self._run(child, style, text)
                continue
            start = len(text.parts)
            self._walk(child, style, text)
            address, label = self._links.get(child.get(f"{R}id", ""), ""), "".join(text.parts[start:]).strip()
            if address.startswith("http") and label not in address:
                self._add(f" ({address})", text)

    def _run(self, run: Element, style: str | None, text: Text) -> None:
        own_style = value(run, "rPr", "rStyle")

        def setting(name: str) -> str | None:
            found = value(run, "rPr", name), *(self._styles.value(it, "rPr", name) for it in (own_style, style))
            return next((it for it in found if it is not None), None)

        if any(is_on(setting(it)) for it in ("vanish", "strike", "dstrike")):  # no longer true, or not for customers
            return
        for child in run:
            if (note := self._notes.get((name_of(child), child.get(f"{W}id")))) is not None:
                self._add_note(note, text)
            elif words := _words_of(child, run):
                self._add(raised(words) if setting("vertAlign") == "superscript" else words, text)
                text.is_bold &= words.isspace() or is_on(setting("b"))
            elif name_of(child) in ("drawing", "pict", "object", "AlternateContent"):
                _look_into(child, text)

    def _add_note(self, note: Element, text: Text) -> None:
        words = aside(" ".join(str(self.read(it)) for it in children(note, "p")))
        if text.parts and text.parts[-1].endswith("."):
            text.parts[-1], words = text.parts[-1][:-1], f"{words}."
        text.parts.append(words)

    def _add(self, words: str, text: Text) -> None:
        self._characters += len(words)
        check_characters(self._characters)
        text.parts.append(words)


def _words_of(element: Element, run: Element) -> str:
    match name_of(element):
        case "t":
            fonts = run.find(f"{W}rPr/{W}rFonts")
            font = "" if fonts is None else fonts.get(f"{W}ascii", "")
            words = element.text or ""
            return re.sub(r"\S", lambda it: _symbol(font, ord(it[0])), words) if "dings" in font else words
        case "sym":
            return _symbol(element.get(f"{W}font", ""), int(element.get(f"{W}char", "0"), 16))
        case "fldChar":
            return _form_field(element.find(f"{W}ffData"))
        case name:
            return _CHARACTERS.get(name, "")


def _symbol(font: str, code: int) -> str:
    return _SYMBOLS.get(font, {}).get(code & 0xFF, UNKNOWN_SYMBOL)


def _form_field(form: Element | None) -> str:
    """An older form keeps its ticks and choices in its settings, and not as text."""
    if value(form, "checkBox") is not None:
        ticked = value(form, "checkBox", "checked")
        return "☑" if is_on(value(form, "checkBox", "default") if ticked is None else ticked) else "☐"
    choices = [] if form is None else [it.get(f"{W}val", "") for it in form.iter(f"{W}listEntry")]
    return choices[int(value(form, "ddList", "result") or value(form, "ddList", "default") or 0)] if choices else ""


def _look_into(drawing: Element, text: Text) -> None:
    if boxes := list(children(drawing, "txbxContent")):
        text.boxes += boxes
        return
    text.has_picture = True
    text.unread += (_EMBEDDED[name_of(it)] for it in children(drawing, *_EMBEDDED))
    sides = [int(it.get(side, 0)) for it in children(drawing, "extent") for side in ("cx", "cy")]
    if sides and sides[0] * sides[1] >= LARGE_PICTURE_EMUS**2 and any(True for _ in children(drawing, "blip")):
        text.unread.append("a large picture")
