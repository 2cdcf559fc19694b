"""`ConversationService`."""

import grpc

from counterfoil.orchestrator.v1 import conversation_service_pb2 as pb
from counterfoil.orchestrator.v1.conversation_service_pb2_grpc import ConversationServiceServicer
from counterfoil_orchestrator.access.rights import scope
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.api.views import task_view
from counterfoil_orchestrator.workflow.arrivals.staff_messages import StaffMessages
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.reviewing.conversations import Conversations
from counterfoil_service.messages import to_message
from counterfoil_service.serving import page_size


class ConversationService(ConversationServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, conversations: Conversations, messages: StaffMessages) -> None:
        self._desk = desk
        self._callers = callers
        self._conversations = conversations
        self._messages = messages

    def ListConversations(
        self, request: pb.ListConversationsRequest, context: grpc.ServicerContext
    ) -> pb.ListConversationsResponse:
        staff, size = self._callers.reading(context), page_size(request.page_size, default=25, most=200)
        branches = scope(staff, request.branch, self._desk.settings)
        found, token = self._conversations.page(
            branches, complaints_only=request.complaints_only, after=request.page_token, size=size
        )
        return to_message(None, pb.ListConversationsResponse, conversations=found, next_page_token=token)

    def GetConversation(
        self, request: pb.GetConversationRequest, context: grpc.ServicerContext
    ) -> pb.GetConversationResponse:
        staff, size = self._callers.reading(context), page_size(request.page_size, default=50, most=200)
        task = self._conversations.find(staff, request.task_id, request.contact, request.branch)
        turns = self._conversations.turns(task, after=request.page_token, limit=size + 1)
        return to_message(
            None,
            pb.GetConversationResponse,
            conversation=self._conversations.of(task),
            turns=turns[:size],
            next_page_token=turns[size - 1].id if len(turns) > size else "",
        )

    def ClearComplaint(
        self, request: pb.ClearComplaintRequest, context: grpc.ServicerContext
    ) -> pb.ClearComplaintResponse:
        call = self._callers.writing(request, context)
        task = self._conversations.find(call.staff, request.task_id, request.contact, request.branch)
        self._conversations.clear_complaint(call, task, request.reason, request.last_turn_id)
        return to_message(None, pb.ClearComplaintResponse, conversation=self._conversations.of(task))

    def WriteMessage(self, request: pb.WriteMessageRequest, context: grpc.ServicerContext) -> pb.WriteMessageResponse:
        call = self._callers.writing(request, context)
        task = self._messages.write(
            call, request.branch, request.contact, request.order_id, request.subject, request.text
        )
        return pb.WriteMessageResponse(task=task_view(task, self._desk, call.staff))
