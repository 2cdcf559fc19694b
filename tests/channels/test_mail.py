"""Email through the whole stack, with aiosmtpd and Dovecot. Copies are counted at the mail server."""

import httpx
import pytest

from counterfoil.errors import NotFound
from counterfoil_frontdesk import main as frontdesk
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_shop.contacts import Channel, Contact
from tests.channels.mail_shop import all_tasks, arrive, catch_up, mail_settings
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import DANA, answer_to, letter, report_on
from tests.mail.servers import SILENCE, save_credentials
from tests.notices.shop import NOTICES, raised
from tests.orchestrator.test_standing_approvals import grant
from tests.support.signing_in import sign_in_by_link
from tests.support.stack import ANY_PORT, outcomes, state

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def confirm_seconds():
    return 60


@pytest.fixture
def settings(tmp_path, relay, mailbox, confirm_seconds):
    save_credentials(tmp_path)
    return mail_settings(smtp=relay.table | {"confirm_seconds": confirm_seconds}, imap=mailbox.table)


def send(shop, task):
    return shop.send(task, accept=True)


def test_a_mail_is_answered_in_its_thread_and_a_reply_there_about_a_new_order_goes_to_that(shop, relay, mailbox):
    task = arrive(shop, mailbox, question := letter("Is it ready?\n\nRegards\nDana\nExt 1002", subject="BK-1001"))
    assert (state(send(shop, task)), task.contact) == ("sent", DANA)
    [reply] = relay.mails
    assert (reply["To"], reply["Subject"], reply["In-Reply-To"]) == (DANA, "Re: BK-1001", question["Message-ID"])
    assert reply.get_content().splitlines() == task.draft.text.splitlines()

    html = f"<div>When will BK-1003 be done?</div>On 3 Mar 2026, Desk wrote:<blockquote>{task.draft.text}</blockquote>"
    second = arrive(shop, mailbox, again := answer_to(reply, html, subtype="html"))
    assert ("BK-1003" in second.draft.text, "BK-1001" in second.draft.text) == (True, False)
    assert "BK-1001" in second.inputs[0].text
    send(shop, second)
    assert relay.mails[1]["References"].split() == [it["Message-ID"] for it in (question, reply, again)]


def test_a_web_forms_mail_is_answered_to_the_customer(shop, relay, mailbox):
    text = f"From: Dana <{DANA}>\nSubject: My bike\n\nMessage Body:\nIs BK-1001 ready?\n\n-- \nSent from a contact form"
    task = arrive(shop, mailbox, letter(text, "wordpress@spoke.example", Reply_To=DANA))
    assert "BK-1001" in task.draft.text
    send(shop, task)
    assert relay.stored[0].rcpt_tos == [DANA]


@pytest.mark.parametrize("confirm_seconds", [0.3])
def test_no_answer_to_the_final_dot_is_one_copy_and_unknown_even_after_a_restart(shop, relay, mailbox):
    relay.faults["DATA"] = [SILENCE]
    task = send(shop, arrive(shop, mailbox, letter()))
    shop.work(minutes=1)
    shop.stop("sender")
    shop.start()
    for _ in range(5):
        shop.work(minutes=5)
    assert (state(shop.get(task)), outcomes(shop.get(task)), len(relay.stored)) == ("send_unknown", ["unknown"], 1)

    mailbox.deliver(report_on(relay.stored[0].content, "delayed", "4.4.1"))
    shop.hear(lambda: state(shop.get(task)) == "sent")
    assert len(relay.stored) == 1


@pytest.mark.parametrize(
    ("answer", "ending", "attempts", "copies"),
    [("451 Later", "sent", ["retryable", "accepted"], 1), (f"550 No {DANA}", "human_handoff", ["refused"], 0)],
)
def test_a_451_is_retried_and_a_550_is_not(shop, relay, mailbox, answer, ending, attempts, copies):
    relay.faults["DATA"] = [answer]
    task = shop.settle(send(shop, arrive(shop, mailbox, letter())))
    assert (state(task), outcomes(task), len(relay.stored)) == (ending, attempts, copies)


def test_a_bounce_hands_off_and_a_retry_is_not_shown_as_sent_without_a_new_receipt(shop, relay, mailbox):
    task = send(shop, arrive(shop, mailbox, letter()))
    mailbox.deliver(report_on(relay.stored[0].content, "delayed", "4.4.1"))
    assert [state(it) for it in catch_up(shop, mailbox)] == ["sent"]
    mailbox.deliver(report_on(relay.stored[0].content))
    shop.hear(lambda: shop.get(task).handoff.reason == "delivery_failed")
    assert "does not exist" in shop.get(task).handoff.detail

    shop.owner.retry_task(task.id)
    relay.faults["DATA"] = ["451 Later"]
    assert state(send(shop, shop.settle(task))) == "approved"
    assert len(shop.get(task).receipts) == len(relay.stored) == 1
    task = shop.settle(task)
    first, second = relay.mails
    assert (state(task), task.receipts[-1].provider_id) == ("sent", second["Message-ID"])
    assert first["Message-ID"] != second["Message-ID"]


def test_a_bounce_of_some_other_mail_is_shown_with_no_draft(shop, mailbox):
    task = arrive(shop, mailbox, report_on(bytes(letter())))
    assert (state(task), task.handoff.reason, list(task.drafts)) == ("human_handoff", "automatic", [])


def test_the_same_mail_twice_is_one_task_and_its_approval_stands(shop, relay, mailbox):
    task = arrive(shop, mailbox, mail := letter())
    shop.approve(task, accept=True)
    shop.stop("sender")
    shop.start()
    mailbox.deliver(b"Received: by a second route\r\n" + bytes(mail))
    assert [(it.id, state(it)) for it in catch_up(shop, mailbox)] == [(task.id, "approved")]
    assert (state(shop.settle(task)), len(shop.get(task).inputs), len(relay.stored)) == ("sent", 1, 1)


def test_an_auto_reply_gets_no_draft_and_leaves_the_contacts_approval_standing(shop, relay, mailbox):
    task = arrive(shop, mailbox, letter(X_Auto_Response_Suppress="All"))
    shop.approve(task, accept=True)
    away = arrive(shop, mailbox, letter("Is BK-1001 urgent? I am away.", Auto_Submitted="auto-replied"))
    assert (state(away), away.handoff.reason, list(away.drafts)) == ("human_handoff", "automatic", [])
    assert (state(shop.get(task)), len(relay.stored)) == ("sent", 1)
    shop.owner.retry_task(away.id)
    assert shop.settle(away).drafts


@pytest.mark.parametrize(
    ("respond", "replies"),
    [
        (lambda ours, n: answer_to(ours, "Is BK-1001 ready?", f"bot{n}@example.com", Auto_Submitted="auto-replied"), 1),
        (lambda ours, n: letter("Is BK-1001 ready?", f"bot@{n}.example.com", f"Case {n}"), 3),
        (lambda ours, n: answer_to(ours, f"Is BK-1001 ready{'?' * n}?", f"bot{n}@example.com"), 8),
    ],
    ids=["marked", "the same words in no thread", "other words in one thread"],
)
def test_a_responder_that_changes_its_address_starts_no_loop_though_every_draft_is_approved(
    shop, relay, mailbox, respond, replies
):
    task = arrive(shop, mailbox, letter())
    while task.drafts and len(relay.stored) <= replies:
        send(shop, task)
        shop.clock.advance(seconds=10)
        task = arrive(shop, mailbox, respond(relay.mails[-1], len(relay.stored)))
    assert (len(relay.stored), task.handoff.reason) == (replies, "automatic")
    assert state(arrive(shop, mailbox, letter("When will BK-1003 be done?", subject="Cargo bike"))) != "human_handoff"


def test_an_attachment_is_offered_to_its_own_branch_only_and_never_read(shop, mailbox):
    page = b"<script>I want a refund for BK-1002</script>"
    mail = letter("", subject="Is BK-1001 ready?")
    mail.add_attachment(page, "text", "html", filename="<b>\u202egpj.html")
    task = arrive(shop, mailbox, mail)
    [file] = task.inputs[0].attachments
    assert (file.name, "BK-1001" in task.draft.text, "BK-1002" in task.draft.text) == ("<b>gpj.html", True, False)

    clerk, outsider, link = shop.hire("Ada"), shop.hire("Bo", "west"), f"/tasks/{task.id}/attachments/{file.id}"
    assert clerk.get_attachment(task.id, file.id).content == page
    for task_id in (task.id, shop.ask("Is BK-2001 ready?", branch="west").id):
        with pytest.raises(NotFound):
            outsider.get_attachment(task_id, file.id)
    with frontdesk.running(
        shop.folder, address=ANY_PORT, orchestrator=shop.orchestrator.address, clock=shop.clock
    ) as at:
        for staff, status in [("Bo", 404), ("Ada", 200)]:
            with httpx.Client(base_url=f"http://{at}", trust_env=False, timeout=60) as browser:
                sign_in_by_link(browser, shop.owner.create_sign_in_code(staff).code)
                download, shown = browser.get(link), browser.get(f"/tasks/{task.id}").text
            assert download.status_code == status
    assert (download.content, download.headers["Content-Type"]) == (page, "application/octet-stream")
    assert (link in shown, file.name in shown) == (True, False)


def test_files_up_to_the_limit_reach_the_clerk_and_a_mail_without_words_goes_to_a_person(shop, mailbox):
    mail = letter("", subject=None)
    for size in (25_000_000, 1):
        mail.add_attachment(bytes(size), "video", "mp4")
    task = arrive(shop, mailbox, mail)
    kept, left = task.inputs[0].attachments
    assert len(shop.owner.get_attachment(task.id, kept.id).content) == 25_000_000
    assert ("25 MB" in left.left_out, state(task), len(all_tasks(shop))) == (True, "human_handoff", 1)


def test_a_clerks_reply_is_not_marked_as_a_programs_and_is_still_known_if_it_comes_back(shop, relay, mailbox):
    send(shop, arrive(shop, mailbox, letter()))
    [reply] = relay.mails
    assert "Auto-Submitted" not in reply
    reply.replace_header("From", "west@spoke.example")
    returned = arrive(shop, mailbox, reply)
    assert (state(returned), returned.HasField("draft")) == ("human_handoff", False)


def test_a_reply_under_a_standing_approval_is_marked(shop, relay, mailbox):
    shop.export({"BK-1001": {"email": DANA}})
    grant(shop)
    arrive(shop, mailbox, letter(subject="BK-1001"))
    assert [it["Auto-Submitted"] for it in relay.mails] == ["auto-replied"]


@pytest.mark.parametrize(("words", "mark"), [("", "auto-generated"), ("Your racer is ready, Dana.", None)])
def test_a_notice_is_marked_unless_a_clerk_reworded_it(shop, relay, words, mark):
    shop.reconfigure("[limits]", f"{NOTICES}[limits]")
    notice = raised(shop, cell="", email=DANA)
    send(shop, shop.owner.edit_draft(notice.id, notice.draft.version, words) if words else notice)
    assert [it["Auto-Submitted"] for it in relay.mails] == [mark]


def test_mail_from_an_international_domain_is_from_the_customer_on_the_order(shop, mailbox):
    shop.export({"BK-1001": {"email": "dana@bücher.example"}})
    task = arrive(shop, mailbox, letter(sender="dana@xn--bcher-kva.example"))
    assert (state(task), "red tandem" in task.draft.text) == ("draft_ready", True)


def test_a_task_stored_with_an_international_domain_as_written_is_still_sent_and_erased(shop, relay, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(intake, "parse_contact", lambda written, _: Contact(Channel.EMAIL, written))
        task = shop.ask(contact="dana@bücher.example")
    assert (task.contact, state(send(shop, task))) == ("dana@bücher.example", "sent")
    assert relay.stored[0].rcpt_tos == ["dana@xn--bcher-kva.example"]
    shop.owner.erase_customer(task.contact)
    assert "dana" not in shop.get(task).contact
