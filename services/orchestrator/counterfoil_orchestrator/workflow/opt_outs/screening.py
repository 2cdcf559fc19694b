"""Reads every message for an opt-out, whatever becomes of its task."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Proposal
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.opt_out import (
    OPTED_OUT,
    POSSIBLE_OPT_OUT,
    ConsentChange,
    Hold,
    HoldState,
    in_place_of,
)
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.replies.understand.opt_outs import consent_by_keyword
from counterfoil_orchestrator.store import opt_out_holds, tasks
from counterfoil_orchestrator.workflow.desk import Desk

LOOK_SECONDS = 5
OPENING_CHARACTERS = 200
"""All that is read of mail from a program, since every newsletter ends by offering to unsubscribe."""

Reader = Callable[[Input], bool]
"""Whether a message may be an opt-out. May raise `Unavailable`."""


class Screening:
    def __init__(self, desk: Desk, may_be_opt_out: Reader, sender: SenderGateway) -> None:
        self._desk = desk
        self._may_be_opt_out = may_be_opt_out
        self._sender = sender

    def run_once(self) -> None:
        """For messages that get no draft: those set aside, held during a send, or in a task that was closed at once."""
        self.read_messages_from(None)

    def read_messages_from(self, contacts: Collection[str] | None) -> None:
        """None stands for everyone. What cannot be read at present stays held."""
        with self._desk.database.read() as connection:
            unread = tasks.load_all(connection, opt_out_holds.unread_task_ids(connection, contacts))
        for task in unread:
            with suppress(Unavailable):
                self._screen(task)

    def guard(self, task: Task, proposal: Proposal) -> Proposal:
        """`proposal`, handed off if one of the task's messages is an opt-out or may be. May raise `Unavailable`."""
        try:
            self._screen(task)
            states = {it.state for it in self._holds(task)}
            if HoldState.UNDECIDED in states:
                return replace(proposal, handoff=in_place_of(proposal.handoff, POSSIBLE_OPT_OUT))
            if HoldState.RECORDED in states and self._sender.consent(task.contact).opted_out:
                return replace(proposal, handoff=in_place_of(proposal.handoff, OPTED_OUT))
        except Unavailable:
            if proposal.handoff is None:  # otherwise a person gets it anyway, and what is unread stays held
                raise
        return proposal

    def _screen(self, task: Task) -> None:
        for hold in self._holds(task):
            if hold.state is HoldState.UNREAD:
                self._read(task, task.inputs[hold.input_version - 1], hold)

    def _read(self, task: Task, message: Input, hold: Hold) -> None:
        given = consent_by_keyword(message, task.channel)
        if given is not None:
            change = ConsentChange(hold.contact_digest, given, message.received_at)
            self._sender.record_consent(f"{task.id}:{message.version}:{message.received_at.isoformat()}", change)
        if any(it.handoff_reason == "automatic" for it in task.timeline):
            message = replace(message, text=message.text[:OPENING_CHARACTERS])
        # Nobody can now tell what an erased message said.
        is_doubtful = given is None and (task.erased_at or self._may_be_opt_out(message))
        with self._desk.database.write() as connection:
            if is_doubtful:
                opt_out_holds.await_decision(connection, hold)
            elif given is False:
                opt_out_holds.decide(connection, hold, HoldState.RECORDED, "", self._desk.clock())
            else:
                opt_out_holds.release(connection, hold)

    def _holds(self, task: Task) -> list[Hold]:
        """Without those of messages that have come since `task` was read."""
        with self._desk.database.read() as connection:
            return [it for it in opt_out_holds.of_task(connection, task.id) if it.input_version <= len(task.inputs)]
