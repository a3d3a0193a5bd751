"""Two quick questions for a model server: what it offers, and whether a model can call a tool."""

import asyncio
import json
from contextlib import suppress

from tablehand.assistant.agent.endpoint import ModelTrouble
from tablehand.assistant.agent.model import Reply, connect
from tablehand.assistant.agent.usage import Usage
from tablehand.config.llm import LlmSettings

RINGS = 3
PARAMETERS = {"type": "object", "properties": {"times": {"type": "integer"}}, "required": ["times"]}
BELL = {
    "type": "function",
    "function": {"name": "ring_bell", "description": "Ring the bell.", "parameters": PARAMETERS},
}


def list_models(settings: LlmSettings) -> list[str]:
    async def ask() -> list[str]:
        async with connect(settings, Usage()) as model:
            return await model.names()

    return asyncio.run(ask())


def try_tool_call(settings: LlmSettings) -> None:
    """Raises `ModelTrouble` unless the call comes back right. Nothing of any campaign is sent."""

    async def ask() -> Reply:
        async with connect(settings, Usage()) as model:
            order = {"role": "user", "content": f"Ring the bell {RINGS} times, with one tool call."}
            return await model.ask([order], [BELL], lambda text: None)

    for call in asyncio.run(ask()).calls:
        with suppress(ValueError):
            if call.tool == "ring_bell" and json.loads(call.arguments) in ({"times": RINGS}, {"times": str(RINGS)}):
                return
    raise ModelTrouble(
        f"{settings.model} answers, but did not make the tool call asked of it: choose a model that supports tools."
    )
