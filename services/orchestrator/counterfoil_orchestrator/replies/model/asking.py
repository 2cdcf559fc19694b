"""The messages that put an operation to the model. What a customer or a record says is only ever data in them."""

import json
from collections.abc import Mapping
from typing import Any

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.replies.model.masking import Mask
from counterfoil_orchestrator.replies.model.operation import Operation, Output, Slot
from counterfoil_orchestrator.replies.model.structure import read_answer, shape_of

Message = dict[str, Any]

_IN_WORDS = {"text": "text", "texts": "a list of texts", "yes_no": "true or false", "number": "a whole number"}
_LABELS = "Labels in square brackets stand for personal details that you are not shown. Copy one exactly, if needed."


class Conversation:
    """All that the model is told passes through the mask here, and all that it answers passes back."""

    def __init__(self, operation: Operation, given: Mapping[str, object], mask: Mask) -> None:
        self.metadata, self.mask = operation.metadata, mask
        material = json.dumps(mask.hide(given), ensure_ascii=False)
        self._shape = shape_of(self.metadata.output)
        self._last_answer = ""
        self.schema = self._shape.model_json_schema()
        self.messages: list[Message] = [
            {"role": "system", "content": _instructions(operation, has_labels=mask.is_used)},
            {"role": "user", "content": material},
        ]

    def read(self, content: str) -> Output:
        """Raises `Setback`."""
        self._last_answer = content
        answer: Output = self.mask.show(read_answer(content, self._shape))
        return answer

    def correct(self, advice: str) -> None:
        # Some chat templates insist that the two sides take turns, so there is always an answer to correct.
        answer = self.mask.show(self._last_answer[: self.metadata.limits.input_characters]) or "{}"
        self.messages += [
            {"role": "assistant", "content": self.mask.hide(answer)},
            {"role": "user", "content": self.mask.hide(advice)},
        ]


def _instructions(operation: Operation, *, has_labels: bool) -> str:
    given = "".join(f'\n- "{name}": {slot.means}' for name, slot in operation.metadata.input.items() if slot.means)
    paragraphs = [
        operation.prompt,
        given and f"You are given:{given}",
        _LABELS if has_labels else "",
        # Some servers constrain the answer to the schema without ever showing it to the model.
        f"Answer with one JSON object that has exactly these fields:{_described(operation.metadata.output)}",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _described(slots: Mapping[str, Slot], indent: str = "") -> str:
    return "".join(
        f'\n{indent}- "{name}" ({_kind_in_words(slot)}): {slot.means}{_described(slot.fields, f"{indent}  ")}'
        for name, slot in slots.items()
    )


def _kind_in_words(slot: Slot) -> str:
    if slot.type == "choice":
        return f"one of {json.dumps([*slot.among, NONE], ensure_ascii=False)}"
    return "a list of objects, each with exactly the fields below" if slot.fields else _IN_WORDS[slot.type]
