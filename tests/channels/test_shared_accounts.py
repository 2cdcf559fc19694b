"""Branches that share a number or a mailbox, through the real sender."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.domain.enquiry import MODEL, Intent, Reading
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.replies.understand.picking import pick_of
from tests.alternatives.steps import need
from tests.channels.mail_shop import arrive, mail_settings
from tests.channels.sms.conftest import twilio  # noqa: F401 (a fixture)
from tests.channels.sms.fake_twilio import NUMBER, PUBLIC_URL, WEST_NUMBER, channel
from tests.channels.sms.steps import tasks
from tests.lookup.shop import PHONE
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import DANA, DESK, letter
from tests.mail.servers import save_credentials
from tests.notices.shop import NOTICES
from tests.orchestrator.test_standing_approvals import grant
from tests.retrieval.shop import page, save
from tests.support.files import save_finished
from tests.support.stack import OPENING_HOURS, Stack, questions, shared_retrieval, state

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")

WESTERNER, STRANGER = "+16145550102", "+16145550103"
AT_WEST = {"BK-2002": {"shop": "west", "cell": WESTERNER, "email": DANA, "status": "In the stand"}}
CLOSING = "What time do you close on Friday?"
CHAIN, TRUING = "How much is a chain replacement?", "How much is wheel truing?"
PRICES = """\
service,price,unit,days,branch
Chain replacement,30,each,1,all
Wheel truing,25,wheel,1,all
Wheel truing,35,wheel,1,west
"""
MORE = '\n[quotes]\nprices = "prices.csv"\n'


@pytest.fixture(scope="module")
def retrieval(tmp_path_factory):
    """The shop closes at 6pm, but West Side has a page of its own."""
    folder = tmp_path_factory.mktemp("retrieval")
    hours = OPENING_HOURS.replace("6pm", "8pm")
    save(folder, "west.md", page(f"# Visiting\n\n## Opening hours\n\n{hours}", "west"))
    save(folder, "parking.md", page("# Parking\n\nYou can park behind the shop."))
    save(folder, "west-parking.md", page("# Parking\n\nYou can park in the street.", "west"))
    with shared_retrieval(folder) as address:
        yield address


@pytest.fixture
def channels(twilio):
    return channel(twilio.url, poll_seconds=3600)


@pytest.fixture
def shop(tmp_path, retrieval, twilio, channels):
    webhooks = f'[webhooks]\npublic_url = "{PUBLIC_URL}/"\nport = {twilio.listener_port}\n' * ("twilio" in channels)
    stack = Stack(tmp_path, retrieval, settings=MORE + NOTICES + channels + webhooks)
    save_finished(tmp_path / "prices.csv", PRICES)
    stack.export(AT_WEST)
    twilio.clock = stack.clock
    with stack:
        yield stack


@pytest.fixture
def text(shop, twilio):
    """Gives the task that took the message."""

    def text(words, sender, **more):
        shop.clock.advance(minutes=1)
        twilio.text(words, sender, **more)
        return next(it for it in tasks(shop) if it.inputs and it.inputs[-1].received_at.ToSeconds() == now())

    def now():
        return int(shop.clock().timestamp())

    return text


def where(task):
    return task.branch, state(task)


def test_a_text_goes_to_the_branch_with_their_order_and_is_answered_from_the_shared_number(shop, twilio, text):
    task = text(CLOSING, WESTERNER)
    assert (where(task), "8pm" in task.draft.text) == (("west", "draft_ready"), True)
    shop.send(task)
    assert [(it["from"], it["to"]) for it in twilio.taken] == [(NUMBER, WESTERNER)]


class TestMail:
    @pytest.fixture
    def channels(self, tmp_path, relay, mailbox):
        save_credentials(tmp_path)
        return mail_settings(smtp=relay.table, imap=mailbox.table)

    def test_a_mail_goes_the_same_way_and_a_strangers_is_held(self, shop, relay, mailbox):
        task = arrive(shop, mailbox, letter(CLOSING, subject="Hours"))
        assert (where(task), "8pm" in task.draft.text) == (("west", "draft_ready"), True)
        shop.send(task)
        assert DESK in relay.mails[0]["From"]
        task = arrive(shop, mailbox, letter(CLOSING, "new@example.com", subject="Hours"))
        assert (task.branch, questions(task)) == ("downtown", ["branch"])


def test_the_text_never_decides(text):
    assert text("Is BK-1001 at Main Street ready?", WESTERNER).branch == "west"


def test_the_branch_that_last_answered_wins_between_two_with_their_orders(shop, text):
    for branch in ("west", "downtown", "west"):
        shop.clock.advance(minutes=1)
        shop.send(shop.ask(CLOSING, branch=branch))
        task = text(CLOSING, PHONE)
        assert where(task) == (branch, "draft_ready")
        shop.owner.close_task(task.id)


def test_a_notice_counts_as_an_answer_and_an_unsent_one_does_not(shop, text):
    shop.look(AT_WEST)
    [notice] = shop.look(AT_WEST | {"BK-2003": {"shop": "west"}}, minutes=5)
    task = text(CLOSING, PHONE)
    assert where(task) == ("downtown", "awaiting_review")
    shop.clock.advance(minutes=1)
    assert state(shop.send(notice)) == "sent"
    assert where(text(CLOSING, PHONE)) == ("west", "draft_ready")


def test_a_message_joins_the_enquiry_that_is_open(shop, text):
    shop.send(shop.ask(CLOSING))
    shop.clock.advance(minutes=1)
    waiting = shop.ask("Is BK-2001 ready?", branch="west")
    assert text("Hello?", PHONE).id == waiting.id


def test_a_branch_that_answered_last_does_not_pass_for_the_one_with_their_only_order(shop, text):
    shop.send(shop.ask(CLOSING, WESTERNER))
    task = text(CLOSING, WESTERNER)
    assert (task.branch, questions(task)) == ("downtown", ["branch"])


@pytest.mark.parametrize("contact", [STRANGER, PHONE], ids=["no order", "orders at both"])
@pytest.mark.parametrize(("route", "asked"), [("faq", CLOSING), ("quote", TRUING)])
def test_on_a_guess_an_answer_that_differs_names_its_branch_and_waits(shop, twilio, text, contact, route, asked):
    grant(shop, route)
    task = text(asked, contact)
    assert (where(task), questions(task), twilio.taken) == (("downtown", "awaiting_review"), ["branch"], [])
    assert ("Main Street" in task.draft.text, list(task.draft.findings)) == (True, [])


@pytest.mark.parametrize(("yes", "then"), [(True, "draft_ready"), (False, "human_handoff")])
def test_the_clerk_says_whether_it_is_this_branch(shop, text, yes, then):
    task = text(CLOSING, STRANGER)
    assert state(shop.owner.answer_question(task.id, task.draft.version, "branch", yes=yes)) == then


def test_a_no_is_heeded_though_the_question_would_not_be_asked_again(shop, text, monkeypatch):
    task = text(TRUING, STRANGER)
    monkeypatch.setattr("counterfoil_orchestrator.replies.answer.shared_accounts.substance", lambda _: None)
    assert state(shop.owner.answer_question(task.id, task.draft.version, "branch", yes=False)) == "human_handoff"


def test_a_passage_for_all_that_was_picked_here_does_not_hide_another_branchs_own(shop, text):
    drafter, asked = shop.orchestrator.drafter, need(Intent.QUESTION, "Where can I park?")
    task = drafter._desk.load(text(asked.text, STRANGER).id)
    (ours,) = (it for it in drafter.searcher.passages("downtown", asked).passages if "parking" in it.source)
    picked = replace(asked, stage=MODEL, picks=(pick_of(ours, Fit.SURE),))
    assert drafter.gather(replace(task, reading=Reading((picked,)))).differs_by_branch


def test_a_shop_wide_answer_is_ready_and_settles_nothing(shop, text):
    task = text(CHAIN, STRANGER)
    assert (state(task), "Main Street" in task.draft.text) == ("draft_ready", False)
    shop.send(task)
    task = text(CLOSING, STRANGER)
    assert questions(task) == ["branch"]
    shop.send(task, accept=True)
    task = text(TRUING, STRANGER)
    assert where(task) == ("downtown", "draft_ready")


def test_a_stranger_who_was_answered_goes_to_the_branch_where_they_then_leave_something(shop, text):
    shop.send(text(CHAIN, STRANGER))
    shop.export({"BK-2004": {"shop": "west", "cell": STRANGER}})
    assert where(text(CLOSING, STRANGER)) == ("west", "draft_ready")


def test_an_order_that_is_named_and_found_here_needs_no_question(text):
    assert where(text("Is BK-1001 ready?", PHONE)) == ("downtown", "draft_ready")


def test_a_repeat_stays_one_message_although_the_choice_has_changed(shop, twilio, monkeypatch):
    twilio.text(CLOSING, WESTERNER)
    with monkeypatch.context() as patch:
        patch.setattr(shop.orchestrator.inbox._sender, "acknowledge", lambda _: None)
        [task] = tasks(shop)
    shop.owner.close_task(task.id)
    shop.export({"BK-2002": {"cell": WESTERNER}})
    assert [(it.branch, len(it.inputs)) for it in tasks(shop)] == [("west", 1)]


def test_while_lookup_is_down_a_message_is_taken_in_and_held(shop, text):
    shop.stop("lookup")
    task = text(CLOSING, WESTERNER)
    assert (task.branch, questions(task)) == ("downtown", ["branch"])


class TestOwnNumbers:
    @pytest.fixture
    def channels(self, twilio):
        numbers = {"downtown": NUMBER, "west": WEST_NUMBER}
        return "".join(channel(twilio.url, key, it, f'branches = ["{key}"]') for key, it in numbers.items())

    def test_a_branch_with_another_number_is_no_candidate(self, text):
        assert where(text(CLOSING, WESTERNER)) == ("downtown", "draft_ready")
