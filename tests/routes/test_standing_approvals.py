"""Standing approvals of a shop's own routes. The shop's clock starts on Tuesday 3 March 2026, at 10:00 UTC."""

import pytest

from counterfoil.errors import Invalid
from tests.lookup.shop import PHONE
from tests.model.readings import need, reads
from tests.routes.shop import REWORK, asks_for, asks_for_rework, collected, declare, reports_trouble, routes
from tests.support.scripted_model import answers
from tests.support.stack import state


def grant(shop, route, branch="downtown"):
    shop.owner.grant_standing_approval(route, branch=branch, until="2026-03-31", daily_limit=10)


def test_only_a_customers_request_that_its_own_words_settle_in_full_goes_out(shop, model):
    def waits_in(task):
        shop.work()
        waiting = shop.get(task)
        shop.owner.close_task(task.id)
        assert ("returns" in routes(waiting), shop.sent()) == (True, [])
        return state(waiting)

    collected(shop, "2026-02-20")
    grant(shop, "returns")
    assert waits_in(shop.submit("BK-1001 came back scratched and I want my money back")) == "human_handoff"
    shop.owner.clear_complaint(PHONE, branch="downtown")
    assert waits_in(shop.owner.start_route("returns", PHONE, REWORK, branch="downtown")) == "draft_ready"
    model.script("read", reads(need("route", "returns", "rework")))
    assert (
        waits_in(asks_for(shop, "returns", "I'd like to claim on the guarantee for BK-1001", "BK-1001"))
        == "draft_ready"
    )
    model.script("read", reads(need("route", "returns")))
    task = asks_for_rework(shop)
    assert (state(task), shop.sent()) == ("sent", [task.draft.text])


def test_a_step_keeps_the_reply_for_a_clerk_even_if_it_gives_the_templates_words(shop, model):
    grant(shop, "support-ticket")
    usual = "Thank you for telling us about this. We have received your message, and it is with a member of our team."
    model.script("summary", answers(summary="The booking page gives an error."))
    model.script("ticket_reply", answers(text=usual))
    assert (state(reports_trouble(shop)), shop.sent()) == ("draft_ready", [])


def test_a_scheduled_route_goes_out_only_at_the_branch_that_has_one(shop):
    declare(shop.folder, f'title = "Mine"\nto = "{PHONE}"\n[schedule]\ndays = "daily"\nat = "8am"')
    shop.start()
    grant(shop, "mine")
    for _ in range(2):
        shop.orchestrator.starting.run_once()
        shop.work()
        shop.clock.advance(days=1)
    assert {it.branch: state(it) for it in shop.owner.list_tasks()} == {"downtown": "sent", "west": "draft_ready"}


def test_one_that_could_never_be_used_is_refused(shop):
    declare(shop.folder, 'title = "Mine"\nbranches = "west"')
    shop.start()
    grant(shop, "Mine", "west")
    for route in ("mine", "weekly-summary"):
        with pytest.raises(Invalid, match=r"at downtown are: .*returns, support_ticket\.$"):
            grant(shop, route)
