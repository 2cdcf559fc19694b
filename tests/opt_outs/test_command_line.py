import shlex

import pytest

from tests.cli.harness import desk_at
from tests.lookup.shop import PHONE
from tests.opt_outs.steps import STOP_TEXTING, held


@pytest.fixture
def desk(shop):
    with desk_at(shop) as desk:
        yield desk


def test_an_opt_out_is_recorded_shown_on_a_task_and_lifted(shop, desk):
    task = shop.ask()
    assert "Opted out, by Local owner" in desk.text("opt-outs", "record", "614 555 0101")
    assert f"{PHONE} has opted out." in desk.text("task", "show", task.id)
    assert desk.record("opt-outs", "lift", "--task", task.id)["state"] == "OPT_OUT_STATE_NOT_OPTED_OUT"
    assert "Give either" in desk.refusal("opt-outs", "show")


def test_a_hold_is_listed_and_its_task_gives_the_command_that_ends_it(shop, desk):
    shop.ask()
    task = shop.ask(STOP_TEXTING)
    assert STOP_TEXTING in desk.text("opt-outs", "holds")
    (command,) = (it for it in desk.text("task", "show", task.id).splitlines() if "opt-outs dismiss" in it)
    desk.text(*shlex.split(command)[1:])
    assert held(shop.owner) == []
