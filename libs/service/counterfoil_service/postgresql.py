"""A store on a PostgreSQL server, which replicas share. docs/replicas.md gives the reasons and the costs."""

import logging
import os
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, OperationalError

from counterfoil.errors import Invalid, Unavailable
from counterfoil_service import disk
from counterfoil_service.environment import secret

WRITE_LOCK = int.from_bytes(b"cntrfoil")
FROZEN_AFTER_SECONDS = 20.0
"""The server ends a write that has been silent for this long, so that a frozen replica lets go of the lock."""
LOCK_WAIT_SECONDS = 30.0

_DISK_FULL = "53100"
_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "5", "keepalives_interval": "5"}
"""For when it is the server that has gone silent. A URL can say otherwise."""

log = logging.getLogger(__name__)


def url_from_environment() -> URL | None:
    """None if the store is the usual file. No error quotes the URL, which may hold a password."""
    written = os.environ.get("COUNTERFOIL_DATABASE_URL")
    if os.environ.get("COUNTERFOIL_DATABASE_URL_FILE"):
        if written:
            raise Invalid("Set COUNTERFOIL_DATABASE_URL or COUNTERFOIL_DATABASE_URL_FILE, not both.")
        return parse_url(secret("DATABASE_URL").decode(errors="replace"))
    return parse_url(written) if written else None


def parse_url(written: str) -> URL:
    refusal = Invalid(
        'Write the database\'s URL as "postgresql://USER:PASSWORD@HOST:PORT/DATABASE", with %40 for an @ in the '
        "password."
    )
    try:
        url = make_url(written.strip())
    except (ArgumentError, ValueError):
        raise refusal from None
    # After a bare @ the rest of the password is taken for the host or the database, which errors do quote.
    is_misread = written.count("@") > 1 or "@" in (url.database or "")
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg") or not url.database or is_misread:
        raise refusal
    return url.set(drivername="postgresql+psycopg")


def engine_for(url: URL) -> Engine:
    try:
        engine = create_engine(
            url.set(query={**_PATIENCE, **url.query, "client_encoding": "utf8"}),
            hide_parameters=True,
            # A write must see all that was committed while it waited for the lock, whatever the server's default.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            pool_size=8,
            max_overflow=-1,
        )
    except ImportError:
        raise Invalid("PostgreSQL's driver is missing. Run: pip install 'psycopg[binary]'") from None
    event.listen(engine, "before_cursor_execute", _without_nul, retval=True)
    outages = _Outages()
    event.listen(engine, "handle_error", outages.as_unavailable)
    event.listen(engine, "commit", outages.end)
    return engine


def begin_reading(connection: Connection) -> None:
    connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)


def begin_writing(connection: Connection) -> None:
    connection.exec_driver_sql(
        "SET LOCAL synchronous_commit = on;"
        f"SET LOCAL idle_in_transaction_session_timeout = '{FROZEN_AFTER_SECONDS}s';"
        f"SET LOCAL tcp_user_timeout = '{FROZEN_AFTER_SECONDS}s';"
        f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s';"
        f"SELECT pg_advisory_xact_lock({WRITE_LOCK})"
    )


def claim_database(connection: Connection, mark: str) -> None:
    """Refuses a database that another service has marked, since their tables and revisions share names."""
    if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
        raise Invalid("The database must be created with the encoding UTF8.")
    connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS alembic_version (version_num varchar(32) PRIMARY KEY)")
    found = connection.scalar(text("SELECT obj_description('alembic_version'::regclass, 'pg_class')"))
    if found is None:
        connection.exec_driver_sql(f"COMMENT ON TABLE alembic_version IS '{mark}'")
    elif found != mark:
        raise Invalid("The database holds another service's store. The orchestrator and the sender each need one.")


def _without_nul(_: object, __: object, statement: str, parameters: Any, *___: object) -> tuple[str, Any]:
    """PostgreSQL can neither store a NUL in text nor compare with one, and anyone can send one."""

    def storable(value: Any) -> Any:
        if isinstance(value, str) and "\0" in value:
            return value.replace("\0", "\N{REPLACEMENT CHARACTER}")
        if isinstance(value, dict):
            return {name: storable(it) for name, it in value.items()}
        return [storable(it) for it in value] if isinstance(value, list) else value

    return statement, storable(parameters)


class _Outages:
    """Each is logged once, however many threads meet it."""

    def __init__(self) -> None:
        self._was_working = False

    def end(self, _: Connection) -> None:
        self._was_working = True

    def as_unavailable(self, context: ExceptionContext) -> Exception | None:
        """A commit that fails like this may still have happened, which is what `Unavailable` tells its caller."""
        if getattr(context.original_exception, "sqlstate", None) == _DISK_FULL:
            return disk.full("The database server's disk")
        is_outage = context.is_disconnect or isinstance(context.sqlalchemy_exception, OperationalError)
        if context.is_pre_ping or not is_outage:
            return None
        if self._was_working:
            self._was_working = False
            log.warning("The database is not answering (%s).", type(context.original_exception).__name__)
        return Unavailable("The database is not answering. Try again in a moment.", reason="DATABASE_DOWN")
