"""What is wrong in a shop folder, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from counterfoil.errors import Invalid


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    """Relative to the shop folder."""
    line: int
    """Counted from 1, or 0 for the file as a whole."""
    message: str
    fatal: bool = True
    """The shop cannot start. Otherwise it runs without the row or file concerned."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"


class ShopError(Invalid):
    """The shop folder cannot be used as it is."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)), reason="SHOP_FOLDER")
