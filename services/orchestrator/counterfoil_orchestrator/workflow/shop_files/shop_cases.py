"""The shop's own regression cases, as far as they bear on a question that is about to be accepted."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from counterfoil_orchestrator.domain.draft import Proposal
from counterfoil_orchestrator.domain.handoff import NO_REPLY
from counterfoil_orchestrator.domain.states import State
from counterfoil_shop.problems import Problem, ShopError

CASES_FILE = "cases/replies.jsonl"


class Case(BaseModel):
    id: str
    branch: str
    messages: list[str | dict[str, str]]
    """What the customer wrote, and as `{"shop": TEXT}` what they were sent."""
    states: list[str]
    contact: str = Field("", alias="from")
    orders: list[str] | None = None
    cites: list[str] = []
    must: list[re.Pattern[str]] = []
    must_not: list[re.Pattern[str]] = []

    def is_broken_by(self, before: Proposal, after: Proposal) -> bool:
        """A case may fail already, since its orders need not be the shop's. It must not get worse."""
        faults = self._faults(after)
        is_newly_ready = _state(after) is State.DRAFT_READY and _state(before) is not State.DRAFT_READY
        return bool(faults if is_newly_ready else faults - self._faults(before))

    def _faults(self, proposal: Proposal) -> set[tuple[str, str]]:
        text, evidence = " ".join(proposal.reply.text.split()), proposal.reply.evidence
        allowed = {*self.states, *([State.AWAITING_REVIEW] if State.DRAFT_READY in self.states else [])}
        may_close = proposal.handoff == NO_REPLY and State.CLOSED in allowed

        def says(pattern: re.Pattern[str]) -> bool:
            return bool(re.search(pattern.pattern, text, re.IGNORECASE))

        holds = {
            ("states", ""): _state(proposal) in allowed or may_close,
            ("orders", ""): self.orders is None or sorted(self.orders) == sorted(it.id for it in evidence.orders),
            **{("cites", it): any(it in passage.source for passage in evidence.passages) for it in self.cites},
            **{("must", it.pattern): says(it) for it in self.must},
            **{("must_not", it.pattern): not says(it) for it in self.must_not},
        }
        return {it for it in holds if not holds[it]}


def read_cases(folder: Path) -> list[Case]:
    """Raises `ShopError`, since a case that cannot be read cannot be shown to pass."""
    file = folder / CASES_FILE
    lines = file.read_text("utf-8-sig", errors="replace").split("\n") if file.exists() else []
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            mistake = error.errors()[0]
            cause = ": ".join(map(str, (*mistake["loc"][:1], mistake["msg"])))
            raise ShopError([Problem(CASES_FILE, number, f"This is not a case. {cause}.", fatal=False)]) from None
    return cases


def check(folder: Path) -> list[Problem]:
    try:
        read_cases(folder)
    except ShopError as error:
        return list(error.problems)
    return []


def _state(proposal: Proposal) -> State:
    if proposal.handoff:
        return State.HUMAN_HANDOFF
    if proposal.reply.asks_for_detail:
        return State.AWAITING_IDENTIFICATION
    return State.AWAITING_REVIEW if proposal.reply.needs_decision else State.DRAFT_READY
