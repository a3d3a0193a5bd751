"""The types of tools' arguments. Their marks reach every interface through the tools' JSON schemas."""

import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic import StringConstraints as Trimmed
from pydantic_core import CoreSchema, core_schema

from tablehand.rules import names
from tablehand.rules.errors import Refusal

MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 10_000
MAX_NUMBER = 1_000
MAX_HOURS = 1_000_000


@dataclass(frozen=True)
class Slot:
    """A name from `state.spellings(kind)`, handed to the tool as the sheet or book spells it.

    An open slot lets other names through as they were given.
    """

    kind: str
    open: bool = False

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._resolve, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {"slot": self.kind, "open": self.open}

    def _resolve(self, said: str, info: ValidationInfo) -> str:
        assert info.context is not None
        known = info.context.spellings(self.kind)
        if self.open:
            found = names.exact(said, known)
            return found[0] if len(found) == 1 else said
        if self.kind == "character" and not names.exact(said, known):
            for npc in names.exact(said, info.context.spellings("person")):
                raise Refusal("npc", f"{npc} is an NPC, and this is for a player character: name one of those.")
        label = "character or NPC" if self.kind == "person" else self.kind
        return names.resolve(said, known, label, info.field_name or self.kind)


@dataclass(frozen=True)
class Mark:
    name: str

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {self.name: True}


STATED = Mark("stated")
"""A model may pass this argument only with a value that a person said."""
PERSON_ONLY = Mark("person_only")
"""A model neither sees nor passes this argument."""
QUOTED = Mark("quoted")
"""Someone's own words, which `forget` erases from the log."""


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


def _sayable(name: str) -> str:
    if not names.fold(name) or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValueError("should hold a letter or digit, and no control characters")
    return unicodedata.normalize("NFC", " ".join(name.split()))


NUMERIC = BeforeValidator(_no_truth_value)

Name = Annotated[str, Trimmed(strip_whitespace=True, max_length=MAX_NAME_LENGTH), AfterValidator(_sayable)]
Text = Annotated[str, Trimmed(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_LENGTH)]
Amount = Annotated[int, Field(ge=0, le=MAX_NUMBER), NUMERIC]
Count = Annotated[int, Field(ge=1, le=MAX_NUMBER), NUMERIC]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), NUMERIC]
Hours = Annotated[float, Field(gt=0, le=MAX_HOURS), NUMERIC]

CharacterName = Annotated[Name, Slot("character")]
PersonName = Annotated[Name, Slot("person")]

Faces = Annotated[list[Amount], Field(max_length=100, description="Faces of physical dice"), STATED]
DiceTotal = Annotated[Amount, Field(description="Sum of physical dice before modifiers"), STATED]
Modifier = Annotated[Signed, Field(description="A bonus or penalty that someone said, never the sheet's own"), STATED]
Overrule = Annotated[bool, Field(description="Go ahead despite turns, phases or the timer"), PERSON_ONLY]
