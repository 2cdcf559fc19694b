"""Three invented shops, and a short way to state evidence and have a draft checked against it."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from zoneinfo import ZoneInfo

from counterfoil_orchestrator.domain.evidence import Answer, ContactMatch, Evidence, Item, Order, Passage, Phase
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.local_models import Judgement
from counterfoil_orchestrator.replies.text.spans import Span, sentences
from counterfoil_orchestrator.replies.verify.checker import check
from counterfoil_orchestrator.replies.verify.facts import Facts
from counterfoil_orchestrator.settings import Settings
from tests.support import models


def _context(name, country, currency, zone, shape, *branches):
    shop = Settings.model_validate(
        {
            "name": name,
            "country": country,
            "currency": currency,
            "branches": {it.lower(): {"name": it, "timezone": zone} for it in branches},
            "orders": {"id_formats": [shape]},
        }
    )
    return Context(shop, branches[0].lower(), "sms", dt.datetime(2027, 3, 2, 10, tzinfo=ZoneInfo(zone)))


# It is Tuesday 2 March 2027 in all three.
TAILOR = _context("Hem & Haw", "GB", "GBP", "Europe/London", "T-#####", "Old Town", "Harbour")
PHONES = _context("Second Life Phones", "US", "USD", "America/Chicago", "RX####", "Lakeview", "Midtown")
CLOCKS = _context("Tick Tock Repairs", "AU", "AUD", "Australia/Sydney", "J##-###", "Newtown", "Manly")


def march(day, hour=0, minute=0, *, at=TAILOR):
    return dt.datetime(2027, 3, day, hour, minute, tzinfo=at.now.tzinfo).astimezone(dt.UTC)


def item(name, phase, says="", collection_at=None, **more):
    return Item(name, phase, Phase(phase), says, collection_at=collection_at, **more)


def order(number, *items, match="same", name="", **money):
    return Order(number, items, ContactMatch(match), name=name, **{key: Decimal(it) for key, it in money.items()})


def passage(heading, text):
    parts = tuple(it.text for it in sentences(Span.of(text)))
    return Passage(f"reference/shop.md#{heading}", "About us", heading, parts, "Owner", "all", "2027-01-01")


def estimate(number, date=None, time=None):
    return Answer(f"estimate:{number}", date is not None, Actor("1", "Clerk"), TAILOR.now, date, time)


def no_model(_):
    raise AssertionError("a model was called")


def believes_anything(pairs):
    """The worst that the checker's model could be, which leaves only the exact checks."""
    return [Judgement(1, 0, 0) for _ in pairs]


@dataclass(frozen=True)
class Desk:
    context: Context
    evidence: Evidence
    message: str = ""
    template: str = ""
    authors: tuple[str, ...] = ()

    def check(self, text, *, entail=models.entail):
        return check(text, Facts(self.evidence, self.context, self.template, self.message, self.authors), entail)


def desk(context, *records, message="", template="", authors=(), **more):
    def of(kind):
        return tuple(it for it in records if isinstance(it, kind))

    evidence = Evidence(orders=of(Order), passages=of(Passage), answers=of(Answer), misses=of(str), **more)
    return Desk(context, evidence, message, template, authors)


def marked(where, listing):
    """Test cases from lines that each start with a mark."""
    lines = (line.strip() for line in listing.strip().splitlines())
    return [(where, line[2:].replace("\\n", "\n"), line[0]) for line in lines]


def drafts(where, listing):
    """Test cases from lines that start with "+" for a supported draft and "-" for an unsupported one."""
    return [(where, text, mark == "+") for where, text, mark in marked(where, listing)]
