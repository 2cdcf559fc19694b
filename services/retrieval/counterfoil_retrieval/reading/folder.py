"""The `reference/` folder as it is now. Each look costs one `stat` a file, and only changed files are parsed."""

import hashlib
import os
import stat
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from counterfoil_retrieval.documents import Document
from counterfoil_retrieval.jobs import Job, done
from counterfoil_retrieval.reading.files import MAX_FILE_BYTES, ReferenceFile, branch_of, left_out, read_file
from counterfoil_retrieval.reading.listing import REFERENCE_FOLDER, Entry, Listing, read_listing, spelling
from counterfoil_retrieval.reading.metadata import Metadata
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.settings_file import SETTINGS_FILE, read_settings, setting_problem
from counterfoil_shop.shop import ALL_BRANCHES, Shop

MAX_FILES = 5000
STILL_READING = "This is still being read, and is left out until that is done. Wait, or divide it into smaller files."

_SHORT_TEXT_BYTES = 20_000
_CLUTTER = ("thumbs.db", "desktop.ini")
_TIMESTAMP_TICK_NS = 2_000_000_000
"""The coarsest among common file systems. Two saves within one tick can leave the same stamp."""

_Stamp = tuple[int, int, int, int]


@dataclass(frozen=True)
class Contents:
    files: tuple[ReferenceFile, ...]
    """With whatever else has a problem: a subfolder, or `shop.toml`."""

    @property
    def documents(self) -> tuple[Document, ...]:
        return tuple(it.document for it in self.files if it.document)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(problem for it in self.files for problem in it.problems))


@dataclass(frozen=True)
class _Reading:
    stamp: _Stamp | None
    """None if the file could change again without changing its stamp."""
    digest: bytes
    listed: Metadata | None
    """What `shop.toml` said of the file."""
    job: Job[ReferenceFile]


def check(shop_folder: Path) -> tuple[Problem, ...]:
    with closing(ReferenceFolder(shop_folder, read_settings(shop_folder, Shop))) as folder:
        return folder.read().problems


class ReferenceFolder:
    def __init__(self, shop_folder: Path, shop: Shop) -> None:
        self._shop_folder = shop_folder
        self._shop = shop
        self._lock = threading.Lock()
        self._readings: dict[str, _Reading] = {}
        self._listing = Listing()
        self._listing_stamp: _Stamp | None = None
        # Short texts, which are what owners edit most, never queue behind a manual.
        self._quick, self._slow = (ThreadPoolExecutor(count, thread_name_prefix="reading") for count in (1, 2))

    def read(self, patience: float | None = None) -> Contents:
        """Leaves out a file that has not been read within `patience` seconds of being noticed."""
        with self._lock:
            files, unmatched = self._look()
            readings, listing = self._readings, self._listing
        for path, reading in readings.items():
            if reading.job.ends_within(patience):
                files.append(_unless_in_doubt(reading.job.outcome.result(), listing, unmatched))
            elif reading.job.is_late():
                files.append(_noted(Problem(path, 0, STILL_READING, fatal=False), branch_of(reading.listed)))
        return Contents(tuple(files))

    def close(self) -> None:
        self._quick.shutdown(cancel_futures=True)
        self._slow.shutdown(cancel_futures=True)

    def _look(self) -> tuple[list[ReferenceFile], list[Entry]]:
        """Starts to read what has changed. Returns what cannot be read at all, and the tables that have no file."""
        listing = self._current_listing()
        faulty = [_noted(it) for it in listing.problems]
        faulty += (
            ReferenceFile(it.path, it.branch, None, it.problems) for it in listing.entries.values() if it.problems
        )
        unmatched = dict(listing.entries)
        readings: dict[str, _Reading] = {}
        for path, entry in self._files(REFERENCE_FOLDER, faulty):
            if len(readings) == MAX_FILES:
                message = f"Only {MAX_FILES:,} files are read, so this one and those after it are left out."
                faulty.append(_noted(Problem(path, 0, message, fatal=False)))
                break
            if listed := listing.entries.get(spelling(path)) if listing.entries else None:
                unmatched.pop(spelling(path), None)
                if not listed.metadata:
                    continue
            try:
                readings[path] = self._reading(path, entry.stat(), listed.metadata if listed else None)
            except OSError as error:
                faulty.append(_noted(_unreadable(path, error), listed.branch if listed else ALL_BRANCHES))
        self._readings = readings
        with suppress(ShopError):  # shop.toml is being replaced, and the next look reads it afresh.
            faulty += (_noted(self._without_file(it), it.branch) for it in unmatched.values())
        return faulty, list(unmatched.values())

    def _current_listing(self) -> Listing:
        try:
            stamp = _stamp((self._shop_folder / SETTINGS_FILE).stat())
        except OSError:
            stamp = None
        if stamp is None or stamp != self._listing_stamp:
            self._listing_stamp = stamp and _trusted(stamp)
            try:
                self._listing = read_listing(self._shop_folder, self._shop)
            except ShopError as error:
                self._listing = Listing(problems=error.problems)
        return self._listing

    def _without_file(self, entry: Entry) -> Problem:
        message = f'There is no file "{entry.name}" in {REFERENCE_FOLDER}/. Correct the name, or remove this table.'
        return setting_problem(self._shop_folder, entry.keys, message, fatal=False)

    def _files(self, folder: str, faulty: list[ReferenceFile]) -> Iterator[tuple[str, os.DirEntry[str]]]:
        try:
            with os.scandir(self._shop_folder / folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except FileNotFoundError:
            return
        except OSError as error:
            faulty.append(_noted(_unreadable(folder, error)))
            return
        for entry in entries:
            if _is_clutter(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from self._files(f"{folder}/{entry.name}", faulty)
            else:
                yield f"{folder}/{entry.name}", entry

    def _reading(self, path: str, status: os.stat_result, listed: Metadata | None) -> _Reading:
        stamp = _stamp(status)
        known = self._readings.get(path)
        if known and known.listed != listed:
            known = None
        if known and known.stamp == stamp:
            return known
        if problem := _why_not_to_open(path, status):
            return _Reading(stamp, b"", listed, done(left_out(problem.file, branch_of(listed), [problem])))

        trusted = _trusted(stamp)
        with (self._shop_folder / path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        digest = hashlib.sha256(content).digest()
        if known and known.digest == digest:
            return replace(known, stamp=trusted)
        is_quick = len(content) <= _SHORT_TEXT_BYTES and not path.lower().endswith((".pdf", ".docx"))
        saved = datetime.fromtimestamp(status.st_mtime, next(iter(self._shop.branches.values())).timezone).date()
        outcome = (self._quick if is_quick else self._slow).submit(read_file, path, content, saved, listed, self._shop)
        return _Reading(trusted, digest, listed, Job(outcome))


def _unless_in_doubt(file: ReferenceFile, listing: Listing, unmatched: list[Entry]) -> ReferenceFile:
    """A mistake in `shop.toml` must not give every branch a file that it was meant to keep to one."""
    if file.has_metadata or not file.document:
        return file
    stem = PurePosixPath(spelling(file.path)).stem
    alike = (it for it in unmatched if get_close_matches(stem, [PurePosixPath(spelling(it.name)).stem], cutoff=0.7))
    if entry := next(alike, None):
        message = f'{SETTINGS_FILE} describes "{entry.name}", which may mean this file. Correct or remove that table.'
        return left_out(file.path, entry.branch, [Problem(file.path, 0, message)])
    return replace(file, document=None) if listing.problems else file


def _why_not_to_open(path: str, status: os.stat_result) -> Problem | None:
    if (shown := path.encode(errors="replace").decode()) != path:
        return Problem(shown, 0, "The name is not valid Unicode. Rename the file.")
    if not stat.S_ISREG(status.st_mode):
        return Problem(path, 0, "This is a link to a folder, or not an ordinary file.")
    return None


def _stamp(status: os.stat_result) -> _Stamp:
    return (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)


def _trusted(stamp: _Stamp) -> _Stamp | None:
    # File systems stamp by the real time, so the injected clock has no say here.
    return stamp if all(abs(time.time_ns() - changed) > _TIMESTAMP_TICK_NS for changed in stamp[:2]) else None


def _is_clutter(name: str) -> bool:
    """What editors and file managers leave behind."""
    return name.startswith((".", "~", "#")) or name.endswith("~") or name.lower() in _CLUTTER


def _noted(problem: Problem, branch: str = ALL_BRANCHES) -> ReferenceFile:
    return ReferenceFile(problem.file, branch, None, (problem,))


def _unreadable(path: str, error: OSError) -> Problem:
    return Problem(path, 0, f"This cannot be read, so it is left out: {error.strerror}.", fatal=False)
