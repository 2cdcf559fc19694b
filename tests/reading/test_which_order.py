"""Which orders a message with no number is about."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent, Need, Reading
from counterfoil_orchestrator.domain.evidence import ContactMatch, Order
from counterfoil_orchestrator.domain.search import Verdict
from counterfoil_orchestrator.replies.understand.orders import with_orders
from tests.alternatives.steps import need, offered, read_as
from tests.replies.situations import item
from tests.routes.shop import declare, facts
from tests.support.stack import questions, state

PHASES = {"watch": "ready", "clock": "in_progress", "ring": "waiting_on_customer", "old": "collected"}
ORDERS = {name: Order(name, (item(phase, name=name),), ContactMatch.SAME) for name, phase in PHASES.items()}
NOT_NAMED, NOT_MEANT, NAMED = Verdict(0.01, lacks_item=0.9), Verdict(0.01), Verdict(0.99)
EMAIL = "dana@example.com"


def meant(intent, theirs="watch clock", earlier="", leans=False, **verdicts):
    """No numbers at all stand for every one of `theirs`."""
    asked = Need(Intent(intent).route, "words", "classifier", 1, intent=Intent(intent), leans=leans)
    orders = ([ORDERS[name] for name in it.split()] for it in (theirs, earlier))
    return with_orders(Reading((asked,)), *orders, dict.fromkeys(f"{theirs} {earlier}".split(), NOT_NAMED) | verdicts)


@pytest.mark.parametrize(
    ("intent", "given", "numbers"),
    [
        ("status", {}, ()),
        ("status", {"clock": NAMED}, ("clock",)),
        ("status", {"clock": NAMED, "watch": NAMED}, ()),
        ("status", {"earlier": "watch"}, ()),
        ("status", {"earlier": "watch", "leans": True}, ("watch",)),
        ("status", {"earlier": "watch", "leans": True, "clock": NAMED}, ("clock",)),
        ("status", {"theirs": "", "earlier": "old"}, ("old",)),
        ("status", {"theirs": "", "earlier": "old", "old": NOT_MEANT}, ()),
        ("complaint", {"earlier": "watch"}, ("watch",)),
        ("complaint", {"earlier": "old"}, ("old",)),
        ("change", {"earlier": "old"}, ()),
        ("change", {"earlier": "clock"}, ("clock",)),
        ("change", {"theirs": "watch ring", "earlier": "watch"}, ("ring",)),
    ],
)
def test_the_item_named_comes_first_then_the_last_turns_and_otherwise_all(intent, given, numbers):
    reading = meant(intent, **given)
    assert (reading.numbers, reading.numbers_in_doubt) == (numbers, False)


@pytest.mark.parametrize("chance", [0.4, 0.6])
def test_an_item_that_may_be_named_is_a_doubt(chance):
    assert meant("status", clock=Verdict(chance)).numbers_in_doubt


def test_the_orders_not_chosen_are_kept_for_alternatives():
    assert meant("status", clock=NAMED).other_numbers == ((), ("watch",))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Is my red tandem ready?", ["BK-1001"]),
        ("Is the blue racer done yet?", ["BK-1002"]),
        ("Are the red tandem and the green cargo bike ready?", ["BK-1001", "BK-1003"]),
        ("Is anything ready for me?", ["BK-1001", "BK-1002", "BK-1003"]),
    ],
)
def test_the_real_model_narrows_a_contacts_orders_by_the_item_named(shop, text, numbers):
    assert sorted(shop.ask(text).draft.order_ids) == numbers


@pytest.mark.parametrize(("text", "number"), [("Is my tandem ready?", "BK-1001"), ("is my racer done", "BK-1002")])
def test_an_item_that_is_named_in_part_is_not_left_out_without_a_question(shop, text, number):
    task = shop.ask(text)
    assert number in task.draft.order_ids or "reading" in questions(task)


def test_an_old_threads_order_stands_in_until_the_message_names_another_item(shop):
    shop.export({"BK-1003": {"email": EMAIL}, "BK-1001": {"email": EMAIL}})
    named = shop.ask("Is my red tandem ready?", EMAIL, subject="Re: Your order BK-1003")
    stranger = shop.ask("Is it ready yet?", "sam@example.com", subject="Re: Your order BK-1003")
    assert named.draft.order_ids == ["BK-1001"]
    assert (stranger.draft.order_ids, questions(stranger)) == (["BK-1003"], ["identity"])


def test_bare_digits_in_an_old_subject_tell_a_stranger_nothing(shop):
    task = shop.ask("Is it ready yet?", EMAIL, subject="Re: 1001")
    assert (state(task), task.draft.order_ids) == ("awaiting_identification", [])


@pytest.fixture
def exact_matcher(shop, monkeypatch):
    """The matcher takes an item to be named if the message has one of these words of it."""

    def match(branch, text, items):
        return [NAMED if any(it in text and it in own for it in ("tandem", "cargo")) else NOT_NAMED for (own,) in items]

    monkeypatch.setattr(shop.orchestrator.drafter._retrieval, "match", match)


@pytest.mark.usefixtures("exact_matcher")
def test_two_messages_that_name_two_items_are_both_answered_and_a_clerk_is_asked(shop):
    first, second = need(Intent.STATUS, "Is my tandem ready?"), need(Intent.STATUS, "And the cargo one?")
    task = read_as(shop, first, replace(second, input_version=2))
    assert (task.draft.order_ids, questions(task)) == (["BK-1001", "BK-1003"], ["reading"])


@pytest.mark.usefixtures("exact_matcher")
@pytest.mark.parametrize(("more", "others"), [("And the cargo one?", ["About BK-1001, BK-1003"]), ("The tandem.", [])])
def test_another_item_beside_a_number_is_put_to_a_clerk(shop, more, others):
    task = read_as(shop, need(Intent.STATUS, f"Is BK-1001 ready? {more}"), numbers=("BK-1001",))
    assert (offered(task), questions(task)) == (others, ["reading"] * len(others))


@pytest.mark.usefixtures("exact_matcher")
@pytest.mark.parametrize(
    ("number", "text", "ends"),
    [
        ("BK-2001", "Is it ready?", "human_handoff"),
        ("BK-9999", "Is it ready?", "awaiting_identification"),
        ("BK-10", "Is it ready?", "awaiting_identification"),
        ("BK-9999", "Is my tandem ready?", "draft_ready"),
        ("2024", "Is it ready?", "draft_ready"),
    ],
)
def test_no_open_order_stands_in_for_a_threads_that_is_not_found_unless_it_is_named(shop, number, text, ends):
    shop.export({"BK-1001": {"email": EMAIL}})
    assert state(read_as(shop, need(Intent.STATUS, text), contact=EMAIL, subject=f"Re: {number}")) == ends


def test_a_shops_own_route_is_given_the_threads_order_though_it_is_over(shop):
    declare(shop.folder, 'title = "Mine"\n[questions.order]\nask = "Which?"\nanswers = "orders"\n')
    shop.export({"BK-1001": {"email": EMAIL, "status": "Picked up"}})
    shop.start()
    task = read_as(shop, Need("mine", "Take it back", "classifier", 1), contact=EMAIL, subject="Re: BK-1001")
    assert (task.draft.order_ids, facts(task)["order"]) == (["BK-1001"], "BK-1001")
