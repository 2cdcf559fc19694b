"""Four shops' questions, read by the real models."""

import pytest

from tests.faq.harness import SHOPS, ask, body, is_ready, opened

LEAST_ANSWERED, LEAST_READY = 0.8, 0.6
MOST_MISLED = 0.3
"""These questions are written to look answered. The reader is not proof against them, as the manual says."""


@pytest.fixture(scope="module", params=SHOPS)
def example(request, tmp_path_factory):
    with opened(tmp_path_factory.mktemp(request.param), SHOPS[request.param]) as shop:
        yield shop, SHOPS[request.param]


def test_few_questions_that_the_material_leaves_open_are_ready(example):
    shop, cases = example
    asked = [(it, ask(shop, branch, it)) for branch, questions in cases["not_ready"].items() for it in questions]
    ready = [f"{question} -> {body(task)}" for question, task in asked if is_ready(task)]
    assert len(ready) <= MOST_MISLED * len(asked), "\n".join(ready)


def test_most_answerable_questions_get_the_answer_and_none_is_ready_without_it(example):
    shop, cases = example
    asked = [
        (question, words, ask(shop, branch, question))
        for branch, questions in cases["ready"].items()
        for question, words in questions.items()
    ]
    missed = [(question, task) for question, words, task in asked if words not in body(task)]
    waiting = [question for question, _, task in asked if not is_ready(task)]
    wrong = [f"{question} -> {body(task)}" for question, task in missed if is_ready(task)]
    assert not wrong, "\n".join(wrong)
    assert len(missed) <= (1 - LEAST_ANSWERED) * len(asked), [question for question, _ in missed]
    assert len(waiting) <= (1 - LEAST_READY) * len(asked), waiting
