"""What an owner does with standing approvals."""

import secrets
from collections.abc import Callable
from datetime import date, timedelta

from pydantic import TypeAdapter
from sqlalchemy import Connection

from counterfoil.errors import Invalid, NotFound
from counterfoil_orchestrator.access.rights import choose_branch, require_owner
from counterfoil_orchestrator.domain.enquiry import Route
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.standing_approval import StandingApproval
from counterfoil_orchestrator.replies.own_route import name_of
from counterfoil_orchestrator.store import requests, standing_approvals
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.shop_files.route_files import Routes

MOST_A_DAY = 1_000
LONGEST = timedelta(days=366)

_BUILT_IN = (Route.STATUS, Route.FAQ, Route.QUOTE, Kind.READY_NOTICE, Kind.REMINDER)
"""The other built-in routes never end in a draft that is ready to approve."""
_JSON = TypeAdapter(StandingApproval)


class StandingApprovals:
    def __init__(self, desk: Desk, own_routes: Routes) -> None:
        self._desk = desk
        # A report quotes customers, so it is never only the shop's own words.
        self._routes_at = {
            branch: (*_BUILT_IN, *(name for name, it in own.items() if not it.declared.report))
            for branch, own in own_routes.items()
        }
        self.routes = tuple(dict.fromkeys(name for names in self._routes_at.values() for name in names))

    def in_force(self, staff: Staff) -> list[StandingApproval]:
        require_owner(staff, "see standing approvals")
        with self._desk.database.read() as connection:
            branches = self._desk.settings.branches
            found = [
                it for key in branches for it in standing_approvals.in_force(connection, key, self._desk.today(key))
            ]
        return sorted(found, key=lambda it: it.granted_at)

    def grant(self, call: Call, route: str, branch: str, until: str, daily_limit: int) -> StandingApproval:
        require_owner(call.staff, "give a standing approval")

        def write(connection: Connection) -> StandingApproval:
            key, name = choose_branch(call.staff, branch, self._desk.settings), name_of(route)
            now, today = self._desk.clock(), self._desk.today(key)
            if name not in self._routes_at[key]:
                names = ", ".join(self._routes_at[key])
                raise Invalid(f"The routes that can have one at {key} are: {names}.", field="route")
            if not 1 <= daily_limit <= MOST_A_DAY:
                raise Invalid(f"The daily limit is a number from 1 to {MOST_A_DAY:,}.", field="daily_limit")
            new = StandingApproval(
                secrets.token_hex(4), name, key, _last_day(until, today), daily_limit, call.staff.actor, now
            )
            standing_approvals.revoke(connection, call.staff.id, now, route=name, branch=key)
            standing_approvals.add(connection, new)
            return next(it for it in standing_approvals.in_force(connection, key, today) if it.id == new.id)

        return self._once(call, write)

    def revoke(self, call: Call, standing_id: str) -> StandingApproval:
        require_owner(call.staff, "revoke a standing approval")

        def write(connection: Connection) -> StandingApproval:
            standing_approvals.revoke(connection, call.staff.id, self._desk.clock(), id=standing_id)
            if revoked := standing_approvals.by_id(connection, standing_id):
                return revoked
            raise NotFound(f'There is no standing approval "{standing_id[:80]}".', field="standing_approval_id")

        return self._once(call, write)

    def _once(self, call: Call, write: Callable[[Connection], StandingApproval]) -> StandingApproval:
        with self._desk.database.write() as connection:
            if result := requests.first_result(connection, call.request):
                return _JSON.validate_json(result)
            standing = write(connection)
            requests.remember(connection, call.request, _JSON.dump_json(standing), self._desk.clock())
            return standing


def _last_day(written: str, today: date) -> date:
    try:
        day = date.fromisoformat(written.strip())
    except ValueError:
        raise Invalid(f"Give its last day as year, month and day, such as {today}.", field="until") from None
    if not today <= day <= today + LONGEST:
        raise Invalid(f"Its last day must be from {today} to {today + LONGEST}.", field="until")
    return day
