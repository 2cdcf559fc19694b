"""A running shop with a price list of its own."""

from itertools import count

from tests.support.files import save_finished
from tests.support.stack import Stack, state

_CUSTOMERS = count()


def with_prices(folder, retrieval, prices):
    save_finished(folder / "prices.csv", prices)
    return Stack(folder, retrieval, settings='[quotes]\nprices = "prices.csv"')


def asked(shop, messages):
    """A new customer's task, after messages that are parted by >>."""
    contact = f"customer{next(_CUSTOMERS)}@example.org"
    return [shop.ask(it, contact) for it in messages.split(" >> ")][-1]


def is_ready(task):
    return state(task) == "draft_ready"


def lines(task):
    return " + ".join(f"{it.quantity} {it.service}" for it in task.draft.quote.lines) or "-"
