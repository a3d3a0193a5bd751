"""A tool call, and what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tablehand.rules.errors import Refusal

Json = dict[str, Any]
Draw = tuple[int, int]
"""A die's sides and the face that it showed."""


@dataclass(frozen=True)
class Call:
    tool: str
    args: Mapping[str, Any] = field(default_factory=dict)
    draws: tuple[Draw, ...] = ()  # dice already drawn for this call, used before any new ones
    amends: int | None = None  # which call of the last step this one corrects

    def with_args(self, **args: Any) -> "Call":
        return replace(self, args={**self.args, **args})

    def to_json(self) -> Json:
        return {"tool": self.tool, "args": dict(self.args)}


@dataclass(frozen=True)
class Question:
    """Its answer is the value of `argument` that completes `call`."""

    text: str
    call: Call
    argument: str
    choices: tuple[str, ...] = ()
    picks: int = 1  # how many of the choices an answer names


@dataclass(frozen=True)
class Note:
    """Text kept in the campaign's journal, where it can be searched without slowing the state down."""

    text: str
    about: str | None = None


@dataclass(frozen=True)
class Result:
    text: str
    data: Json = field(default_factory=dict)
    public_text: str | None = None  # what the players may see, where `text` holds a secret; "" hides it all
    proposed: tuple[Call, ...] = ()
    question: Question | None = None
    notes: tuple[Note, ...] = ()
    idle: bool = False  # things were already so: no step is logged


class Offer(Refusal):
    """A refusal that proposes calls which would get round it."""

    def __init__(self, code: str, message: str, calls: Sequence[Call]) -> None:
        super().__init__(code, message)
        self.calls = tuple(calls)


@dataclass(frozen=True)
class Record:
    call: Call  # with names as the sheet spells them, and the dice that it drew
    outcome: Result | Refusal
    step: int | None = None  # the logged step that it is part of

    @property
    def ok(self) -> bool:
        return isinstance(self.outcome, Result)

    @property
    def text(self) -> str:
        return self.outcome.text if isinstance(self.outcome, Result) else str(self.outcome)

    def to_json(self) -> Json:
        record = self.call.to_json() | {"ok": self.ok}
        if isinstance(self.outcome, Result):
            record["result"] = self.outcome.data
        else:
            record |= {"error": str(self.outcome), "code": self.outcome.code}
        return record if self.call.amends is None else record | {"amends": True}
