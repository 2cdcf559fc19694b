"""Which column holds what. The values decide where they can, and the headings settle the rest. No I/O."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC
from functools import cached_property

from counterfoil_lookup.cells import as_typed, contacts_in
from counterfoil_lookup.dates import DateOrder, DateReader
from counterfoil_lookup.proposing.numbers import formats_of
from counterfoil_lookup.proposing.stages import is_like_a_stage
from counterfoil_shop.accents import unaccented

MAX_BRANCHES = 50
MAX_STAGES = 100
SAMPLE_SIZE = 200

# Each is matched against a heading in lower case and without accents, from the start of a word.
_ORDER = (
    r"ticket|tkt|order|job|work ?order|wo\b|ro\b|repair|docket|tag\b|ref|rma|case|auftrag|bon\b|orden|pedido|dossier"
)
_NUMBER = r"id\b|no\b|nr\b|num|n°|#|folio|\w+(nummer|nr)\b"
_OTHER_NUMBER = (
    r"serial|imei|invoice|zip|post ?(al|code)|price|total|cost|amount|paid|balance|deposit|qty|quantity|sku|model|row"
)
_PERSON = r"cust|client|kunde|klant|name|nom\b|owner|tech|staff|employee|assign|user|by\b"
_STAGE = r"\w*status|stage|state\b|progress|step|phase|stand\b|statut|etat|estado|stato|situa"
_BRANCH = (
    r"branch|store|shop|location|site|outlet|depot|counter|kiosk"
    r"|filia|standort|laden|magasin|boutique|tienda|sucursal|vestiging"
)
_ITEM = (
    r"item|device|product|article|equipment|model|bike|bicycle|watch|instrument|garment|vehicle|machine|appliance|asset"
    r"|artikel|gerat|gegenstand|appareil|objet|articulo|equipo|articolo"
)
_NOT_THE_ITEM = rf"{_NUMBER}|note|comment|serial|price|cost|count|qty|status|password|pin\b"
_CHANGED = r"\w*updat|last|chang|modif|edit|status|geandert|aktualis|mis a jour|maj\b|actualiz|aggiorn|gewijzigd"
_PLANNED = r"due|target|eta\b|estimat|expect|promis|confirm|agreed|collect|pick|ready|\w*termin|abhol|retrait|entrega"
_PROMISED = r"promis|confirm|agreed|zugesagt|bestatigt"
_DATE = rf"date|time|when|datum|fecha|data\b|created|received|booked|{_CHANGED}|{_PLANNED}"
_MOBILE = r"mob|cell|sms|text|handy|portable|movil|celular"
_PHONE = rf"{_MOBILE}|\w*phone|tel|contact"
_NOT_THE_CUSTOMER = r"tech|staff|employee|assign|store|shop|branch|fax"
_GIVEN_NAME = r"first ?name|first$|given|forename|vorname|prenom|voornaam"
_SURNAME = r"last ?name|last$|surname|family|nachname|apellido|cognome|achternaam"
_NAME = r"(cust(omer)?|client|kunden?|klant|cliente|contact|full)\W*(name)?$|(?<!\w )(name|nom|nombre|naam)$"
_BALANCE = r"bal(ance)?\b|(amount|amt|total) (due|owed)|owe[sd]\b|owing|outstanding|to pay|saldo|solde|restbetrag"
_ESTIMATE = r"estimate|quot|kostenvoranschlag|devis|presupuesto"
_NOT_WHAT_THEY_PAY = rf"{_NUMBER}|sub|net\b|ex\b|excl|before|tax$|vat$|part|labou?r|cost|paid|hour|time|day|account"

_DIALLED = re.compile(r"[+(]*\d[\d ()./-]{7,}")
_FIGURE = re.compile(r"^\D{0,5}\d[\d.,' ]*\D{0,5}$")
_SHELF = re.compile(r"(shelf|bin|rack|bay|bench|drawer|box)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    heading: str
    values: list[str]
    """Those that are not empty."""
    rows: int

    def says(self, words: str) -> bool:
        return bool(re.search(rf"(?<![a-z])(?:{words})", self._plain_heading))

    def share(self, test: Callable[[str], object]) -> float:
        sample = self.values[:: max(1, len(self.values) // SAMPLE_SIZE)]
        return sum(bool(test(value)) for value in sample) / len(sample) if sample else 0

    @cached_property
    def distinct(self) -> int:
        return len({value.casefold() for value in self.values})

    @property
    def is_filled(self) -> bool:
        return len(self.values) >= 0.8 * self.rows

    @cached_property
    def _plain_heading(self) -> str:
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", self.heading)
        return unaccented(spaced.casefold())


@dataclass(frozen=True)
class Choice:
    chosen: dict[str, Column]
    """By their keys in `[orders.columns]`."""
    dates: list[Column]
    could_be_promised: list[Column]


def choose_columns(columns: list[Column], country: str) -> Choice:
    chosen: dict[str, Column] = {}

    def choose(key: str, among: Iterable[Column], score: Callable[[Column], float] = lambda _: 0) -> None:
        """Of equals, the leftmost."""
        if best := max((it for it in among if it not in chosen.values()), key=score, default=None):
            chosen[key] = best

    readers = [DateReader(country, order) for order in DateOrder]
    dates = [it for it in columns if _holds_dates(it, readers)]
    emails = [it for it in columns if it.share(lambda value: "@" in value) > 0.5]
    phones = [it for it in columns if it not in dates + emails and _holds_phones(it, country)]
    rest = [it for it in columns if it not in dates + emails + phones]
    words = [it for it in rest if it.share(lambda value: any(map(str.isalpha, value))) > 0.8]

    choose("id", (it for it in rest if it.is_filled and formats_of(it.values)), _likeness_to_order_numbers)
    choose("branch", (it for it in words if _holds_branches(it)))
    choose("stage", (it for it in rest if _could_hold_stages(it, it in words)), _likeness_to_stages)
    # A route counts the days since collection from this, so the day on which an order came in will not do.
    choose("updated_at", (it for it in dates if it.says(_CHANGED) and len(it.values) >= 0.95 * it.rows))
    # The item is quoted to customers, so a column of notes or names must never be taken for it.
    choose("item", (it for it in words if it.says(_ITEM) and not it.says(_NOT_THE_ITEM)))
    choose("phone", phones, lambda it: 2 * it.says(_MOBILE) + it.says(_PHONE) - 4 * it.says(_NOT_THE_CUSTOMER))
    choose("email", emails, lambda it: it.distinct / it.rows - it.says(_NOT_THE_CUSTOMER))
    names = [it for it in words if not it.says(f"{_NOT_THE_CUSTOMER}|{_ITEM}|company|business|service")]
    choose("name", (it for it in names if it.says(f"{_GIVEN_NAME}|{_NAME}")), lambda it: it.says(_GIVEN_NAME))
    if "name" in chosen and chosen["name"].says(_GIVEN_NAME):
        choose("surname", (it for it in names if it.says(f"{_SURNAME}|{_NAME}")), lambda it: it.says(_SURNAME))
    # These are quoted to customers too, so the heading must say that it is their figure.
    money = [it for it in rest if it.share(_FIGURE.search) > 0.3 and not it.says(_NOT_WHAT_THEY_PAY)]
    choose("balance", (it for it in money if it.says(_BALANCE)))
    choose("estimate", (it for it in money if it.says(f"{_ESTIMATE}|total")), lambda it: it.says(_ESTIMATE))
    others = [it for it in dates if it not in chosen.values()]
    return Choice(chosen, dates, sorted(others, key=lambda it: not it.says(_PROMISED)))


def _holds_dates(column: Column, readers: list[DateReader]) -> bool:
    if column.share(str.isdecimal) > 0.5 and not column.says(_DATE):
        return False  # a spreadsheet's day 46083 may as well be an order's number
    return column.share(lambda value: any(reader.read(value, UTC) for reader in readers)) > 0.6


def _holds_phones(column: Column, country: str) -> bool:
    if column.says(_OTHER_NUMBER):
        return False
    if column.says(_PHONE):
        return column.share(lambda value: sum(map(str.isdecimal, value)) >= 7) > 0.5
    return not column.says(rf"{_ORDER}|id\b") and (
        column.share(lambda value: _DIALLED.fullmatch(as_typed(value)) and any(contacts_in(value, country))) > 0.6
    )


def _holds_branches(column: Column) -> bool:
    """A "Location" that holds A1 and B7 is a shelf."""
    is_named = column.share(lambda value: sum(map(str.isalpha, value)) >= 2 and not _SHELF.match(value)) > 0.8
    return (
        column.says(_BRANCH)
        and not column.says(_STAGE)
        and column.is_filled
        and column.distinct <= MAX_BRANCHES
        and is_named
    )


def _could_hold_stages(column: Column, is_words: bool) -> bool:
    is_likely = column.says(_STAGE) or column.share(is_like_a_stage) > 0.3
    is_possible = is_words and 1 < column.distinct < column.rows and not column.says(f"{_PERSON}|{_ITEM}|note|comment")
    return column.is_filled and column.distinct <= MAX_STAGES and (is_likely or is_possible)


def _likeness_to_order_numbers(column: Column) -> float:
    heading = 2 * column.says(_ORDER) + column.says(_NUMBER) - 3 * column.says(f"{_OTHER_NUMBER}|{_PERSON}")
    is_a_count = column.share(lambda value: len(value) < 3) > 0.3
    return (
        heading + 3 * column.distinct / column.rows + column.share(lambda it: not it.isdecimal()) / 2 - 2 * is_a_count
    )


def _likeness_to_stages(column: Column) -> float:
    heading = 2 * column.says(_STAGE) - 3 * column.says(r"pay|paid|invoice|billing|zahl|warranty")
    return heading + 3 * column.share(is_like_a_stage) + min(column.distinct, 6) / 10 - column.distinct / column.rows
