"""Words, their endings and their typing slips."""

import re
from collections.abc import Sequence

from counterfoil_shop.accents import unaccented

_VOWELS = set("aeiouy")
_NO_WORDS = re.compile(r"\S+@\S+|https?://\S+|[£$€] ?\d[\d,]*(\.\d+)?|\b\d+([:.]\d\d)? ?[ap]m\b|\+?\d[\d ()-]{7,}\d")
_SPELT_OUT = {
    r"['’`]": "",
    r"(?i)\bre[- ](?=sol|heel|dy|colo|siz|string|build|lin)": "re",
    r"(?i)\b(instead of|rather than|no need (for|to)|apart from|never mind)\b": ", not ",
    r"(?i)half a dozen": "six",
    r"(?<=[A-Za-z]{4})(?=\d)": " ",
    r"(?<=\d\d)\+(?!\w)": " plus ",
    r"(?i)&|\+|\bas well as\b|\balong with\b|\bn\b": " and ",
    r"(?i)(?<=much) 4\b": " for",
    r"(?i)(?<=much) 2 (?=get|have|fix|do)": " to ",
    r"(?i)×|(?<=\d)x\b|\bx(?=\d)": " x ",
    r"(?<=\d)[\"”]": " inch ",
    r"[!?\n]|\.(?!\d)": " . ",
    r"[;:]| [-–—]+ ": " , ",
}


def words_in(text: str) -> list[str]:
    """With a full stop for each end of a sentence, and a comma for each lesser pause."""
    text = _NO_WORDS.sub(" ", unaccented(text))
    for pattern, replacement in _SPELT_OUT.items():
        text = re.sub(pattern, replacement, text)
    return re.findall(r"\d+\.\d+|[^\W_]+|[,.]", text)


def stem(word: str) -> str:
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=.[^su])s$", "", word)
    bare = re.sub(r"(ing)?(ing|(?<!e)ed)$", "", word)
    if len(bare) > 1 and _VOWELS & set(bare):
        word = bare
    return re.sub(r"(.)\1$", r"\1", word.removesuffix("e"))


def key_of(words: Sequence[str]) -> str:
    return " ".join(map(stem, words))


def is_slip(typed: str, meant: str) -> bool:
    """One slip of the finger. A wrong letter counts only in a long word: a chair is not a chain, nor a boat a boot."""
    if abs(len(typed) - len(meant)) > 1 or typed[0] != meant[0] or len(meant) < 4:
        return False
    same = next((n for n, letter in enumerate(typed) if letter != meant[n : n + 1]), len(typed))
    wrong, right = typed[same:], meant[same:]
    if len(typed) < len(meant):
        return wrong == right[1:] and len(typed) >= 4
    if len(typed) > len(meant):
        return wrong[1:] == right and (len(meant) >= 6 or wrong[0] == typed[same - 1])
    swapped = wrong[:2] == right[1::-1] and wrong[2:] == right[2:]
    sounds_alike = {wrong[:1], right[:1]} == {"a", "e"} and typed[same - 1] == "e"
    return swapped or (wrong[1:] == right[1:] and (len(meant) >= 7 or sounds_alike))
