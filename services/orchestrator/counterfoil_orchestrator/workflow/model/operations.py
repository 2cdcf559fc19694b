"""Runs an operation: one prompt, retried, budgeted and traced on its own."""

import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from counterfoil import telemetry
from counterfoil_orchestrator.domain.model import ModelOutcome, Provenance, Setback
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.model import Completion, ModelGateway, NoCompletion
from counterfoil_orchestrator.replies.model.asking import Conversation
from counterfoil_orchestrator.replies.model.masking import Mask
from counterfoil_orchestrator.replies.model.operation import Operation, Output
from counterfoil_orchestrator.settings.model import ModelSettings
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.model.meter import Meter
from counterfoil_orchestrator.workflow.shop_files.model_setup import setup_problems
from counterfoil_orchestrator.workflow.shop_files.prompts import read_operations
from counterfoil_shop.problems import ShopError

LONGEST_WAIT_SECONDS = 5
"""A server that asks for longer before a second try does not get one."""

Review = Callable[[Output], object]
"""Raises `Setback` for an answer that has the right shape and still cannot be used."""


@dataclass(frozen=True)
class Result:
    outcome: ModelOutcome
    provenance: Provenance
    output: Output = field(default_factory=dict)
    """Empty unless it is done."""
    reason: str = ""

    @property
    def is_done(self) -> bool:
        return self.outcome is ModelOutcome.DONE

    @property
    def why_not(self) -> str:
        """For the timeline."""
        return f"{self.outcome}: {self.reason}".replace("_", " ")


class Operations:
    def __init__(self, folder: Path, desk: Desk, names: Callable[[Task], Iterable[str]]) -> None:
        """`names` gives those that the model must not be shown. Raises `ShopError`."""
        self._names = names
        self._settings = desk.settings
        self._by_branch: Mapping[str, Mapping[str, Operation]] = {}
        if model := desk.settings.model:
            self._model: ModelSettings = model
            self._by_branch = read_operations(folder, desk.settings)
            if fatal := [it for it in setup_problems(folder, desk.settings, self._by_branch) if it.fatal]:
                raise ShopError(fatal)
            self._gateway = ModelGateway(model, model.api_key.read(folder) if model.api_key else "")
            self._meter = Meter(desk, model, self._gateway)

    def find(self, branch: str, name: str) -> Operation | None:
        """None if the shop has no model, or skips this operation."""
        operation = self._by_branch.get(branch, {}).get(name)
        return operation if operation and name not in self._model.skip else None

    def run(
        self, task: Task, operation: Operation, inputs: Mapping[str, object], *, review: Review = lambda _: None
    ) -> Result:
        """Of `inputs`, the model sees those that the operation declares."""
        metadata = operation.metadata
        asked = Provenance(operation.name, metadata.version, metadata.model or self._model.name)
        given = {name: inputs[name] for name in metadata.input}
        with telemetry.span(f"model {operation.name}", operation=operation.name, prompt_version=metadata.version):
            try:
                if len(json.dumps(given, ensure_ascii=False)) > metadata.limits.input_characters:
                    raise self._meter.refuse(task, asked, "input_too_long")
                mask = Mask(self._settings.country, task.contact, self._settings.orders.id_formats, self._names(task))
                conversation = Conversation(operation, given, mask)
                result = Result(ModelOutcome.DONE, asked, self._answer(task, asked, conversation, review))
            except Setback as setback:
                result = Result(setback.outcome, asked, reason=setback.reason)
            telemetry.tag(outcome=result.outcome.value, reason=result.reason)
            return result

    def _answer(self, task: Task, asked: Provenance, conversation: Conversation, review: Review) -> Output:
        tries_left = conversation.metadata.limits.tries
        while True:
            request = self._gateway.request(asked, conversation.metadata, conversation.messages, conversation.schema)
            try:
                with self._meter.completing(task, asked, request) as said:
                    _require_whole(said)
                    answer = conversation.read(said.content)
                    review(answer)
                    return answer
            except Setback as setback:
                tries_left -= 1
                wait_seconds = setback.wait_seconds if isinstance(setback, NoCompletion) else 0
                if setback.retry is None or not tries_left or wait_seconds > LONGEST_WAIT_SECONDS:
                    raise
                time.sleep(wait_seconds)
                if setback.retry:
                    conversation.correct(setback.retry)


def _require_whole(said: Completion) -> None:
    if said.refused:
        raise Setback("refusal")
    if said.finish_reason == "content_filter":
        raise Setback("content_filter")
    if said.finish_reason == "length":
        raise Setback("cut_off", retry="That was too long, and was cut off. Answer more briefly.")
    if said.calls_a_tool:
        raise Setback("tool_refused")
