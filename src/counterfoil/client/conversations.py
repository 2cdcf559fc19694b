"""`ConversationService`. Where a method takes `contact` and `task_id`, give one of them."""

from collections.abc import Iterator
from functools import cached_property

from counterfoil.client.calls import Calls, write_id
from counterfoil.orchestrator.v1 import conversation_service_pb2 as pb
from counterfoil.orchestrator.v1.conversation_service_pb2_grpc import ConversationServiceStub
from counterfoil.orchestrator.v1.task_pb2 import Task


class ConversationCalls(Calls):
    @cached_property
    def _conversations(self) -> ConversationServiceStub:
        return ConversationServiceStub(self._connection.channel)

    def list_conversations(
        self, *, branch: str = "", complaints_only: bool = False, page_size: int = 0
    ) -> Iterator[pb.Conversation]:
        request = pb.ListConversationsRequest(branch=branch, complaints_only=complaints_only, page_size=page_size)
        return (it for page in self._pages(self._conversations.ListConversations, request) for it in page.conversations)

    def get_conversation(
        self, contact: str = "", *, branch: str = "", task_id: str = "", page_size: int = 0, page_token: str = ""
    ) -> pb.GetConversationResponse:
        """With one page of its turns, latest first."""
        request = pb.GetConversationRequest(
            task_id=task_id, contact=contact, branch=branch, page_size=page_size, page_token=page_token
        )
        return self._call(self._conversations.GetConversation, request)

    def list_turns(
        self, contact: str = "", *, branch: str = "", task_id: str = "", page_size: int = 0
    ) -> Iterator[pb.Turn]:
        """All of a conversation's, latest first."""
        request = pb.GetConversationRequest(task_id=task_id, contact=contact, branch=branch, page_size=page_size)
        return (it for page in self._pages(self._conversations.GetConversation, request) for it in page.turns)

    def clear_complaint(
        self,
        contact: str = "",
        *,
        branch: str = "",
        task_id: str = "",
        reason: str = "",
        last_turn_id: str = "",
        request_id: str = "",
    ) -> pb.Conversation:
        request = pb.ClearComplaintRequest(
            request_id=write_id(request_id),
            task_id=task_id,
            contact=contact,
            branch=branch,
            reason=reason,
            last_turn_id=last_turn_id,
        )
        return self._call(self._conversations.ClearComplaint, request).conversation

    def write_message(
        self,
        text: str,
        *,
        contact: str = "",
        order_id: str = "",
        branch: str = "",
        subject: str = "",
        request_id: str = "",
    ) -> Task:
        """To a contact, about an order, or both. The task waits for approval."""
        request = pb.WriteMessageRequest(
            request_id=write_id(request_id),
            branch=branch,
            contact=contact,
            order_id=order_id,
            subject=subject,
            text=text,
        )
        return self._call(self._conversations.WriteMessage, request).task
