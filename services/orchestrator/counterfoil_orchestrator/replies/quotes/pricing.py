"""From a customer's words and the price list to the lines of a quote."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.quote import Doubt, Pricing, QuoteLine, Service
from counterfoil_orchestrator.replies.checks.service_names import service_names
from counterfoil_orchestrator.replies.quotes.catalogue import Catalogue, Entry, catalogue_of
from counterfoil_orchestrator.replies.quotes.clauses import Clause, Mood, clauses_in
from counterfoil_orchestrator.replies.quotes.lexicon import Kind
from counterfoil_orchestrator.replies.quotes.matching import match
from counterfoil_orchestrator.replies.quotes.quantities import quantity
from counterfoil_orchestrator.replies.quotes.wants import wants_in

MAX_OPTIONS = 6
SHORTLIST = 40
MAX_REQUEST_CHARACTERS = 2_000
MAX_QUOTED_CHARACTERS = 120


def price(requests: Sequence[str], services: tuple[Service, ...]) -> Pricing:
    """`requests` are in the order written: a later one may add a detail to an earlier one, or correct it."""
    everything = Pricing(doubts=(Doubt(" ".join(" ".join(requests).split())[:MAX_QUOTED_CHARACTERS]),))
    if not services or any(len(it) > MAX_REQUEST_CHARACTERS for it in requests):
        return everything
    catalogue = catalogue_of(services)
    wants = wants_in([clauses_in(catalogue.lexicon.read(it), catalogue.units) for it in requests])
    asked = [it for it in wants if it.mood is Mood.ASKS and (it.work or it.other_work)]
    asked = asked or [it for it in wants if it.work or it.other_work] or wants
    told = [it for it in wants if it.mood is Mood.TELLS and not any(it is want for want in asked)]
    sheet = _Sheet(catalogue, {name for it in told for name in it.names})
    for want in _bundled(asked, catalogue):
        sheet.add(want)
    for clause in told:
        if clause.faulty and clause.work and not clause.names & sheet.covered:
            sheet.cautions.append(f'They also wrote "{clause.text[:MAX_QUOTED_CHARACTERS]}". Is the quote complete?')
    if not (sheet.lines or sheet.doubts):
        return everything
    quoted = [it for it in services if it.name in sheet.lines and not any(it.name in said for said in sheet.cautions)]
    cautions = (
        tuple(dict.fromkeys([*sheet.cautions, *_other_models(quoted, requests, services)])) if sheet.lines else ()
    )
    return with_notes(Pricing(tuple(sheet.lines.values()), tuple(dict.fromkeys(sheet.doubts)), cautions), services)


def _other_models(quoted: Sequence[Service], requests: Sequence[str], services: Sequence[Service]) -> Iterator[str]:
    """However the rows were picked, none is ready unless the customer wrote its model."""
    names = service_names(tuple(name for it in services for name in (*it.other_names, it.name)))
    for service in quoted:
        if not any(names.is_for_the_model_in(it, "\n".join(requests)) for it in (service.name, *service.other_names)):
            yield f"They did not write the model as the list has it in {service.name}. Is that what they mean?"


def with_notes(pricing: Pricing, services: Sequence[Service]) -> Pricing:
    """A note in the price list, such as "plus parts", may change a price, so a clerk is asked about it."""
    offered = [line for doubt in pricing.doubts for line in (*doubt.options, doubt.pick) if line]
    names = {line.service for line in (*pricing.lines, *offered) if not line.own_price}
    noted = [it for it in services if it.note and it.name in names]
    asked = [f'Of {it.name}, the price list notes: "{it.note}". Is the quote right?' for it in noted]
    return replace(pricing, cautions=tuple(dict.fromkeys([*pricing.cautions, *asked])))


def shortlist(words: str, services: tuple[Service, ...]) -> list[str]:
    """The names most worth comparing with `words`: first those that share work with them."""
    catalogue = catalogue_of(services)
    related = catalogue.mentioning(term.name for term in catalogue.lexicon.read(words))
    return list(dict.fromkeys(entry.service.name for entry in related + catalogue.entries))[:SHORTLIST]


def line_for(service: Service, count: int) -> QuoteLine | None:
    if service.price is None:
        return None
    terms = service.days, service.working_days, service.is_from, service.up_to, service.subject_to_inspection
    return QuoteLine(service.name, count, service.unit, service.price, *terms, minutes=service.minutes)


def _bundled(wants: list[Clause], catalogue: Catalogue) -> list[Clause]:
    """Joins again what the list sells together, such as "soles and heels"."""
    result: list[Clause] = []
    for want in wants:
        if result and want.items == (last := result[-1]).items and want.names and last.names - want.names:
            both = replace(
                last,
                text=f"{last.text} and {want.text}",
                work=last.work + want.work,
                traits=last.traits + want.traits,
                odd=last.odd + want.odd,
                other_work=last.other_work + want.other_work,
                counts=last.counts or want.counts,
            )
            found = match(both, set(), catalogue).entries
            if found and all(it.is_bundle and both.names <= it.work for it in found):
                result[-1] = both
                continue
        result.append(want)
    return result


class _Sheet:
    """A quote in the making."""

    def __init__(self, catalogue: Catalogue, told: set[str]) -> None:
        self.lines: dict[str, QuoteLine] = {}
        self.doubts: list[Doubt] = []
        self.cautions: list[str] = []
        self.covered: set[str] = set()
        self._catalogue = catalogue
        self._told = told
        self._wanted_for: dict[str, Clause] = {}

    def add(self, want: Clause) -> None:
        found = match(want, self._told, self._catalogue)
        self.covered.update(want.names, *(entry.work for entry in found.entries))
        counted = [self._counted(entry, want) for entry in found.entries]
        lines = [line for line, _ in counted if line]
        words = want.text[:MAX_QUOTED_CHARACTERS]
        if not lines or len(lines) < len(counted) or len(lines) > MAX_OPTIONS:
            self.doubts.append(Doubt(words))
        elif len(lines) > 1:
            self.doubts.append(Doubt(words, tuple(sorted(lines, key=lambda it: (it.unit_price, it.service)))))
        else:
            per = "" if lines[0].unit in ("", "each") else f"it is priced per {lines[0].unit}, and "
            reasons = [*found.unsure, *([] if counted[0][1] else [f"{per}the quantity is not clear"])]
            if (
                want.mood is Mood.TELLS
                and not want.faulty
                and not (want.mending or want.has(Kind.ACTION) or "flat" in want.names)
            ):
                reasons.append("they did not say what is wrong")
            self._enter(lines[0], want, reasons)

    def _counted(self, entry: Entry, want: Clause) -> tuple[QuoteLine | None, bool]:
        asked, usual_parts = want.work + want.places + want.items, self._catalogue.lexicon.usual_parts
        count, certain = quantity(want.counts, entry.unit, entry.terms, asked, usual_parts)
        return line_for(entry.service, count), certain

    def _enter(self, line: QuoteLine, want: Clause, reasons: list[str]) -> None:
        if earlier := self.lines.get(line.service):
            first = self._wanted_for[line.service]
            if (first.items, first.traits) != (want.items, want.traits) and first.mood is want.mood:
                line = replace(line, quantity=line.quantity + earlier.quantity)
                reasons.append("it is asked for more than once")
            elif earlier.quantity != line.quantity or (want.joined and want.names == first.names):
                reasons.append("it is asked for more than once")
        elif any(it.names == want.names and it.items == want.items for it in self._wanted_for.values()):
            reasons.append("it may be meant in place of another line")
        self.lines[line.service] = line
        self._wanted_for[line.service] = want
        if reasons:
            self.cautions.append(f"Is {line.quantity} × {line.service} what they mean? Note that {'; '.join(reasons)}.")
