import json
import re

import pytest

from counterfoil.client import Client
from counterfoil.errors import Stale
from tests.conversations.steps import outline
from tests.stored.specimen import CHANGES, SPECIMENS, shop_in, told, unpack
from tests.support.stack import PASSWORD, actions, state

ALL = sorted(SPECIMENS.iterdir())
FORMAT = re.compile(r"alembic_version. VALUES\('(\w+)'")


@pytest.fixture(params=ALL, ids=lambda it: it.name)
def specimen(request):
    return request.param


@pytest.fixture
def shop(specimen, tmp_path, retrieval):
    unpack(specimen, tmp_path)
    with shop_in(tmp_path, retrieval) as shop:
        shop.export(CHANGES)
        yield shop


def narrowed(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict):
        return {key: narrowed(new[key], old[key]) for key in old if key in new}
    return [narrowed(*pair) for pair in zip(new, old, strict=True)] if isinstance(old, list) else new


def approve_as_they_stand(shop):
    """Sends every waiting draft, and gives what became of each that did not go in its own words, by contact."""
    waiting = [it for it in map(shop.get, shop.owner.list_tasks()) if {"approve", "take_up"} & actions(it)]
    waiting, redrafted = [it for it in waiting if it.draft.text], {}
    assert len(waiting) >= 5
    for task in waiting:
        try:
            taken = shop.owner.take_up_draft(task.id, task.draft.version) if "take_up" in actions(task) else task
            shop.approve(taken, accept=True)
        except Stale:
            redrafted[task.contact] = shop.get(task).draft.text
    shop.owner.set_sending_paused(False)
    shop.work()
    sent = {(it["to"], it["text"]) for it in shop.sandbox.messages()}
    unsent = (it for it in waiting if (it.contact, it.draft.text) not in sent)
    return {it.contact: state(shop.get(it)) for it in unsent} | redrafted


def test_every_task_and_member_of_staff_reads_as_it_did(shop, specimen):
    then = json.loads((specimen / "told.json").read_text())
    assert len(then["tasks"]) >= 11
    assert narrowed(told(shop), then) == then
    with Client(shop.orchestrator.address, None) as stranger:
        assert stranger.sign_in("Ada", password=PASSWORD).staff.name == "Ada"


def test_unfinished_tasks_carry_on_and_nothing_goes_twice(shop):
    def task_of(name):
        return next(it for it in shop.owner.list_tasks() if it.contact == f"{name}@example.com")

    before = shop.recipients()
    shop.owner.set_sending_paused(False)
    shop.work()
    assert shop.look_again() == []
    for name in ("received", "hours", "quote"):
        assert state(shop.send(task_of(name))) == "sent"
    assert shop.recipients() == before + [f"{it}@example.com" for it in ("approved", "received", "hours", "quote")]
    assert state(task_of("unknown")) == "send_unknown"
    assert shop.ask("BK-1001", "unidentified@example.com").id == task_of("unidentified").id


def test_every_waiting_draft_is_approved_and_sent_as_it_stands(shop, specimen):
    """Before format 4 a complaint's evidence lacked the customer's orders, so its words return once, with those."""
    complaints = [it for it in map(shop.get, shop.owner.list_tasks()) if it.handoff.reason == "complaint"]
    returning = complaints if specimen.name < "format-4" else []
    assert approve_as_they_stand(shop) == {it.contact: it.draft.text for it in returning}
    assert all(state(shop.send(shop.get(it), accept=True)) == "sent" for it in returning)


@pytest.mark.parametrize("specimen", [SPECIMENS / "format-5"])
def test_a_stored_alternative_can_be_chosen_and_sent(shop):
    task = shop.get(next(it for it in shop.owner.list_tasks() if it.contact == "unsure@example.com"))
    chosen = shop.owner.choose_alternative(task.id, task.revision, 1)
    assert chosen.draft.text == task.alternatives[0].text != task.draft.text
    shop.owner.set_sending_paused(False)
    assert state(shop.send(chosen)) == "sent"


def test_the_present_format_of_each_store_has_a_specimen(tmp_path, retrieval):
    with shop_in(tmp_path, retrieval) as shop:
        (formats,) = (it.version for it in shop.owner.get_release().parts if it.name == "schema")
    kept = {f"{it.parent.name} {FORMAT.search(it.read_text())[1]}" for it in SPECIMENS.glob("*/*/*.sql")}
    assert set(formats.split(", ")) <= kept


@pytest.mark.parametrize("specimen", [SPECIMENS / "format-2-with-a-regular"])
def test_the_tasks_of_a_released_store_join_up_into_conversations(shop):
    shop.clock.advance(minutes=1)
    regular = shop.owner.get_conversation("regular@example.com", branch="downtown")
    assert outline(regular.turns[::-1]) == ["message", "delivered", "message", "delivered", "message"]
    assert len({it.task_id for it in regular.turns}) == 3
    assert [list(it.topic.order_ids) for it in regular.turns if it.status] == [[], ["BK-1001"]]

    contacts = [it.contact for it in shop.owner.list_conversations()]
    assert sorted(contacts) == sorted({it.contact for it in shop.owner.list_tasks()} - {""})
    complained = {it.contact for it in shop.owner.list_conversations(complaints_only=True)}
    assert complained == {"regular@example.com", "complaint@example.com"}

    shop.owner.close_task(regular.conversation.task_id)
    later = shop.ask("What are your opening hours?", "regular@example.com")
    assert (state(later), later.earlier_topics[-1].order_ids) == ("awaiting_review", ["BK-1001"])
