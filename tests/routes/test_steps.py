"""Chains of operations, mostly by way of the example support ticket."""

import pytest

from tests.routes.shop import TROUBLE, answer, asked, declare, facts, reports_trouble, routes
from tests.support.scripted_model import answers, error
from tests.support.stack import state

USUAL = "Thank you for telling us about this. We have received your message, and it is with a member of our team."
SUMMARY = "The booking page gives an error."
KIND = f"Sorry for the trouble. {USUAL}"


def test_with_no_model_the_template_and_a_question_stand_in(shop):
    task = reports_trouble(shop)
    assert (routes(task), asked(task)) == (["support_ticket"], ["route:support_ticket.draft"])
    assert not task.draft.HasField("worded_by")
    assert state(shop.send(answer(shop, task, yes=True))) == "sent"
    assert shop.sent() == [f"Hi, it's Spoke & Chain. {USUAL}"]


def test_the_second_step_gets_only_the_firsts_output_and_no_recheck_asks_again(shop, model):
    model.script("summary", answers(summary=SUMMARY))
    model.script("ticket_reply", answers(text=KIND))
    task = reports_trouble(shop)
    (request,) = map(str, model.requests["ticket_reply"])
    assert (SUMMARY in request, TROUBLE in request) == (True, False)
    assert (state(task), task.draft.worded_by.operation) == ("draft_ready", "ticket_reply")
    assert model.requests["draft"] == []
    assert facts(task)["triage.summary"] == SUMMARY
    sent = shop.send(task)
    assert (len(sent.model_calls), shop.sent()) == (len(task.model_calls), [f"Hi, it's Spoke & Chain. {KIND}"])


@pytest.mark.parametrize(
    "response",
    [
        answers(text="It will be fixed by Friday."),
        answers(text="We will give you a free service for your trouble."),
        answers(approved=True),
        error(500),
    ],
)
def test_a_step_that_invents_or_fails_leaves_the_template_and_a_question(shop, model, response):
    model.script("summary", answers(summary=SUMMARY))
    model.script("ticket_reply", response)
    task = reports_trouble(shop)
    assert (task.draft.text, asked(task)) == (f"Hi, it's Spoke & Chain. {USUAL}", ["route:support_ticket.draft"])
    assert any('"draft" gave nothing' in it.note for it in task.timeline)
    assert (task.draft.HasField("worded_by"), shop.sent()) == (False, [])


def test_a_step_is_not_run_without_the_output_that_it_needs(shop, model):
    assert asked(reports_trouble(shop)) == ["route:support_ticket.draft"]
    assert model.requests["ticket_reply"] == []


def test_a_step_runs_only_if_its_condition_holds(shop, model):
    step = '[steps.gist]\noperation = "summary"\ninputs.message = "template"\nif.channel = "email"'
    declare(shop.folder, f'title = "Mine"\n{step}')
    shop.start()
    model.script("summary", answers(summary="Thanks."))
    tasks = [shop.owner.start_route("mine", it, branch="downtown") for it in ("+16145550188", "a@example.com")]
    shop.work()
    assert [(facts(shop.get(it)), state(shop.get(it))) for it in tasks] == [
        ({}, "draft_ready"),
        ({"gist.summary": "Thanks."}, "draft_ready"),
    ]


def test_a_routes_own_template_is_checked_too(shop):
    declare(shop.folder, 'title = "Mine"', "That will be $40.")
    shop.start()
    task = shop.owner.start_route("mine", "a@example.com", branch="downtown")
    shop.work()
    assert (state(shop.get(task)), [it.claim for it in shop.get(task).draft.findings]) == ("awaiting_review", ["$40"])


def test_a_template_that_fails_hands_off_and_hides_no_complaint(shop):
    declare(shop.folder, 'title = "Mine"\n[questions.a]\nask = "?"\nanswers = ["x"]', "Hello{{ a + 1 if a }}")
    shop.start()
    for contact, text, reason in (("a@x.example", "", "route_failed"), ("b@x.example", "I am furious", "complaint")):
        task = shop.owner.start_route("mine", contact, text, branch="downtown", answers={"a": "x"})
        shop.work()
        assert shop.get(task).handoff.reason == reason
