"""Everything on the table. The rules work on this; `state` hooks them into scenes, time and the GM's edits."""

from math import ceil

from pydantic import Field

from tablehand.rules import names
from tablehand.rules.denial_of_service import moves
from tablehand.rules.denial_of_service.catalogue import DRONE_SWARM
from tablehand.rules.denial_of_service.constants import Phase
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Stat, Unit
from tablehand.rules.denial_of_service.spellings import SPELLINGS
from tablehand.rules.table import CampaignSettings, Model, TableState


class Settings(CampaignSettings):
    armour_always_subtracts: bool = Field(
        default=False, description="Built-in armour takes a point off every hit, instead of stopping only the smallest"
    )
    write_malware_stat: Stat = Field(
        default=moves.MOVES[moves.WRITE_MALWARE].stat, description="The stat that Write Malware rolls"
    )
    null_cascade_stat: Stat = Field(
        default=moves.MOVES[moves.NULL_CASCADE].stat, description="The stat that Null Cascade rolls"
    )
    vector_shift_stat: Stat = Field(
        default=moves.MOVES[moves.VECTOR_SHIFT].stat, description="The stat that Vector Shift rolls"
    )
    drone_attack_stat: Stat = Field(
        default=moves.MOVES[moves.HOSTILE_ACTION].stat, description="The stat of a Hostile Action made with drones"
    )

    def stat_for(self, move: str, weapon: str | None = None) -> str:
        if move == moves.HOSTILE_ACTION and weapon == DRONE_SWARM:
            return self.drone_attack_stat
        chosen = {
            moves.WRITE_MALWARE: self.write_malware_stat,
            moves.NULL_CASCADE: self.null_cascade_stat,
            moves.VECTOR_SHIFT: self.vector_shift_stat,
        }
        return chosen.get(move, moves.MOVES[move].stat)


class Threat(Model):
    """A soft move or, once `held`, a hard move that only the GM may see."""

    number: int
    text: str
    target: str | None = None
    harm: int | None = Field(default=None, ge=0)
    piercing: bool = False
    successes_needed: int | None = Field(default=None, ge=0)
    held: bool = False
    interceptor: str | None = None  # who stepped in, while the harm is yet to be stated
    intercept_missed: bool = False


class Board(TableState[Unit, Extra]):
    settings: Settings = Field(default_factory=Settings)
    round: int = Field(default=0, ge=0)  # 0 while play is free
    phase: Phase | None = None
    threats: list[Threat] = []
    poor_visibility: bool = False

    def spellings(self, kind: str) -> names.Spellings:
        return SPELLINGS.get(kind) or super().spellings(kind)

    def named(self, name: str | None) -> Anyone | None:
        """Whoever has exactly this name. A target may also be a system or an object, which has no sheet."""
        return next((person for person in self.everyone if person.name == name), None)

    def seconds_left(self, now: float) -> int:
        """Of Contemplation. Rounding to milliseconds first keeps float error from adding a second."""
        return 0 if self.deadline is None else max(0, ceil(round(self.deadline - now, 3)))
