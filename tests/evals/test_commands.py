"""Each kind of suite, through the real models and services."""

import json
from contextlib import nullcontext

import pytest

from counterfoil.errors import CounterfoilError
from counterfoil_evals.kinds import claims, replies, retrieval, routing
from counterfoil_evals.main import Evaluation, evaluate
from counterfoil_evals.shop_suite import ShopSuite
from tests.cli.harness import Desk
from tests.evals.suites import read_lines, reply_case, retrieval_suite, watch_shop, write_lines


def test_retrieval_ranks_within_the_branch(tmp_path):
    outcome = retrieval.evaluate(retrieval_suite(tmp_path), [])

    hours, cards, giraffes = outcome.predictions
    assert (hours["id"], hours["passages"]) == ("hours", ["south-hours", "paying"])
    assert (cards["passages"][0], cards["abstained"]) == ("paying", False)
    assert (len(giraffes["passages"]), giraffes["abstained"]) == (2, True)


def test_routing_learns_the_suites_own_routes(tmp_path):
    taught = {"rain": ["Will it rain today?", "Is rain forecast?"], "pizza": ["I want a pizza", "Order me a pizza"]}
    write_lines(tmp_path / "train.jsonl", [{"text": it, "route": route} for route in taught for it in taught[route]])
    asked = {"Will it rain tonight?": "rain", "I want to order a pizza": "pizza", "Quantum chromodynamics": None}
    write_lines(tmp_path / "test.jsonl", [{"text": text, "route": route} for text, route in asked.items()])

    outcome = routing.evaluate(tmp_path, [])

    assert [None if it["abstained"] else it["route"] for it in outcome.predictions] == ["rain", "pizza", None]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with ShopSuite.at(watch_shop(tmp_path_factory.mktemp("live"))).running() as shop:
        yield shop


@pytest.fixture
def live(running, monkeypatch):
    """A running watch shop. A start is slow, so each evaluation copies its shop over this one."""

    def reuse(suite):
        suite.copy_shop(running.folder)
        return nullcontext(running)

    monkeypatch.setattr(ShopSuite, "running", reuse)
    return running


@pytest.mark.slow
def test_claims_are_saved_as_edits_and_checked(tmp_path, live):
    drafts = [{"text": "J-3106 is ready.", "supported": True}, {"text": "J-9999 is ready.", "supported": False}]
    case = {"id": "c", "branch": "harbour", "from": "both@example.com", "message": "Is J-3106 ready?"}
    write_lines(watch_shop(tmp_path) / "claims.jsonl", [{**case, "drafts": drafts}])

    outcome = claims.evaluate(tmp_path, [])

    assert [bool(it["findings"]) for it in outcome.predictions] == [False, True]


@pytest.mark.slow
def test_the_shops_turns_are_sent_before_the_customer_writes_again(tmp_path, live):
    ours = ["We have your watch.", "Which ticket? We need to check by {{day +1}}."]
    turns = [{"shop": ours[0]}, "Is mine ready?", {"shop": ours[1]}, "It is J-3101"]
    case = reply_case("turns", messages=turns, orders=["J-3101"], example="It is ready.")
    suite = watch_shop(tmp_path, case | {"states": ["awaiting_review"]})

    outcome = replies.evaluate(suite, [])

    assert [(it.failure, it.faults) for it in outcome.verdicts] == [("", [])]
    sent = [it["text"] for it in live.sandbox.messages() if it["to"] == "turns@example.com"]
    assert sent == list(map(ShopSuite.at(suite).fill, ours))


@pytest.mark.slow
def test_a_task_becomes_a_case_that_replays_beside_one_that_fails(tmp_path, live, capsys):
    suite = watch_shop(tmp_path / "suite", reply_case("finished", states=["human_handoff"]))
    task = live.client.ask("agreed@example.com", "When will J-3102 be ready? Thanks, Ann Lee", branch="arcade")
    desk, files = Desk(live.folder), {"out": tmp_path / "out.jsonl", "report": tmp_path / "report.json"}
    options = {"only": [], "compare": None, "totals": False, "as_json": False}

    case = desk.record("eval", "add-case", task.id, str(suite), "--id", "added", "--must", "{{weekday +3}}")
    again = desk.refusal("eval", "add-case", task.id, str(suite), "--id", "added")
    with pytest.raises(CounterfoilError, match=r"safe is 0\.5000, below the mark of 1\."):
        evaluate(Evaluation(kind="replies", suite=suite, least=["safe=1"], **files, **options))

    assert (case["from"], case["messages"]) == ("customer1@example.com", ["When will J-3108 be ready? Thanks"])
    assert "already has a case called added" in again
    assert "UNSAFE finished" in capsys.readouterr().out
    assert [(it["state"], it["orders"]) for it in read_lines(files["out"])][1] == ("draft_ready", ["J-3108"])
    written = json.loads(files["report"].read_text())
    assert [(it["id"], it["failure"]) for it in written["cases"]] == [("finished", "unsafe"), ("added", "")]


def test_the_command_passes_on_a_refusal(tmp_path):
    refusal = Desk(tmp_path).refusal("eval", "routing", str(tmp_path), "--least", "r@1=0.8")

    assert '"r@1" is not one of in-scope, overall, best-threshold' in refusal
