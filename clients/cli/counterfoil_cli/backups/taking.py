"""Takes a backup, whether or not the shop is running."""

from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from counterfoil.errors import AlreadyExists, NotFound
from counterfoil.local_shop import LocalShop
from counterfoil_cli.backups import shop_files
from counterfoil_cli.launcher.databases import databases_as_last_run
from counterfoil_cli.launcher.private_files import make_state_folder
from counterfoil_cli.launcher.services import output_of
from counterfoil_service import archive
from counterfoil_service.scratch import Purpose, scratch_folder


def take_backup(folder: Path, to: Path | None, now: datetime) -> tuple[Path, archive.Manifest]:
    shop, files = LocalShop(folder), shop_files.listed(folder)
    databases = databases_as_last_run(shop)
    file = _destination(shop, to, now)
    manifest = archive.Manifest(
        counterfoil_backup=archive.FORMAT,
        shop=shop_files.outline_of(folder).name,
        taken_at=now,
        version=version("counterfoil"),
        shop_files={name: it.stat().st_mtime for name, it in files.items()},
    )
    make_state_folder(shop)
    with scratch_folder(shop, Purpose.BACKING_UP) as copies:
        members = {f"{archive.SHOP_FILES}/{name}": it for name, it in files.items()}
        for service, name in archive.STORES.items():
            members[name] = copies / service
            output_of(service, folder, "copy-store", str(members[name]), variables=databases[service])
        archive.write(file, manifest, members, copies)
    return file, manifest


def _destination(shop: LocalShop, to: Path | None, now: datetime) -> Path:
    if to is None:
        to = shop.backups_folder
        to.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = to / f"counterfoil-{now:%Y%m%d-%H%M%S}.zip" if to.is_dir() else to
    if file.exists():
        raise AlreadyExists(f"{file} is already there, and a backup overwrites nothing. Name another file or a folder.")
    if not file.parent.is_dir():
        raise NotFound(f"There is no folder {file.parent}.")
    return file.absolute()
