"""The Python client: one method for each of the orchestrator's RPCs, and `ask` and `wait` on top of them.

A refusal is raised as one of `counterfoil.errors`. Each write takes a `request_id`, which is generated if left out;
pass your own to repeat a write safely after your program has restarted.
"""

from copy import copy
from pathlib import Path
from typing import Self

from counterfoil.client.conversations import ConversationCalls
from counterfoil.client.inbox import InboxCalls
from counterfoil.client.opt_outs import OptOutCalls
from counterfoil.client.orders import OrderCalls
from counterfoil.client.questions import QuestionCalls
from counterfoil.client.release import ReleaseCalls
from counterfoil.client.review import ReviewCalls
from counterfoil.client.routes import RouteCalls
from counterfoil.client.sessions import SessionCalls
from counterfoil.client.staff import StaffCalls
from counterfoil.client.standing_approvals import StandingApprovalCalls
from counterfoil.client.status import StatusCalls
from counterfoil.client.tasks import TaskCalls
from counterfoil.client.upkeep import UpkeepCalls
from counterfoil.local_shop import OWNER_TOKEN, LocalShop


class Client(
    ReviewCalls,
    TaskCalls,
    InboxCalls,
    ConversationCalls,
    OptOutCalls,
    OrderCalls,
    QuestionCalls,
    RouteCalls,
    StaffCalls,
    SessionCalls,
    StandingApprovalCalls,
    ReleaseCalls,
    StatusCalls,
    UpkeepCalls,
):
    """Acts as the holder of one staff token. Threads may share it."""

    @classmethod
    def for_shop(cls, folder: str | Path, token: str | None = None) -> Self:
        """A client of the shop that `counterfoil up` is running in `folder`. With no token it is the local owner."""
        local = LocalShop(Path(folder))
        return cls(local.address("orchestrator"), local.secret(OWNER_TOKEN) if token is None else token, tls=None)

    def acting_as(self, token: str) -> Self:
        """A client for another token, over the same connection. Closing either closes both."""
        other = copy(self)
        other._use(self._connection.with_token(token))
        return other

    def close(self) -> None:
        self._connection.channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
