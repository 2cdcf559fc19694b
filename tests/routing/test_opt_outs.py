"""Whether a message may be an opt-out, with the real model."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.replies.routing.opt_outs import may_be_opt_out


def message(text):
    return Input(1, datetime.now(UTC), text.replace("\\n", "\n"))


def labelled(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split(" | ", 1) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(("label", "most_wrong"), [("yes", 0.06), ("no", 0.2)])
def test_few_opt_outs_are_missed_and_most_near_misses_pass(classifier, label, most_wrong):
    texts = [text for it, text in labelled("opt_outs.txt") if it == label]
    wrong = [it for it in texts if may_be_opt_out(message(it), classifier.guess) != (label == "yes")]
    assert len(wrong) <= most_wrong * len(texts), wrong


def test_hardly_any_ordinary_message_is_held(classifier):
    texts = [text for _, text in labelled("messages.txt")]
    wrong = [it for it in texts if may_be_opt_out(message(it), classifier.guess)]
    assert len(wrong) <= 0.015 * len(texts), wrong


def test_a_message_that_the_rules_explain_needs_no_model():
    assert not may_be_opt_out(message("Hi, is 20933 ready? Thanks"), guess=None)


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Re: Reminder: your order WO-10421 is ready to collect", "Thanks, I'll come on Friday."),
        ("Contact form submission", "Name: Dana\nEmail: dana@example.com\nMessage: Is my bike ready?"),
    ],
)
def test_a_reply_to_a_reminder_or_a_web_form_is_not_held(classifier, subject, text):
    assert not may_be_opt_out(replace(message(text), subject=subject), classifier.guess)


def test_the_end_of_a_very_long_message_is_read(classifier):
    story = "I was in town on Monday. " * 200
    assert [may_be_opt_out(message(story + it), classifier.guess) for it in ("", "Stop texting me.")] == [False, True]
