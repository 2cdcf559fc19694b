"""Tasks whose reader was unsure. Their readings are given, so that no test rests on a borderline one."""

from dataclasses import replace

from counterfoil_orchestrator.domain.drafting_events import Routed
from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Intent, Need, Reading
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.replies.understand.picking import pick_of
from tests.lookup.shop import PHONE

WINTER = """# Winter

## Studded tyres

Studded tyres grip well on ice. We fit them from November.

## Winter storage

We store bikes in a dry loft from November to March."""
TYRES, STORAGE = "reference/winter.md#Studded tyres", "reference/winter.md#Winter storage"
SPECIAL = "How much is the Kensington special?"
LODGERS = "Do you take lodgers over the cold months?"


def need(intent, text, *runners_up, **more):
    return Need(intent.route, text, CLASSIFIER, 0.6, input_version=1, intent=intent, runners_up=runners_up, **more)


def read_as(shop, *needs, contact=PHONE, subject="", **more):
    task = shop.submit(" ".join(it.text for it in needs), contact, subject=subject)
    desk = shop.orchestrator.drafter._desk
    desk.commit(desk.load(task.id), Routed(Reading(needs, **more)))
    shop.work()
    return shop.get(task)


def which_order(shop):
    """Read as BK-1001, which is ready. The alternatives are BK-1003, which has a time, and BK-1002, which has none."""
    asked = need(Intent.STATUS, "Is my bike ready?")
    return read_as(shop, asked, numbers=("BK-1001",), other_numbers=(("BK-1003",), ("BK-1002",)), numbers_in_doubt=True)


def which_price(shop, text=SPECIAL, **more):
    others = (Pick(Fit.POSSIBLE, it) for it in ("Full tune-up", "Wheel truing"))
    asked = need(Intent.QUOTE, text, picks=(Pick(Fit.LIKELY, "Basic tune-up"), *others))
    return read_as(shop, asked, **more)


def which_passage(shop):
    asked = need(Intent.QUESTION, LODGERS)
    found = {it.source: it for it in shop.orchestrator.drafter.searcher.passages("downtown", asked).passages}
    picks = pick_of(found[TYRES], Fit.LIKELY), pick_of(found[STORAGE], Fit.POSSIBLE)
    return read_as(shop, replace(asked, picks=picks))


def not_understood(shop, text="Any joy with the beast?"):
    return read_as(shop, need(Intent.UNCLEAR, text, Intent.STATUS, Intent.CHANGE), numbers=("BK-1001",))


def offered(task):
    return [it.about for it in task.alternatives]


def choose(shop, task, number=1, by=None, **more):
    return (by or shop.owner).choose_alternative(task.id, task.revision, number, **more)


def answer(shop, task, yes=True):
    return shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, yes=yes)
