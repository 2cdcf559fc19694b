"""When a summary helps the clerk, and when the model's cannot be shown."""

import re
from collections.abc import Sequence

from counterfoil_orchestrator.domain.enquiry import CONCERNS, Input, Reading, Route
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.replies.faq import days
from counterfoil_orchestrator.replies.faq.kinds import figures_in
from counterfoil_orchestrator.replies.faq.words import plain, whole_words
from counterfoil_orchestrator.replies.reading import customer_text

LONG_MESSAGE_CHARACTERS = 300
MOST_CHARACTERS = 240

_NEXT_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?] [A-Z][a-z]* ")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_RELATIVE_DAY = whole_words("yesterday|today|tonight|tomorrow")
_ADDRESS = re.compile(r"(?:https?://|www\.|[\w.+-]+@)\S*\w")


def helps(inputs: Sequence[Input], reading: Reading) -> bool:
    """There is much to read, or a person will have to write the reply."""
    routes = {need.route for need in reading.needs}
    if routes == {Route.NO_REPLY}:
        return False
    is_for_a_person = bool(routes.intersection(CONCERNS)) or routes <= {Route.UNCLEAR}
    is_several = sum(not it.corrected_by for it in inputs) > 1
    return is_for_a_person or is_several or len(customer_text(inputs)) >= LONG_MESSAGE_CHARACTERS


def checked(written: str, message: str) -> str:
    """The summary on one line. Raises `Setback` unless it is one sentence whose particulars are all in `message`."""
    summary = " ".join(written.split())
    if not summary:
        raise Setback("empty", ModelOutcome.INSUFFICIENT_EVIDENCE)
    if len(summary) > MOST_CHARACTERS or _NEXT_SENTENCE.search(summary):
        raise Setback("not_one_sentence", retry="Write one short sentence.")
    if not _particulars(summary) <= _particulars(message):
        raise Setback("invented_figure", retry="Give no number, day, price or address that the customer did not write.")
    return summary


def _particulars(written: str) -> set[object]:
    text = _ORDINAL_ENDING.sub("", plain(written))
    return {
        *figures_in(text),
        *days.dates_in(text),
        *days.weekdays_in(text),
        *_RELATIVE_DAY.findall(text),
        *_ADDRESS.findall(written.casefold()),
    }
