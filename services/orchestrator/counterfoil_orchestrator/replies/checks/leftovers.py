"""What a sentence still says once the exact checks and the courtesies have had their share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.replies.checks import courtesies, prices
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, statements
from counterfoil_orchestrator.replies.checks.values import CONTACTS, Value
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, content, content_stems


@dataclass(frozen=True)
class Statement:
    span: Span
    words: list[Span]
    """Those that are still to be accounted for."""
    cited: list[Value]
    """Its figures and addresses, each of which a passage has."""
    is_settled_in_part: bool

    @property
    def has_figures(self) -> bool:
        return any(it.kind not in CONTACTS for it in self.cited)


def leftovers(sentence: Span, settled: Sequence[Span], cited: Sequence[Value], sources: Sources) -> Iterator[Statement]:
    """`settled` is what the record, the timetable or the quote has borne out."""
    quote = sources.evidence.quote
    harmless = ABOUT_AN_ORDER | (prices.quote_words(quote) if quote else frozenset())
    for statement in statements(sentence):
        own = [it for it in cited if it.span in statement]
        is_settled = any(it in statement for it in settled)
        # In a rule of the shop's, such as who may collect and where, these words are the claim.
        known = harmless if is_settled or quote or not sources.passages else frozenset()
        if quote and is_settled and not any(it.typed for it in quote.lines):
            known |= content_stems(sources.customer_text) - courtesies.COMMITMENTS
        saying = [
            clause
            for clause in clauses(statement)
            if any(it.span in clause and it.kind not in CONTACTS for it in own)
            or courtesies.commitments(clause, known)
            or (content(clause, known) and not courtesies.is_courteous(clause, sentence, harmless))
        ]
        if saying:
            words = [word for clause in saying for word in content(clause, known)]
            yield Statement(statement.part(saying[0].start, saying[-1].end), words, own, is_settled)
