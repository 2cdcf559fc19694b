"""One task's way through a route: every value that the route can name, worked out from what is kept and found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.evidence import Order, Passage
from counterfoil_orchestrator.domain.material import Material, OrderLookup
from counterfoil_orchestrator.domain.route_facts import StepOutput
from counterfoil_orchestrator.replies.answer.disclosure import disclosed
from counterfoil_orchestrator.replies.answer.own_routes import reports, windows
from counterfoil_orchestrator.replies.answer.own_routes.settling import Settled, settle
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Wording, listed
from counterfoil_orchestrator.replies.own_route import OwnRoute, Step
from counterfoil_orchestrator.replies.text.own_words import customer_text


class TemplateFailed(Exception):
    """It carries only the kind of error, whose own words may be a customer's."""


@dataclass(frozen=True)
class Case:
    route: OwnRoute
    inputs: Sequence[Input]
    reading: Reading
    material: Material
    context: Context
    wording: Wording

    @cached_property
    def questions(self) -> dict[str, Settled]:
        return settle(self.route, self.inputs, self.reading, self.context)

    @cached_property
    def lookup(self) -> OrderLookup | None:
        chosen = self.questions.get(self.route.declared.order_question)
        return next((it for it in self.material.lookups if chosen and it.number == chosen.value), None)

    @property
    def order(self) -> Order | None:
        return next(iter(self.lookup.orders), None) if self.lookup else None

    @cached_property
    def windows(self) -> dict[str, tuple[Settled, windows.Timing, Passage | None]]:
        written_at = [it.received_at for it in self.inputs if not it.corrected_by]
        return {
            key: windows.decide(self.route, key, self.order, written_at, self.context)
            for key in self.route.declared.windows
        }

    @cached_property
    def settled(self) -> dict[str, Settled]:
        return self.questions | {key: settled for key, (settled, _, _) in self.windows.items()}

    @cached_property
    def sources(self) -> list[reports.Cited]:
        return reports.cited(self.material.sources)

    @cached_property
    def outputs(self) -> dict[str, StepOutput]:
        """Those that still stand. A clerk's answer can rule a step out, and the sources can outgrow its version."""
        kept = {it.step: it for it in self.reading.outputs if it.route == self.route.name}
        standing: dict[str, StepOutput] = {}
        for key, step in self.route.declared.steps.items():
            if key in kept and step.applies(self._values(standing)) and not self.lost_by(key, kept[key].fields):
                standing[key] = kept[key]
        return standing

    @property
    def values(self) -> dict[str, object]:
        """What a condition can name."""
        return self._values(self.outputs)

    def inputs_of(self, step: Step) -> dict[str, object] | None:
        """None if it does not apply, needs what an earlier step did not give, or has no reply to go into."""
        try:
            template = self.text()
        except TemplateFailed:
            return None
        values = self.values | {
            "item": self._disclosed_item or NONE,
            "message": customer_text(self.inputs),
            "template": template,
            "sources": [it.line for it in self.sources],
        }
        given = {field: values[name] for field, name in step.inputs.items()}
        return given if step.applies(values) and "" not in given.values() else None

    def lost_by(self, key: str, fields: Mapping[str, object]) -> str:
        """In a report, every step that writes must keep the sources, even if it has them only at second hand."""
        slots = self.route.outputs[key]
        written = [fields.get(name, "") for name, it in slots.items() if it.type in ("text", "texts")]
        text = "\n".join("\n".join(it) if isinstance(it, list) else str(it) for it in written)
        return reports.lost(text, self.sources) if written and self.sources else ""

    def text(self, outputs: Mapping[str, StepOutput] | None = None, *, with_sources: bool = True) -> str:
        declared, sources = self.route.declared, self.sources if with_sources else []
        variables: dict[str, object] = {key: "" if it.value == NONE else it.value for key, it in self.questions.items()}
        variables |= {key: timing for key, (_, timing, _) in self.windows.items()}
        for key, fields in self.route.outputs.items():
            variables[key] = dict.fromkeys(fields, "") | (outputs[key].fields if outputs and key in outputs else {})
        if declared.order_question:
            # The number comes from the records. One that led nowhere is only the customer's word.
            variables |= {declared.order_question: self.order.id if self.order else "", "item": self._disclosed_item}
        if declared.report:
            variables["sources"] = "\n".join(it.line for it in sources)
            variables["citations"] = "\n".join(it.citation for it in sources)
        try:
            return self.wording.fill(self.route.template, variables)
        except Exception as error:  # A template is a small program, and can fail in any way that one can.
            raise TemplateFailed(type(error).__name__) from error

    @property
    def _disclosed_item(self) -> str:
        return _item_of(self.order and disclosed(self.order, self.context))

    def _values(self, outputs: Mapping[str, StepOutput]) -> dict[str, object]:
        values: dict[str, object] = {"channel": self.context.channel, "item": _item_of(self.order) or NONE}
        values |= {key: it.value for key, it in self.settled.items()}
        for key, fields in self.route.outputs.items():
            values |= {f"{key}.{it}": outputs[key].fields.get(it, "") if key in outputs else "" for it in fields}
        return values


def _item_of(order: Order | None) -> str:
    names = [it.name for it in order.items if it.name] if order else []
    return listed(dict.fromkeys(names)) if names else ""
