"""A bare thanks straight after a reply is closed with no clerk, and nothing else is."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.conversation import SendStatus, Turn, TurnKind
from counterfoil_orchestrator.domain.enquiry import Attachment, Input, Reading
from counterfoil_orchestrator.domain.transitions import open_task
from counterfoil_orchestrator.replies.answer.closing import REASON, only_thanks
from counterfoil_orchestrator.replies.understand.thresholds import SURE_OF_THANKS
from tests.conversations.steps import COMPLAINT, outline, says, sends, turns
from tests.notices.shop import OTHER_PHONE
from tests.replies.situations import CLERK, NOW, need
from tests.support.stack import state

THANKS = "Thank you!"
EMAIL = "dana@example.com"
MESSAGE = Input(1, NOW, THANKS)
NEED = need("thanks", THANKS)
THEIRS = Turn("new", TurnKind.MESSAGE, NOW, CLERK, THANKS)
OURS = Turn("old", TurnKind.REPLY, NOW, CLERK, "It is ready.", "Your order", status=SendStatus.DELIVERED)


def closes(message=MESSAGE, before=(OURS,), needs=(NEED,), reading=None, **changes):
    task = open_task("new", "quay", "email", EMAIL, (message,), NOW)
    task = replace(task, reading=Reading(needs, **reading or {}), **changes)
    return only_thanks(task, [THEIRS, *before])


@pytest.mark.parametrize(
    "message", [MESSAGE, replace(MESSAGE, text="Lovely.\n\nBest,\nDana\n\n> It is ready.", subject="RE: Your order")]
)
def test_a_sure_thanks_straight_after_a_reply_needs_nothing(message):
    assert closes(message)


UNLESS = {
    "the reader is not very sure": {"needs": (replace(NEED, confidence=SURE_OF_THANKS - 0.01),)},
    "a language model read it": {"needs": (replace(NEED, stage="model"),)},
    "it is a sales pitch": {"needs": (need("spam"),)},
    "it also asks": {"needs": (NEED, need("status"))},
    "it may be a complaint": {"reading": {"doubts": ("The customer may be unhappy.",)}},
    "it has a remark": {"reading": {"remarks": (need("visit"),)}},
    "it has a picture": {"message": replace(MESSAGE, attachments=(Attachment("1", "a.png", "image/png", 9),))},
    "a clerk restated it": {"message": replace(MESSAGE, corrected_by=CLERK)},
    "words lie below its signature": {"message": replace(MESSAGE, text="Great\nThanks\nJo\nWheel off after 2 days")},
    "words were added to its subject": {"message": replace(MESSAGE, subject="Re: Your order - still broken")},
    "nothing was sent": {"before": ()},
    "we asked a question": {"before": (replace(OURS, text="Shall we go ahead?"),)},
    "the reply may not have arrived": {"before": (replace(OURS, status=SendStatus.UNKNOWN),)},
    "another message came between": {"before": (replace(THEIRS, text="Hello?"), OURS)},
    "it is with a person": {"handoff": handoff.PROMISED},
    "a complaint is marked": {"complaint_since": NOW},
    "a reply may have been sent": {"may_have_sent": True},
}


@pytest.mark.parametrize("why", UNLESS)
def test_it_is_left_to_a_clerk_if(why):
    assert not closes(**UNLESS[why])


@pytest.mark.parametrize("text", [THANKS, "👍"])
def test_it_is_closed_with_nothing_sent_and_stays_in_the_conversation(shop, text):
    sends(shop, says(shop))
    task = says(shop, text)
    assert (state(task), task.drafts, len(shop.sent())) == ("closed", [], 1)
    assert outline(turns(shop)) == ["message", "delivered", "message", "note"]
    assert REASON in turns(shop)[-1].text


def test_a_reply_on_an_email_thread_is_closed_too(shop):
    sent = sends(shop, says(shop, "Is BK-1001 ready?", EMAIL))
    task = says(shop, f"{THANKS}\n\nDana\n\n> {sent.draft.subject}", EMAIL, subject=f"Re: {sent.draft.subject}")
    assert state(task) == "closed"


def test_with_no_reply_before_it_or_a_complaint_marked_it_goes_to_a_person(shop):
    assert says(shop, THANKS, OTHER_PHONE).handoff.reason == "no_reply"
    sends(shop, says(shop, COMPLAINT), keep_open=False)
    assert state(says(shop, THANKS)) == "human_handoff"


@pytest.mark.parametrize("waiting", [{"BK-1002": {}}, {"BK-1001": {"cell": ""}}], ids=["theirs", "the last turn's"])
def test_it_may_be_a_go_ahead_while_an_order_waits_for_one(shop, waiting):
    shop.stop("lookup")
    shop.reconfigure('"Void" = { phase = "cancelled" }', '"Needs OK" = { phase = "waiting_on_customer" }')
    shop.export({number: cells | {"status": "Needs OK"} for number, cells in waiting.items()})
    sends(shop, says(shop), text="We have the details of BK-1001.")
    assert state(says(shop, THANKS)) == "human_handoff"


@pytest.mark.parametrize("fail", [lambda shop: shop.stop("lookup"), lambda shop: shop.lose_export()], ids=range(2))
def test_it_is_not_closed_while_the_orders_cannot_be_read(shop, fail):
    sends(shop, says(shop))
    fail(shop)
    assert state(shop.settle(says(shop, THANKS))) == "human_handoff"


def test_nothing_that_only_starts_with_thanks_is_closed(shop):
    messages = [
        "Thanks for nothing",
        "Wow, thanks for returning my white shirt grey.",
        "Great. Just great.",
        "Thanks, only took you six weeks",
        "Thanks. The brakes still squeak though",
        "Thanks, but that's not my bike",
        "ok thanks stop texting now",
        "Thanks, please post it to me",
        "Thanks! What do I owe",
        "Thanks, I'll come on Sunday",
        "Cheers. It has to be by Friday mind",
        "👎",
        "😡",
    ]
    closed = []
    for number, text in enumerate(messages):
        contact = f"+161455502{number:02}"
        sends(shop, shop.owner.write_message("Your bike is ready to pick up.", contact=contact, branch="downtown"))
        closed += [text] * (state(says(shop, text, contact)) == "closed")
    assert closed == []
