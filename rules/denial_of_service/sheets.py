"""What is written down about a SecUnit or an NPC."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tablehand.rules import names
from tablehand.rules.denial_of_service import catalogue
from tablehand.rules.denial_of_service.constants import MAX_HEALTH, MAX_INTEGRITY, Status
from tablehand.rules.denial_of_service.moves import MOVES, OPTIONAL_MOVES
from tablehand.rules.denial_of_service.spellings import spelled
from tablehand.rules.table import Character, Model, Npc

MAX_SCORE = 1_000
Duration = Literal["forward", "ongoing"]


def _one_of(options: Collection[str]) -> AfterValidator:
    """Keeps a value that the GM sets, or a sheet brings, inside the catalogue."""

    def proper_name(said: str) -> str:
        if said in options:
            return said
        if found := names.exact(said, spelled(options)):
            return found[0]
        raise ValueError(f"should be {names.listed(options, 'or')}")

    return AfterValidator(proper_name)


def _every_stat(stats: dict[str, int]) -> dict[str, int]:
    if stats.keys() != catalogue.STATS.keys():
        raise ValueError(f"should give {names.listed(catalogue.STATS)}")
    return stats


Score = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Stat = Annotated[str, _one_of(catalogue.STATS)]
MoveName = Annotated[str, _one_of(MOVES)]


class Modifier(Model):
    source: str | None = None  # None for the GM's say-so, the only source that stacks with itself
    amount: Score
    kind: Duration
    move: MoveName | None = None  # the only move that it touches
    tied: bool = False  # it counts only on a roll that names `subject` or claims it
    subject: str | None = None

    @property
    def label(self) -> str:
        return self.source or self.kind


class Malware(Model):
    system: str | None = None
    bonus: int = Field(default=0, ge=0)


class Hit(Model):
    harm: int = Field(ge=0)
    piercing: bool = False
    cover: int = Field(default=0, ge=0)
    intercepted: bool = False


class Picks(Model):
    """What a roll has left to be chosen."""

    move: MoveName
    left: int = Field(ge=0)
    taken: list[int] = []
    target: str | None = None
    hit: Hit | None = None  # the attack that "additional harm" adds to
    harm_dealt: int = Field(default=0, ge=0)
    needs_complication: bool = False
    needs_ally: bool = False


class Unit(Character):
    archetype: Annotated[str, _one_of(catalogue.ARCHETYPES)]
    stats: Annotated[dict[Stat, Score], AfterValidator(_every_stat)]
    moves: list[Annotated[str, _one_of(OPTIONAL_MOVES)]]
    weapons: list[Annotated[str, _one_of(catalogue.INTEGRATED_WEAPONS)]]
    addons: list[Annotated[str, _one_of(catalogue.ADDONS)]]
    tools: list[Annotated[str, _one_of(catalogue.TOOLS)]]
    inventory: list[str] = []

    chassis: str | None = None
    sensors: str | None = None
    voice: str | None = None
    vibe: str | None = None
    emotional_state: str | None = None
    behaviours: list[str] = []
    short_term_goal: str | None = None
    long_term_goal: str | None = None

    health: int = Field(default=MAX_HEALTH, ge=0, le=MAX_HEALTH)
    integrity: int = Field(default=MAX_INTEGRITY, ge=0, le=MAX_INTEGRITY)
    status: Status = "active"  # saved, so that the GM can set it and the log can explain it
    lost_turn: Literal["this round", "next round"] | None = None
    stunned: bool = False
    capsule_minutes: int = Field(default=0, ge=0)  # towards the next point of integrity
    modifiers: list[Modifier] = []
    malware: Malware | None = None
    drones_lost: int = Field(default=0, ge=0)
    in_use: list[Annotated[str, _one_of(catalogue.SWITCHED)]] = []
    spent: list[Annotated[str, _one_of(catalogue.SINGLE_USE)]] = []

    # Until the scene ends.
    breached: bool = False
    welded: bool = False
    locked_moves: list[MoveName] = []

    # Until the round ends.
    moved: bool = False
    moved_in_mind: bool = False  # its move was one that Back burner could have carried
    moved_twice: bool = False
    mode: Annotated[str, _one_of(catalogue.MODES)] | None = None
    picks: list[Picks] = []

    @property
    def gear(self) -> list[str]:
        return [*self.weapons, *self.addons, *self.tools]

    def update_status(self) -> None:
        if self.integrity == 0:
            self.status = "shutdown"
        elif self.health == 0 or self.stunned:
            self.status = "incapacitated"
        else:
            self.status = "rebooting" if self.lost_turn else "active"


class Extra(Npc):
    """An NPC. It never rolls, so its modifiers count the other way round on rolls against it."""

    harm_taken: int = Field(default=0, ge=0)
    stunned: bool = False
    restrained: bool = False
    modifiers: list[Modifier] = []

    @property
    def status(self) -> Status:
        return "incapacitated" if self.health == 0 or self.stunned else "active"


Anyone = Unit | Extra
