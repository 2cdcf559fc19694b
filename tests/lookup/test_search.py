"""Finding orders for staff."""

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from tests.lookup.shop import ACCOUNTS_HEADER, PHONE, SETTINGS, WITH_ACCOUNTS, account_row

EXPORT = ACCOUNTS_HEADER + "".join(
    [
        account_row("BK-1001", status="Picked up", changed="2026-03-02"),
        account_row("BK-1002", changed="2026-02-01"),
        account_row("BK-1002", changed="2026-02-01", bike="wheel", cell="", customer=""),
        account_row("BK-1003", changed="2026-02-20"),
        account_row("BK-1004", shop="west"),
        account_row("BK-0101", customer="O'NEILL-SØRENSEN, Zoë", cell="614.555.0188", email="Zo.B@Example.com"),
        account_row("BK-2001", customer="Alice Oliver", cell="+44 7700 900123"),
        account_row("BK-2002", customer="Li Wei", cell="", status="Picked up"),
    ]
)
DANAS = ["BK-1003", "BK-1002", "BK-1001"]


@pytest.fixture
def settings():
    return WITH_ACCOUNTS


def ids(response):
    assert response.outcome == pb.OUTCOME_FOUND
    return [it.id for it in response.orders]


@pytest.mark.parametrize(
    ("found", "texts"),
    [
        (DANAS, ["dana", "WHIT", "Whitlock, Dana", "(614) 555-0101", "+1 614 555 0101", "555-0101", "dana 0101"]),
        (["BK-0101"], ["zoe", "Zoë O’Neill", "oneill sorensen", "zo.b@example.com", "ZO.B@ex", "zo.b", "bk 0101"]),
        (["BK-2001"], ["011 44 7700 900123", "900 123", "2001", "#2001", "bk-2001"]),
        (["BK-0101", *DANAS], ["0101"]),
        (["BK-2002", "BK-2001"], ["li"]),
        ([], ["", "  ", "%", ".*", "1", "example", "dana oliver", "BK-1004", "x" * 100_000]),
    ],
)
def test_one_box_takes_a_name_a_contact_or_a_number_and_gives_the_best_match_first(lookup, found, texts):
    lookup.save(EXPORT)
    assert {text: ids(lookup.search(text)) for text in texts} == dict.fromkeys(texts, found)


def test_a_contact_matches_exactly_and_gives_whole_orders_at_this_branch_only(lookup):
    lookup.save(EXPORT)
    assert [len(it.items) for it in lookup.search(contact=PHONE).orders] == [1, 2, 1]
    assert ids(lookup.search(contact=PHONE, branch="west")) == ids(lookup.search("dana", "west")) == ["BK-1004"]
    assert ids(lookup.search(contact="0101")) == []


def test_a_long_list_is_cut_and_says_so(lookup):
    lookup.save(EXPORT)
    cut, whole = lookup.search("dana", limit=2), lookup.search("dana", limit=3)
    assert (ids(cut), cut.has_more, whole.has_more) == (DANAS[:2], True, False)


def test_an_order_that_cannot_be_read_is_not_left_out_in_silence(lookup):
    lookup.save(EXPORT + account_row("BK-1005", pickup="soon"))
    assert ids(found := lookup.search("dana")) == DANAS
    assert found.problem.startswith('orders.csv:10: "Pickup" is not a clear date')


@pytest.mark.parametrize("settings", [SETTINGS], ids=["no names"])
def test_a_shop_that_maps_no_name_is_told_why_none_is_found(lookup):
    lookup.save(EXPORT)
    assert ids(found := lookup.search("dana")) == []
    assert "maps `name`" in found.problem
