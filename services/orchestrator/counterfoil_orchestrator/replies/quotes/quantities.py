"""How many. Sizes, years and model numbers are not quantities, and two shoes are one pair."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.replies.checks.service_names import MODEL_WORDS
from counterfoil_orchestrator.replies.quotes.lexicon import NUMBER_WORDS, Kind, Term, has_models

MOST_BELIEVED = 50
PAIR = "pair"

_END = "end"
_LABELS = {"size", "uk", "us", "eu", "number", "no", "order", "ticket", "model", "aged", "age", "by", "at"}
_MEASURES = re.compile(
    r"inch(es)?|[cm]m|ct|carat|k|gb|quid|(year|yr|month|week|day|hour|size|mile|time|pound|dollar)s?"
)
_NAMES_A_MODEL = {"speed", "string", "pro", "mini", "ultra"}
_MEASURED_UNITS = re.compile(r"\d|\b(hour|min(ute)?|inch|\w*met(re|er)|[cm]?m|f(oo)?t|y(ar)?d|kg|kilo|lb|gram)\b")
_BEFORE_A_COUNT = {"it", "that", "for", "on", "need", "have", "got"}
_VAGUE = {"few", "several", "multiple", "all"}
_WHOLE_JOBS = {"each", "item", "piece", "job", "service", "repair", "unit", "set"}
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
            counts.append(Count(2 if previous != "or" else 1, Term(Kind.PART, _END)))
        elif number is None or previous in _LABELS or following == "measure":
            continue
        elif "x" in (previous, following) or following in ("set", "lot"):
            counts.append(Count(number if number <= MOST_BELIEVED else None))
        elif counted and (counted.is_plural or number == 1 or term.name == "both"):
            counts.append(Count(number if number <= MOST_BELIEVED else None, counted))
        elif term.name == "both":
            counts.append(Count(2, Term(Kind.PART, _END)))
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
    counts: Sequence[Count], unit_term: Term, named: Sequence[Term], asked: Sequence[Term], usual_parts: set[str]
) -> tuple[int, bool]:
    """How many units, and whether that is certain.

    `named` are the service's terms, `asked` the customer's, and `usual_parts` those of the shop's trade.
    """
    unit, per_item = unit_term.name, unit_term.kind is Kind.ITEM
    if unit == PAIR:
        return _pairs(counts)
    numbers = [it for it in counts if not (it.of and it.of.name == PAIR and it.number == 1)]
    # "Both wheels on two bikes" takes a sum that a clerk should do.
    count = max(numbers, key=lambda it: not it.is_of_things, default=Count(1))
    alone = all(it == count or it.number == 1 for it in numbers)
    of_the_unit = count.of is not None and count.of.name == unit
    if count.number is None:
        return 1, False
    if _MEASURED_UNITS.search(unit_term.written):  # two metres may be the drop, or what is to come off
        return count.number if of_the_unit else 1, False
    if of_the_unit:
        return count.number, alone

    parts = [it for it in named if it.kind is Kind.PART]
    is_whole = unit in _WHOLE_JOBS or per_item
    sold_together = per_item or unit == "set" or (is_whole and any(it.is_plural for it in parts))
    singles = {unit, *(part.name for part in parts)}
    several = not sold_together and any(it.is_plural and it.name in singles for it in asked)
    paired = any(it.kind is Kind.ITEM and it.group in _PAIRED_TRADES for it in (*named, *asked))
    # One flat or one brake is on one wheel, but nothing says how many panels one curtain has.
    is_on_one = unit in usual_parts and any(it.kind is Kind.PART and it.name in usual_parts for it in asked)
    if count.number == 1:
        if paired and counts and not numbers and (several or (per_item and unit_term.group in _PAIRED_TRADES)):
            return 2, True
        several |= (per_item or not paired) and not counts and any(map(_is_several_items, asked))
        # With no item named, "it" is what the service is named after. An item may have several of those.
        spoken = asked if any(it.kind is Kind.ITEM for it in asked) else (*asked, *parts)
        return 1, alone and not several and (is_whole or is_on_one or any(it.name == unit for it in spoken))
    if count.of and count.of.name == PAIR and paired:
        return count.number * 2, False
    if is_whole:
        return (1, False) if sold_together and not count.is_of_things else (count.number, alone)
    if count.of and count.of.name == _END and unit in usual_parts:
        return count.number, alone
    return count.number if is_on_one else 1, False


def _is_several_items(term: Term) -> bool:
    """As "shirts" is, and "trousers" is not."""
    return term.kind is Kind.ITEM and term.is_plural and not replace(term, written=term.name).is_plural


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
