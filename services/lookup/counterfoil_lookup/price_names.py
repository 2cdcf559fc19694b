"""A service's name, from all that a table says of it: its section, its model or garment, and the work."""

import re

from counterfoil_lookup.price_cells import with_unit_spelt_out
from counterfoil_lookup.price_terms import states_terms
from counterfoil_lookup.settings import LookupShop

MOST_WORDS_IN_A_HEADING = 5

_SAYS_NOTHING = re.compile(
    r"(?i)\b(pric(es?|ing)|list|sheet ?\d*|services|repairs|other|misc(ellaneous)?|general|extras|our|all|models"
    r"|current|new|old|copy|updated|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* 20\d\d|^20\d\d)\b|\(\d\)"
)


def is_a_note(caption: str, shop: LookupShop) -> bool:
    longest = 2 if caption.endswith(".") else MOST_WORDS_IN_A_HEADING
    return len(_SAYS_NOTHING.sub("", caption).split()) > longest or states_terms(caption, shop)


def heading_in(caption: str, shop: LookupShop) -> str:
    """What a caption says of the rows below it: "iPhone" of "iPhone repairs", and nothing of a letterhead or a note."""
    heading = " ".join(_SAYS_NOTHING.sub("", with_unit_spelt_out(caption)).split()).strip(" .:-–—*=&/")
    is_a_letterhead = _words(shop.name.split()[0]) <= _words(caption) and "price" in caption.casefold()
    return (
        ""
        if is_a_note(caption, shop) or is_a_letterhead or shop.branch_key(heading) or not _words(heading)
        else heading
    )


def name_of(headings: list[str], model: str, work: str) -> str:
    """`headings` start with the nearest. One is left out if the name says as much already."""
    asides: list[str] = []
    for heading in filter(None, headings):
        said = _words(" ".join([model, work, *asides]))
        if any(_words(it) <= said for it in re.split(r"(?i)[&/,]| and ", heading) if _words(it)):
            continue
        # "13 Pro", "XR" and "Galaxy S21" go on from their heading, as "Duvet" does not from "Household".
        if re.search(r"\d|^[A-Z]{1,2}\b", model) and not re.search(r"[&/,]", heading):
            model = " ".join([*(it for it in heading.split() if not _words(it) <= said), model])
        elif not model and work[:1].isdigit():
            work = f"{heading} {work}"
        else:
            asides.append(heading)
    if model:
        work = " ".join(it.lower() if it.istitle() or work.isupper() else it for it in work.split())
    return " ".join(filter(None, [model, work, f"({', '.join(asides)})" if asides else ""]))


def _words(text: str) -> set[str]:
    return {it.rstrip("es") or it for it in re.findall(r"\w+", text.casefold())}
