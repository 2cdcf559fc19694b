"""What a rewording says that the template did not, whether or not it is true."""

import re
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.replies.checks.orders import Clause
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.words import content, content_stems, stem, stems
from counterfoil_orchestrator.replies.model.rewording import terms
from counterfoil_orchestrator.replies.model.rewording.omissions import unmatched_values
from counterfoil_orchestrator.replies.model.rewording.telling import Sentence, counterparts
from counterfoil_orchestrator.replies.model.rewording.vocabulary import harmless, without_contractions
from counterfoil_orchestrator.replies.text.spans import fold

ECHO_WORDS = 5


def additions(new: Sequence[Sentence], old: Sequence[Sentence], sources: Sources) -> Iterator[str]:
    given = frozenset().union(*(it.stems for it in old))
    known = harmless(sources).union(*(stems(without_contractions(it.span.folded)) for it in old))
    if strange := [
        word.text for it in new for word in it.words if not stems(without_contractions(word.folded)) <= known
    ]:
        yield f"Do without these words: {', '.join(dict.fromkeys(strange))}."
    yield from (f'Leave out "{it.span.text}".' for it in unmatched_values(new, old))
    if any(it.asks for it in new) and not any(it.asks for it in old):
        yield "Ask the customer for nothing."
    copied = {it.span.key for it in old}
    for sentence in new:
        if sentence.span.key not in copied:
            yield from _in_sentence(sentence, old, given, sources)


def _in_sentence(sentence: Sentence, old: Sequence[Sentence], given: frozenset[str], sources: Sources) -> Iterator[str]:
    theirs = counterparts(sentence, old)
    added = list(terms.unmatched(sentence, theirs))
    added += (it.span for it in sentence.clauses if _is_its_own_remark(it, sentence, given))
    is_a_courtesy = stems(sentence.plain.left) <= stems("and good great news")
    if not (theirs or is_a_courtesy or sentence.gives_a_stage) or (sentence.asks and not any(it.asks for it in theirs)):
        added.append(sentence.span)
    yield from (f'Leave out "{it.text}".' for it in added)
    if _echoes(sentence, sources.customer_text, given):
        yield f'Do not repeat the customer\'s words, as in "{sentence.span.text}"'


def _is_its_own_remark(clause: Clause, sentence: Sentence, given: frozenset[str]) -> bool:
    """Harmless words can be strung into an instruction or a promise: "we will collect it"."""
    words = {stem(it.folded) for it in content(clause.span, stems("good great news"))}
    has_a_value = any(it.span in clause.span for it in sentence.values)
    is_anchored = clause.claims or has_a_value or clause.mentions or words & given
    return not is_anchored and len(words) > (0 if clause.span.says("we|you|i") else 1)


def _echoes(sentence: Sentence, customer_text: str, given: frozenset[str]) -> bool:
    theirs = _runs(fold(customer_text))
    return any(content_stems(" ".join(run)) - given for run in _runs(sentence.span.left) & theirs)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[\w'░]+", text)
    return {tuple(words[n : n + ECHO_WORDS]) for n in range(len(words) - ECHO_WORDS + 1)}
