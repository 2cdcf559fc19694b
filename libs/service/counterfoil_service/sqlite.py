"""A store in a file, for one process."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext

from counterfoil.errors import Unavailable
from counterfoil_service import disk


def engine_for(url: URL) -> Engine:
    # Parameters stay out of error messages because they hold customers' words.
    # The connection that was used last has the store's pages in its cache, so it is the one to use next.
    engine = create_engine(url, hide_parameters=True, pool_size=16, max_overflow=-1, pool_use_lifo=True)
    event.listen(engine, "connect", _configure)
    return engine


def name_disk_errors(engine: Engine) -> None:
    event.listen(engine, "handle_error", lambda it: _as_unavailable(it, engine.url))


def is_full(url: URL) -> bool:
    return disk.is_full(Path(url.database or "").parent)


def begin_reading(connection: Connection) -> None:
    connection.connection.cursor().execute("BEGIN")  # it cannot fail, and SQLAlchemy would take ten times as long


def begin_writing(connection: Connection) -> None:
    # A transaction that starts by reading fails at once, without waiting, if another has written since.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _as_unavailable(context: ExceptionContext, url: URL) -> Unavailable | None:
    """Where it cannot make or grow one of its side files, or meets a quota, SQLite says only that I/O failed."""
    code = getattr(context.original_exception, "sqlite_errorcode", 0)
    is_io = code & 0xFF in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    if code == sqlite3.SQLITE_FULL or (is_io and is_full(url)):
        return disk.full()
    return disk.failing() if is_io else None


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the functions above begin transactions themselves
    connection.execute("PRAGMA journal_mode = WAL")
    # With less than FULL, a power cut could lose the row that says an attempt started, and allow a duplicate.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # which `scrubbing` relies on
