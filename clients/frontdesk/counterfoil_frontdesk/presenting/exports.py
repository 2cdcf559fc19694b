"""A task's whole record, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime

from google.protobuf.json_format import MessageToJson

from counterfoil.orchestrator.v1.draft_pb2 import Draft
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_service.messages import enum_value

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


@dataclass(frozen=True)
class Row:
    at: datetime
    kind: str
    who: str = ""
    version: int | None = None
    reference: str = ""
    status: str = ""
    text: str = ""


def as_json(task: Task) -> str:
    return MessageToJson(
        task, preserving_proto_field_name=True, always_print_fields_with_no_presence=True, ensure_ascii=False
    )


def as_csv(task: Task) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow(["task", *(it.name for it in fields(Row))])
    for row in sorted(_rows(task), key=lambda it: it.at):
        writer.writerow(map(_cell, (task.id, *astuple(row))))
    # Without the byte order mark, Excel reads it in the machine's old code page.
    return output.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    text = value.isoformat() if isinstance(value, datetime) else "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def _rows(task: Task) -> Iterator[Row]:
    if task.HasField("notice"):
        kind = enum_value(task, "kind").replace("_", " ")
        yield Row(task.created_at.ToDatetime(UTC), kind, task.contact, reference=task.notice.number)
    for said in task.inputs:
        kind, who = (
            ("correction", said.corrected_by.name) if said.HasField("corrected_by") else ("message", task.contact)
        )
        about = said.subject or " ".join(said.order_ids)
        yield Row(said.received_at.ToDatetime(UTC), kind, who, reference=about, text=said.text)
    for draft in task.drafts:
        yield from _draft_rows(draft)
    for approval in task.approvals:
        at, status = approval.approved_at.ToDatetime(UTC), "accepted open points" if approval.accepted else ""
        yield Row(at, "approval", approval.approver.name, approval.draft_version, approval.digest, status)
    versions = {approval.id: approval.draft_version for approval in task.approvals}
    for attempt in task.attempts:
        at, outcome = attempt.granted_at.ToDatetime(UTC), enum_value(attempt, "outcome")
        yield Row(at, "attempt", "", versions[attempt.approval_id], attempt.approval_id, outcome, attempt.reason)
    for receipt in task.receipts:
        at, delivery = receipt.accepted_at.ToDatetime(UTC), enum_value(receipt, "delivery")
        yield Row(
            at, "receipt", receipt.provider, receipt.draft_version, receipt.provider_id, delivery, receipt.recipient
        )
    for entry in task.timeline:
        at, state = entry.at.ToDatetime(UTC), enum_value(entry, "state")
        yield Row(at, "event", entry.actor.name, None, entry.trace_id, state, entry.note)


def _draft_rows(draft: Draft) -> Iterator[Row]:
    at, version = draft.created_at.ToDatetime(UTC), draft.version
    yield Row(at, "draft", draft.author.name, version, draft.digest, draft.reason, draft.text)
    for order in draft.orders:
        yield from (Row(at, "order", "", version, order.id, item.stage, item.name) for item in order.items)
    yield from (Row(at, "passage", it.owner, version, it.source, it.updated, it.text) for it in draft.passages)
    for line in draft.quote.lines:
        priced = f"{line.quantity} at {line.unit_price} = {line.amount} {draft.quote.currency}"
        yield Row(at, "quote line", draft.quote.revised_by.name, version, line.service, text=priced)
    yield from (Row(at, "open question", "", version, it.id, text=it.text) for it in draft.open_questions)
    yield from (Row(at, "finding", "", version, it.claim, it.kind, it.instead) for it in draft.findings)
