"""Collects the candidates for the language model, and has it read. Whatever goes wrong, the local reading stands."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, zip_longest
from time import perf_counter
from typing import TypeVar

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.enquiry import MODEL, RULES, Input, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.quote import Service, by_every_name
from counterfoil_orchestrator.domain.search import Search, Verdict
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.answer.composing import asks_too_much
from counterfoil_orchestrator.replies.answer.own_routes.settling import option_for
from counterfoil_orchestrator.replies.model.overriding import READ
from counterfoil_orchestrator.replies.text.order_numbers import candidates, distinct
from counterfoil_orchestrator.replies.text.own_words import customer_text
from counterfoil_orchestrator.replies.text.service_names import ServiceNames, service_names
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.understand.asking import LONGEST_QUERY
from counterfoil_orchestrator.replies.understand.offer import Offer
from counterfoil_orchestrator.replies.understand.picking import usable_passages, with_picks
from counterfoil_orchestrator.replies.understand.reading import is_an_old_subject
from counterfoil_orchestrator.replies.understand.second_reader import SecondReader, is_sure, words_for_the_model
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.operations import Operations

T = TypeVar("T")

PASSAGES, ROWS = 12, 30
FOREIGN_PASSAGES, FOREIGN_ROWS = 50, 100
"""The local search reads only English, so its order says little of another language."""


class SecondReading:
    def __init__(self, desk: Desk, operations: Operations, drafter: Drafter) -> None:
        self._shop = desk.settings
        self._operations = operations
        self._drafter = drafter

    def read(self, task: Task, local: Reading, material: Material) -> tuple[Reading, Material, str]:
        """The reading, what it calls for, and what the timeline should say of the model's part in it."""
        given = task.reading.numbers if task.reading else ()  # before the local reader chose any
        operation, task = self._operations.find(task.branch, READ), replace(task, reading=local, material=material)
        if not operation or task.kind is not Kind.ENQUIRY or local.local or asks_too_much(local):
            return local, material, ""
        messages, began = _to_be_read(task, local), perf_counter()
        routes = [
            option_for(it, task.inputs, local)
            for it in self._drafter.routes[task.branch].values()
            if not it.declared.report
        ]
        is_settled = self._is_settled(task, local, messages)
        has_follow_ups = any(it.follow_ups for it in routes if it.name in local.routes)
        if (is_settled and not has_follow_ups) or not _text_of(messages):
            return local, material, ""
        try:
            reader = self._reader(task, local, material, Offer(messages, routes=routes))
        except Unavailable:
            return local, material, "The model was not asked, since its candidates could not be read."
        branch, room = self._shop.branches[task.branch].name, operation.metadata.limits.input_characters
        reader = replace(reader, offer=_fitted(reader.offer, branch, room), only_follow_ups=is_settled, given=given)
        result = self._operations.run(task, operation, reader.offer.inputs(branch), review=reader.reading)
        if not result.is_done:
            return local, material, f"The model's reading was not used ({result.why_not})."
        reading, elapsed_ms = reader.reading(result.output), (perf_counter() - began) * 1000
        needs = tuple(replace(it, elapsed_ms=elapsed_ms) if it.stage == MODEL else it for it in reading.needs)
        material = self._drafter.gather(replace(task, reading=(reading := replace(reading, needs=needs))))
        read = [*dict.fromkeys(it.route for it in needs), *(f'{it.key} "{it.value}"' for it in reading.choices)]
        picked = reading if material.outages else with_picks(reading, material)
        return picked, material, f"The model read it: {', '.join(read)}."

    def _is_settled(self, task: Task, local: Reading, messages: Sequence[Input]) -> bool:
        if any(it.start for it in messages):
            return True
        reads_everything = self._shop.model and self._shop.model.read_everything
        return not reads_everything and is_sure(local, has_calendar=bool(self._shop.calendar(task.branch)))

    def _reader(self, task: Task, local: Reading, material: Material, offer: Offer) -> SecondReader:
        drafter, shop = self._drafter, self._shop
        text, earlier = _text_of(offer.messages), drafter.reader.earlier_orders(task, local)
        offer = replace(
            offer,
            turns=drafter.reader.last_turns(task),
            numbers=distinct((it.span.text for it in candidates(Span.of(text), shop)), shop.orders.id_formats),
            theirs=drafter.reader.open_orders(task),
            earlier=earlier,
            thread=drafter.reader.thread(task, earlier),
        )
        before = " ".join([str(it["text"]) for it in offer.conversation() if "new" not in it][-2:])
        whole = text[-2 * LONGEST_QUERY :] + (before and f" || {before[-LONGEST_QUERY:]}")
        queries = list(dict.fromkeys([*(it.asked for it in local.needs if it.picks), whole]))
        prices: Sequence[Service] = ()
        with suppress(Unavailable):  # a question does not wait for the price list
            prices = drafter.lookup.prices(task.branch)
        by_name = by_every_name(prices)
        names = service_names(tuple(by_name))
        rows = self._rows(task, local, queries, list(by_name), words_for_the_model(offer, names), names)
        services = {by_name[it].name: by_name[it] for it in rows}
        passages = self._passages(task, local, material, queries)
        return SecondReader(local, replace(offer, services=[*services.values()], passages=passages), names, shop)

    def _rows(
        self, task: Task, local: Reading, queries: Sequence[str], listed: Sequence[str], said: str, names: ServiceNames
    ) -> list[str]:
        """A row for another model than the one that the customer wrote is no candidate."""
        possible = [it for it in listed if not names.is_for_another_model(it, said)]
        known = [*(it.service for need in local.needs for it in need.picks)]
        known += (it for topic in local.earlier_topics[:1] for it in topic.prices)
        nearest = (self._drafter.searcher.nearest_rows(task.branch, it, possible) for it in queries)
        rows = dict.fromkeys(_in_turn([[it for it in known if it in possible], *nearest]))
        return list(rows)[: FOREIGN_ROWS if Intent.FOREIGN in local.intents else ROWS]

    def _passages(self, task: Task, local: Reading, material: Material, queries: Sequence[str]) -> list[Passage]:
        """Without any that a clerk has turned down in this task."""
        most = FOREIGN_PASSAGES if Intent.FOREIGN in local.intents else PASSAGES
        whole = self._drafter.searcher.passages(task.branch, Need(Route.FAQ, queries[-1], RULES, 1.0), limit=most)
        ranked = _in_turn([*(material.search(it).passages for it in queries[:-1]), whole.passages])
        found = {it.source: it for it in ranked}
        # With no verdict of the local reader's, only a branch's own passage under the same heading overrides another.
        usable = usable_passages(Search("", tuple(found.values()), verdicts=dict.fromkeys(found, Verdict())))
        answers = {it: task.answer_to(f"{QuestionKind.PASSAGE}:{it}") for it in found}
        return [it for it in usable if not (given := answers[it.source]) or given.yes][:most]


def _to_be_read(task: Task, local: Reading) -> Sequence[Input]:
    """A clerk's restatement replaces all before it."""
    inputs = task.inputs_since_the_promise if local.leaves_a_promise else task.inputs
    return inputs[max((at for at, it in enumerate(inputs) if it.corrected_by and it.text), default=0) :]


def _text_of(messages: Sequence[Input]) -> str:
    subjects = (it.subject for it in messages if not is_an_old_subject(it.subject))
    return "\n".join([*filter(None, subjects), customer_text(messages)]).strip()


def _in_turn(rankings: Iterable[Iterable[T]]) -> Iterable[T]:
    return filter(None, chain.from_iterable(zip_longest(*rankings)))


def _fitted(offer: Offer, branch: str, room: int) -> Offer:
    """With each passage for which there is still room. The conversation is never cut to fit."""
    fitted = replace(offer, passages=())
    for passage in offer.passages:
        longer = replace(fitted, passages=(*fitted.passages, passage))
        fitted = longer if len(json.dumps(longer.inputs(branch), ensure_ascii=False)) <= room else fitted
    return fitted
