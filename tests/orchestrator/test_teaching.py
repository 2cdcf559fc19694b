"""What a clerk has answered once is offered again: an estimate to the next clerk, and a question to the owner."""

import json
import tomllib
from datetime import timedelta

import pytest

from counterfoil.errors import Denied, NotAllowed, NotFound
from tests.alternatives.conftest import winter  # noqa: F401 (a fixture)
from tests.alternatives.steps import LODGERS, TYRES, which_passage
from tests.support.stack import questions, state


def answer(client, task, **given):
    return client.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, **given)


def test_an_estimate_is_offered_with_its_author_at_the_next_enquiry(shop):
    day = shop.clock().date() + timedelta(days=3)
    first = answer(shop.hire("Ana"), shop.ask("Is BK-1002 ready?"), yes=True, date=str(day))
    assert state(shop.send(first)) == "sent"

    second = shop.ask("Is BK-1002 ready?")
    assert f"Ana last estimated {day:%A}" in second.draft.open_questions[0].text
    assert f"{day:%A}" not in second.draft.text
    repeated = answer(shop.hire("Ben"), second, yes=True)
    assert state(repeated) == "draft_ready"
    assert f"finished on {day:%A}" in repeated.draft.text


@pytest.fixture
def suggested(shop, winter):  # noqa: F811
    task = which_passage(shop)
    assert questions(task) == ["passage"]
    return task


@pytest.fixture
def confirmed(shop, suggested):
    answer(shop.hire("Ana"), suggested, yes=True)
    (only,) = shop.owner.list_confirmed_questions()
    return only


def is_ready_next_time(shop):
    task = shop.ask(LODGERS.lower(), "other@example.org")
    return state(task) == "draft_ready" and task.draft.passages[0].source == TYRES


def test_an_accepted_question_is_ready_next_time_and_keeps_its_origin(shop, suggested, confirmed):
    assert (confirmed.question, confirmed.source) == (LODGERS, TYRES)
    accepted = [shop.owner.accept_question(confirmed.id, request_id="once") for _ in range(2)]
    assert accepted == [confirmed, confirmed]
    (entry,) = tomllib.loads((shop.folder / "questions.toml").read_text())["questions"]
    assert (entry["origin"]["task"], entry["origin"]["confirmed_by"]) == (suggested.id, "Ana")
    assert not list(shop.owner.list_confirmed_questions())
    assert is_ready_next_time(shop)


def test_a_dismissed_question_changes_nothing(shop, confirmed):
    shop.owner.dismiss_question(confirmed.id)
    assert not is_ready_next_time(shop)
    for unknown in (confirmed.id, "0", "x", "9" * 30):
        with pytest.raises(NotFound):
            shop.owner.accept_question(unknown)


def test_a_passage_that_the_clerk_turned_down_is_not_offered(shop, suggested):
    assert state(answer(shop.owner, suggested, yes=False)) == "human_handoff"
    assert not list(shop.owner.list_confirmed_questions())


def test_a_question_is_not_accepted_if_one_of_the_shops_cases_would_fail(shop, confirmed):
    turns = ["Hello", {"shop": "How can we help?"}, LODGERS]
    case = {"id": "lodgers", "branch": "downtown", "messages": turns, "states": ["draft_ready"], "must_not": ["ice"]}
    (shop.folder / "cases").mkdir()
    (shop.folder / "cases/replies.jsonl").write_text(json.dumps(case))
    with pytest.raises(NotAllowed, match="lodgers"):
        shop.owner.accept_question(confirmed.id)
    assert not (shop.folder / "questions.toml").exists()

    (shop.folder / "cases/replies.jsonl").write_text(json.dumps(case | {"must_not": ["loft"]}))
    assert shop.owner.accept_question(confirmed.id, wording="Studded tyres on towpaths?").question.endswith("paths?")


def test_only_an_owner_sees_or_settles_them(shop, confirmed):
    clerk = shop.hire("Ben")
    with pytest.raises(Denied):
        list(clerk.list_confirmed_questions())
    for settle in (clerk.accept_question, clerk.dismiss_question):
        with pytest.raises(Denied):
            settle(confirmed.id)


def test_a_shop_folder_that_cannot_be_written_is_explained_and_the_question_still_waits(shop, confirmed):
    (shop.folder / ".questions.toml.new").mkdir()
    with pytest.raises(NotAllowed, match="cannot be written"):
        shop.owner.accept_question(confirmed.id)
    assert list(shop.owner.list_confirmed_questions()) == [confirmed]
