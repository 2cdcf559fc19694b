"""A proposal as a commented `shop.toml`. No I/O."""

import re
from collections.abc import Iterator

import tomlkit

from counterfoil_lookup.proposing.proposal import Proposal
from counterfoil_lookup.settings import UNDECIDED
from counterfoil_shop.newest_file import pattern_for

_CONFIRM = "# CONFIRM:"
_OPTIONAL_COLUMNS = {
    "branch": "needed only if there are several branches",
    "updated_at": "when the order last changed",
    "item": "what was left for repair, in words that the customer may see",
    "phone": "the customer's",
    "email": "the customer's",
    "name": "the customer's, for staff to see and to greet them by",
    "surname": "only if it has a column of its own",
    "balance": "what is left to pay, with tax",
    "estimate": "the price that awaits a go-ahead, with tax",
}


def unconfirmed(settings: str) -> Iterator[tuple[int, str]]:
    """The line and question of each guess that still has its mark."""
    for number, line in enumerate(settings.split("\n"), 1):
        if found := re.match(rf"\s*{_CONFIRM}(.*)", line):
            yield number, f"{found[1].strip()} Once the lines below are right, delete this one."


def settings_text(proposal: Proposal, source: str, encoding: str) -> str:
    parts = (_shop(proposal), _branches(proposal), _orders(proposal, source, encoding), _columns(proposal))
    return "\n".join("\n".join(lines) + "\n" for lines in (*parts, _stages(proposal), _quotes()))


def _shop(proposal: Proposal) -> Iterator[str]:
    yield "# These settings were proposed from your export. `counterfoil check` lists what is left for you to decide,"
    yield "# and `counterfoil orders preview` shows how your orders are read.\n"
    yield f"{_CONFIRM} What do customers call your shop?"
    yield 'name = "My Repair Shop"'
    if proposal.country_is_a_guess:
        yield f"{_CONFIRM} Is the shop in {proposal.country}? That decides how phone numbers and dates are read."
    yield f"country = {_quoted(proposal.country)}"
    yield f"currency = {_quoted(proposal.currency)}"


def _branches(proposal: Proposal) -> Iterator[str]:
    which = "Are these your branches" if proposal.branches else "No column names a branch. Is there just one"
    yield f"{_CONFIRM} {which}, on {proposal.timezone} time?"
    for key, name in (proposal.branches or {"main": "Main"}).items():
        yield f"[branches.{key if key.isascii() else _quoted(key)}]"
        yield f"name = {_quoted(name)}"
        yield f"timezone = {_quoted(proposal.timezone)}"


def _orders(proposal: Proposal, source: str, encoding: str) -> Iterator[str]:
    yield "[orders]"
    advice = "save each new export over this file" if pattern_for(source) == source else "the newest match is read"
    yield f"source = {_quoted(pattern_for(source))} # {advice}"
    if encoding:
        yield f"encoding = {_quoted(encoding)}"
    if proposal.other_sheets:
        yield f"{_CONFIRM} Are all the orders on this sheet? The workbook also has {_listed(proposal.other_sheets)}."
        yield f"sheets = [{_quoted(proposal.sheet)}]"
    if proposal.date_order:
        yield f"date_order = {_quoted(proposal.date_order)} # as the export's dates show"
    if proposal.id_formats:
        yield f"{_CONFIRM} Is this the number on the customer's ticket, with a # for each digit, leading zeros too?"
        yield f"id_formats = [{_listed(proposal.id_formats)}]"
    else:
        yield '# id_formats = ["R-####"] # needed: the shape of your order numbers, with a # for each digit'


def _columns(proposal: Proposal) -> Iterator[str]:
    yield f"{_CONFIRM} Does each column hold what it is taken for? `counterfoil orders preview` shows."
    yield "[orders.columns]"
    needed = {"id": "needed: the order's number", "stage": "needed: how far the repair has come"}
    for key, meaning in (needed | _OPTIONAL_COLUMNS).items():
        yield f"{key} = {_quoted(proposal.columns[key])}" if key in proposal.columns else f'# {key} = "" # {meaning}'
    if proposal.could_be_promised:
        yield f"{_CONFIRM} If one of these is a time promised to the customer, and no mere target, remove its #."
        yield from (f"# collection_at = {_quoted(heading)}" for heading in proposal.could_be_promised)
    if proposal.unused:
        yield f"# Not used: {_listed(proposal.unused)}"


def _stages(proposal: Proposal) -> Iterator[str]:
    yield "# phase: received, in_progress, waiting_on_customer, ready, not_repaired, collected or cancelled"
    yield '# says:  optional; your own words for the stage, to follow "is"'
    yield f'# A stage that is "{UNDECIDED}" or is not listed is left to a clerk. Only you can say which means ready.'
    if any(proposal.stages.values()):
        yield f"{_CONFIRM} Does each stage mean what it is taken for? Add any that this export does not have."
    yield "[orders.stages]"
    for stage, phase in proposal.stages.items():
        yield f"{_quoted(stage)} = {{ phase = {_quoted(phase or UNDECIDED)} }}"


def _quotes() -> Iterator[str]:
    yield "# To quote from a price list with the columns service, price, unit and days:"
    yield "# [quotes]"
    yield '# prices = "prices.csv"'


def _listed(texts: list[str]) -> str:
    return ", ".join(map(_quoted, texts))


def _quoted(text: str) -> str:
    """On one line, so that nothing in an export can become a setting."""
    return tomlkit.string(text).as_string()
