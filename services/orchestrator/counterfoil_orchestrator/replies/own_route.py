"""`route.toml`. No key in it bears on the check or the approval, and an unknown key is a mistake."""

import datetime as dt
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.replies.model.operation import Slot
from counterfoil_shop.settings_file import Section
from counterfoil_shop.typed_days import WEEKDAYS, read_weekdays
from counterfoil_shop.typed_hours import read_time

MAX_EXAMPLES = 300
MAX_STEPS = 5
MAX_QUESTIONS = 10
MAX_ANSWERS = 12
MAX_POINTS = 7
"""For one route in all. At the usual weights, it is just less than what sets a complaint apart."""

ORDERS = "orders"
"""In place of a question's answers: the order numbers that the customer gave."""


def name_of(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().casefold())


def _several(written: object) -> object:
    return written if isinstance(written, list) else [written]


def _dotted(written: object) -> object:
    """TOML reads `triage.urgent = true` as a table within a table."""
    if not isinstance(written, dict):
        return written
    flat: dict[str, object] = {}
    for name, value in written.items():
        flat |= {f"{name}.{key}": it for key, it in value.items()} if isinstance(value, dict) else {name: value}
    return flat


def _answer(written: object) -> str:
    return ("yes" if written else "no") if isinstance(written, bool) else str(written).strip().casefold()


def _orders_or_table(written: object) -> object:
    if isinstance(written, list):
        return {str(it): [str(it)] for it in written}
    if isinstance(written, str) and name_of(written) != ORDERS:
        raise ValueError(f'Give a list or a table of answers, or "{ORDERS}"')
    return None if isinstance(written, str) else written


def _not_none(answer: str) -> str:
    if answer == NONE:
        raise ValueError(f'"{NONE}" is always on offer, so leave it out')
    return answer


def _weekdays(written: Any) -> frozenset[int]:
    return read_weekdays(", ".join(map(str, written)) if isinstance(written, list) else str(written))


def a_name(written: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", written):
        raise ValueError("A name has only small letters, digits and underscores, such as `in_time`")
    return written


Words = Annotated[str, Field(min_length=1, max_length=500)]
Phrases = Annotated[tuple[Words, ...], BeforeValidator(_several), Field(max_length=MAX_EXAMPLES)]
Name = Annotated[str, AfterValidator(a_name)]
AnswerName = Annotated[Words, BeforeValidator(_answer)]
Answers = Annotated[
    dict[Annotated[AnswerName, AfterValidator(_not_none)], Phrases], Field(min_length=1, max_length=MAX_ANSWERS)
]
Condition = Annotated[dict[str, Annotated[tuple[AnswerName, ...], BeforeValidator(_several)]], BeforeValidator(_dotted)]
"""It holds if every name has one of the answers beside it."""


class Conditional(Section):
    condition: Condition = Field(default={}, alias="if")

    def applies(self, values: Mapping[str, object]) -> bool:
        return all(_answer(values[name]) in wanted for name, wanted in self.condition.items())


class Question(Conditional):
    ask: Words
    answers: Annotated[Answers | None, BeforeValidator(_orders_or_table)]
    """Each with the words that settle it. None if the candidates are orders."""
    ask_customer: str = ""
    optional: bool = False


class Window(Section):
    days: Annotated[int, Field(ge=1, le=3660)]
    """From the collection of the route's order to the customer's first message."""


class Step(Conditional):
    operation: Annotated[str, AfterValidator(name_of)]
    inputs: dict[str, str] = Field(default={})
    otherwise: str = ""
    """What the clerk is asked if it gives nothing."""
    optional: bool = False


class Confirmation(Conditional):
    ask: Words


class Priority(Conditional):
    points: Annotated[float, Field(gt=0, le=MAX_POINTS)]


class Topic(StrEnum):
    FIGURES = "figures"
    UNANSWERED_QUESTIONS = "unanswered_questions"
    PASSAGES_THAT_DISAGREE = "passages_that_disagree"
    RECORDS_THAT_CONFLICT = "records_that_conflict"


class Report(Section):
    days: Annotated[int, Field(ge=1, le=92)] = 7
    sources: Annotated[
        tuple[Annotated[Topic, BeforeValidator(lambda it: name_of(str(it)))], ...], BeforeValidator(_several)
    ] = tuple(Topic)


class Schedule(Section):
    days: Annotated[frozenset[int], BeforeValidator(_weekdays), Field(min_length=1)]
    at: Annotated[dt.time, BeforeValidator(lambda it: read_time(str(it)))]

    @property
    def in_words(self) -> str:
        days = ", ".join(WEEKDAYS[it].capitalize() for it in sorted(self.days))
        return f"{'Every day' if len(self.days) == len(WEEKDAYS) else days} at {self.at:%H:%M}"

    def latest(self, now: dt.datetime) -> dt.datetime:
        """The last occasion up to `now`, which is in the branch's time zone. In UTC, where no hour comes twice."""
        days = (now.date() - dt.timedelta(ago) for ago in count())
        occasions = (dt.datetime.combine(it, self.at, now.tzinfo) for it in days if it.weekday() in self.days)
        return next(moment for it in occasions if (moment := it.astimezone(dt.UTC)) <= now)


class Declaration(Section):
    title: Annotated[str, Field(min_length=1, max_length=80)]
    when: str = ""
    """What is true of a message on this route. The model is told it."""
    examples: Phrases = ()
    branches: Phrases = ()
    """Empty for all."""
    to: str = ""
    """Who is written to when no contact is given."""
    questions: Annotated[dict[Name, Question], Field(max_length=MAX_QUESTIONS)] = Field(default={})
    windows: dict[Name, Window] = Field(default={})
    steps: Annotated[dict[Name, Step], Field(max_length=MAX_STEPS)] = Field(default={})
    confirm: dict[Name, Confirmation] = Field(default={})
    priority: dict[Name, Priority] = Field(default={})
    report: Report | None = None
    schedule: Schedule | None = None

    @property
    def order_question(self) -> str:
        return next((key for key, it in self.questions.items() if it.answers is None), "")


@dataclass(frozen=True)
class OwnRoute:
    name: str
    file: str
    """Its `route.toml`, from the shop folder."""
    declared: Declaration
    template: str
    outputs: Mapping[str, Mapping[str, Slot]]
    """The fields that each step gives."""

    @property
    def rules_digest(self) -> str:
        """Of all that decides what its reply says, and what the clerk is asked first."""
        rules = self.declared.model_dump_json(include={"questions", "windows", "steps", "confirm"}, exclude_unset=True)
        return digest_of([self.template, rules])


NO_ROUTES: Mapping[str, OwnRoute] = MappingProxyType({})
