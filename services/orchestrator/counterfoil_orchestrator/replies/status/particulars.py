"""Whether a question about an order asks about some piece of work that its stage does not speak of."""

import re
from collections.abc import Iterable, Sequence

from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.replies.checks.words import stem, stems

_ASKS_IF_DONE = re.compile(
    r"\b(?:has|have)(?: [^\s?.]+){1,5}? been (\w{2,}ed)\b|\b(?:did|have) you (?:also |remember(?:ed)? to )?(\w+)"
)
_ASKS_AFTER_PROGRESS = re.compile(r"\b(?:yet|already|so far|by now)\b")
_ANY_WORK = stems("""
    fix repair mend finish complete sort service do done start look check touch work collect pick cancel book receive
    delay update get got gotten manage have had any made make been find found heard hear say said by happen
""")


def unrecorded_work(questions: Iterable[str], orders: Sequence[Order]) -> Handoff | None:
    """Being ready does not say whether a phone was wiped. With "yet", the question is only how far it has got."""
    recorded = stems(" ".join(f"{item.stage} {item.says}" for order in orders for item in order.items))
    for question in (it.casefold() for it in questions) if orders else ():
        for found in _ASKS_IF_DONE.finditer(question):
            work = found[1] or found[2]
            if stem(work) not in _ANY_WORK | recorded and not _ASKS_AFTER_PROGRESS.search(question):
                detail = f'The record gives the stage, and says nothing of "{work}".'
                return Handoff("not_in_record", detail, "Ask the workshop, then write a reply.")
    return None
