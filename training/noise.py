"""Slips of the finger, which leave a message's meaning alone."""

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
