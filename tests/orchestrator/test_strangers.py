"""What someone is told about an order that does not have their contact on it. BK-1001 has only a phone number."""

import pytest

from tests.lookup.shop import HEADER, PHONE, row
from tests.routes.shop import declare
from tests.support.stack import questions, state

STRANGER = "someone@example.com"


@pytest.mark.parametrize("number", ["BK-1001", "bk 1001", "#BK1001"])
def test_a_number_in_full_gets_the_stage_and_no_item(shop, number):
    task = shop.ask(f"Is {number} ready?", STRANGER)
    assert state(task) == "draft_ready"
    assert "Your order BK-1001 is ready to pick up." in task.draft.text
    assert task.draft.orders[0].items[0].name == "red tandem"


@pytest.mark.parametrize("number", ["1001", "#1001", "ticket 1001"])
def test_bare_digits_wait_for_the_clerk_to_say_who_is_asking(shop, number):
    task = shop.ask(f"Is {number} ready?", STRANGER)
    assert (state(task), questions(task)) == ("awaiting_review", ["identity"])
    task = shop.send(shop.owner.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=True))
    assert state(task) == "sent"
    assert "tandem" not in shop.sent()[0]


def test_the_customer_on_the_order_needs_only_its_digits(shop):
    task = shop.ask("Is 1001 ready?", PHONE)
    assert (state(task), "red tandem (BK-1001)" in task.draft.text) == ("draft_ready", True)


def test_several_items_keep_their_stages_and_times_without_their_names(shop):
    shop.replace_export(HEADER + row() + row(bike="blue racer", status="In the stand", pickup="2026-03-06 15:00"))
    task = shop.ask("Is BK-1001 ready?", STRANGER)
    assert state(task) == "draft_ready"
    assert (
        "Item 1: ready to pick up.\n- Item 2: with a mechanic. The confirmed pickup time is Friday" in task.draft.text
    )


def test_a_route_of_the_shops_own_names_no_item_either(shop):
    question = '[questions.order]\nask = "Which order?"\nanswers = "orders"'
    declare(shop.folder, f'title = "Mine"\n{question}', "We have {{ item or order }}.")
    shop.start()
    started = [shop.owner.start_route("mine", it, "About BK-1001", branch="downtown") for it in (STRANGER, PHONE)]
    shop.work()
    for_stranger, for_customer = (shop.get(it).draft.text for it in started)
    assert ("We have BK-1001." in for_stranger, "We have red tandem." in for_customer) == (True, True)


def test_a_clerk_who_asks_at_the_counter_is_told_the_item(shop):
    answer = shop.owner.ask_at_counter("Is 1001 ready?", branch="downtown").answer
    assert ("red tandem" in answer.text, list(answer.open_questions)) == (True, [])
