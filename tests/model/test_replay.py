"""Answers that are recorded on one day are replayed on another, through the real endpoint and SDK."""

import json
from contextlib import contextmanager

import pytest

from counterfoil.errors import Invalid
from counterfoil_evals.recordings import Request, recorded, replayed
from counterfoil_evals.replay import ANSWERS, RECORDED, REQUESTS, Replay, keep, kept_in
from tests.evals.suites import write_lines
from tests.support.stack import state

USUAL = {"intent": "status", "picks": [], "lacks": "none", "quantity": 0, "sure": True}


@pytest.fixture
def model_settings():
    return 'skip = ["draft", "summary"]\nread_everything = true'


@contextmanager
def replaying(shop, model, suite):
    replay = Replay(kept_in(suite))
    with replay.serving() as url:
        shop.reconfigure(f"{model.url}/v1", url)
        yield replay
    shop.reconfigure(url, f"{model.url}/v1")


def request(text, passages=(), services=(), theirs=("BK-1001",)):
    given = {
        "conversation": [{"from": "customer", "new": True, "text": text}],
        "branch": "Main Street",
        "orders": {f"O{n}": {"number": it, "open": True} for n, it in enumerate(theirs, 2)},
        "services": {f"S{n}": {"name": it} for n, it in enumerate(services, 2)},
        "routes": {},
        "passages": {f"P{n}": {"source": it, "sentences": {f"P{n}.1": "One."}} for n, it in enumerate(passages, 2)},
    }
    return Request.of("read", given)


def test_a_request_with_no_answer_is_counted_and_written_out_and_its_answer_is_then_replayed(
    shop, model, tmp_path_factory
):
    suite, folder = (tmp_path_factory.mktemp(it) for it in ("suite", "recording"))
    with replaying(shop, model, suite) as replay:
        task = shop.ask(message := "Est-ce que mon vélo rouge est prêt ? Je passe Friday 6 March")
    shop.owner.close_task(task.id)
    assert (state(task), "recorded answer: 0. With none: 1." in replay.in_words) == ("human_handoff", True)
    replay.write_missing(folder)
    asked = json.loads((folder / REQUESTS).read_text())
    assert '"needs" (a list of objects' in (folder / "read.md").read_text()

    code = next(key for key, it in asked["given"]["orders"].items() if it["number"] == "BK-1001")
    answer = {"in_english": False, "needs": [USUAL | {"words": message, "english": "Is it ready?"}], "orders": [code]}
    write_lines(folder / ANSWERS, [{"id": asked["id"], "answer": answer}])
    assert (keep(suite, folder), keep(suite, folder), len(kept_in(suite))) == (1, 1, 1)
    assert "orders: BK-1001" in (suite / RECORDED).read_text()

    shop.clock.advance(days=31)  # by when the first conversation is forgotten
    shop.export()
    with replaying(shop, model, suite) as replay:
        task = shop.ask(message.replace("Friday 6 March", "Monday 6 April"))
    assert (task.draft.order_ids, replay.replayed, replay.missing) == (["BK-1001"], 1, [])

    write_lines(folder / ANSWERS, [{"id": "unheard-of", "answer": answer}])
    with pytest.raises(Invalid, match="unheard-of"):
        keep(suite, folder)


def test_an_answer_follows_its_candidates_and_days_and_a_pick_that_is_gone_is_reported():
    before = request("Open on Friday 6 March?", ["hours.md", "parking.md"], ["Chain"])
    said = {"words": "Friday 6 March", "english": "Are you open on Friday?", "picks": ["P2.1", "S2", "P9"]}
    kept = recorded(before, {"needs": [said], "orders": ["O2"]})

    later = request("Open on Sunday 8 March?", ["parking.md", "hours.md"])
    moved = {"words": "Sunday 8 March", "english": "Are you open on Sunday?", "picks": ["P3.1", "?P9"]}
    assert later.key == kept.key
    assert replayed(later, kept) == ({"needs": [moved], "orders": ["O2"]}, ["services: Chain"])


def test_other_words_or_other_orders_are_another_request():
    requests = [request("Ready?"), request("Ready yet?"), request("Ready?", theirs=["BK-1002"])]
    assert len({it.key for it in requests}) == 3
    assert request("Open Friday?").id != request("Open Sunday?").id
