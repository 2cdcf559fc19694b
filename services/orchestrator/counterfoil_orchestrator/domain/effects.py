"""Changes to a task that several events share."""

import secrets
from dataclasses import replace
from datetime import datetime

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.draft import Draft, OpenQuestion, QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import Reading, Route
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.lessons import LESSON, Lesson, Overruling, taught_by
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.states import DISPATCHING, IN_REVIEW, State
from counterfoil_orchestrator.domain.task import Ending, Run, Task

TASK_ID_LENGTH = 12

RESEND = OpenQuestion(
    QuestionKind.RESEND, "An earlier reply may have been sent. Send this one, although the customer may get both?"
)


def new_task_id() -> str:
    return secrets.token_hex(TASK_ID_LENGTH // 2)


def restart(task: Task, now: datetime) -> Task:
    """Read all the inputs afresh. The old lookup, draft and approval no longer stand."""
    return replace(
        task,
        state=State.AWAITING_LOOKUP if task.notice else State.RECEIVED,
        run=Run(now),
        due_at=now,
        reading=None,
        material=None,
        alternatives=(),
        overruling=None,
        draft_version=0,
        approval_id="",
        handoff=None,
        ending=None,
        held_inputs=0,
        late_receipt_id="",
        taken_over=False,
    )


def add_draft(task: Task, reply: Reply, author: Actor, reason: str, now: datetime) -> Task:
    """Make `reply` the current draft, which voids any approval, and wait for a clerk."""
    if task.may_have_sent:
        reply = reply.asking(RESEND)
    if task.follow_up_id and task.state not in IN_REVIEW:  # in review it is carried over, or has been answered
        reply = replace(reply.asking(_also_in(task.follow_up_id)), promises=())  # that task keeps any promise
    version, facts_digest = len(task.drafts) + 1, reply.facts_digest
    digest = task.envelope(version, reply, facts_digest).digest
    draft = Draft(version, digest, facts_digest, len(task.inputs), reply, author, reason, now)
    return replace(
        task,
        state=state_in_review(task, reply),
        due_at=None,
        drafts=(*task.drafts, draft),
        draft_version=version,
        approval_id="",
        material=None,
        handoff=None,
        ending=None,
        late_receipt_id="",
    )


def _also_in(follow_up_id: str) -> OpenQuestion:
    """A failed delivery reopens a task with all its messages, including those that it had passed on."""
    text = f"The messages are also in task {follow_up_id}. Send this, although the customer may get two answers?"
    return OpenQuestion(QuestionKind.RECONFIRM, text, about="follow_up")


def state_in_review(task: Task, reply: Reply) -> State:
    if reply.asks_for_detail and not reply.procedural_questions:
        return State.AWAITING_IDENTIFICATION
    return State.AWAITING_REVIEW if reply.needs_decision or task.complaint_since else State.DRAFT_READY


def unapproved_reply(task: Task) -> Reply:
    """The current reply, less the procedural questions that its approver settled."""
    reply = task.require_draft().reply
    return replace(reply, open_questions=tuple(it for it in reply.open_questions if not it.is_procedural))


def ask_again(task: Task, why: str, author: Actor, now: datetime) -> Task:
    """Return an approved reply to review, as a new version."""
    question = OpenQuestion(QuestionKind.RECONFIRM, f"{why} Should this reply still go out?")
    return add_draft(task, unapproved_reply(task).asking(question), author, why, now)


def with_reading(task: Task, reading: Reading) -> Task:
    """A complaint in it marks the task, unless a clerk has already cleared that one."""
    complained_in = (it.input_version for it in reading.needs if it.route == Route.COMPLAINT)
    if max(complained_in, default=0) > task.cleared_inputs and not task.complaint_since:
        task = replace(task, complaint_since=task.inputs[-1].received_at)
    return replace(task, reading=reading)


def overruling_of(task: Task, by: Actor, now: datetime, about: str = "") -> Overruling | None:
    """However often staff change their minds, it is the reader's own reading that they overrule."""
    first = task.overruling.first_reading if task.overruling else task.reading
    return Overruling(first, by, now, about) if first else None


def with_lesson(task: Task) -> Task:
    """With what its present draft shows that the reader got wrong, in place of anything that an earlier one showed."""
    if (overruling := task.overruling) is None:
        return task
    messages = sum(not it.corrected_by for it in task.inputs)
    lessons = [it for it in task.lessons if it.messages != messages]
    if task.reading and task.draft and (taught := taught_by(overruling.first_reading, task.reading, task.draft.reply)):
        text = " ".join(it.text for it in task.draft.reply.evidence.passages if it.source == taught.source)
        new = Lesson(f"{LESSON}{task.revision}", messages, taught, text, overruling.by, overruling.at)
        lessons.append(next((it for it in task.lessons if (it.messages, it.taught) == (messages, taught)), new))
    return replace(task, lessons=tuple(lessons))


def read_in_handoff(task: Task, handoff: Handoff, now: datetime) -> Task:
    """A handed-off task has a new message, which may be more urgent and which the offered reply does not answer."""
    return replace(restart(task, now), state=State.HUMAN_HANDOFF, handoff=handoff)


def hand_off(task: Task, handoff: Handoff, now: datetime) -> Task:
    """The current draft, if there is one, stays as the offered reply."""
    if task.handoff and not handoff.replaces(task.handoff):
        handoff = task.handoff
    if task.held_inputs and task.state in DISPATCHING:
        return read_in_handoff(task, handoff, now)
    return replace(
        task,
        state=State.HUMAN_HANDOFF,
        due_at=None,
        handoff=handoff,
        approval_id="",
        material=None,
        ending=None,
        held_inputs=0,
        late_receipt_id="",
    )


def end(task: Task, ending: Ending) -> Task:
    """Messages that were held during the send carry on in a follow-up task, as does a promise of an answer."""
    carries_on = task.held_inputs or (ending.state is State.SENT and task.require_approval().keep_open)
    follow_up_id = digest_of([task.id, task.revision])[:TASK_ID_LENGTH] if carries_on else task.follow_up_id
    return replace(
        task,
        state=ending.state,
        due_at=None,
        ending=ending,
        approval_id=task.approval_id if ending.state is State.SENT else "",
        handoff=None,
        material=None,
        alternatives=(),
        late_receipt_id="",
        takes_messages=False,
        follow_up_id=follow_up_id,
    )


def finish_sending(task: Task, approval: Approval, now: datetime) -> Task:
    """The message that `approval` allowed has gone out."""
    in_doubt = task.may_have_sent and bool(task.held_inputs)  # that reply did not answer them, but another may have
    task = replace(task, draft_version=approval.draft_version, approval_id=approval.id, may_have_sent=in_doubt)
    if approval.keep_open or not task.require_draft().reply.asks_for_detail:
        return end(task, Ending(State.SENT, task.ending.reason if task.ending else ""))
    if task.ending:
        return end(task, task.ending)
    if task.held_inputs:
        return restart(replace(task, waiting_since=task.inputs[-task.held_inputs].received_at), now)
    return replace(
        task,
        state=State.AWAITING_IDENTIFICATION,
        due_at=None,
        draft_version=0,
        approval_id="",
        late_receipt_id="",
        alternatives=(),
    )
