"""When the language model reads a conversation, and how its answer becomes a reading. Guards only add caution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from rapidfuzz import fuzz

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.enquiry import CONCERNS, MODEL, PERSON, REMARKS, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.quote import MAX_OPTIONS, MOST_BELIEVED
from counterfoil_orchestrator.domain.search import Verdict
from counterfoil_orchestrator.replies.model.operation import Output
from counterfoil_orchestrator.replies.text.order_numbers import distinct
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.replies.text.passages import file_of, for_customers
from counterfoil_orchestrator.replies.text.service_names import ServiceNames
from counterfoil_orchestrator.replies.text.spans import fold
from counterfoil_orchestrator.replies.understand import orders, thresholds
from counterfoil_orchestrator.replies.understand.needs import quoted
from counterfoil_orchestrator.replies.understand.offer import CONTROLS, Offer, coded, options_of
from counterfoil_orchestrator.replies.understand.picking import ANSWERED_BY_A_PICK, pick_of
from counterfoil_orchestrator.settings import Settings

_SAME_WORDS = 85
_LACKING = {"item": Fit.LACKS_ITEM, "work": Fit.LACKS_WORK}


@dataclass(frozen=True)
class _Said:
    words: str
    english: str
    intent: str
    picks: list[str]
    lacks: str
    quantity: int
    sure: bool


@dataclass(frozen=True)
class _Answer:
    in_english: bool
    needs: list[_Said]
    orders: list[str]


_ANSWER = TypeAdapter(_Answer)


def is_sure(reading: Reading, *, has_calendar: bool) -> bool:
    """Whether the local reader has left nothing for a second one."""

    def is_settled(need: Need) -> bool:
        if need.route in CONCERNS:
            return _is_a_sure_concern(need)
        is_picked = need.route in ANSWERED_BY_A_PICK and not (need.intent is Intent.HOURS and has_calendar)
        if is_picked and reading.routes.isdisjoint(CONCERNS) and all(it.fit is not Fit.SURE for it in need.picks):
            return False
        return not need.runners_up and need.intent not in (Intent.UNCLEAR, Intent.FOREIGN)

    return all(map(is_settled, reading.needs)) and not (reading.doubts or reading.numbers_in_doubt)


def words_for_the_model(offer: Offer, names: ServiceNames) -> str:
    """Those that must name a row's model. They are the customer's own, which no restatement can change."""
    new = "\n".join(f"{it.subject}\n{own_words(it.text)}" for it in offer.messages)
    items = (item.name for it in offer.theirs for item in it.items)
    return new if names.models_in(new) else "\n".join([new, *(own_words(it.text) for it in offer.turns), *items])


@dataclass(frozen=True)
class SecondReader:
    local: Reading
    offer: Offer
    names: ServiceNames
    """Of the whole price list."""
    shop: Settings
    only_follow_ups: bool = False
    """The route is sure, or a person has named it."""
    given: Sequence[str] = ()
    """The numbers that the task's inputs give, those before a restatement included."""

    def reading(self, output: Output) -> Reading:
        """Raises `Setback`."""
        answer, local = _ANSWER.validate_python(output), self.local
        codes = [*answer.orders, *(code for it in answer.needs for code in it.picks)]
        self._require_candidates(codes)
        options = {k: it for route in coded("R", self.offer.routes).items() for k, it in options_of(*route).items()}
        chosen = [it for code, it in options.items() if code in codes]
        choices = tuple(it for it in chosen if sum((it.route, it.key) == (one.route, one.key) for one in chosen) == 1)
        if self.only_follow_ups:
            return replace(local, choices=choices)
        if not answer.needs:
            raise Setback("nothing_read", ModelOutcome.INSUFFICIENT_EVIDENCE)
        found = [self._need(it, answer) for it in answer.needs]
        picked = [it for it in found if it.route in ANSWERED_BY_A_PICK]
        if any(len(set(it)) < len(picked) for it in ([it.text for it in picked], [it.asked for it in picked])):
            raise Setback("repeated_need", retry="List each need once, and tell them apart in English.")
        remarks = tuple(it for it in found if it.intent in REMARKS)
        needs = [it for it in found if it.intent not in REMARKS and it.route != Route.NO_REPLY]
        needs = needs or [replace(it, intent=Intent.UNCLEAR) for it in remarks] or found
        if {it.intent for it in needs} == local.intents == {Intent.THANKS}:
            return local  # whether to close the task is for the local reader alone
        unsure = (need for it, need in zip(answer.needs, found, strict=True) if not (it.sure or _is_queried(need)))
        reading = Reading(
            (*needs, *self._kept(needs)),
            remarks=remarks,
            doubts=tuple(f"The model is not sure of {quoted(it.text)}." for it in unsure),
            choices=choices,
            earlier_topics=local.earlier_topics,
            leaves_a_promise=local.leaves_a_promise,
            local=local,
        )
        return self._with_orders(reading, [it for k, it in coded("O", self.offer.orders).items() if k in answer.orders])

    def _require_candidates(self, codes: list[str]) -> None:
        offer = self.offer
        if any(it.partition(".")[0] in CONTROLS for it in codes):
            raise Setback("control_failed")
        known = {*coded("O", offer.orders), *coded("S", offer.services)}
        known.update(it for code, route in coded("R", offer.routes).items() for it in (code, *options_of(code, route)))
        for code, passage in coded("P", offer.passages).items():
            known.update([code], (f"{code}.{at + 1}" for at in for_customers(passage)))
        if not known.issuperset(codes):
            raise Setback("not_a_candidate", retry="Pick only codes that you were given, copied exactly.")

    def _need(self, said: _Said, answer: _Answer) -> Need:
        version, words = self._quoted(said.words)
        english = " ".join(said.english.split()) or words
        if said.intent == "route":
            picked = {it.partition(".")[0] for it in said.picks}
            if len(routes := [it.name for code, it in coded("R", self.offer.routes).items() if code in picked]) != 1:
                raise Setback("not_a_candidate", retry="A need whose intent is route picks exactly one route.")
            return Need(routes[0], words, MODEL, 1.0, input_version=version)
        intent = Intent.UNCLEAR if said.intent == NONE else Intent(said.intent)
        # Code reads the days from a need's text, and tells two questions apart by it.
        is_shared = sum(self._quoted(it.words)[1] == words for it in answer.needs) > 1
        text = english if is_shared or not answer.in_english or intent in (Intent.HOURS, *REMARKS) else words
        need = Need(intent.route, text, MODEL, 1.0 if said.sure else 0.5, input_version=version, intent=intent)
        if intent.route not in ANSWERED_BY_A_PICK:
            return need
        return self._with_picks(replace(need, query=" ".join(dict.fromkeys([english, words]))), said, words)

    def _quoted(self, words: str) -> tuple[int, str]:
        """The latest message that has these words, and how the customer really wrote them."""
        texts = [(it.version, f"{it.subject}\n{own_words(it.text)}") for it in self.offer.messages]
        places = [
            (fuzz.partial_ratio_alignment(fold(words), fold(it), score_cutoff=_SAME_WORDS), n, it) for n, it in texts
        ]
        if not words.strip() or not (
            found := [(at.score, n, text[at.dest_start : at.dest_end].strip()) for at, n, text in places if at]
        ):
            raise Setback("not_their_words", retry="Copy each need's words exactly, from a turn that is marked new.")
        return max(found)[1:]

    def _with_picks(self, need: Need, said: _Said, words: str) -> Need:
        rows = [it for code, it in coded("S", self.offer.services).items() if code in said.picks]
        roots = {it.partition(".")[0] for it in said.picks}
        passages = {code: it for code, it in coded("P", self.offer.passages).items() if code in roots}
        if said.lacks in _LACKING and not passages:
            rows = rows or list(self.offer.services[: MAX_OPTIONS + 1])
            return replace(need, picks=tuple(Pick(_LACKING[said.lacks], it.name) for it in rows))
        if len(rows) + bool(passages) > 1:
            raise Setback("not_one_pick", retry="Give each service, and each question, a need of its own.")
        if not rows:
            # Passages of one file are read together. Those of two may disagree.
            fit = Fit.SURE if said.sure and len(set(map(file_of, passages.values()))) == 1 else Fit.LIKELY
            picks = (
                pick_of(it, fit, [f"{code}.{at + 1}" in said.picks for at in range(len(it.sentences))])
                for code, it in passages.items()
            )
            return replace(need, picks=tuple(picks))
        if not 0 <= said.quantity <= MOST_BELIEVED:
            raise Setback("unlikely_quantity")
        row, written = rows[0], words_for_the_model(self.offer, self.names)
        is_their_model = any(
            self.names.is_for_the_model_in(it, written) and not self.names.is_for_another_model(it, words)
            for it in (row.name, *row.other_names)
        )
        # As words, a quantity meets the same guard on units of measure as the customer's own.
        count = f"{said.quantity} {row.unit}" if said.quantity else ""
        return replace(
            need, count=count, picks=(Pick(Fit.SURE if said.sure and is_their_model else Fit.LIKELY, row.name),)
        )

    def _kept(self, needs: list[Need]) -> Iterator[Need]:
        """What the model cannot take away."""
        for need in self.local.needs:
            is_hurt = need.intent is Intent.HURT
            is_there = any(it.intent is need.intent if is_hurt else it.route == need.route for it in needs)
            if not is_there and (need.stage == PERSON or _is_a_sure_concern(need)):
                yield need

    def _with_orders(self, reading: Reading, picked: list[str | Order]) -> Reading:
        offer, local, formats = self.offer, self.local, self.shop.orders.id_formats
        meant = distinct((it if isinstance(it, str) else it.id for it in picked), formats)
        # A clerk has named them, or the model was not offered them.
        if any(it.order_ids for it in offer.messages) or set(self.given) - set(offer.numbers):
            return replace(reading, numbers=local.numbers, numbers_in_doubt=local.numbers_in_doubt)
        if any(isinstance(it, str) for it in picked):
            return replace(reading, numbers=tuple(meant))
        # A number with a prefix gives way only to another that the customer wrote, so none is completed by a guess.
        prefixed = [it for it in local.numbers if it in offer.numbers and not it.isdigit()]
        if distinct([*meant, *prefixed], formats) != meant:
            return replace(reading, numbers=local.numbers, numbers_in_doubt=local.numbers_in_doubt)
        verdicts = {it.id: Verdict(it.id in meant) for it in (*offer.theirs, *offer.earlier)}
        return orders.with_orders(reading, offer.theirs, offer.earlier, verdicts, thread=offer.thread)


def _is_queried(need: Need) -> bool:
    """A clerk will be asked about its pick. Hours may be answered without one."""
    return need.intent is not Intent.HOURS and any(it.fit is Fit.LIKELY for it in need.picks)


def _is_a_sure_concern(need: Need) -> bool:
    return need.route in CONCERNS and need.confidence >= thresholds.SURE_OF_A_CONCERN
