"""The launcher: its children, their secrets, and how a run ends."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from counterfoil.local_shop import LocalShop
from counterfoil.orchestrator.v1 import task_pb2
from counterfoil_cli.launcher.addresses import is_serving
from tests.cli.harness import up
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_a_second_run_on_the_folder_is_refused_and_the_first_carries_on(desk, launcher):
    assert "already running" in desk.refusal("up", "--port", launcher.port)
    assert desk.run("task", "list").returncode == 0


def test_the_port_serves_the_front_desk_and_a_printed_link_signs_in(desk, launcher):
    link = desk.record("staff", "link")["url"]
    assert link.startswith(f"http://127.0.0.1:{launcher.port}/")
    with httpx.Client(follow_redirects=True, trust_env=False) as browser:
        form = dict(re.findall(r'name="(\w+)" value="(.*?)"', browser.get(link).text))
        assert "<h1>Inbox</h1>" in browser.post(link.partition("?")[0], data=form).text


def test_secrets_are_private_to_the_user(desk):
    state = desk.folder / ".counterfoil"
    modes = [path.stat().st_mode & 0o777 for path in (state, state / "secrets", *(state / "secrets").iterdir())]
    assert modes == [0o700] * 2 + [0o600] * 5


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="reads the services' environments from /proc")
def test_each_service_is_given_only_its_own_secrets(launcher):
    def secrets(pid):
        return set(re.findall(r"COUNTERFOIL_(\w*(?:_FILE|TOKEN))=", Path(f"/proc/{pid}/environ").read_text()))

    assert {name: secrets(pid) for name, pid in launcher.services().items()} == {
        "lookup": {"PUBLIC_KEY_FILE"},
        "retrieval": {"PUBLIC_KEY_FILE"},
        "sender": {"PUBLIC_KEY_FILE", "SANDBOX_KEY_FILE"},
        "sandbox": {"SANDBOX_KEY_FILE", "SANDBOX_CONTROL_KEY_FILE"},
        "orchestrator": {"SIGNING_KEY_FILE", "OWNER_TOKEN_FILE"},
        "frontdesk": set(),
    }


def test_a_crashed_orchestrator_comes_back_and_a_watch_carries_on(launcher, demo_folder, client, ready_task):
    crashed, address = launcher.services()["orchestrator"], LocalShop(demo_folder).address("orchestrator")
    with ThreadPoolExecutor(1) as pool, closing(client.watch_tasks(ready_task.id, timeout=120)) as changes:
        next(changes)
        os.kill(crashed, signal.SIGKILL)
        change = pool.submit(next, changes)
        launcher.wait_for("orchestrator service stopped with signal 9")
        eventually(lambda: is_serving("orchestrator", address))
        client.cancel_task(ready_task.id, "came in")
        assert change.result().state == task_pb2.TASK_STATE_CANCELLED
    assert launcher.services()["orchestrator"] != crashed


def test_a_service_that_dies_before_it_has_checked_the_folder_is_asked_again(starter, tmp_path):
    orders = starter.folder / "orders.csv"
    orders.write_text(orders.read_text().replace("Collected", "Mislaid", 1))
    with up(starter, tmp_path / "log") as launcher:
        os.kill(eventually(lambda: launcher.services().get("lookup"), 120), signal.SIGKILL)
        launcher.wait_for("^Ready")
        assert "lookup service stopped with signal 9" in launcher.output
        assert launcher.output.count("Warning: orders.csv:4: ") == 1


def test_ctrl_c_stops_every_service_cleanly(starter, tmp_path):
    with up(starter, tmp_path / "log") as launcher:
        launcher.wait_for("^Ready")
        task = starter.record("ask", "--from", "first.customer@example.com", "Is R-1001 ready?")
        assert task["state"] == "TASK_STATE_DRAFT_READY"
        assert "ACTION_FORWARD" not in task["permitted_actions"], "the shop has one branch"
        assert len(launcher.services()) == 6
        os.killpg(launcher.process.pid, signal.SIGINT)
        assert launcher.process.wait(60) == 0
        assert launcher.services() == {}
        assert "Traceback" not in launcher.output
        assert "Starting it again" not in launcher.output
    assert "No shop is running" in starter.refusal("task", "list")


def test_a_run_can_be_stopped_while_it_is_starting(starter, tmp_path):
    with up(starter, tmp_path / "log") as launcher:
        eventually(launcher.services, 120)
        launcher.process.terminate()
        assert launcher.process.wait(60) == 0
        assert launcher.services() == {}
        assert "Traceback" not in launcher.output


def test_a_service_that_is_set_up_wrongly_stops_the_run_with_its_message(starter, tmp_path):
    key = LocalShop(starter.folder).secret_file("sandbox-control-key")
    key.mkdir(parents=True)
    with up(starter, tmp_path / "log") as launcher:
        assert launcher.process.wait(120) == 1
        assert f"{key} cannot be read" in launcher.output
        assert "The sandbox service cannot start" in launcher.output
        assert launcher.services() == {}
