"""Knowing when a disk is full, and saying so."""

import shutil
from pathlib import Path

from counterfoil.errors import DISK_FULL, Unavailable

FAILING = "DISK_FAILING"
LEAST_FREE_BYTES = 1_000_000
"""With less than this, one write fits and the next does not."""


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < LEAST_FREE_BYTES


def failing() -> Unavailable:
    message = "The store's file cannot be used. Check that its disk is sound, and that no quota on it is full."
    return Unavailable(message, reason=FAILING)


def full(disk: str = "The disk") -> Unavailable:
    """Like an outage, it passes without anything being changed in Counterfoil, and the work waits until then."""
    return Unavailable(
        f"{disk} is full, so nothing can be saved or sent. "
        "Free some space on it, and Counterfoil will carry on by itself.",
        reason=DISK_FULL,
    )
