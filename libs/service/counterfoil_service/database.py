"""A durable SQLite store, brought up to date by Alembic when it is opened."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, DateTime, Dialect, TypeDecorator, create_engine, event

from counterfoil.errors import Invalid


class Instant(TypeDecorator[datetime]):
    """An aware `datetime`, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Database:
    def __init__(self, file: Path, migrations: Path) -> None:
        """`migrations` is the folder of this store's Alembic revisions."""
        # Parameters stay out of error messages because they hold customers' words.
        self._engine = create_engine(
            URL.create("sqlite", database=str(file)), hide_parameters=True, pool_size=16, max_overflow=-1
        )
        event.listen(self._engine, "connect", _configure)
        # One writer at a time also avoids a race between writes and checkpoints that can corrupt SQLite < 3.51.3.
        self._writing = threading.Lock()
        try:
            self._migrate(migrations)
        except CommandError:
            raise Invalid(f"{file} was written by a newer Counterfoil. Upgrade to open it.") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the store."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or rolled back if it raises."""
        with self._writing, self._engine.begin() as connection:
            # A transaction that starts by reading fails at once, without waiting, if another has written since.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self, migrations: Path) -> None:
        config = Config()
        # Alembic reads these as ini values, in which % is special.
        config.set_main_option("script_location", str(Path(__file__).with_name("alembic")).replace("%", "%%"))
        config.set_main_option("path_separator", "newline")
        config.set_main_option("version_locations", str(migrations).replace("%", "%%"))
        with self.write() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `read` and `write` begin transactions themselves
    connection.execute("PRAGMA journal_mode = WAL")
    # With less than FULL, a power cut could lose the row that says an attempt started, and allow a duplicate.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
