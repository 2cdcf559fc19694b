"""Drafts for SMS lose their typographic punctuation before anyone sees them."""

import pytest

from counterfoil_shop.sms import as_sms, sms_size
from tests.retrieval.shop import page, save
from tests.support.stack import state

PARKING = "There’s free car parking behind the shop—look for the “Spoke & Chain” sign. It’s open 8am–7pm."
EMAIL = "dana@example.com"


@pytest.fixture
def typeset_shop(shop, retrieval_folder):
    shop.export({"BK-1001": {"bike": "Dana’s 26″ tandem – red", "email": EMAIL}, "BK-1003": {"email": EMAIL}})
    file = save(retrieval_folder, "parking.md", page(f"# Parking\n\n{PARKING}"))
    yield shop
    file.unlink()


def kinds(checked):
    return [it.kind for it in checked.findings]


def test_an_edit_is_made_plain_before_approval_and_twilio_gets_exactly_that(shop, twilio):
    task = shop.owner.edit_draft(shop.ask().id, 1, "Hi René… BK-1001’s ready\u00a0– it’s $45 + tax & “free” next time.")
    assert task.draft.text == "Hi René... BK-1001's ready - it's $45 + tax & \"free\" next time."
    assert any("$45" in it.claim for it in task.draft.findings)
    assert all(task.draft.text[it.start : it.end] == it.claim for it in task.draft.findings)
    shop.send(task, accept=True)
    assert [it["body"] for it in twilio.taken] == [task.draft.text]


@pytest.mark.parametrize(
    ("question", "typeset"),
    [("Is BK-1001 ready?", "Dana’s 26″ tandem – red"), ("Is there parking?", "“Spoke & Chain”")],
)
def test_a_draft_from_typeset_records_is_plain_by_text_only_and_still_passes(typeset_shop, twilio, question, typeset):
    by_text, by_mail = typeset_shop.ask(question), typeset_shop.ask(question, EMAIL)
    assert typeset in by_mail.draft.text
    assert as_sms(typeset) in by_text.draft.text
    assert (sms_size(by_text.draft.text).costly, kinds(by_text.draft), state(by_text)) == ("", [], state(by_mail))
    typeset_shop.send(by_text, accept=True)
    assert [it["body"] for it in twilio.taken] == [by_text.draft.text]


@pytest.mark.parametrize(
    ("question", "edits"),
    [
        (
            "Are BK-1001 and BK-1003 ready?",
            [
                "Good news—BK-1001 is ready. BK-1003 isn’t ready yet…",
                "BK-1003—your green cargo bike—will be ready on Friday 6\u00a0March at 3\u202fpm.",
                "• BK-1001: ready\n• BK-1003: with a mechanic",
                "BK-1003 is ready… it’ll be $40—2 days’ work.",
            ],
        ),
        (
            "Is BK-1001 ready?",
            ["Dana’s 26″ tandem – red is ready to collect.", "It’s not ready."],
        ),
        (
            "Is there parking?",
            [f"Yes! {PARKING}", "The parking’s open 8am–7pm.", "It’s open 8am—7pm.", "The parking’s open 8am–9pm."],
        ),
    ],
)
def test_making_an_edit_plain_raises_no_finding_and_hides_none(typeset_shop, question, edits):
    tasks = typeset_shop.ask(question), typeset_shop.ask(question, EMAIL)
    for edit in edits:
        by_text, by_mail = (typeset_shop.owner.check_text(task.id, edit) for task in tasks)
        assert (by_text.text, by_mail.text) == (as_sms(edit), edit)
        assert kinds(by_text) == kinds(by_mail), edit
    assert kinds(by_text), "the last edit is untrue"
