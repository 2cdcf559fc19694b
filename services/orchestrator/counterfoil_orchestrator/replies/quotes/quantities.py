"""How many. Sizes, years and model numbers are not quantities, and two shoes are one pair."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.replies.checks.service_names import MODEL_WORDS
from counterfoil_orchestrator.replies.quotes.lexicon import NUMBER_WORDS, Kind, Term, has_models

MOST_BELIEVED = 50
PAIR = "pair"

_LABELS = {"size", "uk", "us", "eu", "number", "no", "order", "ticket", "model", "aged", "age", "by", "at"}
_MEASURES = re.compile(
    r"inch(es)?|[cm]m|ct|carat|k|gb|quid|(year|yr|month|week|day|hour|size|mile|time|pound|dollar)s?"
)
_NAMES_A_MODEL = {"speed", "string", "pro", "mini", "ultra"}
_UNCOUNTABLE_UNITS = re.compile(r"hour|inch|met(re|er)|cm|foot|yard")
_BEFORE_A_COUNT = {"it", "that", "for", "on", "need", "have", "got"}
_VAGUE = {"few", "several", "multiple", "all"}
_WHOLE_JOBS = {"each", "item", "piece", "job", "service", "repair", "unit"}
_PAIRED_TRADES = {"shoes"}


@dataclass(frozen=True)
class Count:
    number: int | None
    """None for "a few"."""
    of: Term | None = None
    """None for "x3" or "three of them"."""

    @property
    def is_of_things(self) -> bool:
        """It counts what is brought in, so it holds for each piece of work on them."""
        return self.of is None or self.of.kind is Kind.ITEM or self.of.name == PAIR


def with_models(terms: Sequence[Term]) -> list[Term]:
    """Makes one trait of the "13 Pro Max" after "iPhone" or the "11" of "11 speed", and marks measures as such."""
    result: list[Term] = []
    words = [term.written.casefold() for term in terms]
    for term, word, following in zip(terms, words, [*words[1:], ""], strict=False):
        last = result[-1] if result else Term(Kind.GRAMMAR, "")
        anchor = result[-2] if last.name in ("and", "or") and len(result) > 1 and result[-2].group == "model" else last
        is_suffix = bool(MODEL_WORDS.fullmatch(word)) and not (word == "x" and following.isdecimal())
        is_number = term.kind is Kind.NUMBER and word not in NUMBER_WORDS
        follows_a_device = has_models(anchor) or anchor.group == "model"
        if is_suffix and last.group == "model":
            result[-1] = replace(last, name=f"{last.name} {word}", written=f"{last.written} {term.written}")
        elif (follows_a_device and (is_suffix or is_number)) or (is_number and following in _NAMES_A_MODEL):
            result.append(Term(Kind.TRAIT, word, "model", term.written))
        elif (last.kind is Kind.NUMBER and _MEASURES.fullmatch(word)) or (last.group, word) == ("model", "speed"):
            result.append(Term(Kind.CHATTER, "measure", written=term.written))
        else:
            result.append(term)
    return result


def counts_in(terms: Sequence[Term], units: set[str]) -> list[Count]:
    counts = []
    for place, term in enumerate(terms):
        previous = terms[place - 1].name if place else ""
        rest = terms[place + 1 :]
        following = rest[0].name if rest else ""
        number = _number(term)
        counted = _counted(rest, units)
        if term.name in _VAGUE and counted and counted.is_plural:
            counts.append(Count(None, counted))
        elif term.name in ("pair", "pairs") and not any(it.of and it.of.name == PAIR for it in counts):
            counts.append(Count(1 if term.name == PAIR else None, replace(term, name=PAIR)))
        elif term.name == "rear" and any(it.name == "front" for it in terms[max(place - 2, 0) : place]):
            counts.append(Count(2 if previous != "or" else 1, counted or Term(Kind.PART, "end")))
        elif number is None or previous in _LABELS or following == "measure":
            continue
        elif "x" in (previous, following) or following in ("set", "lot"):
            counts.append(Count(number if number <= MOST_BELIEVED else None))
        elif counted and (counted.is_plural or number == 1 or term.name == "both"):
            counts.append(Count(number if number <= MOST_BELIEVED else None, counted))
        elif term.name == "both":
            counts.append(Count(2, Term(Kind.PART, "end")))
        elif number <= MOST_BELIEVED and term.name != "one":
            stands_alone = not rest or following in ("of", "please", "to", "that")
            if stands_alone or any(it.is_work for it in terms):
                is_spelt = not term.name.isdecimal() and bool(counted)
                is_clear = is_spelt or (stands_alone and (len(terms) <= 2 or previous in _BEFORE_A_COUNT))
                counts.append(Count(number if is_clear or following == "of" else None))
    return counts


def _number(term: Term) -> int | None:
    if re.fullmatch(r"[1-9]\d{0,2}", term.name) and term.kind is Kind.NUMBER:
        return int(term.name)
    return {**NUMBER_WORDS, "one": 1, "both": 2}.get(term.name)


def _counted(rest: Sequence[Term], units: set[str]) -> Term | None:
    """The last noun of the phrase: "two boot zips" counts zips."""
    noun = None
    for term in rest:
        if term.name in ("pair", "pairs"):
            return replace(term, name=PAIR)
        if term.kind in (Kind.ITEM, Kind.PART) or term.name in units or (term.is_work and term.is_plural):
            noun = term
            if term.is_plural:
                break
        elif noun or (term.kind is Kind.GRAMMAR and term.name not in ("of", "the", "my", "our", "these", "x")):
            break
    return noun


def quantity(
    counts: Sequence[Count], unit_term: Term, named: Sequence[Term], asked: Sequence[Term]
) -> tuple[int, bool]:
    """How many units, and whether that is certain. `named` are the service's terms, and `asked` the customer's."""
    if (unit := unit_term.name) == PAIR:
        return _pairs(counts)
    parts = [term for term in named if term.kind is Kind.PART]
    sold_together = unit == "set" or (unit in _WHOLE_JOBS and any(it.is_plural for it in parts))
    per_item = unit_term.kind is Kind.ITEM
    singles = {unit, *(part.name for part in parts)}
    several = not (sold_together or per_item) and any(it.is_plural and it.name in singles for it in asked)
    paired = any(it.kind is Kind.ITEM and it.group in _PAIRED_TRADES for it in (*named, *asked))
    numbers = [it for it in counts if not (it.of and it.of.name == PAIR and it.number == 1)]
    if not numbers:
        if several and counts and paired:
            return 2, True
        return 1, not (several or _UNCOUNTABLE_UNITS.fullmatch(unit))

    count = max(numbers, key=lambda it: not it.is_of_things)
    # "Both wheels on two bikes" takes a sum that a clerk should do.
    alone = all(it == count or it.number == 1 for it in numbers)
    if count.number is None:
        return 1, False
    if count.of is None or count.of.name == unit or count.number == 1:
        return count.number, alone
    if count.of.name == PAIR and paired:
        return count.number * 2, False
    if count.is_of_things:
        return count.number, alone and (unit in _WHOLE_JOBS or not several) and not _UNCOUNTABLE_UNITS.fullmatch(unit)
    return (1, False) if per_item or sold_together or _UNCOUNTABLE_UNITS.fullmatch(unit) else (count.number, alone)


def _pairs(counts: Sequence[Count]) -> tuple[int, bool]:
    # Two shoes are one pair, but two jeans are two.
    said = {it.number for it in counts if it.of is None or it.of.name == PAIR or it.of.group == "clothes"}
    if said:
        return max(it or 1 for it in said), len(said) == 1 and None not in said
    singles = [it.number for it in counts]
    if None in singles:
        return 1, False
    most = max(filter(None, singles), default=2)
    return (most + 1) // 2, most <= 2
