"""The state table: for each state, what can happen and where that can lead.

The server's checks, a task's permitted actions and the diagram in the docs all derive from `TABLE`. Lookup outcome,
review, send outcome and delivery are facts on the task, not further states. Where an event lists several states,
its effect chooses among them, and `apply` refuses any other.
"""

from collections.abc import Mapping
from enum import StrEnum


class State(StrEnum):
    RECEIVED = "received"
    AWAITING_LOOKUP = "awaiting_lookup"
    AWAITING_DRAFT = "awaiting_draft"
    AWAITING_IDENTIFICATION = "awaiting_identification"
    AWAITING_REVIEW = "awaiting_review"
    DRAFT_READY = "draft_ready"
    APPROVED = "approved"
    SENDING = "sending"
    SEND_UNKNOWN = "send_unknown"
    HUMAN_HANDOFF = "human_handoff"
    SENT = "sent"
    CLOSED = "closed"
    CANCELLED = "cancelled"


class Action(StrEnum):
    """What staff do."""

    APPROVE = "approve"
    ANSWER = "answer"
    EDIT = "edit"
    TAKE_UP = "take_up"
    CORRECT = "correct"
    REFRESH = "refresh"
    RETRY = "retry"
    REJECT = "reject"
    MARK_SENT = "mark_sent"
    RETURN_TO_REVIEW = "return_to_review"
    FORWARD = "forward"
    CLOSE = "close"
    CANCEL = "cancel"


class Signal(StrEnum):
    """What customers, workers, providers and operators do."""

    MESSAGE = "message"
    ROUTED = "routed"
    LOOKED_UP = "looked_up"
    DRAFTED = "drafted"
    DEFERRED = "deferred"
    HANDED_OFF = "handed_off"
    LAPSED = "lapsed"
    STOPPED = "stopped"
    GRANTED = "granted"
    REPORTED = "reported"
    LATE_REPORT = "late_report"
    HELD = "held"
    WITHDRAWN = "withdrawn"
    RESTORED = "restored"
    DOUBTED = "doubted"
    COMPLAINT_MARKED = "complaint_marked"
    COMPLAINT_CLEARED = "complaint_cleared"


Trigger = Action | Signal
Row = Mapping[Trigger, set[State]]

PREPARING = {State.RECEIVED, State.AWAITING_LOOKUP, State.AWAITING_DRAFT}
IN_REVIEW = {State.AWAITING_IDENTIFICATION, State.AWAITING_REVIEW, State.DRAFT_READY}
DISPATCHING = {State.APPROVED, State.SENDING, State.SEND_UNKNOWN}
ENDED = {State.SENT, State.CLOSED, State.CANCELLED}

_HANDOFF = {State.HUMAN_HANDOFF}
_ANSWERING = {State.AWAITING_REVIEW, State.DRAFT_READY}
_START = {State.RECEIVED}
# A question to the customer leaves the task open, to be answered by a message that may already be waiting.
_AFTER_SENDING = {State.AWAITING_IDENTIFICATION, State.RECEIVED, *ENDED}
_SEND_OUTCOMES = DISPATCHING | _AFTER_SENDING | _HANDOFF

_CAN_END: Row = {Action.CANCEL: {State.CANCELLED}, Action.CLOSE: {State.CLOSED}}
_WITHDRAWABLE: Row = {Signal.WITHDRAWN: {State.CANCELLED}}


def _in_doubt(*states: State) -> Row:
    """The customer may already have a message, so a draft under review gains a question."""
    return {Signal.RESTORED: set(states), Signal.DOUBTED: set(states)}


def _complaints(state: State) -> Row:
    """Nothing is ready to approve while its conversation has a complaint."""
    if state in ENDED:
        return {Signal.COMPLAINT_CLEARED: {state}}
    if state is State.DRAFT_READY:
        return {Signal.COMPLAINT_MARKED: {State.AWAITING_REVIEW}}
    cleared: set[State] = _ANSWERING if state is State.AWAITING_REVIEW else {state}
    return {Signal.COMPLAINT_MARKED: {state}, Signal.COMPLAINT_CLEARED: cleared}


def _open(state: State) -> Row:
    """What can happen to any task that is neither ended nor with the sender."""
    late = {state, State.SENT, State.AWAITING_IDENTIFICATION} | _HANDOFF
    only_enquiries = state in (State.RECEIVED, State.AWAITING_IDENTIFICATION)
    return {
        **_CAN_END,
        **({} if only_enquiries else _WITHDRAWABLE),
        Signal.MESSAGE: _START,
        Signal.LATE_REPORT: late,
        **_in_doubt(State.AWAITING_REVIEW if state is State.DRAFT_READY else state),
    }


def _preparing(state: State) -> Row:
    return {**_open(state), Signal.DEFERRED: {state}, Signal.HANDED_OFF: _HANDOFF}


def _in_review(state: State) -> Row:
    return {
        **_open(state),
        Action.EDIT: {state, State.AWAITING_REVIEW} if state is State.AWAITING_IDENTIFICATION else _ANSWERING,
        Action.APPROVE: {State.APPROVED},
        Action.CORRECT: _START,
        Action.REJECT: _HANDOFF,
        Action.FORWARD: {state, State.CLOSED},
        Signal.DRAFTED: IN_REVIEW | _HANDOFF,
    }


_ROWS: Mapping[State, Row] = {
    State.RECEIVED: {**_preparing(State.RECEIVED), Signal.ROUTED: {State.AWAITING_LOOKUP}},
    State.AWAITING_LOOKUP: {**_preparing(State.AWAITING_LOOKUP), Signal.LOOKED_UP: {State.AWAITING_DRAFT}},
    State.AWAITING_DRAFT: {**_preparing(State.AWAITING_DRAFT), Signal.DRAFTED: IN_REVIEW | _HANDOFF},
    State.AWAITING_IDENTIFICATION: {
        **_in_review(State.AWAITING_IDENTIFICATION),
        **_in_doubt(State.AWAITING_IDENTIFICATION, State.AWAITING_REVIEW),
    },
    State.AWAITING_REVIEW: {
        **_in_review(State.AWAITING_REVIEW),
        Action.ANSWER: IN_REVIEW | _HANDOFF,
        Action.REFRESH: IN_REVIEW | _HANDOFF,
    },
    State.DRAFT_READY: {**_in_review(State.DRAFT_READY), Action.REFRESH: IN_REVIEW | _HANDOFF},
    State.APPROVED: {
        **_CAN_END,
        **_WITHDRAWABLE,
        Action.EDIT: IN_REVIEW,
        Signal.MESSAGE: _START | {State.APPROVED},
        Signal.DRAFTED: IN_REVIEW | _HANDOFF,
        Signal.DEFERRED: {State.APPROVED},
        Signal.HELD: {State.APPROVED},
        Signal.HANDED_OFF: _HANDOFF,
        Signal.LAPSED: {State.AWAITING_REVIEW},
        Signal.STOPPED: _AFTER_SENDING | {State.AWAITING_REVIEW},
        Signal.GRANTED: {State.SENDING},
        Signal.REPORTED: _SEND_OUTCOMES,
        Signal.LATE_REPORT: {State.APPROVED},
        **_in_doubt(State.APPROVED),
    },
    State.SENDING: {
        Action.CANCEL: {State.SENDING},
        Action.CLOSE: {State.SENDING},
        Signal.MESSAGE: {State.SENDING},
        Signal.DEFERRED: {State.SENDING},
        Signal.REPORTED: _SEND_OUTCOMES,
        Signal.LATE_REPORT: {State.SENDING},
        **_in_doubt(State.SENDING),
    },
    State.SEND_UNKNOWN: {
        Action.MARK_SENT: _AFTER_SENDING,
        Action.CLOSE: {State.CLOSED},
        Action.RETURN_TO_REVIEW: _START | {State.AWAITING_REVIEW},
        Signal.MESSAGE: {State.SEND_UNKNOWN},
        Signal.GRANTED: {State.SENDING},
        Signal.REPORTED: _SEND_OUTCOMES,
        Signal.LATE_REPORT: {State.SEND_UNKNOWN},
        **_in_doubt(State.SEND_UNKNOWN),
    },
    State.HUMAN_HANDOFF: {
        **_open(State.HUMAN_HANDOFF),
        Action.EDIT: {State.AWAITING_REVIEW},
        Action.TAKE_UP: {State.AWAITING_REVIEW},
        Action.CORRECT: _START,
        # A notice has no message to route.
        Action.RETRY: _START | {State.AWAITING_LOOKUP},
        Action.FORWARD: {State.CLOSED} | _HANDOFF | IN_REVIEW,
        # A further message never clears a handoff. It is read, to offer a reply or to raise the urgency.
        Signal.MESSAGE: _HANDOFF,
        Signal.DRAFTED: _HANDOFF,
        Signal.HANDED_OFF: _HANDOFF,
        Signal.LATE_REPORT: _HANDOFF,
    },
    State.SENT: {Action.FORWARD: {State.SENT}, Signal.LATE_REPORT: {State.SENT} | _HANDOFF},
    State.CLOSED: {Signal.LATE_REPORT: {State.CLOSED}},
    State.CANCELLED: {Signal.LATE_REPORT: {State.CANCELLED}},
}
TABLE: Mapping[State, Row] = {state: {**row, **_complaints(state)} for state, row in _ROWS.items()}

NEED_A_DRAFT = {Action.APPROVE, Action.ANSWER, Action.REJECT, Action.REFRESH, Action.TAKE_UP}
NEED_A_MESSAGE = {Action.CORRECT, Action.FORWARD}
