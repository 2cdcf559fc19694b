"""Restores a backup. Both stores are made ready on the side before either is put in place."""

import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil.local_shop import LocalShop
from counterfoil_cli.backups import shop_files
from counterfoil_cli.launcher.databases import databases_as_last_run
from counterfoil_cli.launcher.private_files import make_state_folder
from counterfoil_cli.launcher.running import only_run
from counterfoil_cli.launcher.services import output_of
from counterfoil_service import archive
from counterfoil_service.scratch import Purpose, scratch_folder
from counterfoil_shop.settings_file import SETTINGS_FILE


@dataclass(frozen=True)
class Restored:
    manifest: archive.Manifest
    unfinished_tasks: int
    kept: dict[str, bool]
    """For each kind of later news, whether the replaced stores could be read for it."""
    shop_files: list[str]
    set_aside: list[str]


def restore_backup(folder: Path, file: Path, now: datetime, *, renamed: bool) -> Restored:
    shop = LocalShop(folder)
    databases = databases_as_last_run(shop)
    folder.mkdir(parents=True, exist_ok=True)
    make_state_folder(shop)
    # Beside the stores, so that putting one in place is a rename.
    with only_run(shop), scratch_folder(shop, Purpose.RESTORING) as scratch:
        manifest = archive.unpack(file, scratch)
        unpacked, is_new = scratch / archive.SHOP_FILES, not (folder / SETTINGS_FILE).exists()
        if not (is_new or renamed):
            _require_same_shop(manifest, folder)

        def ask(service: str, command: str, *arguments: str) -> Any:
            copy = str(scratch / archive.STORES[service])
            return json.loads(output_of(service, folder, command, copy, *arguments, variables=databases[service])[0])

        sender = ask("sender", "prepare-copy")
        settings_in = unpacked if is_new else folder.absolute()
        orchestrator = ask("orchestrator", "prepare-copy", str(sender["epoch"]), str(settings_in))
        written = shop_files.put_back(unpacked, manifest.shop_files, folder) if is_new else []
        # The sender goes first: from then on it refuses the grants of any store but the one that follows.
        set_aside = [ask("sender", "put-copy-back", label := f"{now:%Y%m%d-%H%M%S}")]
        try:
            set_aside.append(ask("orchestrator", "put-copy-back", label))
        except CounterfoilError as error:
            raise Invalid(f"{error}\nThe restore is half done, and nothing can be sent. Run it again.") from None
    kept = sender["kept"] | orchestrator["kept"]
    return Restored(manifest, orchestrator["unfinished_tasks"], kept, written, [it for it in set_aside if it])


def _require_same_shop(manifest: archive.Manifest, folder: Path) -> None:
    if (name := shop_files.outline_of(folder).name) != manifest.shop:
        raise Invalid(
            f'This is a backup of "{manifest.shop}", and the shop here is "{name}". Nothing was changed. '
            "If they are the same shop, add --renamed."
        )
