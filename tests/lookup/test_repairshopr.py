import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview
from counterfoil_lookup.live import repairshopr_api
from counterfoil_lookup.live.choice import live_source
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import SourceUnavailable
from counterfoil_shop.contacts import Channel, Contact
from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import read_settings
from tests.lookup.repairshopr import FAULTS, HANG, KEY, running_account
from tests.lookup.shop import PHONE
from tests.support.clock import FakeClock
from tests.support.stack import Stack, shared_retrieval, state


@pytest.fixture
def account(monkeypatch):
    monkeypatch.setenv("REPAIRSHOPR_KEY", KEY)
    with running_account() as account:
        account.add()
        yield account


@pytest.fixture
def settings(account):
    return account.settings()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def source_with(folder, clock):
    def source_with(settings):
        (folder / "shop.toml").write_text(settings)
        return live_source(folder, read_settings(folder, LookupShop), clock)

    return source_with


@pytest.fixture
def source(source_with, settings):
    return source_with(settings)


def addresses(reading):
    return [[contact.address for contact in row.contacts] for row in reading.rows]


def test_a_ticket_is_listed_by_number_fetched_by_id_and_promises_no_due_date(lookup, account):
    account.add(10011, status="Void")
    item = pb.Item(name="red tandem", stage="Ready", phase=pb.PHASE_READY)
    item.updated_at.FromJsonString("2026-03-02T14:30:00Z")
    order = pb.Order(id="1001", items=[item], contact_match=pb.CONTACT_MATCH_SAME, source_at=lookup.clock())
    order.branches.append("downtown")
    assert lookup.get() == pb.GetOrderResponse(outcome=pb.OUTCOME_FOUND, order=order)
    assert account.requests == ["/api/v1/tickets?number=1001", "/api/v1/tickets/70000"]


def test_a_ticket_that_is_not_listed_or_has_just_been_deleted_is_missing(lookup, account):
    assert lookup.get("BK-1002").outcome == pb.OUTCOME_MISSING
    account.faults["tickets/"] = (404, {}, "")
    assert lookup.get().outcome == pb.OUTCOME_MISSING


def test_a_404_for_the_list_is_not_taken_for_a_missing_ticket(lookup, account):
    account.faults["tickets"] = (404, {}, "")
    assert "no account at that address" in lookup.get().problem


def test_two_tickets_with_one_number_are_not_chosen_between(lookup, account):
    account.add(status="In the stand")
    assert "More than one ticket" in lookup.get().problem
    assert "More than one ticket" in lookup.open_orders().problem


@pytest.mark.parametrize("location", ["West Side", None])
def test_a_ticket_at_another_location_or_at_none_is_denied(lookup, account, location):
    account.add(1002, location=location)
    assert lookup.get("BK-1002") == pb.GetOrderResponse(outcome=pb.OUTCOME_DENIED)
    assert [order.id for order in lookup.open_orders().orders] == ["1001"]


def test_a_ticket_with_no_location_belongs_to_a_shops_only_branch(account, source_with, settings):
    account.add(1002, location=None)
    source = source_with(re.sub(r"\[branches.west\]\n.*\n.*\n", "", settings))
    assert [(row.branch, row.problem) for row in source.by_number(["BK-1002"]).rows] == [("downtown", "")]


def test_custom_fields_can_give_the_item_and_the_promised_time(source_with, settings):
    source = source_with(f'{settings}[orders.columns]\nitem = "bike"\ncollection_at = "Promised for"\n')
    [row] = source.by_number(["BK-1001"]).rows
    assert (row.item.name, row.item.collection_at.isoformat()) == ("Dawes Galaxy", "2026-03-06T20:00:00+00:00")


@pytest.mark.parametrize("asker", [PHONE, "Dana@example.com"])
def test_a_contact_gets_their_own_open_tickets_from_every_page_and_no_near_match(lookup, account, asker):
    for number in range(1002, 1030):
        account.add(number, status="Picked up")
    account.add(1030, status="Customer Reply")
    account.add(1031, customer=2, email="jordana@example.com", mobile="+496145550101")
    listed = [(order.id, order.items[0].phase) for order in lookup.open_orders(asker).orders]
    assert listed == [("1001", pb.PHASE_READY), ("1030", pb.PHASE_UNKNOWN)]


@pytest.mark.parametrize("is_listed", [True, False], ids=["listed with the account", "only on the ticket"])
def test_a_ticket_s_own_contact_comes_before_the_account_s(lookup, account, source, is_listed):
    pupil = {"id": 5, "email": "sam@example.com", "mobile": None, "opt_out": False}
    account.add(1002, contacts=[pupil] * is_listed).update(contact_id=5, contact=pupil)
    matches = [lookup.get("BK-1002", it).order.contact_match for it in ("sam@example.com", "dana@example.com")]
    assert matches == [pb.CONTACT_MATCH_SAME, pb.CONTACT_MATCH_DIFFERENT]
    assert [it.id for it in lookup.open_orders("dana@example.com").orders] == ["1001"]
    assert [it.id for it in lookup.open_orders("sam@example.com").orders] == ["1002"] * is_listed
    assert addresses(source.ready())[1] == ["sam@example.com"]


def test_a_contact_who_has_opted_out_gets_no_notice_and_nor_does_the_account(account, source):
    account.tickets[0].update(contact_id=5, contact={"id": 5, "email": "sam@example.com", "opt_out": True})
    assert addresses(source.ready()) == [[]]


@pytest.mark.parametrize(("value", "item"), [("91", "Dawes Galaxy"), (91, "Dawes Galaxy"), ("520", "520"), ("7", "")])
def test_a_dropdown_s_id_is_never_the_item(account, source_with, settings, value, item):
    answers = [{"id": 91, "content": "Dawes Galaxy"}, {"id": 92, "content": "520"}]
    account.tickets[0].update(properties={"Bike": value}, ticket_fields=[{"name": "Bike", "answers": answers}])
    source = source_with(f'{settings}\n[orders.columns]\nitem = "Bike"')
    readings = source.by_number(["BK-1001"]), source.by_contact(Contact(Channel.SMS, PHONE)), source.ready()
    assert [it.rows[0].item.name for it in readings] == [item] * 3


def test_the_replicas_of_the_kubernetes_deployment_together_keep_to_the_limit(account, source_with, monkeypatch):
    manifest = (Path(__file__).parents[2] / "deploy/kubernetes/lookup.yaml").read_text()
    deployment = next(yaml.safe_load_all(manifest))["spec"]
    for variable in deployment["template"]["spec"]["containers"][0]["env"]:
        monkeypatch.setenv(variable["name"], variable["value"])
    for replica in [source_with(account.settings()) for _ in range(deployment["replicas"])] * 50:
        with suppress(SourceUnavailable):
            replica.by_number(["BK-1001"])
    assert len(account.requests) == 150


@pytest.mark.parametrize("request_for", ["tickets", "tickets/"], ids=["the list", "the ticket"])
@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_unavailable_with_its_cause_and_is_not_retried(account, source_with, fault, request_for):
    account.faults[request_for], cause = FAULTS[fault]
    source = source_with(account.settings(0.5 if account.faults[request_for] is HANG else 8))
    with pytest.raises(SourceUnavailable, match=cause) as trouble:
        source.by_number(["BK-1001"])
    assert len(account.requests) == len(set(account.requests))
    assert not re.search(f"Dana|1001|{KEY}", trouble.value.for_the_owner)


@pytest.mark.parametrize(("headers", "seconds"), [({"Retry-After": "20"}, 20), ({}, 60)])
def test_after_a_429_nothing_is_asked_for_as_long_as_it_says(lookup, account, headers, seconds):
    account.faults["tickets"] = (429, headers, "")
    lookup.get()
    account.faults.clear()
    lookup.clock.advance(seconds=seconds - 1)
    assert (lookup.get().outcome, len(account.requests)) == (pb.OUTCOME_UNAVAILABLE, 1)
    lookup.clock.advance(seconds=1)
    assert lookup.get().outcome == pb.OUTCOME_FOUND


def test_ready_tickets_carry_only_the_contacts_that_the_customer_allows(account, source):
    for number, choice in enumerate([{"get_sms": False}, {"no_email": True}, {"opt_out": True}], 1002):
        account.add(number, customer=number, **choice)
    account.add(1005, status="Resolved")
    assert addresses(source.ready()) == [[PHONE, "dana@example.com"], ["dana@example.com"], [PHONE], []]


def test_staff_who_write_first_get_only_the_contacts_that_the_customer_allows(account, source):
    account.add(1002, customer=1002, status="Resolved", get_sms=False)
    assert PHONE in addresses(source.by_number(["BK-1002"]))[0]
    assert addresses(source.writable(["BK-1002"])) == [["dana@example.com"]]


def test_polling_asks_only_for_the_list_until_a_ticket_changes_or_its_customer_is_old(account, source, clock):
    second = account.add(1002)
    source.ready()
    account.requests.clear()
    second["status"] = "Picked up"
    assert source.ready().produced_at == clock()
    assert account.requests == []
    clock.advance(minutes=1)
    assert [row.id for row in source.ready().rows] == ["1001"]
    assert account.requests == ["/api/v1/tickets?status=Ready"]

    account.customers[1]["no_email"] = True
    account.tickets[0]["updated_at"] = "2026-03-03T10:00:00Z"
    clock.advance(minutes=1)
    assert addresses(source.ready()) == [[PHONE]]
    account.customers[1]["opt_out"] = True
    clock.advance(minutes=16)
    assert addresses(source.ready()) == [[]]


def test_a_long_ready_list_is_never_given_in_part_and_leaves_room_for_enquiries(account, source, clock):
    for number in range(1002, 1121):
        account.add(number)
    with pytest.raises(SourceUnavailable, match="limit on requests"):
        source.ready()
    assert source.by_number(["BK-1001"]).rows
    for _ in range(50):
        with suppress(SourceUnavailable):
            source.by_number(["BK-1001"])
    assert len(account.requests) == 150
    clock.advance(minutes=1)
    assert len(source.ready().rows) == 120


def test_check_and_preview_show_what_the_account_gives(folder, account, capsys):
    assert check(folder) == []
    account.add(1002, location=None)
    account.add(1003, location="Warehouse")
    assert [problem.message for problem in check(folder)] == [
        "Order 1002: The ticket has no location, so no branch may see it.",
        'Order 1003: "location_name" names no branch in shop.toml. It reads "Warehouse".',
    ]
    preview(folder, [])
    printed = capsys.readouterr().out
    assert [json.loads(line)["branch"] for line in printed.splitlines()] == ["downtown", None, None]
    assert not re.search("private|Whitlock", printed)


def test_check_says_what_is_wrong_with_the_key(folder, account, monkeypatch):
    account.faults["customers"] = (403, {}, "")
    for key, cause in [(KEY, "its permissions"), ("T1234–abcdef", "copy it again"), ("", "REPAIRSHOPR_KEY is not set")]:
        monkeypatch.setenv("REPAIRSHOPR_KEY", key)
        [problem] = check(folder)
        assert (cause in problem.message, problem.fatal) == (True, not key)


@pytest.mark.parametrize("status", ["Resolved", "Invoiced", "Customer Reply"])
def test_check_questions_a_default_status_that_is_taken_for_ready(folder, settings, status):
    stage = f'[orders.stages]\n"{status}" = {{ phase = "ready" }}'
    (folder / "shop.toml").write_text(text := settings.replace("[orders.stages]", stage))
    [problem] = check(folder)
    assert status in text.splitlines()[problem.line - 1]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("http://127.0.0.1", "http://shop.invalid", "https://YOURSHOP"),
        ('{ env = "REPAIRSHOPR_KEY" }', f'"{KEY}"', "does not belong in shop.toml"),
        ("[orders.stages]", '[orders.columns]\ncollection_at = "Due_Date"\n[orders.stages]', "no promise"),
        ("[orders.stages]", '[orders.columns]\nstage = "Job"\n[orders.stages]', "takes only `item`"),
        ("[orders]", '[orders]\nsource = "orders.csv"', "exactly one of"),
    ],
)
def test_a_mistake_in_the_settings_is_explained(source_with, settings, right, wrong, cause):
    with pytest.raises(ShopError, match=rf"shop\.toml:\d+: .*{cause}"):
        source_with(settings.replace(right, wrong))


def test_each_fault_hands_the_task_off_with_its_cause_and_a_retry_then_drafts(account, tmp_path_factory):
    with shared_retrieval(tmp_path_factory.mktemp("retrieval")) as retrieval:
        shop = Stack(tmp_path_factory.mktemp("shop"), retrieval)
        (shop.folder / "shop.toml").write_text(account.settings(timeout_seconds=1))
        with shop:
            for fault in ("login page", "empty reply", "cut-off reply", "429", "timeout"):
                account.faults["tickets"], cause = FAULTS[fault]
                task = shop.settle(shop.ask())
                assert (state(task), task.handoff.reason) == ("human_handoff", "lookup_unavailable")
                assert cause in str(task.handoff)
                assert not task.HasField("draft")

                account.faults.clear()
                shop.work(minutes=1)
                task = shop.settle(shop.owner.retry_task(task.id))
                assert state(shop.send(task)) == "sent"
            assert all("1001" in text and "ready" in text for text in shop.sent())


@pytest.mark.parametrize(("limit", "cause"), [("MAX_PAGES", "over 0 pages"), ("MAX_REPLY_MEGABYTES", "over 0 MB")])
def test_an_answer_past_a_limit_is_unavailable_and_not_cut_short(source, monkeypatch, limit, cause):
    monkeypatch.setattr(repairshopr_api, limit, 0)
    with pytest.raises(SourceUnavailable, match=cause):
        source.ready()


@pytest.fixture
def with_accounts(folder, settings):
    (folder / "shop.toml").write_text(f'{settings}[orders.columns]\nname = "customer"\nbalance = "To pay"\n')


def test_the_name_is_that_of_whoever_is_written_to_and_a_custom_field_gives_the_balance(with_accounts, lookup, account):
    account.tickets[0].update(properties={"To pay": "120"}, ticket_fields=[{"name": "To pay"}])
    orders = (lookup.get().order, *lookup.open_orders().orders, *lookup.search("whit").orders)
    assert [(it.name, it.balance) for it in orders] == [("Dana Whitlock", "120.00")] * 3
    account.tickets[0].update(contact_id=5, contact={"id": 5, "name": "Sam Reyes", "mobile": "6145550177"})
    assert lookup.get().order.name == "Sam Reyes"


@pytest.mark.parametrize("text", ["whitlock dana", "1001", "(614) 555-0101", "0101", "DANA@example.com"])
def test_staff_find_a_finished_ticket_at_their_own_location(with_accounts, lookup, account, text):
    account.tickets[0]["status"] = "Picked up"
    account.add(1002, location="West Side")
    account.add(1003, customer=2, fullname="Al Ng", email="", mobile="", address="101 Whitlock Road, 01010")
    assert [it.id for it in lookup.search(text).orders] == ["1001"]


def test_a_search_that_fits_too_many_customers_asks_for_more_and_spares_the_requests(with_accounts, lookup, account):
    for number in range(2, 12):
        account.add(1000 + number, customer=number)
    assert "Type more" in lookup.search("dana").problem
    assert len(account.requests) == 1
