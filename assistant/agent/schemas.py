"""The registry's tools as a model sees them: flat and small, and the same on every request."""

from functools import cache
from typing import Any

from tablehand.assistant.agent.policy import ToolPolicy, load_policy
from tablehand.tools.calls import Json
from tablehand.tools.game import Game
from tablehand.tools.registry import Argument, Tool

MAX_CHOICES = 25


@cache
def tool_schemas(game: Game[Any]) -> tuple[Json, ...]:
    policy = load_policy(game.key)
    blank = game.state_type()
    kinds = {argument.slot for tool in game.tools.values() for argument in tool.arguments.values() if argument.slot}
    choices = {kind: list(dict.fromkeys(name for _, name in blank.spellings(kind))) for kind in kinds}
    usable = [tool for tool in game.tools.values() if not tool.person_only and policy.of(tool.name).offered]
    schemas: dict[str, Json] = {}
    # A list of names is spelt out once, on a tool that changes something if there is one.
    for tool in sorted(usable, key=lambda tool: (tool.effect.value, "dice" not in tool.arguments)):
        schemas[tool.name] = _schema(tool, policy.of(tool.name), choices)
    return tuple(schemas.values())


def _schema(tool: Tool, rules: ToolPolicy, choices: dict[str, list[str]]) -> Json:
    shown = [a for a in tool.arguments.values() if not a.marked("person_only") and a.name not in rules.omit]
    parameters: Json = {"type": "object", "properties": {a.name: _property(a, rules, choices) for a in shown}}
    if required := [argument.name for argument in shown if argument.required]:
        parameters["required"] = required
    summary = rules.summary or tool.description
    return {"type": "function", "function": {"name": tool.name, "description": summary, "parameters": parameters}}


def _property(argument: Argument, rules: ToolPolicy, choices: dict[str, list[str]]) -> Json:
    item: Json = {"type": argument.item.get("type", "string")}
    named = [] if argument.item.get("open") else choices.pop(argument.slot or "", [])
    if values := argument.item.get("enum") or (named if len(named) <= MAX_CHOICES else None):
        item["enum"] = values
    schema = {"type": "array", "items": item} if argument.many else item
    return schema | {"description": rules.hints[argument.name]} if argument.name in rules.hints else schema
