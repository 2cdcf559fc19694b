"""Whether a message asks for no more messages. A keyword is exact, and any other wording is learned."""

import re

from counterfoil_orchestrator.domain.enquiry import Input, Intent
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.replies.text.spans import Span, sentences
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.examples import OPT_OUT
from counterfoil_orchestrator.replies.understand.reading import LocalReader
from counterfoil_orchestrator.replies.understand.tagging import tagged
from counterfoil_shop import keywords
from counterfoil_shop.contacts import Channel

_BREAK = re.compile(r"[,:(–—\n]|[.?!] | - ")
_KEYWORDS = keywords.OPT_OUT | {keywords.CANCEL}
_MOST_PIECES = 100
_MOST_SENTENCES = 8


def consent_by_keyword(message: Input, channel: str) -> bool | None:
    """False for an opt-out and True for an opt-in, if a keyword is all that the customer wrote."""
    if message.corrected_by or message.start:
        return None
    given = keywords.consent_in(own_words(message.text) or message.subject)
    # Nobody is ever told to email START, so there it is about the work.
    return None if given and channel == Channel.EMAIL else given


def may_be_opt_out(message: Input, reader: LocalReader) -> bool:
    """One that is too long to read to its end is left to a clerk."""
    texts = list(filter(None, [message.subject, own_words(message.text)]))
    pieces = [it for text in texts for it in _BREAK.split(text) if it.strip()]
    if any(keywords.as_keyword(it) in _KEYWORDS for it in pieces):
        return True
    # Beside a complaint or thanks, an opt-out can be drowned out, so each sentence is also read by itself.
    alone = [it.text for it in sentences(Span.of("\n".join(texts)))[-_MOST_SENTENCES:]]
    least = dict.fromkeys(alone, thresholds.OPT_OUT_BY_ITSELF) | dict.fromkeys(texts, thresholds.SUSPECTED_OPT_OUT)
    read = tagged([(it, "") for it in least], reader.tag)
    if any(it.suspicion(Intent.OPTOUT) >= least[it.message.text] or not it.is_whole for it in read):
        return True
    guesses = reader.guess([*texts, *pieces[:_MOST_PIECES]]) if reader.guess else []
    return any(it.scores.get(OPT_OUT, 0) >= thresholds.TAUGHT for it in guesses)
