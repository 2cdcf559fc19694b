"""Finds the copies of a shop's stores that lie in its folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from counterfoil.local_shop import LocalShop
from counterfoil_service import archive
from counterfoil_shop.settings_file import SETTINGS_FILE


def backups(shop: LocalShop) -> list[Path]:
    """Under any name, since the owner chooses it."""
    found = (folder / name for folder, names in _folders(shop) for name in names)
    return sorted({it.resolve() for it in found if not _is_a_store(it) and archive.is_backup(it)})


def drafts(shop: LocalShop) -> list[Path]:
    """The folders in which backups are being written, or were when they were killed."""
    return [draft for folder, _ in _folders(shop) for draft in folder.glob(f"{archive.UNFINISHED}*")]


def _folders(shop: LocalShop) -> Iterator[tuple[Path, list[str]]]:
    """With the names of their files. A folder with settings of its own is another shop."""
    for top in (shop.folder, shop.backups_folder):  # which may be a link to another disk
        for folder, inner, names in os.walk(top):
            if Path(folder) == shop.state_folder:
                inner.clear()
            inner[:] = [it for it in inner if not (it.startswith(archive.UNFINISHED) or _is_a_shop(Path(folder, it)))]
            yield Path(folder), names


def _is_a_shop(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS_FILE)  # noqa: PTH113 (it never raises)


def _is_a_store(file: Path) -> bool:
    """It may be a link to the live one, and even to look into that would drop this process's locks on it."""
    return Path(os.path.realpath(file)).suffix in (".sqlite", ".sqlite-shm")
