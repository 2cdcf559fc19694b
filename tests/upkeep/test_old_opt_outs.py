"""Opt-outs in the stores of earlier releases, once those are brought up to date."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from counterfoil.digest import digest_of
from counterfoil_sender.consent import ConsentChange
from counterfoil_sender.store import Store
from tests.stored.specimen import SPECIMENS, shop_in, unpack
from tests.upkeep.traces import WANDA


def test_an_opt_out_from_the_first_format_holds_and_no_longer_names_its_customer(tmp_path):
    unpack(SPECIMENS / "format-1", tmp_path)
    file = tmp_path / ".counterfoil/sender/sender.db"
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("INSERT INTO consents VALUES (?, 0, '2026-03-01 09:00:00.000000')", [WANDA])
    with closing(Store(file.parent)) as store:
        with store.transaction() as records:
            assert records.consent_changes(digest_of(WANDA)) == [
                ConsentChange(digest_of(WANDA), False, datetime(2026, 3, 1, 9, tzinfo=UTC))
            ]
        store.scrub()
        assert WANDA.encode() not in file.read_bytes()


def test_one_that_waits_in_an_unfinished_task_is_found(tmp_path, retrieval):
    unpack(SPECIMENS / "format-2", tmp_path)
    with closing(sqlite3.connect(tmp_path / ".counterfoil/orchestrator/store.sqlite")) as connection, connection:
        connection.execute(
            "UPDATE contents SET body = json_set(body, '$.text', 'please unsubscribe') WHERE part = 'inputs'"
            " AND task_id IN (SELECT id FROM tasks WHERE state IN ('send_unknown', 'sent'))"
        )
    with shop_in(tmp_path, retrieval) as shop:
        shop.orchestrator.screening.run_once()
        assert [it.contact for it in shop.owner.list_opt_out_holds()] == ["unknown@example.com"]
