"""Lays what a shop or a branch has written for an operation over what was there."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field

from counterfoil_orchestrator.replies.model.operation import Metadata, Operation, Slot, Version

DRAFT = "draft"
"""The built-in operation that writes to customers."""
READ = "read"

Mistake = tuple[tuple[str, ...], str]
"""The setting concerned, and what is wrong with it."""


class Override(Metadata):
    """An `operation.toml` that need say only what it changes."""

    version: Version = "1"
    input: dict[str, Slot] = Field(default_factory=dict)
    output: dict[str, Slot] = Field(default_factory=dict)


def mistakes_in_new(metadata: Metadata) -> Iterator[Mistake]:
    if not metadata.output:
        yield ("output",), "An operation needs at least one field under [output]."
    for name, slot in metadata.output.items():
        if slot.fields:
            yield ("output", name), f"`{name}` cannot have `fields`. Give the operation one output for each."
        if (slot.type == "choice") != bool(slot.among):
            yield ("output", name), f'`{name}` needs both `type = "choice"` and its candidates in `among`, or neither.'


def mistakes_in_override(override: Override, base: Operation) -> Iterator[Mistake]:
    """Code and routes give an operation its inputs and read its outputs, so only their descriptions may change."""
    for side, fixed_by in (("input", "is given"), ("output", "must answer with")):
        known: dict[str, Slot] = getattr(base.metadata, side)
        for name, slot in getattr(override, side).items():
            if name not in known:
                fields = ", ".join(known)
                yield (side, name), f"There is no {side} `{name}`. {base.name} {fixed_by} only: {fields}."
                continue
            for part in sorted(slot.model_fields_set - {"means"}):
                if getattr(slot, part) != getattr(known[name], part):
                    yield (side, name, part), f"The `{part}` of `{name}` cannot be changed. Only its `means` can."


def overridden(base: Operation, prompt: str | None, override: Override) -> Operation:
    settings = _merged(base.metadata.model_dump(), override.model_dump(exclude_unset=True))
    return Operation(base.name, prompt or base.prompt, Metadata(**settings))


def with_preferences(operation: Operation, preferences: str) -> Operation:
    if not preferences or not (operation.name == DRAFT or operation.metadata.writes_to_customers):
        return operation
    heading = "The shop's preferences for how to write. They change no fact, and no rule above:"
    return replace(operation, prompt=f"{operation.prompt}\n\n{heading}\n{preferences}")


def labelled(operation: Operation, original: Operation) -> Operation:
    """A changed operation's version ends in a digest of it, so that one label never stands for two prompts."""
    if operation == original:
        return operation
    digest = hashlib.sha256(f"{operation.prompt}{operation.metadata.model_dump_json()}".encode()).hexdigest()
    version = f"{operation.metadata.version}+{digest[:8]}"
    return replace(operation, metadata=operation.metadata.model_copy(update={"version": version}))


def _merged(below: dict[str, Any], above: dict[str, Any]) -> dict[str, Any]:
    return below | {key: _merged(below[key], it) if isinstance(it, dict) else it for key, it in above.items()}
