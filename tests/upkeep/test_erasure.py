"""What erasing a customer removes, and what it keeps."""

import sqlite3
import tomllib
from contextlib import closing
from dataclasses import replace

import httpx
import pytest

from counterfoil.errors import AlreadyExists, Denied, Invalid, NotFound
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_MANAGER
from counterfoil_cli.sample_routes import add_route
from counterfoil_frontdesk import main as frontdesk
from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.replies.understand.picking import pick_of
from counterfoil_orchestrator.store import tasks
from tests.alternatives.steps import need, read_as
from tests.channels.mail_shop import arrive, catch_up, mail_settings
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import letter, report_on
from tests.mail.servers import save_credentials
from tests.notices.shop import NOTICES, racer, raised
from tests.retrieval.shop import page, save
from tests.support.signing_in import sign_in_by_link
from tests.support.stack import ANY_PORT, Stack, state
from tests.support.stores import looking_into
from tests.support.waiting import eventually
from tests.upkeep.traces import WANDA, WANDA_AS_TYPED, found, is_erased

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")

TYRES = "# Winter\n\n## Studded tyres\n\nStudded tyres grip well on ice. We fit them from November."
OWNERS_ENTRY = '# Ours\n[[questions]]\nsource = "reference/winter.md#Studded tyres"\nquestion = "Any spikes?"\n'


def sender_rows(shop, table):
    with looking_into(shop.folder, "sender") as connection:
        return connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()


def sandbox_holds_events(shop):
    with closing(sqlite3.connect(shop.folder / ".counterfoil/sandbox/sandbox.db")) as connection:
        return connection.execute("SELECT id FROM events").fetchall()


@pytest.fixture
def tyres(tmp_path, retrieval_folder):
    files = [save(folder, "winter.md", page(TYRES)) for folder in (retrieval_folder, tmp_path)]
    (tmp_path / "questions.toml").write_text(OWNERS_ENTRY)
    yield
    files[0].unlink()


def unsure_of_tyres(shop):
    """Wanda's question, for which a clerk is asked to confirm the passage."""
    asked = need(Intent.QUESTION, "Do you recommend studded tyres for Zanzibar?")
    found = shop.orchestrator.drafter.searcher.passages("downtown", asked).passages
    pick = pick_of(next(it for it in found if it.heading == "Studded tyres"), Fit.LIKELY)
    return read_as(shop, replace(asked, picks=(pick,)), contact=WANDA)


def test_nothing_of_a_customer_is_left_in_any_file_and_another_is_untouched(shop, tyres):
    add_route("weekly-summary", shop.folder, "pat@example.org")
    shop.start()
    shop.export({"BK-1077": {"bike": "vermilion tandem", "status": "In the stand", "cell": WANDA}})
    owner, other = shop.owner, shop.send(shop.ask("Is BK-1001 ready? Thanks, Bartholomew"))

    task = shop.ask("Is BK-1077 ready? Thanks, Quillfeather", WANDA)
    task = owner.answer_question(task.id, 1, "estimate:BK-1077", yes=True, date="2026-03-20")
    owner.claim_task(task.id)
    shop.send(owner.edit_draft(task.id, 2, "Dear Ms Marzipan, BK-1077 will cost $5."), accept=True)
    task = unsure_of_tyres(shop)
    owner.answer_question(task.id, 1, task.draft.open_questions[0].id, yes=True)
    owner.accept_question(next(owner.list_confirmed_questions()).id)
    owner.reject_draft(task.id, 2, "She lives at Periwinkle Cottage")
    owner.forward_task(task.id, "west")
    owner.close_task(shop.ask("Do you sell gift cards for Ozymandias?", WANDA).id, "Her sister Gwendolyn called")
    shop.clock.advance(days=1)
    report = owner.start_route("weekly-summary", branch="downtown")
    shop.work()
    assert "Ozymandias" in shop.send(shop.get(report)).draft.text
    shop.sandbox.call("/inbound", {"branch": "downtown", "from": WANDA, "text": "Unread, from Kilimanjaro"})
    eventually(lambda: sender_rows(shop, "inbound_messages"))

    planted = {WANDA[2:], "BK-1077", "vermilion", "Quillfeather", "Marzipan", "Zanzibar", "Periwinkle", "Ozymandias"}
    planted |= {"Gwendolyn", "Kilimanjaro"}
    assert found(shop, *planted) == planted
    due, other = owner.preview_erasure(WANDA_AS_TYPED), shop.get(other)
    assert (len(due.task_ids), due.report_ids, len(due.open_task_ids), due.accepted_questions) == (4, [report.id], 1, 1)
    assert found(shop, *planted) == planted

    assert owner.erase_customer(WANDA_AS_TYPED) == due
    shop.orchestrator.inbox.run_once()
    assert found(shop, *planted, "Bartholomew") == {"Bartholomew"}
    assert (shop.get(other), shop.sent()) == (other, [other.draft.text, "[erased]", "[erased]"])
    questions = (shop.folder / "questions.toml").read_text()
    assert (questions.startswith(OWNERS_ENTRY), len(tomllib.loads(questions)["questions"])) == (True, 1)
    assert (list(owner.list_confirmed_questions()), list(owner.list_unanswered_questions())) == ([], [])


def test_a_mail_goes_with_its_thread_and_files_and_is_not_read_again(tmp_path, retrieval, relay, mailbox):
    save_credentials(tmp_path)
    mail = letter(
        "Is BK-1001 ready?\n\nQuillfeather", "wanda@marzipan.example", "Zanzibar", Message_ID="<periwinkle@x>"
    )
    mail.add_attachment(b"Ozymandias " * 5000, "image", "png", filename="gwendolyn.png")
    planted = {"Quillfeather", "marzipan", "Zanzibar", "periwinkle", "Ozymandias", "gwendolyn"}
    with Stack(tmp_path, retrieval, settings=mail_settings(smtp=relay.table, imap=mailbox.table)) as shop:
        task = shop.send(arrive(shop, mailbox, mail), accept=True)
        assert (state(task), found(shop, *planted)) == ("sent", planted)

        shop.stop("sandbox")  # a live shop does not need it
        assert shop.owner.erase_customer(" Wanda@Marzipan.example").attachments == 1
        assert found(shop, *planted) == set()
        with pytest.raises(NotFound):
            shop.owner.get_attachment(task.id, task.inputs[0].attachments[0].id)

        mailbox.deliver(mail)
        mailbox.deliver(report_on(bytes(relay.mails[0])))
        [bounced] = catch_up(shop, mailbox)
        assert (state(bounced), bounced.timeline[-1].event, found(shop, *planted)) == ("sent", "late_report", set())


def test_outcomes_and_counts_stay_and_the_task_still_opens_lists_and_exports(shop):
    task = shop.owner.edit_draft(shop.ask(contact=WANDA).id, 1, "BK-1001 will cost $5.")
    before, figures = shop.send(task, by=shop.hire("Ana"), accept=True), shop.owner.get_report()
    assert figures.total.validation_failures == 1
    shop.owner.erase_customer(WANDA)

    [after] = shop.owner.list_tasks()
    assert (state(after), after.contact, after.inputs[0].text, after.draft.text) == ("sent", "", "[erased]", "[erased]")
    assert (after.approvals, after.attempts, after.draft.digest) == (
        before.approvals,
        before.attempts,
        task.draft.digest,
    )
    assert after.receipts[0].provider_id == before.receipts[0].provider_id
    assert (after.timeline[-1].event, after.timeline[-1].actor.name) == ("erased", "Local owner")
    assert shop.owner.get_report() == figures

    with (
        frontdesk.running(
            shop.folder, address=ANY_PORT, orchestrator=shop.orchestrator.address, clock=shop.clock
        ) as at,
        httpx.Client(base_url=f"http://{at}", trust_env=False, timeout=60) as browser,
    ):
        sign_in_by_link(browser, shop.owner.create_sign_in_code().code)
        for path in (
            "/?queue=done",
            *(f"/tasks/{task.id}{it}" for it in ("", "/record", "/record.json", "/record.csv")),
        ):
            assert "Erased" in browser.get(path).raise_for_status().text, path


def test_a_repeated_request_brings_nothing_back_and_sends_nothing_again(shop):
    task = shop.ask(contact=WANDA, request_id="asked")
    shop.send(task, accept=True, request_id="approved")
    first = shop.owner.erase_customer(WANDA, request_id="erased")

    repeats = [shop.submit(contact=WANDA, request_id="asked"), shop.approve(task, accept=True, request_id="approved")]
    shop.work(minutes=5)
    assert [(it.id, it.HasField("erased_at")) for it in repeats] == [(task.id, True)] * 2
    assert (len(shop.sent()), found(shop, WANDA)) == (1, set())

    again = shop.ask(contact=WANDA)
    assert shop.owner.erase_customer(WANDA, request_id="erased") == first
    assert state(shop.get(again)) == "awaiting_review"
    with pytest.raises(AlreadyExists):
        shop.owner.erase_customer("other@example.com", request_id="erased")


def test_their_opt_out_stays_until_they_take_it_back(shop):
    def say(word, heard):
        shop.sandbox.call("/inbound", {"branch": "downtown", "from": WANDA, "text": word})
        eventually(lambda: sender_rows(shop, "heard") == heard and not sandbox_holds_events(shop))

    say("STOP", heard=1)
    shop.ask(contact=WANDA)
    shop.owner.erase_customer(WANDA)
    assert found(shop, WANDA[2:]) == set()

    refused = shop.send(shop.ask(contact=WANDA), accept=True)
    assert (refused.handoff.reason, shop.sent()) == ("send_refused", [])
    say("START", heard=2)
    shop.owner.close_task(refused.id)
    assert state(shop.send(shop.ask(contact=WANDA), accept=True)) == "sent"


@pytest.mark.parametrize("settings", [NOTICES])
@pytest.mark.parametrize("was_sent", [True, False])
def test_a_notice_is_not_raised_again(shop, was_sent):
    notice = raised(shop, cell=WANDA)
    if was_sent:
        shop.send(notice)
    assert shop.owner.erase_customer(WANDA).task_ids == [notice.id]
    assert shop.look(racer(cell=WANDA, bike="navy racer"), minutes=1) == []
    assert (shop.get(notice).notice.number, found(shop, WANDA[2:])) == ("", set())


def test_only_an_owner_erases_and_only_the_contact_named(shop):
    joann, manager = shop.ask("Is BK-1001 ready?", "joann@example.com"), shop.hire("Mo", role=ROLE_MANAGER)
    for attempt in (manager.preview_erasure, manager.erase_customer):
        with pytest.raises(Denied):
            attempt("joann@example.com")
    for written in ("", "%", "Joann"):
        with pytest.raises(Invalid, match="neither a phone number nor an email"):
            shop.owner.erase_customer(written)
    assert shop.owner.erase_customer("ann@example.com").task_ids == []
    assert not is_erased(shop, joann)


def test_a_preview_loads_each_task_once(shop, monkeypatch):
    theirs = [shop.ask("Is BK-1001 ready?", WANDA, branch).id for branch in ("downtown", "west")]
    readable, loaded = tasks.readable, []
    monkeypatch.setattr(tasks, "readable", lambda connection, it: loaded.append(it) or readable(connection, it))
    assert shop.owner.preview_erasure(WANDA).task_ids == loaded == theirs
