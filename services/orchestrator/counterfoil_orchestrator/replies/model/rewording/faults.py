"""Why a rewording cannot stand in for the template's body."""

from dataclasses import dataclass

from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.model.rewording import verbatim
from counterfoil_orchestrator.replies.model.rewording.additions import additions
from counterfoil_orchestrator.replies.model.rewording.form import flaws
from counterfoil_orchestrator.replies.model.rewording.omissions import omissions
from counterfoil_orchestrator.replies.model.rewording.telling import read


@dataclass(frozen=True)
class Fault:
    reason: str
    """A stable code, which is stored."""
    advice: str
    """For the model alone, since it may quote the draft."""


def faults(text: str, body: str, sources: Sources, *, is_the_shops: bool) -> list[Fault]:
    """`is_the_shops` unless built-in templates wrote all of the body. Text of the wrong form is read no further."""
    if flawed := [Fault("not_a_reply", it) for it in flaws(text, body)]:
        return flawed
    if is_the_shops:
        return [Fault("own_words_changed", it) for it in verbatim.changes(text, body)]
    text = verbatim.with_stages_as_written(text, sources)
    new, old = read(text, sources), read(body, sources)
    return [
        *(Fault("own_words_changed", it) for it in verbatim.lost_phrases(text, body, sources)),
        *(Fault("added", it) for it in additions(new, old, sources)),
        *(Fault("left_out", it) for it in omissions(new, old, sources)),
    ]
