"""Each way in which a request can fail, through the real SDK."""

import gzip
import json
import logging
import socket
import threading
from contextlib import suppress

import pytest

from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from tests.model.bench import NOTED
from tests.support.scripted_model import JSON, answers, calls, completion, error

SECRET = "zebra-striped"
WHOLE = json.dumps({"note": SECRET})
PATIENT = "rest_seconds = 0"


def rate_limit(wait):
    status, headers, body = error(429, "requests", "rate_limit_exceeded")
    return status, headers | {"Retry-After": wait}, body


FAILURES = [
    # The response, its reason, how many requests are made, and what each is charged
    (answers(), "missing_field", 2, "used"),
    (answers(note=SECRET, approved=True), "extra_field", 2, "used"),
    (answers(note=7), "malformed", 2, "used"),
    (completion(f"The {SECRET} boots are completed."), "malformed", 2, "used"),
    (completion(None), "malformed", 2, "used"),
    (completion(WHOLE, refusal=SECRET), "refusal", 1, "used"),
    (completion(WHOLE, finish_reason="content_filter"), "content_filter", 1, "used"),
    (completion(WHOLE, finish_reason="length"), "cut_off", 2, "used"),
    (calls("send", text=SECRET), "tool_refused", 1, "used"),
    (error(429, "insufficient_quota", "credit_balance_exhausted"), "quota_exhausted", 1, "nothing"),
    (error(402), "quota_exhausted", 1, "nothing"),
    (rate_limit("0"), "rate_limited", 2, "nothing"),
    (rate_limit("600"), "rate_limited", 1, "nothing"),
    (error(401, "invalid_request_error", "invalid_api_key"), "bad_key", 1, "nothing"),
    (error(404, "invalid_request_error", "model_not_found"), "unknown_model", 1, "nothing"),
    (error(400, SECRET, SECRET), "bad_request", 1, "nothing"),
    (error(400, None, "content_filter"), "content_filter", 1, "most"),
    ((422, JSON, b'{"detail": ["unexpected"]}'), "bad_request", 1, "nothing"),
    (error(500), "server_error", 2, "nothing"),
    ((502, {}, b"<html>Bad gateway</html>"), "server_error", 2, "nothing"),
    (error(504), "timeout", 2, "most"),
    ((307, {"Location": "/elsewhere"}, b""), "redirected", 1, "nothing"),
    (None, "unreachable", 2, "most"),
    ((200, {}, f"<html>{SECRET}</html>".encode()), "not_a_completion", 1, "most"),
    ((200, JSON, b'{"error": "busy"}'), "not_a_completion", 1, "most"),
    ((200, JSON, b'{"choices": [{"message": null}]}'), "not_a_completion", 1, "most"),
    ((200, JSON | {"Content-Encoding": "gzip"}, gzip.compress(NOTED[2])), "not_a_completion", 1, "most"),
    ((200, JSON, b'{"choices": []}'), "no_choices", 2, "most"),
    (answers(note="a" * 1_100_000), "too_large", 1, "most"),
    ((500, {}, b"a" * 1_100_000), "too_large", 1, "most"),
]


def charge(call):
    if call.estimated:
        return "most" if call.input_tokens > 100 and call.output_tokens == 50 else "?"
    return {(0, 0): "nothing", (100, 20): "used"}[call.input_tokens, call.output_tokens]


@pytest.mark.parametrize("model_settings", [PATIENT])
def test_each_failure_is_recorded_charged_and_retried_only_where_that_can_help(bench, model, spans, caplog):
    caplog.set_level(logging.DEBUG)
    for response, reason, tries, charged in FAILURES:
        model.script("note", response)
        before = len(bench.calls())
        result = bench.run(f"My {SECRET} bike")
        outcome = ModelOutcome.LIMIT_REACHED if reason == "quota_exhausted" else ModelOutcome.FAILED
        assert (result.outcome, result.reason, result.output) == (outcome, reason, {})
        recorded = [(it.outcome, it.reason, charge(it)) for it in bench.calls()[before:]]
        assert recorded == [(outcome, reason, charged)] * tries
        assert len(model.requests["note"]) == before + tries
    assert SECRET not in caplog.text + "".join(it.to_json() for it in spans()) + repr(bench.calls())


def test_a_second_try_is_shown_its_first_answer_and_what_to_put_right(bench, model):
    model.script("note", answers(note="Ready.", approved=True), NOTED)
    assert bench.run().output == {"note": "Asks about a bike."}
    _, _, first_answer, advice = model.requests["note"][1]["messages"]
    assert first_answer == {"role": "assistant", "content": '{"note": "Ready.", "approved": true}'}
    assert "exactly the fields" in advice["content"]
    assert [it.outcome for it in bench.calls()] == [ModelOutcome.FAILED, ModelOutcome.DONE]


def test_an_answer_that_review_finds_wanting_is_recorded_with_its_outcome(bench, model):
    def review(_):
        raise Setback("nothing_said", ModelOutcome.INSUFFICIENT_EVIDENCE)

    model.script("note", NOTED)
    assert bench.run(review=review).outcome is ModelOutcome.INSUFFICIENT_EVIDENCE
    assert [(it.outcome, it.reason) for it in bench.calls()] == [(ModelOutcome.INSUFFICIENT_EVIDENCE, "nothing_said")]


def test_an_answer_with_no_credible_usage_is_used_and_charged_the_most_that_it_can_have_cost(bench, model):
    counts = ({"prompt_tokens": it, "completion_tokens": 0} for it in (0, -5, 10**12, "many"))
    for usage in (None, {}, *counts):
        model.script("note", completion(f"```json\n{WHOLE}\n```", usage=usage))
        assert bench.run().is_done
        assert charge(bench.calls()[-1]) == "most"


@pytest.mark.parametrize("model_settings", ["timeout_seconds = 0.3"])
@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_server_that_drips_bytes_for_ever_times_out(bench, model, opening):
    over = threading.Event()

    def drip(listener):
        for _ in range(2):
            with suppress(OSError), listener.accept()[0] as connection:
                connection.sendall(opening)
                while not over.wait(0.02):
                    connection.sendall(b" ")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        bench.restart(model.url, f"http://127.0.0.1:{listener.getsockname()[1]}")
        bench.run()
        over.set()
    assert [(it.reason, charge(it)) for it in bench.calls()] == [("timeout", "most")] * 2


def test_a_refused_connection_costs_nothing(bench, model):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        bench.restart(model.url, f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        bench.run()
    assert [(it.reason, charge(it)) for it in bench.calls()] == [("unreachable", "nothing")] * 2


def test_input_past_the_limit_is_refused_whole(bench, model):
    result = bench.run("word " * 2_000)
    assert (result.outcome, result.reason) == (ModelOutcome.LIMIT_REACHED, "input_too_long")
    assert [it.reason for it in bench.calls()] == ["input_too_long"]
    assert not model.requests


def test_a_failing_endpoint_is_left_alone_until_one_request_finds_it_well(bench, model):
    model.script("note", error(503))
    assert [bench.run().reason for _ in range(3)] == ["server_error", "resting", "resting"]
    assert len(model.requests["note"]) == 3
    bench.shop.clock.advance(seconds=60)
    bench.run()
    assert len(model.requests["note"]) == 4

    model.script("note", NOTED)
    bench.shop.clock.advance(seconds=60)
    assert [bench.run().is_done for _ in range(2)] == [True, True]


def test_an_exhausted_quota_is_found_out_once(bench, model, caplog):
    model.script("note", error(429, "insufficient_quota"))
    assert [bench.run().reason for _ in range(2)] == ["quota_exhausted", "resting"]
    assert "Add credit" in caplog.text


def test_bad_answers_and_bad_requests_do_not_rest_the_endpoint(bench, model):
    model.script("note", *[answers()] * 4, *[error(400)] * 4, NOTED)
    assert [bench.run().is_done for _ in range(7)] == [False] * 6 + [True]
