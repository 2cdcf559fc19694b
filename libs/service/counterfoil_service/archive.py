"""The backup file: a zip, so that its checksums catch damage and anyone can take a file out of it."""

import errno
import os
import shutil
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel

from counterfoil.errors import Invalid
from counterfoil_service.scratch import annex

FORMAT = 1
MANIFEST = "backup.json"
SHOP_FILES = "shop"
STORES = {"sender": "stores/sender/sender.db", "orchestrator": "stores/orchestrator/store.sqlite"}
"""In the order in which they are copied. A message passes from the first to the second, so it is in one of the two."""

MAX_MANIFEST_BYTES = 50_000_000
UNFINISHED = ".unfinished-counterfoil-"
_ABANDONED_AFTER_SECONDS = 86_400
"""A younger draft may be that of another backup, which is still being written."""

_FIRST_NAME_AT = 30
_SYNCED_AT_ONCE = 8_000_000
"""A running shop's commits would wait behind a whole store that went to the disk in one go."""
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Marked(BaseModel):
    counterfoil_backup: int


class Manifest(_Marked):
    shop: str
    taken_at: AwareDatetime
    version: str
    """Of the Counterfoil that took it. The stores may be an earlier one's."""
    shop_files: dict[str, float]
    """When each was last changed. An export's age comes from that, and a zip's own times have no zone."""


def write(file: Path, manifest: Manifest, members: Mapping[str, Path], scratch: Path) -> None:
    """Only its user can read it, and it gets its name once it is whole and on disk."""
    _remove_abandoned_drafts(file.parent)
    with annex(scratch, file.parent, UNFINISHED) as beside:
        draft = beside / file.name
        draft.touch(mode=0o600)
        with draft.open("wb") as stream:
            with ZipFile(stream, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
                for name, source in members.items():
                    archive.write(source, name)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    folder = os.open(file.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


def unpack(file: Path, into: Path) -> Manifest:
    """Every byte has been checked by the time this returns."""
    damaged = Invalid(f"{file} is damaged, or is not a Counterfoil backup. Nothing was changed.")
    with file.open("rb") as stream:
        try:
            archive = ZipFile(stream)
            manifest = _manifest_in(archive, file)
            names = members_of(manifest)
            if sum(archive.getinfo(it).file_size for it in names) > shutil.disk_usage(into).free:
                raise Invalid(f"The disk of {into.parent} has too little room to unpack {file}. Nothing was changed.")
            for name in names:
                (into / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(name) as member, (into / name).open("wb") as copy:
                    while part := member.read(_SYNCED_AT_ONCE):
                        copy.write(part)
                        os.fsync(copy.fileno())
        except _DAMAGE:
            raise damaged from None
        except OSError as error:
            # A damaged offset makes zipfile seek to before the start. Anything else is this machine's trouble.
            raise (damaged if error.errno == errno.EINVAL else error) from None
    return manifest


def members_of(manifest: Manifest) -> list[str]:
    return [*(f"{SHOP_FILES}/{_inside(it)}" for it in manifest.shop_files), *STORES.values()]


def is_backup(file: Path) -> bool:
    """By how it starts, so that one which is cut short counts too."""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as stream:
                start = stream.read(_FIRST_NAME_AT + len(MANIFEST))
            return start.startswith(b"PK") and start[_FIRST_NAME_AT:] == MANIFEST.encode()
    return False


def in_words(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(f"{UNFINISHED}*"):
        with suppress(OSError):  # it has just been finished, or is another user's
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(draft)


def _manifest_in(archive: ZipFile, file: Path) -> Manifest:
    with archive.open(MANIFEST) as member:
        written = member.read(MAX_MANIFEST_BYTES)
    if _Marked.model_validate_json(written).counterfoil_backup > FORMAT:
        raise Invalid(f"{file} was written by a newer Counterfoil. Restore it with that one.")
    return Manifest.model_validate_json(written)


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or not path.parts or path.parts[0] == ".counterfoil" or ".." in path.parts:
        raise ValueError(name)
    return path
