"""Admits, records and charges each request.

The most that a request can cost is written down in the transaction that checks the budgets, and put right when the
server says what it used. So neither other workers nor a crash can take the total past a hard cap.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from time import perf_counter

from opentelemetry.trace import SpanKind
from sqlalchemy import Connection

from counterfoil import telemetry
from counterfoil_orchestrator.domain.measures import validation_failure
from counterfoil_orchestrator.domain.model import ModelCall, ModelOutcome, Provenance, Setback
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.model import Completion, ModelGateway, NoCompletion, Request, Usage
from counterfoil_orchestrator.settings.model import ModelSettings
from counterfoil_orchestrator.store import model_calls, outbox
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.model.budgets import budget_use
from counterfoil_orchestrator.workflow.model.circuit_breaker import CircuitBreaker

log = logging.getLogger(__name__)


class Meter:
    def __init__(self, desk: Desk, settings: ModelSettings, gateway: ModelGateway) -> None:
        self._desk = desk
        self._settings = settings
        self._gateway = gateway
        self._breaker = CircuitBreaker(timedelta(seconds=settings.rest_seconds))
        self._warned: set[tuple[str, datetime, str]] = set()

    @contextmanager
    def completing(self, task: Task, asked: Provenance, request: Request) -> Iterator[Completion]:
        """Raises `Setback`. One that the block raises is recorded as the request's outcome too."""
        position, call = self._reserve(task, asked, request)
        ending, started = (ModelOutcome.FAILED, "internal_error"), perf_counter()
        failed_checks = []
        try:
            try:
                said = self._complete(asked, request)
            finally:
                call = replace(call, elapsed_ms=(perf_counter() - started) * 1000)
            call = self._charged(call, said.usage) if said.usage else call
            yield said
            ending = ModelOutcome.DONE, ""
        except Setback as setback:
            if isinstance(setback, NoCompletion) and setback.is_free:
                call = self._charged(call, Usage(0, 0))
            if setback.retry:  # it answered, and there is something to put right
                failed_checks.append(validation_failure("model", setback.reason))
            ending = setback.outcome, setback.reason
            raise
        finally:
            with self._desk.database.write() as connection:
                model_calls.settle(connection, position, replace(call, outcome=ending[0], reason=ending[1]))
            self._desk.metrics.record(task.branch, failed_checks)

    def refuse(self, task: Task, asked: Provenance, reason: str) -> Setback:
        """Record that one of the operation's own limits kept a request from being made."""
        call = ModelCall(task.id, task.branch, **vars(asked), at=self._desk.clock())
        with self._desk.database.write() as connection:
            model_calls.add(connection, replace(call, outcome=ModelOutcome.LIMIT_REACHED, reason=reason))
        return Setback(reason, ModelOutcome.LIMIT_REACHED)

    def _reserve(self, task: Task, asked: Provenance, request: Request) -> tuple[int, ModelCall]:
        with self._desk.database.write() as connection:
            call = ModelCall(task.id, task.branch, **vars(asked), at=self._desk.clock())
            reserved = replace(self._charged(call, request.worst_case), estimated=True)
            if outbox.has_moved_on(connection, task):
                call = replace(call, outcome=ModelOutcome.FAILED, reason="superseded")
            elif call.at > task.run.started_at + timedelta(minutes=self._settings.patience_minutes):
                call = replace(call, outcome=ModelOutcome.LIMIT_REACHED, reason="too_late")
            elif budget := self._budget_without_room(connection, reserved):
                call = replace(call, outcome=ModelOutcome.LIMIT_REACHED, reason="budget_exhausted", budget=budget)
            elif not self._breaker.admits(call.model, call.at):
                call = replace(call, outcome=ModelOutcome.FAILED, reason="resting")
            else:
                call = reserved
                outbox.extend(connection, task.id, call.at + timedelta(seconds=request.seconds) + outbox.LEASE)
            position = model_calls.add(connection, call)
        if call.outcome is not ModelOutcome.PENDING:
            raise Setback(call.reason, call.outcome)
        return position, call

    def _budget_without_room(self, connection: Connection, call: ModelCall) -> str | None:
        for use in budget_use(connection, self._desk.settings, call.at):
            if use.branch not in (None, call.branch):
                continue
            if use.is_past_soft_cap:
                self._warn(use.name, use.since, "soft")
            if not use.has_room_for(call):
                self._warn(use.name, use.since, "hard")
                return use.name
        return None

    def _warn(self, budget: str, since: datetime, cap: str) -> None:
        """Every trace is tagged, and the log is told once in each day or month."""
        telemetry.tag(**{f"{cap}_cap": budget})
        if (budget, since, cap) not in self._warned:
            self._warned.add((budget, since, cap))
            log.warning('The model budget "%s" has reached its %s cap.', budget, cap)

    def _complete(self, asked: Provenance, request: Request) -> Completion:
        with telemetry.span(f"chat {asked.model}", kind=SpanKind.CLIENT) as span:
            span.set_attribute("gen_ai.operation.name", "chat")
            span.set_attribute("gen_ai.provider.name", "openai")
            span.set_attribute("gen_ai.request.model", asked.model)
            span.set_attribute("gen_ai.request.max_tokens", request.worst_case.completion_tokens)
            telemetry.note_call("model")
            try:
                said = self._gateway.complete(request)
            except NoCompletion as failure:
                telemetry.tag(reason=failure.reason)
                self._breaker.failed(asked.model, failure, self._desk.clock())
                raise
            self._breaker.answered(asked.model)
            span.set_attribute("gen_ai.response.finish_reasons", [said.finish_reason])
            if said.usage:
                span.set_attribute("gen_ai.usage.input_tokens", said.usage.prompt_tokens)
                span.set_attribute("gen_ai.usage.output_tokens", said.usage.completion_tokens)
            return said

    def _charged(self, call: ModelCall, usage: Usage) -> ModelCall:
        price, sent, written = self._settings.prices.get(call.model), usage.prompt_tokens, usage.completion_tokens
        cost = price.of(sent, written) if price else Decimal(0)
        return replace(call, input_tokens=sent, output_tokens=written, cost=cost, estimated=False)
