"""What a stage's name suggests. Nothing here ever suggests ready: "Done" may be on the shelf, or long gone. No I/O."""

import re

from counterfoil_lookup.orders import Phase

_AWAITING = r"(awaiting|waiting( (for|on))?|pending|needs)"
# Whole values only: "To be collected" is not "Collected".
_PHASES = {
    Phase.RECEIVED: r"new|received|(booked|checked)( in)?|dropped off|intake|queued|in queue|not started",
    Phase.IN_PROGRESS: (
        rf"in (progress|repair|(the )?workshop)|on (the )?bench|(being repair|start)ed|repairing|diagnosing|testing|wip"
        rf"|{_AWAITING} parts?|parts? (ordered|on order)"
    ),
    Phase.WAITING_ON_CUSTOMER: rf"{_AWAITING} (customer|client)( (ok|approval|reply|response|decision))?",
    Phase.NOT_REPAIRED: (
        r"( ?((un|not |non |ir)(repair|repar|fix)(able|ed)|(can ?not|can t|could not|unable to) (be )?(repair|fix)(ed)?"
        r"|beyond (economic(al)? )?repair|ber|no fix))+"
    ),
    Phase.COLLECTED: r"(collected|picked up)( by customer)?",
    Phase.CANCELLED: r"cancell?ed|void(ed)?",
}
_OTHER_STAGE_WORDS = re.compile(
    r"\b(ready|done|complete|finished|repaired|fixed|resolved|closed|collect|pick ?up|a?wait|queue|hold\b|being\b"
    r"|progress|quoted|fertig|pr[eê]t\b|list[oa]\b)"
)


def likely_phase(stage: str) -> Phase | None:
    return next((phase for phase, names in _PHASES.items() if re.fullmatch(names, _words(stage))), None)


def is_like_a_stage(value: str) -> bool:
    return bool(likely_phase(value) or _OTHER_STAGE_WORDS.search(_words(value)))


def _words(stage: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", stage.casefold()))
