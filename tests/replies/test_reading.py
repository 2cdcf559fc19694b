import pytest

from counterfoil_orchestrator.domain.enquiry import Input, Need
from counterfoil_orchestrator.replies.reading import read
from tests.replies.situations import CLERK, NOW


def reading(*inputs):
    """Each message's route is its first word."""
    inputs = [Input(1, NOW, **it) if isinstance(it, dict) else Input(1, NOW, it) for it in inputs]
    result = read(inputs, lambda text: [Need(text.split()[0], text, "rules", 1)], ["JB-#####"], ())
    return [need.route for need in result.needs], list(result.numbers)


def test_thanks_after_a_question_leaves_the_question():
    assert reading("status JB-73120", "no_reply thanks") == (["status"], ["JB-73120"])


def test_a_fragment_supplies_the_detail_that_was_missing():
    assert reading("status JB-731", "unclear JB-73120") == (["status", "status"], ["JB-73120"])
    assert reading("quote for a strap", "unclear leather") == (["quote", "quote"], [])


def test_a_subject_gives_the_number_only_if_the_message_has_none():
    assert reading({"text": "status please", "subject": "JB-70001"})[1] == ["JB-70001"]
    assert reading({"text": "status JB-73120", "subject": "Re: JB-70001"})[1] == ["JB-73120"]


@pytest.mark.parametrize("subject", ["Re: JB-70001", "AW: JB-70001", "[EXTERNAL] RE: JB-70001"])
def test_an_old_threads_subject_does_not_name_another_order(subject):
    assert reading({"text": "status please", "subject": subject})[1] == ["JB-70001"]
    assert reading({"text": "status of my new order", "subject": subject})[1] == []
    assert reading({"text": "status I dropped off another watch", "subject": subject})[1] == []
    assert reading("status JB-73120", {"text": "status please", "subject": subject})[1] == ["JB-73120"]


def test_a_new_subject_counts_in_an_enquiry_that_is_already_open():
    assert reading("status JB-73120", {"text": "status please", "subject": "JB-70001"})[1] == ["JB-70001"]


def test_a_question_in_the_subject_is_read_when_the_message_says_nothing():
    assert reading({"text": "no_reply thanks", "subject": "status JB-73120"}) == (["status"], ["JB-73120"])


def test_a_clerks_order_number_replaces_the_customers_and_asks_for_its_status():
    correction = {"text": "", "order_ids": ("JB-73120",), "corrected_by": CLERK}
    assert reading("unclear JB-73102", correction) == (["status"], ["JB-73120"])


def test_a_restated_question_replaces_the_reading():
    assert reading("complaint JB-73120", {"text": "status please", "corrected_by": CLERK}) == (["status"], ["JB-73120"])


def test_a_greeting_sent_by_itself_is_not_a_question_left_unanswered():
    def needs_of(text):
        return [Need("unclear" if text == "Hello!" else "status", text, "rules", 1)]

    inputs = [Input(1, NOW, "Hello!"), Input(2, NOW, "Is it done?")]
    assert [need.route for need in read(inputs, needs_of, ["JB-#####"], ()).needs] == ["status"]
    assert [need.route for need in read(inputs[:1], needs_of, ["JB-#####"], ()).needs] == ["unclear"]


@pytest.mark.parametrize(("opening", "route"), [("Are these ready", "status"), ("I want a refund for", "complaint")])
def test_more_orders_than_a_reply_can_cover_are_counted_before_any_model_is_asked(opening, route):
    def no_model(_):
        raise AssertionError("the message was routed")

    message = Input(1, NOW, " ".join([opening, *map(str, range(10000, 10200))]))
    result = read([message], no_model, ["JB-#####"], ())
    assert ([it.route for it in result.needs], len(result.numbers)) == ([route], 200)
