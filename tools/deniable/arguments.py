"""The types of DENIABLE's own arguments."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, WithJsonSchema

from tablehand.rules.deniable.catalogue import Kind
from tablehand.rules.deniable.settings import MAX_TARGET_NUMBER
from tablehand.rules.deniable.skills import SKILLS
from tablehand.rules.deniable.traits import Choice, OwnTrait
from tablehand.tools.arguments import NUMERIC, STATED, Name, Signed, Slot

MAX_LISTED = 1_000


class Given(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


class TraitGiven(Given):
    name: Name
    bonus: Signed = 0
    skills: Annotated[list[Name], Field(max_length=2 * len(SKILLS))] = []
    invoked: bool = False


def as_choice(given: str | TraitGiven) -> Choice:
    return given if isinstance(given, str) else OwnTrait(**dict(given))


def _form(value: Any) -> str:
    return "own" if isinstance(value, dict | TraitGiven) else "named"


def _schema(kind: Kind) -> WithJsonSchema:
    """Flat, and with the slot on top, where the interfaces look for it."""
    about = 'A name, or your own {"name", "bonus", "skills", "invoked"}'
    forms = [{"type": "string"}, {"type": "object"}]
    return WithJsonSchema({"anyOf": forms, "description": about, "slot": kind, "open": True})


Own = Annotated[TraitGiven, Tag("own")]
Perk = Annotated[Annotated[Name, Slot("perk", open=True), Tag("named")] | Own, Discriminator(_form), _schema("perk")]
Flaw = Annotated[Annotated[Name, Slot("flaw", open=True), Tag("named")] | Own, Discriminator(_form), _schema("flaw")]
Item = Annotated[Annotated[Name, Slot("item", open=True), Tag("named")] | Own, Discriminator(_form), _schema("item")]

SkillName = Annotated[Name, Slot("skill")]
TargetNumber = Annotated[int, Field(ge=1, le=MAX_TARGET_NUMBER), NUMERIC]
Invoked = Annotated[
    list[Annotated[Name, Slot("trait", open=True)]],
    Field(max_length=MAX_LISTED, description="Perks, flaws or items that the player calls on"),
    STATED,
]
