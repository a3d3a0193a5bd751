"""A command as far as one clause spells it out."""

from dataclasses import dataclass, field
from typing import Any

from tablehand.assistant.listener.tokens import Token, Tokens
from tablehand.tools.calls import Call
from tablehand.tools.registry import Tool

SUBJECT = "character"


@dataclass(frozen=True)
class Doubt:
    """Something was said for an argument, but it does not settle it."""

    argument: str
    question: str
    choices: tuple[str, ...] = ()


@dataclass
class Draft:
    tool: Tool
    chance: float
    tokens: Tokens
    args: dict[str, Any] = field(default_factory=dict)  # all but the subject
    subjects: list[str] = field(default_factory=list)  # a call for each
    evidence: dict[str, list[Token]] = field(default_factory=dict)  # by argument, the subject included
    doubt: Doubt | None = None
    assumed: bool = False  # no word says who it is about

    @property
    def missing(self) -> list[str]:
        given = {*self.args, *([SUBJECT] if self.subjects else [])}
        return [name for name, argument in self.tool.arguments.items() if argument.required and name not in given]

    @property
    def lacks_detail(self) -> bool:
        """Other than who it is about, which the rest of the conversation may tell."""
        return any(name != SUBJECT for name in self.missing)

    @property
    def complete(self) -> bool:
        return not self.missing and self.doubt is None

    @property
    def used(self) -> list[Token]:
        return [token for tokens in self.evidence.values() for token in tokens]

    @property
    def calls(self) -> list[Call]:
        if not self.subjects:
            return [Call(self.tool.name, dict(self.args))]
        return [Call(self.tool.name, {SUBJECT: subject, **self.args}) for subject in self.subjects]

    def take(self, argument: str, value: Any, *tokens: Token) -> None:
        self.args[argument] = value
        self.evidence[argument] = list(tokens)
