"""Which messages a shop's routes take, through the real models."""

import tomllib
from pathlib import Path

import pytest
import tomlkit

from counterfoil.orchestrator.v1.task_pb2 import URGENCY_HIGH
from counterfoil_cli.sample_routes import add_route
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.replies.understand.classifier import Classifier
from counterfoil_orchestrator.replies.understand.examples import examples_of
from counterfoil_orchestrator.replies.understand.reading import LocalReader
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files.route_files import read_routes
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import SETTINGS
from tests.routes.shop import declare, routes
from tests.support import models
from tests.support.clock import FakeClock
from tests.support.stack import state

MESSAGES = tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))


@pytest.fixture(scope="module")
def taken(tmp_path_factory):
    """The needs that a route gets from a message, in a shop that has no other."""
    readers = {}
    for name, route in MESSAGES.items():
        folder = tmp_path_factory.mktemp(name)
        (folder / "shop.toml").write_text(SETTINGS)
        if "title" in route:
            declare(folder, tomlkit.dumps({it: route[it] for it in ("title", "when", "examples")}), name=name)
        else:
            add_route(name, folder)
        settings = read_settings(folder, Settings)
        own = read_routes(folder, settings)["downtown"]
        classifier = Classifier.learn(examples_of([own[name]]), models.embed)
        readers[name] = LocalReader(settings, models.tag, classifier.guess, own)
    return lambda name, text: [
        it for it in readers[name].read([Input(1, FakeClock()(), text)]).needs if it.route == name
    ]


def cases(kind):
    return [(name, text) for name, route in MESSAGES.items() for text in route[kind]]


def test_a_route_takes_most_messages_that_are_like_its_examples(taken):
    missed = [it for it in cases("starts") if not taken(*it)]
    assert len(missed) <= 0.3 * len(cases("starts")), missed


def test_it_takes_few_near_misses_and_none_without_asking_the_clerk(taken):
    wrong = [need for it in cases("leaves") for need in taken(*it)]
    assert len(wrong) <= 0.05 * len(cases("leaves")), wrong
    assert [it for it in wrong if not it.runners_up] == []


def routed(shop, *messages):
    return [routes(shop.ask(it, f"{number}@example.com")) for number, it in enumerate(messages)]


def test_the_returns_route_takes_a_return_in_words_that_no_example_has(shop):
    assert [it[-1] for it in routed(shop, "I'd like to return my shoes", "Can I return an item?")] == ["returns"] * 2


def test_the_built_in_routes_keep_their_messages(shop):
    messages = ("Is BK-1001 ready?", "What is your refund policy?", "Can I book online?", "Please cancel BK-1002")
    assert routed(shop, *messages, "Your staff were rude") == [["status"], ["faq"], ["faq"], ["change"], ["complaint"]]
    late, visit = routed(shop, "when will my shoes be returned to me?", "can I return for them on Friday?")
    assert "returns" not in (*late, *visit)


def test_a_route_takes_one_part_of_a_message_and_leaves_the_other(shop):
    task = shop.ask("Is BK-1001 ready? Also, the website gives me an error when I try to book.")
    assert routes(task) == ["status", "support_ticket"]
    assert all(it in task.draft.text for it in ("BK-1001", "a member of our team"))


def test_even_a_routes_own_example_stays_a_complaint(shop):
    task = shop.ask("Please refund me for this job")
    assert (routes(task), task.handoff.urgency) == (["complaint", "returns"], URGENCY_HIGH)


def test_a_route_of_another_branch_takes_nothing(shop):
    hire = {it: MESSAGES["hire"][it] for it in ("title", "when", "examples")}
    declare(shop.folder, tomlkit.dumps(hire | {"branches": "west"}), name="hire")
    shop.start()
    here, there = (shop.ask("I'd like to hire a generator", branch=it) for it in ("downtown", "west"))
    assert ("hire" in routes(here), routes(there), state(there)) == (False, ["hire"], "draft_ready")
