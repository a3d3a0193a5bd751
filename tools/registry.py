"""A tool is one typed function. Every interface derives what it needs from that definition."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from string import Formatter
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tablehand.rules.errors import Refusal
from tablehand.rules.names import listed
from tablehand.rules.table import TableState
from tablehand.tools.calls import Json, Result
from tablehand.tools.wording import in_words

MAX_FAULTS_SHOWN = 10
MAX_QUOTE_LENGTH = 60
OPTIONAL_PART = re.compile(r"\[(.*?)\]")


class Effect(Enum):
    READS = "reads"
    CHANGES = "changes"
    REWINDS = "rewinds"  # moves along the log, so it is a step of its own that cannot itself be undone


@dataclass(frozen=True)
class Argument:
    name: str
    required: bool
    schema: Json  # of the value, without the null that an optional argument also takes

    @property
    def many(self) -> bool:
        return self.schema.get("type") == "array"

    @property
    def item(self) -> Json:
        return self.schema.get("items", self.schema)  # type: ignore[no-any-return]

    @property
    def slot(self) -> str | None:
        return self.item.get("slot")

    def marked(self, mark: str) -> bool:
        return bool(self.schema.get(mark))


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Result]
    effect: Effect
    offer: str
    person_only: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def model(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields: Json = {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters}
        return create_model(self.name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)

    @cached_property
    def arguments(self) -> dict[str, Argument]:
        schema = self.model.model_json_schema()
        return {
            name: Argument(name, name in schema.get("required", ()), _without_null(field))
            for name, field in schema["properties"].items()
        }

    def parse(self, args: Mapping[str, Any], state: TableState[Any, Any]) -> BaseModel:
        given = {name: value for name, value in args.items() if value is not None}
        try:
            return self.model.model_validate(given, context=state)
        except ValidationError as error:
            fix = f"it takes {listed(self.model.model_fields) or 'no arguments'}"
            raise Refusal("bad_arguments", f"{self.name} cannot run, as {faults(error)}: {fix}.") from None

    def propose(self, args: Mapping[str, Any]) -> str:
        """The call in words, as something to say yes to."""
        words = {name: in_words(value) for name, value in args.items() if value is not None}
        offer = OPTIONAL_PART.sub(lambda part: part[1] if _fields(part[1]) <= words.keys() else "", self.offer)
        placed = _fields(offer)
        rest = [
            name.replace("_", " ") + ("" if args[name] is True else f" {value}")
            for name, value in words.items()
            if name not in placed
        ]
        return offer.format_map(dict.fromkeys(placed, "…") | words) + (f" ({', '.join(rest)})" if rest else "")


def tool(
    effect: Effect = Effect.CHANGES, *, offer: str = "", person_only: bool = False
) -> Callable[[Callable[..., Result]], Tool]:
    """Define a tool from a function of a `Context` and its arguments. The docstring is what users and models read.

    `offer` words a proposal of it, such as "Roll {move} for {character}[ against {target}]", where the part in
    brackets goes if its argument is not given. A model cannot call a `person_only` tool.
    """

    def define(function: Callable[..., Result]) -> Tool:
        return Tool(function, effect, offer or function.__name__.replace("_", " ").capitalize(), person_only)

    return define


def faults(error: ValidationError) -> str:
    """What pydantic found wrong, as clauses of one sentence."""
    clauses = []
    for fault in error.errors()[:MAX_FAULTS_SHOWN]:
        place = ".".join(str(part)[:MAX_QUOTE_LENGTH] for part in fault["loc"]) or "it"
        known = {"missing": "is missing", "extra_forbidden": "is not a known name"}
        problem = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")
        clauses.append(f"{place} {known.get(fault['type'], problem[:1].lower() + problem[1:])}")
    return "; ".join(clauses)


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def _without_null(schema: Json) -> Json:
    options = [option for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    rest = {key: value for key, value in schema.items() if key != "title"}
    return {key: value for key, value in rest.items() if key != "anyOf"} | options[0] if len(options) == 1 else rest
