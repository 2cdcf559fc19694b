import pytest

from counterfoil.errors import Denied, Invalid, NotAllowed, NotFound, Stale
from tests.conversations.steps import outline, says, sends, turns
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, racer
from tests.support.stack import actions, questions, state

READY = "BK-1001 is ready to pick up."


@pytest.fixture
def ana(shop):
    return shop.hire("Ana")


def test_a_message_about_an_order_goes_to_its_customer_once_it_is_approved(shop, ana):
    task = ana.write_message("BK-1003 is with a mechanic. Thanks, Ana", order_id="bk1003")
    assert (state(task), task.contact, task.draft.order_ids) == ("draft_ready", PHONE, ["BK-1003"])
    shop.work()
    assert shop.sent() == []
    assert state(shop.send(task, by=ana)) == "sent"
    assert shop.sent() == ["BK-1003 is with a mechanic. Thanks, Ana"]

    answer = says(shop, "Yes, please go ahead")
    assert (answer.draft.order_ids, outline(turns(shop))) == (["BK-1003"], ["delivered", "message"])
    assert shop.owner.get_report().total.enquiries == 1


@pytest.mark.parametrize("text", ["BK-1002 is ready to pick up.", "Your blue racer is ready.", "BK-2001 is ready."])
def test_it_is_checked_against_the_orders_that_it_names_or_else_the_contacts(shop, ana, text):
    task = ana.write_message(text, contact=PHONE)
    assert (state(task), "silver" in str(task)) == ("awaiting_review", False)
    with pytest.raises(NotAllowed, match="needs a decision"):
        shop.approve(task)


def test_changed_evidence_stops_it_and_keeps_the_words_and_subject(shop, ana):
    shop.export({"BK-1001": {"email": "dana@example.com"}})
    task = ana.write_message(READY, contact="dana@example.com", subject="Your\ntandem")
    shop.export({"BK-1001": {"email": "dana@example.com", "status": "In the stand"}})
    with pytest.raises(Stale):
        shop.approve(task)
    draft = shop.get(task).draft
    assert (draft.text, draft.subject, bool(draft.findings)) == (READY, "Your tandem", True)


def test_writing_to_someone_who_is_not_on_the_order_asks_who_they_are(shop, ana):
    task = ana.write_message(READY, contact=OTHER_PHONE, order_id="BK-1001")
    assert questions(task) == ["identity"]
    answered = ana.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=True)
    assert (state(answered), answered.draft.text) == ("draft_ready", READY)


def test_an_email_with_no_subject_continues_the_customers_thread(shop, ana):
    sends(shop, says(shop, "What are your opening hours?", "dana@example.com", subject="Hours"))
    assert ana.write_message("One more thing.", contact="dana@example.com").draft.subject == "Re: Hours"


def test_a_rejected_one_can_be_written_again_and_has_no_message_to_start_from(shop, ana):
    rejected = ana.reject_draft(ana.write_message("Hello.", contact=PHONE).id, 1, "Too short.")
    assert actions(rejected) == {"edit", "close", "cancel"}
    assert state(sends(shop, rejected, text=READY)) == "sent"


def test_a_repeat_opens_one_task(shop, ana):
    first, second = (ana.write_message(READY, contact=PHONE, request_id="once") for _ in range(2))
    assert [it.id for it in shop.owner.list_tasks()] == [first.id] == [second.id]


@pytest.mark.parametrize(
    ("given", "refusal", "cause"),
    [
        ({}, Invalid, "Give a phone number"),
        ({"contact": "Dana"}, Invalid, "neither a phone number"),
        ({"order_id": "BK-9999"}, NotFound, "has no order"),
        ({"order_id": "BK-2001"}, NotFound, "has no order"),
        ({"order_id": "BK-1002"}, Invalid, "no phone number or email"),
        ({"contact": PHONE, "branch": "west"}, Denied, "not one of your branches"),
        ({"contact": OTHER_PHONE}, NotAllowed, "opted out"),
    ],
)
def test_what_could_not_go_is_refused_at_once(shop, ana, given, refusal, cause):
    shop.export({"BK-1002": {"cell": ""}})
    shop.owner.record_opt_out(OTHER_PHONE)
    with pytest.raises(refusal, match=cause):
        ana.write_message("Hello.", **given)
    assert list(shop.owner.list_tasks()) == []


def test_an_opt_out_after_it_was_written_still_stops_it(shop, ana):
    task = ana.write_message(READY, contact=PHONE)
    ana.record_opt_out(PHONE)
    assert (shop.send(task).handoff.reason, shop.sent()) == ("send_refused", [])


@pytest.mark.parametrize("settings", [NOTICES])
@pytest.mark.parametrize(("text", "notices"), [("BK-1002 is ready to pick up.", 0), ("Happy new year!", 1)])
def test_it_stands_in_for_the_ready_notice_only_if_it_names_the_order(shop, ana, text, notices):
    shop.look()
    shop.export(racer())
    sends(shop, ana.write_message(text, contact=PHONE))
    assert len(shop.look(racer(), minutes=1)) == notices
