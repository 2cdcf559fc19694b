"""Does the I/O for the local reader: it runs on retrieval's models, and learns the shop's own examples."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.conversation import Turn
from counterfoil_orchestrator.domain.enquiry import MOST_ORDERS, Input, Reading, Route
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.search import Verdict
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.answer.wording import listed
from counterfoil_orchestrator.replies.text.order_numbers import candidates, in_our_words
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.understand import asking, orders, topics
from counterfoil_orchestrator.replies.understand.classifier import Classifier, Example, Guess, Learnt
from counterfoil_orchestrator.replies.understand.examples import examples_of
from counterfoil_orchestrator.replies.understand.opt_outs import may_be_opt_out
from counterfoil_orchestrator.replies.understand.reading import LocalReader, is_an_old_subject, read_after_promise
from counterfoil_orchestrator.store import conversations
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.shop_files.examples import read_examples
from counterfoil_orchestrator.workflow.shop_files.route_files import Routes, each_once
from counterfoil_shop.order_numbers import is_in_full, spellings


class Reader:
    """Any method may raise `Unavailable`."""

    def __init__(
        self, folder: Path, desk: Desk, lookup: LookupGateway, retrieval: RetrievalGateway, routes: Routes
    ) -> None:
        self._folder = folder
        self._desk = desk
        self._lookup = lookup
        self._retrieval = retrieval
        self._routes = routes
        self._of_routes = examples_of(each_once(routes))
        self._learning = threading.Lock()
        self._learnt: tuple[list[Example], Learnt] | None = None

    def read(self, task: Task) -> Reading:
        """What the messages ask for. Which records answer it is picked once the candidates are in."""
        began, turns = perf_counter(), self.last_turns(task)
        not_found = {miss.rpartition(" ")[0] for draft in task.drafts for miss in draft.reply.evidence.misses}
        read = partial(self.at(task.branch).read, turns=turns, not_found=not_found)
        newer = task.inputs_since_the_promise
        reading = read_after_promise(task.inputs, newer, read) if newer else read(task.inputs)
        needs = tuple(replace(it, elapsed_ms=(perf_counter() - began) * 1000) for it in reading.needs)
        return replace(reading, needs=needs, earlier_topics=topics.topics_of(turns, self._desk.settings))

    def with_orders(self, task: Task, reading: Reading, material: Material) -> Reading:
        """With the orders that a message with no number is about."""
        if reading.numbers:
            return self._beside_a_number(task, reading, material)
        if (theirs := next((it.orders for it in material.lookups if not it.number), None)) is None:
            own = (it for name, it in self._routes[task.branch].items() if name in reading.routes)
            if not (any(it.declared.order_question for it in own) and self._in_the_thread(task)):
                return reading
            theirs = self.open_orders(task)
        earlier = self.earlier_orders(task, reading)
        offered, thread = [*{it.id: it for it in (*theirs, *earlier)}.values()], self.thread(task, earlier)
        if len(offered) == len(theirs) < 2 and not thread:
            return reading
        *before, last = (self._judged(task, it, offered) for it in orders.words_about_orders(reading))
        return orders.with_orders(reading, theirs, earlier, last, *before, thread=thread)

    def _beside_a_number(self, task: Task, reading: Reading, material: Material) -> Reading:
        """With a doubt if another of their open orders is named. An answer that is at hand does not wait for that."""
        text, numbered = " ".join(orders.words_about_orders(reading)), [o for it in material.lookups for o in it.orders]
        is_asked = numbered and reading.routes & {Route.STATUS, Route.BALANCE} and orders.may_name_an_item(text)
        with suppress(Unavailable):
            theirs = self.open_orders(task) if is_asked and not any(it.order_ids for it in task.inputs) else ()
            spelt_out = orders.spelt_out_in(text, [*theirs, *numbered]) - {it.id for it in numbered}
            judged = self._judged(task, text, [it for it in theirs if it.id in spelt_out])
            if named := [key for key, it in judged.items() if it.answers >= 0.5]:
                doubts = (*reading.doubts, f"The customer may also mean {listed(named)}.")
                others = ((*reading.numbers, *named), *reading.other_numbers)
                return replace(reading, doubts=doubts, other_numbers=others)
        return reading

    def _judged(self, task: Task, text: str, offered: Sequence[Order]) -> dict[str, Verdict]:
        items = [[asking.as_order(listed(item.name or it.id for item in it.items))] for it in offered]
        return dict(zip((it.id for it in offered), self._retrieval.match(task.branch, text, items), strict=True))

    def open_orders(self, task: Task) -> tuple[Order, ...]:
        return self._lookup.by_contact(task.branch, task.contact).orders if task.contact else ()

    def thread(self, task: Task, earlier: Sequence[Order]) -> list[str]:
        """The orders of an old thread's subject, and any number there that led nowhere and is more than bare digits."""
        formats, found = self._desk.settings.orders.id_formats, [it.id for it in earlier]
        written = {it: spellings(it, formats) for it in self._in_the_thread(task)}
        lost = (it for it, full in written.items() if set(found).isdisjoint(full))
        return [*found, *(it for it in lost if is_in_full(it, formats) or not written[it])] if written else []

    def earlier_orders(self, task: Task, reading: Reading) -> list[Order]:
        """Those of an old thread's subject, or else of the last turn that was about any."""
        last = next((it.order_ids for it in reading.earlier_topics if it.order_ids), ())
        numbers = self._in_the_thread(task) or last
        found = (self._lookup.by_number(task.branch, it, task.contact) for it in numbers[:MOST_ORDERS])
        # From here on an order goes by its full number, so a stranger's bare digits would pass for more than a guess.
        formats = self._desk.settings.orders.id_formats
        return [order for it in found for order in it.orders[:1] if order.is_theirs or is_in_full(it.number, formats)]

    def _in_the_thread(self, task: Task) -> Sequence[str]:
        subjects = " ".join(it.subject for it in task.inputs if is_an_old_subject(it.subject))
        shop = self._desk.settings
        return in_our_words(subjects, shop) or [
            it.span.text for it in candidates(Span.of(subjects), shop) if it.is_certain
        ]

    def last_turns(self, task: Task) -> list[Turn]:
        """Of its conversation, latest first."""
        with self._desk.database.read() as connection:
            return topics.last_turns(conversations.turns(connection, task), self._desk.clock())

    def may_be_opt_out(self, message: Input) -> bool:
        """Every branch reads alike, and the message's own may have left `shop.toml`."""
        return may_be_opt_out(message, self.at(next(iter(self._desk.settings.branches))))

    def at(self, branch: str, more: Sequence[Example] = ()) -> LocalReader:
        """`more` are tried out beside the shop's examples."""
        examples = [*self._of_routes, *read_examples(self._folder)[0], *more]
        guess = partial(self._guess, branch, examples) if examples else None
        return LocalReader(self._desk.settings, partial(self._retrieval.tag, branch), guess, self._routes[branch])

    def _guess(self, branch: str, examples: list[Example], texts: Sequence[str]) -> list[Guess]:
        embed = partial(self._retrieval.embed, branch)
        with self._learning:
            if self._learnt is None or self._learnt[0] != examples:
                self._learnt = examples, Classifier.learn(examples, embed).learnt
            learnt = self._learnt[1]
        return Classifier(learnt, embed).guess(texts)
