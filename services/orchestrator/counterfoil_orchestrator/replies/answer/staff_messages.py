"""What stands behind a message that staff write unasked. The words are theirs."""

from counterfoil_orchestrator.domain.draft import Proposal, QuestionKind, Reply

_WORTH_ASKING = (QuestionKind.IDENTITY, QuestionKind.STALE_RECORD)


def behind(status: Proposal, first: Reply | None) -> Proposal:
    """`status` answers "is it ready?" for its orders, and gives the evidence. `first` is its first version."""
    reply, addressed = status.reply, first or status.reply
    return Proposal(
        Reply(
            "",
            reply.account,
            addressed.subject,
            reply.evidence,
            tuple(it for it in reply.open_questions if it.kind in _WORTH_ASKING),
            template_text=reply.template_text,
            references=addressed.references,
        ),
        status.handoff,
    )
