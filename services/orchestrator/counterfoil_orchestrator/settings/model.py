"""`[model]` in `shop.toml`."""

from decimal import Decimal
from ipaddress import ip_address
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from counterfoil_shop.secrets import Secret
from counterfoil_shop.settings_file import Section
from counterfoil_shop.shop import Text

_PRIVATE_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")

AnyCase = BeforeValidator(lambda it: it.strip().lower() if isinstance(it, str) else it)
Seconds = Annotated[float, Field(gt=0, le=3600)]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


def is_private(url: HttpUrl) -> bool:
    """On this machine or the shop's own network."""
    host = (url.host or "").strip("[]")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_PRIVATE_DOMAINS)


def is_exposed(url: HttpUrl) -> bool:
    return url.scheme == "http" and not is_private(url)


def _as_operation(written: str) -> str:
    return "_".join(written.casefold().replace("-", " ").split())


class Price(Section):
    """For a million tokens, in the shop's currency."""

    input: Decimal = Field(ge=0, le=100_000)
    output: Decimal = Field(ge=0, le=100_000)

    def of(self, input_tokens: int, output_tokens: int) -> Decimal:
        return (input_tokens * self.input + output_tokens * self.output) / 1_000_000


class Budget(Section):
    per: Annotated[Literal["day", "month"], AnyCase]
    unit: Annotated[Literal["tokens", "money"], AnyCase]
    soft: Decimal | None = Field(default=None, ge=0)
    hard: Decimal | None = Field(default=None, ge=0)
    branch: Text | None = None
    """None for the whole shop."""

    @model_validator(mode="after")
    def _has_caps_in_order(self) -> Self:
        if self.soft is None and self.hard is None:
            raise ValueError("set `soft`, `hard` or both")
        if self.soft is not None and self.hard is not None and self.soft > self.hard:
            raise ValueError("`soft` is above `hard`, so it would never warn")
        return self


class ModelSettings(Section):
    base_url: HttpUrl
    name: Text
    """The model for every operation that does not name its own."""
    api_key: Secret | None = None
    timeout_seconds: Seconds = 30
    """For one request, from connecting to its last byte."""
    patience_minutes: PositiveInt = 10
    """A task that has waited this long for its draft does without the model, so that a queue clears."""
    rest_seconds: Annotated[float, Field(ge=0, le=86_400)] = 60
    """How long an endpoint that is failing is left alone."""
    token_limit_parameter: Annotated[Literal["max_tokens", "max_completion_tokens"], AnyCase] = "max_tokens"
    reasoning_effort: Annotated[Effort | None, AnyCase] = None
    """Sent only if it is set, since a model that does not reason may reject it."""
    reasoning_tokens: NonNegativeInt = Field(default=0, le=100_000)
    """Added to each operation's limit, for a model that thinks before it answers."""
    send_temperature: bool = True
    send_schema: Annotated[Literal["always", "without_tools", "never"], AnyCase] = "always"
    """No request has tools, so the first two are the same."""
    read_everything: bool = False
    """Otherwise the model reads only what the local reader is not sure of."""
    skip: frozenset[Annotated[Text, AfterValidator(_as_operation)]] = frozenset()
    """Operations that are not run."""
    prices: dict[str, Price] = Field(default_factory=dict)
    """By the model's name."""
    budgets: dict[Text, Budget] = Field(default_factory=dict)
    """By a name of the owner's choosing."""

    @field_validator("base_url")
    @classmethod
    def _is_the_root_of_the_api(cls, url: HttpUrl) -> HttpUrl:
        if url.username or url.password or url.query or url.fragment:
            raise ValueError('write only the address, as in "https://api.openai.com/v1". A key goes in `api_key`')
        return HttpUrl(f"{url}v1" if url.path == "/" else str(url).rstrip("/").removesuffix("/chat/completions"))

    @field_validator("api_key")
    @classmethod
    def _is_not_sent_in_the_open(cls, key: Secret, given: ValidationInfo) -> Secret:
        if "base_url" in given.data and is_exposed(given.data["base_url"]):
            raise ValueError("the key would cross the internet unencrypted. Start `base_url` with https://")
        return key
