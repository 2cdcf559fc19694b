"""A task's messages, subjects and corrections, put together into one reading."""

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent
from tests.reading.readers import read_marked, routes
from tests.replies.situations import CLERK

DONE = "[status: Is it done?]"
FIRST = "[status: Is {JB-73120} done?]"


def reading(*messages, **more):
    result = read_marked(*messages, **more)
    return routes(result), list(result.numbers)


@pytest.mark.parametrize("courtesy", ["[thanks: Thanks]", "Hello!"])
def test_a_greeting_or_thanks_sent_by_itself_is_not_a_question_left_unanswered(courtesy):
    assert reading(FIRST, courtesy) == reading(courtesy, FIRST) == (["status"], ["JB-73120"])


def test_each_need_and_remark_knows_its_message():
    result = read_marked(DONE, "[question: Is there parking?] [visit: I'll come tomorrow]")
    assert [it.input_version for it in (*result.needs, *result.remarks)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("message", "numbers", "in_doubt"),
    [
        ("[status: Is {73120} done? I live at 45402]", ["73120"], False),
        ("[status: Is {JB-73120} done, that's {73120}]", ["JB-73120"], False),
        ("[status: Is {JB-73120} done, not JB-73102]", ["JB-73120"], False),
        ("[status: Is JB-73120 done?]", ["JB-73120"], False),
        ("[status: Are JB-73120 and JB-73121 done?]", ["JB-73120", "JB-73121"], False),
        ("[status: Is {731} done?]", ["731"], False),
        ("[status: Is my 73120 done?]", [], False),
        ("[status: Is my {73120~0.6} done?]", ["73120"], True),
        ("[status: Is my {73120~0.4} done?]", [], True),
        ("[status: Done? Ring {07700 900123}]", [], False),
    ],
)
def test_a_candidate_counts_if_the_reader_marks_it_or_it_has_the_prefix_and_no_rival(message, numbers, in_doubt):
    result = read_marked(message)
    assert (list(result.numbers), result.numbers_in_doubt) == (numbers, in_doubt)


def test_a_whole_number_that_was_passed_over_is_kept_for_an_alternative():
    assert read_marked("[status: Is my 73120 done?]").other_numbers == (("73120",),)
    assert read_marked("[status: {73120}, not 73102]").other_numbers == (("73102",), ())


def test_a_number_beside_a_question_counts_only_if_whole_and_makes_it_a_possible_status():
    whole, part = (read_marked(f"[question: Can my son fetch {{{it}}}?]") for it in ("JB-73120", "731"))
    assert (whole.numbers, whole.needs[0].runners_up) == (("JB-73120",), (Intent.STATUS,))
    assert (part.numbers, part.needs[0].runners_up) == ((), ())


def test_a_later_number_adds_to_the_earlier_unless_the_two_read_as_a_correction():
    later = "[status: Oh, {JB-73121}]"
    assert reading(FIRST, later)[1] == ["JB-73120", "JB-73121"]
    assert reading(FIRST, later, together=f"[status: Is JB-73120 done?] {later}")[1] == ["JB-73121"]
    assert reading(FIRST, DONE)[1] == ["JB-73120"]


@pytest.mark.parametrize("earlier", ["JB-731", "JB-79999"])
def test_a_later_number_replaces_one_that_was_incomplete_or_not_found(earlier):
    assert reading(f"[status: Is {{{earlier}}} done?]", "[status: {73120}]", not_found={"JB-79999"})[1] == ["73120"]


def test_a_subject_gives_the_number_only_if_the_message_has_none():
    assert reading({"text": DONE, "subject": "{JB-70001}"})[1] == ["JB-70001"]
    assert reading({"text": FIRST, "subject": "{JB-70001}"})[1] == ["JB-73120"]
    assert reading({"text": "[status: Is my iPhone 13 done?]", "subject": "Order {JB-70001}"})[1] == ["JB-70001"]


@pytest.mark.parametrize("intent", ["change", "complaint"])
def test_an_incomplete_number_stays_with_a_concern_so_that_no_order_is_guessed(intent):
    assert reading(f"[{intent}: About {{JB-731}}]") == ([intent], ["JB-731"])


def test_a_question_that_was_passed_over_is_kept_though_it_is_a_message_of_its_own():
    assert reading(FIRST, "Who won the cup final?")[0] == ["status", "unclear"]
    assert reading(FIRST, "Anyone there?")[0] == ["status"]


def test_a_subjects_change_injury_or_deadline_stands_beside_what_the_message_says():
    assert reading({"text": DONE, "subject": "[change: Please cancel]"})[0] == ["status", "change"]
    hurt = read_marked({"text": "[complaint: Shoddy work]", "subject": "[hurt: It cut my hand]"})
    assert hurt.intents == {Intent.COMPLAINT, Intent.HURT}
    remarks = read_marked({"text": f"{DONE} [visit: I'll come]", "subject": "[deadline: Need by Friday]"}).remarks
    assert [it.intent for it in remarks] == [Intent.VISIT, Intent.DEADLINE]


@pytest.mark.parametrize(("subject", "words"), [("", "It is dangerous"), ("Dangerous", "It got hot")])
def test_a_word_for_harm_makes_an_injury_sure(subject, words):
    (need,) = read_marked({"text": f"[hurt status=0.4: {words}]", "subject": subject}).needs
    assert (need.intent, need.confidence) == (Intent.HURT, 1)


def test_a_subject_asks_only_where_the_message_is_silent_but_can_always_complain():
    assert reading({"text": "[thanks: Thanks]", "subject": FIRST}) == (["status"], ["JB-73120"])
    assert reading({"text": "", "subject": FIRST}) == (["status"], ["JB-73120"])
    assert reading({"text": DONE, "subject": "[quote: Price of a strap]"})[0] == ["status"]
    assert reading({"text": DONE, "subject": "[complaint: Shoddy work]"})[0] == ["status", "complaint"]


@pytest.mark.parametrize("prefix", ["Re:", "AW:", "Fwd:", "[EXTERNAL] RE:"])
def test_an_old_threads_subject_neither_asks_nor_names_the_order(prefix):
    assert reading({"text": DONE, "subject": f"{prefix} [complaint: Refund for JB-70001]"}) == (["status"], [])


def test_a_clerks_order_number_replaces_the_customers_and_asks_for_its_status():
    correction = {"text": "", "order_ids": ("JB-73120",), "corrected_by": CLERK}
    assert reading("[unclear: {JB-73102~0.6} then]", correction) == (["status"], ["JB-73120"])


def test_a_restated_question_replaces_the_reading_and_keeps_its_number():
    correction = {"text": DONE, "corrected_by": CLERK}
    assert reading("[complaint: {JB-73120} is late]", correction) == (["status"], ["JB-73120"])
