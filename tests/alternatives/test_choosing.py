import pytest

from counterfoil.errors import Invalid, NotAllowed, NotFound, Stale, Unavailable
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from counterfoil_orchestrator.domain.enquiry import Intent
from tests.alternatives.steps import (
    STORAGE,
    answer,
    choose,
    need,
    not_understood,
    offered,
    read_as,
    which_order,
    which_passage,
    which_price,
)
from tests.support.stack import questions, state

DELAYED = {"BK-1003": {"pickup": "2026-03-09 15:00"}}
BOTH_CHANGE = DELAYED | {"BK-1001": {"status": "In the stand", "pickup": "2026-03-10 11:00"}}


def test_a_chosen_alternative_is_a_new_version_that_needs_its_own_approval(shop):
    task = which_order(shop)
    assert (questions(task), offered(task)) == (["reading"], ["About BK-1003", "About BK-1002"])

    chosen = choose(shop, task, by=shop.hire("Ana"))

    assert (state(chosen), chosen.draft.version, chosen.draft.author.name) == ("draft_ready", 2, "Ana")
    assert (chosen.draft.text, chosen.draft.order_ids) == (task.alternatives[0].text, ["BK-1003"])
    shop.work()
    with pytest.raises(Stale):
        shop.approve(task, accept=True)
    assert shop.sent() == []
    sent = shop.send(chosen)
    assert (state(sent), shop.sent(), offered(sent)) == ("sent", [chosen.draft.text], [])
    assert shop.owner.get_report().total.approved_unedited == 0


def test_the_replaced_draft_takes_the_chosen_ones_place_so_the_same_number_goes_back(shop):
    task = which_order(shop)
    chosen = choose(shop, task, 2)
    assert (questions(chosen), offered(chosen)) == (["estimate"], ["About BK-1003", "As it was first read"])
    assert chosen.alternatives[1].text == task.draft.text

    back = choose(shop, chosen, 2)
    assert (back.draft.text, questions(back), offered(back)) == (task.draft.text, ["reading"], offered(task))


@pytest.mark.usefixtures("winter")
def test_a_chosen_passage_is_cited_and_holds_through_the_rechecks(shop):
    chosen = choose(shop, which_passage(shop))
    assert [it.source for it in chosen.draft.passages] == [STORAGE]
    assert shop.owner.refresh_task(chosen.id).draft == chosen.draft
    assert state(shop.send(chosen)) == "sent"


def test_a_chosen_price_replaces_a_revised_quote(shop):
    task = which_price(shop)
    revised = shop.owner.revise_quote(task.id, 1, [QuoteChange(service="Chain replacement")])
    chosen = choose(shop, revised)
    assert [(it.service, it.amount) for it in chosen.draft.quote.lines] == [("Full tune-up", "95.00")]
    assert state(shop.send(chosen)) == "sent"


def test_the_evidence_is_read_afresh_and_nothing_is_chosen_without_it(shop):
    task = which_order(shop)
    shop.lose_export()
    with pytest.raises(Unavailable):
        choose(shop, task)
    shop.export(DELAYED)
    assert "March 6" in task.alternatives[0].text
    assert "March 9" in choose(shop, task).draft.text


def test_a_repeated_request_chooses_once(shop):
    task = which_order(shop)
    first, again = (choose(shop, task, request_id="tap") for _ in range(2))
    assert first.draft == again.draft == shop.get(task).draft


def test_a_stale_screen_is_refused(shop):
    task = which_order(shop)
    edited = shop.owner.edit_draft(task.id, 1, f"{task.draft.text} Thanks.")
    with pytest.raises(Stale, match="Edited by"):
        choose(shop, task)
    assert shop.get(task) == edited


def test_a_stale_screen_is_refused_where_there_is_no_draft(shop):
    task = not_understood(shop)
    assert not task.HasField("draft")
    shop.submit("Hello?")
    with pytest.raises(Stale, match="wrote again"):
        choose(shop, task)


def test_a_number_that_is_not_offered_is_refused_and_leaves_an_approval_alone(shop):
    approved = shop.approve(which_order(shop), accept=True)
    for number in (-1, 0, 3):
        with pytest.raises(Invalid, match="has: 1, 2"):
            choose(shop, approved, number)
    assert shop.get(approved) == approved


def test_it_is_refused_with_nothing_on_offer_at_another_branch_and_once_the_task_has_ended(shop):
    task = which_order(shop)
    with pytest.raises(NotFound):
        choose(shop, task, by=shop.hire("Wes", "west"))
    shop.owner.close_task(task.id)
    with pytest.raises(NotAllowed, match="closed"):
        choose(shop, task)
    with pytest.raises(NotAllowed, match="no alternatives"):
        choose(shop, shop.ask())


def test_choosing_voids_an_approval(shop):
    chosen = choose(shop, shop.approve(which_order(shop), accept=True))
    shop.work()
    assert (state(chosen), chosen.HasField("approval"), shop.sent()) == ("draft_ready", False, [])


def test_from_a_handoff_the_clerk_is_asked_whether_it_is_dealt_with(shop):
    chosen = choose(shop, not_understood(shop))
    assert (state(chosen), questions(chosen)) == ("awaiting_review", ["handoff"])
    assert offered(chosen) == ["As a go-ahead or a change"]
    assert state(shop.send(answer(shop, chosen))) == "sent"


def test_a_procedural_question_is_carried_over_and_an_answer_is_not(shop):
    task = which_order(shop)
    task = choose(shop, shop.owner.reject_draft(task.id, 1, "Wrong bike."))
    assert questions(choose(shop, task)) == ["estimate", "handoff"]
    shop.owner.close_task(task.id)

    answered = answer(shop, which_order(shop))
    assert (state(answered), len(answered.alternatives)) == ("draft_ready", 2)
    assert questions(choose(shop, choose(shop, answered))) == ["reading"]


def test_a_reading_that_needs_a_person_is_handed_off_with_its_own_next_step(shop):
    chosen = choose(shop, not_understood(shop), 2)
    assert (chosen.handoff.reason, "BK-1001" in chosen.handoff.next_step) == ("change", True)


def test_a_clerks_saved_words_are_offered_back(shop):
    task = which_order(shop)
    words = f"{task.draft.text} See you soon."
    assert choose(shop, shop.owner.edit_draft(task.id, 1, words)).replaced_draft.text == words


def test_a_complaint_stays_marked_whatever_is_chosen(shop):
    asked = need(Intent.STATUS, "Is BK-1001 ready?"), need(Intent.COMPLAINT, "This has taken far too long.")
    task = read_as(shop, *asked, numbers=("BK-1001",))
    assert (task.handoff.reason, offered(task)) == ("complaint", ["Only what they ask"])

    settled = answer(shop, choose(shop, task))

    assert (state(settled), questions(settled)) == ("awaiting_review", [])
    assert settled.complaint_since == task.complaint_since


def test_choosing_a_complaint_marks_the_conversation_and_going_back_does_not_clear_it(shop):
    task = read_as(shop, need(Intent.STATUS, "Is BK-1001 ever coming?", Intent.COMPLAINT), numbers=("BK-1001",))
    chosen = choose(shop, task)
    assert (chosen.handoff.reason, chosen.HasField("complaint_since")) == ("complaint", True)
    assert choose(shop, chosen).complaint_since == chosen.complaint_since


def test_a_possible_opt_out_that_a_change_had_hidden_keeps_the_task_handed_off(shop):
    asked = need(Intent.STATUS, "Is BK-1001 ready?"), need(Intent.CHANGE, "Please stop texting me.")
    task = read_as(shop, *asked, numbers=("BK-1001",))
    assert task.handoff.reason == "change"

    chosen = choose(shop, task)

    assert (chosen.handoff.reason, "ready" in chosen.draft.text) == ("possible_opt_out", True)
    assert len(shop.owner.get_opt_out(task_id=task.id).holds) == 1


@pytest.mark.parametrize("recheck", ["refresh", "approve", "answer"])
def test_a_recheck_that_finds_new_facts_rewrites_the_alternatives_too(shop, recheck):
    task = which_order(shop)
    shop.export(BOTH_CHANGE)
    if recheck == "refresh":
        shop.owner.refresh_task(task.id)
    else:
        with pytest.raises(Stale):
            shop.approve(task, accept=True) if recheck == "approve" else answer(shop, task)
    assert "March 9" in shop.get(task).alternatives[0].text


def test_new_facts_just_before_sending_drop_them(shop):
    task = shop.approve(which_order(shop), accept=True)
    shop.export(BOTH_CHANGE)
    shop.work()
    assert (shop.get(task).draft.version, offered(shop.get(task)), shop.sent()) == (2, [], [])


def test_old_alternatives_are_read_again_when_the_task_is_opened_although_its_own_facts_hold(shop):
    task = which_order(shop)
    shop.clock.advance(minutes=6)
    shop.export(DELAYED)
    opened = shop.get(task)
    assert (opened.revision, "March 9" in opened.alternatives[0].text) == (task.revision, True)
    shop.lose_export()
    assert offered(shop.get(task)) == []
