"""Whether a message asks for no more messages. A keyword is exact, and any other wording is learnt."""

import re

from counterfoil_orchestrator.domain.enquiry import CONCERNS, Input
from counterfoil_orchestrator.replies.routing.cascade import MAX_CLAUSES, Guesser
from counterfoil_orchestrator.replies.routing.classifier import Guess
from counterfoil_orchestrator.replies.routing.clauses import clauses
from counterfoil_orchestrator.replies.routing.message import own_words
from counterfoil_orchestrator.replies.routing.rules import by_rule
from counterfoil_orchestrator.replies.routing.spelling import plain
from counterfoil_orchestrator.replies.routing.training import OPT_OUT, without_trade
from counterfoil_shop import keywords
from counterfoil_shop.contacts import Channel

LEAST_SUSPICION = 0.32
MOST_BEHIND = 0.15
"""It need not be the best guess: a false alarm costs a clerk one tap, and a miss is a message that was not wanted."""

_BREAK = re.compile(r"[,:(–—\n]|[.?!] | (?:-|and|but|so|also) ", re.IGNORECASE)
_READ_CHARACTERS = 1000
_MOST_PARTS = 250
"""A message with more is left to a clerk."""
_KEYWORDS = keywords.OPT_OUT | {keywords.CANCEL}


def consent_by_keyword(message: Input, channel: str) -> bool | None:
    """False for an opt-out and True for an opt-in, if a keyword is all that the customer wrote."""
    if message.corrected_by or message.start:
        return None
    given = keywords.consent_in(own_words(message.text) or message.subject)
    # Nobody is ever told to email START, so there it is about the work.
    return None if given and channel == Channel.EMAIL else given


def may_be_opt_out(message: Input, guess: Guesser) -> bool:
    """`guess` is called once, and not at all if the rules explain everything."""
    parts = [part for text in (message.subject, own_words(message.text)) for part in _parts(text)]
    asked = list(dict.fromkeys(without_trade(part[:_READ_CHARACTERS]) for part in parts))
    if len(asked) > _MOST_PARTS or any(keywords.as_keyword(part) in _KEYWORDS for part in parts):
        return True
    return bool(asked) and any(map(_suspects, guess(asked)))


def _parts(text: str) -> list[str]:
    """Each clause that the rules leave open, whole and in pieces: a few words are lost among many."""
    found = [it for it in clauses(text, MAX_CLAUSES) if by_rule(it.words) in (None, *CONCERNS)]
    pieces = (plain(piece) for it in found for piece in (it.text, *_BREAK.split(it.text)))
    return [it for it in pieces if by_rule(it) in (None, *CONCERNS) and it]


def _suspects(guess: Guess) -> bool:
    return guess.scores[OPT_OUT] >= max(LEAST_SUSPICION, guess.confidence - MOST_BEHIND)
