"""Tasks and staff as their protobuf messages."""

from dataclasses import replace
from datetime import datetime

from counterfoil.orchestrator.v1 import draft_pb2, staff_service_pb2, task_pb2
from counterfoil_orchestrator.access.rights import may_approve
from counterfoil_orchestrator.domain.alerts import Alert
from counterfoil_orchestrator.domain.draft import Alternative, Draft, Reply
from counterfoil_orchestrator.domain.model import ModelCall
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.sending import Approval, Attempt, Receipt, SendOutcome
from counterfoil_orchestrator.domain.staff import COUNTERFOIL, Role, Staff
from counterfoil_orchestrator.domain.states import IN_REVIEW, Action, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import alerts, model_calls
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_service.messages import to_message
from counterfoil_shop.shop import Shop


def task_view(task: Task, desk: Desk, viewer: Staff) -> task_pb2.Task:
    possible = {
        Action.APPROVE: may_approve(viewer, task, desk.settings),
        Action.FORWARD: len(desk.settings.branches) > 1,
    }
    allowed = desk.settings.limits.deadline
    drafts = [_draft_view(draft, task.channel, task.contact) for draft in task.drafts]
    operations = ((approval, task.operation(approval.id)) for approval in task.approvals)
    return to_message(
        task,
        task_pb2.Task,
        deadline=task.waiting_since + allowed if task.kind is Kind.ENQUIRY else None,
        overdue=task.is_overdue(desk.clock(), allowed),
        permitted_actions=[it for it in task.permitted_actions if possible.get(it, True)],
        earlier_topics=task.reading.earlier_topics if task.reading else (),
        needs=task.reading.needs if task.reading else (),
        draft=drafts[task.draft_version - 1] if task.draft else None,
        drafts=drafts,
        alternatives=map(_alternative_view, task.alternatives if Action.EDIT in task.permitted_actions else ()),
        replaced_draft=drafts[replaced.version - 1] if (replaced := task.replaced_draft) else None,
        attempts=[_attempt_view(task, attempt) for attempt in task.attempts],
        receipts=[_receipt_view(task, approval, it.receipt) for approval, it in operations if it and it.receipt],
        end_reason=task.ending.reason if task.ending else "",
        held_until=_held_until(task, desk),
        staff_alerts=_alerts(task, desk) if desk.settings.staff_webhook else (),
        summary=task.reading.summary if task.reading else "",
        routes=task.draft.reply.evidence.routes if task.draft else (),
        model_calls=_model_calls(task, desk),
    )


def staff_view(staff: Staff, shop: Shop) -> staff_service_pb2.Staff:
    branches = shop.branches if staff.role is Role.OWNER else staff.branches
    return to_message(staff, staff_service_pb2.Staff, branches=branches)


def spoken_view(reply: Reply, now: datetime) -> draft_pb2.Draft:
    return _draft_view(Draft(0, "", "", 0, replace(reply, account="", subject=""), COUNTERFOIL, "", now), "", "")


def _held_until(task: Task, desk: Desk) -> datetime | None:
    may_wait = task.notice and task.state in IN_REVIEW | {State.APPROVED}
    quiet_hours = desk.settings.quiet_hours(task.branch) if may_wait else None
    return quiet_hours.held_until(desk.clock()) if quiet_hours else None


def _alerts(task: Task, desk: Desk) -> list[Alert]:
    with desk.database.read() as connection:
        return alerts.of_task(connection, task.id)


def _model_calls(task: Task, desk: Desk) -> list[ModelCall]:
    with desk.database.read() as connection:
        return model_calls.of_task(connection, task.id)


def _draft_view(draft: Draft, channel: str, recipient: str) -> draft_pb2.Draft:
    evidence = draft.reply.evidence
    return to_message(
        draft,
        draft_pb2.Draft,
        **vars(draft.reply),
        **vars(evidence),
        promises_answer=draft.reply.promises_answer,
        channel=channel,
        recipient=recipient,
        order_ids=[order.id for order in evidence.orders],
    )


def _alternative_view(other: Alternative) -> draft_pb2.Alternative:
    evidence = other.evidence
    return to_message(other, draft_pb2.Alternative, **vars(evidence), order_ids=[it.id for it in evidence.orders])


def _attempt_view(task: Task, attempt: Attempt) -> task_pb2.Attempt:
    heard = [
        it.operation for it in task.reports if (it.operation.id, it.attempt) == (attempt.approval_id, attempt.number)
    ]
    outcome, reason = (heard[-1].outcome, heard[-1].reason) if heard else (SendOutcome.PENDING, "")
    return to_message(attempt, task_pb2.Attempt, outcome=outcome, reason=reason)


def _receipt_view(task: Task, approval: Approval, receipt: Receipt) -> task_pb2.Receipt:
    return to_message(
        receipt, task_pb2.Receipt, approval_id=approval.id, draft_version=approval.draft_version, recipient=task.contact
    )
