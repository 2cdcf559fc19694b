import logging
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

from counterfoil_sender.credentials import Credential
from counterfoil_sender.sms.account import Account
from counterfoil_shop.secrets import Secret
from counterfoil_shop.sms import MAX_SMS_CHARACTERS
from tests.channels.sms.fake_twilio import ACCOUNT, NUMBER, TOKEN, WEBHOOK, WEST_NUMBER, answer, error
from tests.channels.sms.steps import deliveries, losing_the_answer, now, polled, tasks
from tests.lookup.shop import PHONE
from tests.support.ports import free_port
from tests.support.stack import outcomes, state


def restart_with_api_at(shop, twilio, url):
    file = shop.folder / "shop.toml"
    file.write_text(file.read_text().replace(twilio.url, url))
    shop.stop("sender")
    shop.start()


def test_a_text_is_answered_from_the_number_that_it_came_to_with_nothing_that_alters_the_reply(shop, twilio):
    twilio.text("Is BK-2001 ready?", to=WEST_NUMBER)
    [task] = tasks(shop)
    task = shop.send(task)
    [receipt] = task.receipts
    assert twilio.requests == [
        {
            "From": WEST_NUMBER,
            "To": PHONE,
            "Body": task.draft.text,
            "SmartEncoded": "false",
            "ValidityPeriod": "1800",
            "StatusCallback": f"{WEBHOOK}?operation={receipt.approval_id}#rc=3&rp=ct,rt,5xx",
        }
    ]
    assert (task.branch, state(task), receipt.provider, receipt.sandbox) == ("west", "sent", "twilio", False)


@pytest.mark.parametrize(
    ("fault", "ends_as", "attempts"),
    [
        (error(429, 20429), "sent", ["retryable", "accepted"]),
        (error(401, 20003), "sent", ["retryable", "accepted"]),
        (error(400, 21211), "human_handoff", ["refused"]),
        (error(400, 29999), "human_handoff", ["refused"]),
        (error(500, 20500), "send_unknown", ["unknown"]),
        (error(503, 20503), "send_unknown", ["unknown"]),
        ((408, {}, b"<html>A gateway gave up</html>"), "send_unknown", ["unknown"]),
        ((307, {"Location": "/elsewhere"}, b""), "send_unknown", ["unknown"]),
        ((200, {}, b"<html>Sign in to the wifi</html>"), "send_unknown", ["unknown"]),
        (answer(201, {}), "send_unknown", ["unknown"]),
        (None, "send_unknown", ["unknown"]),
    ],
)
def test_a_send_is_repeated_only_if_twilio_proves_that_it_took_nothing(shop, twilio, caplog, fault, ends_as, attempts):
    caplog.set_level(logging.DEBUG)
    twilio.faults = [lambda take: fault]
    task = shop.send(shop.ask())
    shop.work(minutes=5)
    task = shop.get(task)
    assert (state(task), outcomes(task), len(twilio.requests)) == (ends_as, attempts, len(attempts))
    kept = f"{task.attempts} {task.handoff} {task.timeline} {caplog.text}"
    assert PHONE[1:] not in kept
    assert "Twilio API" not in caplog.text


@pytest.mark.parametrize("timeout", [0.2])
def test_an_answer_that_never_comes_is_given_up_as_unknown(shop, twilio):
    released = threading.Event()
    twilio.faults = [lambda take: released.wait(60) and None]
    task = shop.send(shop.ask())
    released.set()
    assert outcomes(task) == ["unknown"]


def test_a_refused_connection_is_safe_to_retry(shop, twilio):
    restart_with_api_at(shop, twilio, f"http://127.0.0.1:{free_port()}")
    assert outcomes(shop.send(shop.ask())) == ["retryable"]


def test_a_certificate_that_is_not_trusted_is_sent_nothing(shop, twilio):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        restart_with_api_at(shop, twilio, f"https://127.0.0.1:{server.server_port}")
        task = shop.send(shop.ask())
        server.shutdown()
    assert outcomes(task) == ["retryable"]


def test_the_longest_text_that_can_be_approved_is_one_that_twilio_takes(shop, twilio):
    task = shop.ask()
    task = shop.send(shop.owner.edit_draft(task.id, task.draft.version, "a" * MAX_SMS_CHARACTERS), accept=True)
    assert (state(task), [len(it["body"]) for it in twilio.taken]) == ("sent", [1600])


def test_twilios_own_variables_do_not_move_the_api(twilio, monkeypatch, tmp_path):
    monkeypatch.setenv("TWILIO_EDGE", "dublin")
    monkeypatch.setenv("TWILIO_REGION", "ie1")
    monkeypatch.setenv("AUTH_TOKEN", TOKEN)
    token = Credential(Secret(env="AUTH_TOKEN"), tmp_path)
    assert Account(ACCOUNT, token, twilio.url, 1).client().get_hostname(twilio.url) == twilio.url


def test_a_callback_recovers_a_send_whose_answer_was_lost(shop, twilio):
    twilio.faults = [losing_the_answer]
    task = shop.send(shop.ask())
    assert state(task) == "send_unknown"
    [message] = twilio.taken
    twilio.call_back(message, "sent")
    task = now(shop, task)
    assert (state(task), [it.provider_id for it in task.receipts]) == ("sent", [message["sid"]])


@pytest.mark.parametrize("answer_arrives", [True, False])
def test_a_callback_that_overtakes_the_answer_is_kept(shop, twilio, answer_arrives):
    def overtaken(take):
        created = take()
        twilio.call_back(twilio.taken[0], "delivered")
        shop.orchestrator.inbox.run_once()
        return created if answer_arrives else None

    twilio.faults = [overtaken]
    task = now(shop, shop.send(shop.ask()))
    assert (state(task), deliveries(task), len(twilio.requests)) == ("sent", ["delivered"], 1)


@pytest.mark.parametrize(
    ("statuses", "ends_as", "delivery"),
    [
        (["sending", "sent", "a_new_status"], "sent", "unreported"),
        (["delivered", "sent", "delivered", "queued"], "sent", "delivered"),
        (["undelivered", "sent", "undelivered"], "human_handoff", "failed"),
        (["failed", "sending"], "human_handoff", "failed"),
    ],
)
def test_callbacks_that_come_twice_or_out_of_order_only_advance_the_delivery(shop, twilio, statuses, ends_as, delivery):
    task = shop.send(shop.ask())
    for status in statuses:
        assert twilio.call_back(twilio.taken[0], status, 30006).status_code == 200
        task = now(shop, task)
    assert (state(task), deliveries(task)) == (ends_as, [delivery])
    assert ("landline" in task.handoff.detail) == (delivery == "failed")


@pytest.mark.parametrize("ways_in", [{"polling"}])
def test_a_status_that_no_callback_brings_is_asked_for_until_it_is_final(shop, twilio):
    deleted, failed = shop.send(shop.ask("Is BK-1001 ready?", "+16145550102"), accept=True), shop.send(shop.ask())
    assert twilio.requests[0]["From"] == NUMBER
    assert "StatusCallback" not in twilio.requests[0]
    del twilio.messages[0]
    twilio.taken[0] |= {"status": "undelivered", "error_code": 30007}
    polled(twilio)
    assert "filtered" in now(shop, failed).handoff.detail
    assert state(now(shop, deleted)) == "sent"

    shop.clock.advance(hours=1)
    polled(twilio)
    asked = twilio.fetches
    polled(twilio)
    shop.clock.advance(days=4)
    polled(twilio)
    assert twilio.fetches == asked
