"""Where a command keeps its working copies of a shop's data.

They are inside the shop's folder and locked while in use, so that what a killed command leaves is found and removed.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from filelock import FileLock, Timeout

from counterfoil.local_shop import LocalShop

_LOCK = "lock"
_ANNEX = "annex"


class Purpose(StrEnum):
    BACKING_UP = "backing-up-"
    RESTORING = "restoring-"
    ERASING = "erasing-"
    RERUNNING = "rerunning-"


@contextmanager
def scratch_folder(shop: LocalShop, purpose: Purpose) -> Iterator[Path]:
    remove_abandoned(shop)
    with (
        tempfile.TemporaryDirectory(prefix=purpose, dir=shop.state_folder.absolute()) as folder,
        FileLock(Path(folder, _LOCK)),
    ):
        yield Path(folder)


@contextmanager
def annex(scratch: Path, within: Path, prefix: str) -> Iterator[Path]:
    """A folder that has to be somewhere else, and is removed with `scratch` if that is abandoned."""
    with tempfile.TemporaryDirectory(prefix=prefix, dir=within.absolute()) as folder:
        (scratch / _ANNEX).symlink_to(folder)
        yield Path(folder)


def remove_abandoned(shop: LocalShop) -> None:
    for folder in _folders(shop, *Purpose):
        with suppress(OSError), FileLock(folder / _LOCK, blocking=False):  # it is in use, or is another user's
            with suppress(FileNotFoundError):
                shutil.rmtree((folder / _ANNEX).readlink())
            shutil.rmtree(folder)


def outlasting(shop: LocalShop, purpose: Purpose, seconds: float) -> list[Path]:
    """Waits for the commands that are under way to end. Returns the folders of those that did not."""
    in_use = []
    for folder in _folders(shop, purpose):
        try:
            with FileLock(folder / _LOCK, timeout=seconds):
                pass
        except Timeout:
            in_use.append(folder)
        except FileNotFoundError:
            pass  # it was removed just as it was being locked
    return in_use


def _folders(shop: LocalShop, *purposes: Purpose) -> list[Path]:
    return [it for purpose in purposes for it in shop.state_folder.glob(f"{purpose}*")]
