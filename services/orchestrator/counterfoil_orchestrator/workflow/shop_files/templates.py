"""Reads the templates that a shop has written, and tries them before a customer has to."""

from datetime import UTC, datetime
from pathlib import Path

from jinja2 import TemplateSyntaxError

from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import BUILT_IN, BUILT_IN_ONLY, SUFFIX, Templates, Wording
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files.template_samples import SAMPLES
from counterfoil_shop.contacts import Channel
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.text_files import read_text

FOLDER = "templates"
MAX_TEMPLATE_BYTES = 50_000


def read_templates(folder: Path, settings: Settings) -> dict[str, Templates]:
    """For each branch: its own, over the shop's, over the built-in ones. Raises `ShopError`."""
    by_scope: dict[str | None, dict[str, str]] = {}
    problems: list[Problem] = []
    for file in sorted(it for it in (folder / FOLDER).rglob("[!.~]*") if it.is_file()):
        place = file.relative_to(folder).as_posix()
        try:
            scope, name, text = _scope(file, folder, settings), _name(file), read_text(file, MAX_TEMPLATE_BYTES)
            _try_out(name, text, scope or next(iter(settings.branches)), settings)
        except TemplateSyntaxError as error:
            problems.append(Problem(place, error.lineno, f"This is not a valid template: {error.message}"))
        except Exception as error:  # A template is a small program, and can fail in any way that one can.
            problems.append(Problem(place, 0, f"This template cannot be used. {error}"))
        else:
            by_scope.setdefault(scope, {})[name] = text
    if problems:
        raise ShopError(problems)
    shared = Templates(by_scope[None]) if None in by_scope else BUILT_IN_ONLY
    return {
        key: Templates(by_scope.get(None, {}) | by_scope[key]) if key in by_scope else shared
        for key in settings.branches
    }


def _scope(file: Path, folder: Path, settings: Settings) -> str | None:
    if file.parent == folder / FOLDER:
        return None
    written = file.parent.relative_to(folder / FOLDER).as_posix()
    if not (branch := settings.branch_key(written)):
        raise ValueError(f'There is no branch "{written}". The branches are: {", ".join(settings.branches)}.')
    return branch


def _name(file: Path) -> str:
    name = file.name.lower().replace("-", "_").replace(" ", "_")
    if name not in BUILT_IN.list_templates():
        raise ValueError(f"Its name must be one of: {', '.join(BUILT_IN.list_templates())}.")
    return name


def _try_out(name: str, text: str, branch: str, settings: Settings) -> None:
    templates, template = Templates({name: text}), name.removesuffix(SUFFIX)
    for channel in Channel:
        wording = Wording(Context(settings, branch, channel, datetime(2030, 1, 1, tzinfo=UTC)), templates)
        for values in SAMPLES[template]:
            written = wording.render(template, **values)
            if not written:
                raise ValueError("It writes nothing.")
            if "body" in values and str(values["body"]) not in written:
                raise ValueError("It leaves out {{ body }}, which is the reply itself.")
