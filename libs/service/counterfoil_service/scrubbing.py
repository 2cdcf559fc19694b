"""Clears an SQLite store's files of deleted rows, while the store goes on being written.

`secure_delete` zeroes a row as it is deleted. But when SQLite moves rows between pages, it can leave copies of them in
the unused middle of a page, which no statement reaches but VACUUM, and that stops all writes for as long as it takes to
rewrite the store. So this zeroes those gaps in the file itself. SQLite never reads them: see "B-tree Pages" in
https://www.sqlite.org/fileformat.html.

In WAL mode only a checkpoint writes to the file, and none can while a read that began with an empty log is open. The
file is touched only within such a read.
"""

import os
import struct
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine

from counterfoil.errors import Unavailable

PATIENCE_SECONDS = 120.0
"""For a long read, such as a backup's, to end."""
WRITERS_WAIT_MS = 100
RETRY_SECONDS = 1.0

_SECURELY_DELETED = 1
"""The `user_version` of a store that has had `secure_delete` on ever since it was last rewritten."""
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By the first byte of a b-tree page. Any other page that is in use starts with a page number, high byte first."""
_MOST_PAGES = min(_HEADER_BYTES) << 24
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24


class _BeingRead(Exception):
    """The log cannot be emptied just now."""


class Scrubber:
    def __init__(self, file: Path, engine: Engine, writing: threading.Lock) -> None:
        """`writing` is held by whoever writes to the store."""
        self._path = file
        self._log = Path(f"{file.resolve()}-wal")
        self._engine = engine
        self._writing = writing
        self._scrubbing = threading.Lock()
        self._file: int | None = None

    def prepare(self) -> None:
        """Rewrites a store in which more than the gaps may hold old rows, or whose pages cannot be told apart."""
        with self._writing, self._engine.connect() as connection:
            if (
                _pragma(connection, "user_version") != _SECURELY_DELETED
                or _pragma(connection, "auto_vacuum")
                or _pragma(connection, "page_count") >= _MOST_PAGES
            ):
                connection.exec_driver_sql("PRAGMA auto_vacuum = NONE")
                connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql(f"PRAGMA user_version = {_SECURELY_DELETED}")
                _pragma(connection, "wal_checkpoint(TRUNCATE)")

    def scrub(self) -> None:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        with self._scrubbing:
            self.prepare()
            while not self._swept():
                if time.monotonic() >= give_up_at:
                    raise Unavailable("The store is being read, perhaps for a backup, so its files cannot be cleared.")
                time.sleep(RETRY_SECONDS)

    def close(self) -> None:
        """Only with the store: closing any descriptor of a file drops all of this process's locks on it."""
        with self._scrubbing:
            if self._file is not None:
                os.close(self._file)
                self._file = None

    def _swept(self) -> bool:
        with self._engine.connect() as connection, ExitStack() as frozen:
            connection.detach()  # its timeout and its cached pages must go with it
            _pragma(connection, f"busy_timeout = {WRITERS_WAIT_MS}")
            size = _pragma(connection, "page_size")
            try:
                with self._writing:
                    frozen.enter_context(self._frozen(connection))
                self._zero_gaps(range(1, _pragma(connection, "page_count") + 1), size)
                with self._writing:
                    # What was written meanwhile may have taken a gap's contents with it, even to another page.
                    written = self._pages_in_log(size)
                    frozen.close()
                    with self._frozen(connection):
                        self._zero_gaps(written, size)
                    # Any write makes the other connections drop their cached pages, which still have the old gaps.
                    connection.exec_driver_sql(f"PRAGMA user_version = {_SECURELY_DELETED}")
            except _BeingRead:
                return False
        return True

    @contextmanager
    def _frozen(self, connection: Connection) -> Iterator[None]:
        """The log is emptied, and the file cannot change."""
        if _pragma(connection, "wal_checkpoint(TRUNCATE)"):
            raise _BeingRead
        connection.exec_driver_sql("BEGIN")
        try:
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()
            if self._log.stat().st_size:  # another process has written
                raise _BeingRead
            yield
        finally:
            connection.exec_driver_sql("ROLLBACK")

    def _zero_gaps(self, pages: Iterable[int], size: int) -> None:
        if self._file is None:
            self._file = os.open(self._path, os.O_RDWR)
        for offset in ((number - 1) * size for number in pages):
            page = os.pread(self._file, size, offset)
            if (gap := page[(place := _gap_in(page))]) != (zeros := bytes(len(gap))):
                os.pwrite(self._file, zeros, offset + place.start)
        os.fsync(self._file)

    def _pages_in_log(self, size: int) -> set[int]:
        with self._log.open("rb") as log:
            frames = range(_LOG_HEADER_BYTES, self._log.stat().st_size, _FRAME_HEADER_BYTES + size)
            return {int.from_bytes(os.pread(log.fileno(), 4, it)) for it in frames} - {0}


def _gap_in(page: bytes) -> slice:
    """Between the pointers to a b-tree page's cells and the cells themselves. Empty for any other page."""
    if not (page and (header := _HEADER_BYTES.get(page[0]))):
        return slice(0, 0)
    cells, first_cell = struct.unpack_from(">HH", page, 3)
    return slice(header + 2 * cells, first_cell or len(page))


def _pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").one()[0])
