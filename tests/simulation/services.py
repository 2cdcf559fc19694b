"""The real services, wired to simulated stores and links. Each `start` is a new process with an empty memory."""

from contextlib import suppress
from datetime import timedelta
from functools import cache
from unittest.mock import patch

from counterfoil.errors import CounterfoilError
from counterfoil.tokens import Audience
from counterfoil_lookup.api import LookupServicer
from counterfoil_lookup.export import read_export
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import Reading, SourceUnavailable
from counterfoil_orchestrator.gateways import link
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store import outbox, tasks
from counterfoil_orchestrator.store.schema import MIGRATIONS
from counterfoil_orchestrator.workflow.arrivals.inbox import Inbox
from counterfoil_orchestrator.workflow.arrivals.noticing import Noticing
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import drafter
from counterfoil_orchestrator.workflow.drafting.pipeline import Pipeline
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_orchestrator.workflow.oversight.incidents import Incidents
from counterfoil_orchestrator.workflow.records import restoring
from counterfoil_orchestrator.workflow.reviewing.review import Review
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_orchestrator.workflow.shop_files.templates import read_templates
from counterfoil_orchestrator.workflow.staff.roster import Roster
from counterfoil_orchestrator.workflow.worker import Worker
from counterfoil_sender import listening, sending, store
from counterfoil_sender.api import SenderApi
from counterfoil_sender.sending import Sender
from counterfoil_shop.accounts import SANDBOX_ACCOUNT
from tests.lookup.shop import HEADER, row
from tests.simulation import premises
from tests.simulation.network import Channel, call
from tests.simulation.premises import BRANCH, FOLDER, ORDER, OTHER_BRANCH, SIGNER, VERIFIER
from tests.simulation.retrieval import Retrieval
from tests.simulation.scheduler import FOR_EVER, Process
from tests.simulation.stores import MemoryDatabase

WORKERS = 2


class Lookup:
    """The real servicer, over a source that holds one order."""

    def __init__(self, world, stage):
        self._world = world
        self.stage = stage
        self.outages = 0
        self.process = Process("lookup")
        self.api = LookupServicer(FOLDER, premises.settings(LookupShop, "none"), self, VERIFIER, world.clock)

    def by_number(self, numbers):
        if self.outages:
            raise SourceUnavailable("The export cannot be read.")
        return Reading(_rows(self.stage) if ORDER in numbers else [], self._world.clock())

    def by_contact(self, _):
        return self.by_number([ORDER])

    def ready(self):
        return self.by_number([ORDER] if self.stage == "Ready" else [])


class SenderService:
    def __init__(self, world, provider):
        self._world, self._provider = world, provider
        self.database = MemoryDatabase(world, premises.SENDER_MIGRATIONS, world.step)
        self.process = Process("sender", is_up=False)

    def start(self):
        with patch.object(store, "Database", lambda *_: self.database):
            self.store = store.Store(FOLDER)
        sender = Sender(self.store, {SANDBOX_ACCOUNT: self._provider}, self._world.clock)
        sender.recover()
        self.api = SenderApi(sender, self.store, None, VERIFIER, self._world.clock, upkeep=None)
        self.process = Process("sender")
        self._world.spawn(self.process, lambda: self._listen(sender))

    def begin_epoch(self):
        return sending.begin_epoch(self.store)

    def has_updates(self):
        return bool(self.store.wait_for_updates(1, timedelta()))

    def _listen(self, sender):
        while True:
            while not self._provider.has_news():
                self._provider.database.written.wait(FOR_EVER)
            self._world.sleep(self._world.random.choice([0.1, 4, 15, 40]))
            listening.collect(self._provider, sender)


class Orchestrator:
    def __init__(self, world, lookup, sender, on_change):
        self._world, self._sender, self._on_change = world, sender, on_change
        self._services = {Audience.LOOKUP: lookup, Audience.RETRIEVAL: Retrieval(), Audience.SENDER: sender}
        self.database = MemoryDatabase(world, MIGRATIONS, world.step)
        self.process = Process("orchestrator", is_up=False)

    def start(self):
        world = self._world
        desk = Desk(self.database, premises.settings(Settings, "none"), world.clock)
        desk.changes.publish = self._on_change
        report = Incidents(desk).report_stray_evidence
        lookup = LookupGateway(self._link(Audience.LOOKUP), report)
        retrieval = RetrievalGateway(self._link(Audience.RETRIEVAL), report)
        sender = SenderGateway(self._link(Audience.SENDER), SIGNER)
        with patch.object(drafter, "read_templates", _templates):
            drafting = drafter.Drafter(FOLDER, desk, lookup, retrieval)
        screening = Screening(desk, drafting.reader.may_be_opt_out, sender)
        recipients = Recipients(desk, lookup, sender, screening)
        dispatcher = Dispatcher(desk, drafting, sender, recipients)
        pipeline = Pipeline(desk, drafting, Operations(FOLDER, desk, drafting.names), screening)
        # One each, since a `Worker` tells its threads apart by their ids.
        workers = [Worker(desk, pipeline, dispatcher) for _ in range(WORKERS)]
        workers[0].resume_all()

        self.desk, self.worker, self.noticing = desk, workers[0], Noticing(desk, lookup, dispatcher, recipients)
        self.review, self.roster = Review(desk, drafting, dispatcher, screening), Roster(desk, premises.SIGNING_KEY)
        self.process = Process("orchestrator")
        for worker in workers:
            world.spawn(self.process, lambda worker=worker: self._work(worker))
        world.spawn(self.process, lambda: self._read_updates(Inbox(desk, sender, lookup)))

    def look_for_notices(self):
        with suppress(CounterfoilError):
            call(self._world, lambda: self.process, lambda: self.noticing.run_once(), deadline=FOR_EVER)

    def begin_epoch(self, epoch):
        restoring.begin_epoch(self.desk, epoch)

    def stored_tasks(self):
        """Oldest first."""
        with self.database.read() as connection:
            return tasks.newest(connection, [BRANCH, OTHER_BRANCH], (), after="", limit=100)[::-1]

    def _link(self, audience):
        with patch.object(link, "open_channel", lambda *_, **__: Channel(self._world, self._services[audience])):
            return link.Link(audience, "", SIGNER, self._world.clock)

    def _work(self, worker):
        world = self._world
        while True:
            with self.database.read() as connection:
                due_at = outbox.next_due(connection)
            if due_at is None or due_at > world.clock():
                self.database.written.wait((due_at - world.clock()).total_seconds() if due_at else FOR_EVER)
                continue
            world.current.began_at = world.clock()
            worker.run_once()

    def _read_updates(self, inbox):
        while True:
            while not self._sender.has_updates():
                self._sender.database.written.wait(FOR_EVER)
            self._world.sleep(self._world.random.choice([0.1, 0.1, 5, 30]))
            with suppress(CounterfoilError):
                inbox.run_once()


@cache
def _rows(stage):
    return list(read_export((HEADER + row(ORDER, status=stage)).encode(), premises.settings(LookupShop, "none")).rows())


@cache
def _compiled_templates():
    return read_templates(FOLDER, premises.settings(Settings, "none"))


def _templates(*_):
    return _compiled_templates()
