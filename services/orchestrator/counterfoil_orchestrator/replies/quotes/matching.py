"""Narrows the price list to the service that one piece of work means.

The stages are: services that share a word with it; those that nothing in it rules out; those that explain the most of
it; those that need the least assumed. One left is a match only if no work that was asked for goes unexplained.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from counterfoil_orchestrator.replies.quotes.catalogue import Catalogue, Entry
from counterfoil_orchestrator.replies.quotes.clauses import Clause
from counterfoil_orchestrator.replies.quotes.lexicon import Kind, Term, parts_of
from counterfoil_orchestrator.replies.quotes.spelling import stem


@dataclass(frozen=True)
class Match:
    entries: tuple[Entry, ...] = ()
    """One if it is found, several to choose between, and none if the work is not listed."""
    unsure: tuple[str, ...] = ()
    """What was said, or left unsaid, that a clerk should weigh."""


@dataclass(frozen=True)
class _Fit:
    entry: Entry
    explained: frozenset[str]
    missing_work: frozenset[str]
    assumed: frozenset[str]
    """What the service is limited to, and the customer did not say."""


def match(want: Clause, told: set[str], catalogue: Catalogue) -> Match:
    """`told` is the work that the customer spoke of without asking for it, which can settle a choice."""
    if want.other_work:
        return Match()
    lineage = {it for item in want.items for it in catalogue.lexicon.lineage(item.name)}
    near = catalogue.mentioning(want.names or lineage | want.chatter)
    fits = [_fit(it, want, told, lineage, catalogue) for it in near]
    allowed = [it for it in fits if not _is_ruled_out(it.entry, want, lineage, catalogue)]
    best = _widest(_widest(allowed, lambda fit: fit.explained & want.names), lambda fit: fit.explained)
    best = [fit for fit in best if want.either or want.names <= fit.explained]
    if "replace" in want.mending:
        best = [it for it in best if it.entry.is_bundle or it.missing_work.isdisjoint(it.entry.named(Kind.ACTION))]
    if not best or want.names - {name for fit in best for name in fit.explained}:
        return Match()
    refused = [it for it in fits if it not in allowed and want.names >= it.entry.work]
    if refused and all(fit.missing_work or ("item" in fit.assumed and len(best) == 1) for fit in best):
        return Match()  # the work is listed, but for something else
    if len({fit.explained for fit in best}) == 1:
        best = _least(best, lambda fit: bool(fit.missing_work))
        best = _least(best, lambda fit: -len(told & fit.entry.work))
        best = _least(best, lambda fit: -len(want.mending.intersection(fit.entry.named(Kind.MENDING)) - {"replace"}))
        best = _least(best, lambda fit: "replace" in want.mending and "repair" in fit.entry.named(Kind.MENDING))
        best = _least(best, lambda fit: bool(fit.assumed))
    services = {fit.entry.service: fit for fit in best}
    if len(services) > 1:
        return Match(tuple(fit.entry for fit in services.values()))
    fit = best[0]
    is_for_another_item = want.other_items and not want.items and fit.entry.named(Kind.ITEM)
    if is_for_another_item or not _is_the_work(fit, want, catalogue.lexicon.own_words):
        return Match()
    return Match((fit.entry,), tuple(dict.fromkeys(_unsure(fit, want, catalogue))))


def _widest(fits: list[_Fit], measure: Callable[[_Fit], frozenset[str]]) -> list[_Fit]:
    measures = set(map(measure, fits))
    return [fit for fit in fits if not any(measure(fit) < other for other in measures)]


def _least(fits: list[_Fit], measure: Callable[[_Fit], int]) -> list[_Fit]:
    least = min(map(measure, fits))
    return [fit for fit in fits if measure(fit) == least]


def _traits_for(entry: Entry, want: Clause) -> list[Term]:
    """The item's material is the service's only if that treats the whole item."""
    of_a_part = entry.named(Kind.PART) and not entry.named(Kind.ITEM)
    own = {it.group for it in want.traits}
    return want.traits + [
        it for it in want.item_traits if it.group not in own and not (of_a_part and it.group == "material")
    ]


def _fit(entry: Entry, want: Clause, told: set[str], lineage: set[str], catalogue: Catalogue) -> _Fit:
    traits = {it.name for it in _traits_for(entry, want)}
    items = set(entry.named(Kind.ITEM))
    spoken = want.names | {it.name for it in want.places}
    explained = (spoken & entry.work) | (want.names & entry.asides) | (traits & set(entry.named(Kind.TRAIT)))
    explained |= want.names & {entry.unit.name}
    explained |= {it for item in items & lineage for it in catalogue.lexicon.lineage(item)}
    explained.discard(catalogue.lexicon.usual_item)
    missing = entry.work - spoken - told
    if entry.is_either and spoken & entry.work and len(missing) == 1:
        missing = frozenset()
    assumed = {family for family, names in entry.traits.items() if not names & traits}
    assumed |= set(entry.named(Kind.CHATTER)) - want.chatter
    is_named_by_model = entry.traits.get("model", set()) & traits
    if items and not (items & lineage or is_named_by_model) and catalogue.lexicon.usual_item not in items:
        assumed.add("item")
    return _Fit(entry, frozenset(explained), missing, frozenset(assumed))


def _is_ruled_out(entry: Entry, want: Clause, lineage: set[str], catalogue: Catalogue) -> bool:
    asked = _traits_for(entry, want)
    for family, names in entry.traits.items():
        said = {it.name for it in asked if it.group == family}
        # An Air M2 is no Air M1, although both are Airs.
        is_another = bool(said - names and names - said) if family == "model" else said and not said & names
        if is_another or names <= want.refused:
            return True
    if not want.items:
        return False
    if items := entry.named(Kind.ITEM):
        narrowest = {it.name for it in want.items} - {
            up for it in want.items for up in catalogue.lexicon.lineage(it.name)[1:]
        }
        return not any(it in lineage or narrowest.intersection(catalogue.lexicon.lineage(it)) for it in items)
    main, every = catalogue.lexicon.trades[:1], {*catalogue.lexicon.trades, *catalogue.item_trades}
    trades = main if entry.service.unit == "pair" else every
    return not all(it.group and it.group in trades for it in want.items)


def _is_the_work(fit: _Fit, want: Clause, own_words: set[str]) -> bool:
    entry = fit.entry
    mending = set(entry.named(Kind.MENDING))
    parts = entry.named(Kind.PART)
    if "replace" in want.mending and mending == {"repair"} and "flat" not in parts:
        return False
    if not entry.work:
        return bool(mending & want.mending) and not fit.assumed
    if not fit.missing_work:
        return True
    if fit.missing_work.isdisjoint(parts):
        return bool(parts and "replace" not in want.mending) or entry.is_bundle
    if entry.is_bundle and want.has(Kind.PART) and want.has(Kind.ACTION) and fit.missing_work <= own_words:
        return True  # sharpening a blade is part of "Blade sharpen and balance"
    # "A slider" is a zip slider, but "a zip" is not.
    return parts[-1] not in fit.missing_work and not entry.is_bundle and not want.traits


def _unsure(fit: _Fit, want: Clause, catalogue: Catalogue) -> Iterator[str]:
    entry = fit.entry
    yield from (f'they wrote "{it}"' for it in want.odd if stem(it.casefold()) not in map(stem, entry.work))
    if not want.items:
        yield from (f'they wrote "{it}"' for it in want.other_items)
    elif not entry.named(Kind.ITEM):
        parts = entry.work & catalogue.lexicon.usual_parts
        yield from (f'it is for a "{it.written}"' for it in want.items if parts - parts_of(it.group))
    mends_any_fault = set(entry.named(Kind.MENDING)) == {"repair"} and not fit.missing_work
    if "replace" not in want.mending and not want.has(Kind.ACTION) and not mends_any_fault:
        yield from (f'they wrote "{it}"' for it in want.symptoms)
    if len(entry.work - fit.missing_work) == 1 and fit.missing_work & catalogue.lexicon.own_words:
        yield "they gave only part of its name"
    if fit.missing_work.intersection(entry.named(Kind.ACTION)) and not entry.is_bundle:
        yield "they did not say what should be done"
    limits = {"model", "item"} if want.items else {"model"}
    if entry.named(Kind.ITEM) or not entry.named(Kind.PART):
        limits.add("material")
    yield from (f"they did not say that it is that {it}" for it in sorted(fit.assumed & limits))
    for trait in want.traits + want.item_traits:
        is_usual = trait.group == "material" and trait.name in catalogue.lexicon.usual_materials
        is_usual = is_usual and not (trait in want.traits and entry.named(Kind.PART))
        is_harmless = trait.group in ("wearer", "end", "bulk", "model", "extent")
        if not (trait.group in entry.traits or is_usual or is_harmless):
            yield f'they wrote "{trait.written}"'
