"""Divides a text into runs, for a template to mark up."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, Protocol


class Span(Protocol):
    start: int
    end: int


def marked(text: str, findings: Sequence[Span]) -> Iterator[tuple[str, bool]]:
    """Each run, and whether any finding covers it."""
    covered = {place for finding in findings for place in range(finding.start, finding.end)}
    for is_covered, run in groupby(enumerate(text), lambda it: it[0] in covered):
        yield "".join(character for _, character in run), is_covered


def compared(old: str, new: str) -> Iterator[tuple[str, Literal["same", "removed", "added"]]]:
    """Word by word."""
    before, after = (re.findall(r"\s*(?:\w+|\S)", text) for text in (old, new))
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if change == "equal":
            yield "".join(before[start:end]), "same"
            continue
        if start < end:
            yield "".join(before[start:end]), "removed"
        if new_start < new_end:
            yield "".join(after[new_start:new_end]), "added"
