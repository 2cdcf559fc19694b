"""A model words the draft, and the template takes its place whenever it cannot be trusted."""

import json

import pytest

from counterfoil.errors import Stale
from counterfoil_orchestrator.replies.verify import checker
from counterfoil_orchestrator.workflow.model import rewording
from tests.notices.shop import NOTICES, raised
from tests.support.scripted_model import answers, calls, completion, error
from tests.support.stack import questions, state

READY = "Thanks for your message. Your red tandem, order BK-1001, is ready to pick up."
STITCHING = '[orders.stages.Cleaned]\nphase = "in_progress"\nsays = "cleaned, with the stitching still to do"'
BOOTS = {"BK-1003": {"bike": "brown boots", "status": "Cleaned"}}
ON_THE_BENCH = "Your blue racer, order BK-1002, is with a mechanic."


def words(text=READY, order="BK-1001", unresolved=(), **more):
    return answers(text=text, order_reference=order, unresolved_questions=unresolved, **more)


def reasons(task):
    return [call.reason for call in task.model_calls if call.operation == "draft"]


def is_the_models(task):
    return task.draft.HasField("worded_by")


def test_a_models_draft_is_approved_and_sent_once_with_no_further_call(shop, model):
    model.script("draft", words())
    task = shop.ask()
    assert (state(task), task.draft.worded_by.prompt_version) == ("draft_ready", "2")
    assert task.draft.worded_by.model == "scripted"
    assert task.draft.text.startswith("Hi, it's ")
    assert task.draft.text.endswith(READY)
    assert shop.sent() == []

    asked = sum(map(len, model.requests.values()))
    assert state(shop.send(task)) == "sent"
    assert shop.sent() == [task.draft.text]
    assert sum(map(len, model.requests.values())) == asked


def test_an_email_keeps_the_shops_greeting_sign_off_and_subject(shop, model):
    template = shop.ask(contact="dana@example.com").draft
    model.script("draft", words(body := "Order BK-1001 is ready to pick up."))
    draft = shop.ask(contact="lee@example.com").draft
    greeting, _, sign_off = template.text.split("\n\n")
    assert (draft.text, draft.subject) == (f"{greeting}\n\n{body}\n\n{sign_off}", template.subject)
    given = json.loads(model.requests["draft"][-1]["messages"][1]["content"])
    assert given.keys() == {"message", "evidence", "reply", "keep"}
    assert given["reply"] == template.text.split("\n\n")[1]


BAD_ANSWERS = {
    "approves": (words(approved=True), 2),
    "invents a date": (words("Order BK-1003 is cleaned, with the stitching still to do by 5 March.", "BK-1003"), 2),
    "says completed": (words("Your brown boots, order BK-1003, are completed.", "BK-1003"), 2),
    "leaves out the stitching": (words("Order BK-1003 is cleaned. Collect on Friday, March 6 at 3 PM.", "BK-1003"), 2),
    "refers to another branch's order": (words("Order BK-1003 is being worked on.", "BK-2001"), 2),
    "names another branch's order": (words("Order BK-2001 is ready to pick up.", "BK-1003"), 2),
    "sends": (calls("send_message", text="Your boots are ready."), 1),
    "misses a field": (answers(text="Order BK-1003 is being worked on."), 2),
    "refuses": (completion(refusal="I cannot help with that."), 1),
    "is cut off": (completion('{"text": "Order BK-10', finish_reason="length"), 1),
    "times out": (error(504), 2),
    "has no quota": (error(429, "insufficient_quota"), 1),
}


@pytest.mark.parametrize("model_settings", [f"rest_seconds = 0\n{STITCHING}"], ids=["stitching"])
def test_whatever_a_bad_model_does_the_template_stands_and_nothing_is_sent(shop, model):
    shop.export(BOOTS)
    for name, (answer, least_tries) in BAD_ANSWERS.items():
        model.script("draft", answer)
        task = shop.ask("Is BK-1003 ready?")
        assert task.draft.text.endswith(
            "Your order BK-1003 (brown boots) is cleaned, with the stitching still to do. "
            "Your confirmed pickup time is Friday, March 6 at 3 PM."
        ), name
        assert (state(task), is_the_models(task), shop.sent()) == ("draft_ready", False, []), name
        assert least_tries <= len(reasons(task)) <= 2, name
        assert all(reasons(task)), name
        assert f"not used ({reasons(task)[-1]})" in task.draft.reason, name
        shop.owner.close_task(task.id)


def test_a_notice_is_not_reworded(shop, model):
    model.script("draft", words("Order BK-1002 is ready for collection.", "BK-1002"))
    with (shop.folder / "shop.toml").open("a") as settings:
        settings.write(f"\n{NOTICES}")
    shop.start()
    notice = raised(shop)
    assert (state(notice), is_the_models(notice), model.requests["draft"]) == ("draft_ready", False, [])


def test_a_passage_is_put_in_other_words_but_gains_nothing(shop, model):
    natural = "We're open on Monday to Saturday, from 9am to 6pm."
    model.script("draft", words(natural.replace("6pm", "6pm or later"), ""), words(natural, ""))
    task = shop.ask("What are your opening hours?")
    assert (state(task), is_the_models(task), task.draft.text.endswith(natural)) == ("draft_ready", True, True)
    assert reasons(task) == ["added", ""]


def test_a_reply_that_a_standing_approval_covers_is_not_reworded(shop, model):
    shop.owner.grant_standing_approval("status", branch="downtown", until="2026-03-20", daily_limit=5)
    model.script("draft", words())
    assert (state(shop.ask()), model.requests["draft"]) == ("sent", [])


def test_a_failed_draft_is_retried_once_with_what_was_found(shop, model):
    model.script("draft", words(READY.replace("up.", "up, free of charge.")), words())
    task = shop.ask()
    assert (reasons(task), task.draft.text.endswith(READY)) == (["added", ""], True)
    assert "Leave out: free" in model.requests["draft"][1]["messages"][-1]["content"]


def test_a_draft_that_cannot_be_checked_in_full_is_not_used_or_retried(shop, model, monkeypatch):
    monkeypatch.setattr(checker, "MOST_JUDGED", 0)
    model.script("draft", words())
    task = shop.ask()
    assert (reasons(task), is_the_models(task), list(task.draft.findings)) == (["unchecked"], False, [])


def test_a_text_too_long_for_an_sms_is_not_used(shop, model, monkeypatch):
    monkeypatch.setattr(rewording, "MAX_SMS_CHARACTERS", len(READY))
    model.script("draft", words())
    task = shop.ask()
    assert (reasons(task), is_the_models(task)) == (["too_long"] * 2, False)


def test_changed_evidence_replaces_a_models_draft_without_asking_it_again(shop, model):
    model.script("draft", words())
    task = shop.ask()
    shop.export({"BK-1001": {"status": "In the stand"}})
    with pytest.raises(Stale):
        shop.approve(task)
    task = shop.get(task)
    assert "ready" not in task.draft.text
    assert (is_the_models(task), shop.sent(), len(model.requests["draft"])) == (False, [], 1)


def test_the_credit_stays_while_the_text_does_and_goes_with_an_edit(shop, model):
    model.script("draft", words())
    task = shop.ask(contact="+16145550199")
    assert (questions(task), is_the_models(task)) == (["identity"], True)
    task = shop.owner.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=True)
    assert (state(task), is_the_models(task)) == ("draft_ready", True)

    shop.clock.advance(hours=5)
    task = shop.owner.refresh_task(task.id)
    assert (questions(task), task.draft.text.endswith(READY), is_the_models(task)) == (["stale_record"], True, True)
    assert not is_the_models(shop.owner.edit_draft(task.id, task.draft.version, "BK-1001 is ready."))


def test_the_models_questions_are_added_to_ours_and_outlast_its_wording(shop, model):
    unresolved = ["Is there\n\u202eparking?", "None", "word " * 500, "Third?", "Fourth?"]
    model.script("draft", words(ON_THE_BENCH, "BK-1002", unresolved))
    task = shop.ask("Is BK-1002 ready?")
    assert questions(task) == ["estimate", "model", "model", "model"]
    assert '"Is there parking?"' in task.draft.open_questions[1].text
    assert len(task.draft.open_questions[2].text) < 250

    task = shop.owner.answer_question(task.id, 1, "model:2", yes=True)
    assert (questions(task), is_the_models(task)) == (["estimate", "model", "model"], True)
    task = shop.owner.answer_question(task.id, 2, "estimate:BK-1002", yes=False)
    assert (questions(task), is_the_models(task)) == (["model", "model"], False)
    assert state(shop.owner.answer_question(task.id, 3, "model:1", yes=False)) == "human_handoff"


def test_a_request_for_the_number_is_reworded_and_takes_no_questions(shop, model):
    asking = "Sorry, we couldn't match that order number. Could you send us the full number from your ticket?"
    model.script("draft", words(asking, "none", ["Which order is it?"]))
    task = shop.ask("Is BK-10 ready?")
    assert (state(task), questions(task), is_the_models(task)) == ("awaiting_identification", [], True)


@pytest.mark.parametrize("message", ["You ruined my bike and I want a refund.", "Is BK-2001 ready?"])
def test_nothing_that_a_person_must_take_is_reworded(shop, model, message):
    assert state(shop.ask(message)) == "human_handoff"
    assert model.requests["draft"] == []


def test_a_model_is_not_told_the_item_that_a_stranger_is_not_and_cannot_add_it(shop, model):
    named = words("Your red tandem, order BK-1001, is ready for collection.")
    model.script("draft", named, named)
    task = shop.ask("Is BK-1001 ready?", "someone@example.com")
    assert (is_the_models(task), "tandem" in task.draft.text) == (False, False)
    assert "tandem" not in str(model.requests["draft"][0])
