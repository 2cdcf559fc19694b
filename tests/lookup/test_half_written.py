"""A file is used only once it has stopped changing."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from tests.lookup.shop import HEADER, SETTINGS, many, row

READY, UNFINISHED = row(), row(bike="wheel", status="In the stand")


@pytest.fixture
def settings():
    return SETTINGS + '\n[quotes]\nprices = "prices.csv"\n'


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr("counterfoil_lookup.settled_file.QUIET_SECONDS", 0.1)


def phases(response):
    return [item.phase for item in response.order.items]


def test_calls_made_while_a_writer_pauses_between_rows_get_the_whole_files(lookup, folder):
    lookup.export(READY)
    assert phases(lookup.get()) == [pb.PHASE_READY]
    with lookup.file.open("w") as orders, (folder / "prices.csv").open("w") as prices, ThreadPoolExecutor() as pool:
        print(HEADER + READY, end="", file=orders, flush=True)
        print("service,price,unit,days,branch\nFlat,18,each,1,", file=prices, flush=True)
        order = pool.submit(lookup.get)
        price_list = pool.submit(lookup.call, "ListPrices", pb.ListPricesRequest(), lookup.token("west"))
        time.sleep(1.2)
        print(UNFINISHED, end="", file=orders, flush=True)
        print("Flat,20,each,1,west", file=prices, flush=True)
    assert phases(order.result()) == [pb.PHASE_READY, pb.PHASE_IN_PROGRESS]
    assert [it.price for it in price_list.result().services] == ["20.00"]


def test_the_old_export_is_not_used_while_a_new_one_has_yet_to_settle(lookup, monkeypatch):
    lookup.export(READY)
    assert lookup.get().outcome == pb.OUTCOME_FOUND
    monkeypatch.setattr("counterfoil_lookup.settled_file.PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr("counterfoil_lookup.settled_file.QUIET_SECONDS", 60)
    lookup.file.write_text(HEADER + READY)
    assert "still being written" in lookup.get().problem


def test_a_file_dated_in_the_future_settles_too(lookup, hurried):
    lookup.file.write_text(HEADER + READY)
    os.utime(lookup.file, (time.time() + 3600,) * 2)
    assert lookup.get().outcome == pb.OUTCOME_FOUND


def test_an_order_that_has_lost_a_row_waits_a_minute_for_it_and_no_other_does(lookup):
    def after(seconds, *rows):
        lookup.file.write_text(HEADER + "".join(rows))
        os.utime(lookup.file, (time.time() - seconds,) * 2)
        return lookup.get()

    others = many(4)[1:]
    assert len(phases(after(600, *others, READY, UNFINISHED))) == 2
    assert after(20, *others).outcome == pb.OUTCOME_MISSING
    assert "has lost a row" in after(10, *others, READY).problem
    assert lookup.get("BK-1002").outcome == pb.OUTCOME_FOUND
    assert len(phases(after(5, *others, READY, UNFINISHED))) == 2
    assert phases(after(61, *others, READY)) == [pb.PHASE_READY]
