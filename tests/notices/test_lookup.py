from datetime import timedelta

import pytest

from counterfoil.errors import Invalid, Unauthenticated
from counterfoil.lookup.v1 import lookup_pb2 as pb
from tests.lookup.conftest import folder, lookup, settings  # noqa: F401 (fixtures)
from tests.lookup.shop import PHONE, many, row

# ruff: noqa: F811


def ready(lookup, branch="downtown", **paging):
    return lookup.call("ListReadyOrders", pb.ListReadyOrdersRequest(**paging), lookup.token(branch))


def reveal(lookup, number="BK-1001", branch="downtown", channels=("sms", "email")):
    token = lookup.signer.address_token(branch, number, lookup.clock())
    return lookup.call("RevealAddress", pb.RevealAddressRequest(channels=channels), token)


def test_only_this_branchs_wholly_ready_orders_are_listed_with_nothing_of_the_customer(lookup):
    lookup.export(
        *(row("bk 1001", email="dana@example.com"), row("BK-1001", bike="trailer")),
        *(row("BK-1002"), row("BK-1002", bike="trailer", status="In the stand")),
        *(row("BK-1003"), row("BK-1003", bike="trailer", changed="soon")),
        *(row("BK-1004"), row("BK-1004", status="Picked up")),
        row("BK-2001", shop="west"),
    )
    listed = ready(lookup)
    assert [(it.number, len(it.order.items)) for it in listed.orders] == [("BK-1001", 2)]
    assert not any(it in str(listed).lower() for it in ("555", "dana"))


def test_pages_repeat_and_skip_nothing_when_the_export_changes_between_them(lookup):
    lookup.export(*many(5))
    first = ready(lookup, page_size=2)
    lookup.export(*many(5)[1:])
    rest = ready(lookup, page_token=first.next_page_token)
    assert [it.number[-1] for it in (*first.orders, *rest.orders)] == list("12345")
    assert rest.next_page_token == ""


def test_an_empty_list_an_old_one_and_a_missing_export_are_told_apart(lookup):
    assert ready(lookup).outcome == reveal(lookup).outcome == pb.OUTCOME_UNAVAILABLE
    lookup.export(row(), age=timedelta(hours=5))
    assert ready(lookup, "west") == pb.ListReadyOrdersResponse(outcome=pb.OUTCOME_FOUND, stale=True)


def test_one_address_is_revealed_on_the_first_channel_that_has_one(lookup):
    lookup.export(row(email="dana@example.com"), row("BK-1002"))
    assert reveal(lookup) == pb.RevealAddressResponse(outcome=pb.OUTCOME_FOUND, channel="sms", address=PHONE)
    assert reveal(lookup, channels=["email", "sms"]).address == "dana@example.com"
    assert reveal(lookup, "BK-1002", channels=["email"]) == pb.RevealAddressResponse(outcome=pb.OUTCOME_FOUND)
    with pytest.raises(Invalid):
        reveal(lookup, channels=["post"])


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([row(shop="west")], {"outcome": pb.OUTCOME_DENIED}),
        ([row("BK-1002")], {"outcome": pb.OUTCOME_MISSING}),
        ([row(), row(bike="trailer", status="In the stand")], {"outcome": pb.OUTCOME_NOT_READY}),
        ([row(), row(bike="trailer", cell="614 555 0199")], {"outcome": pb.OUTCOME_FOUND, "unusable": True}),
    ],
)
def test_no_address_is_revealed_unless_the_order_is_ours_wholly_ready_and_one_persons(lookup, rows, expected):
    lookup.export(*rows)
    assert reveal(lookup) == pb.RevealAddressResponse(**expected)


def test_an_ordinary_token_opens_no_address_and_an_address_token_nothing_else(lookup):
    lookup.export(row())
    asking = pb.RevealAddressRequest(channels=["sms"])
    narrow = lookup.signer.address_token("downtown", "BK-1001", lookup.clock())
    with pytest.raises(Unauthenticated):
        lookup.call("RevealAddress", asking, lookup.token("downtown"))
    with pytest.raises(Unauthenticated):
        lookup.call("ListReadyOrders", pb.ListReadyOrdersRequest(), narrow)
    lookup.clock.advance(seconds=60)
    with pytest.raises(Unauthenticated, match="expired"):
        lookup.call("RevealAddress", asking, narrow)
