"""What a survey finds, whatever the workbook's format."""

from dataclasses import dataclass, field
from typing import NamedTuple

from counterfoil_lookup.spreadsheets.limits import (
    HEADER_ROWS,
    MAX_CELLS,
    MAX_CHARACTERS,
    MAX_ROWS,
    MAX_SHEETS,
    require_within,
)
from counterfoil_lookup.spreadsheets.number_formats import has_words

Place = tuple[int, int]
"""A row and a column, counted from 0."""


class Style(NamedTuple):
    number_format: str = ""
    is_struck: bool = False


@dataclass
class Marks:
    """Of one sheet."""

    height: int = 0
    width: int = 0
    texts: dict[Place, str] = field(default_factory=dict)
    """For cells that would otherwise be read as empty, such as #REF!."""
    formats: dict[Place, str] = field(default_factory=dict)
    struck: set[Place] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    comments: dict[int, list[str]] = field(default_factory=dict)
    """By row."""
    merged: list[tuple[Place, int]] = field(default_factory=list)
    """Each cell that is merged downwards, and the last row that it covers."""


class Survey:
    """The limits are for all the sheets together. Each method raises `ValueError` as soon as one is passed."""

    def __init__(self) -> None:
        self.sheets: dict[str, Marks] = {}
        self.sheet = Marks()
        self._rows = self._cells = self._characters = self._merged = 0

    def cell(self, place: Place, characters: int, style: Style, text: str = "") -> None:
        """Note a cell that is not empty."""
        self._characters += characters
        if self._characters > MAX_CHARACTERS:
            require_within(MAX_CHARACTERS, self._characters, "characters", "Leave out old rows or unused columns.")
        if place[0] >= self.sheet.height or place[1] >= self.sheet.width:
            self.reach(place)
        if text:
            self.sheet.texts[place] = text
        if style.is_struck:
            self.sheet.struck.add(place)
        if has_words(style.number_format):
            self.sheet.formats[place] = style.number_format

    def reach(self, place: Place) -> None:
        sheet = self.sheet
        sheet.height, sheet.width = max(sheet.height, place[0] + 1), max(sheet.width, place[1] + 1)
        require_within(MAX_ROWS, self._rows + sheet.height - HEADER_ROWS, "rows")
        require_within(MAX_CELLS, self._cells + sheet.height * sheet.width, "cells")

    def merge(self, first: Place, last_row: int) -> None:
        self._merged += max(0, min(last_row, MAX_ROWS) - first[0])
        require_within(MAX_CELLS, self._merged, "merged cells", "Unmerge them.")
        if last_row > first[0]:
            self.sheet.merged.append((first, last_row))

    def comment(self, row: int, text: str) -> None:
        self.sheet.comments.setdefault(row, []).append(" ".join(text.split()))

    def end_sheet(self, name: str) -> None:
        self._rows += self.sheet.height
        self._cells += self.sheet.height * self.sheet.width
        self.sheets[name], self.sheet = self.sheet, Marks()
        require_within(MAX_SHEETS, len(self.sheets), "sheets", "Delete old ones.")
