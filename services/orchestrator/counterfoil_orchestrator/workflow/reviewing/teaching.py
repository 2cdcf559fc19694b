"""What an owner does with the questions that clerks have confirmed, chosen an alternative for or corrected."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter
from sqlalchemy import Connection

from counterfoil.errors import Invalid, NotAllowed, NotFound
from counterfoil_orchestrator.access.rights import require_owner
from counterfoil_orchestrator.domain.confirmation import ConfirmedQuestion
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.store import answers, requests
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.reviewing.trial import cases_broken_by
from counterfoil_orchestrator.workflow.shop_files import accepted_questions
from counterfoil_orchestrator.workflow.shop_files.accepted_questions import (
    MAX_QUESTION_CHARACTERS,
    QUESTIONS_FILE,
    Origin,
)
from counterfoil_orchestrator.workflow.shop_files.shop_cases import read_cases
from counterfoil_orchestrator.workflow.typed_text import typed

_JSON = TypeAdapter(ConfirmedQuestion)


class Teaching:
    def __init__(self, folder: Path, desk: Desk, drafter: Drafter) -> None:
        self._folder = folder
        self._desk = desk
        self._drafter = drafter

    def page(self, staff: Staff, after: str, limit: int) -> list[ConfirmedQuestion]:
        require_owner(staff, "see confirmed questions")
        if after and not _is_id(after):
            raise Invalid("That is not a page token.", field="page_token")
        with self._desk.database.read() as connection:
            return list(islice(answers.undecided_confirmations(connection, after=int(after or 0)), limit))

    def accept(self, call: Call, question_id: str, wording: str) -> ConfirmedQuestion:
        require_owner(call.staff, "accept a question")
        wording = typed(wording, field="wording", most=MAX_QUESTION_CHARACTERS, optional=True)
        with self._desk.database.read() as connection:
            if result := requests.first_result(connection, call.request):
                return _JSON.validate_json(result)
            confirmed = _undecided(connection, question_id)
        confirmed = replace(confirmed, question=wording or confirmed.question)
        self._require_a_listed_service(confirmed)
        self._require_cases_to_pass(confirmed.as_accepted)
        # The file is written first: if the store then fails, accepting again finds the question already listed.
        origin = Origin(confirmed.task_id, confirmed.confirmed_by.name, call.staff.name, self._desk.clock())
        try:
            with self._desk.database.write():  # so that replicas on other machines take turns at the file
                accepted_questions.accept(self._folder, confirmed.as_accepted, origin)
        except OSError as error:
            raise NotAllowed(f"{QUESTIONS_FILE} cannot be written in the shop folder: {error.strerror}.") from None
        return self._decide(call, question_id, accepted_as=confirmed.question)

    def dismiss(self, call: Call, question_id: str) -> ConfirmedQuestion:
        require_owner(call.staff, "dismiss a question")
        return self._decide(call, question_id)

    def _decide(self, call: Call, question_id: str, accepted_as: str = "") -> ConfirmedQuestion:
        with self._desk.database.write() as connection:
            if result := requests.first_result(connection, call.request):
                return _JSON.validate_json(result)
            confirmed, now = _undecided(connection, question_id), self._desk.clock()
            confirmed = replace(confirmed, question=accepted_as or confirmed.question)
            answers.decide(connection, confirmed, bool(accepted_as), call.staff.id, now)
            requests.remember(connection, call.request, _JSON.dump_json(confirmed), now, confirmed.task_id)
            return confirmed

    def _require_a_listed_service(self, it: ConfirmedQuestion) -> None:
        if it.service and it.service not in (row.name for row in self._drafter.lookup.prices(it.branch)):
            raise Invalid(f'The price list no longer has "{it.service}".')

    def _require_cases_to_pass(self, new: AcceptedQuestion) -> None:
        if broken := cases_broken_by(new, read_cases(self._folder), self._desk, self._drafter):
            message = f"Accepting this would make the shop's cases fail: {', '.join(broken)}. Reword it, or dismiss it."
            raise NotAllowed(message, reason="CASES_FAIL")


def _is_id(written: str) -> bool:
    return written.isascii() and written.isdigit() and len(written) < 10


def _undecided(connection: Connection, question_id: str) -> ConfirmedQuestion:
    later = answers.undecided_confirmations(connection, after=int(question_id) - 1) if _is_id(question_id) else iter(())
    if (confirmed := next(later, None)) is None or confirmed.id != question_id:
        raise NotFound(f'No confirmed question "{question_id[:80]}" is waiting.', field="question_id")
    return confirmed
