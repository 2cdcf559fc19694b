"""Whose a RepairShopr ticket is, and what its fields say. No I/O."""

from collections.abc import Mapping

from counterfoil_lookup.live.repairshopr_api import Customer, Person, Ticket
from counterfoil_lookup.orders import folded
from counterfoil_lookup.settings import TICKET_FIELDS
from counterfoil_lookup.spreadsheets.sheets import as_text


def cells_of(ticket: Ticket, headings: Mapping[str, str]) -> dict[str, str]:
    """On each channel, the ticket's own contact comes before the account's."""
    own, account = ticket.contact or Person(), ticket.customer or Customer()
    fields = {
        **{name: _custom_field(ticket, name, as_text(value)) for name, value in (ticket.properties or {}).items()},
        **ticket.model_dump(include=set(TICKET_FIELDS.values())),
        "customer": own.name if own.email or _phones(own) else account.name,
        "phone": _phones(own) or _phones(account),
        "email": own.email or account.email,
    }
    by_name = {folded(name): value for name, value in fields.items()}
    return {key: as_text(by_name.get(folded(heading))) for key, heading in headings.items()}


def with_customer(listed: Ticket, customer: Customer) -> Ticket:
    contact = next((it for it in customer.contacts or () if listed.contact_id and it.id == listed.contact_id), None)
    return listed.model_copy(update={"customer": customer, "contact": contact})


def lacks_details(listed: Ticket, headings: Mapping[str, str]) -> bool:
    """Whether only the ticket in full can say who its contact is, or what a number in a custom field stands for."""
    mapped = set(map(folded, headings.values()))
    values = (as_text(value) for name, value in (listed.properties or {}).items() if folded(name) in mapped)
    return bool(listed.contact_id and not listed.contact) or any(map(str.isdecimal, values))


def for_notices(ticket: Ticket) -> Ticket:
    """With only the addresses that may be written to unasked. A contact has no settings but its own opt-out."""
    own, account = ticket.contact or Person(), ticket.customer or Customer()
    person = own if own.email or _phones(own) or own.opt_out else account
    allowed = Customer(
        name=person.name,
        email=None if account.no_email else person.email,
        mobile=person.mobile if account.get_sms else None,
    )
    return ticket.model_copy(
        update={"contact": None, "customer": Customer() if account.opt_out or person.opt_out else allowed}
    )


def _phones(person: Person) -> str:
    return "; ".join(filter(None, (person.mobile, person.phone)))


def _custom_field(ticket: Ticket, name: str, value: str) -> str:
    """A dropdown can hold the id of its choice. A number that may be such an id is nothing to show or to date by."""
    if not value.isdecimal():
        return value
    field = next((it for it in ticket.ticket_fields or () if folded(it.name) == folded(name)), None)
    if not (field and field.answers):
        return value if field else ""
    choices = {it.content: it.content for it in field.answers} | {str(it.id): it.content for it in field.answers}
    return choices.get(value) or ""
