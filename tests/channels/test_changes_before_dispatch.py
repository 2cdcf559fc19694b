"""The order changes between approval and dispatch. Messages are counted at the provider."""

import pytest

from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, racer, raised
from tests.support.stack import questions, state


@pytest.fixture
def settings():
    return NOTICES


def approved(shop, task, has_failed_once):
    return shop.send(task, "busy") if has_failed_once else shop.approve(task)


@pytest.mark.parametrize("has_failed_once", [False, True])
def test_a_notice_goes_nowhere_if_the_address_changes_after_approval(shop, has_failed_once):
    notice = approved(shop, raised(shop), has_failed_once)
    shop.export(racer(cell=OTHER_PHONE))
    notice = shop.settle(notice)
    (replacement,) = shop.look_again()
    shop.work(hours=2)
    assert shop.recipients() == []
    assert (state(notice), notice.draft.recipient, list(notice.receipts)) == ("cancelled", PHONE, [])
    assert (state(replacement), replacement.draft.recipient) == ("draft_ready", OTHER_PHONE)


@pytest.mark.parametrize("has_failed_once", [False, True])
def test_a_reply_never_follows_an_address_that_changes_after_approval(shop, has_failed_once):
    reply = approved(shop, shop.ask(), has_failed_once)
    shop.export({"BK-1001": {"cell": OTHER_PHONE}})
    reply = shop.settle(reply)
    assert (shop.recipients(), questions(reply)) == ([], ["identity"])
    reply = shop.send(reply, accept=True)
    assert shop.recipients() == [it.recipient for it in reply.receipts] == [PHONE]


def test_the_record_keeps_the_real_recipient_when_the_address_changes_afterwards(shop):
    sent = [shop.send(raised(shop)), shop.send(shop.ask())]
    assert shop.look(racer(cell=OTHER_PHONE) | {"BK-1001": {"cell": OTHER_PHONE}}, hours=1) == []
    assert shop.recipients() == [it.recipient for task in sent for it in shop.get(task).receipts] == [PHONE, PHONE]


@pytest.mark.parametrize("has_looked", [False, True])
@pytest.mark.parametrize("has_failed_once", [False, True])
def test_nothing_is_sent_if_an_order_goes_to_ready_and_back_before_dispatch(shop, has_failed_once, has_looked):
    notice = approved(shop, raised(shop), has_failed_once)
    (shop.look if has_looked else shop.export)(racer("In the stand"))
    notice = shop.settle(notice)
    assert (state(notice), notice.end_reason) == ("cancelled", "BK-1002 is no longer ready.")
    assert any("No further attempt can start" in it.note for it in notice.timeline) == has_failed_once
    shop.start()
    assert [state(it) for it in shop.look(racer(), minutes=5)] == ["draft_ready"]
    assert shop.sent() == []


def test_a_notice_whose_outcome_is_unknown_is_not_repeated_once_the_order_is_back_on_the_bench(shop):
    notice = shop.send(raised(shop), "lose-response")
    shop.look(racer("In the stand"), minutes=5)
    assert (len(shop.get(notice).attempts), len(shop.sent())) == (1, 1)
