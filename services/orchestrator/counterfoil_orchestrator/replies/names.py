"""What the name on an order gives: a first name to greet by, and words that point to a person."""

import re
import unicodedata
from collections.abc import Iterable

from counterfoil_orchestrator.domain.evidence import Evidence


def _words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


_TITLES = _words("mr mrs ms miss mx dr prof rev fr sir dame lord lady sgt capt")
_PARTICLES = _words("van von de del der den di da dos du la le el al bin bint ibn st mc mac")
_ALSO_GRAMMAR = _words("will may can do an he so my")
_NOT_A_PERSON = _words("""
    walk walk-in walkin in cash counter customer client guest unknown none no not name test sample staff stock trade
    internal warranty anonymous tbc tba the and of for to from at you your all any please call text send tell ignore
    ltd limited inc llc llp plc pty gmbh corp corporation co company group holdings partners associates sons bros
    services solutions systems consulting enterprises industries international trading supplies logistics media
    shop store market cafe café coffee restaurant pizza bakery catering hotel bar pub club gym fitness salon studio
    school college university academy council city police hospital clinic dental medical pharmacy centre center
    office agency insurance bank trust realty properties motors auto garage taxi cycles repair repairs hire rentals
    construction builders plumbing electric electrical roofing cleaning cleaners landscaping design theatre theater
""")
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_MOST_WORDS = 5
_LONGEST = 20


def greeting_name(evidence: Evidence) -> str:
    """Empty unless every order is the asker's own, and all those under their contact agree."""
    if not all(order.is_theirs for order in evidence.orders):
        return ""
    firsts = [first_name(it) for it in evidence.own_names]
    return firsts[0] if len({unaccented(it).casefold() for it in firsts}) == 1 else ""


def first_name(full_name: str) -> str:
    """Empty when in doubt: no name is better than a surname, an initial or the first word of a firm's."""
    words = [it for it in re.sub(r"\.(?=[A-Z])", ". ", full_name).split() if it.casefold().rstrip(".") not in _TITLES]
    is_a_person = all(
        _WORD.fullmatch(it.rstrip(".")) and it.casefold().rstrip(".") not in _NOT_A_PERSON for it in words
    )
    if not (is_a_person and 2 <= len(words) <= _MOST_WORDS):
        return ""
    first = words[0]
    is_initials = first.endswith(".") or len(first) == 1 or not re.search("[aeiouy]", unaccented(first), re.IGNORECASE)
    # Capitals mark the surname in "PATEL Priya", and initials in "AJ Patel".
    stands_out = first.isupper() and not full_name.isupper()
    if is_initials or stands_out or first.casefold() in _PARTICLES or len(first) > _LONGEST:
        return ""
    return first.title() if first.isupper() or first.islower() else first


def name_words(full_names: Iterable[str]) -> frozenset[str]:
    """In lower case, with and without their accents."""
    words = {it.lower() for name in full_names for it in re.findall(r"[^\W\d_]{2,}", name)} - _TITLES - _NOT_A_PERSON
    return frozenset({*words, *map(unaccented, words)})


def name_pattern(full_names: Iterable[str]) -> re.Pattern[str]:
    """Matches any run of their words. One that is also grammar, such as "Will", counts only with its capital."""
    words = sorted(name_words(full_names))
    one = "|".join(f"(?-i:{it.title()}|{it.upper()})" if it in _ALSO_GRAMMAR else it for it in words) or "(?!)"
    word = rf"(?:[do]['’])?(?:{one})"
    return re.compile(rf"\b{word}(?:[ -]{word})*\b", re.IGNORECASE)


def unaccented(text: str) -> str:
    return "".join(it for it in unicodedata.normalize("NFKD", text) if not unicodedata.combining(it))
