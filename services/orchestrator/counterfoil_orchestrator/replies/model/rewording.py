"""What a model's rewording is held to beside the checker: it says what the template said, no less and no more.

The checker is learned and can be wrong, and a true reply can still leave a condition out. So these rules are exact.
"""

import re
import string
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.local_models import Entail
from counterfoil_orchestrator.replies.text.passages import continues
from counterfoil_orchestrator.replies.text.spans import Span, clauses, fold, phrases, sentences
from counterfoil_orchestrator.replies.text.values import Kind, read_values
from counterfoil_orchestrator.replies.text.words import LISTS, any_of, stem, stems
from counterfoil_orchestrator.replies.verify.facts import Facts
from counterfoil_orchestrator.replies.verify.premise import premise

STRICTLY_FOLLOWS = 0.8
"""The least chance for a model's sentence to pass the checker. A false alarm costs only the template's wording."""
IS_KEPT = 0.5
"""The least chance that a sentence of the template follows from the model's text."""
GROWTH, ROOM_FOR_PLEASANTRIES = 1.5, 140

_PLAIN = frozenset(string.ascii_letters + string.digits + " \n.,;:!?'\"()-‘’“”–—")
_NOT_PROSE = re.compile(r"""[^\w\s]{4}|[!?]{2}|\n{3}| {3}|[:;]-?[()]|\A["“'‘(]|\b[A-Z]{3,}\b|\b(\w+) \1\b""")
_IN_FULL = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'re": " are", "'ve": " have"}
_IN_FULL |= {"'ll": " will", "'m": " am", "'d": " would", "'s": " is"}
_CONTRACTION = re.compile(rf"(?:{'|'.join(_IN_FULL)})\b")
_ENDS_A_DENIAL = "but|while|and (?:we|you|your|it|they)"


class Fault(NamedTuple):
    reason: str
    """A stable code, which is stored."""
    advice: str
    """For the model alone, since it may quote the draft."""


@dataclass(frozen=True)
class _Word:
    span: Span
    meaning: Hashable
    """It includes whether the word is denied."""
    is_fixed: bool
    """A value, or a word that limits a statement."""


def faults(text: str, body: str, facts: Facts) -> Iterator[Fault]:
    """`body` is the template's text without its greeting and sign-off. Text of the wrong form is read no further."""
    if flaw := _flaw(text, body):
        yield Fault("not_a_reply", flaw)
        return
    for phrase in own_phrases(body, facts):
        parts = map(re.escape, re.findall(r"\w+", fold(phrase).replace(" with ", " ")))
        if not re.search(r"s?\W+(?:\w+\W+)?".join(parts), fold(text)):
            yield Fault("own_words_changed", f'Keep "{phrase}" word for word.')
    new, old = _without_pleasantries(text, facts), _without_pleasantries(body, facts)
    theirs, ours = ([_words(it, facts) for it in sentences(whole)] for whole in (new, old))
    said, given = ([word for it in some for word in it] for some in (theirs, ours))
    for reason, verb, these, those in (("added", "Leave out", said, given), ("left_out", "Keep", given, said)):
        if odd := [it.span.text for it in these if it.meaning not in {other.meaning for other in those}]:
            yield Fault(reason, f"{verb}: {', '.join(dict.fromkeys(odd))}.")
    for clause in (it for sentence in sentences(new) for it in clauses(sentence)):
        is_idle = not any(it.span in clause for it in said) and clause.key not in old.folded
        if is_idle and len(re.findall(r"[a-z]+", clause.folded)) > 3:  # linking words can be strung into a promise
            yield Fault("added", f'Leave out "{clause.text}".')
    if ("?" in new.folded and not _asks(old)) or (_asks(old) and not _asks(new)) or _swaps_actors(new, old):
        yield Fault("changed", "Ask what the reply asks and nothing else, and keep who does what.")
    # An answer may come first, if it is one of two sentences that each stand alone.
    may_swap = len(ours) == 2 and not (
        facts.evidence.orders or facts.evidence.quote or continues(sentences(old)[1].text)
    )
    is_in_order = any(_keeps_places(said, it, facts) for it in (ours, ours[::-1])[: 1 + may_swap])
    if not is_in_order or [it.meaning for it in said if it.is_fixed] != [it.meaning for it in given if it.is_fixed]:
        yield Fault("moved", "Keep the statements in their order, each with its own figures and conditions.")


def lost(text: str, body: str, facts: Facts, entail: Entail) -> Iterator[Fault]:
    """The template's sentences that do not follow from the text. May raise `Unavailable`."""
    copied = {it.key for it in sentences(Span.of(text))}
    changed = [it.text for it in sentences(Span.of(body)) if it.key not in copied and it.text.endswith(".")]
    judgements = entail([(premise(facts.customer_text, [text]), it) for it in changed]) if changed else []
    for sentence, judgement in zip(changed, judgements, strict=True):
        if judgement.follows < IS_KEPT:
            yield Fault("left_out", f'Keep the whole meaning of "{sentence}"')


def own_phrases(body: str, facts: Facts) -> list[str]:
    """The shop's wordings for stages and services that a template has put in the body."""
    orders, quote = facts.evidence.orders, facts.evidence.quote
    stages = (it.says.strip(" .") for order in orders for it in order.items)
    return [
        it
        for it in dict.fromkeys([*stages, *(it.service for it in (quote.priced if quote else ()))])
        if it and it in body
    ]


def _flaw(text: str, body: str) -> str:
    repeats = (Counter(it.key for it in sentences(Span.of(one))) for one in (text, body))
    odd = ({*(it[0] for it in _NOT_PROSE.finditer(one)), *(set(one) - _PLAIN)} for one in (text, body))
    if not text or len(text) > GROWTH * len(body) + ROOM_FOR_PLEASANTRIES:
        return "Keep it about as long as the reply that you were given."
    if next(odd) - next(odd):  # a look-alike letter would hide its word from every other check
        return "Write plain English sentences, with no markup, symbols, emoji or words in capitals."
    return "Say each thing once." if max(next(repeats).values(), default=0) > max(next(repeats).values()) else ""


def _without_pleasantries(text: str, facts: Facts) -> Span:
    whole = Span.of(_CONTRACTION.sub(lambda it: _IN_FULL[it[0]], text.replace("’", "'")))
    is_good = {it.phase for order in facts.evidence.orders for it in order.items} == {Phase.READY}
    return whole.without(whole.find(phrases(any_of("pleasantries") + "|(?:good|great) news" * is_good)))


def _words(sentence: Span, facts: Facts) -> list[_Word]:
    """Those that say something, in the order written."""
    values, turns = read_values(sentence, facts.context.shop), sentence.find(phrases(f"{_ENDS_A_DENIAL}|not|no|never"))
    # An order's number names it, as its item does, and either may come first.
    found: list[tuple[Span, Hashable, bool]] = [
        (it.span, it.span.key, False) if it.kind is Kind.ORDER else (it.span, (it.kind, it.meaning), True)
        for it in values
    ]
    left = sentence.without(it.span for it in values)
    for is_fixed, entry in ((name == "limits", it) for name in ("limits", "synonyms") for it in LISTS[name]):
        found += ((it, entry, is_fixed) for it in left.find(phrases(entry)))
        left = left.without(left.find(phrases(entry)))
    linking = any_of("linking") if facts.evidence.passages else any_of("linking_in_templates", "linking")
    items = [it.name for order in facts.evidence.orders for it in order.items]
    # A lone item goes without saying, but one that the asker is not told must not be brought in.
    unsaid = stems(items[0]) if len(items) == 1 and items[0] in facts.template_text else frozenset()
    rest = left.without(left.find(phrases(linking))).find(phrases(r"\w+"))
    found += ((it, stem(it.folded), False) for it in rest if facts.evidence.passages or stem(it.folded) not in unsaid)

    def is_denied(word: Span) -> bool:
        return any(not it.says(_ENDS_A_DENIAL) for it in [turn for turn in turns if turn.end <= word.start][-1:])

    return [
        _Word(it, (means, is_denied(it)), is_fixed) for it, means, is_fixed in sorted(found, key=lambda it: it[0].start)
    ]


def _keeps_places(said: Sequence[_Word], given: Sequence[Sequence[_Word]], facts: Facts) -> bool:
    """Words may change places only within a sentence, and on their own side of each fixed word."""
    stretches: list[Counter[Hashable]] = []
    for sentence in given:
        for at, word in enumerate(sentence):
            stretches += [Counter()] if at == 0 or word.is_fixed or sentence[at - 1].is_fixed else []
            stretches[-1][word.meaning] += 1
    place, used = 0, [Counter[Hashable]() for _ in stretches]
    for word in said:
        unused = (at for at in range(place, len(used)) if used[at][word.meaning] < stretches[at][word.meaning])
        if not stretches or word.meaning not in stretches[place := next(unused, place)]:
            return False
        used[place][word.meaning] += 1
    # A passage need not repeat its subject, but each order needs its own stage.
    return not facts.evidence.orders or all(mine.keys() == it.keys() for mine, it in zip(used, stretches, strict=True))


def _asks(text: Span) -> bool:
    return "?" in text.folded or text.says("please")


def _swaps_actors(new: Span, old: Span) -> bool:
    """Whether "we" now do what "you" did, or the reverse."""
    acts = phrases(rf"(we|you)(?: (?:{any_of('linking', 'limits')}|can|will))* (\w+)")
    mine, given = ({(it[1], stem(it[2])) for it in acts.finditer(one.folded)} for one in (new, old))
    return any(verb == other for _, verb in mine - given for _, other in given)
