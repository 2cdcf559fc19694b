"""Opens a task for a message that staff write first, or write again."""

from dataclasses import replace

from counterfoil.errors import Invalid, NotAllowed, NotFound
from counterfoil_orchestrator.access.rights import choose_branch
from counterfoil_orchestrator.domain.draft import Reply, edited_by
from counterfoil_orchestrator.domain.drafting_events import Drafted
from counterfoil_orchestrator.domain.effects import new_task_id
from counterfoil_orchestrator.domain.enquiry import MOST_ORDERS
from counterfoil_orchestrator.domain.material import LookupOutcome
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import open_staff_message
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.replies.answer.composing import in_reply_to
from counterfoil_orchestrator.replies.text.order_numbers import in_our_words
from counterfoil_orchestrator.workflow.arrivals.intake import read_contact
from counterfoil_orchestrator.workflow.desk import Call, Desk, first_result
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.typed_text import MAX_NAME, MAX_REPLY, MAX_SUBJECT, typed
from counterfoil_shop.contacts import Channel, Contact


class StaffMessages:
    def __init__(self, desk: Desk, drafter: Drafter, lookup: LookupGateway, recipients: Recipients) -> None:
        self._desk = desk
        self._drafter = drafter
        self._lookup = lookup
        self._recipients = recipients

    def write(self, call: Call, branch: str, contact: str, order_id: str, subject: str, text: str) -> Task:
        shop, author = self._desk.settings, call.staff.actor
        branch = choose_branch(call.staff, branch, shop)
        with self._desk.database.read() as connection:
            if result := first_result(connection, call.request):
                return result
        text = typed(text, field="text", called="message", most=MAX_REPLY)
        subject = " ".join(typed(subject, field="subject", most=MAX_SUBJECT, optional=True).split())
        order_id = typed(order_id, field="order_id", called="order number", most=MAX_NAME, optional=True)
        if order_id and not self._is_here(branch, order_id):
            raise NotFound(f'{shop.branches[branch].name} has no order "{order_id}".', field="order_id")
        to = self._recipient(branch, contact.strip(), order_id)

        named = [it for it in in_our_words(text, shop)[: MOST_ORDERS - 1] if self._is_here(branch, it)]
        numbers = tuple(filter(None, [order_id, *named]))
        task = open_staff_message(new_task_id(), branch, to.channel, to.address, numbers, author, self._desk.clock())
        reply = self._drafter.propose(task, self._drafter.gather(task)).reply
        reply = self._drafter.reworded(task, self._addressed(task, reply, subject), text, author)
        with self._desk.transaction() as transaction:
            if not (result := first_result(transaction.connection, call.request)):
                result = transaction.apply(transaction.add(task), Drafted(reply, edited_by(author), actor=author))
                transaction.remember(call.request, result)
            return result

    def _is_here(self, branch: str, number: str) -> bool:
        return self._lookup.by_number(branch, number, "").outcome is LookupOutcome.FOUND

    def _recipient(self, branch: str, contact: str, order_id: str) -> Contact:
        """Whatever would keep the message from going is said now, before anyone has approved it."""
        shop = self._desk.settings
        if not (channels := shop.notice_channels(branch)):
            raise NotAllowed("This branch has no mailbox or number to write from.", reason="NO_ACCOUNT")
        if contact:
            to = read_contact(contact, shop.country)
        elif not order_id:
            raise Invalid("Give a phone number, an email address or an order number.", field="contact")
        elif (on_file := self._lookup.address(branch, order_id, channels, at_any_stage=True)[0]) and on_file.address:
            to = Contact(Channel(on_file.channel), on_file.address)
        else:
            raise Invalid(
                f"{order_id} has no phone number or email address that can be used. Give one.", field="contact"
            )
        if to.channel not in channels:
            raise NotAllowed(f"This branch has no account that sends {to.channel}.", reason="NO_ACCOUNT")
        if self._recipients.has_opted_out(to.address):
            raise NotAllowed("This customer has opted out, so the shop cannot write first.", reason="OPTED_OUT")
        return to

    def _addressed(self, task: Task, reply: Reply, subject: str) -> Reply:
        """An email with no subject of its own goes into the thread of the customer's last."""
        if task.channel != Channel.EMAIL:
            return reply
        last = next((it for it in self._drafter.reader.last_turns(task) if it.subject and it.status is None), None)
        if subject or last is None:
            return replace(reply, subject=subject or reply.subject)
        return replace(reply, subject=in_reply_to(last.subject), references=last.references)
