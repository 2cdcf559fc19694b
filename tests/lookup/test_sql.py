import json
import socket

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview
from counterfoil_lookup.live import sql
from counterfoil_lookup.live.choice import live_source
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import SourceUnavailable
from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import read_settings
from tests.lookup.databases import Database
from tests.lookup.shop import SETTINGS
from tests.support import stores
from tests.support.clock import FakeClock
from tests.support.postgresql import PASSWORD, USER

SELECT = "SELECT *, status AS job_status FROM tickets"
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"

POSTGRESQL = pytest.param("postgresql", marks=pytest.mark.slow)

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database", [POSTGRESQL], indirect=True)


def settings_for(database, **changes):
    table = {
        "url": database.url,
        "query": f"{SELECT} WHERE job = :number;",
        "open_orders_query": f"{SELECT} WHERE status NOT LIKE 'Picked%'",
    }
    lines = [f"{key} = {json.dumps(value)}" for key, value in (table | changes).items()]
    password = [] if database.is_sqlite else ['password = { env = "TILL_PASSWORD" }']
    return "\n".join([SETTINGS.replace('source = "orders.csv"', ""), "[orders.sql]", *lines, *password])


@pytest.fixture(scope="module")
def postgresql():
    return f"postgresql+psycopg://{USER}@127.0.0.1:{stores.server().port}/postgres"


@pytest.fixture(params=["sqlite", POSTGRESQL])
def database(request, tmp_path, monkeypatch):
    monkeypatch.setenv("TILL_PASSWORD", PASSWORD)
    url = f"sqlite:///{tmp_path}/the till.db" if request.param == "sqlite" else request.getfixturevalue("postgresql")
    database = Database(url)
    database.add()
    return database


@pytest.fixture
def settings(database):
    return settings_for(database)


@pytest.fixture
def source_with(folder, database):
    def source_with(**changes):
        (folder / "shop.toml").write_text(settings_for(database, **changes))
        return live_source(folder, read_settings(folder, LookupShop), FakeClock())

    return source_with


def test_an_order_is_read_as_it_is_now_with_its_times_in_the_branchs_zone(lookup, database):
    order = lookup.get("1001").order
    assert (order.id, order.contact_match, order.stale) == ("BK-1001", pb.CONTACT_MATCH_SAME, False)
    times = [it.ToJsonString() for it in (order.items[0].updated_at, order.items[0].collection_at)]
    assert times == ["2026-03-02T14:30:00Z", "2026-03-04T05:00:00Z"]
    database.run("UPDATE tickets SET status = 'In the stand'")
    assert lookup.get().order.items[0].phase == pb.PHASE_IN_PROGRESS


def test_missing_denied_and_a_bad_row_are_told_apart(lookup, database):
    database.add("BK-1002", shop="west")
    database.add("BK-1003", shop="secret")
    assert [lookup.get(it).outcome for it in ("BK-1002", "BK-1004")] == [pb.OUTCOME_DENIED, pb.OUTCOME_MISSING]
    assert lookup.get("BK-1003").problem == (
        'The order database: "Shop" names no branch in shop.toml. Correct the order and try again.'
    )


def test_lists_give_whole_orders_although_the_query_leaves_out_finished_items(lookup, database, source_with):
    database.add(bike="wheel", status="Picked up", cell="")
    database.add("BK-1002", status="In the stand", cell="+1 614 555 0101")
    database.add("BK-1003", status="In the stand", cell="614-555-0199")
    assert [(it.id, len(it.items)) for it in lookup.open_orders().orders] == [("BK-1001", 2), ("BK-1002", 1)]
    assert [row.item.name for row in source_with().ready().rows] == ["red tandem", "wheel"]


def test_a_query_on_the_digits_gives_only_the_order_asked_for(database, source_with):
    database.add("EB-1001")
    source = source_with(query=f"{SELECT} WHERE serial = :digits")
    assert [row.id for row in source.by_number(["EB-1001"]).rows] == ["EB-1001"]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM tickets RETURNING *",
        "WITH gone AS (DELETE FROM tickets RETURNING *) SELECT * FROM gone",
        "SELECT 1; COMMIT; DELETE FROM tickets; COMMIT",
        "DROP TABLE tickets",
    ],
)
def test_a_query_that_writes_is_refused_and_changes_nothing(database, source_with, statement):
    with pytest.raises(SourceUnavailable, match="could not run the query"):
        source_with(open_orders_query=statement).ready()
    assert database.run("SELECT job FROM tickets") == [("BK-1001",)]


@on_postgresql
def test_a_function_that_writes_is_refused_too(database, source_with):
    database.run("CREATE OR REPLACE FUNCTION tidy() RETURNS int AS 'DELETE FROM tickets RETURNING 1' LANGUAGE sql")
    with pytest.raises(SourceUnavailable) as trouble:
        source_with(open_orders_query=f"{SELECT} WHERE tidy() = 1").ready()
    assert "read-only transaction" in trouble.value.for_the_owner


@on_sqlite
def test_sqlite_neither_creates_a_missing_file_nor_writes_another(folder, source_with):
    for changes in ({"url": "sqlite:///new.db"}, {"open_orders_query": f"VACUUM INTO '{folder}/new.db'"}):
        with pytest.raises(SourceUnavailable):
            source_with(**changes).ready()
    assert not (folder / "new.db").exists()


def test_a_slow_query_is_given_up(source_with):
    with pytest.raises(SourceUnavailable, match=r"did not answer within 0\.3 seconds"):
        source_with(open_orders_query=f"{SELECT} WHERE serial = ({ENDLESS})", timeout_seconds=0.3).ready()


def test_a_locked_table_is_given_up(database, source_with):
    with database.engine.connect() as till:
        till.exec_driver_sql("BEGIN EXCLUSIVE" if database.is_sqlite else "LOCK TABLE tickets")
        with pytest.raises(SourceUnavailable, match="did not answer"):
            source_with(timeout_seconds=0.3).by_number(["BK-1001"])


@on_postgresql
def test_a_server_that_never_answers_is_given_up(source_with):
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SourceUnavailable, match="did not answer"):
        source_with(url=f"postgres://till@127.0.0.1:{silent.getsockname()[1]}/till", timeout_seconds=0.3).ready()


@on_sqlite
@pytest.mark.parametrize("content", ["", "<!DOCTYPE html><title>Sign in</title>" * 50], ids=["empty", "login page"])
def test_a_file_that_is_no_database_is_unavailable_and_not_missing(lookup, folder, content):
    (folder / "the till.db").write_text(content)
    assert lookup.get().outcome == lookup.open_orders().outcome == pb.OUTCOME_UNAVAILABLE


@on_postgresql
def test_the_databases_own_words_reach_the_owner_and_never_a_clerk(source_with):
    with pytest.raises(SourceUnavailable) as trouble:
        source_with(open_orders_query=f"{SELECT} WHERE CAST(bike AS integer) = 1").ready()
    assert ("tandem" in str(trouble.value), "tandem" in trouble.value.for_the_owner) == (False, True)


@on_postgresql
def test_check_names_a_wrong_password_and_stops_the_shop_for_a_missing_one(folder, monkeypatch):
    monkeypatch.setenv("TILL_PASSWORD", "a guess")
    [problem] = check(folder)
    assert ("password authentication failed" in problem.message, problem.fatal) == (True, False)
    monkeypatch.delenv("TILL_PASSWORD")
    [problem] = check(folder)
    assert ("TILL_PASSWORD is not set" in problem.message, problem.fatal) == (True, True)


def test_check_and_preview_show_what_the_database_gives(folder, database, capsys):
    assert check(folder) == []
    database.add("BK-1002", status="Painting")
    [problem] = check(folder)
    assert problem.message == 'Order BK-1002: "Job status" is not in [orders.stages]. It reads "Painting".'
    preview(folder, [])
    assert [json.loads(line)["phase"] for line in capsys.readouterr().out.splitlines()] == ["ready", "unknown"]


@on_sqlite
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"query": f"{SELECT} WHERE serial = :number"}, "`query` does not find BK-1001"),
        ({"query": "SELECT * FROM tickets WHERE job = :number"}, 'No column is headed "Job status"'),
        ({"open_orders_query": "SELECT * FROM jobs"}, "no such table: jobs"),
        ({"open_orders_query": f"{SELECT} WHERE 0"}, "lists no orders"),
    ],
)
def test_check_tries_both_queries(folder, source_with, changes, cause):
    source_with(**changes)
    [problem] = check(folder)
    assert cause in problem.message


@on_sqlite
def test_a_list_past_the_limit_is_refused(database, source_with, monkeypatch):
    monkeypatch.setattr(sql, "MAX_ROWS", 1)
    database.add("BK-1002")
    with pytest.raises(SourceUnavailable, match="leave out old orders"):
        source_with().ready()


@on_sqlite
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"url": "postgresql://till:hunter2@127.0.0.1/till"}, "leave the password out"),
        ({"url": "postgresql://till:hunter2/x@127.0.0.1/till"}, "leave the password out"),
        ({"url": "mysql://till@127.0.0.1/till"}, "sqlite:///FILE"),
        ({"query": SELECT}, "needs the parameter :number or :digits"),
        ({"query": f"{SELECT} WHERE job = :id"}, "needs the parameter :number or :digits"),
        ({"open_orders_query": f"{SELECT} WHERE cell = :phone"}, "takes no parameter"),
    ],
)
def test_a_mistake_in_the_settings_is_explained(source_with, changes, cause):
    with pytest.raises(ShopError, match=rf"shop\.toml:\d+: .*{cause}") as refusal:
        source_with(**changes)
    assert "hunter2" not in str(refusal.value)


@pytest.fixture
def with_accounts(database, source_with, folder):
    select = "SELECT *, status AS job_status, 'Núñez, José' AS customer, 12.5 AS owed, NULL AS quoted FROM tickets"
    source_with(query=f"{select} WHERE job = :number", open_orders_query=f"{select} WHERE status <> 'Picked up'")
    columns = 'name = "customer"\nbalance = "owed"\nestimate = "quoted"\n[orders.stages]'
    (folder / "shop.toml").write_text((folder / "shop.toml").read_text().replace("[orders.stages]", columns), "utf-8")


def test_staff_find_open_orders_by_name_and_any_order_by_its_number(with_accounts, database, lookup):
    database.add(job="BK-1002", status="Picked up")
    [order] = lookup.search("nunez").orders
    assert (order.id, order.name, order.balance, order.HasField("estimate")) == (
        "BK-1001",
        "José Núñez",
        "12.50",
        False,
    )
    assert [it.id for it in lookup.search("1002").orders] == ["BK-1002"]
    assert not lookup.search("nunez", branch="west").orders


def test_one_of_two_identical_rows_does_not_pass_for_the_whole_balance(with_accounts, database, lookup):
    database.add()
    assert [it.HasField("balance") for it in (lookup.get().order, *lookup.open_orders().orders)] == [False, False]
