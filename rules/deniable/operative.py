"""An operative's sheet."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from tablehand.rules.deniable.skills import SKILLS
from tablehand.rules.errors import Refusal
from tablehand.rules.table import Character, Model

MAX_BONUS = 20
FIRST_LEVEL = 1

Severity = Literal["minor", "significant", "fatal"]


def _is_skill(name: str) -> str:
    if name not in SKILLS:
        raise ValueError("is not a skill")
    return name


SkillName = Annotated[str, AfterValidator(_is_skill)]


class Trait(Model):
    """A perk, a flaw or an item."""

    name: str
    bonus: int = Field(default=0, ge=-MAX_BONUS, le=MAX_BONUS)
    skills: list[SkillName] = []
    invoked: bool = False  # counts only when the player calls on it

    def touches(self, skill: str) -> bool:
        """An invoked trait that names no skills can be called on for any."""
        return skill in self.skills or (self.invoked and not self.skills)


class Injury(Model):
    name: str
    severity: Severity
    minutes_left: int | None = Field(default=None, gt=0)  # of game time; None until it is treated


class Operative(Character):
    skills: dict[SkillName, Annotated[int, Field(ge=1, le=MAX_BONUS)]] = {}
    perks: list[Trait] = []
    flaws: list[Trait] = []
    equipment: list[Trait] = []
    injuries: list[Injury] = []
    xp: int = Field(default=0, ge=0)  # all that was ever earned
    level: int = Field(default=FIRST_LEVEL, ge=FIRST_LEVEL)
    dead: bool = False

    @field_validator("skills", mode="before")
    @classmethod
    def _drop_untrained(cls, skills: Any) -> Any:
        if not isinstance(skills, dict):
            return skills
        return {skill: bonus for skill, bonus in skills.items() if bonus not in (0, None)}

    @property
    def traits(self) -> list[Trait]:
        return [*self.perks, *self.flaws, *self.equipment]

    def check_alive(self) -> None:
        if self.dead:
            raise Refusal("dead", f"{self.name} is dead: make a new operative, or undo.")
