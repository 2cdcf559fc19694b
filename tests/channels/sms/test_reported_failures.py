"""Failures reported against other help desks. Copies are counted at Twilio's end."""

import threading

import pytest

from counterfoil_orchestrator.workflow.worker import LEASE
from tests.channels.sms.fake_twilio import NUMBER, error
from tests.channels.sms.steps import deliveries, now, polled, tasks, unwritable
from tests.lookup.shop import PHONE
from tests.support.stack import state
from tests.support.waiting import eventually

PAST_THE_LEASE = LEASE.total_seconds() + 1


def let_leases_pass(shop):
    for _ in range(5):
        shop.work(seconds=PAST_THE_LEASE)


def test_a_receipt_that_the_sender_cannot_write_leaves_one_copy_and_the_callback_settles_it(shop, twilio):
    with unwritable(shop, "sender", "receipts"):
        task = shop.send(shop.ask())
    let_leases_pass(shop)
    shop.stop("sender")
    shop.start()
    let_leases_pass(shop)
    assert (state(shop.get(task)), len(twilio.requests)) == ("send_unknown", 1)
    twilio.call_back(twilio.taken[0], "delivered")
    assert (state(now(shop, task)), len(twilio.requests)) == ("sent", 1)


def test_a_receipt_that_the_orchestrator_cannot_write_is_found_by_the_next_worker(shop, twilio):
    with unwritable(shop, "orchestrator", "reports"):
        task = shop.send(shop.ask())
    assert (state(task), len(twilio.taken)) == ("sending", 1)
    let_leases_pass(shop)
    task = shop.get(task)
    assert (state(task), len(twilio.requests)) == ("sent", 1)
    assert [it.provider_id for it in task.receipts] == [twilio.taken[0]["sid"]]


def test_a_twilio_that_is_slower_than_the_lease_gets_one_copy(shop, twilio, pool):
    released = threading.Event()
    twilio.faults = [lambda take: released.wait(60) and take()]
    task = shop.approve(shop.ask())
    first_worker = pool.submit(shop.work)
    try:
        eventually(lambda: twilio.requests)
        let_leases_pass(shop)
        assert state(shop.get(task)) == "send_unknown"
    finally:
        released.set()
    first_worker.result()
    let_leases_pass(shop)
    assert (state(now(shop, task)), len(twilio.requests), len(twilio.taken)) == ("sent", 1, 1)


@pytest.mark.parametrize(
    ("fault", "ends_as", "receipts"),
    [
        (lambda take: error(400, 21614), "human_handoff", ["failed"]),
        (lambda take: None, "send_unknown", ["failed"]),
        (lambda take: take(), "sent", ["failed", "unreported"]),
    ],
    ids=["refused", "lost", "taken"],
)
def test_a_failed_delivery_that_is_retried_is_sent_only_with_a_new_receipt(shop, twilio, fault, ends_as, receipts):
    task = shop.send(shop.ask())
    [first] = twilio.taken
    twilio.call_back(first, "undelivered", 30003)
    assert now(shop, task).handoff.reason == "delivery_failed"

    shop.owner.retry_task(task.id)
    twilio.call_back(first, "sent")
    task = now(shop, task)
    assert (state(task), len(twilio.requests)) == ("draft_ready", 1)

    twilio.faults = [fault]
    shop.send(task)
    twilio.call_back(first, "delivered")
    let_leases_pass(shop)
    task = now(shop, task)
    assert (state(task), deliveries(task), len(twilio.requests)) == (ends_as, receipts, 2)
    assert [it.provider_id for it in task.receipts] == [it["sid"] for it in twilio.taken]


def test_a_stop_between_approval_and_dispatch_keeps_the_reply_from_twilio(shop, twilio):
    task = shop.approve(shop.ask())
    twilio.text("STOP")
    shop.work()
    assert twilio.requests == []
    assert "opted out" in shop.get(task).handoff.detail


def test_a_stop_that_the_shop_has_not_heard_yet_is_refused_by_twilio_and_not_retried(shop, twilio):
    task = shop.approve(shop.ask())
    twilio.opted_out.add((PHONE, NUMBER))
    let_leases_pass(shop)
    assert (len(twilio.requests), twilio.taken) == (1, [])
    assert "until they text START" in shop.get(task).handoff.detail


@pytest.mark.parametrize("ways_in", [{"webhook", "polling"}])
def test_the_same_text_posted_again_and_listed_makes_one_task_whose_approval_stands(shop, twilio):
    text = twilio.receive("Is BK-1001 ready?")
    twilio.post_text(text)
    [task] = tasks(shop)
    approval = shop.approve(task).approval
    shop.stop("sender")
    shop.start()
    assert twilio.post_text(text).status_code == 200
    polled(twilio)
    [task] = tasks(shop)
    assert (state(task), len(task.inputs), len(twilio.taken)) == ("sent", 1, 1)
    assert [it.approval_id for it in task.receipts] == [approval.id]
