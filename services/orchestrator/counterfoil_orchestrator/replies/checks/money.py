"""Whether what a clause says is owed, paid or estimated is what its orders' records say."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum

from babel.numbers import format_currency

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.replies.checks.orders import Clause
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, phrases
from counterfoil_orchestrator.replies.checks.values import Kind, Value, currency_sign
from counterfoil_orchestrator.replies.checks.words import NEGATION
from counterfoil_orchestrator.replies.status.disclosure import disclosed


class _Role(StrEnum):
    """What an amount is said to be, by the words that say so. The first that fits counts."""

    PAID = r"paid|deposit|put down"
    CREDIT = r"(?:in )?credit(?: balance| of)?|we owe|overpaid|owed to you|(?:you're|you are) owed"
    OWED = r"balance(?: due)?|ow(?:e|es|ed|ing)|outstanding|(?:left |still )?to pay|due|left|remaining|payable"
    ESTIMATE = r"estimated?|quoted?"
    UNSAID = r"total|altogether|costs?|price|comes? to|pay"


_ONLY_OF_AN_ACCOUNT = r"balance|ow(?:e|es|ed|ing)|outstanding|(?:left|still) to pay|in credit"
_NOTHING_OWED = phrases(
    r"paid (?:for )?in full|(?:fully|all|already) (?:been )?(?:paid|settled)(?: for| up)?(?: in full)?|paid up"
    r"|(?:(?<=is\s)|(?<=[^\w\s]s\s)|(?<=are\s)|(?<=been\s))(?:paid|settled)(?: for)?"
    r"|(?:nothing|no (?:money|payment|balance)|(?:isn't|not) anything)(?: is| more| else| further| left| still){0,2}"
    r" (?:to pay|ow(?:ed|ing)|due|outstanding)|no (?:outstanding )?balance"
    r"|(?:don't|do not) owe(?: us)? (?:anything|a thing)|owe(?: us)? nothing|balance is (?:zero|nil|clear)"
)
_NOT_THE_WHOLE = r"plus|\+|before|excluding|ex|each|per|off|or so"
_NOT_EXACT = r"from|under|over|less than|more than|at least|up to"


def check_money(
    sentence: Span, clauses: Sequence[Clause], values: Sequence[Value], sources: Sources
) -> tuple[list[Value], list[Finding]]:
    """The amounts that the records settle, and a finding for each that only they could have borne out."""
    settled: list[Value] = []
    findings: list[Finding] = []
    role, borne_out = _Role.UNSAID, []
    for clause in clauses:
        span, orders = clause.span, _orders_of(clause, sources)
        amounts = [it for it in values if it.span in span and _amount(it, sources) is not None]
        if not amounts:
            findings += _check_nothing_owed(span, orders, sources)
        # In "you owe £5 on one and £9 on the other", the second amount is of the same kind.
        role = next((it for it in _Role if span.says(it)), role)
        for amount in amounts:
            if _is_exact(amount, span) and _amount(amount, sources) == _figure(role, span, orders, sources):
                settled.append(amount)
                borne_out += [*span.find(phrases(_Role.UNSAID)), *sentence.find(phrases(role))]
            elif _is_of_an_account(amount, span, sources):
                settled.append(amount)
                findings.append(amount.span.finding(Kind.PRICE, _describe(orders, sources)))
    for words in borne_out:
        words.strike()
    return settled, findings


def _amount(value: Value, sources: Sources) -> Decimal | None:
    """In the shop's currency, which goes without saying in "you owe 42.50"."""
    match value.kind, value.meaning:
        case Kind.PRICE, (sign, Decimal() as amount) if sign == currency_sign(sources.context.shop.currency):
            return amount
        case Kind.NUMBER, Decimal() as amount if "." in value.span.text:
            return amount
    return None


def _orders_of(clause: Clause, sources: Sources) -> list[Order]:
    numbers = {job.order_id for job in clause.jobs}
    return [disclosed(it, sources.context) for it in sources.evidence.orders if it.id in numbers]


def _check_nothing_owed(clause: Span, orders: Sequence[Order], sources: Sources) -> Iterator[Finding]:
    """Beside a passage or a quote, the words may be about something else, and are left to the other checks."""
    for words in clause.find(_NOTHING_OWED):
        if clause.before(words).says(rf"{NEGATION}|if|once|when|until|unless|must|will|to be"):
            continue
        if orders and all(it.balance is not None and it.balance <= 0 for it in orders):
            words.strike()
        elif orders and not (sources.passages or sources.evidence.quote):
            yield words.finding(Kind.PRICE, _describe(orders, sources))


def _is_exact(amount: Value, clause: Span) -> bool:
    before, after = clause.before(amount.span), clause.after(amount.span)
    is_qualified = before.ends_with(_NOT_EXACT) or after.starts_with(_NOT_THE_WHOLE) or after.folded.lstrip()[:1] == "+"
    return not (is_qualified or clause.says(NEGATION))


def _figure(role: _Role, clause: Span, orders: Sequence[Order], sources: Sources) -> Decimal | None:
    """Said of several orders, an amount must be their sum."""
    if clause.says("total|altogether|in all") and len(sources.evidence.orders) > 1 and not clause.says("on|for"):
        orders = [disclosed(it, sources.context) for it in sources.evidence.orders]
    balance = _sum([it.balance for it in orders])
    return {
        _Role.PAID: None,
        _Role.CREDIT: balance and -balance,
        _Role.OWED: balance,
        _Role.ESTIMATE: _sum([it.estimate for it in orders]),
        _Role.UNSAID: _sum([it.awaited_estimate for it in orders]) or balance,
    }[role]


def _sum(amounts: Sequence[Decimal | None]) -> Decimal | None:
    return sum(filter(None, amounts), Decimal(0)) if amounts and None not in amounts else None


def _is_of_an_account(amount: Value, clause: Span, sources: Sources) -> bool:
    """Otherwise a passage, the quote or the price list may yet support it."""
    if any(amount.agrees_with(it) for fact in sources.facts for it in fact.values):
        return False
    on_record = {abs(it) for order in sources.evidence.orders for it in (order.balance, order.estimate) if it}
    is_on_record = _amount(amount, sources) in on_record
    is_an_orders_estimate = clause.says(_Role.ESTIMATE) and any(it.estimate for it in sources.evidence.orders)
    return clause.says(_ONLY_OF_AN_ACCOUNT) or ((is_on_record or is_an_orders_estimate) and not sources.evidence.quote)


def _describe(orders: Sequence[Order], sources: Sources) -> str:
    def money(amount: Decimal) -> str:
        return format_currency(abs(amount), sources.context.shop.currency, locale="en")

    def line(order: Order) -> str:
        if not order.is_theirs:
            return f"{order.id} is not on file under this contact, who is told no amounts."
        balance = "no balance on record"
        if order.balance is not None:
            balance = f"{money(order.balance)} {'in credit' if order.balance < 0 else 'left to pay'}"
        return f"{order.id} has {balance}{f', and an estimate of {money(order.estimate)}' if order.estimate else ''}."

    return " ".join(map(line, orders)) or "No order was looked up for this reply."
