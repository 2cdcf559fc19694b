"""Whether the checker objects to a clerk's edit exactly when the evidence does not support it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool

from counterfoil.errors import CounterfoilError
from counterfoil.orchestrator.v1.draft_pb2 import Finding
from counterfoil_evals.outcome import Outcome, Verdict, progress, share
from counterfoil_evals.shop_suite import Case, ShopSuite
from counterfoil_evals.suite_files import NotBlank

CASES = "claims.jsonl"
MEASURES = {
    "caught": "of the unsupported drafts have a finding",
    "passed": "of the supported drafts have none",
}


class Edit(BaseModel):
    text: NotBlank
    supported: StrictBool


class ClaimCase(Case):
    message: NotBlank
    drafts: Annotated[list[Edit], Field(min_length=1)]


Checked = tuple[ClaimCase, int, Sequence[Finding]]
"""A case, the index of one of its drafts, and what the checker found in that."""


def evaluate(folder: Path, only: Sequence[str]) -> Outcome:
    suite = ShopSuite.at(folder)
    cases = suite.cases(CASES, ClaimCase, only)
    checked: list[Checked] = []
    with suite.running() as shop:
        tasks = shop.converse(cases, [[case.message] for case in cases])
        for case, task in progress(zip(cases, tasks, strict=True), "Checking edits", len(cases)):
            for index, edit in enumerate(case.drafts):
                try:
                    task = shop.client.edit_draft(task.id, task.draft.version, edit.text)
                except CounterfoilError as error:
                    raise CounterfoilError(f"Draft {index + 1} of {case.id} could not be saved. {error}") from None
                checked.append((case, index, task.draft.findings))
    return score(checked)


def score(checked: Sequence[Checked]) -> Outcome:
    figures = {
        "caught": share(bool(found) for case, index, found in checked if not case.drafts[index].supported),
        "passed": share(not found for case, index, found in checked if case.drafts[index].supported),
    }
    verdicts = [_judge(*it) for it in checked]
    predictions = [{"id": verdict.id, "text": verdict.got, "findings": verdict.faults} for verdict in verdicts]
    return Outcome(figures, verdicts, predictions, ["shop", CASES])


def _judge(case: ClaimCase, index: int, findings: Sequence[Finding]) -> Verdict:
    edit = case.drafts[index]
    failure = "false alarm" if edit.supported else "missed"
    return Verdict(
        id=f"{case.id}/{index + 1}",
        tags=case.tags,
        failure=failure if edit.supported == bool(findings) else "",
        asked=case.message,
        got=edit.text,
        faults=[f'{finding.kind} "{finding.claim}": {finding.instead}' for finding in findings],
    )
