"""An operation: one prompt, with what it is given, what it must return and what it may spend."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt

from counterfoil_orchestrator.settings.model import AnyCase, Seconds
from counterfoil_shop.settings_file import Section

Output = Mapping[str, object]
"""A valid answer, by field."""

Version = Annotated[str, Field(min_length=1, max_length=60), BeforeValidator(str)]


class Slot(Section):
    """One field of an operation's input or output."""

    type: Annotated[Literal["text", "texts", "yes_no", "number", "choice"], AnyCase] = "text"
    means: str = ""
    among: tuple[str, ...] = ()
    """The candidates of a choice."""
    fields: dict[str, "Slot"] = Field(default={})
    """With these it is a list of objects, which only a built-in operation can give."""


class OperationLimits(Section):
    input_characters: PositiveInt = 8_000
    output_tokens: Annotated[int, Field(ge=1, le=100_000)] = 300
    seconds: Seconds | None = None
    tries: Annotated[int, Field(ge=1, le=2)] = 2


class Metadata(Section):
    """`operation.toml`."""

    version: Version
    model: str = ""
    """Empty for the one that `shop.toml` names."""
    temperature: Annotated[float, Field(ge=0, le=2)] = 0
    writes_to_customers: bool = False
    """Whether a shop's own operation is given its writing preferences."""
    input: dict[str, Slot]
    output: dict[str, Slot]
    limits: OperationLimits = OperationLimits()


@dataclass(frozen=True)
class Operation:
    name: str
    prompt: str
    metadata: Metadata
