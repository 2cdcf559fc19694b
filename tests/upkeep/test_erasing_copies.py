"""Erasing reaches the backups in the shop's folder, and every other copy that Counterfoil has made there."""

import io
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pytest

from counterfoil_cli.backups.taking import take_backup
from tests.cli.harness import desk_at
from tests.recovery.steps import back_up, restore_in_place
from tests.stored.specimen import SPECIMENS, unpack
from tests.support.stack import state
from tests.support.stores import FILES, ON_POSTGRESQL, looking_into, sqlite_only
from tests.support.waiting import eventually
from tests.upkeep.test_erasure import sender_rows, tyres, unsure_of_tyres  # noqa: F401 (a fixture)
from tests.upkeep.traces import WANDA, WANDA_AS_TYPED, is_erased

pytestmark = pytest.mark.slow

TEXT = "Is BK-1001 ready? Thanks, Quillfeather"
MEMBERS = {service: f"stores/{service}/{name}" for service, name in FILES.items()}


def left_in(place, *planted):
    """In the bytes of a file or of any file in a folder, and within archives."""

    def contents(content):
        if not is_zipfile(stream := io.BytesIO(content)):
            return content
        with ZipFile(stream) as zipped:
            return b"".join(contents(zipped.read(it)) for it in zipped.namelist())

    held = b"".join(contents(it.read_bytes()) for it in (place, *place.rglob("*")) if it.is_file()).lower()
    return {it for it in planted if it.lower().encode() in held}


def backup_of(shop, to=None):
    return take_backup(shop.folder, to, datetime.now(UTC))[0]


def stores_in(backup, folder):
    with ZipFile(backup) as zipped:
        return {service: Path(zipped.extract(member, folder)) for service, member in MEMBERS.items()}


def asked(file, query, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query, values).fetchall()


@sqlite_only
@pytest.mark.usefixtures("tyres")
def test_each_backup_in_the_folder_loses_that_customer_and_still_restores(shop, tmp_path_factory):
    before_them = backup_of(shop, shop.folder / "old.zip")
    shop.export({"BK-1077": {"bike": "vermilion tandem", "cell": WANDA_AS_TYPED}})
    other, sent = shop.ask("Is BK-1001 ready? Thanks, Bartholomew"), shop.send(shop.ask(TEXT, WANDA), accept=True)
    task = unsure_of_tyres(shop)
    shop.owner.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=True)
    shop.owner.accept_question(next(shop.owner.list_confirmed_questions()).id)
    shop.sandbox.call("/inbound", {"branch": "downtown", "from": WANDA, "text": "Unread, from Kilimanjaro"})
    eventually(lambda: sender_rows(shop, "inbound_messages"))
    (shop.folder / "safe").mkdir()
    backups = [backup_of(shop), backup_of(shop, shop.folder / "safe" / "nightly")]
    os.utime(backups[0], (1e9, 1e9))
    planted = {WANDA[2:], WANDA_AS_TYPED, "vermilion", "Quillfeather", "Zanzibar", "Kilimanjaro"}
    assert left_in(backups[0], *planted) == planted
    untouched, export = before_them.read_bytes(), (shop.folder / "orders.csv").read_bytes()

    done = shop.owner.erase_customer(WANDA)
    for backup in backups:
        assert left_in(backup, *planted, "Bartholomew", "silver folder") == {"Bartholomew", "silver folder"}
    assert (len(done.copies), done.copy_problems) == (3, [])
    assert (backups[0].stat().st_mtime, backups[0].stat().st_mode & 0o777) == (1e9, 0o600)
    assert (before_them.read_bytes(), (shop.folder / "orders.csv").read_bytes()) == (untouched, export)

    shop.stop("orchestrator", "sender")
    for service in FILES:  # as on a new machine, with no store to learn of the erasure from
        for file in (shop.folder / ".counterfoil" / service).iterdir():
            file.unlink()
    restore_in_place(shop, stores_in(backups[0], tmp_path_factory.mktemp("unpacked")))
    assert [is_erased(shop, it) for it in (sent, task, other)] == [True, True, False]
    assert (shop.get(other).inputs, shop.get(sent).attempts) == (other.inputs, sent.attempts)


def test_the_stores_that_a_restore_set_aside_lose_them_though_the_live_one_never_had_them(shop):
    backup = back_up(shop)
    shop.ask(TEXT, WANDA), shop.ask("Is BK-1001 ready? Thanks, Bartholomew")
    shop.sandbox.call("/inbound", {"branch": "downtown", "from": WANDA, "text": "Unread, from Kilimanjaro"})
    eventually(lambda: sender_rows(shop, "inbound_messages"))
    restore_in_place(shop, backup)
    planted = ("Quillfeather", "Kilimanjaro", "Bartholomew")

    def set_aside():
        if not ON_POSTGRESQL:
            return {word for it in shop.folder.glob(".counterfoil/*/set-aside-*") for word in left_in(it, *planted)}
        held = ""
        for service, table in {"orchestrator": "contents", "sender": "inbound_messages"}.items():
            with looking_into(shop.folder, service) as store:
                name = store.exec_driver_sql("SELECT nspname FROM pg_namespace WHERE nspname ~ '^set_'").scalar_one()
                held += repr(store.exec_driver_sql(f"SELECT * FROM {name}.{table}").all())
        return {it for it in planted if it in held}

    assert set_aside() == set(planted)
    assert shop.owner.erase_customer(WANDA).task_ids == []
    assert set_aside() == {"Bartholomew"}


@sqlite_only
@pytest.mark.parametrize("specimen", ["format-1", "format-2"])
def test_a_backup_from_before_an_upgrade_keeps_its_format_and_everyone_else(shop, tmp_path_factory, specimen):
    unpack(SPECIMENS / specimen, old := tmp_path_factory.mktemp("old"))
    shutil.copy(shop.folder / "shop.toml", old)
    backup = take_backup(old, shop.folder / "old.zip", datetime.now(UTC))[0]
    before = stores_in(backup, tmp_path_factory.mktemp("before"))
    heads = "SELECT task_id, body ->> 'contact' FROM contents WHERE part = 'task'"
    contacts = dict(asked(before["orchestrator"], heads))

    for contact in sorted(set(contacts.values()) - {""})[:3]:
        shop.owner.erase_customer(contact)
        assert left_in(backup, contact) == set()
        contacts = {task: "" if it == contact else it for task, it in contacts.items()}
    after = stores_in(backup, tmp_path_factory.mktemp("after"))
    assert dict(asked(after["orchestrator"], heads)).items() >= contacts.items()
    others = "SELECT * FROM contents WHERE task_id IN (SELECT task_id FROM contents WHERE body ->> 'contact' != '')"
    assert set(asked(before["orchestrator"], others)) > set(asked(after["orchestrator"], others)) != set()
    for service in FILES:
        for query in ("SELECT * FROM alembic_version", "SELECT * FROM attempts", "PRAGMA foreign_key_check"):
            assert asked(after[service], query) == asked(before[service], query)
    restore_in_place(shop, after)
    assert {it.id: it.contact for it in shop.owner.list_tasks()}.items() >= contacts.items()


@sqlite_only
def test_an_opt_out_in_a_backup_of_the_first_format_stays_without_their_number(shop, tmp_path_factory):
    unpack(SPECIMENS / "format-1", old := tmp_path_factory.mktemp("old"))
    shutil.copy(shop.folder / "shop.toml", old)
    asked(old / ".counterfoil/sender/sender.db", "INSERT INTO consents VALUES (?, 0, '2026-03-01 09:00:00')", WANDA)
    backup = take_backup(old, shop.folder / "old.zip", datetime.now(UTC))[0]
    shop.owner.erase_customer(WANDA)
    assert left_in(backup, WANDA) == set()
    assert asked(stores_in(backup, old / "after")["sender"], "SELECT given FROM consents") == [(0,)]


@sqlite_only
def test_a_copy_that_cannot_be_cleared_is_named_and_kept_and_holds_up_no_other(shop):
    task = shop.ask(TEXT, WANDA)
    whole = backup_of(shop, shop.folder / "whole.zip")
    (cut := shop.folder / "cut.zip").write_bytes(whole.read_bytes()[:-100])
    (ruined := shop.folder / ".counterfoil/orchestrator/set-aside-1/store.sqlite").parent.mkdir()
    ruined.write_text(f"ruined {WANDA}" * 100)
    with desk_at(shop) as desk:
        done = desk.run("erase", WANDA, "--yes")
    assert (done.returncode, "cut.zip: " in done.stderr, "set-aside-1/store.sqlite: " in done.stderr) == (1, True, True)
    assert (is_erased(shop, task), left_in(whole, WANDA), cut.exists(), ruined.exists()) == (True, set(), True, True)


@sqlite_only
def test_an_export_that_is_kept_outside_the_folder_is_never_changed(shop, tmp_path_factory):
    shop.export({"BK-1077": {"cell": WANDA}})
    tills = Path(shutil.copy(shop.folder / "orders.csv", tmp_path_factory.mktemp("till")))
    shop.reconfigure('"orders.csv"', f'"{tills}"')
    backup_of(shop)
    shop.owner.erase_customer(WANDA)
    assert left_in(tills, WANDA) == {WANDA}


_STOPS_BEFORE_NAMING_ITS_FILE = """
import os, pathlib, signal, sys
from datetime import UTC, datetime
from counterfoil_cli.backups.taking import take_backup

replace = pathlib.Path.replace
pathlib.Path.replace = lambda *paths: (os.kill(os.getpid(), signal.SIGSTOP), replace(*paths))
take_backup(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]), datetime.now(UTC))
"""


@pytest.fixture
def stopped_backup(shop):
    def start(to):
        started.append(subprocess.Popen([sys.executable, "-c", _STOPS_BEFORE_NAMING_ITS_FILE, shop.folder, to]))
        os.waitpid(started[-1].pid, os.WUNTRACED)
        return started[-1]

    started = []
    yield start
    for process in started:
        process.kill()
        process.wait()


@sqlite_only
def test_what_a_killed_backup_left_goes_wherever_it_was_being_written(shop, stopped_backup, tmp_path_factory):
    shop.ask(TEXT, WANDA)
    (killed := stopped_backup(elsewhere := tmp_path_factory.mktemp("elsewhere"))).kill()
    killed.wait()
    shutil.copytree(next(elsewhere.iterdir()), shop.folder / ".counterfoil/backups/.unfinished-counterfoil-older")
    assert left_in(elsewhere, "Quillfeather")
    shop.owner.erase_customer(WANDA)
    assert left_in(shop.folder, "Quillfeather") | left_in(elsewhere, "Quillfeather") == set()


@sqlite_only
def test_a_backup_that_is_under_way_is_waited_for_and_then_cleared(shop, stopped_backup, pool):
    task = shop.ask(TEXT, WANDA)
    taking = stopped_backup(backup := shop.folder / "late.zip")
    erasing = pool.submit(shop.owner.erase_customer, WANDA)
    eventually(lambda: is_erased(shop, task))
    assert state(shop.ask()) == "draft_ready"
    taking.send_signal(signal.SIGCONT)
    erasing.result()
    assert (taking.wait(), left_in(backup, "Quillfeather", "BK-1001")) == (0, {"BK-1001"})


_KILLED_WHILE_RERUNNING = """
import os, pathlib, signal, sys
from counterfoil_evals import own_cases, shop_suite

shop_suite.running_shop = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
with own_cases.as_a_suite(pathlib.Path(sys.argv[1])) as suite, shop_suite.ShopSuite.at(suite).running():
    pass
"""


def test_the_copies_of_a_killed_rerun_of_the_shops_cases_go(shop, tmp_path_factory):
    def exports():
        return [it for top in (temporary, shop.folder / ".counterfoil") for it in top.rglob("orders.csv")]

    (shop.folder / "cases").mkdir()
    (shop.folder / "cases" / "replies.jsonl").touch()
    environment = os.environ | {"TMPDIR": str(temporary := tmp_path_factory.mktemp("temporary"))}
    subprocess.run([sys.executable, "-c", _KILLED_WHILE_RERUNNING, shop.folder], env=environment)
    assert len(exports()) == 2
    shop.owner.erase_customer(WANDA)
    assert exports() == []
