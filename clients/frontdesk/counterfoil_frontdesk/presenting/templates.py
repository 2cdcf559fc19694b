"""The pages' templates, and the form in which they get their values."""

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from google.protobuf.message import Message
from jinja2 import Environment, PackageLoader, StrictUndefined

from counterfoil_frontdesk.presenting import charts, marks, wording
from counterfoil_service.messages import as_plain
from counterfoil_shop.sms import sms_size

if TYPE_CHECKING:
    from counterfoil_frontdesk.presenting.cards import Cards

OPTIONS: dict[str, Any] = {"autoescape": True, "undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}


def page_templates(cards: "Cards") -> Environment:
    templates = Environment(loader=PackageLoader("counterfoil_frontdesk"), auto_reload=False, **OPTIONS)
    templates.filters.update(wording.FILTERS)
    templates.globals.update(
        card=cards.render,
        marked=marks.marked,
        compared=marks.compared,
        columns=charts.columns,
        sms_size=sms_size,
        QUEUES=wording.QUEUES,
    )
    return templates


def viewed(values: dict[str, object]) -> dict[str, object]:
    """Messages keep their fields' names, with enums as words, times as `datetime` and unset messages as None."""
    return {name: _view(value) for name, value in values.items()}


def _view(value: object) -> object:
    if isinstance(value, Message):
        value = as_plain(value)
    if isinstance(value, dict):
        # Not a dictionary, whose own `items` would hide an order's.
        return SimpleNamespace(**viewed(value))
    return list(map(_view, value)) if isinstance(value, list) else value
