"""The argument types that this game's tools share."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from tablehand.rules.denial_of_service.constants import DEFAULT_COVER
from tablehand.rules.denial_of_service.state import Squad
from tablehand.tools.arguments import MAX_NUMBER, STATED, Amount, Count, Name, Slot, Text
from tablehand.tools.context import Context

Table = Context[Squad]
ANY_CASE = BeforeValidator(lambda said: said.strip().lower() if isinstance(said, str) else said)

MoveName = Annotated[Name, Slot("move")]
StatName = Annotated[Name, Slot("stat")]
WeaponName = Annotated[Name, Slot("weapon")]
Target = Annotated[Name, Slot("person", open=True)]

Harm = Annotated[Amount, Field(description="As it was said, before armour"), STATED]
Piercing = Annotated[bool, STATED]
Cover = Annotated[
    int,
    Field(ge=0, le=MAX_NUMBER, description=f"{DEFAULT_COVER} for cover, unless a number is said"),
    BeforeValidator(lambda said: DEFAULT_COVER if said is True else said),
    STATED,
]
ThreatName = Annotated[Count | Text, Field(description="Its number, or some of its words")]
Claims = Annotated[list[Name], Field(max_length=10, description="Bonuses tied to a subject that the player claims")]
