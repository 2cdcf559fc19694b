"""One request through the makers' SDK, bounded in time and size, and the reason if it fails."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Any

import httpx2
import openai
from pydantic import HttpUrl

from counterfoil_orchestrator.domain.model import ModelOutcome
from counterfoil_orchestrator.gateways.model import NoCompletion
from counterfoil_orchestrator.settings.model import is_private

MAX_RESPONSE_BYTES = 1_000_000
RATE_LIMIT_SECONDS = 1.0
"""The wait after a rate limit that names none."""

_OPTIONS = (
    "max_tokens",
    "max_completion_tokens",
    "reasoning_effort",
    "response_format",
    "store",
    "temperature",
)

# OPENAI_LOG=debug would put what customers wrote into the log.
logging.getLogger("openai").setLevel(logging.WARNING)


class Endpoint:
    def __init__(self, url: HttpUrl, api_key: str) -> None:
        self._url = url
        self._credentials = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._certificates = httpx2.create_ssl_context()
        self._knows_store = True

    def post(self, body: Mapping[str, Any], seconds: float) -> bytes:
        """Raises `NoCompletion`, which holds none of the server's words: they can quote the request."""
        try:
            # The SDK's timeout starts again with each byte, so only cancelling stops a server that drips them.
            return asyncio.run(asyncio.wait_for(self._post_unstored(body), seconds))
        except TimeoutError:
            raise NoCompletion("timeout", retry="") from None
        except openai.APIStatusError as error:
            raise _turned_down(error) from None
        except (openai.APIError, httpx2.HTTPError) as error:
            cause = error.__cause__
            if isinstance(cause, NoCompletion):
                raise cause from None
            raise NoCompletion("unreachable", retry="", is_free=isinstance(cause, httpx2.ConnectError)) from None

    async def _post_unstored(self, body: Mapping[str, Any]) -> bytes:
        """OpenAI may keep a request unless told not to, and can be behind any address. Some servers reject the word."""
        if self._knows_store:
            try:
                return await self._post({**body, "store": False})
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if "store" not in _rejected(error):
                    raise
        answer = await self._post(body)
        self._knows_store = False  # only now is it certain that nothing else was wrong
        return answer

    async def _post(self, body: Mapping[str, Any]) -> bytes:
        http = httpx2.AsyncClient(
            verify=self._certificates,
            follow_redirects=False,
            trust_env=not is_private(self._url),  # a proxy is for the way out of the shop
            event_hooks={"request": [self._set_headers], "response": [_limit_size]},
        )
        sdk = openai.AsyncOpenAI(base_url=str(self._url), api_key="-", max_retries=0, timeout=None, http_client=http)
        async with sdk:
            return (await sdk.post("/chat/completions", body=body, cast_to=httpx2.Response)).content

    async def _set_headers(self, request: httpx2.Request) -> None:
        """The SDK adds keys, an organisation and other headers from the environment, whichever endpoint this is."""
        request.headers = httpx2.Headers(
            {
                "Host": request.url.netloc.decode(),
                "User-Agent": "Counterfoil",
                "Accept": "application/json",
                "Accept-Encoding": "identity",
                "Content-Type": "application/json",
                "Content-Length": str(len(request.content)),
                **self._credentials,
            }
        )


class _Limited(httpx2.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_RESPONSE_BYTES:
                raise NoCompletion("too_large")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _limit_size(response: httpx2.Response) -> None:
    response.headers.pop("Content-Encoding", None)  # none was asked for, and a few packed bytes can hold gigabytes
    response.stream = _Limited(response.stream)


def _turned_down(error: openai.APIStatusError) -> NoCompletion:
    status = error.status_code
    if status == 402 or "insufficient_quota" in (error.type, error.code):
        return NoCompletion("quota_exhausted", ModelOutcome.LIMIT_REACHED, is_free=True)
    if status == 429:
        return NoCompletion("rate_limited", retry="", is_free=True, wait_seconds=_wait_asked(error.response))
    if status in (408, 504):
        return NoCompletion("timeout", retry="")
    if status >= 500:
        return NoCompletion("server_error", retry="", is_free=True)
    if status == 404 or error.code == "model_not_found":
        return NoCompletion("unknown_model", is_free=True)
    if status in (401, 403):
        return NoCompletion("bad_key", is_free=True)
    if error.code == "content_filter":
        return NoCompletion("content_filter")
    return NoCompletion("redirected" if status < 400 else "bad_request", is_free=True, rejected=_rejected(error))


def _rejected(error: openai.APIStatusError) -> list[str]:
    """Only names from our own list, since the server's words can quote the request. Not every server sets `param`."""
    if isinstance(error.param, str) and error.param:
        return [it for it in ("model", "messages", *_OPTIONS) if re.match(rf"{it}\b", error.param)]
    return [it for it in _OPTIONS if re.search(rf"\b{it}\b", error.response.text)]


def _wait_asked(response: httpx2.Response) -> float:
    with suppress(KeyError, ValueError):
        return max(0, float(response.headers["Retry-After"]))
    return RATE_LIMIT_SECONDS
