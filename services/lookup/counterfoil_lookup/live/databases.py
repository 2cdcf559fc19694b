"""Connections that cannot write, and that give up in time."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, CursorResult, NullPool, create_engine, make_url, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from counterfoil_lookup.live.settings import SqlSettings
from counterfoil_lookup.source import SourceUnavailable

Query = Callable[[str, Mapping[str, object]], CursorResult[Any]]

_STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 10_000


@contextmanager
def querying(folder: Path, settings: SqlSettings, password: str | None) -> Iterator[Query]:
    """A new connection each time, so that a replaced file or a restarted server needs no restart here."""
    deadline = time.monotonic() + settings.timeout_seconds
    trouble = "cannot be reached, or refused the sign-in"

    def query(statement: str, parameters: Mapping[str, object]) -> CursorResult[Any]:
        if (seconds := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f"SET LOCAL statement_timeout = {math.ceil(seconds * 1000)}")
        # PostgreSQL streams through a cursor, which takes a single SELECT. So no COMMIT can end the read-only mode.
        return connection.execute(text(statement), parameters, execution_options={"stream_results": True})

    try:
        url = make_url(settings.url)
        is_file = url.drivername == "sqlite"
        with _sqlite(folder, url, deadline) if is_file else _postgresql(url, password, deadline) as connection:
            trouble = "could not run the query"
            yield query
    except ImportError:
        raise SourceUnavailable("PostgreSQL's driver is missing. Run: pip install 'psycopg[binary]'") from None
    except (SQLAlchemyError, TimeoutError, ValueError) as error:
        if time.monotonic() >= deadline:
            trouble = f"did not answer within {settings.timeout_seconds:g} seconds"
        raise SourceUnavailable(
            f"The order database {trouble}. Check it and [orders.sql], then try again.",
            detail=str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0],
        ) from None


def _sqlite(folder: Path, url: URL, deadline: float) -> Connection:
    def connect() -> sqlite3.Connection:
        file = (folder / Path(url.database or "").expanduser()).absolute()
        connection = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=deadline - time.monotonic())
        connection.set_progress_handler(lambda: time.monotonic() >= deadline, _STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
        # A read-only connection could still write other files, with ATTACH or VACUUM INTO.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=NullPool).connect()


def _postgresql(url: URL, password: str | None, deadline: float) -> Connection:
    seconds = math.ceil(deadline - time.monotonic())
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", password=password),
        poolclass=NullPool,
        # The server enforces the statement's timeout. These are for when it is the server that has gone.
        connect_args={"connect_timeout": seconds, "tcp_user_timeout": seconds * 1000, "keepalives_idle": seconds},
        execution_options={"postgresql_readonly": True},
    )
    return engine.connect()
