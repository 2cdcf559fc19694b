"""The shape that an answer must have. A server may ignore the schema that it is sent, so every answer is validated."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.model import Setback
from counterfoil_orchestrator.replies.model.operation import Output, Slot

_TYPES: Mapping[str, Any] = {"text": str, "texts": list[str], "yes_no": bool, "number": int}
_CODE_FENCE = re.compile(r"\A```\w*\s*(.*?)\s*```\Z", re.DOTALL)


def shape_of(slots: Mapping[str, Slot], title: str = "Answer") -> type[BaseModel]:
    # Aliases, because a shop may call a field "schema" or "copy", which a pydantic model cannot.
    fields: dict[str, Any] = {
        f"field_{number}": (_type_of(slot), Field(alias=name, description=slot.means))
        for number, (name, slot) in enumerate(slots.items())
    }
    return create_model(title, __config__=ConfigDict(extra="forbid", strict=True), **fields)


def read_answer(content: str, shape: type[BaseModel]) -> Output:
    try:
        return shape.model_validate_json(_CODE_FENCE.sub(r"\1", content.strip())).model_dump(by_alias=True)
    except ValidationError as error:
        kinds = {it["type"] for it in error.errors()}
    reason = "missing_field" if "missing" in kinds else "extra_field" if "extra_forbidden" in kinds else "malformed"
    raise Setback(reason, retry="Answer with one JSON object that has exactly the fields asked for.")


def _type_of(slot: Slot) -> Any:
    if slot.fields:
        return list[shape_of(slot.fields, "Entry")]  # type: ignore[misc]
    return Literal[(*slot.among, NONE)] if slot.type == "choice" else _TYPES[slot.type]
