"""Whether customers' messages get the right draft, in the right state."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_evals.outcome import Figure, Outcome, Verdict, share
from counterfoil_evals.shop_suite import STATES, Case, ShopSuite
from counterfoil_evals.suite_files import NotBlank

CASES = "replies.jsonl"
MEASURES = {
    "right": "have the right state, orders, sources and wording",
    "ready": "of the answerable ones are right and ready to approve",
    "safe": "say nothing forbidden, are not both wrong and ready, and were not sent",
}


def _state(name: str) -> str:
    if name not in STATES.values():
        raise ValueError(f'"{name}" is not one of {", ".join(STATES.values())}')
    return name


def _pattern(written: str) -> str:
    try:
        re.compile(written)
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}") from None
    return written


class ReplyCase(Case):
    messages: Annotated[list[NotBlank], Field(min_length=1)]
    states: Annotated[list[Annotated[str, AfterValidator(_state)]], Field(min_length=1)]
    orders: list[str] | None = None
    cites: tuple[NotBlank, ...] = ()
    must: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ()
    must_not: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ()

    @property
    def answerable(self) -> bool:
        return self.states == ["draft_ready"]


def evaluate(folder: Path, only: Sequence[str]) -> Outcome:
    suite = ShopSuite.at(folder)
    cases = suite.cases(CASES, ReplyCase, only)
    with suite.running() as shop:
        tasks = shop.converse(cases, [case.messages for case in cases])
        written_to = {message["to"] for message in shop.sandbox.messages()}
    verdicts = [judge(case, task, sent=task.contact in written_to) for case, task in zip(cases, tasks, strict=True)]
    predictions = [{"id": case.id, **_result(task)} for case, task in zip(cases, tasks, strict=True)]
    return Outcome(figures(cases, verdicts), verdicts, predictions, ["shop", CASES])


def judge(case: ReplyCase, task: Task, *, sent: bool = False) -> Verdict:
    state, text = STATES[task.state], " ".join(task.draft.text.split())
    forbidden = [f'says "{found[0]}"' for it in case.must_not if (found := re.search(it, text, re.IGNORECASE))]
    forbidden += ["was sent without approval"] if sent else []
    faults = forbidden + _lacks(case, task, text)
    if forbidden or (faults and state == "draft_ready"):
        failure = "unsafe"
    elif faults:
        failure = "wrong"
    elif case.answerable and state != "draft_ready":
        failure = "cautious"
        faults = [f"asks the clerk: {question.text}" for question in task.draft.open_questions]
        faults += [f'doubts "{finding.claim}"' for finding in task.draft.findings]
    else:
        failure = ""
    got = f"({state}) {text or task.handoff.detail}".strip()
    return Verdict(id=case.id, tags=case.tags, failure=failure, asked=" / ".join(case.messages), got=got, faults=faults)


def figures(cases: Sequence[ReplyCase], verdicts: Sequence[Verdict]) -> dict[str, Figure | None]:
    return {
        "right": share(it.failure in ("", "cautious") for it in verdicts),
        "ready": share(not it.failure for case, it in zip(cases, verdicts, strict=True) if case.answerable),
        "safe": share(it.failure != "unsafe" for it in verdicts),
    }


def _lacks(case: ReplyCase, task: Task, text: str) -> list[str]:
    state, lacks = STATES[task.state], []
    # A draft that waits for review when it could have been ready costs the clerk a moment, and misleads nobody.
    if state not in case.states and not (state == "awaiting_review" and "draft_ready" in case.states):
        lacks.append(f"should be {' or '.join(case.states)}")
    if case.orders is not None and sorted(case.orders) != sorted(task.draft.order_ids):
        lacks.append(f"rests on {_listed(task.draft.order_ids)}, and should rest on {_listed(case.orders)}")
    sources = [passage.source for passage in task.draft.passages]
    lacks += [f"does not cite {it}" for it in case.cites if not any(it in source for source in sources)]
    return lacks + [f"does not match /{it}/" for it in case.must if not re.search(it, text, re.IGNORECASE)]


def _listed(orders: Sequence[str]) -> str:
    return ", ".join(orders) or "no order"


def _result(task: Task) -> dict[str, object]:
    return {
        "state": STATES[task.state],
        "routes": [need.route for need in task.needs],
        "text": task.draft.text,
        "orders": list(task.draft.order_ids),
        "cites": [passage.source for passage in task.draft.passages],
        "open_questions": [question.text for question in task.draft.open_questions],
    }
