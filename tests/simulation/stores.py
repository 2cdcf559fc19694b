"""The services' real tables, in memory. A store outlives the process that writes to it."""

import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import StaticPool, create_engine

from counterfoil_service.database import Database
from tests.simulation.scheduler import Bell


def _in_memory():
    return sqlite3.connect(":memory:", isolation_level=None)


def _copy_of(source):
    source.backup(copy := _in_memory())
    return copy


@cache
def _migrated(migrations):
    """An empty store, and a connection that all histories share, since its engine remembers compiled statements."""
    with TemporaryDirectory() as folder:
        Database(file := Path(folder, "store"), migrations).close()
        with closing(sqlite3.connect(file)) as source:
            empty = _copy_of(source)
    live = _in_memory()
    live.execute("PRAGMA foreign_keys = ON")
    return empty, live, create_engine("sqlite://", creator=lambda: live, poolclass=StaticPool).connect()


class MemoryDatabase:
    """Stands for `Database`."""

    is_shared = False
    url = None

    def __init__(self, world, migrations, before_writing):
        empty, self._live, self._connection = _migrated(migrations)
        self._before_writing = before_writing
        self.written = Bell(world)
        self.put_back(empty)

    @contextmanager
    def read(self):
        yield self._connection

    @contextmanager
    def write(self):
        self._before_writing()
        changes = self._live.total_changes
        self._live.execute("BEGIN")
        with self._live:
            yield self._connection
        if self._live.total_changes != changes:
            self.written.ring()

    def copy(self):
        return _copy_of(self._live)

    def put_back(self, copy):
        copy.backup(self._live)
