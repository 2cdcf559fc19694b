"""What the orchestrator says of the services behind it, and of itself."""

import socket

import pytest

from counterfoil.errors import Unauthenticated
from counterfoil_orchestrator.domain.status import Component, ComponentKind, worst_first
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_orchestrator.workflow.oversight import status
from counterfoil_service import health
from counterfoil_service.health import Health
from tests.lookup.shop import PHONE
from tests.status.steps import problems
from tests.support.waiting import eventually

SENDER = ("service", "The sender service")


def test_any_member_of_staff_hears_of_each_component_once_and_a_stranger_of_none(shop):
    names = [it.name for it in shop.hire("Ana").list_components()]
    assert {"The orchestrator's store", "The sender's store", "The sandbox", "The lookup service"} <= set(names)
    assert [it.name for it in shop.owner.list_components()].count("The sandbox") == 1
    with pytest.raises(Unauthenticated):
        shop.client("not-a-token").list_components(cached=True)


def test_a_service_that_stays_down_is_named_until_it_is_back(shop, monkeypatch):
    monkeypatch.setattr(status, "PATIENCE_SECONDS", 1)
    shop.stop("sender")
    assert problems(shop.owner)[SENDER].startswith("No messages are coming in or going out.")
    shop.start_alone("sender")
    eventually(lambda: SENDER not in problems(shop.owner, cached=True))


def test_a_service_that_only_restarts_is_never_named(shop, pool, monkeypatch):
    monkeypatch.setattr(status, "PATIENCE_SECONDS", 60)
    shop.stop("sender")
    assert SENDER not in problems(shop.owner, cached=True)
    asked = pool.submit(problems, shop.owner)
    shop.start_alone("sender")
    assert SENDER not in asked.result()


def test_a_service_that_hangs_holds_up_neither_a_page_nor_news_of_the_others(shop, monkeypatch):
    monkeypatch.setattr(status, "PATIENCE_SECONDS", 3600)
    shop.stop("sender")
    host, port = shop.addresses["sender"].split(":")
    with socket.create_server((host, int(port))):
        eventually(lambda: "The lookup service" in [it.name for it in shop.owner.list_components(cached=True)])


def test_a_message_that_cannot_be_taken_in_is_not_passed_over_in_silence(shop, monkeypatch):
    monkeypatch.setattr(health, "GRACE_SECONDS", 0)
    with monkeypatch.context() as broken:
        broken.setattr(intake, "accept", None)
        shop.sandbox.call("/inbound", {"branch": "downtown", "from": PHONE, "text": "Hello"})
        found = eventually(lambda: not shop.orchestrator.inbox.run_once() and problems(shop.owner))
    assert "cannot be taken in" in found["service", "The orchestrator"]
    shop.hear(lambda: list(shop.owner.list_tasks()))
    assert problems(shop.owner) == {}


def test_failures_are_a_problem_only_once_they_have_lasted(monkeypatch):
    state = Health()
    state.failed("refused", will_last=True)
    state.worked()
    state.failed("refused", will_last=True)
    state.failed("down")
    assert state.problem == ""
    monkeypatch.setattr(health, "GRACE_SECONDS", 0)
    state.failed("down")
    assert state.problem == "down"


def test_what_fails_for_one_branch_is_not_also_listed_as_working():
    file, store = Component(ComponentKind.FILE, "prices.csv"), Component(ComponentKind.STORE, "store")
    bad_file, feed = Component(file.kind, file.name, "unread"), Component(ComponentKind.FEED, "mail", "refused")
    assert worst_first([store, file, bad_file, feed, store, feed]) == [feed, bad_file, store]
