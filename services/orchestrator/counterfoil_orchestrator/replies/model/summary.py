"""When a summary helps the clerk, and when the model's cannot be shown."""

from collections.abc import Sequence

from counterfoil_orchestrator.domain.enquiry import CONCERNS, Input, Reading, Route
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.replies.text.own_words import customer_text
from counterfoil_orchestrator.replies.text.spans import Span, literally, sentences
from counterfoil_orchestrator.replies.text.values import read_values
from counterfoil_orchestrator.settings import Settings

LONG_MESSAGE_CHARACTERS = 300
MOST_CHARACTERS = 240


def helps(inputs: Sequence[Input], reading: Reading) -> bool:
    """There is much to read, or a person will have to write the reply."""
    routes = {need.route for need in reading.needs}
    if routes == {Route.NO_REPLY}:
        return False
    is_for_a_person = bool(routes.intersection(CONCERNS)) or routes <= {Route.UNCLEAR}
    is_several = sum(not it.corrected_by for it in inputs) > 1
    return is_for_a_person or is_several or len(customer_text(inputs)) >= LONG_MESSAGE_CHARACTERS


def checked(written: str, message: str, shop: Settings) -> str:
    """The summary on one line. Raises `Setback` unless it is one sentence whose particulars are all in `message`."""
    summary, theirs = Span.of(" ".join(written.split())), Span.of(message)
    if not summary.text:
        raise Setback("empty", ModelOutcome.INSUFFICIENT_EVIDENCE)
    if len(summary.text) > MOST_CHARACTERS or len(sentences(summary)) > 1:
        raise Setback("not_one_sentence", retry="Write one short sentence.")
    given = read_values(theirs, shop)
    if not all(
        any(map(it.agrees_with, given)) or theirs.find(literally(it.span.text)) for it in read_values(summary, shop)
    ):
        raise Setback("invented_figure", retry="Give no number, day, price or address that the customer did not write.")
    return summary.text
