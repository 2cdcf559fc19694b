"""What a CSV file and a workbook have in common: numbered rows of text."""

import re
from collections.abc import Iterator, Sequence, Set
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple, Protocol

UNSAVED_FORMULA = "=…"

# As spreadsheets spell them in the commoner languages: #REF!, #NAME?, #N/A, #NV, Err:502, and #### for "too narrow".
_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/ ]{1,14}[!?]|#N/?[ADVB]|#{3,}|Err:\d{3}", re.IGNORECASE)
_FORMULA = re.compile(r"=(?:…|\$?[A-Z][\w.$]*[(!\d]).*", re.DOTALL)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_TOTAL = re.compile(r"(?:grand|sub)?[ -]?(?:tota+l[es]?|sum(?:me|ma)?|gesamt(?:ergebnis|summe)?) ?:?", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""
    """Set if the cells may not be under their own headings."""
    unfinished: bool = False
    """The file stops in the middle of this row."""
    struck: Set[int] = frozenset()
    """The places of the cells that are struck through, wholly or in part."""
    hidden: bool = False
    comments: Sequence[str] = ()


class Sheet(Protocol):
    """A workbook's sheet, or a text file as one separator divides it."""

    name: str
    """Empty for a text file."""
    hidden: bool
    ends_in_line_break: bool

    def top(self, count: int) -> Iterator[Line]:
        """The first rows, any of which could be the header."""

    def below(self, header: Line) -> Iterator[Line]: ...

    def is_half_converted(self, header: Line, column: int) -> bool:
        """A spreadsheet that expects the other order turns 03/04 into the wrong date, and leaves 25/04 as text."""


def says_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell))


def defect_in(cell: str) -> str:
    """Why the cell stands for a value that cannot be known, to follow its heading. Empty for any other cell."""
    if _ERROR.fullmatch(cell):
        return "holds a spreadsheet's error in place of its value"
    if _FORMULA.fullmatch(cell):
        return "is a formula with no saved result. Open the file in a spreadsheet and save it"
    return ""


def as_text(value: object) -> str:
    """A value from a workbook or a database, as a clean CSV file would spell it."""
    match value:
        case None:
            return ""
        case float():
            # A spreadsheet keeps 15 digits. The rest is the noise of binary fractions.
            return f"{Decimal(f'{value:.15g}'):f}" if abs(value) < 1e15 else f"{value:.14E}"
        case Decimal():
            return f"{value.normalize():f}"
        case datetime() if value.microsecond >= 999_000 and value.year < datetime.max.year:  # noqa: DTZ901
            return (value + timedelta(milliseconds=1)).isoformat(" ", "seconds")  # 15:00, as a fraction of a day
        case datetime():
            return value.isoformat(" ", "seconds")
    return _INVISIBLE.sub("", str(value)).strip()
