"""The shop's own regression cases, as far as they bear on a question that is about to be accepted."""

import re
from pathlib import Path

from pydantic import BaseModel, ValidationError

from counterfoil_orchestrator.replies.answer.parts import Part
from counterfoil_shop.problems import Problem, ShopError

CASES_FILE = "cases/replies.jsonl"


class Case(BaseModel):
    id: str
    branch: str
    messages: list[str | dict[str, str]]
    """What the customer wrote, and as `{"shop": TEXT}` what they were sent."""
    states: list[str]
    cites: list[str] = []
    must: list[re.Pattern[str]] = []
    must_not: list[re.Pattern[str]] = []

    @property
    def asked(self) -> list[str]:
        return [it for it in self.messages if isinstance(it, str)]

    def is_broken_by(self, before: Part, after: Part) -> bool:
        """Whether a change to the answer to one of its questions makes the case fail."""

        def says(part: Part, pattern: re.Pattern[str]) -> bool:
            return bool(re.search(pattern.pattern, part.text, re.IGNORECASE))

        def cites(part: Part, source: str) -> bool:
            return any(source in passage.source for passage in part.evidence.passages)

        return (
            (_is_ready(after) and not _is_ready(before) and "draft_ready" not in self.states)
            or any(says(after, it) and not says(before, it) for it in self.must_not)
            or any(says(before, it) and not says(after, it) for it in self.must)
            or any(cites(before, it) and not cites(after, it) for it in self.cites)
        )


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


def _is_ready(part: Part) -> bool:
    return bool(part.text and not part.questions)
