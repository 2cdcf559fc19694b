"""The turns of a conversation that a case needs in order to replay one of its tasks."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from counterfoil.orchestrator.v1 import conversation_service_pb2 as pb
from counterfoil.orchestrator.v1.task_pb2 import Input, Task
from counterfoil_evals.regression.personal_details import names_given, names_greeted, without_personal_details
from counterfoil_orchestrator.replies.understand.topics import LAST_TURNS, REMEMBERED_FOR

_MAY_HAVE_ARRIVED = (pb.SEND_STATUS_SENT, pb.SEND_STATUS_DELIVERED, pb.SEND_STATUS_UNKNOWN)


class Said(NamedTuple):
    at: datetime
    text: str
    approver: str = ""
    """Empty for the customer's own."""


def said_in(task: Task, latest_first: Sequence[pb.Turn]) -> list[Said]:
    """Its messages and the last turns before them. An earlier message that nothing answered would join it on replay."""
    own = [Said(it.received_at.ToDatetime(), _written(it)) for it in task.inputs if not it.HasField("corrected_by")]
    recent = (it for it in latest_first if own[-1].at - REMEMBERED_FOR <= it.at.ToDatetime() < own[-1].at)
    heard = [it for it in recent if it.kind == pb.TURN_KIND_MESSAGE or it.status in _MAY_HAVE_ARRIVED][:LAST_TURNS]
    ours = [Said(it.at.ToDatetime(), it.text, it.by.name) for it in heard if it.status]
    theirs = (Said(it.at.ToDatetime(), _written(it)) for it in heard if not it.status)
    answered = (it for it in theirs if ours and it.at < min(own[0].at, ours[0].at))
    return sorted([*answered, *own, *ours], key=lambda it: it.at)


def scrubbed(said: Sequence[Said], country: str, orders: re.Pattern[str], on_record: Collection[str]) -> Iterator[str]:
    """A name that one turn gives away may stand bare in another."""
    greeted = [name for it in said if it.approver for name in names_greeted(it.text)]
    for turn in said:
        given = (name for it in said if it is not turn and not it.approver for name in names_given(it.text, orders))
        text = without_personal_details(turn.text, country, orders, [*on_record, *greeted, *given, turn.approver])
        yield text.replace("{{", "{ {")  # so that it is never taken for a date token


def _written(it: Input | pb.Turn) -> str:
    return "\n".join(filter(None, [it.subject, it.text]))
