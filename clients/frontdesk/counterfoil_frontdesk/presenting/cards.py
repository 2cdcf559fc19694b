"""Evidence cards: a template over one typed message each, which a shop can replace from its `cards/` folder."""

import logging
from datetime import UTC
from pathlib import Path

from google.protobuf.timestamp_pb2 import Timestamp
from jinja2 import PackageLoader, Template, TemplateSyntaxError, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from counterfoil.orchestrator.v1.draft_pb2 import Earliest, Quote, QuoteLine
from counterfoil.orchestrator.v1.evidence_pb2 import PHASE_READY, Item, Order, Passage
from counterfoil.orchestrator.v1.shop_service_pb2 import Branch, Shop
from counterfoil.orchestrator.v1.task_pb2 import Receipt
from counterfoil_frontdesk.presenting.templates import OPTIONS, viewed
from counterfoil_frontdesk.presenting.wording import FILTERS
from counterfoil_service.process import log_failure
from counterfoil_shop.problems import Problem
from counterfoil_shop.text_files import read_text

FOLDER = "cards"
MAX_CARD_BYTES = 50_000

_THEN = Timestamp(seconds=1_900_000_000)
_ITEM = Item(phase=PHASE_READY, updated_at=_THEN, collection_at=_THEN)
_LINE = QuoteLine(service="Repair", quantity=1, unit="each", unit_price="10", amount="10")
_EARLIEST = Earliest(drop_off="2030-01-02", ready="2030-01-04")
_SAMPLES = {
    "order": Order(id="1", items=[_ITEM], source_at=_THEN, name="Jo Smith", balance="10", estimate="10"),
    "passage": Passage(source="reference/a.md#A", branch="all", updated="2030-01-01"),
    "quote": Quote(lines=[_LINE], options=[_LINE], total="10", total_with_tax="10", currency="GBP", earliest=_EARLIEST),
    "receipt": Receipt(accepted_at=_THEN),
}
_SAMPLE_PLACE = {
    "shop": Shop(country="GB", currency="GBP", branches=[Branch(key="main", timezone="UTC")]),
    "branch": "main",
    "now": _THEN.ToDatetime(UTC),
}

log = logging.getLogger(__name__)


class Cards:
    def __init__(self, folder: Path) -> None:
        loader = PackageLoader("counterfoil_frontdesk", "templates/cards")
        self._built_in = ImmutableSandboxedEnvironment(loader=loader, auto_reload=False, **OPTIONS)
        self._built_in.filters.update(FILTERS)
        self._own: dict[str, Template] = {}
        self.problems: list[Problem] = []
        for file in sorted((folder / FOLDER).glob("[!.~]*")):
            try:
                self._own[file.stem.lower()] = self._read(file)
            except Exception as error:  # A template is a small program, and can fail in any way that one can.
                line = error.lineno if isinstance(error, TemplateSyntaxError) else 0
                message = f"This card is not used. {str(error).rstrip('.')}."
                self.problems.append(Problem(f"{FOLDER}/{file.name}", line, message, fatal=False))

    @pass_context
    def render(self, context: Context, kind: str, value: object) -> Markup:
        values = {name: context[name] for name in _SAMPLE_PLACE} | {kind: value}
        if own := self._own.get(kind):
            try:
                return Markup(own.render(values))
            except Exception as error:  # A clerk must see the evidence, whatever is wrong with the shop's card.
                log_failure(log, f"{FOLDER}/{kind}.html", error)
        return Markup(self._built_in.get_template(f"{kind}.html").render(values))

    def _read(self, file: Path) -> Template:
        kind = file.stem.lower()
        if kind not in _SAMPLES or file.suffix.lower() != ".html":
            raise ValueError(f"Its name must be one of: {', '.join(f'{it}.html' for it in _SAMPLES)}")
        card = self._built_in.from_string(read_text(file, MAX_CARD_BYTES))
        if not card.render(viewed(_SAMPLE_PLACE | {kind: _SAMPLES[kind]})).strip():
            raise ValueError("It shows nothing")
        return card
