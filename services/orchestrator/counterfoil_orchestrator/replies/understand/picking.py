"""Picks the passage or the price row that answers a need, from the local reader's verdicts on the candidates."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import mul

from counterfoil_orchestrator.domain.enquiry import MODEL, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.search import Search, Verdict
from counterfoil_orchestrator.replies.text import passages
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import any_of, stems, stems_beside
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.shop import Shop

ANSWERED_BY_A_PICK = (Route.FAQ, Route.QUOTE)
MOST_PICKS = 7
SHORT_PASSAGE = 3
"""In sentences. One this short is about one thing, and is quoted whole."""

_WORTH_QUOTING = 0.3
_NO_RIVAL = -2.0
_QUESTIONING = "{0}|^{1}|{1} (?:i|we|you|u|it|they|there)".format(*map(any_of, ("questioning", "auxiliaries")))


def with_picks(reading: Reading, material: Material) -> Reading:
    """A need keeps the picks that it has, for as long as what they point to is unchanged."""

    def picked(need: Need) -> Need:
        search = material.search(need.asked)
        if need.route not in ANSWERED_BY_A_PICK or stands(need, search):
            return need
        # What we have just quoted shares the words that a follow-up borrows, so it fits whatever is asked.
        repeated = [it for topic in reading.earlier_topics[:1] for it in topic.passages if need.leans]
        # Said to someone who names an order and is not told its stage, the usual turnaround would pass for news of it.
        may_mislead = reading.numbers and Route.STATUS not in reading.routes
        barred = [it.source for it in search.passages if may_mislead and _gives_a_turnaround(it)]
        picks = (replace(it, fit=Fit.POSSIBLE) if it.source in barred else it for it in picks_for(need, search))
        return replace(need, picks=tuple(_at_most_likely(it) if it.source in repeated else it for it in picks))

    return replace(reading, needs=tuple(map(picked, reading.needs)))


def is_settled(need: Need, search: Search) -> bool:
    return stands(need, search) or any(it.fit is Fit.SURE for it in picks_for(need, search))


def stands(need: Need, search: Search) -> bool:
    digests = {it.source: passages.digest_of_passage(it) for it in search.passages}
    names = {it.name for it in search.services}
    answering = [it for it in need.picks if it.fit is not Fit.POSSIBLE]
    if not answering:
        return need.stage == MODEL  # that nothing answers is the language model's answer
    return all(it.service in names or digests.get(it.source) == it.digest for it in answering)


def picks_for(need: Need, search: Search) -> tuple[Pick, ...]:
    """The best fit first. Between equals, a row answers a request for a price, and a passage anything else."""
    low, high = thresholds.FOR_A_PRICE
    rows, found = list(_rows(search)), list(_passages(need, search))
    if need.route == Route.FAQ and need.for_a_price < low:  # "would you buy my old Pixel 6?" has a row's words
        rows = [it if _is_taught(search.verdict(it.service)) else replace(it, fit=Fit.POSSIBLE) for it in rows]
    if need.route == Route.QUOTE and need.for_a_price >= high:
        found = [it if it.fit is Fit.SURE else replace(it, fit=Fit.POSSIBLE) for it in found]
    kinds = [rows, found] if need.route == Route.QUOTE else [found, rows]
    order = [Fit.SURE, Fit.LIKELY, Fit.LACKS_ITEM, Fit.LACKS_WORK, Fit.POSSIBLE]
    ranked = sorted((it for kind in kinds for it in kind), key=lambda it: order.index(it.fit))[:MOST_PICKS]
    same_kind = [it for it in ranked if it.fit is ranked[0].fit and bool(it.service) == bool(ranked[0].service)]
    return tuple(it if it in same_kind else replace(it, fit=Fit.POSSIBLE) for it in ranked)


def branches_asked_about(need: Need, shop: Shop, branch: str) -> list[str] | None:
    """The other branches that it names. None unless it speaks of any, by name or not."""
    text = Span.of(need.own_words)
    named = BranchNames.of(shop).mentioned(text.text, everyday_words=text.says("shop|store|branch|location"))
    is_the_other = text.says(f"(?:your|ur) (?=other){any_of('other_branch')}")
    named |= set(shop.branches) if is_the_other and len(shop.branches) == 2 else set()
    is_vague = need.intent is Intent.HOURS and text.says(any_of("other_branch"))
    speaks_of_one = len(shop.branches) > 1 and (is_the_other or is_vague)
    return sorted(named - {branch}) if named - {branch} or speaks_of_one else None


def pick_of(passage: Passage, fit: Fit, quoted: Sequence[float] = ()) -> Pick:
    """It quotes the sentences that answer, with any that they continue, that continue them or that may limit them."""
    every = range(len(passage.sentences))
    places = {at for at, it in enumerate(quoted) if it >= min(_WORTH_QUOTING, max(quoted))}
    if len(every) <= SHORT_PASSAGE or not places:
        places = set(every)
    for at in every[1:]:
        limits = Span.of(passage.sentences[at]).says(any_of("conditions"))
        places |= {at} if at - 1 in places and (limits or passages.continues(passage.sentences[at])) else set()
    for at in reversed(every[1:]):
        places |= {at - 1} if at in places and passages.continues(passage.sentences[at]) else set()
    return Pick(fit, source=passage.source, digest=passages.digest_of_passage(passage), sentences=tuple(sorted(places)))


def usable_passages(search: Search) -> list[Passage]:
    return [it for it in search.passages if passages.for_customers(it) and not _is_overridden(it, search)]


def signs(verdicts: Mapping[str, Verdict]) -> dict[str, tuple[float, float, float]]:
    """What is weighed of each. The two models err apart, and a close second casts doubt."""
    odds = {key: math.log((it.answers + 1e-5) / (1 - it.answers + 1e-5)) for key, it in verdicts.items()}
    strength = {key: odds[key] + 10 * it.likeness for key, it in verdicts.items()}
    return {
        key: (odds[key], it.likeness, max([_NO_RIVAL, *(strength[other] for other in verdicts if other != key)]))
        for key, it in verdicts.items()
    }


def chances(verdicts: Mapping[str, Verdict], weights: thresholds.Weights) -> dict[str, float]:
    """That each is the right pick, likeliest first. One that the owner has taught is certain."""
    odds = {key: sum(map(mul, weights, (*it, 1))) for key, it in signs(verdicts).items()}
    found = {key: 1.0 if _is_taught(verdicts[key]) else 1 / (1 + math.exp(-it)) for key, it in odds.items()}
    return dict(sorted(found.items(), key=lambda it: -it[1]))


def _is_taught(verdict: Verdict) -> bool:
    return verdict.answers == 1


def _at_most_likely(pick: Pick) -> Pick:
    return replace(pick, fit=Fit.LIKELY) if pick.fit is Fit.SURE else pick


def _passages(need: Need, search: Search) -> Iterator[Pick]:
    read = {it.source: it for it in usable_passages(search) if it.source in search.verdicts}
    ranked = chances({it: search.verdicts[it] for it in read}, thresholds.OF_A_PASSAGE)
    for at, (source, chance) in enumerate(ranked.items()):
        if chance >= thresholds.POSSIBLE:
            verdict = search.verdicts[source]
            fit = _fit(chance, verdict, thresholds.SURE_OF_A_PASSAGE, thresholds.LIKELY_PASSAGE)
            pick = pick_of(read[source], Fit.POSSIBLE if at else fit, verdict.quoted)
            yield _at_most_likely(pick) if _is_vague(need, read[source]) and not _is_taught(verdict) else pick


def _is_vague(need: Need, passage: Passage) -> bool:
    """The reader finds the subject of a statement, or of a single word, but can only guess what is asked about it."""
    if need.intent is not Intent.QUESTION or need.borrowed:
        return False
    text = Span.of(need.text)
    is_a_question = "?" in need.own_words or text.says(_QUESTIONING)
    matter = stems_beside(text, "greetings", "courtesies", "asking")
    return not is_a_question or (len(matter) < 2 and matter.isdisjoint(stems(passage.text)))


def _gives_a_turnaround(passage: Passage) -> bool:
    return Span.of(passage.text).says(rf"{any_of('stages')} (?:in|within) (?:\S+ ){{1,4}}(?:hour|day|week)s?")


def _is_overridden(passage: Passage, search: Search) -> bool:
    """It is for all branches, and this branch has its own on the same subject. A notice is about particular days."""
    if passages.is_own(passage) or passage.valid_until:
        return False
    return any(
        search.verdict(own.source).answers >= thresholds.OWN_ANSWERS
        or (own.heading and stems(own.heading) == stems(passage.heading) and own.source in search.verdicts)
        for own in search.passages
        if passages.is_own(own) and not own.valid_until
    )


def _rows(search: Search) -> Iterator[Pick]:
    verdicts = {it.name: search.verdict(it.name) for it in search.services}
    ranked = chances(verdicts, thresholds.OF_A_ROW)
    bars = thresholds.SURE_OF_A_ROW, thresholds.LIKELY_ROW
    best = next((_fit(chance, verdicts[name], *bars) for name, chance in ranked.items()), Fit.POSSIBLE)
    lacking = _lacking(list(verdicts.values()))
    least = thresholds.LACKS_THE_ITEM if lacking is Fit.LACKS_ITEM else thresholds.LACKS_THE_WORK
    for at, (name, chance) in enumerate(ranked.items()):
        if best is not Fit.POSSIBLE and not at:
            yield Pick(Fit.LIKELY if name in search.other_models else best, name)
        elif best is Fit.POSSIBLE and verdicts[name].lacks_item + verdicts[name].lacks_work >= least:
            yield Pick(lacking, name)
        elif chance >= thresholds.POSSIBLE:
            yield Pick(Fit.POSSIBLE, name)


def _lacking(verdicts: Sequence[Verdict]) -> Fit:
    return Fit.LACKS_ITEM if sum(it.lacks_item - it.lacks_work for it in verdicts) > 0 else Fit.LACKS_WORK


def _fit(chance: float, verdict: Verdict, sure: Sequence[thresholds.Bar], likely: Sequence[thresholds.Bar]) -> Fit:
    for fit, bars in ((Fit.SURE, sure), (Fit.LIKELY, likely)):
        if any(chance >= it.chance and verdict.answers >= it.verdict for it in bars):
            return fit
    return Fit.POSSIBLE
