"""Erasing a customer whose message is on its way, and erasing while things fail or change."""

import time

import pytest

from counterfoil.client import Client
from counterfoil.errors import CounterfoilError, NotAllowed, Unavailable
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.store import requests
from counterfoil_service.database import Database
from tests.support.stack import OWNER_TOKEN, state
from tests.support.stores import looking_into
from tests.upkeep.traces import WANDA, found, is_erased

TEXT = "Is BK-1001 ready? Thanks, Quillfeather"


def crash(*_):
    raise RuntimeError("the power failed")


def test_a_send_that_waits_for_a_retry_is_sealed_and_never_goes(shop):
    task = shop.send(shop.ask(TEXT, WANDA), "busy", accept=True)
    assert state(task) == "approved"
    shop.submit("And another thing, Quillfeather again", WANDA)

    assert len(shop.owner.erase_customer(WANDA).task_ids) == 2  # the held message opened a follow-up
    shop.work(minutes=5)
    with looking_into(shop.folder, "sender") as connection:
        assert connection.exec_driver_sql("SELECT sealed FROM operations").scalar_one()
    assert [state(it) for it in shop.owner.list_tasks()] == ["cancelled"] * 2
    assert (shop.sent(), found(shop, "Quillfeather", WANDA)) == ([], set())


@pytest.mark.parametrize("guarantee", ["none"])
def test_an_unknown_send_must_be_settled_first_and_until_then_nothing_changes(shop):
    task = shop.send(shop.ask(TEXT, WANDA), "lose-response", accept=True)
    elsewhere = shop.ask(TEXT, WANDA, "west")
    assert shop.owner.preview_erasure(WANDA).unsettled_task_ids == [task.id]
    with pytest.raises(NotAllowed, match=task.id) as refusal:
        shop.owner.erase_customer(WANDA)
    assert (refusal.value.reason, shop.get(task), shop.get(elsewhere)) == ("SEND_UNSETTLED", task, elsewhere)

    shop.owner.mark_sent(task.id)
    shop.owner.erase_customer(WANDA)
    assert (len(shop.sent()), found(shop, "Quillfeather", WANDA)) == (1, set())


@pytest.mark.parametrize("service", ["sender", "sandbox"])
def test_it_is_refused_while_a_service_is_down_and_done_once_that_is_back(shop, service):
    task = shop.send(shop.ask(TEXT, WANDA), accept=True)
    shop.stop(service)
    with pytest.raises(Unavailable):
        shop.owner.erase_customer(WANDA)
    assert not is_erased(shop, task)
    shop.start()
    assert shop.owner.erase_customer(WANDA).task_ids == [task.id]
    assert found(shop, "Quillfeather", WANDA) == set()


@pytest.mark.parametrize("step", ["the commit", "the scrubbing"])
def test_asking_again_after_a_crash_finishes_it(shop, monkeypatch, step):
    task, scrub = shop.send(shop.ask(TEXT, WANDA), accept=True), Database.scrub
    with monkeypatch.context() as patch, pytest.raises(CounterfoilError):  # noqa: PT012
        if step == "the commit":
            patch.setattr(requests, "remember", crash)
        else:
            patch.setattr(Database, "scrub", lambda it: crash() if is_erased(shop, task) else scrub(it))
        shop.owner.erase_customer(WANDA)
    assert is_erased(shop, task) == (step == "the scrubbing")

    shop.owner.erase_customer(WANDA)
    assert found(shop, "Quillfeather", WANDA) == set()


def test_a_message_that_comes_meanwhile_is_erased_too(shop, monkeypatch):
    shop.ask(TEXT, WANDA)
    erase, messages = SenderGateway.erase, ["Hello again, from Zanzibar"]

    def erase_while_they_write(*arguments):
        if messages:
            shop.submit(messages.pop(), WANDA)
        erase(*arguments)

    monkeypatch.setattr(SenderGateway, "erase", erase_while_they_write)
    assert len(shop.owner.erase_customer(WANDA).task_ids) == 2
    assert found(shop, "Quillfeather", "Zanzibar", WANDA) == set()


def test_an_erasure_that_outlasts_the_clients_timeout_is_reported_as_done(shop, monkeypatch):
    task, erase = shop.ask(TEXT, WANDA), SenderGateway.erase
    monkeypatch.setattr(SenderGateway, "erase", lambda *arguments: (time.sleep(0.3), erase(*arguments)))
    with Client(shop.addresses["orchestrator"], OWNER_TOKEN, timeout=0.1, retry_for=0) as hasty:
        assert hasty.erase_customer(WANDA).task_ids == [task.id]
