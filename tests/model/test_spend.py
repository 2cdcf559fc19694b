"""What an owner sees of the model's work: in a report, on the dashboard and in a task's record."""

import csv
from datetime import UTC
from decimal import Decimal

import httpx
import pytest

from counterfoil_cli.output import show
from counterfoil_cli.views.task import details
from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.model import ModelCall
from counterfoil_orchestrator.domain.usage import by_stage
from counterfoil_service.messages import enum_value
from tests.frontdesk.conftest import site  # noqa: F401 (a fixture)
from tests.model.test_evaluating import WORDED
from tests.support.scripted_model import answers
from tests.support.signing_in import sign_in_by_link


@pytest.fixture
def model_settings():
    """A call costs 0.002."""
    return """skip = ["summary", "read"]
prices.scripted = { input = 10, output = 50 }
budgets.monthly = { per = "month", unit = "money", soft = 0.005, hard = 20 }
budgets.western = { per = "day", unit = "tokens", hard = 10, branch = "west" }
"""


@pytest.fixture
def sent(shop, model):
    """After a draft that was paid for twice and not used, and one at the other branch that a budget refused."""
    model.script("draft", answers(), answers(), WORDED)
    shop.owner.cancel_task(shop.ask().id, "Not needed.")
    shop.ask("Is BK-2001 ready?", branch="west")
    return shop.send(shop.ask())


@pytest.fixture
def read(shop, site):  # noqa: F811
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as browser:
        sign_in_by_link(browser, shop.owner.create_sign_in_code().code)
        yield lambda path: browser.get(path).raise_for_status().content.decode("utf-8-sig")


def test_an_accepted_draft_bears_the_cost_of_failed_runs_in_its_own_branch_and_period(shop, sent):
    figures = shop.owner.get_report().model
    assert (figures.spend.calls, figures.cost_per_accepted, figures.tokens_per_accepted) == (4, "0.006", 360)
    assert [(it.operation, it.done, len(it.setbacks)) for it in figures.operations] == [("draft", 1, 2)]
    assert sum(it.enquiries for it in figures.stages) == 3
    assert {it.name: enum_value(it, "state") for it in figures.budgets} == {
        "monthly": "warning",
        "western": "exhausted",
    }

    west = shop.owner.get_report(branch="west").model
    assert (west.spend.calls, Decimal(west.spend.cost), west.HasField("cost_per_accepted")) == (1, 0, False)
    assert not west.operations[0].HasField("median_ms")
    assert [it.name for it in shop.owner.get_report(branch="downtown").model.budgets] == ["monthly"]
    shop.clock.advance(days=1)
    assert shop.owner.get_report(days=1).model.spend.calls == 0


def test_the_dashboard_the_record_and_their_exports_show_the_models_work(sent, read, capsys):
    dashboard = read("/dashboard")
    for fact in ("$0.006", "<b>western</b> has reached its hard cap", "<b>monthly</b> has reached its soft cap"):
        assert fact in dashboard
    rows = list(csv.reader(read("/dashboard.csv?branch=downtown").splitlines()))
    assert ["model operations spend", "draft", "calls", "3"] in rows
    assert '"cost_per_accepted": "0.006"' in read("/dashboard.json")

    worded = "Worded by scripted, with version 2 of the draft prompt"
    record = read(f"/tasks/{sent.id}/record")
    assert worded in record
    assert "$0.002" in record
    rows = list(csv.DictReader(read(f"/tasks/{sent.id}/record.csv").splitlines()))
    assert {it["kind"] for it in rows if it["who"] == "scripted"} == {"model call", "wording"}
    show(details(sent, UTC))
    shown = capsys.readouterr().out
    assert worded in shown
    assert "draft (prompt 2, scripted): done; 120 tokens, cost 0.002" in shown


@pytest.mark.parametrize("settings", [""])
def test_a_shop_that_never_had_a_model_is_told_nothing_of_one(shop, read):
    task = shop.ask()
    assert not shop.owner.get_report().HasField("model")
    for path in ("/dashboard", "/dashboard.csv", f"/tasks/{task.id}/record"):
        assert "model" not in read(path).lower()


def test_the_models_stage_bears_the_cost_of_asking_even_if_a_person_had_to_decide():
    rule = Need("status", "", "rules", 1, 2)
    needs = [[rule], [rule, Need("unclear", "", "person", 0, 30)], [Need("faq", "", "model", 0, 530)]]
    spent = [("b", "read", 400), ("b", "read", 300), ("c", "read", 500), ("c", "draft", 900)]
    calls = [ModelCall(task, "", name, "1", "", None, cost=Decimal(1), elapsed_ms=ms) for task, name, ms in spent]

    stages = [(it.stage, it.enquiries, it.spend.cost, it.median_ms) for it in by_stage(needs, calls)]

    assert stages == [("rules", 1, 0, 2), ("model", 1, 3, 600), ("person", 1, 0, 30)]
