"""Reads the routes that a shop has declared, each from a folder in `routes/`."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import TemplateSyntaxError

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.replies.answer.own_routes.case import Case, TemplateFailed
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.model.operation import Operation
from counterfoil_orchestrator.replies.model.overriding import READ
from counterfoil_orchestrator.replies.own_route import Declaration, OwnRoute, a_name, name_of
from counterfoil_orchestrator.replies.understand.examples import LABELS, flaws_in
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files.prompts import read_operations
from counterfoil_orchestrator.workflow.shop_files.route_mistakes import mistakes_in
from counterfoil_orchestrator.workflow.shop_files.template_mistakes import template_mistakes
from counterfoil_shop.contacts import Channel
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.settings_file import line_of, parse_toml, read_settings
from counterfoil_shop.text_files import read_text

FOLDER = "routes"
DECLARATION, TEMPLATE = "route.toml", "reply.txt"
MAX_FILE_BYTES = 200_000
MAX_ROUTES = 30

Routes = Mapping[str, Mapping[str, OwnRoute]]
"""For each branch, by name."""

_BUILT_IN = {*LABELS, *Kind, NONE}


def read_routes(folder: Path, settings: Settings) -> Routes:
    """Raises `ShopError`."""
    entries = sorted((folder / FOLDER).glob("[!.~]*"))
    problems = [
        Problem(f"{FOLDER}/{it.name}", 0, f"Give each route a folder of its own, as in {FOLDER}/returns/{DECLARATION}.")
        for it in entries
        if it.suffix.lower() == ".toml"
    ]
    homes = [it for it in entries if it.is_dir()]
    if len(homes) > MAX_ROUTES:
        raise ShopError([Problem(FOLDER, 0, f"A shop can have at most {MAX_ROUTES} routes.")])
    operations = read_operations(folder, settings) if homes else {}
    routes: dict[str, dict[str, OwnRoute]] = {key: {} for key in settings.branches}
    taken = set(_BUILT_IN)
    for home in homes:
        try:
            for branch, route in _read(home, _new_name(home, taken), operations, settings):
                routes[branch][route.name] = route
        except ShopError as error:
            problems += error.problems
    if problems:
        raise ShopError(problems)
    return routes


def each_once(routes: Routes) -> list[OwnRoute]:
    return list({it.name: it for own in routes.values() for it in own.values()}.values())


def check(folder: Path) -> list[Problem]:
    """The examples that are not learnt. Raises `ShopError` for anything worse."""
    problems = []
    for route, example, flaw in flaws_in(each_once(read_routes(folder, read_settings(folder, Settings)))):
        text = read_text(folder / route.file, MAX_FILE_BYTES)
        lines = (number for number, line in enumerate(text.splitlines(), 1) if example in line)
        problems.append(Problem(route.file, next(lines, line_of(text, ["examples"])), flaw, fatal=False))
    return problems


def _new_name(home: Path, taken: set[str]) -> str:
    try:
        if (name := a_name(name_of(home.name))) in taken:
            raise ValueError(f"There is already a route called {name}")
    except ValueError as error:
        raise ShopError([Problem(f"{FOLDER}/{home.name}", 0, f"{error}. Rename this folder.")]) from None
    taken.add(name)
    return name


def _read(
    home: Path, name: str, operations: Mapping[str, Mapping[str, Operation]], settings: Settings
) -> Iterator[tuple[str, OwnRoute]]:
    """As each of its branches has it, since a branch can have operations of its own."""
    (file, text), (template_file, template) = (_text(home, it) for it in (DECLARATION, TEMPLATE))
    declared = parse_toml(file, text, Declaration)
    branches = [key for it in declared.branches if (key := settings.branch_key(it))] or settings.branches
    for branch in branches:
        for_steps = {key: it for key, it in operations[branch].items() if key != READ}
        if mistakes := list(mistakes_in(declared, for_steps, settings)):
            raise ShopError(Problem(file, line_of(text, it.path), it.message) for it in mistakes)
        outputs = {key: operations[branch][it.operation].metadata.output for key, it in declared.steps.items()}
        route = OwnRoute(name, file, declared, template, outputs)
        if wrong := dict.fromkeys(_in_template(route, branch, settings)):
            raise ShopError(Problem(template_file, line, message) for line, message in wrong)
        yield branch, route


def _text(home: Path, name: str) -> tuple[str, str]:
    """The file's place in the shop folder, and what is in it."""
    file = next((it for it in home.iterdir() if it.name.lower() == name), home / name)
    place = f"{FOLDER}/{home.name}/{file.name}"
    try:
        return place, read_text(file, MAX_FILE_BYTES)
    except ValueError as error:
        message = str(error) if file.exists() else f"This is missing. A route needs {DECLARATION} and {TEMPLATE}."
        raise ShopError([Problem(place, 0, message)]) from None


def _in_template(route: OwnRoute, branch: str, settings: Settings) -> list[tuple[int, str]]:
    """It is also tried with nothing settled, which is how a route must be able to run."""
    if not route.template.strip():
        return [(0, "This is empty. Write the reply in it.")]
    context = Context(settings, branch, Channel.EMAIL, datetime(2030, 1, 1, tzinfo=UTC))
    wording = Wording(context)
    try:
        if mistakes := list(template_mistakes(route, wording.environment, wording.variables)):
            return mistakes
        Case(route, [Input(1, context.now, "")], Reading(), Material(), context, wording).text()
    except TemplateSyntaxError as error:
        return [(error.lineno, f"This is not a valid template: {error.message}")]
    except TemplateFailed as error:
        return [(0, f"This fails while nothing is settled yet: {error.__cause__}")]
    return []
