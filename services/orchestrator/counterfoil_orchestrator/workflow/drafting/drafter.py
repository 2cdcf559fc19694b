"""Gathers a task's evidence, writes its reply and checks any text against it: for a first draft, and for review."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Alternative, Proposal, Reply
from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, CONCERNS, RULES, Input, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, Outage, Source
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.answer import (
    composing,
    notices,
    question,
    shared_accounts,
    staff_messages,
    written_hours,
)
from counterfoil_orchestrator.replies.answer.own_routes.case import Case
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.pricing import line_for
from counterfoil_orchestrator.replies.answer.revising import Change, repriced, revised
from counterfoil_orchestrator.replies.answer.wording import Templates, Wording
from counterfoil_orchestrator.replies.local_models import Entail
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.text.own_words import customer_text
from counterfoil_orchestrator.replies.understand.alternatives import MOST_ALTERNATIVES, other_readings
from counterfoil_orchestrator.replies.understand.picking import picks_for, stands, with_picks
from counterfoil_orchestrator.replies.verify import typed
from counterfoil_orchestrator.replies.verify.checker import FOLLOWS, check
from counterfoil_orchestrator.replies.verify.facts import Facts
from counterfoil_orchestrator.store import conversations
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import order_evidence, report_sources
from counterfoil_orchestrator.workflow.drafting.gathering import USUAL_HOURS, Gatherer
from counterfoil_orchestrator.workflow.drafting.reader import Reader
from counterfoil_orchestrator.workflow.drafting.searching import Searcher
from counterfoil_orchestrator.workflow.shop_files.route_files import read_routes
from counterfoil_orchestrator.workflow.shop_files.templates import read_templates
from counterfoil_orchestrator.workflow.staff.roster import LOCAL_OWNER
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import as_sms

_SPOKEN = Templates({"message.txt": "{{ body }}"})


class Drafter:
    def __init__(self, folder: Path, desk: Desk, lookup: LookupGateway, retrieval: RetrievalGateway) -> None:
        self._desk = desk
        self.lookup = lookup
        self._retrieval = retrieval
        self._templates = read_templates(folder, desk.settings)
        self.routes = read_routes(folder, desk.settings)
        self.reader = Reader(folder, desk, lookup, retrieval, self.routes)
        self.searcher = Searcher(folder, desk.settings, retrieval)
        self.gatherer = Gatherer(desk, lookup, self.searcher, self.routes)

    def prepare(self) -> None:
        """Do now what the first message would otherwise wait for: learn the examples, and embed the price list."""
        branch = next(iter(self._desk.settings.branches))
        with suppress(Unavailable):
            self.reader.may_be_opt_out(Input(1, self._desk.clock(), "Hello"))
            self.searcher.nearest_rows(branch, "", [it.name for it in self.lookup.prices(branch)])

    def gather(self, task: Task, more: Sequence[AcceptedQuestion] = ()) -> Material:
        """What `task.reading` calls for, and nothing if there is none. A source that is down is an outage.

        Raises `Overtaken` for a notice that must no longer go.
        """
        material = self._with_sources(task, self.gatherer.gather(task, more))
        names_our_order = any(it.number and it.outcome is LookupOutcome.FOUND for it in material.lookups)
        if not task.branch_is_a_guess or names_our_order:
            return material

        def answer(there: Task, found: Material) -> object:
            return shared_accounts.substance(self.compose(there, found).reply.evidence)

        # What the other branches would say is only compared, and none of it is kept. Each picks for itself.
        needs = tuple(replace(it, picks=(), stage=CLASSIFIER) for it in (task.reading.needs if task.reading else ()))
        unpicked = task.reading and replace(task.reading, needs=needs)
        sharing, ours = self._desk.settings.sharing_with(task.branch, task.channel), answer(task, material)
        elsewhere = (replace(task, branch=it, reading=unpicked) for it in sharing if it != task.branch)
        return replace(
            material, differs_by_branch=any(answer(it, self.gatherer.gather(it)) != ours for it in elsewhere)
        )

    def settle(self, task: Task, reading: Reading, more: Sequence[AcceptedQuestion] = ()) -> tuple[Reading, Material]:
        """The reading with the local reader's picks among the orders, passages and rows, and what it then calls for."""
        material = self.gather(replace(task, reading=reading), more)
        if material.outages:
            return reading, material
        picked = self.reader.with_orders(task, with_picks(reading, material), material)
        is_at_hand = picked.numbers == reading.numbers
        return picked, material if is_at_hand else self.gather(replace(task, reading=picked), more)

    def names(self, task: Task) -> list[str]:
        """Those that a language model must not be shown."""
        shop = self._desk.settings
        return order_evidence.all_names(self.lookup, task, shop.branches) if shop.orders.has_names else []

    def case(self, task: Task, route: OwnRoute, material: Material) -> Case:
        context = self.context(task.branch, task.channel)
        return Case(route, task.inputs, task.reading or Reading(), material, context, self.wording(context))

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

    def alternatives(self, task: Task, gathered: Material, draft: Reply) -> tuple[Alternative, ...]:
        """The drafts that other readings would give, leaving out any that says the same or has no answer."""
        if task.reading is None or task.kind is not Kind.ENQUIRY or gathered.outages:
            return ()
        found: dict[str, Alternative] = {}
        for about, reading in islice(other_readings(task.reading), 2 * MOST_ALTERNATIVES):
            # Whether another branch would answer otherwise depends on the pick too.
            is_at_hand = _only_picks_anew(reading, task.reading, gathered) and not task.branch_is_a_guess
            material = gathered if is_at_hand else self.gather(replace(task, reading=reading))
            other = replace(task, reading=(reading := with_picks(reading, material)))
            proposal = self.compose(other, material, is_introduced=self.is_introduced(task))
            text = as_sms(proposal.reply.text) if task.channel == Channel.SMS else proposal.reply.text
            is_an_answer = not proposal.handoff or reading.routes.intersection(CONCERNS)
            if text not in ("", draft.text, draft.template_text) and is_an_answer:
                found.setdefault(text, Alternative(about, text, proposal.reply.evidence, reading))
            if len(found) == MOST_ALTERNATIVES:
                break
        return tuple(found.values())

    def is_introduced(self, task: Task) -> bool:
        """After a forward, the reply may come from a number that the customer has never seen."""
        ours = ("", *self._desk.settings.sharing_with(task.branch, task.channel))
        with self._desk.database.read() as connection:
            return any(it.has_arrived and it.from_branch in ours for it in conversations.turns(connection, task))

    def say(self, task: Task) -> Proposal:
        """The whole way from a message to an answer that is to be spoken, with no greeting or sign-off."""
        reading, material = self.settle(task, self.reader.read(task))
        context = replace(self.context(task.branch, task.channel), is_for_staff=not task.contact)
        return composing.compose(
            task.inputs, reading, material, context, Wording(context, _SPOKEN), self.routes[task.branch]
        )

    def held_against_hours(self, task: Task, answer: Answer) -> Answer:
        """A calendar is consulted whenever a reply is composed. Passages are searched only now, which is slower."""
        context = self.context(task.branch, task.channel)
        if answer.date is None or context.calendar:
            return answer
        try:
            search = self.searcher.passages(task.branch, USUAL_HOURS)
        except Unavailable:
            return replace(answer, outside_hours="the opening hours cannot be read at present")
        return replace(answer, outside_hours=written_hours.closed_by(search, answer.date, answer.time, context))

    def requoted(
        self, task: Task, material: Material, lines: Sequence[QuoteLine], changes: Sequence[Change], by: Actor
    ) -> Material:
        """`material` with a quote of these lines, as changed."""
        services, currency = self.lookup.prices(task.branch), self._desk.settings.currency
        quote = Quote(revised(lines, changes, services, currency), currency, revised_by=by)
        return replace(material, pricing=repriced(quote, services))

    def reworded(
        self, task: Task, reply: Reply, text: str, author: Actor | None = None, least: float = FOLLOWS
    ) -> Reply:
        """`reply` with this text, with whatever in it the evidence does not support, and with the rows that it prices.

        While the price list cannot be read, a price that nothing else supports is a finding.
        """
        if task.channel == Channel.SMS:
            text, reply = as_sms(text), replace(reply, template_text=as_sms(reply.template_text))
        reply, shop, rows = replace(reply, text=text, worded_by=None), self._desk.settings, typed.TypedRows()
        if priced := typed.priced_sentences(text, reply.template_text, shop):
            drafted = reply.evidence.quote and reply.evidence.quote.as_drafted
            with suppress(Unavailable):
                rows = typed.typed_rows(
                    priced, customer_text(task.inputs), self.lookup.prices(task.branch), drafted, shop
                )
        facts = self.facts(task, typed.with_lines(reply, rows.named, shop), author)
        found = (*check(text, facts, self.entail(task.branch), least), *rows.findings)
        findings = tuple(it for _, it in sorted({(it.start, it.end): it for it in found}.items()))
        return replace(typed.with_lines(reply, rows.stated, shop), findings=findings)

    def entail(self, branch: str) -> Entail:
        return partial(self._retrieval.entail, branch)

    def facts(self, task: Task, reply: Reply, author: Actor | None = None) -> Facts:
        # Earlier authors count too, since their words may still be in the text.
        authors = [*(it.author for it in task.drafts if it.was_typed), *filter(None, [author])]
        return Facts(
            reply.evidence,
            self.context(task.branch, task.channel, reply.evidence.answers),
            reply.template_text,
            customer_text(task.inputs),
            [it.name for it in authors if it != LOCAL_OWNER.actor],
            self._templates[task.branch].are_changed or bool(reply.evidence.routes),
        )

    def recomposed(self, task: Task, material: Material) -> Reply:
        """With the evidence that the task's draft would have now. May raise `Unavailable`."""
        old = task.require_draft().reply.evidence
        reply = self.compose(task, material, old.answers).reply
        if not (names := [it.service for it in old.quote.lines if it.typed] if old.quote else []):
            return reply
        listed = {it.name: it for it in self.lookup.prices(task.branch)}
        lines = (line_for(listed[it], 1) for it in names if it in listed)
        return typed.with_lines(reply, [replace(it, typed=True) for it in lines if it], self._desk.settings)

    def _with_sources(self, task: Task, material: Material) -> Material:
        """Only for a task that owners alone can see, whatever its route has become since it began."""
        taken = composing.routes_taken(task.reading or Reading(), self.routes[task.branch])
        if (report := next((it.declared.report for it in taken), None)) is None or task.kind is not Kind.REPORT:
            return material
        context = self.context(task.branch, Channel.EMAIL)

        def answer_now(asked: str) -> Part:
            search = self.searcher.passages(task.branch, need := Need(Route.FAQ, asked, RULES, 1.0))
            return question.answer(replace(need, picks=picks_for(need, search)), search, context, self.wording(context))

        try:
            sources: tuple[Source, ...] = report_sources.collect(self._desk, self.lookup, answer_now, task, report)
        except Unavailable as error:
            return replace(material, outages=(*material.outages, Outage("lookup", str(error))))
        return replace(material, sources=sources)

    def wording(self, context: Context) -> Wording:
        return Wording(context, self._templates[context.branch])

    def context(self, branch: str, channel: str, answers: tuple[Answer, ...] = ()) -> Context:
        settings = self._desk.settings
        now = self._desk.clock().astimezone(settings.branches[branch].timezone)
        return Context(settings, branch, channel, now, answers)


def _only_picks_anew(reading: Reading, first: Reading, material: Material) -> bool:
    """It differs only in what it picks from `material`, which was gathered for `first`."""
    changed = (it for it in reading.needs if it not in first.needs)
    return replace(reading, needs=first.needs) == first and all(stands(it, material.search(it.asked)) for it in changed)
