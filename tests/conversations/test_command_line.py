import shlex

import pytest

from tests.cli.harness import desk_at
from tests.conversations.steps import COMPLAINT, UNANSWERABLE, open_tasks, says, sends
from tests.lookup.shop import PHONE
from tests.support.stack import state


@pytest.fixture
def desk(shop):
    with desk_at(shop) as desk:
        yield desk


def test_a_conversation_is_listed_and_shown_and_its_task_gives_the_command_that_clears_a_complaint(shop, desk):
    sent = sends(shop, says(shop))
    task = says(shop, COMPLAINT)
    assert PHONE in desk.text("conversation", "list", "--complaints")
    shown = desk.text("conversation", "show", "614 555 0101", "--branch", "downtown")
    assert shown.index("Is BK-1001 ready?") < shown.index(sent.draft.text) < shown.index(COMPLAINT)
    assert desk.record("conversation", "show", "--task", sent.id, "--limit", "1")["text"] == COMPLAINT

    (command,) = (it for it in desk.text("task", "show", task.id).splitlines() if "clear-complaint" in it)
    desk.text(*shlex.split(command)[1:])
    assert "No conversations." in desk.text("conversation", "list", "--complaints")


def test_a_message_is_written_about_an_order(shop, desk):
    task = desk.record("conversation", "write", "--order", "BK-1001", "--branch", "downtown", "--text", "It is ready.")
    assert (task["contact"], task["state"]) == (PHONE, "TASK_STATE_DRAFT_READY")
    assert "Staff message" in desk.text("task", "list")


@pytest.mark.parametrize(("flags", "left_open"), [([], 1), (["--no-keep-open"], 0)])
def test_waiting_for_a_promise_to_go_gives_the_sent_task(shop, desk, flags, left_open):
    task = shop.owner.take_up_draft(says(shop, UNANSWERABLE).id, 1)
    version = ("--version", str(task.draft.version), "--digest", task.draft.digest)
    with shop.orchestrator.worker.running():
        sent = desk.record("task", "approve", task.id, *version, "--accept", "--wait", *flags)
    assert (sent["id"], state(shop.get(task)), len(open_tasks(shop))) == (task.id, "sent", left_open)
