"""From the rows that a reader picked, and the price list as it is now, to the lines of a quote."""

import re
from collections.abc import Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, QuoteLine, Service
from counterfoil_orchestrator.replies.text.numbers import NUMBER, in_digits, read_number
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import any_of, stems
from counterfoil_orchestrator.replies.understand.needs import quoted

MAX_OPTIONS = 6
MOST_BELIEVED = 50
MAX_QUOTED_CHARACTERS = 120

_WHOLE_JOBS = ("", "each", "item", "piece", "job", "set", "pair")


def pricing(needs: Sequence[Need], services: Sequence[Service]) -> Pricing:
    """`needs` are in the order written: a later message may add a detail to an earlier one, or correct it."""
    listed = {it.name: it for it in services}
    picked = [(need, it) for need in needs for it in need.picks if it.is_used and it.service in listed]
    wanted: dict[str, tuple[Need, Pick]] = {}
    for need, pick in picked:
        # Of two mentions of one piece of work, the one that counts it stands, and else the surer.
        if pick.service not in wanted or need.count or (pick.fit is Fit.SURE and not wanted[pick.service][0].count):
            wanted[pick.service] = need, pick
    lines, cautions = [], []
    for need, pick in wanted.values():
        service = listed[pick.service]
        count, is_clear = (pick.quantity, True) if pick.quantity else quantity(need, service, is_alone=len(wanted) == 1)
        note = "" if is_clear else " Note that the quantity is not clear."
        if need.leans and any(it.input_version < need.input_version for it, _ in wanted.values()):
            note += " It may be meant in place of another line."
        if line := line_for(service, count):
            lines.append(line)
            asked = f"Is {count} × {line.service} what they mean by {quoted(need.text)}?{note}"
            cautions += [asked] if note or pick.fit is Fit.LIKELY else []
    answered = [need for need, pick in picked if listed[pick.service].price is not None]
    completed_later = [it for it in needs if it.input_version < needs[-1].input_version and needs[-1].leans]
    doubts = (_doubt(it, listed) for it in needs if it not in (*answered, *completed_later))
    return with_notes(Pricing(tuple(lines), tuple(dict.fromkeys(doubts)), tuple(cautions)), services)


def _doubt(need: Need, listed: dict[str, Service]) -> Doubt:
    words, fits = " ".join(need.text.split())[:MAX_QUOTED_CHARACTERS], {it.fit for it in need.picks}
    rows = [listed[it.service] for it in need.picks if it.fit is Fit.LACKS_WORK and it.service in listed]
    options = [line for it in rows if (line := line_for(it, quantity(need, it, is_alone=True)[0]))]
    if Fit.LACKS_ITEM in fits or len(rows) > MAX_OPTIONS:
        return Doubt(words, lacks="item" if Fit.LACKS_ITEM in fits else "work")
    if len(options) > 1:
        return Doubt(words, tuple(sorted(options, key=lambda it: (it.unit_price, it.service))))
    return Doubt(words, closest=tuple(it.service for it in need.picks if it.service)[:3])


def quantity(need: Need, service: Service, *, is_alone: bool) -> tuple[int, bool]:
    """How many units, and whether that is clear. One line alone names its unit, so it is true of any number."""
    counted, unit = in_digits(Span.of(need.count)), Span.of(service.unit)
    is_of_the_unit = bool(stems(service.unit) & stems(need.count))
    figure = re.search(NUMBER, counted.folded.replace("both", "2"))
    count = int(read_number(figure[0]) or 0) if figure else None
    if unit.says(rf"\d\w*|{any_of('measures')}"):  # two metres may be the drop, or what is to come off
        return count if count and is_of_the_unit else 1, False
    if not need.count:
        return 1, is_alone or unit.folded in _WHOLE_JOBS or bool(
            stems(service.unit) & stems(f"{need.text} {service.name}")
        )
    if not count or count > MOST_BELIEVED:
        return 1, unit.folded == "pair" and not is_of_the_unit
    if unit.folded in ("pair", "set") and not is_of_the_unit and not counted.says(r"x\d+|\d+x?$"):
        return (1, counted.says("both")) if count == 2 else (count, False)  # two shoes are one pair
    return count, is_of_the_unit or unit.folded in _WHOLE_JOBS or not counted.says("pairs?")


def with_notes(pricing: Pricing, services: Sequence[Service]) -> Pricing:
    """A note in the price list, such as "plus parts", may change a price, so a clerk is asked about it."""
    offered = [line for doubt in pricing.doubts for line in doubt.options]
    names = {line.service for line in (*pricing.lines, *offered) if not line.own_price}
    noted = [it for it in services if it.note and it.name in names]
    asked = [f'Of {it.name}, the price list notes: "{it.note}". Is the quote right?' for it in noted]
    return replace(pricing, cautions=tuple(dict.fromkeys([*pricing.cautions, *asked])))


def line_for(service: Service, count: int) -> QuoteLine | None:
    if service.price is None:
        return None
    terms = service.days, service.working_days, service.is_from, service.up_to, service.subject_to_inspection
    return QuoteLine(service.name, count, service.unit, service.price, *terms, minutes=service.minutes)
