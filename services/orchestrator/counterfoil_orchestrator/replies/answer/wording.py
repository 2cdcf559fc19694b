"""Fills the shop's templates, in its country's words and formats."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from copy import copy
from decimal import Decimal
from functools import lru_cache
from typing import Any

from babel.numbers import format_currency
from jinja2 import ChoiceLoader, DictLoader, FileSystemLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context as Variables
from jinja2.sandbox import ImmutableSandboxedEnvironment

from counterfoil_orchestrator.domain.evidence import Item, Phase
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.text.values import locale_of
from counterfoil_orchestrator.replies.text.words import LANGUAGE
from counterfoil_shop.calendar import Hours

BUILT_IN = FileSystemLoader(str(LANGUAGE / "templates"))
SUFFIX = ".txt"

_NORTH_AMERICAN = {"US", "CA", "PH", "PR"}
_TWELVE_HOUR = {"GB", "IE", "AU", "NZ", "IN", "PK", "SG", "MY", "HK"}
_BRITISH_WORDS = {"collect": "collect", "collected": "collected", "collection": "collection", "cancelled": "cancelled"}
_AMERICAN_WORDS = {"collect": "pick up", "collected": "picked up", "collection": "pickup", "cancelled": "canceled"}
_FAR_ENOUGH_FOR_A_YEAR = dt.timedelta(days=300)
_MOST_UNNAMED = 256
_MAY_BE_SEVERAL = re.compile(
    r"(?-i:[a-hj-rtv-z]s)\b|[,;(&+/]|\b(?:and|pair|x ?\d)\b|^\d|^(?:a|an|the|my)\b|[.!?]$", re.IGNORECASE
)
_COMMON_OPENING = re.compile(
    r"\A(?:Your?|We|Our|They?|There|This|That|These|It|Here|Thanks?|Good|Just|Yes|No|Sorry|Please|A(?= [a-z])|All|Most"
    r"|Which|What|Could|If|For|On|In|At)\b"
)
_NEEDS_A_NEW_SENTENCE = re.compile(r"(?!I\b)[A-ZÀ-Þ\d]")


class Templates:
    """The built-in templates, under those that a shop or branch has written."""

    def __init__(self, overrides: Mapping[str, str] | None = None) -> None:
        self.environment = ImmutableSandboxedEnvironment(
            loader=ChoiceLoader([DictLoader(overrides or {}), BUILT_IN]),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.environment.filters.update(
            when=_when, hours=_hours, money=_money, listed=listed, called=_called, continued=_continued, joined=_joined
        )
        self.compiled = lru_cache(_MOST_UNNAMED)(self.environment.from_string)
        self._overrides = overrides or {}
        self.are_changed = bool(overrides)

    def named(self, name: str, items: Iterable[Item]) -> Template:
        """A shop's own template that never speaks of `not_repaired` would fail on it, or call it good news."""
        if any(it.phase is Phase.NOT_REPAIRED for it in items) and Phase.NOT_REPAIRED not in self._overrides.get(
            name, ""
        ):
            return BUILT_IN_ONLY.environment.get_template(name)
        return self.environment.get_template(name)


class Wording:
    def __init__(self, context: Context, templates: Templates | None = None) -> None:
        self._templates = templates or BUILT_IN_ONLY
        self.environment = self._templates.environment
        shop = context.shop
        self.variables = {
            "shop": shop.name,
            "branch": shop.branches[context.branch].name,
            "several_branches": len(shop.branches) > 1,
            "channel": context.channel,
            "country": shop.country,
            "currency": shop.currency,
            "now": context.now,
            "introduced": context.is_introduced,
            "name": "",
            **(_AMERICAN_WORDS if shop.country in _NORTH_AMERICAN else _BRITISH_WORDS),
        }

    def addressing(self, first_name: str) -> "Wording":
        personal = copy(self)
        personal.variables = self.variables | {"name": first_name}
        return personal

    def render(self, template: str, /, **values: Any) -> str:
        return self._rendered(self._templates.named(template + SUFFIX, values.get("items", ())), values)

    def fill(self, source: str, values: Mapping[str, object]) -> str:
        """As `render`, for a template that has no name."""
        return self._rendered(self._templates.compiled(source), values)

    def _rendered(self, template: Template, values: Mapping[str, object]) -> str:
        text = template.render({**self.variables, **values})
        lines = (" ".join(line.split()) for line in text.strip().splitlines())
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def moment_in_words(moment: dt.date, country: str, now: dt.datetime) -> str:
    """The day in full, never "tomorrow", so that it stays true while a draft waits. Midnight means no time."""
    day, time = moment, dt.time.min
    if isinstance(moment, dt.datetime):
        local = moment.astimezone(now.tzinfo)
        day, time = local.date(), local.time()
    year = day.year if abs(day - now.date()) > _FAR_ENOUGH_FOR_A_YEAR else ""
    if country in _NORTH_AMERICAN:
        words = f"{day:%A, %B} {day.day}, {year}".rstrip(", ")
    else:
        words = f"{day:%A} {day.day} {day:%B} {year}".rstrip()
    return words if time == dt.time.min else f"{words} at {_time_in_words(time, country)}"


def hours_in_words(hours: Hours, country: str) -> str:
    """Such as "from 9am to 1pm and from 2pm to 5:30pm"."""
    return listed(f"from {_time_in_words(it.opens, country)} to {_time_in_words(it.closes, country)}" for it in hours)


def listed(things: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, things)
    return f"{', '.join(others)} {last} {final}" if others else final


def _called(items: Iterable[Item], number: str) -> str:
    """What follows "your". It always takes "is", so a name such as "brown boots" goes in brackets."""
    names = [it.name for it in items if it.name]
    if len(names) == 1 and not _MAY_BE_SEVERAL.search(names[0]):
        return f"{names[0]} ({number})"
    return f"order {number} ({listed(names)})" if names else f"order {number}"


def _continued(text: str) -> str:
    """As it reads after a comma. Any other first word may be a name, and keeps its capital."""
    return _COMMON_OPENING.sub(lambda it: it[0].lower(), text)


def _joined(text: str) -> str:
    """With the mark that parts it from a greeting. After a comma, a capital would read as one more name."""
    rest = _continued(text)
    return f". {text}" if _NEEDS_A_NEW_SENTENCE.match(rest) else f", {rest}"


def _time_in_words(time: dt.time, country: str) -> str:
    if time == dt.time.max:
        return "midnight"
    clock = f"{time.hour % 12 or 12}" + (f":{time.minute:02}" if time.minute else "")
    half = "am" if time.hour < 12 else "pm"
    if country in _NORTH_AMERICAN:
        return f"{clock} {half.upper()}"
    return clock + half if country in _TWELVE_HOUR else f"{time:%H:%M}"


@pass_context
def _when(variables: Variables, moment: dt.date) -> str:
    return moment_in_words(moment, variables["country"], variables["now"])


@pass_context
def _hours(variables: Variables, hours: Hours) -> str:
    return hours_in_words(hours, variables["country"])


@pass_context
def _money(variables: Variables, amount: Decimal) -> str:
    return format_currency(amount, variables["currency"], locale=locale_of(variables["country"]))


BUILT_IN_ONLY = Templates()
