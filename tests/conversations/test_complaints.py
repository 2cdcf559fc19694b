import pytest

from counterfoil.errors import Stale
from counterfoil.orchestrator.v1.inbox_service_pb2 import QUEUE_DECISION, QUEUE_READY
from tests.conversations.steps import COMPLAINT, says, sends, sends_to_bounce_later, turns
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, racer, raised
from tests.support.stack import state


def queue(shop, which=QUEUE_DECISION):
    return [it.task.id for it in shop.owner.list_inbox(which).entries]


def is_marked(shop, branch="downtown"):
    return shop.owner.get_conversation(PHONE, branch=branch).conversation.HasField("complaint_since")


def clear(shop, **more):
    return shop.owner.clear_complaint(PHONE, branch="downtown", **more)


def test_it_stays_first_through_an_edit_a_reply_and_the_next_question_until_it_is_cleared(shop):
    older = says(shop, "Is BK-1002 ready?", OTHER_PHONE)
    shop.work(hours=2)
    complaint = says(shop, COMPLAINT)
    edited = shop.owner.edit_draft(complaint.id, complaint.draft.version, "We are sorry.")
    answered = shop.owner.answer_question(edited.id, edited.draft.version, "handoff", yes=True)
    assert (state(answered), queue(shop)) == ("awaiting_review", [complaint.id, older.id])

    assert state(shop.send(answered)) == "sent"
    (listed,) = shop.owner.list_conversations(complaints_only=True)
    assert (listed.contact, listed.waits_on_staff) == (PHONE, False)
    plain = says(shop, "Is BK-1001 ready?")
    assert (state(plain), queue(shop)) == ("awaiting_review", [plain.id, older.id])

    shop.hire("Ana").clear_complaint(PHONE, reason="We paid for the paint.")
    cleared = shop.get(plain)
    assert (state(cleared), cleared.draft.digest, queue(shop, QUEUE_READY)) == (
        "draft_ready",
        plain.draft.digest,
        [plain.id],
    )
    assert [(it.by.name, it.text) for it in turns(shop) if "Cleared" in it.text] == [
        ("Ana", "Cleared the complaint. We paid for the paint.")
    ]
    assert list(shop.owner.list_conversations(complaints_only=True)) == []


def test_closing_its_task_does_not_clear_it_and_another_branch_is_not_marked(shop):
    shop.owner.close_task(says(shop, COMPLAINT).id)
    assert state(says(shop, "Is BK-2001 ready?", branch="west")) == "draft_ready"
    assert (is_marked(shop), is_marked(shop, "west")) == (True, False)


@pytest.mark.parametrize("settings", [NOTICES])
def test_a_notice_that_was_ready_waits_for_a_decision(shop):
    notice = raised(shop)
    says(shop, COMPLAINT)
    assert (state(shop.get(notice)), queue(shop, QUEUE_READY)) == ("awaiting_review", [])
    clear(shop)
    assert state(shop.get(notice)) == "draft_ready"


@pytest.mark.parametrize("settings", [NOTICES])
def test_nothing_goes_under_a_standing_approval_even_if_it_was_given_before(shop):
    for route in ("ready_notice", "status"):
        shop.owner.grant_standing_approval(route, until="2026-03-31", daily_limit=9, branch="downtown")
    shop.owner.set_sending_paused(True)
    notice = raised(shop)
    assert state(notice) == "approved"
    shop.owner.close_task(says(shop, COMPLAINT).id)
    shop.owner.set_sending_paused(False)
    shop.export(racer())
    question = says(shop, "Is BK-1001 ready?")
    assert (state(shop.get(notice)), state(question), shop.sent()) == ("awaiting_review", "awaiting_review", [])


def test_a_task_that_a_failed_delivery_reopens_is_marked_too(shop):
    sent = sends_to_bounce_later(shop, says(shop))
    says(shop, COMPLAINT)
    shop.hear(lambda: shop.get(sent).HasField("complaint_since"))


def test_once_cleared_only_a_new_complaint_marks_it_again(shop):
    sends(shop, says(shop, COMPLAINT))
    clear(shop)
    says(shop, "Thank you, that is all sorted")
    assert not is_marked(shop)
    says(shop, "Your staff were rude to me and I want a refund")
    assert is_marked(shop)


def test_a_new_complaint_marks_a_task_that_was_corrected_after_the_last_was_cleared(shop):
    task = says(shop, COMPLAINT)
    clear(shop)
    shop.owner.correct_task(task.id, text="Is BK-1001 ready?")
    shop.work()
    says(shop, COMPLAINT)
    assert is_marked(shop)


def test_clearing_is_refused_if_the_customer_has_written_since_and_a_repeat_clears_nothing_new(shop):
    says(shop, COMPLAINT)
    seen = turns(shop)[-1].id
    says(shop, "And the wheel is bent")
    with pytest.raises(Stale, match="written again"):
        clear(shop, last_turn_id=seen)
    clear(shop, request_id="once")
    says(shop, "Your staff were rude to me and I want a refund")
    assert clear(shop, request_id="once").HasField("complaint_since")
