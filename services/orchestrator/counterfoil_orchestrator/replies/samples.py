"""Values of every kind that each template can be given, for trying out a shop's own."""

from datetime import UTC, datetime
from decimal import Decimal

from counterfoil_orchestrator.domain.evidence import Item, Phase
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine

_LATER = datetime(2030, 1, 5, 15, tzinfo=UTC)
_ITEMS = [
    *(Item("", "Stage", phase) for phase in Phase),
    *(
        Item("boots", "Stage", phase, "on the bench", collection_at=_LATER)
        for phase in (Phase.IN_PROGRESS, Phase.READY)
    ),
]
_LINES = (
    QuoteLine("Service", 1, "each", Decimal(10)),
    QuoteLine("Service", 2, "pair", Decimal(10), days=3, is_from=True, subject_to_inspection=True),
)

SAMPLES: dict[str, list[dict[str, object]]] = {
    "message": [{"body": "The reply."}],
    "subject": [{"order_ids": ids} for ids in ([], ["A-1"], ["A-1", "A-2"])],
    "status": [
        {"number": "A-1", "items": items, "estimate": estimate, "no_date_yet": no_date_yet}
        for items in (_ITEMS, *([item] for item in _ITEMS))
        for estimate, no_date_yet in ((None, False), (None, True), (_LATER, False))
    ],
    "ask_for_number": [{"missing": it, "malformed": malformed} for it in ([], ["A-1"]) for malformed in (False, True)],
    "quote": [
        {"quote": Quote(lines, "GBP"), "choices": choices, "incomplete": bool(lines and choices)}
        for lines, choices in ((_LINES[:1], []), (_LINES, []), (_LINES, [_LINES]), ((), [_LINES]))
    ],
    "complaint": [{}],
    "holding": [{}],
}
