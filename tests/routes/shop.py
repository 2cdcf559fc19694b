from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Need
from tests.alternatives.steps import read_as

OWNER = "pat@example.org"
REWORK = "I'd like to send BK-1001 back for rework"
TROUBLE = "The website gives me an error when I try to book"


def declare(folder, declaration, template="Thank you.", name="mine"):
    home = folder / "routes" / name
    home.mkdir(parents=True, exist_ok=True)
    (home / "route.toml").write_text(declaration)
    (home / "reply.txt").write_text(template)


def asks_for(shop, route, text, *numbers):
    """The reading is given, since the reader may or may not hear a complaint in a request for a remedy."""
    return read_as(shop, Need(route, text, CLASSIFIER, 0.9, input_version=1), numbers=numbers)


def asks_for_rework(shop):
    return asks_for(shop, "returns", REWORK, "BK-1001")


def reports_trouble(shop):
    return asks_for(shop, "support_ticket", TROUBLE)


def routes(task):
    return [need.route for need in task.needs]


def facts(task):
    return {it.name: it.value for route in task.routes for it in route.facts}


def asked(task):
    return [it.id for it in task.draft.open_questions]


def answer(shop, task, yes):
    return shop.owner.answer_question(task.id, task.draft.version, asked(task)[0], yes=yes)


def collected(shop, day):
    shop.export({"BK-1001": {"status": "Picked up", "changed": f"{day} 09:30"}})
