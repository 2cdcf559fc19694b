"""Gathers a customer's clauses into the pieces of work that they want priced, as of their last word on each."""

import itertools
from collections.abc import Sequence
from copy import deepcopy

from counterfoil_orchestrator.replies.quotes.clauses import Clause, Mood
from counterfoil_orchestrator.replies.quotes.lexicon import Kind, Term


def wants_in(messages: Sequence[list[Clause]]) -> list[Clause]:
    wants: list[Clause] = []
    for clauses in messages:
        _share_work(clauses)
        new = [clause for clause in clauses if _is_want(clause)]
        earlier, wants = wants, [it for it in wants if not any(it.names & want.names for want in new)]
        for clause in clauses:
            if clause.mood is Mood.DECLINES:
                wants = [want for want in wants if not _is_declined(want, clause)]
            elif _is_want(clause):
                for old in (it for it in earlier if it.names & clause.names or not clause.items):
                    _fill(clause, old, same_work=bool(old.names & clause.names))
                wants = [*(_uncorrected(wants, clause) if clause.corrects else wants), clause]
            elif wants:
                _amend(wants, clause, is_answer=not new)
        _spread(clauses, [want for want in wants if any(want is it for it in new)])
        if not wants and not new:
            wants = [clause for clause in clauses if clause.items and clause.mood is not Mood.DECLINES][:1]
    return wants


def _is_want(clause: Clause) -> bool:
    asks_to_mend = clause.mending and clause.items and clause.mood is Mood.ASKS and "replace" not in clause.mending
    return clause.mood is not Mood.DECLINES and bool(clause.work or clause.other_work or asks_to_mend)


def _uncorrected(wants: list[Clause], correction: Clause) -> list[Clause]:
    """A correction takes the place of work on the same part, or failing that of the last thing asked for."""
    others = [it for it in wants if not it.names & correction.names]
    return others if len(others) < len(wants) else wants[:-1]


def _share_work(clauses: list[Clause]) -> None:
    """Completes the shorter half of "hem my trousers and a skirt" or "brakes and gears adjusted"."""
    for first, second in itertools.pairwise(clauses):
        if not second.joined or first.sentence != second.sentence or Mood.DECLINES in (first.mood, second.mood):
            continue
        for bare, full, verb in ((second, first, first.work[:1]), (first, second, second.work[-1:])):
            if bare.items and full.items and full.work and not _is_want(bare) and bare.mood is full.mood:
                bare.work, bare.mending, bare.traits = deepcopy((full.work, full.mending, full.traits))
            elif bare.has(Kind.PART) and full.has(Kind.PART) and not (bare.mending or bare.has(Kind.ACTION)):
                shared = [it for it in verb if it.kind is Kind.ACTION and (bare is second or it.written.endswith("ed"))]
                bare.work += shared


def _is_declined(want: Clause, refusal: Clause) -> bool:
    """Also notes a refused trait on the want: "heels, but not leather" still wants heels."""
    traits = {it.name for it in refusal.traits}
    if refusal.work and not refusal.names & want.names:
        return False
    if refusal.items and not {it.name for it in refusal.items} & {it.name for it in want.items} and want.items:
        return False
    if traits:
        want.refused |= traits
        want.traits = [it for it in want.traits if it.name not in traits]
        return False
    return refusal.names >= want.names if refusal.work else bool(refusal.items and want.items)


def _amend(wants: list[Clause], detail: Clause, *, is_answer: bool) -> None:
    """A clause that names no work adds to, or corrects, what came before it."""
    for want in wants:
        if detail.mood is Mood.ASKS or is_answer:
            want.traits = _overridden(want.traits, detail.traits)
            want.mending |= detail.mending
        else:
            want.item_traits = _overridden(want.item_traits, detail.traits)
        if is_answer or detail.corrects:
            want.item_traits = _overridden(want.item_traits, detail.item_traits)
            want.items = detail.items or want.items
            want.odd += detail.other_items
        if detail.counts and (is_answer or detail.corrects or not detail.items):
            want.counts = detail.counts
            want.odd += [detail.text] if len(wants) > 1 else []
        elif detail.counts and want.counts and detail.counts != want.counts:
            want.odd.append(detail.text)


def _spread(clauses: list[Clause], wants: list[Clause]) -> None:
    """What is said once about the item holds for each piece of work on it."""
    for want in wants:
        had_count = bool(want.counts)
        place = next(n for n, it in enumerate(clauses) if it is want)
        others = [it for it in clauses[place + 1 :] if it.sentence == want.sentence]
        before = clauses[:place][::-1]
        nearest = [it for it in before if it.sentence == want.sentence] + others + before + clauses[place + 1 :]
        for other in (it for it in nearest if it.mood is not Mood.DECLINES):
            _fill(want, other, same_work=not _is_want(other) and other.mood is Mood.ASKS)
        asides = [it for it in nearest if not _is_want(it) and it.mood is not Mood.DECLINES]
        named = {item.name for it in (want, *asides) for item in it.items}
        if len(named) > 1:
            want.odd += [it.text for it in asides if it.joined and it.items]
        inherited = set() if had_count else {count.number for count in want.counts} - {1}
        if inherited and any(count.number not in inherited for it in nearest for count in it.counts):
            want.odd += [it.text for it in nearest if it.counts][:1]


def _fill(want: Clause, other: Clause, *, same_work: bool) -> None:
    if same_work:
        want.traits = _overridden([it for it in other.traits if it.name not in want.refused], want.traits)
        want.mending = want.mending or set(other.mending)
    if want.items and other.items and _is_want(other) and not same_work and other.mood is Mood.ASKS:
        return
    if want.items and other.items and {it.group for it in want.items} != {it.group for it in other.items}:
        return
    told = other.traits if other.mood is Mood.TELLS and not other.work else []
    want.item_traits = _overridden(other.item_traits + told, want.item_traits)
    if not want.counts:
        want.counts = [it for it in other.counts if same_work or (it.is_of_things and (it.of or not _is_want(other)))]
        if _is_want(other) and not (same_work or other.items) and any(it.number != 1 for it in want.counts):
            want.odd.append(other.text)
    if not want.items:
        want.items = list(other.items)
        want.other_items = want.other_items or other.other_items
    elif other.items and not _is_want(other) and len(want.items) == 1:
        want.items = [*want.items, *(it for it in other.items[:1] if it.name != want.items[0].name)]


def _overridden(old: list[Term], new: list[Term]) -> list[Term]:
    return [it for it in old if it.group not in {term.group for term in new}] + new
