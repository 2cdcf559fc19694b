"""What a reply needs when the branch that gives it may not be the one that the customer means."""

from dataclasses import replace

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.handoff import OTHER_BRANCH, Handoff
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording

_ANOTHER_BRANCH = Handoff(OTHER_BRANCH, "The customer means another branch.", "Forward the message to that branch.")


def substance(evidence: Evidence) -> object:
    """Equal at two branches that would tell the customer the same, even if each has it from a file of its own."""
    routes = [it.decided for it in evidence.routes]
    quote = evidence.quote and evidence.quote.facts
    return [it.id for it in evidence.orders], [it.text for it in evidence.passages], quote, routes


def naming_the_branch(whole: Part, context: Context, wording: Wording) -> Part:
    name = context.shop.branches[context.branch].name
    question = OpenQuestion(
        QuestionKind.BRANCH,
        f"Several branches share this {'number' if context.channel == 'sms' else 'mailbox'}, and their answers differ. "
        f"Nothing shows for sure which one the customer means. Answer for {name}?",
    )
    given = context.answer_to(question)
    if given and not given.yes:
        return Part(evidence=whole.evidence, handoff=_ANOTHER_BRANCH)

    def named(text: str) -> str:
        return wording.render("other_branch", other_branch=name, answer=text)

    return replace(
        whole,
        text=named(whole.text),
        trusted_text=whole.trusted_text and named(whole.trusted_text),
        questions=whole.questions if given else (*whole.questions, question),
    )
