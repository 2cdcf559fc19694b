"""A whole shop runs in a network namespace with only loopback, so whatever it tries, nothing is sent.

strace records the system calls, which native code must make too.
"""

import os
import re
import shutil
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HOME

from counterfoil.client import Client
from counterfoil_cli.sample_shops import write_shop
from counterfoil_retrieval.models import prepare_models
from tests.cli.harness import Desk, up

ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
TRACED = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg", "--string-limit=64"]
DESTINATION = re.compile(r'sin6?_port=htons\((\d+)\)[^}"]*"([^"]+)"')
DNS_PORT = "53"


def can_isolate():
    found = all(map(shutil.which, ["unshare", "ip", "strace"]))
    return found and subprocess.run([*ISOLATED, "true"], capture_output=True).returncode == 0


def as_a_new_user(home):
    """With none of the switches that this process has set, and no proxy, behind which a destination would hide."""
    caches = {name: value for name, value in os.environ.items() if re.fullmatch(r"HF_\w+_CACHE|SENTENCE_\w+", name)}
    return {"PATH": os.environ["PATH"], "HOME": str(home), "HF_HOME": HF_HOME, **caches}


def is_local(port, host):
    address = ip_address(host.removeprefix("::ffff:"))
    return port != DNS_PORT and (address.is_loopback or address.is_unspecified)


def run_a_shop(folder):
    write_shop("demo", folder)
    desk = Desk(folder)
    desk.environment = as_a_new_user(Path.home()) | {"COUNTERFOIL_SHOP": str(folder)}
    with up(desk, folder.parent / "up.log") as running:
        running.wait_for("^Ready")
        with Client.for_shop(folder) as client:
            for number, question in enumerate(["Is WO-10424 ready?", "Do you take cards?"]):
                task = client.ask(f"customer{number}@example.net", question, branch="high-street")
                client.check_text(task.id, "You are welcome to pay with a card.")
        desk.text("check")
        running.process.terminate()
        running.process.wait()


@pytest.mark.slow
@pytest.mark.skipif(not can_isolate(), reason="needs strace, ip and a network namespace")
@pytest.mark.parametrize(
    ("arguments", "connects"),
    [
        (["-m", __name__, "{}"], True),
        (["-c", "import counterfoil_evals, onnxruntime"], False),
        (["-c", "import counterfoil_retrieval.models.converting"], False),
    ],
    ids=["a default shop", "evaluation", "conversion"],
)
def test_nothing_is_sent_beyond_loopback_or_queued_to_be_sent(tmp_path, arguments, connects):
    prepare_models()
    (home := tmp_path / "home").mkdir()
    command = [sys.executable, *(it.format(tmp_path / "shop") for it in arguments)]
    trace = tmp_path / "trace"
    subprocess.run(
        [*ISOLATED, *TRACED, f"--output={trace}", *command],
        env=as_a_new_user(home),
        cwd=Path(__file__).parents[2],
        check=True,
    )
    destinations = set(DESTINATION.findall(trace.read_text()))
    assert destinations or not connects, "the services' own calls to each other were not seen"
    beyond = [it for it in destinations if not is_local(*it)]
    assert (beyond, [it.name for it in home.rglob("*") if it.is_file()]) == ([], [])


if __name__ == "__main__":
    run_a_shop(Path(sys.argv[1]))
