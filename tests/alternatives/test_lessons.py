"""What a clerk chooses or corrects is offered to the owner, and once accepted answers the next such message."""

import json
import tomllib

import pytest

from counterfoil.errors import Invalid, NotAllowed, Unavailable
from counterfoil_orchestrator.domain.draft import Reply
from counterfoil_orchestrator.domain.enquiry import Intent, Reading
from counterfoil_orchestrator.domain.lessons import taught_by
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.replies.understand.alternatives import other_readings
from tests.alternatives.steps import (
    LODGERS,
    SPECIAL,
    STORAGE,
    answer,
    choose,
    need,
    not_understood,
    read_as,
    which_order,
    which_passage,
    which_price,
)
from tests.quotes.conftest import PRICES
from tests.support.files import save_finished
from tests.support.stack import state

STRANGER = "other@example.org"
JARGON = "Has the eagle landed?"


def waiting(shop):
    return [(it.question, it.source, it.service, it.route) for it in shop.owner.list_confirmed_questions()]


def accept(shop, **more):
    (only,) = shop.owner.list_confirmed_questions()
    return shop.owner.accept_question(only.id, **more)


def correct(shop, task, text="", **more):
    shop.owner.correct_task(task.id, text=text, **more)
    shop.work()
    return shop.get(task)


def quoted(task):
    return state(task), [it.service for it in task.draft.quote.lines]


def save_case(shop, *messages, **labels):
    (shop.folder / "cases").mkdir(exist_ok=True)
    case = {"id": "kept", "branch": "downtown", "from": STRANGER, "messages": messages, **labels}
    (shop.folder / "cases/replies.jsonl").write_text(json.dumps(case))


@pytest.mark.usefixtures("winter")
def test_a_chosen_passage_answers_the_next_such_question(shop):
    task = choose(shop, which_passage(shop), by=shop.hire("Ana"))
    assert waiting(shop) == [(LODGERS, STORAGE, "", "")]
    kept = accept(shop)
    assert (kept.confirmed_by.name, kept.task_id, "dry loft" in kept.passage_text) == ("Ana", task.id, True)

    later = shop.ask(LODGERS, STRANGER)
    assert (state(later), [it.source for it in later.draft.passages], waiting(shop)) == ("draft_ready", [STORAGE], [])


def test_a_chosen_price_answers_the_next_such_question_but_only_once_accepted(shop):
    shop.send(choose(shop, which_price(shop)))
    assert waiting(shop) == [(SPECIAL, "", "Full tune-up", "")]
    assert quoted(shop.ask(SPECIAL, "first@example.org")) != ("draft_ready", ["Full tune-up"])

    accept(shop)

    assert quoted(shop.ask(SPECIAL, STRANGER)) == ("draft_ready", ["Full tune-up"])


def test_a_chosen_route_takes_the_next_such_message_and_no_other(shop):
    shop.owner.close_task(choose(shop, not_understood(shop, JARGON), 2).id)
    assert waiting(shop) == [(JARGON, "", "", "change")]

    accept(shop)

    assert shop.ask(JARGON, STRANGER).handoff.reason == "change"
    assert state(shop.ask("Is BK-1001 ready?")) == "draft_ready"


def test_a_correction_pairs_the_customers_words_with_what_the_restated_question_came_to_mean(shop):
    task = correct(shop, not_understood(shop, JARGON), "How much is a chain replacement?")
    assert quoted(task) == ("draft_ready", ["Chain replacement"])
    assert waiting(shop) == [(JARGON, "", "Chain replacement", "quote")]

    accept(shop)

    assert quoted(shop.ask(JARGON, STRANGER)) == ("draft_ready", ["Chain replacement"])


def test_a_second_correction_replaces_the_first_and_keeps_the_customers_words(shop):
    task = correct(shop, not_understood(shop, JARGON), "How much is a chain replacement?")
    correct(shop, task, "Is BK-1001 ready?")
    assert waiting(shop) == [(JARGON, "", "", "status")]


def test_only_the_last_choice_is_offered_and_none_after_going_back(shop):
    task = choose(shop, choose(shop, which_price(shop), 1), 2)
    assert waiting(shop) == [(SPECIAL, "", "Wheel truing", "")]
    choose(shop, task, 1)
    assert waiting(shop) == []


def test_a_choice_that_is_then_rejected_is_not_offered_whatever_is_written_instead(shop):
    task = choose(shop, which_price(shop))
    shop.owner.reject_draft(task.id, 2, "Not that either.")
    answer(shop, shop.owner.edit_draft(task.id, 0, "Please ring us."))
    assert waiting(shop) == []


@pytest.mark.usefixtures("winter")
def test_a_confirmed_passage_gives_way_to_one_that_is_chosen_afterwards(shop):
    choose(shop, answer(shop, which_passage(shop)))
    assert waiting(shop) == [(LODGERS, STORAGE, "", "")]


def test_a_lesson_outlasts_the_customers_next_message_and_is_offered_once(shop):
    answer(shop, choose(shop, not_understood(shop, JARGON)))
    shop.ask("And what are your opening hours?")
    (only,) = shop.owner.list_confirmed_questions()
    shop.owner.dismiss_question(only.id)
    assert (only.route, waiting(shop), (shop.folder / "questions.toml").exists()) == ("status", [], False)


def test_a_choice_between_two_intents_of_one_route_teaches_no_route():
    first = Reading((need(Intent.HOURS, "Can I drop it off late?", Intent.QUESTION),))
    _, chosen = next(other_readings(first))
    assert (chosen.intents, taught_by(first, chosen, Reply("", ""))) == ({Intent.QUESTION}, None)


@pytest.mark.parametrize("lacks", [Fit.LACKS_ITEM, Fit.LACKS_WORK])
def test_a_price_is_not_taught_to_words_that_lack_the_detail_that_decides_it(shop, lacks):
    picks = tuple(Pick(lacks, it) for it in ("Basic tune-up", "Full tune-up"))
    task = choose(shop, read_as(shop, need(Intent.QUOTE, "How much is a tune-up?", picks=picks)))
    assert (quoted(task), waiting(shop)) == (("draft_ready", ["Basic tune-up"]), [])


def test_choosing_an_order_or_passing_over_a_complaint_teaches_nothing(shop):
    shop.owner.close_task(choose(shop, which_order(shop)).id)
    asked = need(Intent.STATUS, "Is BK-1001 ready?"), need(Intent.COMPLAINT, "This has taken far too long.")
    choose(shop, read_as(shop, *asked, numbers=("BK-1001",)))
    assert waiting(shop) == []


@pytest.mark.parametrize(
    "said",
    [
        need(Intent.HURT, "I cut my hand on it."),
        need(Intent.OPTOUT, "No more texts."),
        need(Intent.UNCLEAR, "And that one?", leans=True),
    ],
)
def test_words_of_harm_an_opt_out_and_words_that_lean_on_others_are_not_taught_away(shop, said):
    assert correct(shop, read_as(shop, said), "Is BK-1001 ready?").draft.order_ids == ["BK-1001"]
    assert waiting(shop) == []


@pytest.mark.parametrize(
    ("taught", "other"),
    [
        ("Is a Kensington 13 Pro special something that you could price for me today?", ("13", "14")),
        ("Could you please tell me how much the Kensington special costs with the chain?", ("chain", "fork")),
    ],
)
def test_a_price_is_not_taught_to_a_question_with_another_figure_or_another_word_of_the_list(shop, taught, other):
    choose(shop, which_price(shop, taught))
    accept(shop)
    assert quoted(shop.ask(taught, STRANGER)) == ("draft_ready", ["Full tune-up"])
    assert quoted(shop.ask(taught.replace(*other), "third@example.org")) != ("draft_ready", ["Full tune-up"])


def test_the_owners_wording_is_kept_in_place_of_the_customers(shop):
    choose(shop, which_price(shop, f"{SPECIAL} Thanks, Wanda"))
    accept(shop, wording=SPECIAL)
    (entry,) = tomllib.loads((shop.folder / "questions.toml").read_text())["questions"]
    assert (entry.keys(), entry["question"]) == ({"question", "service", "origin"}, SPECIAL)


def test_a_price_that_has_left_the_list_is_not_accepted(shop):
    choose(shop, which_price(shop))
    save_finished(shop.folder / "prices.csv", PRICES.replace("Full tune-up", "Deluxe tune-up"))
    with pytest.raises(Invalid, match="no longer has"):
        accept(shop)


def test_a_price_is_not_accepted_if_a_case_would_fail(shop):
    choose(shop, which_price(shop))
    save_case(shop, "Hello", {"shop": "How can we help?"}, SPECIAL, states=["human_handoff"], must_not=["95"])
    with pytest.raises(NotAllowed, match="kept"):
        accept(shop)
    assert not (shop.folder / "questions.toml").exists()

    save_case(shop, SPECIAL, states=["draft_ready"], must=["95"])
    assert accept(shop).service == "Full tune-up"


def test_a_route_is_not_accepted_if_a_case_would_fail_or_cannot_be_tried(shop):
    choose(shop, not_understood(shop, JARGON), 2)
    save_case(shop, "Is BK-1001 ready?", states=["draft_ready"], must=["ready"])
    with pytest.raises(NotAllowed, match="kept"):
        accept(shop, wording="Is BK-1001 ready?")
    shop.lose_export()
    with pytest.raises(Unavailable, match="cannot be tried"):
        accept(shop, wording="Is BK-1001 ready?")
    assert accept(shop).route == "change"
