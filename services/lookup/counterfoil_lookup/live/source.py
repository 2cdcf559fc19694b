"""What the live sources have in common."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from counterfoil.errors import Invalid
from counterfoil_lookup.export import Entry
from counterfoil_lookup.orders import Row
from counterfoil_lookup.source import OrderSource, SourceUnavailable, Trouble, troubles_with
from counterfoil_shop.secrets import Secret


class LiveSource(OrderSource, Protocol):
    name: str
    """What a clerk calls it."""

    def sample(self) -> list[Entry]:
        """Orders for the owner to look over. It makes each kind of request, so that any refusal shows now."""

    def troubles(self) -> list[Trouble]:
        return troubles_with(entry.row for entry in self.sample() if entry.row)


def rows_numbered(numbers: Sequence[str], entries: Iterable[Entry]) -> list[Row]:
    """A source may answer with more than was asked for. A row whose number is unreadable could be the one."""
    rows = (entry.row for entry in entries if entry.row)
    wanted = set(numbers)
    return [row for row in rows if not row.numbers or wanted.intersection(row.numbers)]


def digits_of(number: str) -> int:
    return int("".join(filter(str.isdecimal, number)))


def read_secret(secret: Secret, folder: Path) -> str:
    """Read at each use, so that a replaced file needs no restart."""
    try:
        return secret.read(folder)
    except Invalid as error:
        raise SourceUnavailable(f"The secret for the shop's orders is missing. {error}") from None
