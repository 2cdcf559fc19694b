"""What a notice says."""

from dataclasses import replace

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import Proposal, Reply
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Notice
from counterfoil_orchestrator.replies.answer import status
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.text.names import greeting_name
from counterfoil_shop.contacts import Channel


def compose(notice: Notice, material: Material, context: Context, wording: Wording) -> Proposal:
    """It has the evidence and the open questions of a reply to "is it ready?", in other words."""
    account = context.shop.account_for(context.branch, context.channel)
    if material.address is None:
        return Proposal(Reply("", account), handoff.unavailable(material.outages[0]))
    if not material.address.address:
        return Proposal(Reply("", account), handoff.no_address(notice.number, unusable=material.address.unusable))
    part = status.answer(material.lookups, (), context, wording)
    evidence = replace(part.evidence, answers=context.answers)
    if part.handoff:
        return Proposal(Reply("", account, evidence=evidence), part.handoff)
    (order,) = evidence.orders
    collection_at = max((it.collection_at for it in order.items if it.collection_at), default=None)
    wording = wording.addressing(greeting_name(evidence))
    body = wording.render(
        notice.kind, number=order.id, items=order.items, collection_at=collection_at, status=part.text
    )
    text = wording.render("message", body=body)
    subject = wording.render("notice_subject", number=order.id, items=order.items, is_reminder=notice.after_days > 0)
    subject = " ".join(subject.split()) if context.channel == Channel.EMAIL else ""
    return Proposal(Reply(text, account, subject, evidence, part.questions, template_text=text))
