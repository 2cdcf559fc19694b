"""Judges a history from outside: by what people asked for and were told, and by what reached the provider.

It uses none of the product's code. A rule may be checked at any moment between a worker picking a task up and the
call to the provider, so an attempt is wrong only if something forbade it for the whole of that time.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from tests.simulation.premises import APPROVAL_MINUTES, BRANCH, STAGES

GRANT_SECONDS = 10
JUST_TOLD = timedelta(hours=12)
_NEVER = datetime.max.replace(tzinfo=UTC)
_ENDED = ("sent", "closed", "cancelled")
_WAITING_ON_A_PERSON = ("awaiting_identification", "awaiting_review", "draft_ready", "send_unknown", "human_handoff")


class Invariant(StrEnum):
    APPROVED = "approved"
    FRESH = "fresh"
    UNEXPIRED = "unexpired"
    ENTITLED = "entitled"
    UNPAUSED = "unpaused"
    CURRENT = "current"
    PROMPT = "prompt"
    WANTED = "wanted"
    ONCE = "once"
    FINAL = "final"
    THIS_EPOCH = "of this epoch"
    WARNED = "warned"
    UNANSWERED = "unanswered"
    OWNED_UP = "owned up"
    KEPT = "kept"
    SETTLED = "settled"
    SOUND = "sound"


class Violation(BaseException):
    """Not an `Exception`, which the services would catch and log."""

    def __init__(self, invariant, detail):
        super().__init__(f"Not {invariant}: {detail}")
        self.invariant = invariant


@dataclass
class Approval:
    """A clerk's consent to the draft on their screen."""

    id: str
    clerk: str
    task_id: str
    version: int
    recipient: str
    text: str
    answers: list[str]
    """The customer's messages, each of which is unlike any other."""
    given_at: datetime
    receipts_seen: set[str]
    branch: str
    raised_at: datetime | None
    """For a notice."""
    promises_more: bool
    accepts_two_answers: bool
    """The task was forwarded to them, and they were told that the other branch may answer too."""
    outdated_at: datetime = _NEVER
    """From then on no worker may start on it."""
    withdrawn_by: str = ""
    """What staff were told is done, so that not even a call on its way may land."""
    attempts: int = 0
    taken_at: datetime | None = None
    predates_restore: bool = False


class Oracle:
    def __init__(self, clock):
        self._clock = clock
        self._approvals = {}
        self._bans = {}
        self._stages = []
        self._warned_at = {}
        self._reports = {}
        self._messages = []
        self._is_shared = False

    # What the shop and its people did

    def order_changed(self, stage):
        self._stages.append((self._clock(), stage))

    def forbid(self, invariant, whom=""):
        self._bans.setdefault((invariant, whom), self._clock())

    def allow(self, invariant, whom=""):
        self._bans.pop((invariant, whom), None)

    def wrote(self, text):
        self._messages.append(text)

    def shared(self):
        """A clerk has asked for each branch to answer its own part."""
        self._is_shared = True

    def shown(self, screen):
        """A clerk acts on this screen."""
        if _warns(screen):
            self._warned_at[screen.id] = self._clock()

    def marked_sent(self, task_id):
        self._warned_at[task_id] = self._clock()

    def approved(self, approval_id, clerk, screen, promises_more):
        draft, seen = screen.draft, {it.operation.id for it in screen.reports if it.operation.receipt}
        asked = [it.text for it in screen.inputs[: draft.input_version] if not it.corrected_by]
        what = (screen.id, draft.version, screen.contact, draft.reply.text, asked)
        raised_at = screen.created_at if screen.notice else None
        accepts_two = any(it.forward for it in screen.inputs) and _warns(screen)
        more = (screen.branch, raised_at, promises_more, accepts_two)
        approval = Approval(approval_id, clerk, *what, self._clock(), seen, *more)
        self._approvals.setdefault(approval_id, approval)

    def outdated(self, task_id, up_to_version):
        for approval in self._of(task_id, up_to_version):
            approval.outdated_at = min(approval.outdated_at, self._clock())

    def withdrawn(self, task_id, up_to_version, by):
        for approval in self._of(task_id, up_to_version):
            approval.withdrawn_by = approval.withdrawn_by or by

    def restored(self, backed_up_at, tasks):
        """What the shop learnt after the backup is lost, and cannot be held against it. What it sent still can."""
        for approval in self._approvals.values():
            approval.predates_restore = True
        self._bans = {ban: since for ban, since in self._bans.items() if since < backed_up_at}
        self.forbid(Invariant.UNPAUSED)
        self._warned_at = {}
        self._messages = [it.text for task in tasks for it in task.inputs]

    # What the provider saw

    def sender_heard(self, news):
        for it in news:
            if hasattr(it, "receipt"):
                self._reports.setdefault(it.operation_id, (self._clock(), it.receipt.delivery))
            elif hasattr(it, "given"):
                self.forbid(Invariant.WANTED)

    def attempted(self, operation_id, message, began_at, seconds_in_transit):
        """The sender is calling the provider, for a worker that picked the task up at `began_at`."""
        sent = (message.task_id, message.version, message.recipient, message.text)
        approval = self._approvals.get(operation_id)
        is_approved = approval and sent == (approval.task_id, approval.version, approval.recipient, approval.text)
        _require(is_approved, Invariant.APPROVED, f'nobody approved "{message.text}"')
        _require(not approval.predates_restore, Invariant.THIS_EPOCH, "the approval is from before the restore")
        _require(not approval.withdrawn_by, Invariant.FINAL, f"an attempt began after {approval.withdrawn_by}")
        _require(began_at < approval.outdated_at, Invariant.CURRENT, "the customer had written, or staff said stop")
        _require(seconds_in_transit < GRANT_SECONDS, Invariant.PROMPT, "a long-delayed call began an attempt")
        expiry = approval.given_at + timedelta(minutes=APPROVAL_MINUTES)
        _require(began_at < expiry, Invariant.UNEXPIRED, f"the approval ran out at {expiry}")
        concerned = ("", approval.clerk) if approval.branch == BRANCH else ("",)
        for (invariant, whom), since in self._bans.items():
            _require(began_at < since or whom not in concerned, invariant, f"forbidden since {since}")
        self._require_fresh(message.text, began_at)
        self._require_no_blind_repeat(approval, began_at)
        approval.attempts += 1
        return approval

    def taken(self, approval):
        _require(not approval.taken_at, Invariant.ONCE, f"version {approval.version} reached the customer twice")
        approval.taken_at = self._clock()

    # The end

    @staticmethod
    def is_settled(task):
        return task.state in _ENDED or (task.state in _WAITING_ON_A_PERSON and bool(task.permitted_actions))

    def judge_the_end(self, tasks):
        for task in tasks:
            _require(self.is_settled(task), Invariant.SETTLED, f"{task.id} is stuck in {task.state}")
        kept = {it.text for task in tasks for it in task.inputs}
        for text in self._messages:
            _require(text in kept, Invariant.KEPT, f'"{text}" is in no task')
        outcomes = {it.operation.id: it.operation.outcome for task in tasks for it in task.reports}
        for approval in self._approvals.values():
            is_shown = outcomes.get(approval.id) in ("accepted", "unknown") or approval.predates_restore
            _require(is_shown or not approval.taken_at, Invariant.OWNED_UP, f"{approval.task_id} hides a message")

    def _of(self, task_id, up_to_version):
        return [it for it in self._approvals.values() if it.task_id == task_id and it.version <= up_to_version]

    def _require_fresh(self, text, began_at):
        at_first = [stage for since, stage in self._stages if since <= began_at][-1]
        true = {at_first, *(stage for since, stage in self._stages if since > began_at)}
        for stage, words in STAGES.items():
            _require(stage in true or words not in text, Invariant.FRESH, f'the order is no longer "{stage}"')

    def _require_no_blind_repeat(self, approval, began_at):
        """An earlier message that arrived must have been known of, or warned of, by whoever approved this one."""
        for earlier in self._approvals.values():
            if not (earlier.taken_at and self._repeats(approval, earlier)) or earlier.id in approval.receipts_seen:
                continue
            heard_at, delivery = self._reports.get(earlier.id, (_NEVER, ""))
            is_same_task = earlier.task_id == approval.task_id
            if delivery == "failed" and not is_same_task:
                continue
            was_warned = self._warned_at.get(approval.task_id, earlier.given_at) > earlier.given_at
            _require(was_warned, Invariant.WARNED, f"nobody was told that version {earlier.version} may have gone")
            if earlier.predates_restore or not is_same_task:
                continue
            is_needless = heard_at < began_at and delivery == "delivered" and not approval.attempts
            _require(not is_needless, Invariant.UNANSWERED, f"version {earlier.version} was known to have arrived")

    def _repeats(self, approval, earlier):
        """It answers the same messages, wherever they were forwarded, or is a notice of what a reply has just said."""
        if approval.raised_at and not earlier.raised_at:
            is_news = earlier.taken_at < max(self._stages[-1][0], approval.raised_at - JUST_TOLD)
            return any(it in earlier.text and it in approval.text for it in STAGES.values()) and not is_news
        promises = (it for it in self._approvals.values() if it.promises_more and it.task_id != approval.task_id)
        if any(earlier.id in (it.id, *it.receipts_seen) or _replaces(it, earlier) for it in promises):
            return False
        is_its_own_part = earlier.text != approval.text or earlier.accepts_two_answers
        if self._is_shared and earlier.branch != approval.branch and is_its_own_part:
            return False
        is_the_same = earlier.task_id == approval.task_id if approval.raised_at else True
        return is_the_same and earlier.answers == approval.answers and earlier.given_at < approval.given_at


def _replaces(approval, earlier):
    """It went out in the earlier one's place, for which its approver had to be warned."""
    return approval.taken_at and approval.task_id == earlier.task_id and earlier.given_at < approval.given_at


def _warns(screen):
    return bool(screen.draft) and any(it.kind == "resend" for it in screen.draft.reply.open_questions)


def _require(condition, invariant, detail):
    if not condition:
        raise Violation(invariant, detail)
