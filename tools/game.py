"""What a game hands to the rest of the product. Nothing outside a game's own files asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from tablehand.rules import names
from tablehand.rules.entries import Entry, Passage
from tablehand.rules.errors import Refusal
from tablehand.rules.table import Npc, TableState
from tablehand.tools.calls import Json, Question
from tablehand.tools.registry import Tool

S = TypeVar("S", bound=TableState[Any, Any])


@dataclass(frozen=True)
class BuildStep:
    """One question of character creation. An option taken at an earlier step is not offered again."""

    key: str
    prompt: str
    options: Mapping[str, str]  # each with a few words on what it does; empty for free text
    picks: int = 1
    optional: bool = False  # flavour: it may be skipped, or answered in the player's own words

    def left(self, answers: Mapping[str, Sequence[str]]) -> list[str]:
        taken = {answer for key, given in answers.items() if key != self.key for answer in given}
        return [option for option in self.options if option not in taken]


@dataclass(frozen=True)
class WhatIf:
    """A rules question that may be about this table."""

    words: str  # in lower case, with numbers as digits and without anyone's name
    title: str  # of the entry that answers it in general
    named: Sequence[Any]  # the characters and NPCs in it, in the order said
    me: Any | None  # the character that it means by "I"


class Game(ABC, Generic[S]):
    key: ClassVar[str]  # on the command line, and the name of its folders of phrasings and its sample
    title: ClassVar[str]
    solo: ClassVar[bool] = False
    npc_type: ClassVar[type[Npc]] = Npc
    slot_kinds: ClassVar[Sequence[str]] = ()  # what its state's `spellings` knows besides people
    build_steps: ClassVar[Sequence[BuildStep]] = ()
    spare_names: ClassVar[Sequence[str]] = ()  # for random characters
    state_type: type[S]

    def __init__(self, tools: Sequence[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}

    def tool(self, name: str) -> Tool:
        if name in self.tools:
            return self.tools[name]
        known = names.proper(self.tools)
        if found := names.exact(name, known):
            return self.tools[found[0]]
        close = names.near(name, known)
        fix = f"did you mean {names.listed(close, 'or')}?" if close else "`tablehand tools` lists them."
        raise Refusal("unknown_tool", f'{self.title} has no tool called "{name}": {fix}')

    def sheet(self, state: S, person: Any) -> Json:
        """A character's or NPC's values, derived ones included."""
        return dict(person.model_dump(mode="json"))

    @abstractmethod
    def glance(self, state: S, person: Any) -> str:
        """How someone stands, in a few words and without their name: "health 4/7, rebooting"."""

    def describe(self, state: S, person: Any) -> str:
        """The answer to "how is she doing?", starting with what matters most."""
        return f"{person.name}: {self.glance(state, person)}."

    def situation(self, state: S, now: float) -> list[str]:
        """A few short lines on what is in play besides people: the round, threats, clocks."""
        return []

    def view(self, state: S, now: float) -> Json:
        """The whole table, as its GM may see it."""
        return {
            **state.model_dump(mode="json", exclude={"characters", "npcs"}),
            "characters": [self.sheet(state, character) for character in state.characters],
            "npcs": [self.sheet(state, npc) for npc in state.npcs],
        }

    def players_view(self, state: S, now: float) -> Json:
        """The table without its secrets. It names what it shows, so that a new field starts out hidden."""
        return {
            **state.model_dump(mode="json", include={"scene", "clock_minutes", "deadline"}),
            "characters": [self.sheet(state, character) for character in state.characters],
            "npcs": [{"name": npc.name} for npc in state.npcs],
        }

    def open_choices(self, state: S) -> list[Question]:
        """Picks that the rules are waiting for, newest last. Their answers are numbers from 1."""
        return []

    def entries(self, state: S) -> Sequence[Entry]:
        """The rules as this campaign's settings have them."""
        return ()

    def trial(self, state: S, what_if: WhatIf) -> Passage | None:
        """What would happen at this table, found by running the rules on a copy. None leaves the entry to answer."""
        return None

    def suits(self, state: S, text: str) -> bool:
        """Whether a narrator's words keep clear of the subjects that the table wants left out."""
        return True

    def assemble(self, name: str, answers: Mapping[str, Sequence[str]]) -> Json:
        """Arguments for `create_character`, from the answers to `build_steps` by key."""
        single = {step.key for step in self.build_steps if step.picks == 1}
        return {"name": name} | {key: a[0] if key in single else list(a) for key, a in answers.items() if a}

    def export(self, state: S, character: Any) -> Json:
        """Arguments for `create_character` that make this character again, whole. They hold no nulls."""
        return {"name": character.name}
