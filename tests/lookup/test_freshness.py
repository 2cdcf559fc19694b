from datetime import timedelta

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup import settled_file
from tests.lookup.shop import HEADER, SETTINGS, many, row
from tests.support.waiting import eventually


def test_a_replaced_export_is_seen_by_the_next_call_even_with_the_same_size_and_time(lookup):
    for bike in ("red", "tan", "red"):
        lookup.export(row(bike=bike))
        assert lookup.get().order.items[0].name == bike


def test_an_unchanged_export_is_not_read_again(lookup, monkeypatch):
    reads, read_file = [], settled_file.read_file
    monkeypatch.setattr(settled_file, "read_file", lambda path: reads.append(path) or read_file(path))

    def answers_without_reading():
        reads.clear()
        return lookup.get().outcome == pb.OUTCOME_FOUND and not reads

    lookup.export(row())
    eventually(answers_without_reading)
    lookup.export(row(bike="tan tandem"))
    assert lookup.get().order.items[0].name == "tan tandem"


@pytest.mark.parametrize(
    ("settings", "hours"),
    [(SETTINGS, 4), (SETTINGS.replace("[orders]", "[orders]\nmax_age_hours = 0.5"), 0.5)],
    ids=["by default", "as set"],
)
def test_an_export_goes_stale_until_it_is_saved_again(lookup, hours):
    lookup.export(row(), age=timedelta(hours=hours))
    assert not lookup.get().order.stale
    lookup.clock.advance(seconds=1)
    assert lookup.get().order.stale
    lookup.export(row())
    assert not lookup.get().order.stale


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "no such file"),
        ("", "empty"),
        ("\n<!DOCTYPE html><title>Sign in</title>", "login page"),
        ("PK\x03\x04", "half written or damaged"),
        (HEADER.replace("Pickup", "Due") + row(), 'No column is headed "Pickup"'),
        (HEADER.replace("Customer", "job") + row(), 'More than one column is headed "Job"'),
        (HEADER + row() + "BK-1002,downtown,re", "half written"),
        (HEADER + row() + row("BK-1002", customer='"Dana'), "half written"),
        (HEADER + row()[:-5], "half written"),
        (HEADER, "shrunk from 1 rows to 0"),
        (HEADER + row(changed="25/02/2026") + row(changed="26/02/2026"), 'date_order = "day_first"'),
    ],
)
def test_an_unusable_export_is_unavailable_until_it_is_mended(lookup, text, cause):
    lookup.export(row())
    assert lookup.get().outcome == pb.OUTCOME_FOUND
    if text is None:
        lookup.file.unlink()
    else:
        lookup.save(text)
    for response in (lookup.get(), lookup.open_orders()):
        assert response.outcome == pb.OUTCOME_UNAVAILABLE
        assert cause in response.problem
    lookup.export(row())
    assert lookup.get().outcome == pb.OUTCOME_FOUND


def test_a_sharply_smaller_export_is_accepted_only_when_a_later_one_confirms_it(lookup):
    def outcome_after_exporting(count, **wait):
        lookup.clock.advance(**wait)
        lookup.export(*many(count))
        return lookup.get().outcome

    assert outcome_after_exporting(100) == pb.OUTCOME_FOUND
    assert outcome_after_exporting(20, minutes=5) == pb.OUTCOME_UNAVAILABLE
    assert outcome_after_exporting(20, seconds=5) == pb.OUTCOME_UNAVAILABLE
    assert outcome_after_exporting(40, minutes=5) == pb.OUTCOME_UNAVAILABLE
    lookup.clock.advance(hours=1)
    assert "shrunk from 100 rows to 40" in lookup.get().problem
    assert outcome_after_exporting(41) == pb.OUTCOME_FOUND
    assert outcome_after_exporting(25) == pb.OUTCOME_FOUND
