"""Whether a message needs nothing at all, so that its task can be closed with no clerk."""

from collections.abc import Sequence

from counterfoil_orchestrator.domain.conversation import Turn, TurnKind
from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Intent
from counterfoil_orchestrator.domain.evidence import Order, Phase
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.text.own_words import is_read_whole
from counterfoil_orchestrator.replies.text.words import stems
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.reading import is_an_old_subject

REASON = "It only thanks or agrees, straight after a reply."


def only_thanks(task: Task, turns: Sequence[Turn]) -> bool:
    """`turns` are the conversation's, latest first. To a question of ours, "ok" may be the answer."""
    reading, last = task.reading, next((it for it in turns if it.kind is not TurnKind.MESSAGE), None)
    if reading is None or last is None or task.drafts or task.handoff or task.complaint_since or task.may_have_sent:
        return False
    is_straight_after = last.has_arrived and turns.index(last) == len(task.inputs)
    return (
        all(
            (it.intent, it.stage) == (Intent.THANKS, CLASSIFIER) and it.confidence >= thresholds.SURE_OF_THANKS
            for it in reading.needs
        )
        and is_straight_after
        and not ("?" in last.text or reading.doubts or reading.remarks)
        and not any(it.attachments or it.corrected_by or it.start or it.forward for it in task.inputs)
        and all(is_read_whole(it.text) and not _says_more(it.subject, last.subject) for it in task.inputs)
    )


def _says_more(subject: str, ours: str) -> bool:
    """An old thread's subject is not read, though the customer may have typed in it."""
    return is_an_old_subject(subject) and not stems(subject.partition(":")[2]) <= stems(ours)


def awaits_their_word(theirs: Sequence[Order]) -> bool:
    """Then "ok, thanks" may be the go-ahead."""
    return any(it.phase is Phase.WAITING_ON_CUSTOMER for order in theirs for it in order.items)
