"""Scrubbing leaves nothing of deleted rows in a store's files, harms no other row and holds up no write."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.store.schema import MIGRATIONS
from counterfoil_service import scrubbing
from counterfoil_service.database import Database

ROWS = 2000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "store.sqlite"


@pytest.fixture
def database(file):
    with closing(Database(file, MIGRATIONS)) as database:
        with database.write() as connection:
            fill(connection.exec_driver_sql)
        yield database


def fill(execute):
    """Rows that grow push their neighbours to other pages, as a task's do. Then every second one is blanked."""
    execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, body TEXT)")
    chance = Random(1)
    for number in range(ROWS):
        execute("INSERT INTO notes VALUES (?, ?)", (number, f"<{number}>" * chance.randint(5, 60)))
        grown = chance.randint(max(0, number - 20), number)
        execute("UPDATE notes SET body = ? WHERE id = ?", (f"<{grown}>" * chance.choice([9, 90, 190, 2000]), grown))
    execute("UPDATE notes SET body = '' WHERE id % 2 = 0")


def blanked_rows_in(file):
    """Read by another process, since closing the file here would drop SQLite's locks on it."""
    held = subprocess.check_output(["cat", *file.parent.glob("store.sqlite*")])
    return {number for it in re.findall(rb"<(\d+)>", held) if (number := int(it)) % 2 == 0}


def rows_of(database):
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        return connection.exec_driver_sql("SELECT * FROM notes").all()


def rewrite_every_page(database, more="!"):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE notes SET body = body || ? WHERE id % 2", (more,))


def test_what_secure_delete_leaves_goes(database, file):
    before = rows_of(database)
    with database.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    assert blanked_rows_in(file)
    database.scrub()
    assert (blanked_rows_in(file), rows_of(database)) == (set(), before)


def test_writes_go_through_meanwhile_and_bring_nothing_back(database, file, monkeypatch):
    zero_gaps, expected = scrubbing.Scrubber._zero_gaps, []

    def with_other_work(scrubber, *arguments):
        if not expected:
            rewrite_every_page(database)
            expected.extend(rows_of(database))
        with database.read() as connection:  # which leaves pages in its cache
            connection.exec_driver_sql("PRAGMA cache_size = 100000")
            connection.exec_driver_sql("SELECT * FROM notes").all()
        zero_gaps(scrubber, *arguments)

    monkeypatch.setattr(scrubbing.Scrubber, "_zero_gaps", with_other_work)
    database.scrub()
    rewrite_every_page(database, "")
    assert (blanked_rows_in(file), rows_of(database)) == (set(), expected)
    rewrite_every_page(database)
    assert blanked_rows_in(file) == set()


def test_no_row_is_harmed_while_another_process_writes_and_checkpoints(database, file, monkeypatch):
    writing = """
import sqlite3, sys, time
store = sqlite3.connect(sys.argv[1], isolation_level=None, timeout=60)
for number in range(1, 200, 2):
    store.execute("UPDATE notes SET body = body || printf('%.300c', '+') WHERE id % 200 = ?", [number])
    store.execute("PRAGMA wal_checkpoint")
    time.sleep(0.01)
"""
    monkeypatch.setattr(scrubbing, "RETRY_SECONDS", 0)
    before = rows_of(database)
    with subprocess.Popen([sys.executable, "-c", writing, file]) as writer:
        while writer.poll() is None:
            database.scrub()
    assert rows_of(database) == [(number, body and body + "+" * 300) for number, body in before]


def test_a_long_read_delays_the_scrub_and_no_write(database, file, pool, monkeypatch):
    monkeypatch.setattr(scrubbing, "RETRY_SECONDS", 0.01)
    with database.read() as reading:
        reading.exec_driver_sql("SELECT count(*) FROM notes").all()
        rewrite_every_page(database)
        with monkeypatch.context() as impatient, pytest.raises(Unavailable, match="being read"):  # noqa: PT012
            impatient.setattr(scrubbing, "PATIENCE_SECONDS", 0)
            database.scrub()
        scrubbed = pool.submit(database.scrub)
        rewrite_every_page(database)
        assert not scrubbed.done()
    scrubbed.result()
    assert blanked_rows_in(file) == set()


@pytest.mark.parametrize("setting", ["secure_delete = OFF", "auto_vacuum = INCREMENTAL"])
def test_a_store_that_was_written_in_another_way_is_rewritten_once_when_it_is_opened(file, setting):
    with closing(sqlite3.connect(file)) as older, older:
        older.execute(f"PRAGMA {setting}")
        fill(older.execute)
        before = older.execute("SELECT * FROM notes").fetchall()
    with closing(Database(file, MIGRATIONS)) as database:
        assert (blanked_rows_in(file), rows_of(database)) == (set(), before)
