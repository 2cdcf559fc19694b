from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from counterfoil.errors import Invalid
from counterfoil_orchestrator.store.schema import MIGRATIONS, pauses
from counterfoil_service.database import Database

AT = datetime(2026, 7, 1, 9, 30, tzinfo=ZoneInfo("Pacific/Auckland"))
ROW = {"position": 1, "paused": True, "actor_id": "someone", "at": AT}
COUNT = select(func.count()).select_from(pauses)


@pytest.fixture
def file(tmp_path):
    (folder := tmp_path / "100% Café? #1").mkdir()
    return folder / "store.sqlite"


@pytest.fixture
def database(file):
    with closing(Database(file, MIGRATIONS)) as database:
        yield database


def add(database, *rows):
    with database.write() as connection:
        for row in rows:
            connection.execute(pauses.insert(), row)


def test_a_commit_is_synced_and_is_there_after_reopening_with_its_times_intact(database, file):
    add(database, ROW)
    with closing(Database(file, MIGRATIONS)) as reopened, reopened.read() as connection:
        at = connection.scalar(select(pauses.c.at))
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    assert (at, at.tzinfo) == (AT, UTC)
    assert file.exists()


def test_a_failed_write_leaves_nothing_and_does_not_quote_its_values(database):
    with pytest.raises(IntegrityError) as failed:
        add(database, ROW, ROW)
    assert "someone" not in str(failed.value)
    with database.read() as connection:
        assert connection.scalar(COUNT) == 0


def test_a_read_does_not_see_a_write_that_commits_during_it(database):
    with database.read() as connection:
        assert connection.scalar(COUNT) == 0
        add(database, ROW)
        assert connection.scalar(COUNT) == 0


def test_writers_that_read_first_take_turns(database):
    def add_next(_):
        with database.write() as connection:
            position = connection.scalar(COUNT) + 1
            connection.execute(pauses.insert(), ROW | {"position": position})
        return position

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(add_next, range(24))) == list(range(1, 25))


def test_a_store_from_a_newer_release_is_refused(database, file):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(Invalid, match="newer Counterfoil"):
        Database(file, MIGRATIONS)
