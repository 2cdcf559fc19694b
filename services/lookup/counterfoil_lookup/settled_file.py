"""A file that another program replaces from time to time, and that must never be used half written."""

import hashlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from counterfoil_lookup.spreadsheets.tables import TableError, read_file

QUIET_SECONDS = 3
"""Cut off between two rows, a file looks whole. Only time tells a writer that has paused from one that has finished."""
PATIENCE_SECONDS = 5
"""The orchestrator waits ten seconds, and should hear the cause."""

_POLL_SECONDS = 0.1
_COARSEST_FILE_TIME_SECONDS = 2

T = TypeVar("T")


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified: float
    changed: float


@dataclass(frozen=True)
class Saved(Generic[T]):
    contents: T
    at: datetime


class SettledFile(Generic[T]):
    """Times here are the machine's and not the injected clock's, since they are compared with the file system's."""

    def __init__(self, path: Path | Callable[[], Path], parse: Callable[[bytes], T]) -> None:
        self._locate = path if callable(path) else lambda: path
        self._parse = parse
        self._lock = threading.Lock()
        self._first_seen: tuple[_Stamp | None, float] = None, 0
        self._read: _Stamp | None = None
        self._digest = b""
        self._parsed: T | TableError

    def current(self) -> Saved[T]:
        """Never an earlier file's contents. Costs one `stat` unless the file has changed. Raises `TableError`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._lock.acquire(timeout=max(0, deadline - time.monotonic())):
            try:
                if saved := self._if_settled():
                    return saved
            finally:
                self._lock.release()
            if time.monotonic() >= deadline:
                raise TableError("The file is still being written. Try again in a moment.")
            time.sleep(_POLL_SECONDS)
        raise TableError("The file is still being read. Try again in a moment.")

    def _if_settled(self) -> Saved[T] | None:
        stamp = _stamp_of(path := self._locate())
        if stamp is None or stamp != self._read:
            if stamp and not self._is_quiet(stamp):
                return None
            # A second write in the same tick of the file system's clock would leave the stamp as it is, so a young
            # stamp is not remembered.
            is_young = not stamp or abs(time.time() - stamp.changed) <= _COARSEST_FILE_TIME_SECONDS
            self._read = None
            self._take(read_file(path))
            if stamp is None or stamp != _stamp_of(path):
                return None
            self._read = None if is_young else stamp
        if isinstance(self._parsed, TableError):
            raise TableError(str(self._parsed), self._parsed.line)
        return Saved(self._parsed, datetime.fromtimestamp(stamp.modified, UTC))

    def _is_quiet(self, stamp: _Stamp) -> bool:
        """By its age or, since a file server's clock may be ahead, by how long it has been seen unchanged."""
        if stamp != self._first_seen[0]:
            self._first_seen = stamp, time.monotonic()
        return max(time.time() - stamp.modified, time.monotonic() - self._first_seen[1]) >= QUIET_SECONDS

    def _take(self, content: bytes) -> None:
        if (digest := hashlib.sha256(content).digest()) == self._digest:
            return
        try:
            self._parsed = self._parse(content)
        except TableError as error:
            self._parsed = TableError(str(error), error.line)  # without the traceback, which holds the whole file
        self._digest = digest


def _stamp_of(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _Stamp(status.st_ino, status.st_size, status.st_mtime, status.st_ctime)
