import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from counterfoil.errors import Invalid
from counterfoil_sandbox import tables
from counterfoil_sandbox.faults import Fault
from counterfoil_sandbox.main import running
from counterfoil_sandbox.provider import MAX_TEXT_CHARACTERS, REPLAY_WINDOW
from counterfoil_shop.problems import ShopError
from tests.sandbox.harness import CONTROL_KEY, SEND_KEY

OUTBOUND = {"reference": "op-1", "account": "sandbox", "to": "ana@example.org", "subject": "Re: bike", "text": "Prêt"}


def send(sandbox, **changes):
    return sandbox.call("/send", OUTBOUND | changes, SEND_KEY)


def test_messages_are_listed_oldest_first_and_outlive_a_restart(sandbox):
    _, receipt = send(sandbox)
    send(sandbox, reference="op-2", text="Second")
    sandbox.start()
    first, second = sandbox.messages()
    assert first == {
        "id": receipt["id"],
        "to": "ana@example.org",
        "subject": "Re: bike",
        "text": "Prêt",
        "account": "sandbox",
        "taken_at": "2026-03-03T10:00:00+00:00",
    }
    assert second["text"] == "Second"


def test_by_default_a_repeat_gets_the_first_receipt_until_the_window_ends(sandbox):
    assert send(sandbox) == send(sandbox)
    assert len(sandbox.messages()) == 1
    sandbox.clock.now += REPLAY_WINDOW
    send(sandbox)
    assert len(sandbox.messages()) == 2


@pytest.mark.parametrize(("guarantee", "lookup_status"), [("status_lookup", 200), ("none", 422)])
def test_without_safe_replay_a_repeat_is_a_duplicate(sandbox, guarantee, lookup_status):
    sandbox.start(guarantee)
    assert send(sandbox) != send(sandbox)
    assert len(sandbox.messages()) == 2
    assert sandbox.call("/status?reference=op-1", key=SEND_KEY)[0] == lookup_status


def test_faults_outlive_a_restart_and_apply_once_each_in_order(sandbox):
    sandbox.fault("busy", "lose-request", "refuse")
    sandbox.start()
    assert send(sandbox)[0] == 429
    with pytest.raises(ConnectionError):
        send(sandbox)
    assert send(sandbox)[0] == 422
    assert sandbox.messages() == []
    assert send(sandbox)[1]["delivery"] == "delivered"


def test_an_unknown_fault_is_answered_with_the_list(sandbox):
    status, answer = sandbox.call("/faults", {"fault": "explode"})
    assert status == 400
    assert all(fault in answer["error"] for fault in Fault)
    assert sandbox.call("/faults", {"fault": "Lose_Response"}) == (200, {"fault": "lose-response"})


def test_each_key_opens_only_its_own_routes(sandbox):
    assert sandbox.call("/health", key="")[0] == 200
    sending = {"/send": OUTBOUND, "/status": None, "/events": None, "/events/acknowledge": {"ids": []}}
    control = {"/messages": None, "/faults": {"fault": "busy"}, "/inbound": {}}
    for routes, wrong_key in ((sending, CONTROL_KEY), (control, SEND_KEY)):
        statuses = {sandbox.call(path, body, key)[0] for path, body in routes.items() for key in ("", wrong_key)}
        assert statuses == {401}
    assert sandbox.messages() == []


def test_only_a_lone_keyword_changes_consent_and_events_stay_until_acknowledged(sandbox):
    ids = [sandbox.customer_writes(text) for text in ("stop.", "Start", "Can I stop by?")]
    events = sandbox.call("/events", key=SEND_KEY)[1]["events"]
    assert [event["kind"] for event in events] == ["opt_out", "opt_in", "message"]
    sandbox.call("/events/acknowledge", {"ids": ids[:2]}, SEND_KEY)
    assert sandbox.call("/events", key=SEND_KEY)[1]["events"] == events[2:]


def test_a_bad_inbound_message_is_refused_with_its_cause(sandbox):
    good = {"branch": "mill-road", "from": "ana@example.org", "text": "Hello"}
    causes = {
        "mill-road": good | {"branch": "elsewhere"},
        "phone number": good | {"from": "Ana"},
        "empty": good | {"text": " "},
        "longer": good | {"text": "x" * (MAX_TEXT_CHARACTERS + 1)},
        "from": {"branch": "mill-road", "text": "Hello"},
        "JSON": b"{not json",
    }
    for cause, body in causes.items():
        status, answer = sandbox.call("/inbound", body)
        assert (status, cause in answer["error"]) == (400, True)


def test_a_misspelt_guarantee_is_reported_with_its_line_and_the_choices(sandbox):
    with pytest.raises(ShopError, match=r"shop\.toml:9: .*safe_replay"):
        sandbox.start("always")


def test_a_busy_port_is_named(sandbox):
    second = running(sandbox.folder, address=sandbox.address, send_key=SEND_KEY, control_key=CONTROL_KEY)
    with pytest.raises(Invalid, match=f"Cannot listen on {sandbox.address}"), second:
        pass


def test_the_revisions_build_the_tables_that_the_code_uses(sandbox):
    with create_engine(f"sqlite:///{sandbox.folder}/.counterfoil/sandbox/sandbox.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
