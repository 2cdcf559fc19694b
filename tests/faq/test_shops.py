import pytest

from tests.faq.harness import SHOPS, is_ready


@pytest.mark.parametrize("shop", SHOPS)
def test_no_question_that_the_material_leaves_open_is_ready(desks, shop):
    asked = [(branch, it) for branch, questions in SHOPS[shop]["not_ready"].items() for it in questions]
    assert [it for it in asked if is_ready(desks(shop).ask(*it))] == []


@pytest.mark.parametrize("shop", SHOPS)
def test_answerable_questions_get_the_answer_and_most_are_ready(desks, shop):
    cases = [
        (question, words, desks(shop).ask(branch, question))
        for branch, questions in SHOPS[shop]["ready"].items()
        for question, words in questions.items()
    ]
    assert [question for question, words, part in cases if words not in part.text] == []
    waiting = [question for question, _, part in cases if not is_ready(part)]
    assert len(waiting) <= 0.2 * len(cases), waiting
