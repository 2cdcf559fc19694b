"""The words of a question that a passage can answer without using."""

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq.question import Question
from counterfoil_orchestrator.replies.faq.subject import is_advice
from counterfoil_orchestrator.replies.faq.words import FAMILIES, SPECIFICS, plain, terms, whole_words

_CARE = terms("care")
_ANY_THING = terms("device")
_INCIDENTAL = terms("without work wear spill spilt splash eat turn leave cover full sit keep")
_TOOL = whole_words(r"(?:with|in|into|use|using|from|near) (?!your)(?:\w+ ){0,4}?(?:cloths?|bags?|dryer|machine|oven)")


def goes_unsaid(term: str, question: Question, passage: Passage, trade: frozenset[str]) -> bool:
    """`trade` is the families of things that the shop's material speaks of."""
    if term in FAMILIES:
        return _is_the_thing_meant(term, question, passage, trade)
    if not is_advice(passage.text):
        return False
    heading = terms(passage.heading)
    if term in _CARE:
        # All that a passage headed "Pearls" advises is care of them.
        return term not in heading and bool(heading) and heading <= question.terms.keys()
    # Once the question has named the trouble in the heading, how it came about makes no difference.
    trouble = heading - FAMILIES.keys() - SPECIFICS.keys()
    is_needless = term in _INCIDENTAL and term not in terms(passage.text)
    return is_needless and bool(trouble & question.terms.keys())


def _is_the_thing_meant(thing: str, question: Question, passage: Passage, trade: frozenset[str]) -> bool:
    """A cobbler's advice on suede is about suede boots, though it does not say so. Advice on guitars is not about
    violins, though both are instruments."""
    text = _TOOL.sub(" ", plain(f"{passage.heading}. {passage.text}"))
    named = (terms(text) & FAMILIES.keys()) or terms(passage.title) & FAMILIES.keys()
    # The customer's "bracelet on my watch" is the passage's "bracelet", and a "device" is whatever the shop mends.
    others = named - question.terms.keys() - _ANY_THING
    return thing not in named and FAMILIES[thing] in (named if others else named | trade)
