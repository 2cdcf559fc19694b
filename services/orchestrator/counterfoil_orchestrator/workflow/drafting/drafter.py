"""Does the I/O that the rules in `replies` need."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.choices import RouteOption
from counterfoil_orchestrator.domain.conversation import Turn
from counterfoil_orchestrator.domain.draft import Proposal, Reply
from counterfoil_orchestrator.domain.enquiry import Input, Reading, Route
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, Outage, Source
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.quote import QuoteLine
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies import (
    checks,
    composing,
    general,
    notices,
    shared_accounts,
    staff_messages,
    topics,
)
from counterfoil_orchestrator.replies.opening import written_hours
from counterfoil_orchestrator.replies.own_routes.case import Case
from counterfoil_orchestrator.replies.own_routes.declaration import OwnRoute
from counterfoil_orchestrator.replies.own_routes.settling import option_for
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.quotes.revising import Change
from counterfoil_orchestrator.replies.reading import customer_text, read, read_after_promise
from counterfoil_orchestrator.replies.wording import Templates, Wording
from counterfoil_orchestrator.store import conversations
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import notice_evidence, order_evidence, report_sources
from counterfoil_orchestrator.workflow.drafting.consulting import PASSAGES, Consultant
from counterfoil_orchestrator.workflow.drafting.quoting import Quoting
from counterfoil_orchestrator.workflow.drafting.routing import Routing
from counterfoil_orchestrator.workflow.shop_files.route_files import read_routes
from counterfoil_orchestrator.workflow.shop_files.templates import read_templates
from counterfoil_orchestrator.workflow.staff.roster import LOCAL_OWNER
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import as_sms

T = TypeVar("T")

_ASKS_THE_REFERENCE = {Route.FAQ, Route.QUOTE}
_FOR_A_PERSON = {Route.CHANGE, Route.COMPLAINT}
_SPOKEN = Templates({"message.txt": "{{ body }}"})


class Drafter:
    def __init__(self, folder: Path, desk: Desk, lookup: LookupGateway, retrieval: RetrievalGateway) -> None:
        self._desk = desk
        self._lookup = lookup
        self._retrieval = retrieval
        self._templates = read_templates(folder, desk.settings)
        self.routes = read_routes(folder, desk.settings)
        self._routing = Routing(folder, retrieval, self.routes)
        self._consultant = Consultant(folder, desk.settings, retrieval)
        self._quoting = Quoting(desk.settings, lookup, retrieval)

    def prepare(self) -> None:
        """Do now what the first message would otherwise wait for."""
        branch = next(iter(self._desk.settings.branches))
        with suppress(Unavailable):
            self._routing.prepare(branch)
            self._consultant.prepare(branch)

    def understand(self, task: Task) -> Reading:
        """May raise `Unavailable`."""
        needs_of = partial(self._routing.needs, task.branch)
        not_found = {miss.rpartition(" ")[0] for draft in task.drafts for miss in draft.reply.evidence.misses}
        formats = self._desk.settings.orders.id_formats
        read_these = partial(
            read, needs_of=needs_of, formats=formats, not_found=not_found, routes=self.routes[task.branch]
        )
        reading = read_after_promise(task.inputs, task.inputs_since_the_promise, read_these)
        return replace(reading, earlier_topics=topics.topics_of(self.last_turns(task), formats))

    def last_turns(self, task: Task) -> list[Turn]:
        """Of its conversation, latest first."""
        with self._desk.database.read() as connection:
            return topics.last_turns(conversations.turns(connection, task), self._desk.clock())

    def may_be_opt_out(self, message: Input) -> bool:
        """May raise `Unavailable`. Every branch reads alike, and the message's own may have left `shop.toml`."""
        return self._routing.may_be_opt_out(next(iter(self._desk.settings.branches)), message)

    def own_routes(self, task: Task, reading: Reading) -> Sequence[RouteOption]:
        """The shop's routes that a message can start at this branch, with the follow-ups that are still open."""
        taken = {need.route for need in reading.needs}
        routes = (it for it in self.routes[task.branch].values() if it.declared.examples or it.name in taken)
        return [option_for(it, task.inputs, reading) for it in routes]

    def case(self, task: Task, route: OwnRoute, material: Material) -> Case:
        context = self.context(task.branch, task.channel)
        wording = self.wording(context)
        return Case(route, task.inputs, task.reading or Reading(), material, context, wording)

    def gather(self, task: Task) -> Material:
        """What `task.reading` calls for, and nothing if there is none. A source that is down is an outage.

        Raises `Overtaken` for a notice that must no longer go.
        """
        material = self._gather(task)
        names_our_order = any(it.number and it.outcome is LookupOutcome.FOUND for it in material.lookups)
        if not task.branch_is_a_guess or names_our_order:
            return material

        def answer(there: Task, found: Material) -> object:
            return shared_accounts.substance(self.compose(there, found).reply.evidence)

        # What the other branches would say is only compared, and none of it is kept.
        sharing, ours = self._desk.settings.sharing_with(task.branch, task.channel), answer(task, material)
        elsewhere = (replace(task, branch=it) for it in sharing if it != task.branch)
        return replace(material, differs_by_branch=any(answer(it, self._gather(it)) != ours for it in elsewhere))

    def _gather(self, task: Task) -> Material:
        if task.notice:
            return notice_evidence.gather(self._desk, self._lookup, task, task.notice)
        if task.reading is None or composing.asks_too_much(task.reading):
            return Material()
        outages: list[Outage] = []

        def from_source(source: str, fetch: Callable[[], T]) -> T | None:
            try:
                return fetch()
            except Unavailable as error:
                outages.append(Outage(source, str(error)))
                return None

        routes = {need.route for need in task.reading.needs}
        needs = () if routes & _FOR_A_PERSON else task.reading.needs
        pricing = None
        if requests := [need.text for need in needs if need.route == Route.QUOTE]:
            standing = task.draft.reply.evidence.quote if task.draft else None
            pricing = from_source(
                "lookup", partial(self._quoting.gather, task.branch, requests, standing, task.reading.work)
            )
        asks_reference = {Route.FAQ} if composing.has_a_price(pricing) else _ASKS_THE_REFERENCE
        questions = dict.fromkeys(need.text for need in needs if need.route in asks_reference)
        look_up = partial(order_evidence.lookups, self._lookup, task, task.reading, self.routes[task.branch])
        lookups = from_source("lookup", look_up) or ()
        search = partial(self._consultant.search, task.branch)
        searches = from_source("retrieval", lambda: tuple(map(search, questions))) or ()
        searches = tuple(replace(it, confirmed=task.reading.confirmed) for it in searches)
        sources = from_source("lookup", partial(self._sources, task, task.reading)) or ()
        estimates = tuple(order_evidence.estimates(self._desk, task.branch, lookups))
        has_names = task.contact and self._desk.settings.orders.has_names
        names = order_evidence.names_on_file(self._lookup, task, lookups) if has_names else ()
        return Material(lookups, searches, tuple(outages), pricing, estimates, sources=sources, names_on_file=names)

    def names(self, task: Task) -> list[str]:
        """Those that a language model must not be shown."""
        shop = self._desk.settings
        return order_evidence.all_names(self._lookup, task, shop.branches) if shop.orders.has_names else []

    def compose(
        self, task: Task, material: Material, answers: tuple[Answer, ...] = (), *, is_introduced: bool = False
    ) -> Proposal:
        """The reply at the current time, not yet checked. The same facts always give the same evidence."""
        context = replace(self.context(task.branch, task.channel, answers), is_introduced=is_introduced)
        wording = self.wording(context)
        if task.notice:
            return notices.compose(task.notice, material, context, wording)
        reading = task.reading or Reading()
        proposal = composing.compose(task.inputs, reading, material, context, wording, self.routes[task.branch])
        if task.kind is Kind.STAFF_MESSAGE:
            return staff_messages.behind(proposal, task.drafts[0].reply if task.drafts else None)
        return proposal

    def propose(self, task: Task, material: Material, answers: tuple[Answer, ...] = ()) -> Proposal:
        """What `compose` gives, checked, and so fit to be saved as a draft."""
        proposal = self.compose(task, material, answers, is_introduced=self.is_introduced(task))
        checked = self.reworded(task, proposal.reply, proposal.reply.text)
        return replace(proposal, reply=replace(checked, worded_by=proposal.reply.worded_by))

    def is_introduced(self, task: Task) -> bool:
        """After a forward, the reply may come from a number that the customer has never seen."""
        ours = ("", *self._desk.settings.sharing_with(task.branch, task.channel))
        with self._desk.database.read() as connection:
            return any(it.has_arrived and it.from_branch in ours for it in conversations.turns(connection, task))

    def say(self, task: Task) -> Proposal:
        """The whole way from a message to an answer that is to be spoken, with no greeting or sign-off."""
        reading = self.understand(task)
        context = replace(self.context(task.branch, task.channel), is_for_staff=not task.contact)
        material = self.gather(replace(task, reading=reading))
        return composing.compose(
            task.inputs, reading, material, context, Wording(context, _SPOKEN), self.routes[task.branch]
        )

    def held_against_hours(self, task: Task, answer: Answer) -> Answer:
        """A calendar is consulted whenever a reply is composed. Passages are searched only now, which is slower."""
        context = self.context(task.branch, task.channel)
        if answer.date is None or context.calendar:
            return answer
        try:
            passages = self._retrieval.search(task.branch, written_hours.QUESTION, PASSAGES)
        except Unavailable:
            return replace(answer, outside_hours="the opening hours cannot be read at present")
        return replace(answer, outside_hours=written_hours.closed_by(passages, answer.date, answer.time, context))

    def requoted(
        self, task: Task, material: Material, lines: Sequence[QuoteLine], changes: Sequence[Change], by: Actor
    ) -> Material:
        """`material` with a quote of these lines, as changed."""
        return replace(material, pricing=self._quoting.revise(task.branch, lines, changes, by))

    def reworded(self, task: Task, reply: Reply, text: str, author: Actor | None = None) -> Reply:
        """`reply` with this text, and with whatever in it the evidence does not support."""
        # Earlier authors count too, since their words may still be in the text.
        authors = [*(it.author for it in task.drafts if it.was_typed), *filter(None, [author])]
        if task.channel == Channel.SMS:
            text, reply = as_sms(text), replace(reply, template_text=as_sms(reply.template_text))
        check = partial(
            checks.check,
            text,
            context=self.context(task.branch, task.channel, reply.evidence.answers),
            template_text=reply.template_text,
            customer_text=customer_text(task.inputs),
            authors=[it.name for it in authors if it != LOCAL_OWNER.actor],
            entail=partial(self._retrieval.entail, task.branch),
            embed=partial(self._retrieval.embed, task.branch),
        )
        reply = replace(reply, text=text, worded_by=None)
        return self._quoting.checked(task.branch, reply, customer_text(task.inputs), check)

    def recomposed(self, task: Task, material: Material) -> Reply:
        """With the evidence that the task's draft would have now. May raise `Unavailable`."""
        old = task.require_draft().reply.evidence
        return self._quoting.with_typed_lines(task.branch, self.compose(task, material, old.answers).reply, old.quote)

    def trial(self, branch: str, messages: Sequence[str], new: AcceptedQuestion) -> Iterator[tuple[Part, Part]]:
        """The answer to each question in these messages as it is now, and as it would be once `new` is accepted."""
        context = self.context(branch, Channel.EMAIL)
        answer = partial(general.answer, written_at=context.now, context=context, wording=self.wording(context))
        needs = [need for message in messages for need in self._routing.needs(branch, message)]
        for question in (need.text for need in needs if need.route in _ASKS_THE_REFERENCE):
            search = self._consultant.search(branch, question)
            yield answer(search), answer(replace(search, accepted=(*search.accepted, new)))

    def _sources(self, task: Task, reading: Reading) -> tuple[Source, ...]:
        """Only for a task that owners alone can see, whatever its route has become since it began."""
        taken = composing.routes_taken(task.inputs, reading, self.routes[task.branch])
        report = next((it.declared.report for it in taken), None)
        if report is None or task.kind is not Kind.REPORT:
            return ()
        context = self.context(task.branch, Channel.EMAIL)
        wording = self.wording(context)

        def answer_now(question: str) -> Part:
            return general.answer(self._consultant.search(task.branch, question), task.created_at, context, wording)

        return report_sources.collect(self._desk, self._lookup, answer_now, task, report)

    def wording(self, context: Context) -> Wording:
        return Wording(context, self._templates[context.branch])

    def context(self, branch: str, channel: str, answers: tuple[Answer, ...] = ()) -> Context:
        settings = self._desk.settings
        now = self._desk.clock().astimezone(settings.branches[branch].timezone)
        return Context(settings, branch, channel, now, answers)
