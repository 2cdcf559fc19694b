import shlex

import pytest

from tests.alternatives.steps import SPECIAL, which_price
from tests.cli.harness import desk_at


@pytest.fixture
def desk(shop):
    with desk_at(shop) as desk:
        yield desk


def test_alternatives_are_shown_with_their_evidence_chosen_by_number_and_taught(shop, desk):
    task = which_price(shop)
    shown = desk.text("task", "show", task.id)
    assert shown.index("Instead 1") < shown.index("Full tune-up: 1 × 95.00") < shown.index("Instead 2")
    first, second = (shlex.split(it)[1:] for it in shown.splitlines() if "task choose" in it)

    assert "$25.00" in desk.record(*second)["draft"]["text"]
    assert "has changed" in desk.refusal(*first)
    assert "$95.00" in desk.record("task", "choose", task.id, "1")["draft"]["text"]
    assert "no alternative 3" in desk.refusal("task", "choose", task.id, "3")

    assert "the price of Full tune-up" in desk.text("questions", "list")
    assert SPECIAL in desk.text("questions", "accept", desk.record("questions", "list")["id"])
