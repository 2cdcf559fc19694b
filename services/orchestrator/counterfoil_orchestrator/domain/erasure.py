"""What is left of a task once its customer is erased: who did what and when, the digests, and the receipts.

Each part is built anew from what may stay, so a field that is added later is erased unless it is named here.
"""

from datetime import datetime

from counterfoil_orchestrator.domain.draft import Draft, Finding, Reply
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.notice import Notice
from counterfoil_orchestrator.domain.route_facts import Start
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.states import ENDED
from counterfoil_orchestrator.domain.task import ERASED, Ending, Task, TimelineEntry

BLANK = "[erased]"
"""In place of a message or a reply."""


def erased(task: Task, by: Actor, note: str, now: datetime, trace_id: str = "") -> Task:
    """It is no transition, since the state stays. It makes a revision, so nothing read before it can be saved."""
    if task.state not in ENDED:
        raise RuntimeError(f"a task cannot be erased while it is {task.state}")
    entry = TimelineEntry(task.revision + 1, now, ERASED, by, task.state, note, trace_id)
    notice = task.notice
    return Task(
        id=task.id,
        branch=task.branch,
        channel=task.channel,
        contact="",
        state=task.state,
        created_at=task.created_at,
        waiting_since=task.waiting_since,
        run=task.run,
        due_at=None,
        timeline=(*map(_entry, task.timeline), entry),
        inputs=tuple(map(_input, task.inputs)),
        drafts=tuple(map(_draft, task.drafts)),
        approvals=task.approvals,
        attempts=task.attempts,
        reports=task.reports,
        notice=notice and Notice("", notice.ready_since, notice.after_days, notice.withdrawn),
        origin=task.origin,
        follows_notice_id=task.follows_notice_id,
        draft_version=task.draft_version,
        approval_id=task.approval_id,
        ending=Ending(task.state, ""),
        takes_messages=False,
        follow_up_id=task.follow_up_id,
        carried_inputs=task.carried_inputs,
        release_id=task.release_id,
    )


def _entry(it: TimelineEntry) -> TimelineEntry:
    note = f"{it.event.replace('_', ' ').capitalize()}."
    return TimelineEntry(it.revision, it.at, it.event, it.actor, it.state, note, it.trace_id, it.handoff_reason)


def _input(it: Input) -> Input:
    start = it.start and Start(it.start.route, it.start.by)
    return Input(it.version, it.received_at, BLANK, corrected_by=it.corrected_by, start=start, forward=it.forward)


def _draft(it: Draft) -> Draft:
    # The dashboard counts the tasks that had findings, and a late receipt has it count this one again.
    findings = tuple(Finding(finding.kind, 0, 0, BLANK, "") for finding in it.reply.findings)
    reply = Reply(BLANK, it.reply.account, findings=findings, worded_by=it.reply.worded_by)
    return Draft(
        it.version, it.digest, it.facts_digest, it.input_version, reply, it.author, "", it.created_at, it.release_id
    )
