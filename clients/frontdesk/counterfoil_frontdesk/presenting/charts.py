"""The geometry of a column chart, in percentages, so that the page can draw it at any size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Chart:
    top: float
    """A round number that no value exceeds."""
    step: float
    """The width given to each column."""

    def height(self, value: float | None) -> float:
        return round(100 * (value or 0) / self.top, 2)


def columns(values: Sequence[float | None], at_least: float = 1) -> Chart:
    highest = max(at_least, *(value or 0 for value in values))
    magnitude = 10 ** math.floor(math.log10(highest))
    return Chart(math.ceil(highest / magnitude) * magnitude, 100 / len(values))
