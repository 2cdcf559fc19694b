"""A whole shop has a bad day, and nothing about its customers gets into a span, a metric or a log."""

import json
import re
import socket
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from counterfoil.client import Client
from counterfoil.errors import CounterfoilError
from counterfoil_cli.sample_shops import write_shop
from tests.cli.harness import Desk, up
from tests.support.scripted_model import JSON, scripted_model
from tests.support.signing_in import sign_in_by_link
from tests.support.tracing import Receiver, otlp_receiver
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

NAME, CLERK, PHONE, EMAIL = "Perpetua Quillfeather", "Inigo Thrupenny", "07700 900461", "p.quill@zebra.example"
ORDER, ITEM, ASIDE = "R-8675309", "harpsichord", "My marmalade is in it."
QUESTION = f"Is {ORDER} ready? {ASIDE} {NAME}, {PHONE}, {EMAIL}"
PLANTED = re.compile(
    r"perpetua|quill|thrupenny|7700.{0,3}900|zebra|8675309|harpsichord|marmalade|4,?321\.98|5,?432\.19", re.IGNORECASE
)

ROW = f"{ORDER},Main,{ITEM},Ready,2026-03-02 09:30,,{PHONE},{EMAIL},{NAME},4321.98,5432.19\n"
EXPORT = f"Order,Branch,Item,Status,Updated,Confirmed collection,Phone,Email,Name,Owed,Quoted\n{ROW}"
SETTINGS = "[limits]\nretry_seconds = 0.01\n[notices]\nready = true\nlook_seconds = 1\n"
ACCOUNTS = '[orders.columns]\nname = "Name"\nbalance = "Owed"\nestimate = "Quoted"\n#'
WAIT_SECONDS = 180


@dataclass
class Day:
    exported: Receiver
    output: str

    @property
    def logs(self):
        """The other lines are the launcher's."""
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{")]


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bad-day") / "shop"
    write_shop("starter", folder)
    (folder / "orders.csv").write_text(EXPORT)
    with otlp_receiver() as receiver, scripted_model() as model:
        model.script("draft", (400, JSON, json.dumps({"error": {"message": QUESTION}}).encode()))
        settings = (folder / "shop.toml").read_text().replace("R-####", "R-#######")
        settings = settings.replace("[orders.columns]", ACCOUNTS)
        (folder / "shop.toml").write_text(settings + SETTINGS + model.settings())
        desk = Desk(
            folder,
            OTEL_EXPORTER_OTLP_ENDPOINT=receiver.url,
            COUNTERFOIL_LOG_LEVEL="info",
            OPENAI_LOG="debug",
            PYTHONPATH=str(Path(__file__).with_name("careless")),
        )
        with up(desk, folder.parent / "up.log") as launcher:
            launcher.wait_for("^Ready")
            with Client.for_shop(folder) as owner:
                go_wrong_with_messages(owner, desk)
                go_wrong_with_requests(owner, launcher.port)
                go_wrong_with_the_export(owner, folder / "orders.csv", launcher)
            launcher.process.terminate()  # which makes every service export what it still holds
            assert launcher.process.wait(WAIT_SECONDS) == 0
            return Day(receiver, launcher.output)


def ask(owner, contact, text=QUESTION):
    return owner.wait(owner.submit_message(contact, text), timeout=WAIT_SECONDS)


def go_wrong_with_messages(owner, desk):
    task = ask(owner, PHONE, "How much do I owe?")
    assert ("Perpetua" in task.draft.text, "£4,321.98" in task.draft.text) == (True, True)
    task = owner.edit_draft(task.id, task.draft.version, "You owe £5,432.19.")
    with pytest.raises(CounterfoilError, match=r"£4,321\.98"):
        owner.approve_draft(task.id, task.draft.version, task.draft.digest)
    owner.close_task(task.id)
    task = ask(owner, PHONE)
    assert PLANTED.search(task.draft.text), task.handoff
    task = owner.edit_draft(task.id, task.draft.version, f"{NAME}, your {ITEM} costs £8675309.")
    desk.text("sandbox", "fault", "refuse")
    owner.wait(owner.approve_draft(task.id, task.draft.version, task.draft.digest, accept=True), timeout=WAIT_SECONDS)
    ask(owner, EMAIL, f"Did it explode? {QUESTION}")


def go_wrong_with_requests(owner, port):
    for request in (
        lambda: owner.submit_message(NAME, QUESTION),
        lambda: owner.submit_message(PHONE, QUESTION, branch=NAME),
        lambda: owner.get_task(QUESTION),
        lambda: owner.start_route(ITEM),
        lambda: owner.sign_in(NAME, password=ASIDE),
        lambda: owner.acting_as(EMAIL).get_shop(),
    ):
        with pytest.raises(CounterfoilError):
            request()
    owner.add_staff(CLERK, "ROLE_CLERK", ["main"])
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", follow_redirects=True, trust_env=False, timeout=60) as web:
        sign_in_by_link(web, owner.create_sign_in_code(CLERK).code)
        assert CLERK in web.get("/", params={"q": NAME}).text
        assert web.get(f"/tasks/{ORDER}/record.csv").status_code == 404
        assert web.post("/counter", data={"text": QUESTION}).status_code == 403
        assert web.post(
            "/counter", content=QUESTION, headers={"Content-Type": "multipart/form-data; boundary=x"}
        ).is_error
    with socket.create_connection(("127.0.0.1", int(port))) as connection:
        connection.sendall(f"{QUESTION}\r\n\r\n".encode())
        assert b"400" in connection.recv(100)


def go_wrong_with_the_export(owner, export, launcher):
    export.write_text(ROW * 2)
    ask(owner, "07700 900462")
    eventually(lambda: "No column is headed" in launcher.output, WAIT_SECONDS)
    export.unlink()
    ask(owner, "07700 900463")
    eventually(lambda: "There is no such file" in launcher.output, WAIT_SECONDS)


def values(attributes):
    return {it.key: it.value.string_value for it in attributes}


def test_nothing_planted_is_in_any_span_metric_or_log(day):
    assert PLANTED.findall(day.output) == []
    assert [found for it in day.exported.posts for found in PLANTED.findall(it.body.decode("latin-1"))] == []


def test_the_errors_are_in_the_spans(day):
    tagged = {tag for span in day.exported.spans for tag in values(span.attributes).items()}
    errors = {"INVALID_ARGUMENT", "NOT_FOUND", "TOKEN_INVALID", "UNAVAILABLE", "NoCompletion", "LookupError"}
    assert errors <= {value for name, value in tagged if name == "error.type"}
    assert {("counterfoil.outcome", "refused"), ("counterfoil.handoff_reason", "lookup_unavailable")} <= tagged
    assert {"ListInbox", "GetOrder", "Tag", "Send"} <= {it.name.rpartition("/")[2] for it in day.exported.spans}


def test_the_errors_are_in_the_metrics(day):
    def counted(name, label):
        points = day.exported.metrics[f"counterfoil.{name}"].sum.data_points
        return {values(it.attributes)[label]: it.as_int for it in points}

    assert counted("handoffs", "reason") == {"send_refused": 1, "internal_error": 1, "lookup_unavailable": 2}
    assert counted("lookup.failures", "outcome") == {"unavailable": 2 * 3}
    assert "staff" in counted("validation.failures", "author")
    assert {"counterfoil.tasks.overdue", "counterfoil.sends.unknown"} <= day.exported.metrics.keys()


def test_the_errors_are_in_the_logs_which_lead_to_their_traces(day):
    events = "\n".join(f"{it['service']} {it['logger']}: {it['event']}" for it in day.logs)
    for expected in (
        "turned down a request",
        "There is no such file",
        "A thread failed with LookupError",
        "Python gave a UserWarning",
        "orchestrator imapclient: A library's message is withheld",
        "frontdesk uvicorn.error: Invalid HTTP request",
    ):
        assert expected in events
    assert len({it["service"] for it in day.logs}) == 6
    crash = next(it for it in day.logs if it["event"].startswith("A step of task"))
    of_the_task = (
        it for it in day.exported.spans if values(it.attributes).get("counterfoil.task_id") == crash["task_id"]
    )
    assert crash["trace_id"] in {it.trace_id.hex() for it in of_the_task}
