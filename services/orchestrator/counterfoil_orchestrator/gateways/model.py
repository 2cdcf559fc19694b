"""Chat completions at an OpenAI-compatible endpoint. Nothing that comes back is trusted to have the promised shape."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from counterfoil_orchestrator.domain.model import ModelOutcome, Provenance, Setback
from counterfoil_orchestrator.replies.model.asking import Message
from counterfoil_orchestrator.replies.model.operation import Metadata
from counterfoil_orchestrator.settings.model import ModelSettings

CHAT_TEMPLATE_TOKENS = 200
"""What a server may put around the messages."""


class NoCompletion(Setback):
    """The endpoint failed, where any other setback is the model's."""

    def __init__(
        self,
        reason: str,
        outcome: ModelOutcome = ModelOutcome.FAILED,
        *,
        retry: str | None = None,
        is_free: bool = False,
        wait_seconds: float = 0,
        rejected: Sequence[str] = (),
    ) -> None:
        """`is_free` if the request certainly cost nothing. `wait_seconds` is how long the server asked to be left."""
        super().__init__(reason, outcome, retry=retry)
        self.is_free = is_free
        self.wait_seconds = wait_seconds
        self.rejected = rejected
        """The names of the parameters that the server objected to."""


@dataclass(frozen=True)
class Usage:
    prompt_tokens: Annotated[int, Field(gt=0, le=10_000_000)]
    completion_tokens: Annotated[int, Field(ge=0, le=10_000_000)]


@dataclass(frozen=True)
class Request:
    body: Mapping[str, Any]
    seconds: float
    worst_case: Usage


@dataclass(frozen=True)
class Completion:
    content: str
    calls_a_tool: bool
    usage: Usage | None
    finish_reason: str
    refused: bool


class ModelGateway:
    def __init__(self, settings: ModelSettings, api_key: str) -> None:
        # The SDK is slow to import, and most shops never need it.
        from counterfoil_orchestrator.gateways.model_endpoint import Endpoint

        self._settings = settings
        self._endpoint = Endpoint(settings.base_url, api_key)

    def request(
        self, asked: Provenance, metadata: Metadata, messages: Sequence[Message], schema: Mapping[str, object]
    ) -> Request:
        settings = self._settings
        output_tokens = metadata.limits.output_tokens + settings.reasoning_tokens
        body = {"model": asked.model, "messages": list(messages), settings.token_limit_parameter: output_tokens}
        if settings.reasoning_effort:
            body["reasoning_effort"] = settings.reasoning_effort
        if settings.send_temperature:
            body["temperature"] = metadata.temperature
        if settings.send_schema != "never":
            shape = {"name": asked.operation, "schema": schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        # Whatever the model, no token is shorter than a byte.
        input_tokens = len(json.dumps(body, ensure_ascii=False).encode()) + CHAT_TEMPLATE_TOKENS
        return Request(body, metadata.limits.seconds or settings.timeout_seconds, Usage(input_tokens, output_tokens))

    def complete(self, request: Request) -> Completion:
        """Raises `NoCompletion`."""
        try:
            response = _Response.model_validate_json(self._endpoint.post(request.body, request.seconds))
        except ValidationError:
            raise NoCompletion("not_a_completion") from None
        if not response.choices:
            raise NoCompletion("no_choices", retry="")
        message, finish_reason = response.choices[0].message, response.choices[0].finish_reason
        return Completion(
            message.content or "",
            bool(message.tool_calls),
            response.usage,
            finish_reason if finish_reason in {"stop", "length", "tool_calls", "content_filter"} else "other",
            bool(message.refusal),
        )


def _if_credible(written: object, read: ValidatorFunctionWrapHandler) -> object:
    try:
        return read(written)
    except ValidationError:
        return None


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[object] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Response(BaseModel):
    choices: list[_Choice] | None
    usage: Annotated[Usage | None, WrapValidator(_if_credible)] = None
