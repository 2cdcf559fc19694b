"""Wires the orchestrator together."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL

from counterfoil.tokens import Audience, Signer
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.api.conversations import ConversationService
from counterfoil_orchestrator.api.inbox import InboxService
from counterfoil_orchestrator.api.opt_outs import OptOutService
from counterfoil_orchestrator.api.orders import OrderService
from counterfoil_orchestrator.api.questions import QuestionService
from counterfoil_orchestrator.api.release import ReleaseService
from counterfoil_orchestrator.api.reports import ReportService
from counterfoil_orchestrator.api.review import ReviewService
from counterfoil_orchestrator.api.routes import RouteService
from counterfoil_orchestrator.api.sessions import SessionService
from counterfoil_orchestrator.api.shop import ShopService
from counterfoil_orchestrator.api.staff import StaffService
from counterfoil_orchestrator.api.standing_approvals import StandingApprovalService
from counterfoil_orchestrator.api.status import StatusService
from counterfoil_orchestrator.api.tasks import MAX_WATCHERS, TaskService
from counterfoil_orchestrator.api.upkeep import UpkeepService
from counterfoil_orchestrator.gateways.link import Link
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.gateways.status import StatusGateway
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store.schema import FILE_NAME, MIGRATIONS
from counterfoil_orchestrator.workflow.arrivals.inbox import Inbox
from counterfoil_orchestrator.workflow.arrivals.noticing import Noticing
from counterfoil_orchestrator.workflow.arrivals.staff_messages import StaffMessages
from counterfoil_orchestrator.workflow.arrivals.starting import Starting
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.drafting.pipeline import Pipeline
from counterfoil_orchestrator.workflow.metrics import Metrics
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_orchestrator.workflow.opt_outs.deciding import OptOuts
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_orchestrator.workflow.oversight.incidents import Incidents
from counterfoil_orchestrator.workflow.oversight.release_parts import RunningRelease
from counterfoil_orchestrator.workflow.oversight.releases import Releases
from counterfoil_orchestrator.workflow.oversight.reporting import Reporting
from counterfoil_orchestrator.workflow.oversight.status import Status
from counterfoil_orchestrator.workflow.records.erasing import Erasing
from counterfoil_orchestrator.workflow.records.upkeep import Upkeep
from counterfoil_orchestrator.workflow.relay import Relay
from counterfoil_orchestrator.workflow.reviewing.conversations import Conversations
from counterfoil_orchestrator.workflow.reviewing.review import Review
from counterfoil_orchestrator.workflow.reviewing.teaching import Teaching
from counterfoil_orchestrator.workflow.reviewing.worklist import Worklist
from counterfoil_orchestrator.workflow.sending.alerting import Alerting
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_orchestrator.workflow.sending.standing_approvals import StandingApprovals
from counterfoil_orchestrator.workflow.shop_files import accepted_questions, examples, prompts, route_files, shop_cases
from counterfoil_orchestrator.workflow.shop_files.templates import read_templates
from counterfoil_orchestrator.workflow.staff.roster import Roster
from counterfoil_orchestrator.workflow.staff.sessions import Sessions
from counterfoil_orchestrator.workflow.worker import Worker
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.database import Database
from counterfoil_service.environment import state_folder
from counterfoil_service.serving import serving
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings

CALL_THREADS = 32


@dataclass(frozen=True)
class Orchestrator:
    """It answers calls at `address`. Tasks move only while `worker` and `inbox` are run."""

    address: str
    worker: Worker
    inbox: Inbox
    alerting: Alerting
    noticing: Noticing
    screening: Screening
    drafter: Drafter
    starting: Starting
    upkeep: Upkeep
    relay: Relay
    metrics: Metrics
    incidents: Incidents


@contextmanager
def listening(
    folder: Path,
    *,
    address: str,
    signing_key: bytes,
    owner_token: str,
    services: Mapping[Audience, str],
    database_url: URL | None = None,
    clock: Clock = system_clock,
) -> Iterator[Orchestrator]:
    settings, signer = read_settings(folder, Settings), Signer(signing_key)
    release = RunningRelease(folder, settings, clock)
    with ExitStack() as stack:
        place = database_url or state_folder(folder, "orchestrator") / FILE_NAME
        desk = Desk(stack.enter_context(closing(Database(place, MIGRATIONS))), settings, clock, running_release=release)
        links = {it: stack.enter_context(closing(Link(it, services[it], signer, clock))) for it in Audience}
        incidents = Incidents(desk)
        lookup = LookupGateway(links[Audience.LOOKUP], incidents.report_stray_evidence)
        retrieval = RetrievalGateway(links[Audience.RETRIEVAL], incidents.report_stray_evidence)
        sender = SenderGateway(links[Audience.SENDER], signer)

        drafter = Drafter(folder, desk, lookup, retrieval)
        screening = Screening(desk, drafter.reader.may_be_opt_out, sender)
        recipients = Recipients(desk, lookup, sender, screening)
        dispatcher = Dispatcher(desk, drafter, sender, recipients)
        pipeline = Pipeline(desk, drafter, Operations(folder, desk, drafter.names), screening)
        review, worker = Review(desk, drafter, dispatcher, screening), Worker(desk, pipeline, dispatcher)
        roster = Roster(desk, signing_key)
        roster.admit_local_owner(owner_token)

        callers, starting = Callers(roster, settings.limits, clock), Starting(desk, drafter.routes)
        upkeep = Upkeep(desk, sender)
        inbox, reporters = Inbox(desk, sender, lookup), {name: StatusGateway(link) for name, link in links.items()}
        servicers = [
            StatusService(callers, stack.enter_context(closing(Status(desk, reporters, inbox.health)))),
            TaskService(desk, callers, review, drafter),
            InboxService(desk, callers, Worklist(desk)),
            ConversationService(desk, callers, Conversations(desk), StaffMessages(desk, drafter, lookup, recipients)),
            OrderService(desk, callers, lookup),
            ReviewService(desk, callers, review),
            QuestionService(callers, Teaching(folder, desk, drafter)),
            StandingApprovalService(callers, StandingApprovals(desk, drafter.routes)),
            OptOutService(callers, OptOuts(desk, recipients, sender)),
            RouteService(desk, callers, starting),
            ReleaseService(callers, Releases(desk, release)),
            UpkeepService(callers, Erasing(folder, desk, sender, dispatcher)),
            StaffService(settings, callers, roster),
            SessionService(settings, callers, Sessions(desk)),
            ReportService(callers, Reporting(desk, retrieval)),
            ShopService(desk, callers, worker, starting, incidents),
        ]
        bound = stack.enter_context(serving(address, servicers, threads=CALL_THREADS + MAX_WATCHERS))
        noticing = Noticing(desk, lookup, dispatcher, recipients)
        yield Orchestrator(
            bound,
            worker,
            inbox,
            Alerting(desk, sender),
            noticing,
            screening,
            drafter,
            starting,
            upkeep,
            Relay(desk),
            desk.metrics,
            incidents,
        )


def check(folder: Path) -> list[Problem]:
    read_templates(folder, read_settings(folder, Settings))
    parts = (examples, accepted_questions, shop_cases, prompts, route_files)
    return [problem for part in parts for problem in part.check(folder)]
