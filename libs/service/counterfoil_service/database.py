"""A durable store, in SQLite or PostgreSQL, brought up to date by Alembic when it is opened."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, DateTime, Dialect, TypeDecorator
from sqlalchemy.exc import OperationalError, ProgrammingError

from counterfoil.errors import DISK_FULL, Invalid, Unavailable
from counterfoil_service import disk, postgresql, sqlite
from counterfoil_service.health import Health
from counterfoil_service.scrubbing import Scrubber

REFUSAL_SHOWN_SECONDS = 60.0
"""A small write can fit where a large one did not, so a write that works does not show that there is room again."""

log = logging.getLogger(__name__)


class Instant(TypeDecorator[datetime]):
    """An aware `datetime`, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Database:
    def __init__(self, place: Path | URL, migrations: Path) -> None:
        """`place` is an SQLite file or a PostgreSQL database, and `migrations` the folder of its Alembic revisions."""
        self.url = place if isinstance(place, URL) else URL.create("sqlite", database=str(place))
        self.is_shared = isinstance(place, URL)
        """Whether other replicas may be using it."""
        self._kind = postgresql if self.is_shared else sqlite
        self._engine = self._kind.engine_for(self.url)
        if not self.is_shared:
            sqlite.name_disk_errors(self._engine)
        # One writer at a time also avoids a race between writes and checkpoints that can corrupt SQLite < 3.51.3.
        self._writing = threading.Lock()
        self._scrubber = Scrubber(place, self._engine, self._writing) if isinstance(place, Path) else None
        self._is_outdated = False
        self._health = Health()
        self._refusal = ("", 0.0)
        """The disk's latest refusal that its free space does not explain, and until when that is shown."""
        try:
            self._format = self._open(migrations)
            if self._scrubber:
                with suppress(OperationalError, Unavailable):  # with no room now, it is done at the first scrub
                    self._scrubber.prepare()
        except Exception:
            self.close()
            raise

    @property
    def problem(self) -> str:
        """What keeps it from saving, and what to do. Empty if nothing does. It never waits for the store."""
        if self._disk_is_full():
            return str(disk.full())
        refusal, shown_until = self._refusal
        return refusal if time.monotonic() < shown_until else self._health.problem

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the store."""
        with self._watched(), self._engine.connect() as connection:
            self._kind.begin_reading(connection)
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or rolled back if it raises.

        These run one at a time, across all replicas, so a block must not wait for anything but the store.
        """
        with self._watched(), self._alone() as connection:
            if format_of(connection) != self._format:
                raise self._outdated()
            yield connection

    def connect(self) -> Connection:
        """For what is neither a read nor a write of the store."""
        return Connection(self._engine)

    def scrub(self) -> None:
        """Leave nothing of deleted rows in the store's files. A server's files are for its administrator to scrub."""
        if self._scrubber:
            self._scrubber.scrub()

    def close(self) -> None:
        self._engine.dispose()
        if self._scrubber:
            self._scrubber.close()

    @contextmanager
    def _alone(self) -> Iterator[Connection]:
        with self._writing, self._engine.begin() as connection:
            self._kind.begin_writing(connection)
            yield connection

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except Unavailable as outage:
            if outage.reason not in (DISK_FULL, disk.FAILING):
                self._health.failed(str(outage))
            elif not self._disk_is_full():
                self._refusal = (str(outage), time.monotonic() + REFUSAL_SHOWN_SECONDS)
            raise
        if not self._is_outdated:
            self._health.worked()

    def _disk_is_full(self) -> bool:
        return not self.is_shared and sqlite.is_full(self.url)

    def _open(self, migrations: Path) -> str:
        name = f'The database "{self.url.database}"' if self.is_shared else self.url.database
        try:
            with self._alone() as connection:
                if self.is_shared:
                    postgresql.claim_database(connection, mark=min(migrations.glob("[0-9]*.py")).stem)
                migrate(connection, migrations)
                return format_of(connection)
        except CommandError:
            raise Invalid(f"{name} was written by a newer Counterfoil. Upgrade to open it.") from None
        except Unavailable as outage:
            cause = "the disk is full." if outage.reason == DISK_FULL else _first_line(outage.__cause__)
            raise Unavailable(f"{name} cannot be opened: {cause}") from None
        except ProgrammingError as refusal:
            raise Invalid(f"{name} cannot be opened: {_first_line(refusal.orig)}") from None

    def _outdated(self) -> Unavailable:
        """A caller who tries again may reach a newer replica."""
        message = "A newer Counterfoil has upgraded the store, so this one no longer writes to it. Upgrade it too."
        if not self._is_outdated:
            self._is_outdated = True
            log.error(message)
        return Unavailable(message, reason="NEWER_STORE")


def migrate(connection: Connection, migrations: Path, to: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    # Alembic reads these as ini values, in which % is special.
    config.set_main_option("script_location", str(Path(__file__).with_name("alembic")).replace("%", "%%"))
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", str(migrations).replace("%", "%%"))
    command.upgrade(config, to)


def format_of(connection: Connection) -> str:
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one())


def _first_line(error: BaseException | None) -> str:
    return str(error).partition("\n")[0]
