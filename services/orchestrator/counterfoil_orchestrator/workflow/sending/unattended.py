"""Approves a draft in an owner's name, where their standing approvals cover it."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial, reduce

from sqlalchemy import Connection

from counterfoil_orchestrator.domain.draft import Proposal
from counterfoil_orchestrator.domain.drafting_events import Drafted
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.staff_events import Approved
from counterfoil_orchestrator.domain.standing_approval import StandingApproval, needs_nobody, routes_of
from counterfoil_orchestrator.domain.states import Signal, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, apply
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.understand.plain import may_go_unread
from counterfoil_orchestrator.store import standing_approvals
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import MAX_SMS_CHARACTERS

OwnRoutes = Mapping[str, OwnRoute]


def would_approve(desk: Desk, task: Task, proposal: Proposal, own_routes: OwnRoutes) -> bool:
    with desk.database.read() as connection:
        return bool(_covering(desk, connection, task, proposal, own_routes))


def commit_draft(desk: Desk, task: Task, drafted: Drafted, leading_up: Sequence[Event], own_routes: OwnRoutes) -> Task:
    """The draft, its approval and the day's count commit together, so no race can pass the daily limit."""
    with desk.transaction() as transaction:
        prepared = reduce(partial(apply, now=transaction.now), leading_up, task)
        covering = _covering(
            desk, transaction.connection, prepared, Proposal(drafted.reply, drafted.handoff), own_routes
        )
        if not covering:
            return transaction.apply(task, *leading_up, drafted)
        owner, now = covering[0].owner, transaction.now
        draft = apply(prepared, drafted, now).require_draft()
        approval = Approval(
            secrets.token_hex(16),
            draft.version,
            draft.digest,
            owner,
            now,
            desk.approval_expiry(task, now),
            accepted=False,
            standing_ids=tuple(it.id for it in covering),
        )
        # Saved as one, the task is due throughout, and so this worker keeps its lease.
        task = transaction.apply(task, *leading_up, drafted, Approved(approval, actor=owner))
        standing_approvals.record_use(transaction.connection, approval, desk.today(task.branch))
        return task


def still_stands(desk: Desk, connection: Connection, task: Task) -> bool:
    """True too if a person approved it."""
    relied_on = set(task.require_approval().standing_ids)
    return not relied_on or relied_on <= {it.id for it in _in_force(desk, connection, task)}


def _covering(
    desk: Desk, connection: Connection, task: Task, proposal: Proposal, own_routes: OwnRoutes
) -> list[StandingApproval]:
    """One for each of the task's routes, or none at all."""
    is_too_long = task.channel == Channel.SMS and len(proposal.reply.text) > MAX_SMS_CHARACTERS
    if is_too_long or not (needs_nobody(task, proposal) and _was_just_looked_up(desk, task)):
        return []
    usable = {it.route: it for it in _in_force(desk, connection, task) if it.used_today < it.daily_limit}
    routes = routes_of(task)
    if not usable.keys() >= set(routes):
        return []
    if not may_go_unread(task, proposal.reply.evidence, own_routes, desk.settings):
        return []
    return [usable[it] for it in routes]


def _in_force(desk: Desk, connection: Connection, task: Task) -> list[StandingApproval]:
    return standing_approvals.in_force(connection, task.branch, desk.today(task.branch))


def _was_just_looked_up(desk: Desk, task: Task) -> bool:
    """Dispatch reads the facts again, but not whether the export has meanwhile grown too old to trust."""
    fresh_since = desk.clock() - timedelta(minutes=desk.settings.limits.evidence_minutes)
    lookups = [it.at for it in task.timeline if it.state is State.AWAITING_DRAFT and it.event != Signal.DEFERRED]
    return bool(lookups) and lookups[-1] >= fresh_since
