"""The HTTP client under the OpenAI client: the last word on what leaves this machine."""

import json
import ssl
from functools import cache
from typing import Any

import httpx2

from tablehand.assistant.agent.endpoint import Endpoint
from tablehand.tools.calls import Json

# The OpenAI client adds an organisation, a project, custom headers from the shell and a description of this machine.
SENT_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
EVENT_STREAM = "text/event-stream"


@cache
def certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


class Wire(httpx2.AsyncClient):
    def __init__(self, endpoint: Endpoint) -> None:
        # Talk meant for a server on this machine must not go by way of the shell's proxy.
        super().__init__(verify=certificates(), trust_env=not endpoint.is_local, timeout=None)
        self._key = endpoint.key

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        for name in set(request.headers) - SENT_HEADERS:
            del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        options["follow_redirects"] = False
        response = await super().send(request, **options)
        if not (options.get("stream") and response.is_success and "json" in response.headers.get("content-type", "")):
            return response
        # Some servers answer a request for a stream with one whole completion.
        event = json.dumps(_as_chunk(json.loads(await response.aread())))
        return httpx2.Response(200, headers={"content-type": EVENT_STREAM}, text=f"data: {event}\n\n", request=request)


def _as_chunk(completion: Json) -> Json:
    if "error" in completion:
        return completion
    choice = completion["choices"][0]
    calls = [call | {"index": index} for index, call in enumerate(choice["message"].get("tool_calls") or ())]
    delta = choice["message"] | {"role": "assistant", "tool_calls": calls}
    return completion | {
        "choices": [{"index": 0, "delta": delta, "finish_reason": choice.get("finish_reason") or "stop"}]
    }
