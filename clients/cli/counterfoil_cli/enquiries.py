"""Checks customers' messages where the orchestrator's own refusal would come too late: in a file, or to the sandbox."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1 import shop_service_pb2
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.shop import Shop

MAX_BATCH_BYTES = 50_000_000
MAX_PROBLEMS_SHOWN = 20


class Line(BaseModel):
    """The limits are those of `SubmitMessageRequest`."""

    model_config = ConfigDict(frozen=True)

    branch: str = ""
    contact: str = Field(alias="from")
    text: str = Field(max_length=20_000)
    subject: str = Field("", max_length=500)


def read_batch(file: Path, described: shop_service_pb2.Shop) -> dict[int, Line]:
    """The messages by line number."""
    shop = _shop(described)
    lines, problems = {}, []
    for number, written in enumerate(_read_text(file).split("\n"), 1):
        if not written.strip():
            continue
        try:
            lines[number] = Line.model_validate_json(written)
            causes = list(_mistakes(lines[number], shop))
        except ValidationError as error:
            causes = [_explained(details) for details in error.errors()]
        problems += [f"{file}:{number}: {cause}" for cause in causes]
        if len(problems) >= MAX_PROBLEMS_SHOWN:
            break
    if problems:
        raise Invalid("\n".join([*problems, "Nothing was submitted."]))
    if not lines:
        raise Invalid(f"{file} has no messages.")
    return lines


def checked_message(fields: dict[str, str], described: shop_service_pb2.Shop) -> Line:
    """The message, with its branch as a key."""
    shop = _shop(described)
    try:
        line = Line.model_validate(fields)
    except ValidationError as error:
        raise Invalid("\n".join(map(_explained, error.errors()))) from None
    if mistakes := list(_mistakes(line, shop)):
        raise Invalid("\n".join(mistakes))
    return line.model_copy(update={"branch": shop.branch_key(line.branch) or next(iter(shop.branches))})


def _shop(described: shop_service_pb2.Shop) -> Shop:
    branches = {it.key: {"name": it.name, "timezone": it.timezone} for it in described.branches}
    return Shop.model_validate(
        {"name": described.name, "country": described.country, "currency": described.currency, "branches": branches}
    )


def _read_text(file: Path) -> str:
    with file.open("rb") as source:
        content = source.read(MAX_BATCH_BYTES + 1)
    if len(content) > MAX_BATCH_BYTES:
        raise Invalid(f"{file} is larger than {MAX_BATCH_BYTES // 1_000_000} MB. Split it.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Invalid(f"{file} is not UTF-8 text. Save it again with the encoding set to UTF-8.") from None


def _mistakes(line: Line, shop: Shop) -> Iterator[str]:
    if not line.text.strip():
        yield "The message is empty."
    if not parse_contact(line.contact, shop.country):
        yield "`from` is neither a phone number nor an email address."
    if not (shop.branch_key(line.branch) if line.branch else len(shop.branches) == 1):
        yield f"`branch` should be one of: {', '.join(shop.branches)}."


def _explained(details: ErrorDetails) -> str:
    if not details["loc"]:
        return 'Each line should be one JSON object, such as {"branch": "...", "from": "...", "text": "..."}.'
    field = details["loc"][0]
    return f"`{field}` is missing." if details["type"] == "missing" else f"`{field}`: {details['msg']}."
