"""A task's whole record, and the dashboard's figures, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from counterfoil.orchestrator.v1.draft_pb2 import Draft
from counterfoil.orchestrator.v1.model_pb2 import ModelCall
from counterfoil.orchestrator.v1.report_service_pb2 import Report
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_service.messages import as_plain, enum_value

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


def as_json(message: Message) -> str:
    return MessageToJson(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True, ensure_ascii=False
    )


def as_csv(task: Task) -> bytes:
    rows = ((task.id, *astuple(row)) for row in sorted(_rows(task), key=lambda it: it.at))
    return _csv([("task", *(it.name for it in fields(Row))), *rows])


def report_as_csv(report: Report) -> bytes:
    return _csv([("part", "of", "figure", "value"), *_figure_rows(as_plain(report))])


def _figure_rows(figures: Mapping[str, Any], part: str = "", of: object = "") -> Iterator[tuple[object, ...]]:
    """One for each value. A row of a list, such as a day or a budget, goes by its first field."""
    for name, value in figures.items():
        inner = f"{part} {name}".strip()
        if isinstance(value, dict):
            yield from _figure_rows(value, inner, of)
        elif isinstance(value, list):
            for row in value:
                (_, key), *rest = row.items()
                yield from _figure_rows(dict(rest), inner, f"{of} {key}".strip())
        elif value is not None:
            yield part, of, name, value


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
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
        kind, who = "message", task.contact
        if said.HasField("corrected_by"):
            kind, who = "correction", said.corrected_by.name
        elif said.HasField("started_by"):
            kind, who = "route started", said.started_by.name
        about = said.subject or " ".join(said.order_ids)
        yield Row(said.received_at.ToDatetime(UTC), kind, who, reference=about, text=said.text)
    if task.summary:
        yield Row(task.inputs[-1].received_at.ToDatetime(UTC), "summary", text=task.summary)
    yield from map(_call_row, task.model_calls)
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


def _call_row(call: ModelCall) -> Row:
    status = ": ".join(filter(None, [enum_value(call, "outcome"), call.reason, call.budget]))
    used = f"{call.input_tokens} tokens sent, {call.output_tokens} written, cost {Decimal(call.cost):f}"
    text = f"{'up to ' * call.estimated}{used}, {call.elapsed_ms:.0f} ms"
    prompt = f"{call.operation} {call.prompt_version}"
    return Row(call.at.ToDatetime(UTC), "model call", call.model, None, prompt, status, text)


def _draft_rows(draft: Draft) -> Iterator[Row]:
    at, version = draft.created_at.ToDatetime(UTC), draft.version
    yield Row(at, "draft", draft.author.name, version, draft.digest, draft.reason, draft.text)
    if draft.HasField("worded_by"):
        by = draft.worded_by
        yield Row(at, "wording", by.model, version, f"{by.operation} {by.prompt_version}")
    for order in draft.orders:
        yield from (Row(at, "order", "", version, order.id, item.stage, item.name) for item in order.items)
        account = {"name": order.name, "estimate": order.estimate, "balance": order.balance}
        yield from (Row(at, key, "", version, order.id, text=value) for key, value in account.items() if value)
    yield from (Row(at, "passage", it.owner, version, it.source, it.updated, it.text) for it in draft.passages)
    for line in draft.quote.lines:
        priced = f"{line.quantity} at {line.unit_price} = {line.amount} {draft.quote.currency}"
        yield Row(at, "quote line", draft.quote.revised_by.name, version, line.service, text=priced)
    yield from (Row(at, "open question", "", version, it.id, text=it.text) for it in draft.open_questions)
    yield from (Row(at, "finding", "", version, it.claim, it.kind, it.instead) for it in draft.findings)
