"""What an owner is told about a period."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import numpy as np

from counterfoil.errors import Invalid
from counterfoil_orchestrator.access.rights import require_owner, scope
from counterfoil_orchestrator.domain.outcome import Figures, NoticeFigures, figures, notice_figures
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.local_models import Vectors
from counterfoil_orchestrator.store import summaries
from counterfoil_orchestrator.store.summaries import Counted
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.oversight.model_reporting import ModelFigures, model_figures

USUAL_DAYS = 30
MOST_DAYS = 366
MOST_QUESTIONS = 500
READS_ALIKE = 0.55


@dataclass(frozen=True)
class Report:
    total: Figures
    days: dict[date, Figures]
    branches: dict[str, Figures]
    handoffs: list[tuple[str, int]]
    target_minutes: int
    overdue_now: int
    unknown_now: int
    notices: NoticeFigures
    model: ModelFigures | None


@dataclass(frozen=True)
class UnansweredQuestion:
    question: str
    task_id: str
    branch: str
    asked_at: datetime


class Reporting:
    def __init__(self, desk: Desk, retrieval: RetrievalGateway) -> None:
        self._desk = desk
        self._retrieval = retrieval

    def report(self, staff: Staff, branch: str, days: int) -> Report:
        branches, period, counted = self._enquiries(staff, branch, days)
        by_day, by_branch = defaultdict(list), defaultdict(list)
        for it in counted:
            by_day[self._day(it.branch, it.created_at)].append(it)
            by_branch[it.branch].append(it)
        reasons = (reason for it in counted if it.outcome.is_counted for reason in it.outcome.handoff_reasons)
        limits, total = self._desk.settings.limits, self._figures(counted)
        starts = {key: self._midnight(key, period[0]) for key in branches}
        with self._desk.database.read() as connection:
            notices = [it for key, start in starts.items() for it in summaries.notices_since(connection, key, start)]
            return Report(
                total=total,
                days={day: self._figures(by_day[day]) for day in period},
                branches={key: self._figures(by_branch[key]) for key in branches},
                handoffs=Counter(reasons).most_common(),
                target_minutes=limits.target_minutes,
                overdue_now=summaries.waiting_from_before(connection, branches, self._desk.clock() - limits.deadline),
                unknown_now=summaries.in_state(connection, branches, State.SEND_UNKNOWN),
                notices=notice_figures(notices),
                model=model_figures(connection, self._desk, starts, total.approved),
            )

    def unanswered(self, staff: Staff, branch: str, days: int) -> list[list[UnansweredQuestion]]:
        branches, _, counted = self._enquiries(staff, branch, days)
        questions = [
            UnansweredQuestion(asked, it.task_id, it.branch, it.created_at)
            for it in counted
            if it.outcome.is_counted
            for asked in it.outcome.unanswered
        ][:MOST_QUESTIONS]
        groups = alike(self._retrieval.embed(branches[0], [it.question for it in questions]))
        return [[questions[number] for number in group] for group in groups]

    def _enquiries(self, staff: Staff, branch: str, days: int) -> tuple[list[str], list[date], list[Counted]]:
        branches, now = scope(staff, branch, self._desk.settings), self._desk.clock()
        require_owner(staff, "read reports")
        if not 0 <= days <= MOST_DAYS:
            raise Invalid(f"A period has 1 to {MOST_DAYS} days.", field="days")
        today = max(self._day(key, now) for key in branches)
        period = [today - timedelta(days=ago) for ago in reversed(range(days or USUAL_DAYS))]
        with self._desk.database.read() as connection:
            # A day more than the period, which then starts at each branch's own midnight.
            recent = summaries.begun_since(connection, branches, now - timedelta(days=len(period) + 1))
        return branches, period, [it for it in recent if self._day(it.branch, it.created_at) >= period[0]]

    def _day(self, branch: str, moment: datetime) -> date:
        return moment.astimezone(self._desk.settings.branches[branch].timezone).date()

    def _midnight(self, branch: str, day: date) -> datetime:
        return datetime.combine(day, time.min, self._desk.settings.branches[branch].timezone)

    def _figures(self, counted: Sequence[Counted]) -> Figures:
        reviewed = [it.review_seconds for it in counted if it.review_seconds is not None]
        target = timedelta(minutes=self._desk.settings.limits.target_minutes)
        return figures([it.outcome for it in counted], reviewed, target)


def alike(vectors: Vectors) -> list[list[int]]:
    """The rows in groups, largest first. Each joins the group whose first member it is most like, if any is close."""
    groups: list[list[int]] = []
    for row, vector in enumerate(vectors):
        likeness = vectors[[group[0] for group in groups]] @ vector
        if groups and likeness.max() >= READS_ALIKE:
            groups[int(np.argmax(likeness))].append(row)
        else:
            groups.append([row])
    return sorted(groups, key=len, reverse=True)
