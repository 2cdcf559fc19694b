"""What the name on an order gives: a first name to greet by, and words that point to a person."""

import re
from collections.abc import Iterable, Sequence

from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.replies.text.words import LISTS
from counterfoil_shop.accents import unaccented

_TITLES, _PARTICLES, _SUFFIXES = (frozenset(LISTS[it]) for it in ("titles", "particles", "suffixes"))
_RELATIONS, _NOT_A_PERSON, _ALSO_GRAMMAR = (
    frozenset(LISTS[it]) for it in ("relations", "not_a_person", "also_grammar")
)
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_POSSESSIVE = re.compile(r".*['’]s", re.IGNORECASE)
_MOST_WORDS = 5
_LONGEST = 20
_LONGEST_ACRONYM = 3


def greeting_name(evidence: Evidence) -> str:
    """Empty unless every order is the asker's own, and all those under their contact agree."""
    if not all(order.is_theirs for order in evidence.orders):
        return ""
    firsts = [first_name(it) for it in evidence.own_names]
    return firsts[0] if len({unaccented(it).casefold() for it in firsts}) == 1 else ""


def first_name(full_name: str) -> str:
    """Empty when in doubt: no name is better than a surname, an initial or the first word of a firm's."""
    words = [it for it in re.sub(r"\.(?=[A-Z])", ". ", full_name).split() if it.casefold().rstrip(".") not in _TITLES]
    if not (2 <= len(words) <= _MOST_WORDS and _is_a_person([it.rstrip(".") for it in words])):
        return ""
    first = words[0]
    is_initials = first.endswith(".") or len(first) == 1 or not re.search("[aeiouy]", unaccented(first), re.IGNORECASE)
    # Capitals mark the surname in "PATEL Priya", and initials in "AJ Patel".
    stands_out = first.isupper() and not full_name.isupper()
    if is_initials or stands_out or first.casefold() in _PARTICLES or len(first) > _LONGEST:
        return ""
    return first.title() if first.isupper() or first.islower() else first


def _is_a_person(words: Sequence[str]) -> bool:
    """A given name and a surname. With a third full word, "Mary Jane Smith" has the shape of "Bristol Old Vic"."""
    if any(not _WORD.fullmatch(it) or _POSSESSIVE.fullmatch(it) for it in words):
        return False
    if any(it.casefold() in _NOT_A_PERSON or it.casefold() in _RELATIONS for it in words):
        return False
    first, *rest = words
    full = [it for it in rest if len(it) > 1 and it.casefold() not in _PARTICLES | _SUFFIXES]
    if not full:
        return sum(len(it) == 1 for it in rest) < 2  # "Acme S.A."
    surname, *others = full
    is_a_remark = surname.islower() and not first.islower()
    is_an_acronym = surname.isupper() and len(surname) <= _LONGEST_ACRONYM and not first.isupper()
    return not (others or is_a_remark or is_an_acronym)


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
