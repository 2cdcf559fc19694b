"""The shapes of the order numbers in a column. No I/O."""

import re
from collections import Counter
from collections.abc import Sequence

from counterfoil_lookup.cells import as_typed

MAX_FORMATS = 8

_NUMBER = re.compile(r"(?=.*[0-9])(?:[^\W_]|[ ./_-]){1,24}")
_AMOUNT = re.compile(r"\d+[.,]\d\d?")


def formats_of(values: Sequence[str]) -> list[str]:
    """The commonest first. Empty if the values are not numbers of a few shapes."""
    typed = (as_typed(value).lstrip("# ") for value in values)
    numbers = [it.upper() for it in typed if _NUMBER.fullmatch(it) and not _AMOUNT.fullmatch(it)]
    width = _padded_width([it for it in numbers if it.isdecimal()])
    shapes = Counter(re.sub(r"[0-9]", "#", it.zfill(width) if it.isdecimal() else it) for it in numbers)

    # "WO 10421" and "WO10421" are slips for "WO-10421", which one format finds.
    spellings: dict[str, list[str]] = {}
    for shape, _ in shapes.most_common():
        spellings.setdefault(re.sub(r"[ ./_-]", "", shape), []).append(shape)
    counts = Counter({alike[0]: sum(shapes[it] for it in alike) for alike in spellings.values()})
    formats = [shape for shape, _ in counts.most_common(MAX_FORMATS)]
    if sum(counts[it] for it in formats) < 0.8 * len(values):
        return []
    return [shape for shape in formats if not any(_is_bare_form_of(other, shape) for other in formats)]


def _padded_width(numbers: list[str]) -> int:
    """The width to which shorter numbers had leading zeros before a spreadsheet dropped them, or else 0."""
    if padded := [len(it) for it in numbers if it.startswith("0")]:
        return max(padded)
    # Plain counting passes through every length.
    [(usual, _)] = Counter(map(len, numbers)).most_common(1) or [(0, 0)]
    return 0 if any(len(it) == usual - 1 for it in numbers) else usual


def _is_bare_form_of(full: str, shape: str) -> bool:
    return full != shape and full[full.index("#") :] == shape
