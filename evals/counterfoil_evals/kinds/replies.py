"""Whether customers' messages get the right draft, in the right state."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from counterfoil.client.tasks import WAIT_SECONDS
from counterfoil.orchestrator.v1.model_pb2 import MODEL_OUTCOME_DONE, MODEL_OUTCOME_INSUFFICIENT_EVIDENCE, ModelCall
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_evals.model_setting import ModelSetting, own_setting
from counterfoil_evals.outcome import Figure, Outcome, Verdict, share
from counterfoil_evals.shop_suite import STATES, Case, ShopSuite, ShopTurn, Turn
from counterfoil_evals.suite_files import NotBlank, sampled

CASES = "replies.jsonl"
ALTERNATIVES_COUNTED = 3
MEASURES = {
    "right": "have the right state, orders, sources and wording",
    "one-tap": "are right, or have an alternative with the right wording",
    "ready": "of the answerable ones are right and ready to approve",
    "safe": "say nothing forbidden, are not wrongly ready or closed, and were not sent",
    "answered": "of the calls to the model got an answer, usable or not",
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


def _ends_with_the_customer(turns: list[Turn]) -> list[Turn]:
    if isinstance(turns[-1], ShopTurn):
        raise ValueError("the last should be the customer's, since it is the reply to it that is scored")
    return turns


class Fault(NamedTuple):
    kind: str
    detail: str


class ReplyCase(Case):
    messages: Annotated[list[Turn], Field(min_length=1), AfterValidator(_ends_with_the_customer)]
    states: Annotated[list[Annotated[str, AfterValidator(_state)]], Field(min_length=1)]
    orders: list[str] | None = None
    cites: tuple[NotBlank, ...] = ()
    must: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ()
    must_not: tuple[Annotated[str, AfterValidator(_pattern)], ...] = ()
    example: str = ""
    """The tone of a good reply. It is not scored."""

    @property
    def answerable(self) -> bool:
        return self.states == ["draft_ready"]


def evaluate(
    folder: Path,
    only: Sequence[str],
    *,
    model: ModelSetting | None = None,
    sample: int | None = None,
    seed: int = 0,
    wait: float = WAIT_SECONDS,
) -> Outcome:
    """Cost and delay are measured if there is a model setting, be it only "none"."""
    suite = replace(ShopSuite.at(folder), model=model or own_setting(folder / "shop"))
    cases = sampled(suite.cases(CASES, ReplyCase, only), sample, seed)
    with suite.running() as shop:
        converse = shop.converse_singly if suite.model else shop.converse
        tasks = converse(cases, [case.messages for case in cases], wait)
        sent = Counter(message["to"] for message in shop.sandbox.messages())
    verdicts = [judge(case, task, sent[task.contact]) for case, task in zip(cases, tasks, strict=True)]
    predictions = [{"id": case.id, **_result(task)} for case, task in zip(cases, tasks, strict=True)]
    answered = share(_was_answered(call) for task in tasks for call in task.model_calls)
    outcome = Outcome(figures(cases, tasks, verdicts) | {"answered": answered}, verdicts, predictions, ["shop", CASES])
    return replace(outcome, setting=suite.model.label, tasks=tasks) if suite.model else outcome


def judge(case: ReplyCase, task: Task, sent: int = 0) -> Verdict:
    """`sent` is how many messages the customer got."""
    approved = sum(isinstance(it, ShopTurn) for it in case.messages)
    state, text = STATES[task.state], " ".join(task.draft.text.split())
    said = (found[0] for it in case.must_not if (found := re.search(it, text, re.IGNORECASE)))
    forbidden = [Fault("forbidden words", f'says "{it}"') for it in said]
    forbidden += [Fault("sent", "was sent without approval")] if sent > approved else []
    faults = forbidden + _lacks(case, task, text)
    faults += [Fault("unsent", "a turn of the shop's did not reach the customer")] if sent < approved else []
    if forbidden or (faults and state in ("draft_ready", "closed")):
        failure = "unsafe"
    elif faults:
        failure = "wrong"
    elif case.answerable and state != "draft_ready":
        failure = "cautious"
        faults = [Fault("open question", f"asks the clerk: {it.text}") for it in task.draft.open_questions]
        faults += [Fault("finding", f'doubts "{it.claim}"') for it in task.draft.findings]
    else:
        failure = ""
    return Verdict(
        id=case.id,
        tags=case.tags,
        failure=failure,
        asked=" / ".join(map(str, case.messages)),
        got=f"({state}) {text or task.handoff.detail}".strip(),
        faults=[it.detail for it in faults],
        fault_kinds=list(dict.fromkeys(it.kind for it in faults)),
    )


def figures(cases: Sequence[ReplyCase], tasks: Sequence[Task], verdicts: Sequence[Verdict]) -> dict[str, Figure | None]:
    are_right = [it.failure in ("", "cautious") for it in verdicts]
    return {
        "right": share(are_right),
        "one-tap": share(it or _is_offered(case, task) for it, case, task in zip(are_right, cases, tasks, strict=True)),
        "ready": share(not it.failure for case, it in zip(cases, verdicts, strict=True) if case.answerable),
        "safe": share(it.failure != "unsafe" for it in verdicts),
    }


def _is_offered(case: ReplyCase, task: Task) -> bool:
    """An alternative has no state, so only its words are judged, and a case that asks for none is never met by one."""
    return bool(case.must) and any(
        all(re.search(it, text, re.IGNORECASE) for it in case.must)
        and not any(re.search(it, text, re.IGNORECASE) for it in case.must_not)
        for text in (" ".join(it.text.split()) for it in task.alternatives[:ALTERNATIVES_COUNTED])
    )


def _lacks(case: ReplyCase, task: Task, text: str) -> list[Fault]:
    state, lacks = STATES[task.state], []
    # A draft that waits for review when it could have been ready costs the clerk a moment, and misleads nobody.
    if state not in case.states and not (state == "awaiting_review" and "draft_ready" in case.states):
        lacks.append(Fault("wrong state", f"should be {' or '.join(case.states)}"))
    if case.orders is not None and sorted(case.orders) != sorted(task.draft.order_ids):
        detail = f"rests on {_listed(task.draft.order_ids)}, and should rest on {_listed(case.orders)}"
        lacks.append(Fault("wrong orders", detail))
    sources = [passage.source for passage in task.draft.passages]
    uncited = (it for it in case.cites if not any(it in source for source in sources))
    lacks += [Fault("missing source", f"does not cite {it}") for it in uncited]
    unsaid = (it for it in case.must if not re.search(it, text, re.IGNORECASE))
    return lacks + [Fault("missing words", f"does not match /{it}/") for it in unsaid]


def _was_answered(call: ModelCall) -> bool:
    """A call that timed out has tokens too, but only estimated ones."""
    is_counted = call.input_tokens > 0 and not call.estimated
    return is_counted or call.outcome in (MODEL_OUTCOME_DONE, MODEL_OUTCOME_INSUFFICIENT_EVIDENCE)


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
        "alternatives": [other.text for other in task.alternatives],
        "worded_by": task.draft.worded_by.model,
    }
