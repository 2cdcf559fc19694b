"""A running shop: the five real services in one process, over real gRPC, on a clock that the test moves.

Nothing happens in the background. `work`, `ask`, `send` and `hear` run the worker and the inbox by hand.
The `shop` fixture is in `tests/conftest.py`.
"""

import os
from contextlib import ExitStack, contextmanager

from counterfoil.client import Client
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK
from counterfoil.tokens import Audience
from counterfoil_lookup import main as lookup
from counterfoil_orchestrator import main as orchestrator
from counterfoil_retrieval import main as retrieval
from counterfoil_sandbox import main as sandbox
from counterfoil_sender import main as sender
from counterfoil_service.messages import enum_value
from tests.lookup.shop import HEADER, PHONE, SETTINGS, row
from tests.retrieval.shop import PUBLIC_KEY, SIGNING_KEY, page, save
from tests.sandbox.harness import CONTROL_KEY, SEND_KEY, RunningSandbox
from tests.support.clock import FakeClock
from tests.support.stores import database_url, not_syncing, supply_empty_store
from tests.support.waiting import eventually

OWNER_TOKEN = "owner-token"
PASSWORD = "a long enough password"
ANY_PORT = "127.0.0.1:0"
OPENING_HOURS = "We are open Monday to Saturday from 9am to 6pm."

ORDERS = {
    "BK-1001": {},
    "BK-1002": {"bike": "blue racer", "status": "In the stand"},
    "BK-1003": {"bike": "green cargo bike", "status": "In the stand", "pickup": "2026-03-06 15:00"},
    "BK-2001": {"bike": "silver folder", "shop": "west"},
}
"""How each order differs from a ready one of `PHONE`'s at the downtown branch."""


def state(task):
    return enum_value(task, "state")


def actions(task):
    return set(enum_value(task, "permitted_actions"))


def questions(task):
    return [enum_value(question, "kind") for question in task.draft.open_questions]


def outcomes(task):
    return [enum_value(attempt, "outcome") for attempt in task.attempts]


@contextmanager
def shared_retrieval(folder):
    """The slowest service to start, so stacks share one. Its reference material is in its own `folder`."""
    (folder / "shop.toml").write_text(SETTINGS)
    save(folder, "visiting.md", page(f"# Visiting\n\n## Opening hours\n\n{OPENING_HOURS}"))
    # Every stack's clock starts where this one stands, so their tokens never expire here.
    with retrieval.running(folder, address=ANY_PORT, public_key=PUBLIC_KEY, clock=FakeClock()) as address:
        yield address


class Stack:
    def __init__(self, folder, retrieval_address, *, guarantee="safe_replay", limits=None, settings=""):
        """`settings` is more of `shop.toml`, such as its channels."""
        self.folder, self.clock = folder, FakeClock()
        self.addresses = dict.fromkeys(["sandbox", "sender", "lookup", "orchestrator"], ANY_PORT)
        self.sandbox = RunningSandbox(folder, self.clock)
        """For `fault`, `messages` and `call`. Start and stop it through the stack."""
        self._retrieval_address = retrieval_address
        self._running = {}
        self._clients = ExitStack()
        limit_lines = "".join(f"{key} = {value}\n" for key, value in (limits or {}).items())
        (folder / "shop.toml").write_text(
            f'{SETTINGS}\n[sandbox]\nguarantee = "{guarantee}"\n[limits]\n{limit_lines}\n{settings}'
        )
        self.export()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._clients.close()
        self.stop(*reversed(self._running))

    # The services

    def start(self):
        """Start whatever is stopped, on its old port. The orchestrator restarts too, so it need not reconnect."""
        self.stop("orchestrator")
        for name in self.addresses:
            if name not in self._running:
                self.start_alone(name)
        self.owner = self.client(OWNER_TOKEN)

    def start_alone(self, name):
        self._running[name] = ExitStack()
        with not_syncing():
            self.addresses[name] = self._start(name, self._running[name].enter_context)

    def stop(self, *names):
        for name in names:
            self._running.pop(name, ExitStack()).close()

    def _start(self, name, enter):
        common = {"folder": self.folder, "address": self.addresses[name], "clock": self.clock}
        if name != "lookup":
            supply_empty_store(self.folder, name)
        if name in ("sender", "orchestrator"):
            common["database_url"] = database_url(self.folder, name)
        if name == "sandbox":
            self.sandbox.address = enter(sandbox.running(**common, send_key=SEND_KEY, control_key=CONTROL_KEY))
            return self.sandbox.address
        if name == "sender":
            provider = {"sandbox_address": self.sandbox.address, "sandbox_key": SEND_KEY}
            return enter(sender.running(**common, **provider, public_key=PUBLIC_KEY))
        if name == "lookup":
            return enter(lookup.running(**common, public_key=PUBLIC_KEY))
        services = {it: self.addresses.get(it, self._retrieval_address) for it in Audience}
        self.orchestrator = enter(
            orchestrator.listening(**common, signing_key=SIGNING_KEY, owner_token=OWNER_TOKEN, services=services)
        )
        self.orchestrator.worker.resume_all()
        return self.orchestrator.address

    def work(self, **later):
        """Move the clock on by `later`, and do all that is due."""
        self.clock.advance(**later)
        while self.orchestrator.worker.run_once():
            pass

    def settle(self, task, rounds=20):
        """Let every retry fall due, until the task will no longer change by itself."""
        for _ in range(rounds):
            if not (task := self.get(task)).busy:
                return task
            self.work(seconds=64)
        raise AssertionError(f"still busy in {state(task)}")

    def look(self, changes=None, **later):
        """Move the clock on, save a fresh export and look for notices. Returns those that this raised, once drafted."""
        self.clock.advance(**later)
        self.export(changes)
        return self.look_again()

    def look_again(self):
        known = {task.id for task in self.owner.list_tasks()}
        self.orchestrator.noticing.run_once()
        self.work()
        return [task for task in self.owner.list_tasks() if task.id not in known]

    def reconfigure(self, old, new):
        """Change the text of `shop.toml`, and restart the orchestrator."""
        file = self.folder / "shop.toml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
        self.start()

    def hear(self, condition):
        """Take in the providers' news, which travels in the background, until `condition` holds."""
        return eventually(lambda: self.orchestrator.inbox.run_once() and condition())

    # The shop's records

    def export(self, changes=None):
        """Save a fresh export of `ORDERS`, with changes such as `{"BK-1001": {"status": "Void"}}`."""
        changes = changes or {}
        rows = [row(job, **ORDERS.get(job, {}) | changes.get(job, {})) for job in ORDERS | changes]
        self.replace_export(HEADER + "".join(rows))

    def replace_export(self, text):
        file = self.folder / "orders.csv"
        (unfinished := file.with_suffix(".new")).write_text(text)
        os.utime(unfinished, (self.clock().timestamp(),) * 2)
        unfinished.replace(file)

    def lose_export(self):
        (self.folder / "orders.csv").unlink()

    # People

    def client(self, token, retry_for=0):
        return self._clients.enter_context(Client(self.addresses["orchestrator"], token, retry_for=retry_for))

    def hire(self, name, branch="downtown", role=ROLE_CLERK):
        return self.client(self.owner.add_staff(name, role, [branch]).token)

    def enrol(self, name, branch="downtown", role=ROLE_CLERK):
        """Someone who can sign in with `PASSWORD`."""
        client = self.hire(name, branch, role)
        client.set_credentials(password=PASSWORD)
        return client

    def get(self, task):
        return self.owner.get_task(task.id)

    def submit(self, text="Is BK-1001 ready?", contact=PHONE, branch="downtown", **more):
        return self.owner.submit_message(contact, text, branch=branch, **more)

    def ask(self, *message, **more):
        task = self.submit(*message, **more)
        self.work()
        return self.get(task)

    def approve(self, task, by=None, **more):
        return (by or self.owner).approve_draft(task.id, task.draft.version, task.draft.digest, **more)

    def send(self, task, *faults, **more):
        """Approve the draft and make the first attempt. `faults` meet that attempt and the next ones, in turn."""
        self.sandbox.fault(*faults)
        self.approve(task, **more)
        self.work()
        return self.get(task)

    def recipients(self):
        return [message["to"] for message in self.sandbox.messages()]

    def sent(self):
        """The text of every message that the provider took, duplicates included."""
        return [message["text"] for message in self.sandbox.messages()]
