"""A model's answers, kept so that they still fit on another day and with other shortlists.

An answer is filed under its conversation's words. A suite's dates move, so days are left out of that key, and the
answer's are moved with them. Codes depend on the local reader's ranking, so candidates are kept by name.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from counterfoil.digest import digest_of
from counterfoil_orchestrator.replies.model.overriding import READ
from counterfoil_shop.typed_days import MONTHS, WEEKDAYS

Json = dict[str, Any]

_WEEKDAY, _MONTH = (f"(?:{'|'.join(map(str.capitalize, it))})" for it in (WEEKDAYS, MONTHS))
_DAY = re.compile(rf"\b(?:{_WEEKDAY}(?: \d\d? {_MONTH}|, {_MONTH} \d\d?)?|\d{{4}}-\d\d-\d\d)\b")
"""Each way in which a suite or a template writes one."""
_LABEL = re.compile(r"\[(\w+) \d+\]")
_KINDS = {"orders": "number", "services": "name", "routes": "name", "passages": "source"}


class Request(BaseModel):
    """What the model would have been sent."""

    key: str
    operation: str
    given: Json

    @classmethod
    def of(cls, operation: str, given: Json) -> "Request":
        return cls(
            key=digest_of([operation, _DAY.sub("DAY", _text(operation, given))])[:16], operation=operation, given=given
        )

    @property
    def days(self) -> list[str]:
        return _DAY.findall(_text(self.operation, self.given))

    @property
    def id(self) -> str:
        """Two conversations may differ only in a day that does not move."""
        return f"{self.key}-{digest_of(self.days)[:4]}"


class Recorded(BaseModel):
    key: str
    days: list[str]
    """As they were when it was answered."""
    answer: Json


def recorded(request: Request, answer: Json) -> Recorded:
    """A code that was not on offer is kept as it is, and will be refused as the model's own mistake."""
    names = dict(_names(request))
    return Recorded(key=request.key, days=request.days, answer=_with_picks(answer, lambda it: names.get(it, f"?{it}")))


def replayed(request: Request, kept: Recorded) -> tuple[Json, list[str]]:
    """The answer in this request's days and codes, and the picks that it lost because they are no longer on offer."""
    codes, lost = {name: code for code, name in _names(request)}, []
    moved = {
        old.split()[0].rstrip(","): new.split()[0].rstrip(",") for old, new in zip(kept.days, request.days, strict=True)
    }
    moved |= dict(zip(kept.days, request.days, strict=True))

    def code_of(name: str) -> str:
        if name not in codes and not name.startswith("?"):
            lost.append(name)
            return ""
        return codes.get(name, name)

    coded = json.dumps(_with_picks(kept.answer, code_of), ensure_ascii=False)
    return json.loads(_DAY.sub(lambda it: moved.get(it[0], it[0]), coded)), lost


def _text(operation: str, given: Json) -> str:
    """The same words from two customers may be about different orders."""
    if operation == READ:
        theirs = sorted(it["number"] for it in given["orders"].values() if it.get("open"))
        given = {"conversation": given["conversation"], "branch": given["branch"], "orders": theirs}
    return json.dumps(given, ensure_ascii=False, sort_keys=True)


def _names(request: Request) -> Iterator[tuple[str, str]]:
    """Each code with a name such as "passages: reference/faq.md#Parking: 2". Masked words are numbered by chance."""
    for kind, field in _KINDS.items() if request.operation == READ else ():
        for code, it in request.given[kind].items():
            name = _LABEL.sub(r"[\1]", f"{'written' if it.get('written') else kind}: {it[field]}")
            yield code, name
            yield from ((key, f"{name}: {key.partition('.')[2]}") for key in it.get("sentences", ()))
            for question, options in it.get("follow_ups", {}).items():
                yield from ((key, f"{name}: {question} {option}") for key, option in options.items())


def _with_picks(answer: Mapping[str, Any], change: Callable[[str], str]) -> Json:
    """An answer of the wrong shape passes through as it is."""
    changed = dict(answer)
    for field, value in answer.items():
        if field in ("orders", "picks") and isinstance(value, list):
            changed[field] = list(filter(None, (change(str(it)) for it in value)))
        elif field == "needs" and isinstance(value, list):
            changed[field] = [_with_picks(it, change) if isinstance(it, dict) else it for it in value]
    return changed
