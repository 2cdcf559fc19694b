"""Writes a shop folder around an owner's export. It has no sample prices or hours, which would be quoted as true."""

import filecmp
import json
import shutil
from pathlib import Path
from typing import Any

from counterfoil.errors import AlreadyExists
from counterfoil_cli.launcher.services import output_of
from counterfoil_cli.sample_shops import refuse_to_overwrite


def write_proposed_shop(folder: Path, export: Path, country: str, encoding: str) -> tuple[list[str], dict[str, Any]]:
    """Returns the files written, and lookup's proposal. An export from outside the folder is copied in."""
    refuse_to_overwrite(folder)
    is_inside = export.resolve().is_relative_to(folder.resolve())
    source = export.resolve().relative_to(folder.resolve()).as_posix() if is_inside else export.name
    [line] = output_of("lookup", folder, "propose", str(export), source, country, encoding)
    answer, copy, written = json.loads(line), folder / source, ["shop.toml"]
    if not copy.exists():
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy2(export, copy)  # with its age, so that an old export does not pass for today's
        written.append(source)
    elif not filecmp.cmp(export, copy, shallow=False):
        raise AlreadyExists(f"{folder.absolute()} already has another {source}. Nothing was changed.")
    (folder / "shop.toml").write_text(answer["settings"], "utf-8")
    return written, answer["proposal"]
