"""Composes replies from orders made by hand."""

from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from counterfoil_orchestrator.domain.enquiry import Input, Intent, Need, Reading
from counterfoil_orchestrator.domain.evidence import Answer, ContactMatch, Item, Order, Phase
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, OrderLookup
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.replies.answer.composing import compose
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Templates, Wording
from counterfoil_orchestrator.settings import Settings

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2031, 3, 4, 12, tzinfo=ZONE)
SATURDAY = datetime(2031, 3, 8, 15, tzinfo=ZONE)
YESTERDAY = datetime(2031, 3, 3, 15, tzinfo=ZONE)
CLERK = Actor("c1", "Ana")


def settings(country="GB", currency="GBP", columns=(), hours=None):
    branch = {"timezone": ZONE.key} | ({"hours": hours} if hours else {})
    branches = {key: {"name": key.title(), **branch} for key in ("quay", "market")}
    shop = {"name": "Tick & Tock", "country": country, "currency": currency, "branches": branches}
    return Settings.model_validate(
        {**shop, "orders": {"id_formats": ["JB-#####"], "columns": dict.fromkeys(columns, "Column")}}
    )


def item(phase, at=None, name="steel watch", **more):
    return Item(name, "Stage", Phase(phase), collection_at=at, **more)


def found(*items, number="JB-73120", match="same", stale=False, name="", **money):
    amounts = {key: Decimal(it) for key, it in money.items()}
    order = Order(number, items, ContactMatch(match), stale=stale, name=name, **amounts)
    return OrderLookup(number, LookupOutcome.FOUND, (order,))


def by_contact(*lookups):
    return OrderLookup("", LookupOutcome.FOUND, tuple(order for it in lookups for order in it.orders))


def answered(question_id, yes=True, day=None, time=None):
    return Answer(question_id, yes, CLERK, NOW, day, time)


def need(intent, text="the words", **more):
    return Need(Intent(intent).route, text, "classifier", 1, intent=Intent(intent), **more)


def proposal(
    *lookups,
    routes=("status",),
    answers=(),
    country="GB",
    channel="sms",
    subject="",
    now=NOW,
    words="",
    columns=(),
    introduced=False,
    templates=None,
    reading=None,
    hours=None,
    **material,
):
    context = Context(
        settings(country, columns=columns, hours=hours), "quay", channel, now, tuple(answers), is_introduced=introduced
    )
    reading = reading or Reading(tuple(Need(route, words or f"the {route} part", "rules", 1) for route in routes))
    inputs = [Input(1, NOW, "Any news?", subject)]
    return compose(
        inputs, reading, Material(lookups, **material), context, Wording(context, templates and Templates(templates))
    )


def asked(proposal):
    return [question.id for question in proposal.reply.open_questions]
