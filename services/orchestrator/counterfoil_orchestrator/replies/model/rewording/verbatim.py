"""The shop's own words, which a model must leave as they are.

No rule can tell which of them may go or move: "pay first, then collect" has the words of "collect, then pay".
"""

import re
from collections.abc import Iterator

from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.model.rewording.vocabulary import COURTESIES, without_contractions
from counterfoil_orchestrator.replies.text.spans import Sheet, fold, sentences

_OPENING_COURTESIES = re.compile(rf"\A(?:(?:{COURTESIES.pattern}|unfortunately)(?:[\s,:;.!-]+|\Z)(?:that )?)+")


def changes(text: str, body: str) -> Iterator[str]:
    """For a body that is the shop's throughout: each sentence stays whole and in its place."""
    if _statements(text) != _statements(body):
        yield "Copy each sentence of the reply word for word, in the same order. Add only a thank-you."


def own_phrases(body: str, sources: Sources) -> list[str]:
    """The shop's wordings for stages, services and tax that a built-in template has put in the body."""
    quote = sources.evidence.quote
    lines = quote.priced if quote else ()
    phrases = (*(it.says.strip(" .") for it in sources.jobs), *(it.service for it in lines), *(it.unit for it in lines))
    if quote and quote.tax:
        phrases += (f"{'including' if quote.tax.included else 'plus'} {quote.tax.name}",)
    return [it for it in dict.fromkeys(phrases) if it not in ("", "each") and _as_written(it).search(fold(body))]


def lost_phrases(text: str, body: str, sources: Sources) -> Iterator[str]:
    for phrase in own_phrases(body, sources):
        if not _as_written(phrase).search(fold(text)):
            yield f'Keep "{phrase}" word for word.'


def with_stages_as_written(text: str, sources: Sources) -> str:
    """Takes "cleaned, but the stitching is still to do" for "cleaned, with the stitching still to do"."""
    for job in sources.jobs:
        if found := re.fullmatch(r"(.+), with (.+?) ((?:still|not|yet)\b.+)", job.wording):
            done, rest, pending = map(re.escape, found.groups())
            as_a_clause = re.compile(rf"{done},? (?:and|but) {rest} (?:is|are) {pending}")
            for it in reversed(list(as_a_clause.finditer(fold(text)))):
                text = text[: it.start()] + job.wording + text[it.end() :]
    return text


def _as_written(phrase: str) -> re.Pattern[str]:
    """A plural will do."""
    return re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, fold(phrase).split())) + r"s?(?!\w)")


def _statements(text: str) -> list[str]:
    said = (_OPENING_COURTESIES.sub("", it.key) for it in sentences(Sheet(text).whole))
    return [without_contractions(it) for it in said if it]
