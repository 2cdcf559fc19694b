"""Whether the prices, quantities and turnaround in a sentence are the quote's."""

from collections.abc import Hashable, Sequence
from decimal import Decimal

from babel.numbers import format_currency

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine
from counterfoil_orchestrator.replies.checks import tax
from counterfoil_orchestrator.replies.checks.numbers import read_number
from counterfoil_orchestrator.replies.checks.service_names import ServiceNames, service_names, words_in
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, phrases
from counterfoil_orchestrator.replies.checks.values import Kind, Value, currency_sign, days
from counterfoil_orchestrator.replies.checks.words import stems

_ABOUT_A_PRICE = stems("""
    cost price charge total together altogether overall come quote per usual usually normally typically around take
    turnaround allow plus x make need new start least minimum between range depend want mean choose option ready
    done finished run apiece fit fitted fitting looking look work out add sum bring brings roughly approximately
""")
_AT_LEAST = r"from|at least|start(?:s|ing)?|minimum|upwards?|or more|between"
_SEVERAL = r"both|all|two|three|four|five|six|(?<![£$€.\d])[2-9](?= [a-z])"
_TOTAL = r"total|altogether|in all|overall|all together|for (?:both|everything|the lot)"


def quote_words(quote: Quote) -> frozenset[str]:
    terms = " subject inspection inspect final" if any(it.subject_to_inspection for it in quote.priced) else ""
    terms += " same day" if any(it.days == 0 for it in quote.priced) else ""
    return _ABOUT_A_PRICE | stems(" ".join(f"{it.service} {it.unit}" for it in quote.priced) + terms)


def check_quoted(
    sentence: Span, previous: Span | None, values: Sequence[Value], quote: Quote
) -> tuple[list[Value], list[Finding]]:
    """The values that the quote bears out, and a finding for each other price or length of time."""
    right: list[Value] = []
    findings: list[Finding] = []
    prices = [it for it in values if it.kind == Kind.PRICE]
    remarks = tax.remarks_in(sentence, prices, quote.tax) if quote.tax else []
    start = sentence.start
    for clause in clauses(sentence):
        if not (own := [it for it in values if it.span in clause]):
            continue
        # The service may be named a clause or two before its figure.
        lead, start = sentence.part(start, clause.end), clause.end
        scopes = clause, lead, sentence.part(sentence.start, clause.end)
        lines = next(filter(None, (_named(it, quote) for it in scopes)), [])
        for value in own:
            figures, fault = _figures(value, lines, quote), ""
            if value.kind == Kind.PRICE and not _is_of_another_model(scopes, lines, quote):
                listed = _amounts(value, lead, lines, quote)
                if clause.starts_with("and|&") and (both := _named(lead, quote)):
                    listed.add(sum((it.amount for it in both), Decimal(0)))
                extra = {it.is_extra for it in remarks if it.about is value}
                figures = {(currency_sign(quote.currency), it) for it in _as_taxed(listed, value, extra, lead, quote)}
                if quote.tax and value.meaning in {(currency_sign(quote.currency), it) for it in listed} - figures:
                    fault = f"{tax.how_it_applies(quote.tax)} "
            if value.kind == Kind.QUANTITY and previous and not lines and not sentence.says(f"all|{_TOTAL}"):
                figures |= _figures(value, _named(previous, quote), quote)
            if value.meaning in figures and _keeps_its_terms(value, sentence, lines, quote):
                right.append(value)
            elif value.kind in (Kind.PRICE, Kind.QUANTITY):
                findings.append(value.span.finding(value.kind, fault + describe(quote)))
    for remark in remarks:
        if remark.about in right or (not remark.about and quote.tax and remark.is_extra != quote.tax.included):
            remark.span.strike()
    if quote.tax and any(it.kind == Kind.PRICE for it in right) and len(prices) > 1:
        sentence.strike_all(phrases(rf"(?<=░\s)(?:in |of )?{tax.called(quote.tax)}"))  # "plus $24.57 HST"
    return right, findings


def _names(quote: Quote) -> ServiceNames:
    return service_names(tuple(it.service for it in quote.priced))


def _is_of_another_model(scopes: Sequence[Span], lines: Sequence[QuoteLine], quote: Quote) -> bool:
    is_another = _names(quote).is_for_another_model
    return any(all(is_another(it.service, scope.folded) for it in lines or quote.priced) for scope in scopes)


def _named(span: Span, quote: Quote) -> list[QuoteLine]:
    """The lines with a word here that no better match accounts for."""
    if exactly := _names(quote).named_in(span.folded, ""):
        return [it for it in quote.priced if it.service in exactly]
    words = words_in(span.folded)
    shared = [(line, words & words_in(line.service)) for line in quote.priced]
    in_full = [mine for line, mine in shared if mine == words_in(line.service)]
    shared = [(line, mine) for line, mine in shared if mine not in in_full or mine == words_in(line.service)]
    return [line for line, mine in shared if mine and not any(mine < theirs for _, theirs in shared)]


def _figures(value: Value, named: Sequence[QuoteLine], quote: Quote) -> set[Hashable]:
    """The quantities, model numbers, turnarounds and rate of tax."""
    lines = named or quote.priced
    if value.kind == Kind.NUMBER:
        in_names = {read_number(word) or word for it in lines for word in words_in(it.service)}
        return {*in_names, *(Decimal(len(it)) for it in _wholes(quote)), *(Decimal(it.quantity) for it in lines)}
    if value.kind != Kind.QUANTITY:
        return set()
    timed = sorted((it for it in lines if it.days is not None), key=lambda it: (it.days or 0, it.minutes or 0))
    slowest = timed if quote.options else timed[-1:]
    times = {
        ("minute", Decimal(it.minutes)) if it.minutes else days(it.days or 0, working=it.working_days) for it in slowest
    }
    return {*times, ("percent", quote.tax.percent)} if quote.tax else times


def _wholes(quote: Quote) -> list[list[QuoteLine]]:
    """What a total may be of: the drafted lines, those in a member of staff's own words, or both."""
    wholes = ([it for it in quote.lines if it.typed in kinds] for kinds in ({False}, {True}, {False, True}))
    return list(filter(None, wholes))


def _amounts(value: Value, lead: Span, named: Sequence[QuoteLine], quote: Quote) -> set[Decimal]:
    """What the price may be, as the list gives it."""
    lines = named or quote.priced
    wholes = _wholes(quote)
    totals = {sum((it.amount for it in whole), Decimal(0)) for whole in wholes}
    totals |= {sum((it.highest_amount for it in whole), Decimal(0)) for whole in wholes}
    each = {price for it in lines for price in (it.unit_price, it.up_to or it.unit_price)}
    amounts = {amount for it in lines for amount in (it.amount, it.highest_amount)}
    if lead.after(value.span).starts_with(r"each|per|apiece|an?"):
        return each
    if lead.says(_TOTAL):
        return totals
    if len(lines) > 1 and not quote.options:
        return totals | ({sum((it.amount for it in lines), Decimal(0))} if named else each | amounts)
    return amounts if lead.says(_SEVERAL) and not lead.before(value.span).ends_with("at|x") else amounts | each


def _as_taxed(listed: set[Decimal], value: Value, extra: set[bool], lead: Span, quote: Quote) -> set[Decimal]:
    """`extra` is what the sentence says of this price. One that tax is added to must not pass for the whole."""
    if not quote.tax or quote.tax.included:
        return set() if True in extra else listed
    charged, its_name = set(map(quote.with_tax, listed)), tax.called(quote.tax)
    if extra:
        return set() if len(extra) > 1 else listed if True in extra else charged
    text = lead.sheet.whole
    # That earlier prices were before tax does not tell the customer that their total is.
    is_explained = text.part(value.span.end if lead.says(_TOTAL) else 0, text.end).says(its_name)
    the_tax = {quote.with_tax(it) - it for it in listed if lead.says(its_name)}
    return charged | the_tax | (listed if is_explained else set())


def _keeps_its_terms(value: Value, sentence: Span, named: Sequence[QuoteLine], quote: Quote) -> bool:
    """A "from" price is not the price."""
    floors = [it for it in quote.priced if it.is_from and not it.up_to]
    least = {price for it in floors if it in (named or floors) for price in (it.unit_price, it.amount)}
    least |= {quote.total} if any(it in floors for it in quote.lines) else set()
    is_a_floor = any(
        value.meaning == (currency_sign(quote.currency), price) for price in (*least, *map(quote.with_tax, least))
    )
    return not is_a_floor or sentence.says(_AT_LEAST)


def describe(quote: Quote) -> str:
    plus = f" {'including' if quote.tax.included else 'plus'} {quote.tax.name}" if quote.tax else ""

    def money(amount: Decimal, *, is_from: bool) -> str:
        return ("from " if is_from else "") + format_currency(amount, quote.currency, locale="en")

    def line(it: QuoteLine) -> str:
        count = f" × {it.quantity}" if it.quantity > 1 else ""
        time = "" if it.days is None else f", {it.days} {'working ' * it.working_days}day{'s' * (it.days != 1)}"
        time = f", {it.minutes} minutes" if it.minutes else time
        return f"{it.service}{count}: {money(it.amount, is_from=it.is_from)}{plus}{time}."

    said = []
    if drafted := quote.as_drafted:
        said += ["The quote has", *map(line, drafted.priced)]
        if len(drafted.lines) > 1 or drafted.total_with_tax != drafted.total:
            total = money(drafted.total_with_tax, is_from=drafted.is_from)
            said.append(f"Total{' with tax' * bool(quote.tax)}: {total}.")
    # A row that the text merely names has not been quoted, so it is in no total.
    typed = [line(it) for it in quote.lines if it.typed]
    return " ".join([*said, "The price list has", *typed] if typed else said)
