import re

import pytest

from tests.conversations.steps import COMPLAINT, says, sends
from tests.notices.shop import OTHER_PHONE
from tests.support.files import save_finished
from tests.support.stack import state

GO_AHEAD = "Yes, please go ahead"


def topics(task):
    return [[*it.order_ids, *it.prices, *it.passages] for it in task.earlier_topics]


@pytest.mark.parametrize("settings", ['[quotes]\nprices = "prices.csv"\n'])
def test_a_new_task_knows_the_orders_prices_and_passages_behind_the_last_turns(shop):
    save_finished(shop.folder / "prices.csv", "service,price,unit,days\nTune-up,60,each,2\n")
    for text in ("Is BK-1001 ready?", "How much is a tune-up?", "What are your opening hours?"):
        sends(shop, says(shop, text))
    assert topics(says(shop, "Hmm")) == [["reference/visiting.md#Opening hours"], ["Tune-up"], ["BK-1001"]]


@pytest.mark.parametrize("message", [GO_AHEAD, COMPLAINT])
def test_a_go_ahead_or_complaint_is_about_the_order_that_the_clerks_own_words_named(shop, message):
    sends(shop, says(shop, "What are your opening hours?"), text="Until 6pm. And shall we fit new tires on bk 1003?")
    task = says(shop, message)
    assert (topics(task)[0][0], task.draft.order_ids) == ("BK-1003", ["BK-1003"])


def test_naming_another_item_leaves_the_last_turns_order_behind(shop):
    sends(shop, says(shop, "Is BK-1003 ready?"))
    assert says(shop, "You scratched my blue racer and I am very unhappy").draft.order_ids == ["BK-1002"]


def test_a_question_about_status_of_another_item_is_not_ready_from_a_guess_at_the_last_turns(shop):
    shop.export({"BK-1001": {"cell": ""}})
    sends(shop, says(shop, "Is BK-1001 ready?", OTHER_PHONE))
    assert state(says(shop, "Is my scooter ready?", OTHER_PHONE)) in ("awaiting_identification", "awaiting_review")


def test_a_strangers_order_is_forgotten_unless_they_were_told_its_number(shop):
    sends(shop, says(shop, "Is 1001 ready?", OTHER_PHONE), text="Who is this, please?")
    assert topics(says(shop, GO_AHEAD, OTHER_PHONE)) == []


def test_bare_digits_in_our_refusal_do_not_become_a_number_that_a_stranger_gave_in_full(shop):
    shop.reconfigure(', "EB-####"', "")
    sends(shop, says(shop, "Is 1001 ready?", OTHER_PHONE), text="Sorry, we can't discuss 1001 without the ticket.")
    task = says(shop, "Is it ready?", OTHER_PHONE)
    assert (topics(task), task.draft.order_ids) == ([["1001"]], [])


def test_a_reply_that_failed_or_is_long_past_is_not_what_they_are_answering(shop):
    sends(shop, says(shop, "Is BK-1003 ready?"))
    shop.clock.advance(days=31)
    shop.export()
    shop.owner.close_task(sends(shop, says(shop, "Is BK-1001 ready?"), "refuse").id)
    assert topics(says(shop, GO_AHEAD)) == []


def test_the_shop_introduces_itself_until_a_message_has_reached_the_customer(shop):
    refused = sends(shop, says(shop), "refuse")
    shop.owner.close_task(refused.id)
    first = sends(shop, says(shop))
    drafts = [it.draft.text for it in (refused, first, says(shop), says(shop, branch="west", text="Is BK-2001 ready?"))]
    assert ["Spoke & Chain" in it for it in drafts] == [True, True, False, True]


@pytest.mark.parametrize("settings", ['[quotes]\nprices = "prices.csv"\n'])
def test_a_follow_up_takes_its_item_from_the_last_turns(shop):
    rows = "".join(
        f"{model} {work},{price + extra},each,1\n"
        for model, price in (("iPhone 13", 100), ("Pixel 8", 200))
        for work, extra in (("screen replacement", 1), ("battery replacement", 2))
    )
    save_finished(shop.folder / "prices.csv", f"service,price,unit,days\n{rows}")
    sends(shop, says(shop, "How much is a Pixel 8 screen replacement?"))
    assert re.findall(r"\$\d+", says(shop, "and the battery?").draft.text) == ["$202"]


def test_a_bare_number_answers_our_asking_for_one(shop):
    shop.export({"BK-1001": {"cell": OTHER_PHONE, "status": "Picked up"}})
    sends(shop, says(shop, "Is my bike ready?", OTHER_PHONE))
    task = says(shop, "1001", OTHER_PHONE)
    assert (state(task), task.draft.order_ids) == ("draft_ready", ["BK-1001"])
