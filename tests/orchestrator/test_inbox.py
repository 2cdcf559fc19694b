"""The clerks' inbox, forwarding, and questions asked at the counter."""

import pytest

from counterfoil.errors import Denied, Invalid, NotAllowed
from counterfoil.orchestrator.v1 import inbox_service_pb2 as pb
from counterfoil_service.messages import enum_value
from tests.lookup.shop import PHONE
from tests.support.stack import state

COMPLAINT = "The brakes you fitted failed and I was hurt."


def listed(client, queue=pb.QUEUE_UNSPECIFIED, **more):
    return [entry.task.id for entry in client.list_inbox(queue, **more).entries]


@pytest.mark.parametrize("guarantee", ["none"])
def test_each_task_is_in_the_queue_for_what_it_waits_on(shop):
    tasks = {
        "ready": shop.ask("Is BK-1001 ready?", "a@example.com"),
        "decision": shop.ask("Is BK-1002 ready?", "b@example.com"),
        "waiting": shop.send(shop.ask("Is my bike ready?", "c@example.com")),
        "done": shop.send(shop.ask("Is BK-1001 ready?", "d@example.com")),
        "problems": shop.send(shop.ask("Is BK-1001 ready?", "e@example.com"), "lose-response"),
    }
    for name, task in tasks.items():
        assert listed(shop.owner, pb.Queue.Value(f"QUEUE_{name.upper()}")) == [task.id]
    retrying = shop.send(shop.ask("Is BK-1001 ready?", "f@example.com"), "busy")
    assert retrying.id in listed(shop.owner, pb.QUEUE_PROBLEMS)
    shop.lose_export()
    assert shop.settle(shop.ask()).id in listed(shop.owner, pb.QUEUE_PROBLEMS)
    counts = {enum_value(it, "queue"): it.tasks for it in shop.hire("Wes", "west").list_inbox().counts}
    assert counts == {"decision": 0, "ready": 0, "waiting": 0, "problems": 0}


def test_the_order_is_a_weighted_score_that_only_an_owner_can_reweigh(shop):
    thanks = shop.ask("Thank you!", "a@example.com")
    shop.clock.advance(hours=1)
    older = shop.ask("Is BK-1002 ready?", "b@example.com")
    shop.clock.advance(hours=1)
    newer, complaint = shop.ask("Is BK-1002 ready?", "c@example.com"), shop.ask(COMPLAINT, "d@example.com")
    assert listed(shop.owner, pb.QUEUE_DECISION) == [complaint.id, older.id, newer.id, thanks.id]
    second = shop.owner.list_inbox(pb.QUEUE_DECISION).entries[1]
    assert [(it.name, it.value, it.weight) for it in second.factors] == [
        ("age", 0.25, 4),
        ("urgency", 0.4, 12),
        ("collection_today", 0, 2),
        ("value", 0, 1),
    ]
    assert second.score == pytest.approx(5.8)

    with pytest.raises(Denied):
        shop.hire("Ana").set_weights(pb.Weights(age=1))
    for wrong in (-1, 101, float("nan")):
        with pytest.raises(Invalid):
            shop.owner.set_weights(pb.Weights(age=wrong))
    shop.owner.set_weights(pb.Weights(age=1))
    assert listed(shop.owner, pb.QUEUE_DECISION)[:2] == [thanks.id, older.id]


def test_a_collection_counts_on_its_day_at_the_branch(shop):
    shop.export({"BK-1003": {"pickup": "2026-03-03 21:00"}})  # already the 4th in UTC
    other, today = shop.ask("Is BK-1001 ready?", "a@example.com"), shop.ask("Is BK-1003 ready?", "b@example.com")
    assert listed(shop.owner, pb.QUEUE_READY) == [today.id, other.id]


def test_a_claim_makes_a_task_ineligible_for_others_but_leaves_its_place(shop):
    task, ana, ben = shop.ask(), shop.hire("Ana"), shop.hire("Ben")

    def why_not(client):
        return client.list_inbox(pb.QUEUE_READY).entries[0].not_eligible

    ana.claim_task(task.id)
    ben.claim_task(task.id, release=True)
    assert (why_not(ana), why_not(ben)) == ("", "Ana has claimed it.")
    assert ben.claim_task(task.id).claimed_by.name == "Ben"
    shop.clock.advance(minutes=30)
    assert why_not(ana) == ""
    assert shop.owner.view_task(task.id).task.revision == task.revision
    with pytest.raises(NotAllowed):
        ana.claim_task(shop.owner.close_task(task.id).id)


def test_a_viewer_is_shown_to_others_until_they_leave_or_fall_silent(shop):
    task, ana, ben = shop.ask(), shop.hire("Ana"), shop.hire("Ben")

    def seen_by(client):
        return [it.name for it in client.view_task(task.id).presence.viewers]

    assert (seen_by(ana), seen_by(ben)) == ([], ["Ana"])
    ana.view_task(task.id, leaving=True)
    assert seen_by(ben) == []
    shop.clock.advance(seconds=16)
    assert seen_by(ana) == []


def test_search_finds_by_order_contact_or_words_in_any_queue_of_ones_own_branches(shop):
    sent = shop.send(shop.ask("Is my TANDEM, BK-1001, ready? It's 100% urgent"), accept=True)
    other = shop.ask("Is BK-1002 ready?", "Zoë@example.com")
    for search in ("BK-1001", "bk1001", "#1001", "(614) 555-0101", "(614) 555", "urgent tandem", "100%", sent.id):
        assert listed(shop.owner, search=search) == [sent.id], search
    assert listed(shop.owner, search="ZOË@") == [other.id]
    assert listed(shop.owner, search="t_ndem") == listed(shop.hire("Wes", "west"), search="1001") == []
    with pytest.raises(Invalid):
        listed(shop.owner, search="x" * 201)


@pytest.mark.parametrize("queue", [pb.QUEUE_DECISION, pb.QUEUE_UNSPECIFIED])
def test_pages_hold_every_task_once(shop, queue):
    ids = {shop.submit(contact=f"{number}@example.com").id for number in range(3)}
    first = shop.owner.list_inbox(queue, page_size=2)
    second = shop.owner.list_inbox(queue, page_size=2, page_token=first.next_page_token)
    assert sorted(it.task.id for it in (*first.entries, *second.entries)) == sorted(ids)
    assert second.next_page_token == ""
    with pytest.raises(Invalid):
        listed(shop.owner, queue, page_token="-1")


def test_a_forwarded_message_is_answered_by_the_other_branch_and_stays_hidden_from_this_one(shop):
    ana, wes, task = shop.hire("Ana"), shop.hire("Wes", "west"), shop.ask("Is BK-2001 ready?")
    for wrong in ("downtown", "moon"):
        with pytest.raises(Invalid, match="west"):
            ana.forward_task(task.id, wrong)
    closed, again = (ana.forward_task(task.id, "West Side", request_id="once") for _ in range(2))
    shop.work()
    assert (closed, state(closed), closed.end_reason) == (again, "closed", "Forwarded to West Side.")
    (there,) = wes.list_tasks()
    assert (state(there), there.contact, there.draft.order_ids) == ("draft_ready", PHONE, ["BK-2001"])
    assert there.timeline[0].note == "Ana forwarded this from Main Street."
    assert "silver folder" not in str(list(ana.list_tasks()))


def test_a_forwarded_message_joins_the_customers_open_enquiry_there(shop):
    there = shop.ask("When do you open?", branch="west")
    shop.owner.forward_task(shop.ask("Is BK-2001 ready?").id, "west")
    assert [it.text for it in shop.get(there).inputs] == ["When do you open?", "Is BK-2001 ready?"]


def test_a_question_at_the_counter_gets_its_answer_and_evidence_and_leaves_nothing(shop):
    ana = shop.hire("Ana")
    said = ana.ask_at_counter("is 1001 ready").answer
    assert (said.order_ids, said.digest, "Spoke & Chain" in said.text) == (["BK-1001"], "", False)
    assert ana.ask_at_counter("Is my red tandem ready?", contact=PHONE).answer.order_ids == ["BK-1001"]
    assert ana.ask_at_counter("Is my tandem ready?").answer.asks_for_detail
    elsewhere = ana.ask_at_counter("Is BK-2001 ready?")
    assert (elsewhere.handoff.reason, elsewhere.answer.orders) == ("other_branch", [])
    assert (list(shop.owner.list_tasks()), shop.sent()) == ([], [])
