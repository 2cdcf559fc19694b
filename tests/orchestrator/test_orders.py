"""Staff find orders, and see whose a task is."""

import logging
import re

import pytest

from counterfoil.errors import Invalid
from tests.cli.harness import desk_at
from tests.support.accounts import keep_accounts


@pytest.fixture(autouse=True)
def accounts(shop):
    keep_accounts(shop)


def listed(response):
    return [(it.branch, it.order.id, it.order.balance) for it in response.orders]


DOWNTOWN = [("downtown", "BK-1002", "-20.00"), ("downtown", "BK-1001", "45.50"), ("downtown", "BK-1000", "0.00")]
WEST = [("west", "BK-2001", "")]


def test_staff_find_orders_in_their_own_branches_and_the_search_is_not_logged(shop, caplog):
    caplog.set_level(logging.DEBUG)
    assert listed(shop.owner.find_orders("whitlock")) == DOWNTOWN + WEST
    assert listed(shop.owner.find_orders("whitlock", branch="west")) == WEST
    assert listed(shop.hire("Ana").find_orders("whitlock")) == DOWNTOWN
    assert listed(shop.hire("Wes", "west").find_orders("BK-1001")) == []
    assert shop.owner.find_orders("whitlock", limit=2).has_more
    assert "whitlock" not in caplog.text.lower()


@pytest.mark.parametrize("text", [" ", "x" * 255])
def test_a_search_that_is_empty_or_too_long_is_refused(shop, text):
    with pytest.raises(Invalid, match="The search is"):
        shop.owner.find_orders(text)


@pytest.mark.parametrize("text", ["This is a disgrace, I want a refund", "What are your hours?", "¿Ya está listo?"])
def test_any_message_has_the_customers_orders_at_its_branch_with_the_open_ones_first(shop, text):
    customer = shop.owner.get_customer(shop.ask(text).id)
    assert (list(customer.names), listed(customer)) == (["Dana Whitlock"], DOWNTOWN)


def test_the_orders_are_read_afresh_and_an_outage_is_named(shop):
    task = shop.ask("What are your hours?")
    shop.lose_export()
    assert "There is no such file" in shop.owner.get_customer(task.id).problem
    shop.stop("lookup")
    assert "lookup" in shop.owner.get_customer(task.id).problem
    assert shop.get(task) == task


def test_the_commands_show_them_too(shop):
    task = shop.ask("What are your hours?")
    with desk_at(shop) as desk:
        assert re.search(
            r"BK-1001 +downtown +Dana Whitlock +red tandem: Ready +45.50", desk.text("task", "show", task.id)
        )
        assert desk.record("orders", "find", "sam", "reyes")["order"]["balance"] == "10.00"
        shop.lose_export()
        assert "There is no such file" in desk.refusal("orders", "find", "sam")
        assert "There is no such file" in desk.text("task", "show", task.id)
