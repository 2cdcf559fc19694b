"""What a clerk does with a draft other than approve it, and what a further message does."""

import pytest

from counterfoil.errors import Invalid, NotAllowed
from counterfoil_service.messages import enum_value
from tests.support.stack import actions, questions, state


def test_a_question_to_the_customer_keeps_the_task_open_for_their_answer(shop):
    task = shop.ask("Is BK-10 ready?")
    assert (state(task), list(task.draft.order_ids)) == ("awaiting_identification", [])
    task = shop.send(task)
    assert (state(task), task.HasField("draft"), len(task.receipts)) == ("awaiting_identification", False, 1)
    assert "approve" not in actions(task)

    shop.clock.advance(days=1)
    shop.export()
    assert not shop.get(task).overdue
    answered = shop.ask("Sorry, it is BK-1001")
    assert (answered.id, list(answered.draft.order_ids), answered.overdue) == (task.id, ["BK-1001"], False)
    assert [receipt.draft_version for receipt in shop.send(answered).receipts] == [1, 2]


def test_a_further_message_joins_the_open_task_of_that_contact_and_branch_only(shop):
    first = shop.ask()
    joined = shop.ask("And is BK-1003 ready?", contact="(614) 555-0101")
    assert (joined.id, len(joined.inputs), joined.draft.version) == (first.id, 2, 2)
    assert joined.drafts[0] == first.draft
    others = [shop.submit(branch="west"), shop.submit(contact="dana@example.com")]
    shop.owner.close_task(first.id)
    assert len({task.id for task in [first, *others, shop.submit()]}) == 4


def test_a_correction_drafts_again_from_the_order_meant(shop):
    task = shop.ask()
    shop.owner.correct_task(task.id, order_ids=["bk 1003"])
    task = shop.settle(task)
    assert (list(task.draft.order_ids), task.inputs[-1].corrected_by.name) == (["BK-1003"], "Local owner")
    assert "BK-1001" not in task.draft.text


def test_a_correction_cannot_reach_another_branchs_order(shop):
    task = shop.ask()
    shop.owner.correct_task(task.id, order_ids=["BK-2001"])
    task = shop.settle(task)
    assert state(task) == "human_handoff"
    assert "silver" not in str(task)


def test_a_rejected_draft_is_gone_and_the_clerks_own_reply_goes_to_review(shop):
    draft = (task := shop.ask()).draft
    task = shop.owner.reject_draft(task.id, 1, "Wrong tone.")
    assert (state(task), task.HasField("draft")) == ("human_handoff", False)
    assert "Wrong tone." in task.handoff.detail
    assert actions(task) == {"edit", "correct", "retry", "close", "cancel", "forward"}

    task = shop.owner.edit_draft(task.id, 0, "Please ring us about BK-1001.")
    assert (state(task), questions(task), task.drafts[0]) == ("awaiting_review", ["handoff"], draft)
    shop.send(task, accept=True)
    assert shop.sent() == ["Please ring us about BK-1001."]


def test_a_message_never_clears_a_handoff_but_a_reply_to_it_is_offered(shop):
    rejected = shop.owner.reject_draft(shop.ask().id, 1, "I will ring her.")
    task = shop.ask("Is BK-1003 ready?")
    assert (state(task), task.handoff) == ("human_handoff", rejected.handoff)
    assert "BK-1003" in task.draft.order_ids
    with pytest.raises(NotAllowed):
        shop.approve(task, accept=True)
    assert state(shop.owner.take_up_draft(task.id, task.draft.version)) == "awaiting_review"


def test_a_complaint_raises_the_urgency_of_a_handoff_and_nothing_lowers_it(shop):
    shop.owner.reject_draft(shop.ask().id, 1, "I will ring her.")
    for text in ("The brakes you fitted failed and I was injured. I want to complain.", "Is BK-1001 ready?"):
        assert enum_value(shop.ask(text).handoff, "urgency") == "high"


def test_a_clerks_estimate_becomes_evidence_for_the_reply(shop):
    task = shop.ask("When will BK-1002 be ready?")
    assert (state(task), questions(task)) == ("awaiting_review", ["estimate"])
    question = task.draft.open_questions[0].id
    for wrong in ({}, {"date": "2026-03-02"}, {"date": "2036-03-02"}, {"date": "Friday"}, {"time": "15:00"}):
        with pytest.raises(Invalid):
            shop.owner.answer_question(task.id, 1, question, yes=True, **wrong)
    with pytest.raises(Invalid, match=question):
        shop.owner.answer_question(task.id, 1, "other", yes=True)

    task = shop.owner.answer_question(task.id, 1, question, yes=True, date="2026-03-17")
    assert (state(task), list(task.draft.findings)) == ("draft_ready", [])
    assert "17" in task.draft.text
    assert state(shop.send(task)) == "sent"


def test_no_date_yet_is_an_answer_too(shop):
    task = shop.ask("When will BK-1002 be ready?")
    task = shop.owner.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=False)
    assert state(shop.send(task)) == "sent"


def test_refreshing_or_opening_later_makes_a_version_only_if_the_facts_differ(shop):
    task = shop.ask()
    assert shop.owner.refresh_task(task.id) == task
    shop.export({"BK-1001": {"status": "In the stand"}})
    assert shop.get(task) == task
    assert shop.owner.refresh_task(task.id).draft.version == 2

    shop.clock.advance(minutes=6)
    assert shop.get(task).draft.version == 2
    shop.export({"BK-1001": {"status": "Picked up"}})
    assert shop.get(task).draft.orders[0].items[0].stage == "Picked up"


def test_an_ended_task_keeps_its_reason_and_allows_nothing(shop):
    task = shop.owner.cancel_task(shop.ask().id, "Wrong number.")
    assert (state(task), task.end_reason, actions(task), task.busy) == ("cancelled", "Wrong number.", set(), False)
    with pytest.raises(NotAllowed):
        shop.approve(task)
