"""One streamed round trip to a chat model, through LangChain and the OpenAI client. Slow to import."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any

import httpx2
import openai
from langchain.messages import AIMessageChunk
from langchain_openai import ChatOpenAI

from tablehand.assistant.agent.endpoint import Endpoint, ModelTrouble, find_endpoint
from tablehand.assistant.agent.sentences import one_line
from tablehand.assistant.agent.usage import Usage
from tablehand.assistant.agent.wire import Wire
from tablehand.config.llm import LlmSettings
from tablehand.tools.calls import Json

RETRY_PAUSE_S = 0.4
PATIENCES_PER_REPLY = 10  # a server that drips for ever is making no progress either
MAX_REPLY_LENGTH = 40_000
MAX_CALLS = 32
MAX_DETAIL_LENGTH = 160
STAND_IN_KEY = "unset"  # stops both libraries from reading OPENAI_API_KEY; `Wire` sends the real one, or none


@dataclass(frozen=True)
class RawCall:
    tool: str
    arguments: str  # as written: LangChain's own parser would quietly complete a call that was cut short


@dataclass(frozen=True)
class Reply:
    text: str
    calls: tuple[RawCall, ...]
    whole: bool  # false if it ran out of tokens


class _Chat(ChatOpenAI):
    def _convert_chunk_to_generation_chunk(self, chunk: Json, *rest: Any) -> Any:
        """LangChain drops the reasoning that open models stream, which would make thinking look like a stall."""
        generation = super()._convert_chunk_to_generation_chunk(chunk, *rest)
        deltas = [choice["delta"] or {} for choice in chunk.get("choices") or ()]
        if generation and any(delta.get("reasoning_content") or delta.get("reasoning") for delta in deltas):
            generation.message.additional_kwargs["thinking"] = True
        return generation


class Model:
    def __init__(self, settings: LlmSettings, endpoint: Endpoint, wire: Wire, usage: Usage) -> None:
        self._settings = settings
        self._endpoint = endpoint
        self._usage = usage
        # Ollama ignores max_completion_tokens, and other servers refuse fields that only OpenAI knows.
        limit = settings.model_reply_tokens
        extras = {"max_completion_tokens": limit, "store": False} if endpoint.is_openai else {"max_tokens": limit}
        self.chat = _Chat(
            model=settings.model or "",
            base_url=endpoint.url,
            api_key=_stand_in_key,
            http_async_client=wire,
            openai_proxy=None,
            max_retries=0,
            stream_usage=True,
            use_responses_api=False,
            stream_chunk_timeout=None,
            extra_body=extras,
        )

    async def ask(self, messages: Sequence[Json], tools: Sequence[Json], hear: Callable[[str], None]) -> Reply:
        with self._explaining():
            try:
                return await self._stream(messages, tools, hear)
            except (openai.RateLimitError, openai.InternalServerError):  # both come before any text
                await asyncio.sleep(RETRY_PAUSE_S)
                return await self._stream(messages, tools, hear)

    async def names(self) -> list[str]:
        """The models that the server offers."""
        with self._explaining():
            async with asyncio.timeout(self._settings.model_patience_s):
                page = await self.chat.root_async_client.models.list()
            return sorted(str(model.id) for model in page.data or ())

    async def _stream(self, messages: Sequence[Json], tools: Sequence[Json], hear: Callable[[str], None]) -> Reply:
        patience_s = self._settings.model_patience_s
        chunks: list[AIMessageChunk] = []
        length = 0
        self._usage.requests += 1
        self._usage.failures += 1  # until the reply is whole
        async with asyncio.timeout(patience_s * PATIENCES_PER_REPLY), asyncio.timeout(patience_s) as deadline:
            async for chunk in self.chat.astream(list(messages), tools=list(tools)):
                chunks.append(chunk)
                if chunk.text or chunk.tool_call_chunks or chunk.additional_kwargs:
                    deadline.reschedule(asyncio.get_running_loop().time() + patience_s)
                length += 1 + len(chunk.text) + sum(len(piece["args"] or "") for piece in chunk.tool_call_chunks)
                if length > MAX_REPLY_LENGTH:
                    raise ModelTrouble("The model would not stop writing: try again, or choose another model.")
                hear(chunk.text)
        reply = self._reply(chunks)
        self._usage.failures -= 1
        return reply

    def _reply(self, chunks: list[AIMessageChunk]) -> Reply:
        if used := next((chunk.usage_metadata for chunk in reversed(chunks) if chunk.usage_metadata), None):
            cached = used.get("input_token_details", {}).get("cache_read", 0)
            self._usage.add(used["input_tokens"], cached, used["output_tokens"])
        endings = {chunk.response_metadata.get("finish_reason") for chunk in chunks} - {None}
        if not endings:
            raise ModelTrouble("The model's reply was cut off: say it again.")
        message = chunks[0] + chunks[1:]
        calls = tuple(RawCall(piece["name"] or "", piece["args"] or "{}") for piece in message.tool_call_chunks)
        if len(calls) > MAX_CALLS:
            raise ModelTrouble(f"The model made over {MAX_CALLS} calls at once: say it in smaller parts.")
        if "length" in endings and (calls or not message.text):
            raise ModelTrouble("The model ran out of tokens: raise the model_reply_tokens setting.")
        return Reply(message.text, calls, "length" not in endings)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """The cause is left off each time, as it holds the request with its key."""
        place = self._endpoint.place
        try:
            yield
        except TimeoutError:
            waited = f"{self._settings.model_patience_s:g} s"
            raise ModelTrouble(f"The model stalled for {waited}: try again, or raise model_patience_s.") from None
        except (openai.APIConnectionError, httpx2.HTTPError):
            fix = "check that it is running, or run `tablehand setup`"
            raise ModelTrouble(f"The connection to the model server at {place} failed: {fix}.") from None
        except openai.APIError as error:
            raise ModelTrouble(f"The model server at {place} {self._refusal(error)}.") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            fix = "check the base URL, which usually ends in /v1"
            raise ModelTrouble(f"The server at {place} sent something that is no chat reply: {fix}.") from None

    def _refusal(self, error: openai.APIError) -> str:
        status = error.status_code if isinstance(error, openai.APIStatusError) else None
        if status in (401, 403):
            return f"refused the key ({status}): check {self._endpoint.key_variable}"
        if status == 404:
            return "does not know that model or address (404): run `tablehand setup`"
        if status == 429:
            return "is over its rate limit or quota (429): wait a moment, or check your plan"
        if status is None or status >= 500:
            return f"failed ({status or 'in mid-reply'}): try again, or look at its log"
        return f"turned the request down ({status}{self._detail(error)}): run `tablehand setup` to test the model"

    def _detail(self, error: openai.APIError) -> str:
        said = str(error.body.get("message", "")) if isinstance(error.body, dict) else ""
        if self._endpoint.key:
            said = said.replace(self._endpoint.key, "the key")
        said = one_line(said)[:MAX_DETAIL_LENGTH].rstrip(".")
        return f", {said}" if said else ""


@asynccontextmanager
async def connect(settings: LlmSettings, usage: Usage) -> AsyncIterator[Model]:
    # With these in the shell, LangChain uploads every transcript to LangSmith.
    for name in [name for name in os.environ if name.startswith(("LANGSMITH_", "LANGCHAIN_"))]:
        del os.environ[name]
    endpoint = find_endpoint(settings.base_url)
    async with Wire(endpoint) as wire:
        yield Model(settings, endpoint, wire, usage)


async def _stand_in_key() -> str:
    return STAND_IN_KEY
