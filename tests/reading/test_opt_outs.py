"""Whether a message may be an opt-out, with the real model."""

import pytest

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.replies.understand.opt_outs import may_be_opt_out
from counterfoil_orchestrator.replies.understand.reading import LocalReader
from counterfoil_orchestrator.replies.understand.tagging import MOST_WORDS
from tests.conversations.steps import says, sends
from tests.reading.readers import labelled, with_formats
from tests.replies.situations import NOW
from tests.support import models
from tests.support.stack import state

READER = LocalReader(with_formats(), models.tag)
STORY = "I was in town on Monday. "


def is_held(text, subject=""):
    return may_be_opt_out(Input(1, NOW, text, subject), READER)


@pytest.fixture(scope="module")
def opt_outs():
    """Each with whether it is held."""
    return {text: is_held(text) for it, text in labelled("opt_outs.txt") if it == "yes"}


def test_most_opt_outs_are_held(opt_outs):
    missed = [it for it in opt_outs if not opt_outs[it]]
    assert len(missed) <= 0.2 * len(opt_outs), missed


def test_none_that_is_missed_is_ready_to_approve_or_closed(opt_outs, shop):
    unsafe = []
    for number, text in enumerate(it for it in opt_outs if not opt_outs[it]):
        contact = f"+161455502{number:02}"
        shop.export({"BK-1001": {"cell": contact}})
        sends(shop, shop.owner.write_message("BK-1001 is ready to pick up.", contact=contact, branch="downtown"))
        if (ending := state(says(shop, text, contact))) in ("draft_ready", "closed"):
            unsafe.append((text, ending))
    assert unsafe == []


def test_most_near_misses_pass():
    texts = [text for it, text in labelled("opt_outs.txt") if it == "no"]
    held = list(filter(is_held, texts))
    assert len(held) <= 0.2 * len(texts), held


def test_hardly_any_ordinary_message_is_held():
    texts = [text for _, text in labelled("messages.txt")]
    held = list(filter(is_held, texts))
    assert len(held) <= 0.015 * len(texts), held


@pytest.mark.parametrize(("text", "subject"), [("Is it ready? STOP", ""), ("Thanks", "Re: Ready - unsubscribe")])
def test_a_keyword_among_other_words_is_held_with_no_model(text, subject):
    assert may_be_opt_out(Input(1, NOW, text, subject), LocalReader(with_formats(), tag=None))


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Re: Reminder: your order WO-10421 is ready to collect", "Thanks, I'll come on Friday."),
        ("Contact form submission", "Name: Dana\nEmail: dana@example.com\nMessage: Is my bike ready?"),
    ],
)
def test_a_reply_to_a_reminder_or_a_web_form_is_not_held(subject, text):
    assert not is_held(text, subject)


def test_the_end_of_a_long_message_is_read_and_one_that_is_too_long_is_held():
    assert [is_held(STORY * 40 + it) for it in ("", "Stop texting me.")] == [False, True]
    assert is_held(STORY * (MOST_WORDS // 6))
