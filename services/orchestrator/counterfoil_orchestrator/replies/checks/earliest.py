"""Whether the days that a sentence offers for quoted work are the quote's."""

import datetime as dt
from collections.abc import Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.checks.hours import OPENING_WORDS
from counterfoil_orchestrator.replies.checks.mentions import Mention
from counterfoil_orchestrator.replies.checks.moments import spell
from counterfoil_orchestrator.replies.checks.promises import CERTAIN, is_the_day
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, phrases, statements
from counterfoil_orchestrator.replies.checks.values import Kind, Value

_BRINGING = r"bring|brought|drop(?:ped|-off)?|leave|left|get (?:it|them) (?:in|to us)|book(?:ed)?|come in|start"
_FINISHING = r"ready|done|finish(?:ed)?|back|collect(?:ed|ion)?|pick(?:ed)?(?: it| them)? ?up|completed?"
_OVERSTATES = rf"{CERTAIN}|at the latest|no later|before|sooner|earlier"
_WORDS = phrases(
    rf"(?:we|i)(?:'ll| will| can| could) (?:have|get)|{_BRINGING}|{_FINISHING}"
    r"|off|earliest|soonest|available|days?|likely"
)


def check_earliest(
    sentence: Span, values: Sequence[Value], named: Sequence[Mention], sources: Sources
) -> tuple[list[Value], list[Finding]]:
    """The days that were held against the quote, and what is wrong with them."""
    earliest = sources.evidence.quote.earliest if sources.evidence.quote else None
    if not earliest or named or (sources.jobs and not sentence.says(rf"earliest|soonest|{_BRINGING}")):
        return [], []
    country, today = sources.context.shop.country, sources.context.now.date()
    drop_off, ready = (spell(it, None, country) for it in (earliest.drop_off, earliest.ready))
    instead = f"Work that is brought in on {drop_off} is usually ready on {ready} at the earliest."
    offered: list[Value] = []
    wrong: list[Span] = []
    for statement in statements(sentence):
        days = [it for it in values if it.span in statement and it.kind in (Kind.DATE, Kind.DAYS)]
        is_an_offer = not sources.passages or statement.says(rf"earliest|soonest|{_BRINGING}|{_FINISHING}")
        if not days or not is_an_offer or statement.says(OPENING_WORDS):
            continue
        offered += days
        for day in days:
            meant: dt.date = earliest.drop_off if _is_for_bringing(day, statement) else earliest.ready
            wrong += [] if is_the_day(day, meant, today) else [day.span]
        wrong += statement.find(phrases(_OVERSTATES))
        statement.strike_all(_WORDS)
    return offered, [it.finding("date", instead) for it in wrong]


def _is_for_bringing(day: Value, statement: Span) -> bool:
    clause = next(it for it in clauses(statement) if day.span in it)
    verbs = clause.before(day.span).find(phrases(f"{_BRINGING}|{_FINISHING}"))
    return verbs[-1].says(_BRINGING) if verbs else clause.says(_BRINGING)
