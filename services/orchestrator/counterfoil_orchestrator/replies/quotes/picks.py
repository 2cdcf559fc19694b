"""The services that a model may pick for each doubt, and what its picks do to a quote."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.domain.quote import Pricing, Service, Work
from counterfoil_orchestrator.replies.model.operation import Output, Slot
from counterfoil_orchestrator.replies.quotes.pricing import line_for, shortlist, with_notes
from counterfoil_orchestrator.replies.quotes.quantities import MOST_BELIEVED

MOST_DOUBTS = 4


@dataclass(frozen=True)
class Menu:
    """The model picks by code, so that no text from the price list gets into its instructions or its schema."""

    names: Mapping[str, str]
    """Of services, by code."""
    codes_for: Mapping[str, tuple[str, ...]]
    """By the words of each doubt."""

    @property
    def inputs(self) -> dict[str, list[str]]:
        return {
            "doubts": [f"{number}: {words}" for number, words in enumerate(self.codes_for, 1)],
            "services": [f"{code}: {name}" for code, name in self.names.items()],
        }

    @property
    def slots(self) -> dict[str, Slot]:
        slots = {}
        for number, codes in enumerate(self.codes_for.values(), 1):
            slots[f"service_{number}"] = Slot(type="choice", among=codes, means=f"The service for doubt {number}")
            slots[f"quantity_{number}"] = Slot(type="number", means="How many of its unit, or 0 for none")
        return slots

    def work_in(self, answer: Output) -> tuple[Work, ...]:
        """`answer` fits the slots. Raises `Setback` if it picks nothing, or a quantity that cannot be believed."""
        work = []
        for number, words in enumerate(self.codes_for, 1):
            code, quantity = answer[f"service_{number}"], answer[f"quantity_{number}"]
            if code == NONE:
                continue
            if not (isinstance(quantity, int) and 1 <= quantity <= MOST_BELIEVED):
                raise Setback("unlikely_quantity", retry=f"A quantity is from 1 to {MOST_BELIEVED}.")
            work.append(Work(self.names[str(code)], quantity, words))
        if not work:
            raise Setback("nothing_picked", ModelOutcome.INSUFFICIENT_EVIDENCE)
        return tuple(work)

    def review(self, answer: Output) -> None:
        self.work_in(answer)


def menu_for(pricing: Pricing, services: tuple[Service, ...]) -> Menu:
    settled = {line.service for line in pricing.lines}
    codes: dict[str, str] = {}
    codes_for: dict[str, tuple[str, ...]] = {}
    for doubt in pricing.doubts[:MOST_DOUBTS]:
        names = [option.service for option in doubt.options] or shortlist(doubt.words, services)
        if offered := tuple(codes.setdefault(it, f"S{len(codes) + 1}") for it in names if it not in settled):
            codes_for.setdefault(doubt.words, offered)
    return Menu({code: name for name, code in codes.items()}, codes_for)


def with_work(pricing: Pricing, work: Sequence[Work], services: Sequence[Service]) -> Pricing:
    """Each pick goes beside its doubt, unless the service has no price now or is already a line."""
    settled = {line.service for line in pricing.lines}
    listed = {it.name: it for it in services if it.name not in settled}
    picks = {it.words: line_for(listed[it.service], it.quantity) for it in work if it.service in listed}
    doubts = tuple(replace(it, pick=picks.pop(it.words, None)) for it in pricing.doubts)
    return with_notes(replace(pricing, doubts=doubts), services)
