"""Composes replies from orders made by hand."""

from datetime import datetime
from zoneinfo import ZoneInfo

from counterfoil_orchestrator.domain.enquiry import Input, Need, Reading
from counterfoil_orchestrator.domain.evidence import Answer, ContactMatch, Item, Order, Phase
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, OrderLookup
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.replies.composing import compose
from counterfoil_orchestrator.replies.parts import Context
from counterfoil_orchestrator.replies.wording import Wording
from counterfoil_orchestrator.settings import Settings

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2031, 3, 4, 12, tzinfo=ZONE)
SATURDAY = datetime(2031, 3, 8, 15, tzinfo=ZONE)
YESTERDAY = datetime(2031, 3, 3, 15, tzinfo=ZONE)
CLERK = Actor("c1", "Ana")


def settings(country="GB", currency="GBP"):
    branches = {key: {"name": key.title(), "timezone": ZONE.key} for key in ("quay", "market")}
    shop = {"name": "Tick & Tock", "country": country, "currency": currency, "branches": branches}
    return Settings.model_validate({**shop, "orders": {"id_formats": ["JB-#####"]}})


def item(phase, at=None, name="steel watch", **more):
    return Item(name, "Stage", Phase(phase), collection_at=at, **more)


def found(*items, number="JB-73120", match="same", stale=False):
    return OrderLookup(number, LookupOutcome.FOUND, (Order(number, items, ContactMatch(match), stale=stale),))


def answered(question_id, yes=True, day=None, time=None):
    return Answer(question_id, yes, CLERK, NOW, day, time)


def proposal(
    *lookups, routes=("status",), answers=(), country="GB", channel="sms", subject="", now=NOW, words="", **material
):
    context = Context(settings(country), "quay", channel, now, tuple(answers))
    reading = Reading(tuple(Need(route, words or f"the {route} part", "rules", 1) for route in routes))
    inputs = [Input(1, NOW, "Any news?", subject)]
    return compose(inputs, reading, Material(lookups, **material), context, Wording(context))


def asked(proposal):
    return [question.id for question in proposal.reply.open_questions]
