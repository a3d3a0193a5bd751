"""A model's call as it came over the wire, made into one that the guard can judge."""

import json
from dataclasses import dataclass
from typing import Any

from tablehand.assistant.agent.sentences import one_line
from tablehand.rules.errors import Refusal
from tablehand.rules.table import TableState
from tablehand.tools.arguments import MAX_NAME_LENGTH
from tablehand.tools.calls import Call
from tablehand.tools.game import Game
from tablehand.tools.registry import Argument, Tool

MALFORMED = {"unknown_tool", "bad_arguments"}


@dataclass(frozen=True)
class Parsed:
    call: Call
    tool: Tool | None = None
    refusal: Refusal | None = None  # one about a name may not stand, as an earlier call can add that name

    @property
    def is_malformed(self) -> bool:
        return self.refusal is not None and self.refusal.code in MALFORMED


def parse(name: str, arguments: str, game: Game[Any], state: TableState[Any, Any]) -> Parsed:
    call = Call(one_line(name)[:MAX_NAME_LENGTH])
    try:
        tool = game.tool(call.tool)
    except Refusal as refusal:
        return Parsed(call, None, refusal)
    try:
        args = _object(arguments, tool)
        call = Call(tool.name, {name: v for name, v in args.items() if not _is_filler(tool.arguments.get(name), v)})
        if tool.person_only or any(a.marked("person_only") for a in tool.arguments.values() if a.name in call.args):
            what = tool.name if tool.person_only else "overrule"
            return Parsed(
                call, None, Refusal("person_only", f"The model may not {what.replace('_', ' ')}: only a person can.")
            )
        if unknown := call.args.keys() - tool.arguments.keys():
            raise Refusal("bad_arguments", f"{tool.name} has no argument {min(unknown)[:MAX_NAME_LENGTH]!r}.")
        return Parsed(Call(tool.name, tool.parse(call.args, state).model_dump(mode="json", exclude_unset=True)), tool)
    except Refusal as refusal:
        return Parsed(call, tool, refusal)


def _object(arguments: str, tool: Tool) -> dict[str, Any]:
    try:
        args = json.loads(arguments)
        json.dumps(args, allow_nan=False, ensure_ascii=False).encode()  # nothing that could not be saved or printed
    except (ValueError, RecursionError):
        args = None
    if not isinstance(args, dict):
        raise Refusal("bad_arguments", f"The arguments for {tool.name} are not a JSON object.")
    return args


def _is_filler(argument: Argument | None, value: object) -> bool:
    """Many models fill every optional argument, with nothing, zero or its default."""
    if argument is None or argument.required:
        return False
    default = argument.schema.get("default")
    return value in (None, "", [], default) or (default is None and value == 0 and value is not False)
