"""A shop's own cases, in `cases/`, as a suite that tries the shop as it is today."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import tomlkit

from counterfoil.errors import Invalid
from counterfoil.local_shop import LocalShop
from counterfoil_cli.launcher.private_files import make_state_folder
from counterfoil_evals.kinds.replies import CASES
from counterfoil_evals.model_setting import own_setting
from counterfoil_evals.suite_files import read_text, visible_files
from counterfoil_service.archive import is_backup
from counterfoil_service.scratch import Purpose, scratch_folder
from counterfoil_shop.newest_file import newest_file
from counterfoil_shop.settings_file import SETTINGS_FILE

FOLDER = "cases"

_RECORDS = {"orders": "source", "quotes": "prices"}
"""The tables whose files change from day to day, and the key that names each file."""


@contextmanager
def as_a_suite(shop: Path) -> Iterator[Path]:
    cases = shop / FOLDER
    if not (cases / CASES).is_file():
        raise Invalid(f"The shop has no cases to rerun. Put them in {cases / CASES}.")
    make_state_folder(LocalShop(shop))
    with scratch_folder(LocalShop(shop), Purpose.RERUNNING) as scratch:
        suite = scratch / FOLDER
        files = (it for it in visible_files(shop) if not (it.is_relative_to(cases) or is_backup(it)))
        _copy(files, shop, suite / "shop")
        _copy([cases / CASES], cases, suite)
        if (cases / "shop" / SETTINGS_FILE).is_file():
            _use_records_of(cases / "shop", suite / "shop")
        if model := own_setting(shop):
            model.apply(suite / "shop")
        yield suite


def _use_records_of(fixed: Path, shop: Path) -> None:
    """Today's orders and prices give way to those that the cases were written for."""
    theirs, ours = (tomlkit.parse(read_text(it / SETTINGS_FILE)).unwrap() for it in (fixed, shop))
    for table, key in _RECORDS.items():
        file = fixed / newest_file(fixed, theirs.get(table, {}).get(key, ""))
        if table in ours and file.is_file():
            shutil.copyfile(file, shop / file.name)
            # A database or a vendor has columns of its own, which the suite's export need not share.
            is_a_file = (shop / ours[table].get(key, "")).suffix.lower() == file.suffix.lower()
            ours[table] = (ours if is_a_file else theirs)[table] | {key: file.name}
    (shop / SETTINGS_FILE).write_text(tomlkit.dumps(ours), "utf-8")


def _copy(files: Iterable[Path], source: Path, target: Path) -> None:
    for file in files:
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
        os.utime(copy, (file.stat().st_mtime,) * 2)  # by which the newest export may be told
