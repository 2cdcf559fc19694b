"""Erases a customer from the backups in the shop's folder and from the stores that a restore set aside.

Each stays usable, and in its own format: a backup from before an upgrade is what the shop would roll back to.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil.local_shop import LocalShop
from counterfoil_orchestrator.store import erasure, schema
from counterfoil_orchestrator.workflow.desk import Desk, Transaction
from counterfoil_orchestrator.workflow.records import copy_finding
from counterfoil_orchestrator.workflow.records.erased_tasks import end_and_erase
from counterfoil_orchestrator.workflow.shop_files import accepted_questions
from counterfoil_service import archive, copies, scratch
from counterfoil_service.copies import Place
from counterfoil_service.database import Database
from counterfoil_service.environment import EXIT_REFUSED, state_folder
from counterfoil_service.scratch import Purpose
from counterfoil_shop.contacts import spellings

BACKUP_WAIT_SECONDS = 600.0

Erase = Callable[[str, Path], None]
"""Takes the contact and a scratch folder."""


class Copies:
    def __init__(self, folder: Path, desk: Desk) -> None:
        self._shop = LocalShop(folder.resolve())
        self._desk = desk

    def names(self) -> list[str]:
        return list(self._listed())

    def erase(self, contact: str) -> list[str]:
        """Once the live stores are clear, so that no later backup has them. Says which copies may still hold them."""
        with FileLock(state_folder(self._shop.folder, "orchestrator") / "copies.lock"):
            problems = self._clear_unfinished()
            for name, erase in self._listed().items():
                try:
                    with scratch.scratch_folder(self._shop, Purpose.ERASING) as work:
                        erase(contact, work)
                except (CounterfoilError, DBAPIError, sqlite3.Error, OSError) as error:
                    problems.append(f"{name}: {copies.cause_of(error)}")
        return problems

    def _clear_unfinished(self) -> list[str]:
        """A backup that is under way may have copied the stores before the erasure, so its file is waited for."""
        drafts = copy_finding.drafts(self._shop)
        if stalled := scratch.outlasting(self._shop, Purpose.BACKING_UP, BACKUP_WAIT_SECONDS):
            return [f"{self._name(it)}: A backup is still being taken." for it in stalled]
        scratch.remove_abandoned(self._shop)
        for draft in drafts:
            shutil.rmtree(draft, ignore_errors=True)
        return [f"{self._name(it)}: It cannot be removed." for it in drafts if it.exists()]

    def _listed(self) -> dict[str, Erase]:
        listed: dict[str, Erase] = {}
        for file in copy_finding.backups(self._shop):
            listed[self._name(file)] = partial(self._erase_from_backup, file)
        for service, member in archive.STORES.items():
            for file in copies.files_set_aside(self._shop.state_folder / service / Path(member).name):
                listed[self._name(file)] = partial(self._erase_from_file, service, file)
        if self._desk.database.is_shared:
            for name, url in copies.schemas_set_aside(self._desk.database.url).items():
                listed[f"the schema {name}"] = partial(self._erase_from_schema, url)
        return listed

    def _name(self, path: Path) -> str:
        return str(path.relative_to(self._shop.folder) if path.is_relative_to(self._shop.folder) else path)

    def _erase_from_backup(self, file: Path, contact: str, work: Path) -> None:
        taken, manifest = file.stat(), archive.unpack(file, unpacked := _made(work / "backup"))
        stores = {service: unpacked / member for service, member in archive.STORES.items()}
        has_changed = any(copies.mentions(it, spelt) for it in stores.values() for spelt in spellings(contact))
        if has_changed:
            _ask("sender", self._shop.folder, contact, stores["sender"])
            task_ids = self._erase_tasks_in_file(stores["orchestrator"], contact, work)
            accepted_questions.remove_from(unpacked / archive.SHOP_FILES, task_ids)
        try:
            has_changed |= bool(_ask("lookup", unpacked / archive.SHOP_FILES, contact))
        finally:  # an export that cannot be changed is no reason to keep their messages
            if has_changed:
                archive.write(file, manifest, {it: unpacked / it for it in archive.members_of(manifest)}, work)
                os.utime(file, (taken.st_atime, taken.st_mtime))  # by which the owner may be expiring backups

    def _erase_from_file(self, service: str, file: Path, contact: str, work: Path) -> None:
        if any(copies.mentions(file, it) for it in spellings(contact)):
            if service == "sender":
                _ask(service, self._shop.folder, contact, file)
            else:
                self._erase_tasks_in_file(file, contact, work)

    def _erase_from_schema(self, url: URL, contact: str, _: Path) -> None:
        self._erase_tasks(url, contact)

    def _erase_tasks_in_file(self, file: Path, contact: str, work: Path) -> list[str]:
        if copies.is_current(file, schema.MIGRATIONS):
            return self._erase_tasks(file, contact)
        task_ids = self._erase_tasks(upgraded := Path(shutil.copyfile(file, work / "upgraded")), contact)
        with copies.changing(file) as connection:
            erasure.carry_back(connection, upgraded, task_ids)
        return task_ids

    def _erase_tasks(self, place: Place, contact: str) -> list[str]:
        with closing(Database(place, schema.MIGRATIONS)) as database:
            with database.write() as connection:
                theirs = erasure.every_task_of(connection, contact)
                doomed = [it.id for it in theirs + erasure.reports_quoting(connection, theirs)]
                transaction = Transaction(connection, self._desk.clock(), alerts_staff=False, release=None)
                task_ids = end_and_erase(transaction, doomed, self._desk.settings, "Erased at an owner's request.")
            database.scrub()
        # A task that a restore has lost is known only here, and a question may have been accepted from it.
        accepted_questions.remove_from(self._shop.folder, task_ids)
        return task_ids


def _made(folder: Path) -> Path:
    folder.mkdir()
    return folder


def _ask(service: str, folder: Path, contact: str, *arguments: Path) -> str:
    """Only a service's own code reads its data. The contact is kept off the command line, which others can see."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("COUNTERFOIL_")}
    done = subprocess.run(
        [sys.executable, "-P", "-m", f"counterfoil_{service}", "erase-from-copy", *arguments],
        input=contact.encode(),
        env=environment | {"COUNTERFOIL_SHOP": str(folder)},
        capture_output=True,
    )
    if done.returncode == EXIT_REFUSED:
        raise Invalid(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise CounterfoilError(f"The {service} service's part failed with status {done.returncode}.")
    return done.stdout.decode()
