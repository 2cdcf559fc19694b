"""A price list, read as terms and indexed by them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.replies.quotes.lexicon import Kind, Lexicon, Term
from counterfoil_orchestrator.replies.quotes.quantities import with_models

_ASIDE = re.compile(r"\(|\b(?=(?:incl?|including|with|per|up to|excl|excluding)\b)", re.IGNORECASE)
_BUNDLE = re.compile(r"\band\b|[&+]", re.IGNORECASE)
_EITHER = re.compile(r"\bor\b|/", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """One name of a service."""

    service: Service
    terms: tuple[Term, ...]
    unit: Term
    asides: frozenset[str]
    """Work that the name mentions in passing, like the tube in "Flat repair (with tube)"."""
    is_bundle: bool
    is_either: bool

    def named(self, *kinds: Kind) -> list[str]:
        return [term.name for term in self.terms if term.kind in kinds]

    @cached_property
    def work(self) -> frozenset[str]:
        return frozenset(self.named(Kind.PART, Kind.ACTION))

    @cached_property
    def traits(self) -> dict[str, set[str]]:
        families = defaultdict(set)
        for term in self.terms:
            if term.kind is Kind.TRAIT:
                families[term.group].add(term.name)
        return dict(families)


class Catalogue:
    def __init__(self, services: tuple[Service, ...]) -> None:
        names = [(service, name) for service in services for name in (service.name, *service.other_names)]
        self.lexicon = Lexicon([name for _, name in names], {service.unit for service in services})
        self.entries = [self._entry(service, name) for service, name in names]
        self.units = {entry.unit.name for entry in self.entries} - {"each"}
        self.item_trades = {it.group for entry in self.entries for it in entry.terms if it.kind is Kind.ITEM}
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, entry in enumerate(self.entries):
            for name in entry.work or entry.named(Kind.ITEM, Kind.CHATTER):
                self._places[name].append(place)

    def mentioning(self, names: Iterable[str]) -> list[Entry]:
        return [self.entries[place] for place in sorted({it for name in names for it in self._places.get(name, ())})]

    def _entry(self, service: Service, name: str) -> Entry:
        main = _ASIDE.split(re.sub(r"\([^()]*\)", "", name))[0] or name
        terms = with_models(self.lexicon.read(name, as_typed=False))
        asides = {it.name for it in terms if it.is_work or it.kind is Kind.CHATTER}
        outside = self.lexicon.read(main, as_typed=False)
        asides -= {it.name for it in outside}
        if all(it.kind is Kind.ITEM for it in outside):  # in "Shirt (Laundry)", the heading is the work
            asides -= {it.name for it in terms if it.is_work}
        # A figure in a name, such as the 12 of "12-string", sets the service apart as a model does.
        terms = [replace(it, kind=Kind.TRAIT, group="model") if it.kind is Kind.NUMBER else it for it in terms]
        kept = tuple(it for it in terms if it.name not in asides and it.name != "measure")
        *_, unit = self.lexicon.read(f"each {service.unit}", as_typed=False)
        unit = replace(unit, written=service.unit)
        return Entry(service, kept, unit, frozenset(asides), bool(_BUNDLE.search(main)), bool(_EITHER.search(main)))


catalogue_of = lru_cache(maxsize=8)(Catalogue)
