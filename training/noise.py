"""Changes that leave a message's meaning alone."""

import random
import re

_LONG_WORD = re.compile(r"[a-z]{5,}")
_RATE = 0.03


def mistyped(text: str, chance: random.Random) -> str:
    def slip(word: re.Match[str]) -> str:
        if chance.random() > _RATE:
            return word[0]
        it, at = word[0], chance.randrange(1, len(word[0]) - 1)
        return it[:at] + chance.choice([it[at + 1], it[at + 1] + it[at], it[at] * 2 + it[at + 1]]) + it[at + 2 :]

    return _LONG_WORD.sub(slip, text)


def renumbered(word: str, chance: random.Random) -> str:
    """So that a number is known by its place in the sentence, and not by its digits."""
    return re.sub(r"\d{3,}", lambda it: "".join(chance.choices("0123456789", k=len(it[0]))), word)
