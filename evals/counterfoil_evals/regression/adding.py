"""Adds a task to a suite, with the order rows that it needs in order to replay."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from counterfoil.client import Client
from counterfoil.errors import AlreadyExists, Invalid, NotAllowed
from counterfoil.orchestrator.v1 import evidence_pb2 as evidence
from counterfoil.orchestrator.v1.conversation_service_pb2 import (
    Turn,
)
from counterfoil.orchestrator.v1.draft_pb2 import Draft
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_cli.views.wording import names
from counterfoil_evals.kinds.replies import CASES, ReplyCase
from counterfoil_evals.regression.order_rows import (
    fresh_numbers,
    numbers_in,
    order_pattern,
    relative,
    renumbered,
    stage_in,
)
from counterfoil_evals.regression.personal_details import (
    STAND_IN_CUSTOMER,
    unused_contact,
    without_personal_details,
)
from counterfoil_evals.regression.suite_export import SuiteExport
from counterfoil_evals.regression.turns import said_in, scrubbed
from counterfoil_evals.shop_suite import STATES, ShopSuite
from counterfoil_evals.suite_files import explained, read_text
from counterfoil_shop.contacts import Channel
from counterfoil_shop.order_numbers import spellings

_STOPS = ("draft_ready", "awaiting_review", "awaiting_identification", "human_handoff")
_OTHER_BRANCH = "other_branch"
_CONTACT_COLUMNS = {Channel.SMS: "phone", Channel.EMAIL: "email"}


class Addition(BaseModel):
    shop: Path
    task_id: str
    suite: Path
    id: str
    tags: list[str]
    states: list[str]
    must: list[str]
    must_not: list[str]
    as_json: bool


@dataclass(frozen=True)
class Added:
    case: Mapping[str, object]
    rows: Sequence[Mapping[str, str]]
    warnings: Sequence[str]


def add_case(job: Addition) -> Added:
    suite = ShopSuite.at(job.suite)
    if (job.suite / "shop").resolve() == job.shop.resolve():
        raise Invalid("The suite's shop is the one that is running, and its export is never changed. Use a copy.")
    export, file = SuiteExport(suite), job.suite / CASES
    cases = suite.cases(CASES, ReplyCase) if file.exists() and read_text(file).strip() else []
    with Client.for_shop(job.shop, os.environ.get("COUNTERFOIL_TOKEN") or None) as client:
        task = client.get_task(job.task_id)
        customers = client.get_customer(task.id).names
        turns = list(client.list_turns(task_id=task.id))

    added = make_case(task, job, suite, export, cases, customers, turns)
    if any(case.id == added.case["id"] for case in cases):
        raise AlreadyExists(f"{file} already has a case called {added.case['id']}. Name another with --id.")
    try:
        ReplyCase.model_validate_json(suite.fill(json.dumps(added.case)))
    except ValidationError as error:
        raise Invalid("\n".join(map(explained, error.errors()))) from None
    # The rows go first: without their case they do no harm.
    _append(export.file, export.lines(added.rows))
    _append(file, json.dumps(added.case, ensure_ascii=False) + "\n")
    return added


def make_case(
    task: Task,
    job: Addition,
    suite: ShopSuite,
    export: SuiteExport,
    cases: Sequence[ReplyCase],
    customers: Sequence[str] = (),
    turns: Sequence[Turn] = (),
) -> Added:
    """`customers` are the names on record for the task's contact, and `turns` its conversation's, latest first."""
    shop, shapes = suite.shop, suite.shop.orders.id_formats
    if task.HasField("notice") or not task.inputs:
        raise NotAllowed(
            "This task is a notice, or a message from staff. No customer wrote, so there is nothing to replay."
        )
    if task.branch not in shop.branches:
        raise Invalid(f'The suite\'s shop has no branch "{task.branch}". Use a suite made from this shop.')
    state, draft = _first_response(task)
    orders = {_number(order.id, shapes): order for order in draft.orders}

    used = export.contacts() | {suite.address_of(case) for case in cases}
    contact = unused_contact(Channel(task.channel), shop.country, used)
    stranger = unused_contact(Channel(task.channel), shop.country, {*used, contact})
    on_file = {evidence.CONTACT_MATCH_SAME: contact, evidence.CONTACT_MATCH_DIFFERENT: stranger}

    said = said_in(task, turns)
    elsewhere = task.handoff.reason == _OTHER_BRANCH
    on_record = [*customers, *(order.name for it in task.drafts for order in it.orders)]
    messages = list(scrubbed(said, shop.country, order_pattern(shapes, orders), on_record))
    mentioned = numbers_in("\n".join(messages), shapes)
    taken = export.numbers() | {it for case in cases for it in numbers_in("\n".join(map(str, case.messages)), shapes)}
    fresh = fresh_numbers([*orders, *mentioned], taken, shapes)

    now = draft.created_at.ToDatetime(shop.branches[task.branch].timezone)
    rows = [
        {"id": fresh.get(number, number), "branch": task.branch, **item}
        | {_CONTACT_COLUMNS[Channel(task.channel)]: on_file.get(order.contact_match, "")}
        for number, order in orders.items()
        for item in _items(order, suite, now, on_record)
    ]
    if elsewhere:
        rows += _rows_elsewhere([fresh.get(it, it) for it in mentioned if it not in orders], task.branch, suite)
    messages = [renumbered(message, fresh, shapes) for message in messages]
    case: dict[str, object] = {
        "id": job.id or f"task-{task.id}",
        "tags": job.tags or ["regression"],
        "branch": task.branch,
        "from": contact,
        "messages": [{"shop": text} if it.approver else text for it, text in zip(said, messages, strict=True)],
        "states": job.states or [state],
    }
    as_it_should_be = not job.states or state in job.states
    if orders or as_it_should_be:
        case["orders"] = [fresh.get(number, number) for number in orders]
    if draft.passages and as_it_should_be:
        case["cites"] = [passage.source for passage in draft.passages]
    for field, patterns in (("must", job.must), ("must_not", job.must_not)):
        if patterns:
            case[field] = [renumbered(pattern, fresh, shapes) for pattern in patterns]
    warnings = list(_warnings(draft, suite))
    if mentioned and not rows and not as_it_should_be:
        number = fresh.get(mentioned[0], mentioned[0])
        warnings.append(f"The task holds no order, so the suite has no row for {number}.")
    return Added(case, rows, warnings)


def _first_response(task: Task) -> tuple[str, Draft]:
    """Where the last message or correction led, before any clerk edited, answered or approved."""
    since = task.inputs[-1].received_at.ToDatetime()
    stops = [it for it in task.timeline if it.at.ToDatetime() >= since and STATES[it.state] in _STOPS]
    if not stops:
        raise NotAllowed(f"Task {task.id} has had no response to its last message, so there is nothing to replay.")
    drafts = (it for it in task.drafts if since <= it.created_at.ToDatetime() <= stops[0].at.ToDatetime())
    return STATES[stops[0].state], next(drafts, Draft())


def _number(written: str, shapes: Sequence[str]) -> str:
    if not (numbers := spellings(written, shapes)):
        raise Invalid(f"{written} fits none of the suite's id_formats. Use a suite made from this shop.")
    return numbers[0]


def _items(
    order: evidence.Order, suite: ShopSuite, now: datetime, on_record: Sequence[str]
) -> Iterator[dict[str, str]]:
    settings, amounts = suite.shop.orders, {"balance": order.balance, "estimate": order.estimate}
    for item in order.items:
        row = {
            "item": without_personal_details(
                item.name, suite.shop.country, order_pattern(settings.id_formats, ()), on_record
            ),
            "name": order.name and STAND_IN_CUSTOMER,
            **amounts,
            "updated_at": relative(item.updated_at.ToDatetime(now.tzinfo) if item.HasField("updated_at") else now, now),
        }
        if len(order.items) == 1:
            row |= {"balance": order.balance, "estimate": order.estimate}
        if item.HasField("collection_at") or item.HasField("missed_collection_at"):
            promised = item.collection_at if item.HasField("collection_at") else item.missed_collection_at
            row["collection_at"] = relative(promised.ToDatetime(now.tzinfo), now)
        if item.conflicting:
            yield from ({**row, "stage": stage} for stage in list(settings.stages)[:2])
        else:
            yield {**row, "stage": stage_in(settings, item.stage, names(evidence.Phase)[item.phase])}


def _rows_elsewhere(numbers: Sequence[str], branch: str, suite: ShopSuite) -> list[dict[str, str]]:
    """A task holds nothing of another branch's order, and its reply depends only on there being one."""
    if not (others := [key for key in suite.shop.branches if key != branch]):
        raise Invalid("The task is about another branch's order, and the suite's shop has only one branch.")
    stage = next(iter(suite.shop.orders.stages))
    return [{"id": it, "branch": others[0], "stage": stage, "updated_at": "{{-1}}"} for it in dict.fromkeys(numbers)]


def _warnings(draft: Draft, suite: ShopSuite) -> Iterator[str]:
    if any(order.stale for order in draft.orders):
        yield "The task's export was out of date, and a suite's never is. Check the case's `states`."
    for file in dict.fromkeys(passage.source.partition("#")[0] for passage in draft.passages):
        if not (suite.folder / "shop" / file).is_file():
            yield f"The draft cites {file}. Copy it to {suite.folder / 'shop'}, or the case will fail."


def _append(file: Path, lines: str) -> None:
    content = file.read_bytes() if file.exists() else b""
    with file.open("a", encoding="utf-8", newline="\r\n" if b"\r\n" in content else "\n") as end:
        end.write("\n" + lines if lines and content and not content.endswith(b"\n") else lines)
