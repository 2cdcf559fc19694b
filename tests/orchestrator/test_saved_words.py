"""Whatever replaces the words that a clerk saved, they are offered back."""

import pytest

from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from tests.support.stack import state

OWN_WORDS = "Thank you for your patience, and sorry for the wait."
STATUS, COMPLAINT = "Is BK-1001 ready?", "You scratched my frame and I am very unhappy"


@pytest.fixture
def settings():
    return '[quotes]\nprices = "prices.csv"'


def saved(shop, message=STATUS):
    (shop.folder / "prices.csv").write_text("service,price,unit,days\nTune-up,60,each,2\n")
    task = shop.ask(message)
    return shop.owner.edit_draft(task.id, task.draft.version, OWN_WORDS)


def answer(shop, task, **said):
    shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, **said)


def change_the_order(shop, task):
    shop.export({"BK-1001": {"status": "Void"}})
    shop.owner.refresh_task(task.id)


def revise_the_quote(shop, task):
    shop.owner.revise_quote(task.id, task.draft.version, [QuoteChange(service="Tune-up", quantity=2)])


REPLACEMENTS = {
    "the customer writes again": (STATUS, lambda shop, _: shop.submit("And is BK-1003 ready?")),
    "they write again about a complaint": (COMPLAINT, lambda shop, _: shop.submit("Well?")),
    "it is not dealt with": (COMPLAINT, lambda shop, task: answer(shop, task, yes=False)),
    "the quote is revised": ("How much is a tune-up?", revise_the_quote),
    "an estimate is given": ("Is BK-1002 ready?", lambda shop, task: answer(shop, task, yes=True, date="2026-03-06")),
    "the order changes": (STATUS, change_the_order),
    "it is corrected": (STATUS, lambda shop, task: shop.owner.correct_task(task.id, order_ids=["BK-1003"])),
    "it is rejected": (STATUS, lambda shop, task: shop.owner.reject_draft(task.id, task.draft.version, "Not yet.")),
}


@pytest.mark.parametrize("how", REPLACEMENTS)
def test_they_are_offered_until_they_are_put_back(shop, how):
    message, replace = REPLACEMENTS[how]
    task = saved(shop, message)
    assert not task.HasField("replaced_draft")
    replace(shop, task)
    task = shop.settle(task)
    assert (task.replaced_draft.text, task.draft.text != OWN_WORDS) == (OWN_WORDS, True)
    task = shop.owner.edit_draft(task.id, task.draft.version, task.replaced_draft.text)
    assert (task.draft.text, task.HasField("replaced_draft")) == (OWN_WORDS, False)


def test_words_that_went_out_are_not_offered_again(shop):
    shop.send(saved(shop, "Is BK-1999 ready?"), accept=True)
    task = shop.ask("Sorry, BK-1001")
    assert (state(task), len(task.drafts), task.HasField("replaced_draft")) == ("draft_ready", 3, False)


def test_a_template_that_is_replaced_is_not_offered(shop):
    shop.ask()
    assert not shop.ask("And is BK-1003 ready?").HasField("replaced_draft")
