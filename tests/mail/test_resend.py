import errno
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from pydantic import ValidationError

from counterfoil.errors import CounterfoilError
from counterfoil_sender.ledger import Receipt
from counterfoil_sender.mail.resend import ResendSettings
from tests.mail.letters import DANA, DESK, OPERATION, REPLY
from tests.mail.resend_server import KEY, LOSE_ANSWER, SENDING_KEY, Resend, error
from tests.mail.servers import HOST, free_ports
from tests.support.web import web_server


@pytest.fixture
def resend(line):
    with web_server(resend := Resend(line.clock)) as resend.url:
        yield resend


def adapter(url, line, key=KEY, **changes):
    (line.folder / key).write_text(key)
    table = {"api_key": {"file": key}, "api_url": url, "poll_seconds": 0.001}
    return ResendSettings.model_validate(table | changes).open(line)


def test_a_reply_goes_under_its_operation_id_and_continues_its_thread(resend, line):
    reply = replace(REPLY, subject="Re: a\r\nBcc: b", references="<1@a> <2@a>")
    receipt = adapter(resend.url, line).provider.send(OPERATION, reply)
    [email], [post] = resend.emails, resend.posts
    assert (receipt.provider_id, post.headers["Idempotency-Key"]) == (email["id"], OPERATION)
    assert (email["from"], email["to"], email["text"]) == (f'"Spoke & Chain" <{DESK}>', [DANA], REPLY.text)
    assert email["subject"] == "Re: a Bcc: b"
    threading_headers = {"In-Reply-To": "<2@a>", "References": "<1@a> <2@a>", "Auto-Submitted": "auto-replied"}
    assert threading_headers.items() <= email["headers"].items()


def test_a_replay_is_the_same_request_even_if_the_shop_was_renamed_meanwhile(resend, line):
    resend.faults = [LOSE_ANSWER]
    assert adapter(resend.url, line).provider.send(OPERATION, REPLY).outcome == "unknown"
    renamed = replace(line, shop=line.shop.model_copy(update={"name": "Spokes"}))
    receipt = adapter(resend.url, renamed).provider.send(OPERATION, REPLY)
    assert [receipt.provider_id] == [it["id"] for it in resend.emails]


@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        (error(429, "rate_limit_exceeded"), "retryable"),
        (error(429, "daily_quota_exceeded"), "retryable"),
        (error(401, "missing_api_key"), "retryable"),
        (error(403, "invalid_api_key"), "retryable"),
        (error(403, "validation_error"), "refused"),
        (error(422, "validation_error"), "refused"),
        (error(409, "concurrent_idempotent_requests"), "unknown"),
        (error(409, "invalid_idempotent_request"), "unknown"),
        (error(500, "application_error"), "unknown"),
        ((502, {}, b"<html>"), "unknown"),
        ((200, {}, b"<html>"), "unknown"),
    ],
)
def test_each_error_has_the_outcome_that_it_proves_after_one_call(resend, line, fault, outcome):
    resend.faults = [fault]
    failure = adapter(resend.url, line).provider.send(OPERATION, REPLY)
    assert (failure.outcome, len(resend.posts), "dana" in failure.reason) == (outcome, 1, False)


def test_no_connection_is_safe_to_retry_and_no_answer_in_time_is_unknown(line):
    assert adapter(f"http://{HOST}:{free_ports()[0]}", line).provider.send(OPERATION, REPLY).outcome == "retryable"
    over = threading.Event()
    with web_server(lambda _: over.wait() and None) as url:
        failure = adapter(url, line, timeout_seconds=1).provider.send(OPERATION, REPLY)
        over.set()
    assert failure.outcome == "unknown"


def test_a_network_that_is_down_is_safe_to_retry(resend, line, monkeypatch):
    def no_route(*_, **__):
        raise OSError(errno.ENETUNREACH, "Network is unreachable")

    monkeypatch.setattr("urllib3.util.connection.create_connection", no_route)
    assert adapter(resend.url, line).provider.send(OPERATION, REPLY).outcome == "retryable"


def test_a_pause_that_resend_asks_for_is_kept(resend, line):
    resend.faults, provider = (
        [error(429, "rate_limit_exceeded", {"Retry-After": "5"})],
        adapter(resend.url, line).provider,
    )
    assert ([provider.send(OPERATION, REPLY).outcome for _ in "ab"], len(resend.posts)) == (["retryable"] * 2, 1)
    line.clock.advance(seconds=5)
    assert isinstance(provider.send(OPERATION, REPLY), Receipt)


def test_two_channels_sending_at_once_each_use_their_own_key_and_address(resend, line):
    with web_server(other := Resend(line.clock)) as other_url, ThreadPoolExecutor(8) as pool:
        providers = [adapter(resend.url, line).provider, adapter(other_url, line, SENDING_KEY).provider]
        list(pool.map(lambda number: providers[number % 2].send(str(number), REPLY), range(40)))
    for server, key in [(resend, KEY), (other, SENDING_KEY)]:
        assert [it.headers["Authorization"] for it in server.posts] == [f"Bearer {key}"] * 20


@pytest.mark.parametrize(("event", "delivery"), [("bounced", "failed"), ("delivered", "delivered")])
def test_each_awaited_message_is_asked_about_in_turn_and_only_its_end_is_news(resend, line, event, delivery):
    receipt = adapter(resend.url, line).provider.send(OPERATION, REPLY)
    awaited = {OPERATION: receipt, "forgotten": replace(receipt, provider_id="unknown-to-resend")}
    line = replace(line, awaiting_delivery=lambda _: awaited)
    resend.last_event, feed = "delivery_delayed", adapter(resend.url, line).feed
    assert [it for _ in awaited for it in feed.wait_for_news()] == []
    resend.last_event = event
    [report] = [it for _ in awaited for it in feed.wait_for_news()]
    assert (report.operation_id, report.receipt.provider_id) == (OPERATION, receipt.provider_id)
    assert report.receipt.delivery == delivery
    assert adapter(resend.url, line, SENDING_KEY).feed.wait_for_news() == []


def test_testing_the_settings_sends_nothing_and_says_what_is_wrong(resend, line):
    assert "spoke.example is verified" in adapter(resend.url, line).test()
    assert "no bounce will be seen" in adapter(resend.url, line, SENDING_KEY).test()
    resend.domain_status = "pending"
    for key, cause in [(KEY, "not a verified domain"), ("re_wrong", "did not accept the API key")]:
        with pytest.raises(CounterfoilError, match=cause):
            adapter(resend.url, line, key).test()
    assert resend.posts == []
    with pytest.raises(ValidationError, match="https://"):
        adapter("http://resend.invalid", line)


@pytest.mark.parametrize("status", ["partially_verified", "partially_failed"])
def test_a_partly_verified_domain_will_do_if_sending_is_the_part(resend, line, status):
    resend.domain_status = status
    assert "spoke.example is verified" in adapter(resend.url, line).test()
    resend.records = {"SPF": "verified", "DKIM": "pending", "Receiving": "verified"}
    with pytest.raises(CounterfoilError, match="not a verified domain"):
        adapter(resend.url, line).test()


@pytest.mark.parametrize("manual", [False, True])
def test_a_replay_keeps_the_first_attempts_mark_as_it_must_across_an_upgrade(resend, line, manual):
    resend.faults, provider = [LOSE_ANSWER], adapter(resend.url, line).provider
    provider.send(OPERATION, replace(REPLY, manual=manual))
    assert isinstance(provider.send(OPERATION, replace(REPLY, manual=True)), Receipt)
    assert ["Auto-Submitted" in it["headers"] for it in resend.emails] == [not manual]
