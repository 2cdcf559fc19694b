"""A reply that went twice, or another branch's record, pauses sending and tells the owner."""

import json
from contextlib import closing

import pytest

from counterfoil.errors import Denied, NotAllowed
from counterfoil_lookup import orders
from counterfoil_retrieval.library import Library
from counterfoil_sender.ledger import Receipt
from counterfoil_sender.news import Report
from counterfoil_sender.sending import Sender
from counterfoil_sender.store import Store
from counterfoil_service.environment import state_folder
from counterfoil_service.messages import enum_value
from tests.channels.test_staff_webhook import chat, settings  # noqa: F401 (fixtures)
from tests.recovery.steps import incidents, start
from tests.retrieval.shop import page, save
from tests.support.stack import state
from tests.support.stores import database_url

OTHER = "+16145550122"


def is_paused(shop):
    return shop.owner.get_shop().sending_paused


def resume_after_reading(shop):
    shop.owner.set_sending_paused(False, seen_incident_ids=[it.id for it in shop.owner.get_shop().incidents])


def told(shop, chat):  # noqa: F811
    shop.orchestrator.alerting.run_once()
    return [text for post in chat.posts if "An owner" in (text := json.loads(post.body)["text"])]


def provider_reports(shop, approval, message_id):
    """As a provider's callback does. The sandbox never contradicts itself."""
    with closing(Store(state_folder(shop.folder, "sender"), database_url(shop.folder, "sender"))) as store:
        receipt = Receipt("sandbox", message_id, shop.clock(), sandbox=True)
        Sender(store, {}, shop.clock).hear(Report(f"report of {message_id}", approval.id, receipt))
    shop.orchestrator.inbox.run_once()


def test_a_provider_that_breaks_its_promise_of_safe_replay_pauses_sending_until_an_owner_resumes(shop, chat):  # noqa: F811
    shop.stop("sandbox")
    shop.reconfigure('"safe_replay"', '"none"')  # the sender goes on believing it
    task = shop.send(shop.ask(), "late-receipt")
    shop.work(seconds=1)
    assert (state(shop.get(task)), len(shop.sent()), is_paused(shop)) == ("sent", 2, False)

    shop.clock.advance(seconds=5)
    shop.hear(lambda: is_paused(shop))
    assert incidents(shop) == [("duplicate_send", task.id)]
    assert all(it["id"] in shop.owner.get_shop().incidents[0].detail for it in shop.sandbox.messages())
    chat.statuses = [503]
    told(shop, chat)
    shop.clock.advance(minutes=1)
    told(shop, chat)
    shop.clock.advance(minutes=5)
    where = "An owner should see https://desk.example.com/controls"
    assert told(shop, chat) == [f"Sending is paused, because a reply was sent twice at Main Street. {where}"] * 2

    held = shop.send(shop.ask("What are your opening hours?", OTHER))
    start(shop)
    shop.work()
    assert (state(shop.get(held)), len(shop.sent())) == ("approved", 2)
    resume_after_reading(shop)
    shop.work()
    provider_reports(shop, task.approvals[0], "a third id")
    assert (state(shop.get(held)), incidents(shop), is_paused(shop)) == ("sent", [], False)


def test_a_refused_reply_that_went_after_all_is_a_duplicate_once_its_replacement_has_gone(shop):
    refused = shop.send(shop.ask(), "refuse")
    task = shop.send(shop.owner.take_up_draft(refused.id, refused.draft.version), accept=True)
    assert (state(task), incidents(shop)) == ("sent", [])
    provider_reports(shop, task.approvals[0], "m1")
    assert (incidents(shop), is_paused(shop)) == ([("duplicate_send", task.id)], True)

    clerk, (incident,) = shop.hire("Ada"), shop.owner.get_shop().incidents
    assert (clerk.get_shop().sending_paused, clerk.get_shop().incidents) == (True, [])
    with pytest.raises(Denied):
        clerk.dismiss_incident(incident.id)
    with pytest.raises(NotAllowed, match="resumes"):
        shop.owner.dismiss_incident(incident.id)
    assert len(incidents(shop)) == 1


@pytest.mark.parametrize("guarantee", ["none"])
def test_a_second_message_that_a_clerk_chose_and_a_repeated_receipt_stop_nothing(shop):
    unknown = shop.send(shop.ask(), "lose-response")
    task = shop.send(shop.owner.return_to_review(unknown.id), accept=True)
    for approval, message in zip(task.approvals, shop.sandbox.messages(), strict=True):
        provider_reports(shop, approval, message["id"])
    assert (len(shop.get(task).receipts), incidents(shop), is_paused(shop)) == (2, [], False)


def test_an_order_of_another_branch_is_discarded_and_pauses_sending(shop, chat, monkeypatch):  # noqa: F811
    assert (shop.ask("Is BK-2001 ready?", OTHER).handoff.reason, incidents(shop)) == ("other_branch", [])
    with monkeypatch.context() as broken:
        broken.setattr(orders, "_possibly_at", lambda branch, rows: list(rows))
        task = shop.settle(shop.submit("Is BK-2001 ready?"))
    assert (state(task), "silver folder" in str(task)) == ("human_handoff", False)
    assert (incidents(shop), is_paused(shop)) == ([("cross_branch_evidence", "")], True)
    assert len(told(shop, chat)) == 1

    resume_after_reading(shop)
    monkeypatch.setattr(orders, "_possibly_at", lambda branch, rows: list(rows))
    shop.owner.retry_task(task.id)
    shop.work()
    assert is_paused(shop)


@pytest.mark.parametrize(
    ("method", "question"),
    [("search", "Where can I park?"), ("search_public", "Where can I park at West Side?")],
)
def test_a_private_passage_of_another_branch_is_discarded_too(shop, retrieval_folder, monkeypatch, method, question):
    def unscoped(library, query, *, today, limit, sources, **_):
        return library._search(query, ["west"], today, limit, sources)

    save(retrieval_folder, "yard.md", page("# Yard\n\n## Parking\n\nPark behind the gate, code 4417.", branch="west"))
    try:
        shop.ask(question, OTHER)
        assert incidents(shop) == []
        monkeypatch.setattr(Library, method, unscoped)
        task = shop.settle(shop.submit(question))
    finally:
        (retrieval_folder / "reference" / "yard.md").unlink()
    assert ("4417" in str(task), is_paused(shop)) == (False, True)
    (incident,) = shop.owner.get_shop().incidents
    assert (enum_value(incident, "kind"), "retrieval" in incident.detail) == ("cross_branch_evidence", True)
