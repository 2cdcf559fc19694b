import pytest
from sqlalchemy.exc import IntegrityError

from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import READY, Address, Notice
from counterfoil_orchestrator.domain.notice_events import open_notice
from counterfoil_orchestrator.gateways import lookup as lookup_gateway
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, occasions, racer, raised
from tests.support.stack import ORDERS, actions, state

BY_EMAIL_ONLY = '[channels.mail]\nfrom = "desk@example.com"\nbranches = ["downtown"]\n'


def test_an_order_that_becomes_ready_gets_one_notice_which_goes_only_once_approved(shop):
    notice = raised(shop)
    assert occasions([notice]) == [("BK-1002", "ready_notice", 0)]
    assert (state(notice), notice.contact, list(notice.inputs)) == ("draft_ready", PHONE, [])
    assert actions(notice) == {"approve", "edit", "refresh", "reject", "close", "cancel"}
    assert (shop.look(racer(), minutes=1), shop.sent()) == ([], [])
    assert state(shop.send(notice)) == "sent"
    shop.start()
    assert shop.look({"1002": ORDERS["BK-1002"] | {"status": "ready "}} | racer(), days=1) == []
    assert shop.sent() == ["Hi, it's Spoke & Chain. Good news: your blue racer (BK-1002) is ready to pick up."]


@pytest.mark.parametrize("settings", [""])
def test_notices_are_off_until_the_owner_turns_them_on(shop):
    assert shop.look() == shop.look(racer()) == []


def test_the_store_refuses_a_second_task_for_an_order_and_occasion(shop):
    notice, now = raised(shop), shop.clock()
    twin = open_notice("twin", "downtown", Notice("BK-1002", now, READY), Address("sms", PHONE), Material(), now)
    with pytest.raises(IntegrityError), shop.orchestrator.noticing._desk.transaction() as transaction:
        transaction.add(twin)
    assert list(shop.owner.list_tasks()) == [notice]


def test_orders_that_were_ready_at_the_first_look_get_nothing_until_they_become_ready_again(shop):
    assert shop.look() == shop.look(days=8) == shop.look({"BK-1001": {"status": "In the stand"}}) == []
    assert occasions(shop.look()) == [("BK-1001", "ready_notice", 0)]


def test_turning_notices_off_withdraws_them_and_turning_them_on_again_starts_afresh(shop):
    waiting = raised(shop)
    shop.reconfigure(NOTICES, "# off\n")
    assert (shop.look(racer()), state(shop.get(waiting))) == ([], "cancelled")
    shop.reconfigure("# off\n", NOTICES)
    both = racer() | {"BK-1003": {"status": "Ready"}}
    assert shop.look(both, days=1) == shop.look(both, days=8) == []


def test_an_old_export_is_no_baseline_and_raises_nothing(shop):
    shop.clock.advance(hours=5)
    assert shop.look_again() == shop.look(racer()) == []
    shop.export(racer() | {"BK-1003": {"status": "Ready"}})
    shop.clock.advance(hours=5)
    assert shop.look_again() == []


@pytest.mark.parametrize("settings", [f"{NOTICES}most_waiting = 3"])
def test_hundreds_of_orders_marked_ready_at_once_come_to_the_desk_a_few_at_a_time(shop, monkeypatch):
    monkeypatch.setattr(lookup_gateway, "PAGE_SIZE", 120)
    hundreds = {f"BK-{3000 + number}": {} for number in range(300)}
    shop.look()
    first = shop.look(hundreds)
    assert (len(first), shop.look(hundreds)) == (3, [])
    shop.send(first[0])
    assert occasions(shop.look(hundreds | {"BK-3003": {"status": "Picked up"}})) == [("BK-3004", "ready_notice", 0)]


@pytest.mark.parametrize(
    ("settings", "cells", "contact"),
    [
        (NOTICES, {}, PHONE),
        (NOTICES, {"cell": "555-01"}, "dana@example.com"),
        (f'{NOTICES}prefer = "Email"', {}, "dana@example.com"),
    ],
    ids=["usual", "unreadable", "preferred"],
)
def test_it_goes_by_the_preferred_channel_if_it_can_and_otherwise_by_the_other(shop, cells, contact):
    notice = shop.send(raised(shop, email="dana@example.com", **cells))
    assert shop.recipients() == [contact]
    assert notice.draft.subject == ("" if contact == PHONE else "Your order BK-1002 is ready to pick up")


def test_a_branch_uses_only_the_channels_that_it_has(shop):
    shop.reconfigure(NOTICES, NOTICES + BY_EMAIL_ONLY)
    shop.look()
    (notice,) = shop.look(racer(email="dana@example.com") | {"BK-2002": {"shop": "west"}})
    assert (notice.draft.recipient, notice.draft.account) == ("dana@example.com", "desk@example.com")


@pytest.mark.parametrize(("cell", "why"), [("", "has no address"), ("555-01", "cannot be read")])
def test_an_order_with_nowhere_to_write_to_goes_to_a_clerk_who_can_retry_once_it_has(shop, cell, why):
    stuck = raised(shop, cell=cell)
    assert (stuck.handoff.reason, actions(stuck)) == ("no_address", {"retry", "close", "cancel"})
    assert why in stuck.handoff.detail
    shop.owner.retry_task(stuck.id)
    assert shop.settle(stuck).handoff.reason == "no_address"
    shop.export(racer())
    shop.owner.retry_task(stuck.id)
    assert state(shop.settle(stuck)) == "cancelled"
    assert [it.contact for it in shop.look_again()] == [PHONE]


def test_a_notice_uses_the_owners_template_and_is_checked_like_any_draft(shop):
    (shop.folder / "templates").mkdir()
    (shop.folder / "templates" / "ready_notice.txt").write_text("Order {{ number }} is ready. That will be $45.")
    shop.start()
    notice = raised(shop)
    assert (state(notice), [it.claim for it in notice.draft.findings]) == ("awaiting_review", ["$45"])
    assert state(shop.send(shop.owner.edit_draft(notice.id, 1, "Order BK-1002 is ready."))) == "sent"
    assert shop.sent() == ["Order BK-1002 is ready."]


def test_a_confirmed_collection_time_is_given_while_it_is_still_to_come(shop):
    notice = raised(shop, pickup="2026-03-06 15:00")
    assert state(notice) == "draft_ready"
    assert notice.draft.text.endswith("Your confirmed pickup time is Friday, March 6 at 3 PM.")


@pytest.mark.parametrize(
    ("between", "days", "back", "is_announced"),
    [
        ("In the stand", 2, {}, False),
        ("Picked up", 0, {}, False),
        ("Ready", 0, {"bike": "blue road racer"}, False),
        ("Ready", 0, {"cell": OTHER_PHONE}, False),
        ("Picked up", 2, {"bike": "unicycle"}, True),
        ("Picked up", 2, {"cell": OTHER_PHONE}, True),
        ("Ready", 0, {"bike": "unicycle", "cell": OTHER_PHONE}, True),
        ("Picked up", 31, {}, True),
    ],
)
def test_a_number_is_announced_a_second_time_only_if_it_now_stands_for_another_order(
    shop, between, days, back, is_announced
):
    shop.send(raised(shop))
    shop.look(racer(between))
    assert len(shop.look(racer(**back), days=days)) == is_announced
    assert shop.look(racer(**back)) == []
