"""Starts a shop's own route without a message: for a member of staff, or on its schedule."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from counterfoil.errors import Invalid, NotFound
from counterfoil_orchestrator.access.rights import choose_branch, require_owner, scope
from counterfoil_orchestrator.domain.choices import Chosen
from counterfoil_orchestrator.domain.effects import new_task_id
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.route_facts import Start
from counterfoil_orchestrator.domain.sending_events import Restored
from counterfoil_orchestrator.domain.staff import COUNTERFOIL, Role, Staff
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import open_task
from counterfoil_orchestrator.replies.own_route import OwnRoute, name_of
from counterfoil_orchestrator.store import restores, schedules
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_orchestrator.workflow.desk import Call, Desk, Transaction, first_result
from counterfoil_orchestrator.workflow.shop_files.route_files import Routes
from counterfoil_orchestrator.workflow.typed_text import MAX_MESSAGE, MAX_NAME, typed
from counterfoil_shop.contacts import Contact

LOOK_SECONDS = 30


class Starting:
    def __init__(self, desk: Desk, routes: Routes) -> None:
        self._desk = desk
        self._routes = routes

    def offered(self, staff: Staff, branch: str) -> list[tuple[str, OwnRoute]]:
        """Those that this person can start, each with its branch."""
        return [
            (key, route)
            for key in scope(staff, branch, self._desk.settings)
            for route in self._routes[key].values()
            if staff.role is Role.OWNER or not route.declared.report
        ]

    def start(self, call: Call, name: str, branch: str, contact: str, text: str, answers: Mapping[str, str]) -> Task:
        shop = self._desk.settings
        branch = choose_branch(call.staff, branch, shop)
        if (route := self._routes[branch].get(name_of(name))) is None:
            names = ", ".join(it.name for _, it in self.offered(call.staff, branch)) or "none"
            raise NotFound(f'{branch} has no route "{name[:80]}". Its routes are: {names}.', field="route")
        if route.declared.report:
            require_owner(call.staff, "start a report")
        if not (contact := contact.strip() or route.declared.to):
            raise Invalid("Give the phone number or email address that the reply is for.", field="contact")
        to = intake.read_contact(contact, shop.country)
        text = typed(text, field="text", called="message", most=MAX_MESSAGE, optional=True)
        choices, order_ids = _given(route, answers)
        start = Start(route.name, call.staff.actor, tuple(choices))
        message = Input(1, self._desk.clock(), text, order_ids=tuple(order_ids), start=start)
        if not route.declared.report:
            return intake.accept(self._desk, call.request, branch, to, message)
        with self._desk.transaction() as transaction:
            if not (task := first_result(transaction.connection, call.request)):
                task = _apart(transaction, branch, route, to, message)
                transaction.remember(call.request, task)
            return task

    def run_once(self) -> None:
        """Start each route whose time has come. The task and the record of its occasion commit together."""
        for branch, routes in self._routes.items():
            for route in routes.values():
                if not (schedule := route.declared.schedule):
                    continue
                with self._desk.transaction() as transaction:
                    due = schedule.latest(transaction.now.astimezone(self._desk.settings.branches[branch].timezone))
                    if schedules.take(transaction.connection, branch, route.name, due, transaction.now):
                        to = intake.read_contact(route.declared.to, self._desk.settings.country)
                        message = Input(1, transaction.now, "", start=Start(route.name, COUNTERFOIL))
                        task = _apart(transaction, branch, route, to, message)
                        if restores.leave_in_doubt(transaction.connection, due):
                            transaction.apply(task, Restored())


def _apart(transaction: Transaction, branch: str, route: OwnRoute, to: Contact, message: Input) -> Task:
    """No customer is behind it, so it stays apart from the contact's enquiry and out of the figures."""
    task = open_task(new_task_id(), branch, to.channel, to.address, (message,), transaction.now)
    origin = Kind.REPORT if route.declared.report else Kind.SCHEDULED
    return transaction.add(replace(task, origin=origin, takes_messages=False))


def _given(route: OwnRoute, answers: Mapping[str, str]) -> tuple[Sequence[Chosen], Sequence[str]]:
    """The choices, and the order's number."""
    questions, choices, order_ids = route.declared.questions, [], []
    for written, value in sorted(answers.items()):
        if (key := name_of(written)) not in questions:
            names = ", ".join(questions) or "none"
            raise Invalid(f'There is no question "{written[:80]}". The questions are: {names}.', field="answers")
        value = typed(value, field="answers", called=f"answer to {key}", most=MAX_NAME)
        if (candidates := questions[key].answers) is None:
            order_ids.append(value)
        elif value.casefold() in candidates:
            choices.append(Chosen(route.name, key, value.casefold()))
        else:
            raise Invalid(f"The answers to {key} are: {', '.join(candidates)}.", field="answers")
    return choices, order_ids
