"""Rebuilds rows of an export from a draft's evidence, which never held an address or a note."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, time
from functools import partial

from counterfoil.errors import Exhausted, Invalid
from counterfoil_lookup.settings import Orders
from counterfoil_shop.order_numbers import number_format, spellings


def numbers_in(text: str, shapes: Sequence[str]) -> list[str]:
    """Whatever has the digits of an order number, in its full spelling."""
    return [number for shape in shapes for it in _bodies(shape).finditer(text) for number in spellings(it[0], [shape])]


def order_pattern(shapes: Sequence[str], known: Collection[str]) -> re.Pattern[str]:
    """Matches any number that has its prefix, and the known ones without it too."""
    prefixed = [rf"\b{it.prefix_pattern}{it.body_pattern}" for it in map(number_format, shapes) if it.prefix_pattern]
    bare = [r"(?<!\d)" + r"\W{0,3}".join(re.findall(r"\d+", number)) for number in known]
    return re.compile(rf"(?:{'|'.join([*prefixed, *bare]) or '(?!)'})(?!\d)", re.IGNORECASE)


def fresh_numbers(numbers: Sequence[str], taken: Collection[str], shapes: Sequence[str]) -> dict[str, str]:
    """A new number for each one that already means something else in the suite."""
    fresh: dict[str, str] = {}
    for number in dict.fromkeys(it for it in numbers if it in taken):
        shape = next(shape for shape in shapes if spellings(number, [shape]))
        used = {*taken, *numbers, *fresh.values()}
        if not (unused := next((it for it in _following(number, shape) if it not in used), None)):
            raise Exhausted(f"The suite has used every number of the form {shape}.")
        fresh[number] = unused
    return fresh


def renumbered(text: str, fresh: Mapping[str, str], shapes: Sequence[str]) -> str:
    """Only the digits change, so that a number stays spelled as the customer spelled it."""

    def swap(found: re.Match[str], shape: str) -> str:
        if not (new := fresh.get(number_format(shape).read(found[0]) or "")):
            return found[0]
        digits = iter(_digits(new, shape))
        places = {place for group in range(1, len(found.groups()) + 1) for place in range(*found.span(group))}
        return "".join(next(digits) if place in places else it for place, it in enumerate(found[0], found.start()))

    for shape in shapes:
        text = _bodies(shape).sub(partial(swap, shape=shape), text)
    return text


def relative(moment: datetime, now: datetime) -> str:
    """A token for `moment` as seen from `now`, which is on the same side of the present whenever the case is run."""
    days = (moment.date() - now.date()).days
    if moment.time() == time.min:
        return f"{{{{{days:+}}}}}"  # a day with no time promised
    return f"{{{{{days or (1 if moment > now else -1):+} {moment:%H:%M}}}}}"


def stage_in(orders: Orders, stage: str, phase: str) -> str:
    """The suite's name for a stage: the same one if it means the same there, or else another of that phase."""
    name = orders.stage_name(stage)
    if (orders.stages[name].phase if name else "unknown") == phase:
        return stage
    if phase == "unknown":
        return f"{stage} (unmapped)"
    for name, mapped in orders.stages.items():
        if mapped.phase == phase:
            return name
    raise Invalid(f'The suite\'s shop has no stage for "{stage}". Add it to [orders.stages] there.')


def _bodies(shape: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\d){number_format(shape).body_pattern}(?!\d)", re.IGNORECASE)


def _digits(number: str, shape: str) -> str:
    return "".join(digit for digit, place in zip(number, shape, strict=True) if place == "#")


def _following(number: str, shape: str) -> Iterator[str]:
    width, start = shape.count("#"), int(_digits(number, shape))
    for step in range(1, 10**width):
        digits = iter(f"{(start + step) % 10**width:0{width}}")
        yield "".join(next(digits) if place == "#" else place for place in shape)
