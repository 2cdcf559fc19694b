"""The mistakes in `[model]` that show only beside the shop's branches, operations and secrets."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from counterfoil.errors import Invalid
from counterfoil_orchestrator.replies.model.operation import Operation
from counterfoil_orchestrator.replies.model.overriding import Mistake
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.settings.model import ModelSettings, is_exposed
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import setting_problem

REPLACED = {it: f"`{it}` has been replaced by `read`." for it in ("interpret", "confirm", "quote")}

ByBranch = Mapping[str, Mapping[str, Operation]]


def setup_problems(folder: Path, settings: Settings, operations: ByBranch) -> list[Problem]:
    if not (model := settings.model):
        return []
    mistakes = [*_in_key(folder, model), *_in_skip(model, operations), *_in_budgets(model, settings, operations)]
    problems = [setting_problem(folder, ("model", *path), message) for path, message in mistakes]
    if is_exposed(model.base_url):
        warning = "What customers write would cross the internet unencrypted. Start `model.base_url` with https://."
        problems.append(setting_problem(folder, ("model", "base_url"), warning, fatal=False))
    return problems


def _in_key(folder: Path, model: ModelSettings) -> Iterator[Mistake]:
    if model.api_key is None:
        if model.base_url.host == "api.openai.com":
            yield ("base_url",), 'OpenAI needs a key. Add `api_key = { env = "OPENAI_API_KEY" }`.'
        return
    try:
        key = model.api_key.read(folder)
    except Invalid as error:
        yield ("api_key",), f"`model.api_key`: {error}"
    else:
        if not (key.isascii() and key.isprintable()):
            yield ("api_key",), "`model.api_key`: The key must be one line of plain characters. Copy it again."


def _in_skip(model: ModelSettings, operations: ByBranch) -> Iterator[Mistake]:
    known = {name for of_branch in operations.values() for name in of_branch}
    for name in sorted(model.skip - known):
        mistake = REPLACED.get(name, f'There is no operation "{name}" to skip.')
        yield ("skip",), f"{mistake} The operations that can be skipped are: {', '.join(sorted(known))}."


def _in_budgets(model: ModelSettings, settings: Settings, operations: ByBranch) -> Iterator[Mistake]:
    for name, budget in model.budgets.items():
        branch = settings.branch_key(budget.branch or "")
        if budget.branch and not branch:
            message = f'There is no branch "{budget.branch}". The branches are: {", ".join(settings.branches)}.'
            yield ("budgets", name, "branch"), message
        elif budget.unit == "money":
            covered = (it for key in ([branch] if branch else operations) for it in operations[key].values())
            used = {it.metadata.model or model.name for it in covered if it.name not in model.skip}
            for unpriced in sorted(used - set(model.prices)):
                line = f'"{unpriced}" = {{ input = ..., output = ... }}'
                yield ("budgets", name), f"A budget in money needs each model's price. Add {line} to [model.prices]."
