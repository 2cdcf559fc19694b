"""A shop that maps names, balances and estimates, from the export to the message that is sent."""

import json

import pytest

from counterfoil.errors import Stale
from tests.lookup.shop import ACCOUNTS_HEADER, PHONE, SETTINGS, WITH_ACCOUNTS, account_row
from tests.notices.shop import NOTICES
from tests.support.scripted_model import answers, given
from tests.support.stack import state

OWING = {"owed": "42.50", "quoted": "62.50"}
WAITING = {"status": "Needs OK", "quoted": "90"}
FAILED = {"status": "Beyond repair"}
HOURS = "What are your opening hours?"


def record(shop, *others, **cells):
    shop.replace_export(ACCOUNTS_HEADER + account_row(**cells) + "".join(others))


@pytest.fixture
def shop(shop):
    shop.stop("lookup")
    record(shop, **OWING)
    shop.reconfigure(SETTINGS, WITH_ACCOUNTS)
    return shop


def kinds(task):
    return [it.kind for it in task.draft.findings]


def test_a_balance_is_given_and_the_shop_says_who_it_is_only_once(shop):
    shop.send(shop.ask("How much do I owe?"))
    shop.send(shop.ask("Is it ready?"))
    assert shop.sent() == [
        "Hi Dana, it's Spoke & Chain. There's $42.50 left to pay on your red tandem (BK-1001).",
        "Hi Dana, your red tandem (BK-1001) is ready to pick up.",
    ]


@pytest.mark.parametrize("change", [{"owed": "12.50"}, {"quoted": "70"}, {"customer": "Lee Park"}])
def test_a_changed_name_or_amount_stops_an_approved_reply(shop, change):
    task = shop.ask("How much do I owe?")
    shop.approve(task)
    record(shop, **OWING | change)
    shop.work()
    assert (state(shop.get(task)), shop.get(task).draft.version, shop.sent()) == ("draft_ready", 2, [])


def test_a_stranger_who_asks_what_is_owed_is_told_nothing(shop):
    task = shop.ask("How much do I owe on BK-1001?", "+16145550199")
    assert (state(task), task.draft.text.startswith("Hi, "), "$" in task.draft.text) == ("human_handoff", True, False)
    assert kinds(shop.owner.edit_draft(task.id, task.draft.version, "Hi Dana, you owe $42.50.")) == ["name", "price"]


def test_a_clerk_at_the_counter_is_told_the_balance(shop):
    assert "$42.50" in shop.owner.ask_at_counter("How much do I owe on BK-1001?", branch="downtown").answer.text


def test_a_question_about_hours_greets_by_name_and_never_waits_for_the_orders(shop):
    task = shop.ask(HOURS)
    assert (state(task), task.draft.text.startswith("Hi Dana, ")) == ("draft_ready", True)
    record(shop, status="Picked up")
    shop.approve(task)
    shop.stop("lookup")
    shop.work()
    assert shop.sent() == [task.draft.text]
    task = shop.ask(HOURS)
    assert (state(task), task.draft.text.startswith("Hi, we are open")) == ("draft_ready", True)


def test_a_greeting_is_read_again_before_it_goes(shop):
    shop.approve(task := shop.ask(HOURS))
    record(shop, customer="Lee Park")
    shop.work()
    assert (shop.sent(), shop.get(task).draft.text.startswith("Hi Lee, ")) == ([], True)


def test_a_number_that_two_people_share_is_greeted_without_a_name(shop):
    record(shop, account_row("BK-1002", customer="Lee Whitlock"))
    assert shop.ask("Is BK-1001 ready?").draft.text.startswith("Hi, ")


def test_a_clerk_may_sign_with_their_own_name_and_it_is_not_flagged_later(shop):
    sam, task = shop.hire("Sam Ortiz"), shop.ask("The brakes you fitted are terrible, I want a refund.")
    signed = "Hi Dana, this is Sam. Thanks for your patience."
    task = shop.hire("Jo").edit_draft(task.id, task.draft.version, signed)
    assert kinds(task) == ["name"]
    task = sam.edit_draft(task.id, task.draft.version, signed)
    assert kinds(task) == []
    record(shop, owed="0")
    with pytest.raises(Stale):
        shop.approve(task, accept=True)
    assert (shop.get(task).draft.version, shop.get(task).draft.text) == (task.draft.version + 1, signed)
    assert kinds(shop.get(task)) == []


def test_a_go_ahead_with_no_number_is_acknowledged_by_the_contacts_order(shop):
    record(shop, **WAITING)
    task = shop.ask("Yes please go ahead with the repair")
    assert (state(task), "about order BK-1001" in task.draft.text, kinds(task)) == ("human_handoff", True, [])
    assert (task.handoff.next_step.startswith("Update BK-1001"), task.draft.promises_answer) == (True, True)


@pytest.mark.parametrize(("cells", "goes"), [(OWING, True), (FAILED, True), (WAITING, False)])
def test_a_standing_approval_of_status_sends_no_amount(shop, cells, goes):
    shop.owner.grant_standing_approval("status", branch="downtown", until="2026-03-31", daily_limit=10)
    record(shop, **cells)
    task = shop.ask("Is BK-1001 ready?")
    assert (state(task), "$" in task.draft.text) == (("sent", False) if goes else ("draft_ready", True))


@pytest.mark.parametrize("settings", [NOTICES])
@pytest.mark.parametrize("own_template", [False, True])
def test_a_notice_and_a_reminder_of_a_failed_repair_are_not_good_news(shop, own_template):
    if own_template:
        (shop.folder / "templates").mkdir()
        for name in ("ready_notice", "reminder"):
            (shop.folder / "templates" / f"{name}.txt").write_text("Great news! {{ number }} is fixed.")
        shop.start()
    for cells, days in (({"status": "In the stand"}, 0), (FAILED, 1), (FAILED, 7)):
        shop.clock.advance(days=days, hours=5 if not days else 0)
        record(shop, **cells)
        for notice in shop.look_again():
            shop.send(notice)
    failed = "sorry to say that your red tandem (BK-1001) could not be repaired. It can be picked up from us."
    assert shop.sent() == [f"Hi Dana, it's Spoke & Chain. We're {failed}", f"Hi Dana, just a reminder: we're {failed}"]


class TestWithAModel:
    @pytest.fixture
    def settings(self, model):
        return model.settings()

    @pytest.mark.parametrize(
        ("contact", "message"),
        [
            (PHONE, "Is BK-1001 ready for Dana Whitlock?"),
            (PHONE, "hi its dana. zxq the thing with the blue wotsit, you know the one"),
            (PHONE, "The brakes you fitted are terrible and I want a refund. D. WHITLOCK"),
            ("+16145550199", "Is BK-1001 ready? It is under Whitlock, zxq wotsit."),
        ],
    )
    @pytest.mark.parametrize("stage", ["Ready", "Picked up"])
    def test_no_request_has_the_name_on_the_record(self, shop, model, contact, message, stage):
        record(shop, status=stage)
        shop.ask(message, contact)
        requests = json.dumps(model.requests).lower()
        assert ("[name " in requests, "dana" in requests, "whitlock" in requests) == (True, False, False)

    def test_nor_the_name_on_an_order_at_another_branch(self, shop, model):
        shop.replace_export(ACCOUNTS_HEADER + account_row("BK-2001", shop="west"))
        shop.ask("The brakes you fitted are terrible and I want a refund. Dana Whitlock")
        requests = json.dumps(model.requests).lower()
        assert ("[name " in requests, "whitlock" in requests) == (True, False)

    def test_a_rewording_follows_the_greeting_in_a_conversation_that_has_begun(self, shop, model):
        shop.send(shop.ask(HOURS))
        text = "Your red tandem, order BK-1001, is ready for collection."
        model.script("draft", answers(text=text, order_reference="BK-1001", unresolved_questions=[]))
        assert shop.ask().draft.text == "Hi Dana, your red tandem, order BK-1001, is ready for collection."
        assert given(model.requests["draft"][-1])["reply"] == "Your red tandem (BK-1001) is ready to pick up."

    @pytest.mark.parametrize(
        ("cells", "message"), [(OWING, "How much do I owe?"), (WAITING, "Is it ready?"), (FAILED, "Is it ready?")]
    )
    def test_money_and_bad_news_keep_the_templates_words(self, shop, model, cells, message):
        record(shop, **cells)
        assert (state(shop.ask(message)), model.requests["draft"]) == ("draft_ready", [])
