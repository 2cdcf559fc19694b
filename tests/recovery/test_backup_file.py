"""The two commands on a stopped shop, whose stores are the first release's."""

import json
import os
import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest

from counterfoil.errors import Invalid
from counterfoil.local_shop import LocalShop
from counterfoil_cli.backups.restoring import restore_backup
from counterfoil_cli.launcher.databases import note_databases
from counterfoil_cli.launcher.private_files import make_missing_secrets
from counterfoil_cli.launcher.running import only_run
from counterfoil_service import archive
from tests.cli.harness import Desk
from tests.stored.specimen import SPECIMENS, shop_in, unpack
from tests.support.stores import FILES, database_for, written
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

SECRET = "a provider's password"
WEBHOOK = '[staff_webhook]\nurl = { env = "HOOK" }\nsigning_key = { file = "reference/key.txt" }\n'


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    unpack(SPECIMENS / "format-1", folder)
    shop_in(folder, None)
    make_missing_secrets(LocalShop(folder))
    (folder / "reference").mkdir()
    (folder / "reference" / "café.md").write_text("# Café\n")
    for name in ("reference/key.txt", "notes.txt", ".env"):
        (folder / name).write_text(SECRET)
    with (folder / "shop.toml").open("a") as settings:
        settings.write(WEBHOOK)
    return folder


@pytest.fixture(scope="module")
def backup(original, tmp_path_factory):
    to = tmp_path_factory.mktemp("backups")
    return to / Desk(original).record("backup", str(to))["file"]


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "shop")


def store(folder, service):
    return folder / ".counterfoil" / service / FILES[service]


def asked(file, query):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query).fetchall()


def everything(folder):
    return [asked(store(folder, it), "SELECT * FROM alembic_version, attempts") for it in FILES]


def restore(folder, file, **options):
    return restore_backup(folder, file, datetime.now(UTC), **{"renamed": False} | options)


def rewritten(backup, to, changes):
    with ZipFile(backup) as old, ZipFile(to, "w") as new:
        for name, content in ({it: old.read(it) for it in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return to


def test_it_is_one_private_file_with_the_shops_files_and_no_secret(original, backup):
    assert (list(backup.parent.iterdir()), stat.S_IMODE(backup.stat().st_mode)) == ([backup], 0o600)
    with ZipFile(backup) as zipped:
        names, held = zipped.namelist(), b"".join(map(zipped.read, zipped.namelist()))
    files = ("shop.toml", "orders.csv", "prices.csv", "reference/café.md")
    assert set(names) == {"backup.json", *archive.STORES.values(), *(f"shop/{it}" for it in files)}
    secrets = [it.read_bytes() for it in (original / ".counterfoil" / "secrets").iterdir()]
    assert [it for it in (SECRET.encode(), *secrets) if it in held] == []
    assert asked(store(original, "orchestrator"), "SELECT * FROM alembic_version") == [("0001",)]


def test_a_backup_overwrites_nothing_and_needs_a_store(original, backup, folder):
    assert "overwrites nothing" in Desk(original).refusal("backup", str(backup))
    store(folder, "sender").unlink()
    assert "no store to back up" in Desk(folder).refusal("backup")
    assert list((folder / ".counterfoil" / "backups").iterdir()) == []


def test_a_new_machine_gets_the_files_with_their_ages_and_is_told_what_is_lost(original, backup, tmp_path):
    done = Desk(tmp_path / "new").run("restore", str(backup))
    assert (done.returncode, "these are lost: opt-outs, erasures" in done.stderr) == (0, True)
    old, new = original / "orders.csv", tmp_path / "new" / "orders.csv"
    assert (new.read_bytes(), new.stat().st_mtime) == (old.read_bytes(), old.stat().st_mtime)
    assert stat.S_IMODE((tmp_path / "new" / ".counterfoil").stat().st_mode) == 0o700
    assert asked(store(tmp_path / "new", "orchestrator"), "SELECT count(*) FROM tasks, restores") == [(11,)]


def test_a_damaged_store_is_set_aside_and_the_other_still_gives_its_opt_outs(folder, backup):
    store(folder, "orchestrator").write_bytes(b"ruined" * 1000)
    asked(store(folder, "sender"), "INSERT INTO consents VALUES ('+16145550177', 0, '2026-03-03 10:00:00')")
    (folder / "prices.csv").write_text("since changed")
    done = restore(folder, backup)
    assert done.kept == {"opt_outs": True, "receipts": True, "erasures": False, "staff": False}
    assert (folder / done.set_aside[1] / "store.sqlite").read_bytes() == b"ruined" * 1000
    assert asked(store(folder, "sender"), "SELECT given FROM consents") == [(0,)]
    assert (folder / "prices.csv").read_text() == "since changed"


def test_no_changed_byte_and_no_cut_gets_through(backup, tmp_path):
    whole, file = backup.read_bytes(), tmp_path / "damaged.zip"
    expected = archive.unpack(backup, tmp_path), [(tmp_path / it).read_bytes() for it in archive.STORES.values()]
    refused = 0
    for at in [*range(0, len(whole), 499), *range(len(whole) - 150, len(whole))]:
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]):
            file.write_bytes(damaged)
            try:
                manifest = archive.unpack(file, tmp_path)
            except Invalid:
                refused += 1
            else:  # a zip has bytes that nothing reads
                assert (manifest, [(tmp_path / it).read_bytes() for it in archive.STORES.values()]) == expected
    assert refused > 150


def test_what_is_not_this_shops_backup_is_refused_with_nothing_changed(folder, backup, tmp_path):
    with ZipFile(backup) as zipped:
        manifest = json.loads(zipped.read("backup.json"))
    asked(newer := shutil.copy(store(folder, "orchestrator"), tmp_path), "UPDATE alembic_version SET version_num = 'z'")
    its_store = archive.STORES["orchestrator"]

    def saying(**changes):
        return {"backup.json": json.dumps(manifest | changes)}

    before = everything(folder)
    for changes, why in [
        ({"backup.json": None}, "not a Counterfoil backup"),
        ({its_store: None}, "damaged"),
        (saying(shop_files={"../../escaped": 0}) | {"shop/../../escaped": ""}, "damaged"),
        (saying(counterfoil_backup=2), "newer Counterfoil"),
        (saying(shop="Another shop"), "--renamed"),
        ({its_store: "no database"}, "cannot be restored"),
        ({its_store: (tmp_path / newer).read_bytes()}, "newer Counterfoil"),
    ]:
        with pytest.raises(Invalid, match=why):
            restore(folder, rewritten(backup, tmp_path / "other.zip", changes))
        assert everything(folder) == before
    assert [it for it in folder.rglob("*") if it.name.startswith(("set-aside", "restoring", "escaped"))] == []


def test_a_store_that_a_service_has_open_is_not_replaced(folder, backup):
    before = everything(folder)
    with closing(sqlite3.connect(store(folder, "orchestrator"))) as service:
        service.execute("PRAGMA journal_mode = WAL")
        service.execute("SELECT * FROM tasks").fetchall()
        with pytest.raises(Invalid, match="in use"):
            restore(folder, backup)
    assert everything(folder) == before


def test_a_restore_that_stops_between_the_stores_is_finished_by_running_it_again(folder, backup):
    def epochs():
        tables = {"sender": "epochs", "orchestrator": "restores"}
        return [asked(store(folder, it), f"SELECT epoch FROM {table}") for it, table in tables.items()]

    (store(folder, "orchestrator").parent / "set-aside-20270104-030000").touch()
    with pytest.raises(Invalid, match="half done"):
        restore_backup(folder, backup, datetime(2027, 1, 4, 3, tzinfo=UTC), renamed=False)
    assert asked(store(folder, "orchestrator"), "SELECT * FROM alembic_version") == [("0001",)]
    (first,) = asked(store(folder, "sender"), "SELECT epoch FROM epochs")
    restore(folder, backup)
    senders, orchestrators = epochs()
    assert senders == orchestrators != [first]


def test_a_shop_moves_to_postgresql_and_back_with_every_row(backup, tmp_path):
    there, back = tmp_path / "there", tmp_path / "back"
    urls = {f"COUNTERFOIL_{it.upper()}_DATABASE_URL": written(database_for(there, it)) for it in FILES}
    desk = Desk(there, **urls)
    desk.text("restore", str(backup))
    assert ["schema set_aside_" in it for it in desk.record("restore", str(backup))["set_aside"]] == [True, True]
    note_databases(LocalShop(there), {"sender": urls})
    assert "COUNTERFOIL_SENDER_DATABASE_URL" in Desk(there).refusal("backup")
    restore(back, there / desk.record("backup")["file"])
    restore(direct := tmp_path / "direct", backup)
    for service, table in [("sender", "receipts"), ("orchestrator", "approvals"), ("orchestrator", "staff")]:
        rows, expected = (asked(store(it, service), f"SELECT * FROM {table} ORDER BY 1") for it in (back, direct))
        assert rows == expected != []
    assert not store(there, "sender").exists()


def test_what_a_killed_restore_unpacked_is_removed_by_whatever_next_has_the_shop_to_itself(folder, backup):
    shop, before = LocalShop(folder), everything(folder)
    with only_run(shop):
        (left := shop.state_folder / "restoring-killed").mkdir()
        archive.unpack(backup, left)
    with only_run(shop):
        assert (left.exists(), everything(folder)) == (False, before)


def test_a_backup_removes_the_draft_of_one_killed_long_ago_and_not_of_one_under_way(tmp_path, tmp_path_factory):
    old, new, other = (tmp_path / f".unfinished-{it}" for it in ("counterfoil-old", "counterfoil-new", "other"))
    for draft in (old, new, other):
        draft.mkdir()
        (draft / "backup.zip").touch()
    for draft in (old, other):
        os.utime(draft, (0, 0))
    manifest = archive.Manifest(counterfoil_backup=1, shop="", taken_at=datetime.now(UTC), version="", shop_files={})
    archive.write(file := tmp_path / "backup.zip", manifest, {}, tmp_path_factory.mktemp("scratch"))
    assert set(tmp_path.iterdir()) == {file, new, other}


@pytest.mark.parametrize("next_command", ["backup", "rotate"])
def test_a_killed_backups_copies_stay_in_the_shop_and_only_until_it_is_next_used(folder, tmp_path, next_command):
    def copies():
        return [it for it in tmp_path.rglob("sender") if it.is_file()]

    (temporary := tmp_path / "temporary").mkdir()
    desk = Desk(folder, TMPDIR=str(temporary))
    with desk.spawn("backup", start_new_session=True) as taking:
        try:
            [copy] = eventually(copies, seconds=60)
            os.killpg(taking.pid, signal.SIGSTOP)
            desk.text(next_command)
            assert copies() == [copy]  # for all that another command can tell, it is still under way
        finally:
            os.killpg(taking.pid, signal.SIGKILL)
    assert list(temporary.iterdir()) == []
    desk.text(next_command)
    assert copies() == []
