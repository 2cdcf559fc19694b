"""Each price in a table, with all that the file says about it: in other columns, comments, headings and footnotes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from counterfoil_lookup.cells import text_in, without_exponent
from counterfoil_lookup.orders import folded
from counterfoil_lookup.price_cells import is_price, units_in, with_unit_spelt_out, without_unit
from counterfoil_lookup.price_columns import PRICE_HEADING, Role, role_of, roles_in
from counterfoil_lookup.price_names import MOST_WORDS_IN_A_HEADING, heading_in, is_a_note, name_of
from counterfoil_lookup.price_tables import PriceTable, caption
from counterfoil_lookup.price_terms import states_terms
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.spreadsheets.sheets import Line, defect_in, says_total
from counterfoil_shop.shop import ALL_BRANCHES

_FROM = re.compile(r"(?i)\(?\b(starting )?from\b\)?")
_NAMING = (Role.SECTION, Role.MODEL, Role.SERVICE)


@dataclass(frozen=True)
class PriceRow:
    """A row of a list, or a cell of a grid."""

    sheet: str
    line: int
    name: str
    price: str
    unit: str
    """As its column has it or, if the row itself says nothing of one, as the nearest heading does."""
    named_units: tuple[str, ...]
    """Those in its name and its price."""
    days: str
    branch: str
    other_names: tuple[str, ...]
    notes: tuple[str, ...]
    is_withdrawn: bool
    doubt: str
    """Why no price may be given for it, and the remedy."""


@dataclass(frozen=True)
class Surroundings:
    sheet: str
    captions: Sequence[str]
    """The sheet's name, and every title, heading and footnote on it."""
    heading: str = ""
    """What sets this table apart from the file's others."""


class TableReader:
    def __init__(self, table: PriceTable, around: Surroundings, shop: LookupShop, quotes: Quotes) -> None:
        self._table, self._around, self._shop = table, around, shop
        self._headings = table.header.cells
        self._roles = roles_in(table, quotes.ignored_columns, shop.currency)
        self._is_grid = Role.PRICE not in self._roles
        self._has_models_down = self._is_grid and Role.MODEL in self._roles
        self._names = self._places(*_NAMING)
        self._times = next(filter(self._gives_times, table.lines), Line(0, []))
        self._terms = [it for it in around.captions if states_terms(it, shop) and not it.startswith("*")]
        self._branch = shop.branch_key(around.sheet)
        self._about_a_branch = next(filter(self._names_some_branches, around.captions), "")

    def rows(self) -> Iterator[PriceRow]:
        corner = self._headings[self._names[0]] if self._names else ""
        # The corner may be a heading, as in "Samsung, Screen, Battery".
        is_heading = role_of(corner) is Role.UNKNOWN and not any(map(_is_a_kind, corner.split()))
        outer = [heading_in(corner, self._shop) if is_heading else "", self._around.heading]
        outer = [it for it in outer if not (self._has_models_down and _is_a_model(it, ""))]
        section, above = "", dict.fromkeys(self._names, "")
        remarks: list[str] = []
        for last, line in pairwise([self._table.header, *self._table.lines]):
            if (text := caption(line)) and not self._is_an_unpriced_row(line, last):
                if is_a_note(text, self._shop) and text[0] != "*":
                    remarks.append(text)
                elif text[0] != "*":
                    section, remarks = heading_in(text, self._shop), []
            elif line is not self._times and not any(says_total(_cell(line, it)) for it in self._names):
                # A category or a model is often written only on the first of its rows.
                above = {it: _cell(line, it) or (above[it] if it != self._names[-1] else "") for it in self._names}
                long = [above[it] for it in self._places(Role.SECTION) if is_a_note(above[it], self._shop)]
                for place in self._places(Role.PRICE, Role.CELLS):
                    yield self._row(line, place, above, [section, *outer], [*remarks, *long])

    def _is_an_unpriced_row(self, line: Line, last: Line) -> bool:
        """Rather than a heading or a footnote, which look the same unless something sets them off."""
        text, lines = caption(line), self._table.lines
        if not self._names or text != _cell(line, self._names[-1]):
            return is_price(text, self._shop.currency) and bool(self._names) and text != line.cells[0]
        if self._has_models_down and _is_a_model(text, _cell(last, self._names[-1])):
            return True
        is_set_off = line.number > last.number + 1 or text.isupper() or text.endswith((":", ".")) or text[0] == "*"
        return not (is_set_off or self._is_grid or caption(lines[0]) or states_terms(text, self._shop))

    def _name(self, cells: dict[int, str], place: int, headings: list[str]) -> str:
        if not any(map(str.isalnum, label := cells[self._names[-1]] if self._names else "")) or defect_in(label):
            return label
        parts = {role: [with_unit_spelt_out(cells[it]) for it in self._places(role) if cells[it]] for role in _NAMING}
        if self._is_grid and not self._shop.branch_key(self._headings[place]):
            across = re.sub(r"(?i)\bprices?\b|\(\W*\)", "", _FROM.sub("", with_unit_spelt_out(self._headings[place])))
            parts[Role.SERVICE if parts[Role.MODEL] else Role.MODEL].append(across)
        model, work = (" ".join(" ".join(parts[it]).replace("*", "").split()) for it in (Role.MODEL, Role.SERVICE))
        return name_of([*(heading_in(it, self._shop) for it in parts[Role.SECTION]), *headings], model, work)

    def _row(self, line: Line, place: int, names: dict[int, str], sections: list[str], notes: list[str]) -> PriceRow:
        heading, price = self._headings[place], _cell(line, place)
        named_units = units_in(*(names[it] for it in self._places(Role.MODEL, Role.SERVICE)), price=price)
        inherited = (
            [] if named_units else units_in(heading, *(names[it] for it in self._places(Role.SECTION)), *sections)
        )
        notes += [*self._under(line, Role.NOTES), *self._table.header.comments, *line.comments, *self._terms]
        if not self._is_grid or states_terms(heading, self._shop):
            notes.append(_FROM.sub("", re.sub(rf"(?i)^{PRICE_HEADING}", "", without_unit(heading))).strip(" ()"))
        if "*" in "".join([heading, price, *self._under(line, *_NAMING)]):
            notes += [it for it in self._around.captions if it.startswith("*")] or ["marked with an asterisk"]
        price = price.strip("* ")
        price = f"from {price}" if _FROM.search(heading) and re.match(r"\W?\d", price) else price
        others = set(self._places(Role.CELLS)) - {place}
        is_struck = bool(line.struck - others) or place in self._table.header.struck
        branch, misplaced = self._branch_of(line, heading)
        other_names = re.split(
            r"[;,|]", ";".join(it for it in self._under(line, Role.OTHER_NAMES) if not defect_in(it))
        )
        work = f" {heading}" if self._is_grid else ""
        return PriceRow(
            self._around.sheet,
            line.number,
            self._name(names, place, sections),
            price,
            unit="".join([*self._under(line, Role.UNIT), *inherited][:1]),
            named_units=tuple(named_units),
            days=self._days(line, place),
            branch=branch,
            other_names=tuple(it.strip() + work for it in other_names if it.strip()),
            notes=tuple(notes),
            is_withdrawn=line.hidden or is_struck,
            doubt=next(self._doubts(line, is_struck=is_struck), misplaced),
        )

    def _days(self, line: Line, place: int) -> str:
        """A bare number is in the unit of its heading, and under "Time" it could be in any."""
        own = [(self._headings[it], _cell(line, it)) for it in self._places(Role.DAYS) if _cell(line, it)]
        heading, cell = own[0] if own else ("".join(self._times.cells[:1]), _cell(self._times, place))
        unit = re.search(r"(working |business )?(day|week|hour|hr|min)|$", heading.casefold())
        return f"{cell} {unit[0] or '?'}" if unit and re.fullmatch(r"[\d .,–-]*\d", cell) else cell

    def _branch_of(self, line: Line, heading: str) -> tuple[str, str]:
        """And what is wrong with it."""
        written = [heading] if self._shop.branch_key(heading) else self._under(line, Role.BRANCH)
        branches = {ALL_BRANCHES if folded(it) == ALL_BRANCHES else self._shop.branch_key(it) for it in written}
        doubt = ""
        if None in branches or len(branches) > 1:
            doubt = f'There is no branch "{written[-1][:40]}".' if None in branches else "It names two branches."
        elif not branches and not self._branch and self._about_a_branch:
            doubt = f'"{self._about_a_branch[:40]}" names a branch. Give each row its own, under "branch".'
        return (branches.pop() if len(branches) == 1 else None) or self._branch or ALL_BRANCHES, doubt

    def _doubts(self, line: Line, *, is_struck: bool) -> Iterator[str]:
        if line.fault:
            yield line.fault
        if is_struck:
            yield "It is struck through. Delete it, or clear the line through it."
        if line.hidden:
            yield "Its row is hidden or filtered out. Delete the row, or show it."
        if caption(line) and not self._is_grid and line is not self._table.lines[-1]:
            yield "If it is a heading, put an empty row above it. If not, write POA."
        for place in range(len(line.cells)):
            heading = _cell(self._table.header, place)
            if not _cell(line, place) or self._roles[place : place + 1] not in ([], [Role.UNKNOWN]):
                continue
            if heading:
                yield (
                    f'The column "{heading[:40]}" is not understood. Head it "notes", "category" or "branch" or, if '
                    "it changes no price, list it in `ignored_columns` under [quotes] in shop.toml."
                )
            else:
                yield 'It has text under no heading. Delete that, or head it "notes".'

    def _gives_times(self, line: Line) -> bool:
        return self._is_grid and role_of(next(filter(None, line.cells))) is Role.DAYS

    def _places(self, *roles: Role) -> list[int]:
        return [place for place, role in enumerate(self._roles) if role in roles]

    def _under(self, line: Line, *roles: Role) -> list[str]:
        return list(filter(None, (_cell(line, it) for it in self._places(*roles))))

    def _names_some_branches(self, text: str) -> bool:
        """But not all of them, as a letterhead does."""
        text = text.casefold().replace(self._shop.name.casefold(), "")
        named = [
            any(re.search(rf"\b{re.escape(it.casefold())}\b", text) for it in (key, branch.name))
            for key, branch in self._shop.branches.items()
        ]
        return any(named) and not all(named)


def _is_a_model(text: str, above: str) -> bool:
    """As "Pixel 9" is, and "iPhone XR" below "iPhone 8"."""
    words = text.split()
    return len(words) < MOST_WORDS_IN_A_HEADING and (
        any(map(str.isdigit, text)) or (len(words) > 1 and words[:1] == above.split()[:1])
    )


def _is_a_kind(word: str) -> bool:
    """Of name, like the "type" of "Watch type"."""
    return role_of(word) in _NAMING


def _cell(line: Line, place: int) -> str:
    return without_exponent(text_in(line.cells[place])) if place < len(line.cells) else ""
