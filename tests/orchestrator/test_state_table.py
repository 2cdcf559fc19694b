from collections import defaultdict
from copy import deepcopy

import pytest

from counterfoil.errors import NotAllowed
from counterfoil.orchestrator.v1 import task_pb2
from counterfoil_orchestrator.domain.sending import SendOutcome
from counterfoil_orchestrator.domain.states import DISPATCHING, ENDED, PREPARING, TABLE, Action, Signal, State
from counterfoil_orchestrator.domain.transitions import apply, follow_up
from tests.orchestrator.histories import NOW, every_event, explore


@pytest.fixture(scope="module")
def tasks():
    return explore()[0]


@pytest.fixture(scope="module")
def steps():
    return explore()[1]


@pytest.mark.parametrize("state", State)
def test_each_event_leads_to_exactly_the_states_that_the_table_lists(state, steps):
    reached = defaultdict(set)
    for step in steps:
        if step.before.state is state:
            reached[step.event.trigger].add(step.after.state)
    assert reached == dict(TABLE[state])


@pytest.mark.parametrize("state", State)
def test_every_other_event_is_refused_and_changes_nothing(state, tasks):
    task = next(task for task in reversed(tasks) if task.state is state and task.approvals)
    untouched, refused = deepcopy(task), set()
    for event in every_event(task):
        if event.trigger not in TABLE[state]:
            with pytest.raises(NotAllowed) as refusal:
                apply(task, event, NOW)
            assert refusal.value.reason == "FORBIDDEN_TRANSITION"
            refused.add(event.trigger)
    assert refused == {*Action, *Signal} - set(TABLE[state])
    assert task == untouched


def test_the_contract_names_the_same_states_and_actions():
    assert set(task_pb2.TaskState.keys()) == {f"TASK_STATE_{it.name}" for it in State} | {"TASK_STATE_UNSPECIFIED"}
    assert set(task_pb2.Action.keys()) == {f"ACTION_{it.name}" for it in Action} | {"ACTION_UNSPECIFIED"}


def test_every_unfinished_task_is_due_for_work_or_offers_an_action(tasks):
    for task in tasks:
        if task.state in PREPARING | DISPATCHING:
            assert task.due_at is not None
        assert bool(set(task.permitted_actions) - {Action.FORWARD}) == (task.state not in ENDED)
        assert bool(task.handoff) == (task.state is State.HUMAN_HANDOFF)


def test_only_an_approval_of_the_current_draft_is_ever_dispatched(tasks):
    for task in tasks:
        if task.state in DISPATCHING:
            assert (task.approval.draft_version, task.approval.digest) == (task.draft.version, task.draft.digest)
        elif task.state is not State.SENT:
            assert task.approval is None


def test_only_a_person_approves(steps):
    entering = (step for step in steps if step.after.state in DISPATCHING and step.before.state not in DISPATCHING)
    assert {step.event.trigger for step in entering} == {Action.APPROVE}


def test_an_approval_is_never_let_go_while_a_delayed_call_could_still_send_it(tasks):
    for task in tasks:
        live = [approval.id for approval in task.approvals if task.is_live(approval.id)]
        assert live == [] or (live == [task.approval_id] and task.state in DISPATCHING)


def test_only_the_senders_word_or_a_person_ends_an_unknown_send(steps):
    leaving = (step for step in steps if step.before.state is State.SEND_UNKNOWN)
    ways_out = {step.event.trigger for step in leaving if step.after.state not in (State.SEND_UNKNOWN, State.SENDING)}
    assert ways_out == {Signal.REPORTED, Action.MARK_SENT, Action.CLOSE, Action.RETURN_TO_REVIEW}


def test_a_replacement_for_an_unknown_send_warns_its_approver(steps):
    returned = [step.after for step in steps if step.event.trigger is Action.RETURN_TO_REVIEW]
    assert {task.operation(task.approvals[-1].id).outcome for task in returned} == {SendOutcome.UNKNOWN}
    for task in returned:
        assert task.may_have_sent
        assert task.draft is None or "resend" in [question.id for question in task.draft.reply.open_questions]


def test_a_held_message_is_always_read_by_this_task_or_its_follow_up(steps):
    released = [it for it in steps if it.before.held_inputs and it.before.state in DISPATCHING]
    for step in (it for it in released if it.after.state not in DISPATCHING):
        if step.after.state in ENDED:
            held = step.before.inputs[-step.before.held_inputs :]
            assert [it.text for it in follow_up(step.before, step.after, NOW).inputs] == [it.text for it in held]
        else:
            assert (step.after.due_at, step.after.reading, step.after.draft) == (NOW, None, None), step.event


def test_history_only_grows_and_each_step_adds_one_line_to_it(steps):
    for step in steps:
        for part in ("inputs", "drafts", "approvals", "attempts", "reports"):
            before = getattr(step.before, part)
            assert getattr(step.after, part)[: len(before)] == before
        assert step.after.timeline[:-1] == step.before.timeline
        assert step.after.timeline[-1].note
