from datetime import timedelta

import pytest

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.workflow.arrivals.loops import Exchange, why_a_loop
from tests.replies.situations import NOW

TICKET = "Thank you for writing. We have opened case {} and will be in touch soon."


def replies_sent(text, minutes_apart, subject="Case {}.", references=""):
    """How many of 30 messages are answered, if each comes that long after the reply to the last."""
    exchanges = []
    for number in range(30):
        now = NOW + timedelta(minutes=minutes_apart * number)
        message = Input(1, now, text.format(number), subject.format(number), references=references.format(number))
        if why_a_loop(message, reversed(exchanges)):
            break
        exchanges.append(Exchange(message, message.subject, now))
    return len(exchanges)


@pytest.mark.parametrize(
    ("messages", "most"),
    [
        ({"text": TICKET, "minutes_apart": 30}, 3),
        ({"text": "Noted {}", "minutes_apart": 30, "references": "<first@a> <{}@a>"}, 8),
        ({"text": "Noted {}", "minutes_apart": 30, "subject": "Re: Your repair"}, 8),
        ({"text": "Noted {}", "minutes_apart": 1}, 20),
    ],
)
def test_a_rally_is_stopped_whatever_it_keeps_the_same(messages, most):
    assert replies_sent(**messages) == most


@pytest.mark.parametrize(
    "messages",
    [
        {"text": "Is BK-10{} ready?", "minutes_apart": 5},
        {"text": "Any news?", "minutes_apart": 24 * 60, "references": "<first@a> <{}@a>"},
    ],
)
def test_a_busy_morning_or_a_patient_customer_is_no_rally(messages):
    assert replies_sent(**messages) == 30


def test_replies_too_old_to_be_in_a_chain_are_not_read():
    message = Input(1, NOW, "Any news?")
    daily = (Exchange(message, "", NOW - timedelta(days=ago)) for ago in range(1, 101))
    assert (why_a_loop(message, daily), len(list(daily))) == ("", 99)
