"""On a filesystem that is really full, and where SQLite or PostgreSQL says that one is."""

from contextlib import closing

import httpx
import pytest
from sqlalchemy import insert

from counterfoil.errors import Unavailable
from counterfoil_frontdesk import main as frontdesk
from counterfoil_orchestrator.store.schema import MIGRATIONS, pauses
from counterfoil_service import database as databases
from counterfoil_service.database import Database
from tests.contracts.test_database import ROW
from tests.status.steps import filled, problems, small_disk
from tests.support.stack import ANY_PORT, state
from tests.support.stores import database_for, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / ".counterfoil") as disk:
        yield disk


def test_a_full_disk_is_named_by_each_store_and_each_write_until_there_is_room(disk, shop):
    task = shop.ask()
    with filled(disk):
        with pytest.raises(Unavailable, match="The disk is full") as refusal:
            shop.approve(task)
        found = problems(shop.owner)
        assert found["store", "The orchestrator's store"] == found["store", "The sender's store"] == str(refusal.value)
        assert refusal.value.reason == "DISK_FULL"
    assert problems(shop.owner) == {}
    assert (state(shop.send(task)), len(shop.sent())) == ("sent", 1)


def test_the_desk_says_so_on_pages_that_can_still_be_read_and_to_whoever_signs_in(disk, shop):
    task, ana = shop.ask(), shop.hire("Ana")
    cookies = {"counterfoil_session": shop.owner.rotate_staff_token(ana.get_caller().id).token}
    code = shop.owner.create_sign_in_code().code
    with (
        frontdesk.running(shop.folder, address=ANY_PORT, orchestrator=shop.orchestrator.address) as site,
        httpx.Client(base_url=f"http://{site}", cookies=cookies, trust_env=False, timeout=60) as browser,
        filled(disk),
    ):
        for path in ("/", f"/tasks/{task.id}", "/counter"):
            page = browser.get(path)
            assert (page.status_code, page.text.count("The disk is full")) == (200, 1)
        with pytest.raises(Unavailable, match="The disk is full"):
            shop.owner.sign_in(code=code)


def test_a_store_that_cannot_be_opened_for_want_of_room_says_so(disk):
    Database(disk / "store", MIGRATIONS).close()
    with filled(disk), pytest.raises(Unavailable, match="cannot be opened: the disk is full"):
        Database(disk / "store", MIGRATIONS)


def test_a_refusal_that_free_space_does_not_explain_is_shown_for_a_while(tmp_path, monkeypatch):
    def overfill():
        with pytest.raises(Unavailable, match="The disk is full"), database.write() as connection:  # noqa: PT012
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            connection.execute(insert(pauses), ROW | {"actor_id": "x" * 1_000_000})

    with closing(Database(tmp_path / "store", MIGRATIONS)) as database:
        overfill()
        with database.write() as connection:
            connection.execute(insert(pauses), ROW)
        assert "The disk is full" in database.problem
        monkeypatch.setattr(databases, "REFUSAL_SHOWN_SECONDS", 0)
        with database.write() as connection:
            connection.execute(pauses.delete())
        overfill()
        assert database.problem == ""


@pytest.mark.slow
def test_a_database_server_that_says_its_disk_is_full_is_not_taken_for_down(tmp_path):
    with closing(Database(database_for(tmp_path, "orchestrator"), MIGRATIONS)) as database:
        with pytest.raises(Unavailable, match="server's disk is full"), database.write() as connection:
            connection.exec_driver_sql("DO $$ BEGIN RAISE disk_full; END $$")
        assert "server's disk is full" in database.problem
