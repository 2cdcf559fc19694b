"""What a restore keeps from the stores that it replaces."""

import pytest

from counterfoil.errors import Unauthenticated
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK, ROLE_MANAGER
from counterfoil_sender.tables import consents
from tests.channels.mail_shop import arrive, mail_settings
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import letter
from tests.mail.servers import save_credentials
from tests.recovery.steps import back_up, put_back, restore_in_place, resume
from tests.support.stack import Stack, state
from tests.support.stores import looking_into
from tests.support.waiting import eventually
from tests.upkeep.traces import WANDA, is_erased

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")

HOURS = "What are your opening hours?"


def test_a_reply_that_went_after_the_backup_is_known_to_have_gone(shop):
    task = shop.approve(shop.ask())
    backup = back_up(shop)
    shop.work()
    receipts = shop.get(task).receipts
    restore_in_place(shop, backup)
    resume(shop)
    assert (state(shop.get(task)), shop.get(task).receipts, len(shop.sent())) == ("sent", receipts, 1)


def test_an_opt_out_outlasts_two_restores(shop):
    def has_opted_out():
        with looking_into(shop.folder, "sender") as store:
            return store.execute(consents.select()).first()

    backup = back_up(shop)
    assert shop.sandbox.call("/inbound", {"branch": "downtown", "from": WANDA, "text": "STOP"})[0] == 200
    eventually(has_opted_out)
    for _ in range(2):
        restore_in_place(shop, backup)
    resume(shop)
    task = shop.send(shop.ask(HOURS, WANDA))
    assert ("opted out" in task.handoff.detail, shop.sent()) == (True, [])


@pytest.mark.parametrize("guarantee", ["none"])
@pytest.mark.parametrize("then", ["draft_ready", "approved", "sent", "send_unknown"])
def test_a_customer_who_was_erased_stays_erased(shop, then):
    task, other = shop.ask(f"I am Wanda Quillfeather. {HOURS}", WANDA), shop.ask()
    if then == "approved":
        task = shop.approve(task, accept=True)
    elif then != "draft_ready":
        task = shop.send(task, *(["lose-response"] if then == "send_unknown" else []), accept=True)
    if then == "send_unknown":
        shop.submit("Quillfeather again. Are you there?", WANDA)  # held, so ending the task opens another
    backup = back_up(shop)
    if then == "send_unknown":
        shop.owner.close_task(task.id)
    shop.owner.erase_customer(WANDA)
    sent = len(shop.sent())

    restore_in_place(shop, backup)
    resume(shop)
    assert (is_erased(shop, task), is_erased(shop, other), len(shop.sent())) == (True, False, sent)
    assert not [it.id for it in shop.owner.list_tasks() if "Quillfeather" in str(it) or WANDA in str(it)]


def test_an_erased_message_that_the_provider_hands_in_again_stays_erased(tmp_path, retrieval, relay, mailbox):  # noqa: F811
    save_credentials(tmp_path)
    with Stack(tmp_path, retrieval, settings=mail_settings(smtp=relay.table, imap=mailbox.table)) as shop:
        arrive(shop, mailbox, letter(HOURS, "before@example.com", Message_ID="<before@x>"))
        backup = back_up(shop)
        for name in ("wanda", "other"):
            arrive(shop, mailbox, letter(HOURS, f"{name}@example.com", Message_ID=f"<{name}@x>"))
        shop.owner.erase_customer("wanda@example.com")
        for _ in range(2):
            restore_in_place(shop, backup)
            shop.hear(lambda: "other@example.com" in [it.contact for it in shop.owner.list_tasks()])
            assert sorted(it.contact for it in shop.owner.list_tasks()) == ["before@example.com", "other@example.com"]


def test_access_that_was_taken_away_is_not_given_back(shop):
    removed, leaked, _ = (shop.owner.add_staff(it, ROLE_MANAGER, ["downtown"]).token for it in ("Ada", "Bo", "Cy"))
    older = back_up(shop)
    shop.clock.advance(minutes=1)
    shop.owner.update_staff("Ada", active=False)
    new = shop.owner.rotate_staff_token("Bo").token
    shop.owner.update_staff("Cy", role=ROLE_CLERK)

    restore_in_place(shop, older)
    for token in (removed, leaked):
        with pytest.raises(Unauthenticated):
            shop.client(token).get_shop()
    assert shop.client(new).get_caller().name == "Bo"
    assert next(it.role for it in shop.owner.list_staff() if it.name == "Cy") == ROLE_CLERK


def test_a_store_that_is_behind_the_backup_does_not_bring_back_a_token(shop):
    leaked = shop.owner.add_staff("Bo", ROLE_CLERK, ["downtown"]).token
    older = back_up(shop)
    shop.clock.advance(minutes=1)
    shop.owner.rotate_staff_token("Bo")
    newer = back_up(shop)
    put_back(shop, older)
    restore_in_place(shop, newer)
    with pytest.raises(Unauthenticated):
        shop.client(leaked).get_shop()
