"""Whether a question is of the same kind as one that the owner has accepted for a passage."""

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq.days import dates_in
from counterfoil_orchestrator.replies.faq.kinds import NEGATION
from counterfoil_orchestrator.replies.faq.question import Question
from counterfoil_orchestrator.replies.faq.words import FAMILIES, SPECIFICS, terms


def is_same_kind(question: Question, accepted: Question, passage: Passage) -> bool:
    """The two already read alike to the embedding model, which hardly tells a dog from a cat. So the new one may
    have no word that the accepted one, their topic and the passage all lack."""
    if _particulars(question) != _particulars(accepted):
        return False
    stated = terms(f"{passage.title}. {passage.heading}. {passage.text}")
    known = stated.union(accepted.terms, *(it.terms for it in accepted.topics))
    topic = next((it for it in question.topics if it in accepted.topics), None)
    asked = {it for clause in question.essential_clauses(topic) for it in clause.terms}
    return all(it in known or FAMILIES.get(it) in known for it in asked)


def _particulars(question: Question) -> object:
    asked = [it for it in question.clauses if it.asks]
    return (
        question.terms.keys() & SPECIFICS.keys(),
        question.kinds,
        question.weekdays,
        dates_in(question.text),
        question.other_branch,
        {figure for clause in question.clauses for figure in clause.figures},
        any(NEGATION.search(it.text) for it in asked),
    )
