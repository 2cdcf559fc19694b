"""What a request holds, and where it goes."""

import json

import pytest

from tests.model.bench import NOTED
from tests.support.scripted_model import JSON
from tests.support.web import web_server


def test_the_model_is_given_only_the_inputs_that_the_operation_declares(bench, model):
    model.script("note", NOTED)
    bench.run("Hello")
    [request] = model.requests["note"]
    assert json.loads(request["messages"][1]["content"]) == {"message": "Hello"}
    assert set(request) == {"model", "messages", "max_tokens", "temperature", "response_format", "store"}
    assert request["store"] is False
    schema = request["response_format"]["json_schema"]["schema"]
    assert (schema["required"], schema["additionalProperties"]) == (["note"], False)


@pytest.mark.parametrize(
    "model_settings",
    ['token_limit_parameter = "max_completion_tokens"\nsend_temperature = false\nreasoning_tokens = 1000'],
)
def test_a_reasoning_model_gets_room_to_think_and_no_field_that_it_rejects(bench, model):
    bench.run()
    [request] = model.requests["note"]
    assert request["max_completion_tokens"] == 1050
    assert not {"max_tokens", "temperature"} & set(request)


@pytest.mark.parametrize(
    ("model_settings", "sent_as"), [('send_schema = "without_tools"', "note"), ('send_schema = "never"', None)]
)
def test_the_schema_can_be_left_out_for_a_server_that_rejects_it(bench, model, sent_as):
    bench.run()
    assert list(model.requests) == [sent_as]


@pytest.mark.parametrize("key", ["", "the-shops-key"])
def test_nothing_in_the_environment_reaches_the_endpoint_or_diverts_a_request(bench, model, monkeypatch, key):
    diverted = []
    with web_server(diverted.append) as elsewhere:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer ambient\nX-Team: ambient")
        for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
            monkeypatch.setenv(name, elsewhere)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("SHOP_KEY", key)
        bench.restart("[model]", '[model]\napi_key = { env = "SHOP_KEY" }' if key else "[model]")
        model.script("note", NOTED, (307, {"Location": elsewhere}, b""))
        assert [bench.run().reason for _ in range(2)] == ["", "redirected"]
    assert not diverted
    assert "ambient" not in str(model.headers[0])
    assert model.headers[0]["Authorization"] == (f"Bearer {key}" if key else None)


def test_an_operation_is_a_span_with_one_beneath_it_for_each_request(bench, model, spans):
    model.script("note", NOTED)
    bench.run()
    request, operation = spans()[-2:]
    assert (operation.name, request.name) == ("model note", "chat scripted")
    assert request.parent.span_id == operation.context.span_id
    assert operation.attributes["counterfoil.outcome"] == "done"
    assert dict(request.attributes) == {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "scripted",
        "gen_ai.request.max_tokens": 50,
        "gen_ai.response.finish_reasons": ("stop",),
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 20,
    }


@pytest.mark.parametrize("model_settings", ['reasoning_effort = "None"'])
def test_the_reasoning_effort_is_sent_if_it_is_set(bench, model):
    bench.run()
    assert model.requests["note"][0]["reasoning_effort"] == "none"


@pytest.mark.parametrize(
    ("status", "refusal"),
    [
        (400, [{"error": {"code": 400, "message": 'Unknown name "store": Cannot find field.'}}]),
        (422, {"detail": [{"type": "extra_forbidden", "loc": ["body", "store"]}]}),
    ],
)
def test_a_server_that_rejects_store_is_asked_without_it(bench, model, status, refusal):
    model.script("note", lambda it: (status, JSON, json.dumps(refusal).encode()) if "store" in it else NOTED)
    assert [bench.run().is_done for _ in range(2)] == [True, True]
    assert ["store" in it for it in model.requests["note"]] == [True, False, False]


def test_a_refusal_that_merely_quotes_the_word_does_not_turn_storing_on(bench, model):
    quoting = (400, JSON, json.dumps({"error": {"message": "Too long: is the store open?"}}).encode())
    model.script("note", quoting, quoting, NOTED)
    assert [bench.run().is_done for _ in range(2)] == [False, True]
    assert model.requests["note"][-1]["store"] is False


@pytest.mark.parametrize(
    ("error", "logged"),
    [
        ({"param": "reasoning_effort", "message": "No tools for Dana."}, " It objects to `reasoning_effort`."),
        ({"param": "messages[1].Dana"}, " It objects to `messages`."),
        ({"message": "Dana cannot set a temperature."}, " It objects to `temperature`."),
        ({"param": "Dana"}, ""),
    ],
)
def test_a_rejected_parameter_is_logged_by_name_with_nothing_of_the_request(bench, model, caplog, error, logged):
    model.script("note", (400, JSON, json.dumps({"error": error}).encode()))
    bench.run()
    assert caplog.messages == [f"The endpoint turned down a request for scripted (bad_request).{logged}"]
