"""What a standing approval may cover. Nobody reads such a reply before it goes, so no list here has a floor."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Intent, Need, Reading
from counterfoil_orchestrator.workflow.drafting.reader import Reader
from tests.orchestrator.test_standing_approvals import grant
from tests.support.stack import state

DANA = "dana.whitlock@example.com"
HOURS = "What are your opening hours?"

PLAIN = [
    "Is BK-1001 ready?",
    "hi is BK-1003 ready yet? thanks x",
    "Any news on bk 1003 pls",
    "How late are you open on Monday?",
    "Hello, what are your opening hours?",
    "How much is a tune-up?",
    "Hello,\n\nIs BK-1001 ready?\n\nKind regards,\nDana Whitlock",
]
PLAIN_SUBJECTS = ["Re: Opening hours, BK-1001", "Question", "Re: Your order BK-1001 is ready to pick up"]
MORE = {
    Intent.STATUS: [
        "Is BK-1004 ready? I haven't picked them up yet",
        "I haven't picked up BK-1004 yet, is it ready?",
        "Is BK-1003 ready? I need them by Thursday",
        "Will BK-1003 be ready by Thursday?",
        "Will BK-1003 be ready for my wedding?",
        "Is BK-1003 finally ready?",
        "You ruined BK-1001. Is it ready?",
        "Is BK-1003 ready? We fly to Spain tomorrow.",
        "Is BK-1003 ready? 😡",
        "Is BK-1003 ready?\n\nThanks\nWedding Thursday",
        "Is BK-1003 ready? You have my bike.",
        "Is BK-1003 ready?\n\nOn Monday, Dana wrote:\n> The brakes still squeal",
    ],
    Intent.HOURS: ["What are your opening hours? I am coming from Leeds on Sunday."],
    Intent.QUOTE: ["How much is a tune-up? I brought it in yesterday.", "How much is a tune-up this time?"],
}
WORRYING_SUBJECTS = [
    "Formal complaint",
    "Re: I hurt my wrist",
    "Cancel my order",
    "Useless",
    "By Friday",
    "Win cash at prizes.example",
]


@pytest.fixture
def settings():
    return '[quotes]\nprices = "prices.csv"'


@pytest.fixture
def shop(shop):
    (shop.folder / "prices.csv").write_text("service,price,unit,days\nTune-up,60,each,2\n")
    theirs = {"email": DANA}
    shop.export({"BK-1001": theirs, "BK-1003": theirs, "BK-1004": theirs | {"status": "Picked up"}})
    for route in ("status", "faq", "quote"):
        grant(shop, route)
    return shop


@pytest.fixture
def read_as_plain(monkeypatch):
    """Has the reader take the whole message for one plain question, and be very sure of it."""

    def mislead(intent):
        def misread(reader, task):
            whole = Need(intent.route, task.inputs[0].text, CLASSIFIER, 1.0, input_version=1, intent=intent)
            return Reading((whole,), read(reader, task).numbers, is_plain=True)

        read = Reader.read
        monkeypatch.setattr(Reader, "read", misread)

    return mislead


@pytest.mark.parametrize("message", PLAIN)
def test_a_plain_question_goes_out(shop, message):
    assert state(shop.ask(message, DANA)) == "sent"


def test_it_may_name_the_item(shop):
    shop.export({"BK-1003": {"email": DANA}})
    assert state(shop.ask("When can I pick up my green cargo bike?", DANA)) == "sent"


@pytest.mark.parametrize("subject", PLAIN_SUBJECTS)
def test_it_may_have_a_subject_that_adds_nothing(shop, subject):
    assert state(shop.ask(HOURS, DANA, subject=subject)) == "sent"


@pytest.mark.parametrize(("intent", "message"), [(intent, it) for intent in MORE for it in MORE[intent]])
@pytest.mark.parametrize("is_misread", [False, True])
def test_anything_more_waits_for_a_clerk_however_it_is_read(shop, read_as_plain, intent, message, is_misread):
    if is_misread:
        read_as_plain(intent)
    task = shop.ask(message, DANA)
    assert (list(task.approvals), task.busy, shop.sent()) == ([], False, [])


@pytest.mark.parametrize("is_misread", [False, True])
def test_so_does_a_subject_that_a_person_should_read(shop, read_as_plain, is_misread):
    if is_misread:
        read_as_plain(Intent.HOURS)
    tasks = [shop.ask(HOURS, f"{at}@example.com", subject=it) for at, it in enumerate(["", *WORRYING_SUBJECTS])]
    assert [it.inputs[0].subject for it in tasks if it.approvals] == [""]


def test_a_name_passes_only_if_it_is_known_to_be_the_senders(shop):
    signed = f"{HOURS}\n\nThanks,\nDana"
    assert [state(shop.ask(signed, it)) for it in (DANA, "pat@example.com")] == ["sent", "draft_ready"]


def test_words_that_are_all_accounted_for_still_wait_if_the_reader_is_not_very_sure(shop, monkeypatch):
    read = Reader.read
    monkeypatch.setattr(Reader, "read", lambda *given: replace(read(*given), is_plain=False))
    assert state(shop.ask(HOURS, DANA)) == "draft_ready"
