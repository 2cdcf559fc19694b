"""The local models, as the rules see them. Retrieval runs them, so any call may raise `Unavailable`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Judgement:
    """Three chances that add up to 1."""

    follows: float
    open: float
    contradicted: float


Embed = Callable[[Sequence[str]], Vectors]
"""One row of unit length for each text."""

Tags = Mapping[str, Vectors]
"""By tag, the log-odds for each word of a message."""

Tag = Callable[[Sequence[tuple[Sequence[str], Sequence[str]]]], Sequence[Tags]]
"""Given the words of each message, and of the turn before it."""

Entail = Callable[[Sequence[tuple[str, str]]], Sequence[Judgement]]
"""One judgement for each premise and hypothesis."""
