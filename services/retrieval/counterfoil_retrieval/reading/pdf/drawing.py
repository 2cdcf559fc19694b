"""What a PDF draws, and where: its runs of text and its ruled lines.

A few bytes of PDF can ask for any amount of work, so PDFium runs in a process of its own, under caps. This file is that
process's whole program. It imports nothing of Counterfoil's, so as to start quickly.
"""

import ctypes
import json
import math
import resource
import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

MAX_PAGES = 200
MAX_MEMORY_BYTES = 250_000_000
MAX_SECONDS = 60

_CELL_GAP = 0.8
"""In sizes of type. Wider than the spaces of justified text, and narrower than the padding between two cells."""
_THIN_POINTS = 2.5
_LEAST_RULE_POINTS = 4
_LARGE_PICTURE_POINTS = 227
"""8 cm."""


class Run(NamedTuple):
    """Characters that follow each other on one line, in one type."""

    text: str
    left: float
    right: float
    height: float
    """Of the baseline, above the foot of the page."""
    size: float
    is_bold: bool
    starts_cell: bool
    """A wide gap or a ruled line comes before it."""


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Page(NamedTuple):
    bounds: Box
    runs: list[Run]
    """In the order in which they were written."""
    rules: list[Box]
    """The horizontal ones."""
    posts: list[Box]
    """The upright ones."""
    has_picture: bool
    has_large_picture: bool
    """One with no text over it."""
    has_slanted_text: bool


class _Type(NamedTuple):
    size: float
    is_bold: bool
    angle: int


def _drawn(content: bytes, most_characters: int, most_lines: int) -> list[Page] | str:
    """Or the name of what prevents reading it."""
    try:
        # One that only forbids copying or printing opens with no password, as it does for a person.
        document = pypdfium2.PdfDocument(content)
        if len(document) > MAX_PAGES:
            return "pages"
        characters = lines = 0
        for number in range(len(document)):
            page = document[number]
            text = page.get_textpage()
            if (characters := characters + text.count_chars()) > most_characters:
                return "characters"
            if (lines := lines + text.get_text_range().count("\n")) > most_lines:
                return "lines"
            # What was typed into a form, or over the page, becomes part of it.
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
            page.close()
        return [_page(it) for it in document]
    except pypdfium2.PdfiumError as error:
        return "encrypted" if error.err_code == raw.FPDF_ERR_PASSWORD else "damaged"


def _page(page: Any) -> Page:
    text = page.get_textpage()
    characters = list(_characters(text.raw))
    angles = Counter(type_.angle for _, _, type_ in characters)
    angle = max(angles, key=angles.__getitem__, default=0)
    upright = pypdfium2.PdfMatrix().rotate(angle)
    shapes = [(it, _bounds(it, upright)) for it in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE])]
    pictures = [box for it, box in shapes if it.type == raw.FPDF_PAGEOBJ_IMAGE]
    edges = [edge for it, box in shapes if it.type == raw.FPDF_PAGEOBJ_PATH for edge in _edges(it, box)]
    rules = sorted((it for it in edges if it.right - it.left > it.top - it.bottom), key=lambda it: it.bottom)
    posts = sorted(it for it in edges if it.right - it.left <= it.top - it.bottom)
    runs = list(_runs(text.raw, [it for it in characters if it[2].angle == angle], upright, rules, posts))
    dots = [box for it, box in shapes if 2 < box.right - box.left < 8 and 2 < box.top - box.bottom < 8]
    runs = [_with_bullet(it, dots) for it in runs]
    has_large_picture = any(
        (it.right - it.left) * (it.top - it.bottom) >= _LARGE_PICTURE_POINTS**2
        and not any(it.left < run.left < it.right and it.bottom < run.height < it.top for run in runs)
        for it in pictures
    )
    bounds = Box(*upright.on_rect(*page.get_mediabox()))
    page.close()
    return Page(bounds, runs, rules, posts, bool(pictures), has_large_picture, len(angles) > 1)


def _characters(text: Any) -> Iterator[tuple[int, str, _Type]]:
    types: dict[int, _Type] = {}
    for at in range(raw.FPDFText_CountChars(text)):
        character = chr(min(raw.FPDFText_GetUnicode(text, at), sys.maxunicode))
        if owner := raw.FPDFText_GetTextObject(text, at):
            if (key := ctypes.addressof(owner.contents)) not in types:
                types[key] = _type_of(text, at)
            # PDFium puts this in place of a hyphen that ends a line.
            yield at, "-" if character in "\x02\ufffe" else character, types[key]


def _type_of(text: Any, at: int) -> _Type:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, at, matrix)
    raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
    size = abs(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d)
    return _Type(size, b"bold" in name.value.lower(), round(math.degrees(math.atan2(matrix.b, matrix.a)) / 10) * 10)


def _runs(
    text: Any, characters: list[tuple[int, str, _Type]], upright: Any, rules: list[Box], posts: list[Box]
) -> Iterator[Run]:
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    rule_heights, post_places = [it.bottom for it in rules], [it.left for it in posts]
    run, space = None, ""
    for at, character, (size, is_bold, _) in characters:
        if character.isspace():
            space = " "
            continue
        raw.FPDFText_GetLooseCharBox(text, at, box)
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        left, height = upright.on_point(x.value, y.value)
        right = upright.on_rect(box.left, box.bottom, box.right, box.top)[2]
        across = rules[
            bisect_left(rule_heights, height + 0.12 * size) : bisect_right(rule_heights, height + 0.5 * size)
        ]
        if any(it.left < (left + right) / 2 < it.right for it in across):  # struck out, so no longer true
            run = run._replace(right=right) if run and abs(run.height - height) < 1 and left < run.right + size else run
            continue
        if run and run.left <= left and abs(run.height - height) < 0.6 * max(size, run.size):
            between = posts[bisect_left(post_places, run.right - 1) : bisect_right(post_places, left)]
            starts_cell = left - run.right > _CELL_GAP * size or any(it.bottom < height < it.top for it in between)
            space = space or " " * (left - run.right > 0.25 * size)
            if not starts_cell and (run.size, run.is_bold) == (size, is_bold) and abs(run.height - height) < 1:
                run, space = Run(run.text + space + character, run.left, right, *run[3:]), ""
                continue
        else:
            starts_cell = True
        if run:
            yield run
        run, space = Run(space + character, left, right, height, size, is_bold, starts_cell), ""
    if run:
        yield run


def _with_bullet(run: Run, dots: list[Box]) -> Run:
    """A browser draws its bullets as shapes."""
    near = (it for it in dots if 0 < run.left - it.right < 1.5 * run.size and 0 < it.top - run.height < run.size)
    return run._replace(text=f"• {run.text}") if run.starts_cell and any(near) else run


def _bounds(shape: Any, upright: Any) -> Box:
    bounds = shape.get_bounds()
    while shape := shape.container:
        bounds = shape.get_matrix().on_rect(*bounds)
    return Box(*upright.on_rect(*bounds))


def _edges(path: Any, box: Box) -> list[Box]:
    """A line, or the four sides of a frame."""
    thickness, length = sorted((box.right - box.left, box.top - box.bottom))
    if thickness <= _THIN_POINTS:
        return [box] if length > _LEAST_RULE_POINTS else []
    fill, is_outlined = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, is_outlined)
    if not is_outlined.value or raw.FPDFPath_CountSegments(path) not in (4, 5):
        return []
    left, bottom, right, top = box
    return [box._replace(top=bottom), box._replace(bottom=top), box._replace(right=left), box._replace(left=right)]


def _cap(kind: int, most: int) -> None:
    with suppress(ValueError):  # A lower cap is in force already, or the system has none of this kind.
        resource.setrlimit(kind, (most, most + 1))


if __name__ == "__main__":
    _cap(resource.RLIMIT_AS, MAX_MEMORY_BYTES)
    _cap(resource.RLIMIT_CPU, MAX_SECONDS)
    _cap(resource.RLIMIT_CORE, 0)
    json.dump(_drawn(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
