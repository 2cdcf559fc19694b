"""The messages that put an operation to the model. What a customer or a record says is only ever data in them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.model import ModelOutcome, Setback
from counterfoil_orchestrator.replies.model.masking import Mask
from counterfoil_orchestrator.replies.model.operation import Operation, Output, Slot
from counterfoil_orchestrator.replies.model.structure import read_answer, shape_of

Message = dict[str, Any]

_IN_WORDS = {"text": "text", "texts": "a list of texts", "yes_no": "true or false", "number": "a whole number"}
_LABELS = "Labels in square brackets stand for personal details that you are not shown. Copy one exactly, if needed."


class Conversation:
    """All that the model is told passes through the mask here, and all that it answers passes back."""

    def __init__(self, operation: Operation, given: Mapping[str, object], more: Mapping[str, Slot], mask: Mask) -> None:
        self.metadata, self.mask = operation.metadata, mask
        material = self._as_json(given)
        output = {name: Slot(**mask.hide(it.model_dump())) for name, it in (self.metadata.output | dict(more)).items()}
        self._shape = shape_of(output)
        self._last_answer = ""
        self.schema = self._shape.model_json_schema()
        self.messages: list[Message] = [
            {"role": "system", "content": _instructions(operation, output, has_labels=mask.is_used)},
            {"role": "user", "content": material},
        ]

    @property
    def tool_calls(self) -> int:
        return sum(it["role"] == "tool" for it in self.messages)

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

    def add_tool_round(self, calls: Sequence[Mapping[str, str]], results: Sequence[object]) -> None:
        """Raises `Setback`."""
        told = [self._as_json(it) for it in results]
        if sum(map(len, told)) > self.metadata.limits.input_characters:
            raise Setback("input_too_long", ModelOutcome.LIMIT_REACHED)
        proposed = [
            {"id": it["id"], "type": "function", "function": {"name": it["name"], "arguments": it["arguments"]}}
            for it in calls
        ]
        self.messages.append({"role": "assistant", "content": "", "tool_calls": proposed})
        for call, content in zip(calls, told, strict=True):
            self.messages.append({"role": "tool", "tool_call_id": call["id"], "content": content})

    def _as_json(self, value: object) -> str:
        return json.dumps(self.mask.hide(value), ensure_ascii=False)


def _instructions(operation: Operation, output: Mapping[str, Slot], *, has_labels: bool) -> str:
    given = "".join(f'\n- "{name}": {slot.means}' for name, slot in operation.metadata.input.items() if slot.means)
    # Some servers constrain the answer to the schema without ever showing it to the model.
    wanted = "".join(f'\n- "{name}" ({_kind_in_words(slot)}): {slot.means}' for name, slot in output.items())
    paragraphs = [
        operation.prompt,
        given and f"You are given:{given}",
        _LABELS if has_labels else "",
        f"Answer with one JSON object that has exactly these fields:{wanted}",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _kind_in_words(slot: Slot) -> str:
    if slot.type == "choice":
        return f"one of {json.dumps([*slot.among, NONE], ensure_ascii=False)}"
    return _IN_WORDS[slot.type]
