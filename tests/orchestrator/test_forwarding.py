"""A forward takes the conversation with it, and a message about two branches' orders is answered by both."""

import pytest

from counterfoil.errors import NotAllowed, NotFound
from counterfoil_service.messages import enum_value
from tests.lookup.shop import PHONE
from tests.support.accounts import keep_accounts
from tests.support.stack import actions, questions, state

THEIRS, BOTH = "Is BK-2001 ready?", "Are BK-1001 and BK-2001 ready?"
HOURS = "What are your opening hours?"
COMPLAINT = "This is unacceptable, you scratched the frame of BK-2001 and I want a refund."


@pytest.fixture
def ana(shop):
    return shop.hire("Ana")


@pytest.fixture
def wes(shop):
    return shop.hire("Wes", "west")


def forward(shop, clerk, task, to="west", **more):
    """The task here, and the one that it went to."""
    shop.clock.advance(minutes=10)
    here = clerk.forward_task(task.id, to, **more)
    shop.work()
    return here, shop.get(next(shop.owner.list_tasks(branch=to)))


def turns(clerk, task):
    return list(clerk.list_turns(task_id=task.id))[::-1]


def history(clerk, task):
    return [(enum_value(it, "kind"), it.text) for it in turns(clerk, task)]


def test_it_brings_what_was_said_up_to_then_and_nothing_else_of_the_other_branch(shop, ana, wes):
    answered = shop.send(shop.ask())
    shop.clock.advance(minutes=1)
    ana.close_task(shop.ask("When will BK-1003 be ready?").id, "Told him the green one is late.")
    shop.clock.advance(minutes=1)
    here, there = forward(shop, ana, shop.ask(THEIRS))
    shop.clock.advance(minutes=1)
    shop.send(shop.ask(HOURS))

    assert history(wes, there) == [
        ("message", "Is BK-1001 ready?"),
        ("reply", answered.draft.text),
        ("message", "When will BK-1003 be ready?"),
        ("message", THEIRS),
        ("forward", "Ana forwarded this from Main Street."),
    ]
    assert {it.task_id for it in turns(wes, there)} == {there.id}
    assert ("forward", "Ana forwarded this to West Side.") in history(ana, here)
    came = there.inputs[0].forward
    assert (came.by.name, came.from_branch, state(there)) == ("Ana", "downtown", "draft_ready")
    assert "Spoke & Chain" in there.draft.text
    with pytest.raises(NotFound):
        wes.get_task(answered.id)


def test_a_reply_that_failed_stays_behind(shop, ana, wes):
    failed = shop.send(shop.ask(), "refuse")
    _, there = forward(shop, ana, failed)
    assert [kind for kind, _ in history(wes, there)] == ["message", "forward"]


@pytest.mark.parametrize("joins_an_enquiry", [False, True])
def test_the_wait_runs_from_the_customers_message(shop, ana, joins_an_enquiry):
    task = shop.ask(THEIRS)
    shop.clock.advance(minutes=5)
    if joins_an_enquiry:
        shop.ask(HOURS, branch="west")
    _, there = forward(shop, ana, task)
    assert there.deadline == task.deadline
    shop.send(there, accept=True)
    total = shop.owner.get_report().total
    assert (total.enquiries, total.approved, total.approval_seconds) == (1, 1, 15 * 60)


def test_a_complaint_says_whose_order_it_is_and_is_marked_there_and_counted_once(shop, ana):
    task = shop.ask(COMPLAINT)
    assert (task.handoff.reason, "Another branch has BK-2001" in task.handoff.detail) == ("complaint", True)
    assert "BK-2001" not in task.draft.text
    forward(shop, ana, task)
    assert [(it.reason, it.enquiries) for it in shop.owner.get_report().handoffs] == [("complaint", 1)]


def test_the_mark_goes_with_a_later_message_that_is_no_complaint(shop, ana):
    ana.close_task((complaint := shop.ask(COMPLAINT)).id)
    _, there = forward(shop, ana, shop.ask(THEIRS))
    assert (there.complaint_since, state(there)) == (complaint.complaint_since, "awaiting_review")


def test_a_complaint_says_so_when_the_number_comes_later(shop):
    shop.ask("This is unacceptable, you scratched my frame and I want a refund.")
    assert "Another branch has BK-2001" in shop.ask("It was BK-2001").handoff.detail


def test_a_go_ahead_says_whose_order_it_is_and_is_not_acknowledged_as_ours(shop):
    task = shop.ask("Yes please go ahead with the repair on BK-2001")
    assert (task.handoff.reason, "Another branch has BK-2001" in task.handoff.detail) == ("change", True)
    assert (task.handoff.next_step, "2001" in task.draft.text) == ("Forward the message to that branch.", False)


@pytest.mark.parametrize("sent_first", [False, True])
def test_two_branches_each_answer_for_their_own_order_with_no_warning(shop, ana, wes, sent_first):
    task = shop.ask(BOTH)
    if sent_first:
        task = shop.send(ana.take_up_draft(task.id, task.draft.version), accept=True)
    here, there = forward(shop, ana, task, keep_open=not sent_first)
    assert (state(here), state(there)) == ("sent" if sent_first else "draft_ready", "draft_ready")
    here = here if sent_first else shop.send(here)
    shop.send(shop.get(there))

    assert [("BK-1001" in it, "BK-2001" in it) for it in shop.sent()] == [(True, False), (False, True)]
    assert (actions(here), shop.recipients()) == (set(), [PHONE, PHONE])
    assert shop.owner.get_report().total.enquiries == 1


@pytest.mark.parametrize(
    "message", ["What do I owe on BK-1001? And is BK-2001 ready?", "What do I owe on BK-1001 and BK-2001?"]
)
def test_the_balance_here_is_given_beside_another_branchs_order(shop, message):
    keep_accounts(shop)
    here, _ = forward(shop, shop.owner, shop.ask(message), keep_open=True)
    assert (state(here), "$45.50" in here.draft.text) == ("draft_ready", True)


@pytest.mark.parametrize(
    ("message", "ends_as"), [("Thanks. Is it ready?", "draft_ready"), ("Is BK-1002 ready?", "human_handoff")]
)
def test_a_later_message_asks_for_a_forward_only_of_an_order_that_was_not_shared(shop, ana, message, ends_as):
    forward(shop, ana, shop.ask(BOTH), keep_open=True)
    assert state(shop.ask(message, branch="west")) == ends_as


def test_a_question_that_both_would_answer_alike_warns_the_second(shop, ana):
    here, there = forward(shop, ana, shop.ask(HOURS), keep_open=True)
    assert (state(here), questions(there)) == ("draft_ready", ["resend"])


def test_a_clerks_own_word_on_the_other_order_warns_that_branch(shop, ana):
    task = shop.ask(BOTH)
    task = shop.send(ana.edit_draft(task.id, task.draft.version, "BK-1001 and bk 2001 are ready."), accept=True)
    assert "resend" in questions(forward(shop, ana, task)[1])


def test_a_reply_that_answered_everything_cannot_be_forwarded(shop, ana):
    with pytest.raises(NotAllowed):
        ana.forward_task(shop.send(shop.ask()).id, "west")


def test_a_shared_message_is_forwarded_neither_twice_nor_back_but_a_new_one_goes(shop, ana, wes):
    here, there = forward(shop, ana, shop.ask(BOTH), keep_open=True)
    for clerk, task, to in ((ana, here, "west"), (wes, there, "downtown")):
        with pytest.raises(NotAllowed, match="already had this"):
            clerk.forward_task(task.id, to)
    _, there = forward(shop, ana, shop.ask("Any news?"), keep_open=True)
    assert [it.text for it in there.inputs] == [BOTH, "Any news?"]


def test_a_message_can_be_given_back_once(shop, ana, wes):
    _, there = forward(shop, ana, shop.ask())
    _, back = forward(shop, wes, there, "downtown")
    with pytest.raises(NotAllowed, match="West Side has already had this"):
        ana.forward_task(back.id, "west")
    assert [kind for kind, _ in history(ana, back)] == ["message", "forward", "forward", "forward"]
    assert shop.owner.get_report().total.enquiries == 1


@pytest.mark.parametrize("guarantee", ["none"])
def test_an_unknown_send_stays_in_the_report_when_its_task_is_forwarded(shop, ana):
    forward(shop, ana, ana.return_to_review(shop.send(shop.ask(), "lose-response").id))
    total = shop.owner.get_report().total
    assert (total.enquiries, total.unknown_sends) == (1, 1)
