"""Converts between plain values and protobuf messages whose fields have the same names.

An enum value `PHASE_IN_PROGRESS` stands for the string (or `StrEnum`) "in_progress", a `Timestamp` for an aware
`datetime`, and an unset message for None.
"""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from pydantic import TypeAdapter

M = TypeVar("M", bound=Message)
T = TypeVar("T")

_TIMESTAMP = "google.protobuf.Timestamp"
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def to_message(value: object, message_type: type[M], **given: object) -> M:
    """Each field comes from `given`, or else from the attribute of that name, which must exist."""
    return message_type(**_fields_of(value, message_type.DESCRIPTOR, given))


def from_message(message: Message, value_type: type[T]) -> T:
    """Fields that `value_type` lacks are left out."""
    value: T = _adapter(value_type).validate_python(as_plain(message))
    return value


def enum_value(message: Message, field_name: str) -> Any:
    """An enum field as its string, or a repeated one as a list. Zero and unknown numbers are "unspecified"."""
    field = message.DESCRIPTOR.fields_by_name[field_name]
    return _plain_field(message, field)


def _fields_of(value: object, descriptor: Any, given: dict[str, object]) -> dict[str, Any]:
    fields = {}
    for field in descriptor.fields:
        content: Any = given[field.name] if field.name in given else getattr(value, field.name)
        if content is not None:
            fields[field.name] = (
                [_encode(it, field) for it in content] if field.is_repeated else _encode(content, field)
            )
    return fields


def _encode(content: Any, field: Any) -> object:
    if field.enum_type is not None:
        return _enum_numbers(field.enum_type)[content]
    if field.message_type is not None:
        is_built = isinstance(content, Message | datetime)
        return content if is_built else _fields_of(content, field.message_type, {})
    return str(content) if field.type == FieldDescriptor.TYPE_STRING else content


def as_plain(message: Message) -> dict[str, object]:
    """Every field, with nested messages as dictionaries."""
    return {field.name: _plain_field(message, field) for field in message.DESCRIPTOR.fields}


def _plain_field(message: Message, field: Any) -> object:
    content = getattr(message, field.name)
    if field.is_repeated:
        return [_decode(it, field) for it in content]
    return None if field.has_presence and not message.HasField(field.name) else _decode(content, field)


def _decode(content: Any, field: Any) -> object:
    if field.enum_type is not None:
        names = (name for name, number in _enum_numbers(field.enum_type).items() if number == content)
        return next(names, "unspecified")
    if field.message_type is not None:
        return content.ToDatetime(UTC) if field.message_type.full_name == _TIMESTAMP else as_plain(content)
    return content


@cache
def _enum_numbers(enum: Any) -> dict[str, int]:
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return {value.name.removeprefix(prefix).lower(): value.number for value in enum.values}
