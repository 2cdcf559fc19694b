"""A suite that brings a shop of its own, in `shop/`, with dates that are counted from the day of the run."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Self, TypeVar

import tomlkit
from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from counterfoil.client import Client
from counterfoil.client.tasks import WAIT_SECONDS
from counterfoil.errors import CounterfoilError, Invalid, Unavailable
from counterfoil.local_shop import LocalShop
from counterfoil.orchestrator.v1.task_pb2 import ACTION_EDIT, Task, TaskState
from counterfoil_cli.launcher.running import running_shop
from counterfoil_cli.launcher.services import SANDBOX_CONTROL_KEY
from counterfoil_cli.sample_shops import fill_dates
from counterfoil_cli.sandbox_control import SandboxControl
from counterfoil_cli.views.wording import names
from counterfoil_evals.model_setting import ModelSetting
from counterfoil_evals.outcome import progress
from counterfoil_evals.suite_files import NotBlank, chosen, read_rows, read_text, visible_files
from counterfoil_lookup.settings import LookupShop
from counterfoil_service.scratch import Purpose
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import SETTINGS_FILE, read_settings

STATES = names(TaskState)

_NAMED_DAY = re.compile(r"\{\{(weekday|day) ([+-]\d{1,4})\}\}")
WARM_UP = "Could I leave something with a neighbour of yours?"
_OUTWARD_TABLES = ("channels", "webhooks", "staff_webhook", "notices")
_TEXT_FILES = (".csv", ".md", ".toml", ".tsv", ".txt")


class Case(BaseModel):
    """Other fields are refused, because a misspelt expectation would be one that cannot fail."""

    model_config = ConfigDict(extra="forbid")

    id: NotBlank
    tags: list[str] = []
    branch: str
    contact: str = Field(alias="from")


class ShopTurn(BaseModel):
    """A reply that the clerk wrote and sent."""

    model_config = ConfigDict(extra="forbid")

    shop: NotBlank

    def __str__(self) -> str:
        return f"(shop) {self.shop}"


SomeCase = TypeVar("SomeCase", bound=Case)
Turn = Annotated[
    Annotated[NotBlank, Tag("text")] | Annotated[ShopTurn, Tag("reply")],
    Discriminator(lambda it: "reply" if isinstance(it, dict | ShopTurn) else "text"),
]


@dataclass(frozen=True)
class ScratchShop:
    folder: Path
    client: Client
    sandbox: SandboxControl

    def converse(
        self, cases: Sequence[Case], turns: Sequence[Sequence[Turn]], wait: float = WAIT_SECONDS
    ) -> list[Task]:
        """Each case's task after its last turn. All the cases run at once, and each turn waits for the one before."""
        tasks = [Task() for _ in cases]
        for number in range(max(map(len, turns))):
            playing = [index for index, it in enumerate(turns) if number < len(it)]
            for index in playing:
                tasks[index] = self._begin(cases[index], turns[index][number], tasks[index])
            for index in progress(playing, f"Playing turn {number + 1}"):
                tasks[index] = self.client.wait(tasks[index], timeout=wait)
        return tasks

    def converse_singly(self, cases: Sequence[Case], turns: Sequence[Sequence[Turn]], wait: float) -> list[Task]:
        """The same, one customer at a time, so that no delay or timeout comes of queueing behind another."""
        # The local models get ready on their first use, which would otherwise count against the first case.
        with suppress(Unavailable):
            self.client.ask_at_counter(WARM_UP, branch=cases[0].branch)
        tasks = []
        for case, said in progress(zip(cases, turns, strict=True), "Drafting replies", len(cases)):
            task = Task()
            for turn in said:
                task = self.client.wait(self._begin(case, turn, task), timeout=wait)
            tasks.append(task)
        return tasks

    def _begin(self, case: Case, turn: Turn, task: Task) -> Task:
        """The task stays busy until the message has been answered, or the reply sent."""
        if isinstance(turn, str):
            return self.client.submit_message(case.contact, turn, branch=case.branch)
        try:
            task = self.client.get_task(task.follow_up_id) if task.follow_up_id else task
            if ACTION_EDIT in task.permitted_actions:
                task = self.client.edit_draft(task.id, task.draft.version, turn.shop)
            else:
                task = self.client.write_message(turn.shop, contact=case.contact, branch=case.branch)
            return self.client.approve_draft(task.id, task.draft.version, task.draft.digest, accept=True)
        except CounterfoilError as error:
            raise CounterfoilError(f"The shop's turn in {case.id} could not be sent. {error}") from None


@dataclass(frozen=True)
class ShopSuite:
    folder: Path
    shop: LookupShop
    today: date
    model: ModelSetting | None = None
    """None leaves the shop as it is."""

    @classmethod
    def at(cls, folder: Path) -> Self:
        if not (folder / "shop" / SETTINGS_FILE).is_file():
            raise Invalid(f"{folder / 'shop' / SETTINGS_FILE} is missing. This kind of suite brings its own shop.")
        try:
            shop = read_settings(folder / "shop", LookupShop)
        except ShopError as error:
            raise Invalid("\n".join(f"{folder / 'shop'}/{problem}" for problem in error.problems)) from None
        return cls(folder, shop, datetime.now(next(iter(shop.branches.values())).timezone).date())

    def fill(self, text: str) -> str:
        return _NAMED_DAY.sub(self._named_day, fill_dates(text, self.today))

    def address_of(self, case: Case) -> str:
        contact = parse_contact(case.contact, self.shop.country)
        return contact.address if contact else case.contact

    def cases(self, name: str, model: type[SomeCase], only: Sequence[str] = ()) -> list[SomeCase]:
        # Two cases from one contact would join one task.
        unique = {"id": lambda case: case.id, "from": self.address_of}
        cases = read_rows(self.folder / name, model, unique=unique, mistakes=self._mistakes, fill=self.fill)
        return chosen(cases, only, lambda case: [case.id, *case.tags])

    @contextmanager
    def running(self) -> Iterator[ScratchShop]:
        """The real services, on a copy of the shop that is removed afterwards."""
        # A real shop's suite is in one of its scratch folders, where this copy too is found if the run is killed.
        beside = self.folder.parent if self.folder.parent.name.startswith(Purpose.RERUNNING) else None
        with tempfile.TemporaryDirectory(prefix="counterfoil-eval-", dir=beside) as scratch:
            copy = LocalShop(Path(scratch))
            self.copy_shop(copy.folder)
            with running_shop(copy.folder, port=0), Client.for_shop(copy.folder) as client:
                sandbox = SandboxControl(copy.address("sandbox"), copy.secret(SANDBOX_CONTROL_KEY))
                yield ScratchShop(copy.folder, client, sandbox)

    def copy_shop(self, target: Path) -> None:
        for source in visible_files(self.folder / "shop"):
            content = source.read_bytes()
            if source.suffix.lower() in _TEXT_FILES:
                # Latin-1 maps each byte to itself, so a file keeps whatever encoding it has.
                content = self.fill(content.decode("latin-1")).encode("latin-1")
            copy = target / source.relative_to(self.folder / "shop")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        _cut_off(target / SETTINGS_FILE, self.shop.export_in(self.folder / "shop"))
        if self.model:
            self.model.apply(target)

    def _named_day(self, token: re.Match[str]) -> str:
        day = self.today + timedelta(int(token[2]))
        if token[1] == "weekday":
            return f"{day:%A}"
        return f"{day:%A, %B} {day.day}" if self.shop.country == "US" else f"{day:%A} {day.day} {day:%B}"

    def _mistakes(self, case: Case) -> Iterator[str]:
        if not self.shop.branch_key(case.branch):
            yield f"`branch` should be one of: {', '.join(self.shop.branches)}."
        if not parse_contact(case.contact, self.shop.country):
            yield "`from` is neither a phone number nor an email address."
        if token := re.search(r"\{\{[^{}]*\}\}", case.model_dump_json()):
            yield f"{token[0]} is not a date such as {{{{+2}}}}, {{{{day +2}}}} or {{{{weekday -1}}}}."


def _cut_off(settings: Path, export: str) -> None:
    """A suite's shop is often a copy of a real one, and must not read its mail or alert its staff."""
    document = tomlkit.parse(read_text(settings))
    for table in _OUTWARD_TABLES:
        document.pop(table, None)
    if export:  # the copies are all of one age, so a pattern could pick another
        document["orders"]["source"] = export
    settings.write_text(tomlkit.dumps(document), "utf-8")
