"""Copies a store while it is in use, and puts a copy in a store's place. A copy is always one SQLite file."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from alembic.util import CommandError
from sqlalchemy import URL, Connection, MetaData, Select, Table, func, inspect, select, text
from sqlalchemy.exc import DBAPIError, NoSuchTableError

from counterfoil.errors import AlreadyExists, Invalid
from counterfoil_service import postgresql, sqlite
from counterfoil_service.database import format_of, migrate

Place = Path | URL
"""An SQLite file or a PostgreSQL database."""

Rows = Select[*tuple[Any, ...]]

ROWS_AT_ONCE = 20
"""Few, since a row can be an attachment."""

_SEARCHED_AT_ONCE = 1_000_000
_IN_USE = "The store is in use. Stop the shop, and every replica of it, first."
_OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
    " AND backend_type = 'client backend'"
)


def copy(place: Place, migrations: Path, to: Path) -> None:
    """The store as it stands at one instant, in its own format: a build that is not yet running must not upgrade it."""
    if not exists(place):
        raise Invalid("There is no store to back up. A shop has one once it has been started.")
    if isinstance(place, Path):
        _copy_file(place, to)
        return
    with _reading(place) as source, _writing(to) as target:
        try:
            migrate(target, migrations, to=format_of(source))
        except CommandError:
            raise Invalid("The store was written by a newer Counterfoil. Back it up with that one.") from None
        _copy_rows(source, target)


def exists(place: Place) -> bool:
    if isinstance(place, Path):
        return place.exists()
    with _reading(place) as connection:
        return bool(inspect(connection).get_table_names())


def require_unused(place: Place) -> None:
    if isinstance(place, URL):
        with _reading(place) as connection:
            if connection.scalar(_OTHER_CLIENTS):
                raise AlreadyExists(_IN_USE)
    elif place.exists():
        try:
            # Leaving the write-ahead log takes a lock that even an idle service rules out, and makes it one file.
            with closing(sqlite3.connect(place, timeout=0)) as store:
                store.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:  # anything else is the damage that a restore is for
                raise AlreadyExists(_IN_USE) from None


def salvage(
    place: Place, table: Table, narrowed: Callable[[Rows], Rows] = lambda rows: rows
) -> list[dict[str, Any]] | None:
    """A table's rows in a store that may be older, newer, damaged or gone. None if they cannot be read."""
    if exists(place):
        with suppress(DBAPIError, NoSuchTableError, ValueError), _reading(place) as connection:
            present = {column["name"] for column in inspect(connection).get_columns(table.name)}
            shared = select(*(column for column in table.columns if column.name in present))
            return [dict(row) for row in connection.execute(narrowed(shared)).mappings()]
    return None


def replace(place: Place, migrations: Path, by: Path, label: str) -> str:
    """All or nothing, and `by` is used up. Returns where what was there has been set aside, if anything was."""
    require_unused(place)
    if isinstance(place, Path):
        return _replace_file(place, by, place.parent / f"set-aside-{label}")
    with _reading(by) as source, _writing(place) as target:
        postgresql.claim_database(target, mark := min(migrations.glob("[0-9]*.py")).stem)
        schema = _set_tables_aside(target, f"set_aside_{label}".lower().replace("-", "_"))
        postgresql.claim_database(target, mark)
        migrate(target, migrations, to=format_of(source))
        for table in _copy_rows(source, target):
            if (counted := table.autoincrement_column) is not None:
                counter = func.pg_get_serial_sequence(table.name, counted.name)
                target.execute(select(func.setval(counter, func.max(counted))))
    by.unlink()
    return schema and f'the schema {schema} of the database "{place.database}"'


def files_set_aside(file: Path) -> list[Path]:
    """A restore that was killed can leave a mere second name for the store itself."""
    found = sorted(file.parent.glob(f"set-aside-*/{file.name}"))
    return [it for it in found if not (file.exists() and it.samefile(file))]


def schemas_set_aside(url: URL) -> dict[str, URL]:
    """By name, each with the URL at which it is a store like any other."""
    with _reading(url) as connection:
        names = [it for it in inspect(connection).get_schema_names() if it.startswith("set_aside_")]
    options = " ".join(url.normalized_query.get("options", ()))
    return {it: url.update_query_dict({"options": f"{options} -csearch_path={it}".strip()}) for it in names}


def mentions(copy: Path, text: str) -> bool:
    """Anywhere in its bytes, so it can be asked of a store that is damaged, and sees deleted rows too."""
    sought = text.encode()
    for file in (copy, copy.with_name(f"{copy.name}-wal")):
        if file.exists():
            with file.open("rb") as stream:
                # A part at a time, with an overlap, since a search holds up the process's other threads.
                for start in range(0, file.stat().st_size, _SEARCHED_AT_ONCE):
                    if sought in os.pread(stream.fileno(), _SEARCHED_AT_ONCE + len(sought), start):
                        return True
    return False


def is_current(copy: Path, migrations: Path) -> bool:
    with _reading(copy) as connection:
        return max(migrations.glob("[0-9]*.py")).name.startswith(f"{format_of(connection)}_")


@contextmanager
def changing(copy: Place) -> Iterator[Connection]:
    """A transaction on a copy as it is, in whatever format. A file is then cleared of the rows that were deleted."""
    with _writing(copy) as connection:
        yield connection
    if isinstance(copy, Path):
        with _connected(copy) as connection:
            connection.exec_driver_sql("VACUUM")


def cause_of(error: Exception) -> str:
    """Its first line. PostgreSQL's further lines can quote a row."""
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0]


def _copy_file(file: Path, to: Path) -> None:
    try:
        with closing(sqlite3.connect(file)) as store, closing(sqlite3.connect(to)) as copied:
            store.backup(copied)
            (verdict,) = copied.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise Invalid(f"{file} cannot be copied whole: {verdict}")


def _replace_file(file: Path, by: Path, aside: Path) -> str:
    require_unused(by)
    log = file.with_name(f"{file.name}-wal")
    if present := [it for it in (file, log) if it.exists()]:
        aside.mkdir(mode=0o700)
    for it in present:
        (aside / it.name).hardlink_to(it)  # and not moved, since a shop that starts with no store makes an empty one
    log.unlink(missing_ok=True)
    by.replace(file)
    folder = os.open(file.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)
    return str(aside) if present else ""


def _set_tables_aside(connection: Connection, schema: str) -> str:
    if (names := inspect(connection).get_table_names()) == ["alembic_version"]:
        return ""
    quoted = connection.dialect.identifier_preparer.quote
    connection.exec_driver_sql(f"CREATE SCHEMA {quoted(schema)}")
    for name in names:
        connection.exec_driver_sql(f"ALTER TABLE {quoted(name)} SET SCHEMA {quoted(schema)}")
    return schema


def _copy_rows(source: Connection, target: Connection) -> list[Table]:
    """Between two stores of one format. Returns the target's tables."""
    there, here = MetaData(), MetaData()
    there.reflect(source)
    here.reflect(target, only=lambda name, _: name != "alembic_version")
    for table in here.sorted_tables:
        rows = source.execute(select(there.tables[table.name]), execution_options={"yield_per": ROWS_AT_ONCE})
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
    return here.sorted_tables


@contextmanager
def _reading(place: Place) -> Iterator[Connection]:
    with _connected(place) as connection:
        (postgresql if isinstance(place, URL) else sqlite).begin_reading(connection)
        yield connection


@contextmanager
def _writing(place: Place) -> Iterator[Connection]:
    with _connected(place) as connection, connection.begin():
        (postgresql if isinstance(place, URL) else sqlite).begin_writing(connection)
        yield connection


@contextmanager
def _connected(place: Place) -> Iterator[Connection]:
    """Without `Database`, which would migrate an older store and refuse a newer one."""
    is_shared = isinstance(place, URL)
    url = place if isinstance(place, URL) else URL.create("sqlite", database=str(place))
    engine = (postgresql if is_shared else sqlite).engine_for(url)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()
