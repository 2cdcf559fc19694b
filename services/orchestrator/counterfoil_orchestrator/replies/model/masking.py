"""Keeps names and contact details from the model: each becomes a label on the way out, and returns on the way in."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from counterfoil_orchestrator.replies.model.contact_details import KINDS, ContactDetails

_LABEL = re.compile(rf"\[(?:{'|'.join(KINDS)}) \d+\]")


class Mask:
    def __init__(self, country: str, contact: str, id_formats: Sequence[str] = (), names: Iterable[str] = ()) -> None:
        self._finder = ContactDetails(country, contact, id_formats, names)
        self._labels: dict[str, str] = {}

    @property
    def is_used(self) -> bool:
        return bool(self._labels)

    def hide(self, value: Any) -> Any:
        return _each_text(value, self._hidden)

    def show(self, value: Any) -> Any:
        details = {label: detail for detail, label in self._labels.items()}
        return _each_text(value, lambda text: _LABEL.sub(lambda it: details.get(it[0], it[0]), text))

    def _hidden(self, text: str) -> str:
        # A label that a customer typed is hidden too, or it would come back as somebody's details.
        typed = [(*it.span(), it[0][1:].split()[0]) for it in _LABEL.finditer(text)]
        pieces, done = [], 0
        for start, end, kind in self._finder.within(text, typed):
            pieces += [text[done:start], self._labels.setdefault(text[start:end], f"[{kind} {len(self._labels) + 1}]")]
            done = end
        return "".join([*pieces, text[done:]])


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_each_text(key, change): _each_text(it, change) for key, it in value.items()}
    if isinstance(value, list | tuple):
        return [_each_text(it, change) for it in value]
    return change(value) if isinstance(value, str) else value
