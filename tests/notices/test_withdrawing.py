import pytest

from counterfoil.errors import NotAllowed, Stale, Unavailable
from tests.lookup.shop import HEADER, PHONE, row
from tests.notices.shop import OTHER_PHONE, occasions, racer, raised
from tests.support.stack import questions, state


def leave_out_the_racer(shop):
    shop.export()
    file = shop.folder / "orders.csv"
    shop.replace_export("".join(it for it in file.read_text().splitlines(keepends=True) if "BK-1002" not in it))


@pytest.mark.parametrize(
    ("status", "why"),
    [
        ("Picked up", "has been collected"),
        ("In the stand", "is no longer ready"),
        ("Void", "has been cancelled"),
        ("Lost", "is no longer shown as wholly ready"),
    ],
)
def test_the_next_look_withdraws_a_notice_and_another_is_raised_if_the_order_is_ready_again(shop, status, why):
    notice = raised(shop)
    assert shop.look(racer(status)) == []
    notice = shop.get(notice)
    assert (state(notice), notice.notice.withdrawn, notice.end_reason) == ("cancelled", True, f"BK-1002 {why}.")
    assert occasions(shop.look(racer())) == [("BK-1002", "ready_notice", 0)]


def test_a_second_item_on_the_bench_withdraws_it(shop):
    notice = raised(shop)
    shop.replace_export(
        HEADER + row("BK-1002", bike="blue racer") + row("BK-1002", bike="trailer", status="In the stand")
    )
    shop.look_again()
    assert shop.get(notice).notice.withdrawn


@pytest.mark.parametrize("was_sent", [False, True])
def test_an_order_that_vanishes_and_returns_is_announced_once(shop, was_sent):
    notice = shop.send(raised(shop)) if was_sent else raised(shop)
    leave_out_the_racer(shop)
    shop.look_again()
    assert state(shop.get(notice)) == ("sent" if was_sent else "cancelled")
    assert len(shop.look(racer())) == (not was_sent)


def test_an_old_order_that_vanishes_and_returns_is_still_old(shop):
    shop.look(racer())
    leave_out_the_racer(shop)
    assert shop.look_again() == shop.look(racer()) == []


@pytest.mark.parametrize("trouble", ["lost", "old", "bad row"])
def test_a_source_that_cannot_say_neither_withdraws_nor_announces_again(shop, trouble):
    notice = raised(shop)
    if trouble == "lost":
        shop.lose_export()
    elif trouble == "old":
        shop.export()
        shop.clock.advance(hours=5)
    else:
        shop.export(racer(changed="soon"))
    assert shop.look_again() == []
    with pytest.raises(Unavailable):
        shop.approve(notice)
    assert shop.look(racer()) == []
    assert state(shop.send(notice)) == "sent"


def test_a_clerk_is_asked_to_check_the_shelf_once_the_export_is_old(shop):
    notice = raised(shop)
    shop.clock.advance(hours=5)
    notice = shop.get(notice)
    assert questions(notice) == ["stale_record"]
    checked = shop.owner.answer_question(notice.id, notice.draft.version, notice.draft.open_questions[0].id, yes=True)
    assert state(shop.send(checked)) == "sent"


@pytest.mark.parametrize("limits", [{"rechecks": 2}])
def test_an_approved_notice_that_cannot_be_rechecked_goes_to_a_clerk_who_can_start_it_again(shop):
    notice = shop.approve(raised(shop))
    shop.lose_export()
    assert (shop.settle(notice).handoff.reason, shop.sent()) == ("recheck_unavailable", [])
    shop.owner.retry_task(notice.id)
    assert shop.settle(notice).handoff.reason == "lookup_unavailable"
    shop.export(racer())
    shop.owner.retry_task(notice.id)
    assert state(shop.settle(notice)) == "draft_ready"


@pytest.mark.parametrize("has_looked", [False, True])
def test_approving_a_notice_whose_order_has_gone_is_refused_with_the_reason(shop, has_looked):
    notice = raised(shop)
    (shop.look if has_looked else shop.export)(racer("Picked up"))
    with pytest.raises(Stale, match="BK-1002 has been collected") as refusal:
        shop.approve(notice)
    assert (refusal.value.reason, state(shop.get(notice))) == ("NOTICE_WITHDRAWN", "cancelled")


def test_a_new_address_replaces_the_waiting_notice_with_one_that_needs_its_own_approval(shop):
    notice = raised(shop)
    shop.export(racer(cell=OTHER_PHONE))
    shop.clock.advance(minutes=6)
    assert (state(shop.get(notice)), shop.get(notice).draft.recipient) == ("cancelled", PHONE)
    assert [(state(it), it.contact) for it in shop.look_again()] == [("draft_ready", OTHER_PHONE)]


def test_a_notice_that_did_not_arrive_is_raised_again_once_the_address_is_put_right(shop):
    notice = shop.send(raised(shop), "bounce")
    shop.hear(lambda: shop.get(notice).handoff.reason == "delivery_failed")
    assert shop.look(racer(cell=OTHER_PHONE)) == []
    shop.owner.retry_task(notice.id)
    assert shop.settle(notice).notice.withdrawn
    assert [it.contact for it in shop.look_again()] == [OTHER_PHONE]


@pytest.mark.parametrize("ending", ["cancel_task", "close_task"])
def test_a_notice_that_a_clerk_has_ended_does_not_come_back_but_its_reminders_come(shop, ending):
    getattr(shop.owner, ending)(raised(shop).id, "I rang her.")
    assert shop.look(racer()) == shop.look() == shop.look(racer()) == []
    assert occasions(shop.look(racer(), days=7)) == [("BK-1002", "reminder", 7)]


@pytest.mark.parametrize("guarantee", ["none"])
def test_a_notice_that_may_have_gone_is_left_to_a_clerk_and_is_never_raised_again(shop):
    notice = shop.send(raised(shop), "lose-response")
    shop.look()
    assert state(shop.get(notice)) == "send_unknown"
    shop.owner.return_to_review(notice.id)
    shop.look()
    assert shop.get(notice).notice.withdrawn
    assert (shop.look(racer()), len(shop.sent())) == ([], 1)


def test_a_notice_cannot_be_corrected_or_forwarded(shop):
    notice = raised(shop)
    with pytest.raises(NotAllowed):
        shop.owner.correct_task(notice.id, order_ids=["BK-1001"])
    with pytest.raises(NotAllowed):
        shop.owner.forward_task(notice.id, "west")
