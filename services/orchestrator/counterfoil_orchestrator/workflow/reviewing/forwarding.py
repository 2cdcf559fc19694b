"""Forwards a task. It calls no service, so both branches' tasks are read and changed in one transaction."""

from dataclasses import replace
from itertools import takewhile

from counterfoil.errors import Invalid, NotAllowed, Stale
from counterfoil_orchestrator.domain.complaint_events import ComplaintMarked
from counterfoil_orchestrator.domain.conversation import conversation_key
from counterfoil_orchestrator.domain.enquiry import Forward, Input
from counterfoil_orchestrator.domain.forwarding import Forwarded, doubt_forwarded, new_to
from counterfoil_orchestrator.domain.sending_events import Doubted
from counterfoil_orchestrator.domain.states import Action, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import require
from counterfoil_orchestrator.store import conversations, tasks
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_orchestrator.workflow.desk import Call, Desk, Transaction, first_result
from counterfoil_shop.contacts import Channel, Contact


def forward(desk: Desk, call: Call, task_id: str, to_branch: str, keep_open: bool) -> Task:
    shop, seen = desk.settings, desk.load_for(call.staff, task_id)
    if (branch := shop.branch_key(to_branch)) is None or branch == seen.branch:
        others = ", ".join(key for key in shop.branches if key != seen.branch) or "none"
        raise Invalid(f"The branches that it can go to are: {others}.", reason="UNKNOWN_BRANCH", field="to_branch")
    here, there = shop.branches[seen.branch].name, shop.branches[branch].name
    with desk.transaction() as transaction:
        if result := first_result(transaction.connection, call.request):
            return result
        task = tasks.load(transaction.connection, task_id) or seen
        if len(task.inputs) != len(seen.inputs):
            raise Stale("The customer has just written again. Read that first.", reason="NEW_MESSAGE")
        require(task, Action.FORWARD)
        if not (messages := _messages_for(transaction, branch, task)):
            message = f"{there} has already had this. Talk to them, then answer it here or close it."
            raise NotAllowed(message, reason="ALREADY_FORWARDED", field="to_branch")
        keeps_part = keep_open or task.state is State.SENT
        result = transaction.apply(task, Forwarded(there, keeps_part, actor=call.staff.actor))
        passed = Forward(
            call.staff.actor,
            transaction.now,
            task.branch,
            f"{call.staff.name} forwarded this from {here}{', which answers its own part' * keeps_part}.",
            waiting_since=max(task.waiting_since, messages[0].received_at),
            is_shared=keeps_part or bool(task.shared_inputs),
            is_counted=task.is_counted and not keeps_part,
            handoff_reason=task.handoff.reason if task.handoff else "",
        )
        copies = [replace(it, forward=passed, branch_is_a_guess=False) for it in messages]
        taken = intake.take(transaction, branch, Contact(Channel(task.channel), task.contact), copies)
        if (since := conversations.complaint_since(transaction.connection, task)) and not taken.complaint_since:
            taken = transaction.apply(taken, ComplaintMarked(since))
        if why := doubt_forwarded(task, keeps_part=keeps_part):
            transaction.apply(taken, Doubted(why))
        transaction.remember(call.request, result)
        return result


def _messages_for(transaction: Transaction, branch: str, task: Task) -> list[Input]:
    """Only the customer's own words go. Corrections, drafts and evidence stay with the branch that they belong to."""
    messages = [it for it in task.inputs if not it.corrected_by]
    since = min(it.received_at for it in messages)
    there = conversations.last_changed_first(transaction.connection, conversation_key(branch, task.contact))
    return new_to(takewhile(lambda it: it.updated_at >= since, there), messages)
