import pytest

from counterfoil.errors import Denied, Unauthenticated
from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil.tokens import TOKEN_LIFE, Audience, Signer, new_key_pair
from tests.lookup.shop import PHONE, row

every_call = pytest.mark.parametrize(
    "call",
    [("GetOrder", pb.GetOrderRequest(number="BK-1001")), ("ListOpenOrders", pb.ListOpenOrdersRequest(contact=PHONE))],
    ids=lambda call: call[0],
)


@every_call
@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        ("missing", "TOKEN_MISSING"),
        ("forged", "TOKEN_INVALID"),
        ("expired", "TOKEN_EXPIRED"),
        ("for another service", "TOKEN_INVALID"),
    ],
)
def test_a_call_without_a_valid_token_is_refused(lookup, call, kind, reason):
    lookup.export(row())
    now = lookup.clock()
    tokens = {
        "missing": "",
        "forged": Signer(new_key_pair()[0]).token(Audience.LOOKUP, "downtown", now),
        "expired": lookup.signer.token(Audience.LOOKUP, "downtown", now - TOKEN_LIFE),
        "for another service": lookup.signer.token(Audience.RETRIEVAL, "downtown", now),
    }
    assert lookup.call(*call, lookup.token("downtown")).outcome == pb.OUTCOME_FOUND
    with pytest.raises(Unauthenticated) as refusal:
        lookup.call(*call, tokens[kind])
    assert refusal.value.reason == reason


@every_call
@pytest.mark.parametrize("branch", ["", "all", "east"])
def test_a_token_for_no_branch_of_the_shop_is_refused(lookup, call, branch):
    with pytest.raises(Denied):
        lookup.call(*call, lookup.token(branch))


@pytest.mark.parametrize("changed", ["2026-03-02", "unreadable"])
def test_nothing_of_another_branchs_order_is_returned(lookup, changed):
    lookup.export(row(shop="West Side", changed=changed))
    assert lookup.get() == pb.GetOrderResponse(outcome=pb.OUTCOME_DENIED)
    assert lookup.open_orders() == pb.ListOpenOrdersResponse(outcome=pb.OUTCOME_MISSING)


def test_a_number_used_at_two_branches_is_each_branchs_own(lookup):
    lookup.export(row(shop="MAIN  STREET"), row(shop="west", bike="blue cruiser", cell="614-555-0199"))
    assert [item.name for item in lookup.get().order.items] == ["red tandem"]
    assert [item.name for item in lookup.get(branch="west").order.items] == ["blue cruiser"]
    assert lookup.get(branch="west").order.contact_match == pb.CONTACT_MATCH_DIFFERENT
    assert lookup.open_orders(branch="west").outcome == pb.OUTCOME_MISSING


def test_contacts_and_unmapped_columns_never_leave_the_service(lookup):
    lookup.export(row(email="dana@example.com"))
    sent = lookup.get().SerializeToString() + lookup.open_orders().SerializeToString()
    assert b"tandem" in sent
    assert not any(private in sent for private in (b"Whitlock", b"dana@", b"555"))
