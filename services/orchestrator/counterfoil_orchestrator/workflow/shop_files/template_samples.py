"""Values of every kind that each template can be given, for trying out a shop's own."""

from datetime import UTC, date, datetime, time
from decimal import Decimal

from counterfoil_orchestrator.domain.evidence import Item, Phase
from counterfoil_orchestrator.domain.quote import Earliest, Quote, QuoteLine, Tax
from counterfoil_orchestrator.replies.answer.calendar import Stretch, Weekdays
from counterfoil_shop.calendar import Period

_LATER = datetime(2030, 1, 5, 15, tzinfo=UTC)
_ITEMS = [
    *(Item("", "Stage", phase) for phase in Phase),
    *(
        Item("boots", "Stage", phase, "on the bench", collection_at=_LATER)
        for phase in (Phase.IN_PROGRESS, Phase.READY)
    ),
]
_LINES = (
    QuoteLine("Service", 1, "each", Decimal(10), days=0, minutes=90),
    QuoteLine("Service", 2, "pair", Decimal(10), days=3, is_from=True, subject_to_inspection=True),
)
_OPEN = (Period(time(9), time(13)), Period(time(14), time(17, 30)))
_DAYS = (date(2030, 1, 7), date(2030, 1, 9))
_WEEK = [Weekdays("Monday to Saturday", _OPEN), Weekdays("Sunday", ())]
_STRETCHES = [Stretch(_DAYS[0], last, *it) for last in _DAYS for it in ((_OPEN, ""), ((), "Stocktaking"))]
_READY = [it for it in _ITEMS if it.phase is Phase.READY]
_NOT_REPAIRED = [it for it in _ITEMS if it.phase is Phase.NOT_REPAIRED]
_NOTICES: list[dict[str, object]] = [
    {"number": "A-1", "items": items, "collection_at": items[-1].collection_at, "status": "Here is where it stands."}
    for items in (_READY, _READY[:1], _NOT_REPAIRED, _READY + _NOT_REPAIRED)
]
_ACCOUNTS = [
    {"number": "A-1", "parts": _READY, "balance": balance, "price": price, "is_open": bool(price)}
    for balance, price in ((Decimal(10), None), (Decimal(-10), None), (Decimal(0), Decimal(10)), (None, Decimal(10)))
]

SAMPLES: dict[str, list[dict[str, object]]] = {
    "message": [{"body": "Reply.", "name": name, "introduced": it} for name in ("", "Ana") for it in (False, True)],
    "subject": [{"order_ids": ids} for ids in ([], ["A-1"], ["A-1", "A-2"])],
    "status": [
        {"number": "A-1", "items": items, "price": price, "estimate": estimate, "no_date_yet": no_date_yet}
        for items in (_ITEMS, *([item] for item in _ITEMS))
        for estimate, no_date_yet in ((None, False), (None, True), (_LATER, False))
        for price in (None, Decimal(10))
    ],
    "balance": [
        {"orders": orders, "total": total, "with_status": with_status}
        for orders, total in ((_ACCOUNTS[:1] * 2, Decimal(20)), *(([it], None) for it in _ACCOUNTS))
        for with_status in (False, True)
    ],
    "change": [{"numbers": ids} for ids in ([], ["A-1"], ["A-1", "A-2"])],
    "ask_for_number": [{"missing": it, "malformed": malformed} for it in ([], ["A-1"]) for malformed in (False, True)],
    "quote": [
        {"quote": Quote(lines, "GBP", (), None, *terms), "choices": choices, "incomplete": bool(lines and choices)}
        for lines, choices in ((_LINES[:1], []), (_LINES, []), (_LINES, [_LINES]), ((), [_LINES]))
        for terms in ((None, None), (Earliest(*_DAYS), Tax("VAT", Decimal(20), included=False)))
    ],
    "hours": [
        {"week": week, "days": days, "reopening": reopening, "unsure": unsure}
        for week, days, reopening, unsure in (
            (_WEEK, [], None, []),
            (_WEEK, _STRETCHES, None, _STRETCHES[:1]),
            ([], _STRETCHES[:1], None, []),
            ([], _STRETCHES[1:2], _STRETCHES[0], []),
        )
    ],
    "other_branch": [{"other_branch": "Quay", "answer": "The answer."}],
    "tax": [{"tax": Tax("VAT", Decimal(20), included=False)}],
    "ask_which": [{"lacks": it} for it in ("item", "work")],
    "complaint": [{}],
    "holding": [{}],
    "ready_notice": _NOTICES,
    "reminder": _NOTICES,
    "notice_subject": [
        {"number": "A-1", "items": items, "is_reminder": it}
        for items in (_READY, _NOT_REPAIRED)
        for it in (False, True)
    ],
}
