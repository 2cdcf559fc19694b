"""Whether a message only asks, which is all that a standing approval may cover.

Elsewhere the reader may pass over a remark, because a clerk will see it. Here nobody will, so it must be very sure of
every word, and there may be nothing around the question but courtesies.
"""

import re

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.replies.text.spans import Span, phrases, sentences
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.tagging import Tagged

LONGEST_QUESTION = 14
"""In words."""

_SYMBOL_OR_LINK = re.compile(r"[^\w\s,.?!:;'#&-]|\w\.[^\W\d]")
_COURTESY = any_of("greetings", "closings", "courtesies")
_SIGNED = re.compile(rf"(?i:{any_of('closings')})[,.!]?\s+[A-Z]\w+(?: [A-Z]\w+)?\W*$")


def only_asks(message: Input, body: Tagged, with_subject: Tagged | None) -> bool:
    """Its signature and any quoted history count too."""
    whole = Span.of(_SIGNED.sub("", message.text))
    asked = [it.span for it in body.stretches if it.intent.route not in ("no_reply", "unclear")]
    around = whole.folded
    for it in asked:
        around = around.replace(it.folded, " ", 1)
    subject = Span.of(message.subject)
    return (
        not any(_SYMBOL_OR_LINK.search(it.folded) or it.says(any_of("negation")) for it in (whole, subject))
        and not re.search(r"\w", phrases(_COURTESY).sub("", around))
        and all(_is_one_question(it) for it in asked)
        and all(
            body.chances[at, 1:].max() >= thresholds.SURE_OF_EVERY_WORD
            for at, word in enumerate(body.words)
            if any(word in it for it in asked) and word.text.isalnum() and not word.says(_COURTESY)
        )
        and {it.intent for it in (with_subject or body).stretches} <= {it.intent for it in body.stretches}
        and len(subject.text.split()) <= LONGEST_QUESTION // 2
    )


def _is_one_question(asked: Span) -> bool:
    statements = [it for it in sentences(asked) if len(it.text.split()) > 2]
    return len(statements) <= 1 and len(asked.text.split()) <= LONGEST_QUESTION
