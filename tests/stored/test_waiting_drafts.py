"""Drafts that were written before readings had picks, when the reader that reads their evidence again is another."""

import json

import pytest

from counterfoil.errors import Stale
from tests.retrieval.shop import page, save
from tests.stored import waiting
from tests.stored.specimen import told, unpack
from tests.stored.test_specimens import approve_as_they_stand, narrowed
from tests.support.files import save_finished
from tests.support.stack import questions, state


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    folder = tmp_path_factory.mktemp("material")
    with waiting.retrieval_in(folder) as address:
        yield folder, address


@pytest.fixture
def shop(tmp_path, material):
    unpack(waiting.SPECIMEN, tmp_path)
    with waiting.shop_in(tmp_path, material[1]) as shop:
        yield shop


def task_of(shop, name):
    return shop.get(next(it for it in shop.owner.list_tasks() if it.contact == f"{name}@example.com"))


def answer(shop, task, yes):
    return shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[-1].id, yes=yes)


def test_each_opens_whole(shop):
    then = json.loads((waiting.SPECIMEN / "told.json").read_text())["tasks"]
    for old, new in zip(then, told(shop)["tasks"], strict=True):
        if not old.get("busy"):
            new["needs"] = new["needs"][: len(old["needs"])]  # each further piece of work has become a need
            assert narrowed(new, old) == old


def test_each_is_approved_and_sent_as_it_stands(shop):
    assert approve_as_they_stand(shop) == {}
    assert state(task_of(shop, "approved")) == "sent"


def test_one_that_was_being_drafted_is_read_again(shop):
    shop.work()
    for name in ("routed", "looked-up"):
        task = task_of(shop, name)
        assert (state(task), "BK-1001 is ready" in task.draft.text) == ("draft_ready", True)


def test_changed_facts_still_stop_an_approval(shop, material):
    shop.export(waiting.CHANGES | {"BK-1009": waiting.CHANGES["BK-1009"] | {"status": "Void"}})
    save_finished(shop.folder / "prices.csv", waiting.PRICES.replace("25.00", "26.00"))
    save(material[0], "paying.md", page(waiting.PAYING.replace("Visa", "Amex")))
    try:
        for name, words in {"item": "canceled", "two-lines": "$82.10", "passage": "Amex"}.items():
            with pytest.raises(Stale):
                shop.approve(task_of(shop, name), accept=True)
            assert words in task_of(shop, name).draft.text
    finally:
        save(material[0], "paying.md", waiting.REFERENCE["paying.md"])


def test_a_no_to_an_open_question_never_makes_a_draft_ready(shop):
    doubted = [it for it in map(shop.get, shop.owner.list_tasks()) if state(it) == "awaiting_review"]
    asked = [it for it in doubted if set(questions(it)[-1:]) - {"estimate"}]
    assert {"passage", "quote", "hours", "unanswered", "large_quote"} <= {questions(it)[-1] for it in asked}
    assert [it.contact for it in asked if state(answer(shop, it, yes=False)) == "draft_ready"] == []


def test_a_yes_keeps_the_words(shop):
    for name in ("suggested", "options", "line-and-options", "large"):
        before = task_of(shop, name)
        after = answer(shop, before, yes=True)
        assert (name, state(after), after.draft.text) == (name, "draft_ready", before.draft.text)
