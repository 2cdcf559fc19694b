"""A clerk's day at the command line."""

import json
import re
import shlex
import subprocess
from datetime import UTC, datetime, timedelta

from counterfoil.orchestrator.v1 import task_pb2
from tests.support.waiting import eventually


def suggested(output, action):
    return shlex.split(re.search(rf"^  counterfoil (task {action} .*)$", output, re.MULTILINE)[1])


def test_the_suggested_approval_sends_once_and_show_tells_the_whole_story(desk, customer):
    drafted = desk.text("ask", "--branch", "high-street", "--from", customer, "Is WO-10424 ready?")
    desk.text("sandbox", "fault", "lose-response")
    task = desk.record(*suggested(drafted, "approve"), "--wait")
    assert desk.records("task", "watch", task["id"])[-1]["state"] == "TASK_STATE_SENT"
    assert [it["text"] for it in desk.records("sandbox", "messages") if it["to"] == customer] == [task["draft"]["text"]]

    shown = desk.text("task", "show", task["id"])
    assert re.search(r'^Record +WO-10424: tan loafers, "Ready"', shown, re.MULTILINE)
    assert f"Version 1 approved by {task['approvals'][0]['approver']['name']}" in shown
    assert re.search(rf"^Sent +Version 1 to {customer}", shown, re.MULTILINE)


def test_json_has_the_contracts_names_and_its_empty_fields(desk, ready_task):
    task = desk.record("task", "show", ready_task.id)
    assert (task["draft"]["order_ids"], task["draft"]["open_questions"], task["receipts"]) == (["WO-10424"], [], [])


def test_an_edit_needs_its_own_approval(desk, ready_task):
    edited = desk.record("task", "edit", ready_task.id, "--version", "1", "--text", "WO-10424 is ready to collect.")
    assert edited["draft"]["version"] == 2
    assert "not the current draft" in desk.refusal(
        "task", "approve", ready_task.id, "--version", "1", "--digest", ready_task.draft.digest
    )


def test_an_estimate_answers_the_only_open_question(desk, client, customer):
    task = client.ask(customer, "When will WO-10432 be ready?", branch="high-street")
    day = datetime.now(UTC).date() + timedelta(days=5)
    assert "--yes, --no or --date" in desk.refusal("task", "answer", task.id)
    draft = desk.record("task", "answer", task.id, "--date", str(day))["draft"]
    assert f"{day:%A}" in draft["text"]
    assert draft["open_questions"] == []


def test_a_rejected_task_can_be_retried_corrected_and_closed(desk, ready_task):
    def after(action, *options):
        return desk.record("task", action, ready_task.id, *options)

    assert after("reject", "--reason", "wrong order")["state"] == "TASK_STATE_HUMAN_HANDOFF"
    assert after("retry")["state"] == "TASK_STATE_DRAFT_READY"
    assert after("correct", "--order", "WO-10432")["draft"]["order_ids"] == ["WO-10432"]
    assert after("close", "--reason", "phoned them")["end_reason"] == "phoned them"


def test_a_complaints_acknowledgement_can_be_taken_up(desk, client, customer):
    task = client.ask(customer, "You ruined my boots and I want a refund.", branch="high-street")
    assert task.state == task_pb2.TASK_STATE_HUMAN_HANDOFF
    taken = desk.record("task", "take-up", task.id)
    assert (taken["state"], taken["draft"]["text"]) == ("TASK_STATE_AWAITING_REVIEW", task.draft.text)


def test_a_message_about_another_branchs_order_can_be_forwarded(desk, client, customer):
    task = client.ask(customer, "Is WO-10422 ready?", branch="high-street")
    assert "station, riverside" in desk.refusal("task", "forward", task.id, "--branch", "high-street")
    assert desk.record("task", "forward", task.id, "--branch", "Station")["state"] == "TASK_STATE_CLOSED"
    passed_on = client.wait(next(it for it in client.list_tasks() if it.contact == customer and it.id != task.id))
    assert (passed_on.branch, passed_on.draft.order_ids) == ("station", ["WO-10422"])


def test_a_message_about_two_branches_orders_is_kept_open_and_says_where_it_went(desk, client, customer):
    task = client.ask(customer, "Are WO-10421 and WO-10422 ready?", branch="high-street")
    kept = desk.record("task", "forward", task.id, "--branch", "station", "--keep-open")
    assert (kept["state"], kept["draft"]["order_ids"]) == ("TASK_STATE_AWAITING_REVIEW", ["WO-10421"])
    passed_on = next(it for it in client.list_tasks(branch="station") if it.contact == customer)
    assert "forwarded this from High Street" in desk.text("task", "show", passed_on.id)


def test_refreshing_revises_the_draft_only_if_the_order_has_changed(desk, ready_task):
    assert desk.record("task", "refresh", ready_task.id)["draft"]["version"] == 1
    export = desk.folder / "orders.csv"
    before = export.read_bytes()
    try:
        export.write_bytes(before.replace(b"tan loafers,Ready", b"tan loafers,Collected"))
        draft = desk.record("task", "refresh", ready_task.id)["draft"]
    finally:
        export.write_bytes(before)
    assert draft["version"] == 2
    assert "collected" in draft["text"]


def test_the_list_is_newest_first_and_can_leave_out_finished_tasks(desk, ready_task):
    assert ready_task.id in desk.text("task", "list", "--open", "--limit", "1")
    desk.text("task", "cancel", ready_task.id, "--reason", "came in")
    assert ready_task.id not in [task["id"] for task in desk.records("task", "list", "--open")]
    assert desk.record("task", "list", "--state", "cancelled", "--limit", "1")["id"] == ready_task.id


def test_a_batch_is_printed_in_the_order_of_its_file(desk, customer, tmp_path):
    texts = ["What are your opening hours?", "Is WO-10424 ready?", "Is WO-104 ready?"]
    lines = [{"branch": "high-street", "from": f"{n}{customer}", "text": text} for n, text in enumerate(texts)]
    (tmp_path / "batch").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)), "utf-8")
    tasks = desk.records("ask", "--batch", str(tmp_path / "batch"))
    assert [(task["inputs"][0]["text"], task["busy"]) for task in tasks] == [(text, False) for text in texts]


def test_a_message_through_the_sandbox_becomes_a_task(desk, client, customer):
    desk.text("sandbox", "write", "--branch", "High Street", "--from", customer, "Is WO-10424 ready?")
    task = eventually(lambda: next((it for it in client.list_tasks() if it.contact == customer), None))
    assert client.wait(task).draft.order_ids == ["WO-10424"]


def test_paused_sending_holds_an_approval_until_it_resumes(desk, client, ready_task):
    assert desk.record("sending", "pause")["sending_paused"]
    try:
        client.approve_draft(ready_task.id, 1, ready_task.draft.digest)
        assert re.search("^Sent +Not yet", desk.text("task", "show", ready_task.id), re.MULTILINE)
    finally:
        assert not desk.record("sending", "resume")["sending_paused"]
    eventually(lambda: client.get_task(ready_task.id).state == task_pb2.TASK_STATE_SENT)


def test_a_clerk_has_their_own_branches_and_no_sandbox_until_they_are_removed(desk, ready_task):
    clerk = desk.acting_as(desk.record("staff", "add", "Sam", "--role", "clerk", "--branch", "station")["token"])
    assert "loafers" not in clerk.refusal("task", "show", ready_task.id)
    assert "Only an owner" in clerk.refusal("sandbox", "messages")
    desk.text("staff", "update", "Sam", "--branch", "high-street")
    assert "loafers" in clerk.text("task", "show", ready_task.id)
    desk.text("staff", "remove", "Sam")
    assert "token" in clerk.refusal("task", "list")
    assert re.search(r"Sam +clerk +high-street +ended", desk.text("staff", "list"))


def test_a_customers_markup_is_shown_as_written(desk, customer):
    text = "[/bold] [link=x]WO-10424[/link] :smile: \x1b[2J ready?"
    for words in (["ask", "--branch", "high-street", "--from", customer, text], ["task", "list"]):
        shown = desk.text(*words)
        assert "[/bold] [link=x]WO-10424[/link] :smile:" in shown
        assert "\x1b" not in shown


def test_a_closed_pipe_ends_a_command_quietly(desk, ready_task):
    for form in ([], ["--json"]):
        with desk.spawn("task", "list", *form, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.close()
            assert process.stderr.read() == b""


def test_a_standing_approval_is_given_listed_and_revoked(desk):
    until = str(datetime.now(UTC).date() + timedelta(days=7))
    said = desk.text("standing", "grant", "reminder", "--branch", "station", "--until", until, "--daily-limit", "5")
    assert re.search(rf"reminder +station +{until} +0 of 5", desk.text("standing", "list"))
    desk.text(*shlex.split(said.rpartition("counterfoil ")[2]))
    assert desk.records("standing", "list") == []
