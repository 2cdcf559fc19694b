"""What a language model cost, and how long each operation and each stage of routing took."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, MODEL, PERSON, RULES, Need
from counterfoil_orchestrator.domain.model import ModelCall, ModelOutcome

_STAGES = (RULES, CLASSIFIER, MODEL, PERSON)
_ROUTING = "read"


@dataclass(frozen=True)
class Spend:
    """`report_service.proto` says what this and the figures below count."""

    calls: int
    input_tokens: int
    output_tokens: int
    cost: Decimal


@dataclass(frozen=True)
class SetbackCount:
    reason: str
    calls: int


@dataclass(frozen=True)
class OperationFigures:
    operation: str
    spend: Spend
    done: int
    setbacks: list[SetbackCount]
    median_ms: float | None


@dataclass(frozen=True)
class StageFigures:
    stage: str
    enquiries: int
    spend: Spend
    median_ms: float | None


def spend_of(calls: Sequence[ModelCall]) -> Spend:
    return Spend(
        calls=len(calls),
        input_tokens=sum(it.input_tokens for it in calls),
        output_tokens=sum(it.output_tokens for it in calls),
        cost=sum((it.cost for it in calls), Decimal(0)),
    )


def by_operation(calls: Iterable[ModelCall]) -> list[OperationFigures]:
    grouped = defaultdict(list)
    for call in calls:
        grouped[call.operation].append(call)
    return [_operation(name, grouped[name]) for name in sorted(grouped)]


def by_stage(needs: Iterable[Sequence[Need]], calls: Iterable[ModelCall]) -> list[StageFigures]:
    """Given each task's needs. The model's stage bears what it cost to ask, also where a person then had to decide."""
    delays = defaultdict(list)
    for of_task in filter(None, needs):
        last = max(of_task, key=lambda it: (_order(it.stage), it.elapsed_ms))
        delays[last.stage].append(last.elapsed_ms)
    figures = {stage: StageFigures(stage, len(ms), spend_of([]), median(ms)) for stage, ms in delays.items()}
    if asked := [it for it in calls if it.operation == _ROUTING]:
        waits: dict[str, float] = defaultdict(float)
        for call in asked:
            waits[call.task_id] += call.elapsed_ms
        figures[MODEL] = StageFigures(MODEL, len(delays[MODEL]), spend_of(asked), _median(waits.values()))
    return [figures[stage] for stage in sorted(figures, key=_order)]


def _operation(name: str, calls: Sequence[ModelCall]) -> OperationFigures:
    reasons = Counter(it.reason or it.outcome.value for it in calls if it.outcome is not ModelOutcome.DONE)
    return OperationFigures(
        operation=name,
        spend=spend_of(calls),
        done=len(calls) - reasons.total(),
        setbacks=[SetbackCount(*it) for it in reasons.most_common()],
        median_ms=_median(it.elapsed_ms for it in calls),
    )


def _order(stage: str) -> int:
    return _STAGES.index(stage) if stage in _STAGES else -1


def _median(delays: Iterable[float]) -> float | None:
    """A call that a limit refused took no time, and would flatter the model."""
    taken = list(filter(None, delays))
    return median(taken) if taken else None
