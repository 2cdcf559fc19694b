"""What a run of any kind of suite comes to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel
from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


class Figure(BaseModel):
    """From 0 to 1, and higher is always better."""

    value: float
    count: int | None = None
    total: int | None = None


class Verdict(BaseModel):
    """How one case went."""

    id: str
    tags: list[str] = []
    failure: str = ""
    """A word for the kind of failure, such as "unsafe". Empty if the case passed."""
    asked: str = ""
    got: str = ""
    faults: list[str] = []


@dataclass(frozen=True)
class Outcome:
    figures: Mapping[str, Figure | None]
    """None where the suite has no case to measure it on."""
    verdicts: Sequence[Verdict]
    predictions: Sequence[Mapping[str, object]]
    labels: Sequence[str]
    """The suite's files and folders that the figures depend on."""


def share(results: Iterable[bool]) -> Figure | None:
    held = list(results)
    return Figure(value=sum(held) / len(held), count=sum(held), total=len(held)) if held else None


def progress(items: Iterable[Item], doing: str, total: int | None = None) -> Iterator[Item]:
    yield from track(items, doing, total, console=Console(stderr=True))
