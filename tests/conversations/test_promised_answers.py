import pytest

from counterfoil.errors import Invalid
from tests.conversations.steps import (
    COMPLAINT,
    UNANSWERABLE,
    open_tasks,
    outline,
    says,
    sends,
    sends_to_bounce_later,
    turns,
)
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, raised
from tests.support.stack import state


@pytest.mark.parametrize("message", [UNANSWERABLE, COMPLAINT, "Is BK-1004 ready?"])
def test_a_reply_that_promises_an_answer_leaves_a_task_open_for_it(shop, message):
    shop.export({"BK-1004": {"status": "Lost in the back"}})
    asked = says(shop, message)
    sent = sends(shop, asked)
    (promised,) = open_tasks(shop)
    assert (state(sent), sent.follow_up_id, promised.handoff.reason) == ("sent", promised.id, "promised")
    assert (promised.deadline, promised.HasField("draft")) == (asked.deadline, False)

    assert state(sends(shop, promised, text="Here is the answer.")) == "sent"
    assert (open_tasks(shop), outline(turns(shop))) == ([], ["message", "delivered", "delivered"])
    assert shop.owner.get_report().total.enquiries == 1


@pytest.mark.parametrize(
    ("words", "keep_open", "is_left_open"),
    [
        ("Yes, from $25.", None, False),
        ("Let me ask the owner.", True, True),
        ("{offered} Bear with us!", None, True),
        ("", False, False),
    ],
)
def test_for_their_own_words_the_clerk_chooses(shop, words, keep_open, is_left_open):
    task = says(shop, UNANSWERABLE)
    sends(shop, task, text=words.format(offered=task.draft.text), keep_open=keep_open)
    assert len(open_tasks(shop)) == is_left_open


def test_the_customers_next_message_joins_it_and_does_not_end_it(shop):
    sent = sends(shop, says(shop, UNANSWERABLE))
    joined = says(shop, "Is BK-1001 ready?")
    assert (joined.id, state(joined), joined.draft.order_ids) == (sent.follow_up_id, "human_handoff", ["BK-1001"])


@pytest.mark.parametrize("message", [UNANSWERABLE, COMPLAINT, "Yes go ahead with BK-1002"])
def test_a_new_request_is_answered_by_itself_and_the_promise_stays(shop, message):
    sends(shop, says(shop, message))
    joined = says(shop, "Is BK-1001 ready?")
    assert (joined.draft.order_ids, "is ready to pick up" in joined.draft.text) == (["BK-1001"], True)
    sends(shop, joined)
    (promised,) = open_tasks(shop)
    assert message in [it.text for it in promised.needs]


@pytest.mark.parametrize("message", [UNANSWERABLE, COMPLAINT])
def test_thanks_for_a_promise_is_not_offered_the_same_promise(shop, message):
    sends(shop, says(shop, message))
    joined = says(shop, "ok thanks")
    assert (state(joined), joined.HasField("draft")) == ("human_handoff", False)


def test_starting_again_reads_the_promised_question_too(shop):
    sends(shop, says(shop, UNANSWERABLE))
    shop.owner.retry_task((joined := says(shop, "Is BK-1001 ready?")).id)
    shop.work()
    assert [it.route for it in shop.get(joined).needs] == ["faq", "status"]


def test_a_promise_that_bounced_and_goes_again_leaves_one_task(shop):
    bounced = sends_to_bounce_later(shop, says(shop, UNANSWERABLE))
    shop.hear(lambda: state(shop.get(bounced)) == "human_handoff")
    assert state(sends(shop, shop.get(bounced))) == "sent"
    assert [it.id for it in open_tasks(shop)] == [bounced.follow_up_id]


def test_a_message_that_came_during_the_send_is_read_there_too(shop):
    unknown = sends(shop, says(shop, UNANSWERABLE), "lose-response")
    says(shop, "Is BK-1001 ready?")
    shop.owner.mark_sent(unknown.id)
    shop.work()
    (promised,) = open_tasks(shop)
    assert ([it.text for it in promised.inputs], promised.draft.order_ids) == (
        [UNANSWERABLE, "Is BK-1001 ready?"],
        ["BK-1001"],
    )


def test_a_promise_that_never_went_opens_nothing(shop):
    refused = sends(shop, says(shop, UNANSWERABLE), "refuse")
    assert [it.id for it in open_tasks(shop)] == [refused.id]


def test_a_promise_in_a_reopened_task_leaves_the_customers_newer_enquiry_alone(shop):
    bounced = sends_to_bounce_later(shop, says(shop))
    newer = says(shop, "What are your opening hours?")
    shop.hear(lambda: state(shop.get(bounced)) == "human_handoff")
    sent = sends(shop, shop.get(bounced), text="We will look into it.", keep_open=True)
    assert [it.id for it in open_tasks(shop)] == [newer.id, sent.follow_up_id]
    assert shop.submit("Hello?").id == newer.id


def test_erasing_the_customer_takes_the_open_task_too(shop):
    sent = sends(shop, says(shop, UNANSWERABLE))
    shop.owner.erase_customer(PHONE)
    assert [it.text for it in shop.owner.get_task(sent.follow_up_id).inputs] == ["[erased]"]


@pytest.mark.parametrize("settings", [NOTICES])
def test_a_notice_answers_nothing_so_it_cannot_keep_a_task_open(shop):
    with pytest.raises(Invalid, match="keep a task open"):
        shop.approve(raised(shop), keep_open=True)
