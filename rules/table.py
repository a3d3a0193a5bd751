"""The state that every game's table has. A game subclasses it and overrides what its rules change."""

from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from tablehand.rules import names, oracle
from tablehand.rules.dice import Dice
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact, SceneEnded, SceneStarted, TimePassed

MAX_CHARACTERS = 50
MAX_NPCS = 5_000
MINUTES_PER_HOUR = 60


class Model(BaseModel):
    """Saved state. Bounds on fields hold on assignment too, so no rule or override can leave them."""

    model_config = ConfigDict(extra="forbid", validate_assignment=True, defer_build=True, allow_inf_nan=False)


class Person(Model):
    name: str
    aliases: list[str] = []
    former_names: list[str] = []  # the log and the journal still use them


class Character(Person):
    player: str | None = None


class Npc(Person):
    health: int | None = Field(default=None, ge=0)
    max_health: int | None = Field(default=None, ge=0)
    armour: int = Field(default=0, ge=0)
    machine: bool = False


class Scene(Model):
    number: int = 1
    title: str | None = None
    open: bool = True
    eventful: bool = False  # something was rolled, noted or narrated

    @property
    def current_number(self) -> int:
        """Of the scene that anything happening now belongs to."""
        return self.number if self.open else self.number + 1


class CampaignSettings(Model):
    physical_dice: bool = Field(default=False, description="Always ask for real dice instead of rolling")


C = TypeVar("C", bound=Character)
N = TypeVar("N", bound=Npc)


class TableState(Model, Generic[C, N]):
    characters: list[C] = []
    npcs: list[N] = []
    scene: Scene = Field(default_factory=Scene)
    clock_minutes: int = 0  # game time since the campaign began
    deadline: float | None = None  # when the table's timer runs out, in seconds since the epoch
    settings: CampaignSettings = Field(default_factory=CampaignSettings)

    @property
    def everyone(self) -> list[C | N]:
        return [*self.characters, *self.npcs]

    def spellings(self, kind: str) -> names.Spellings:
        """The names that an argument of this kind can take. A game adds its moves, skills and gear."""
        if kind == "person":
            return [*self.spellings("character"), *_spellings(self.npcs)]
        if kind == "character":
            return _spellings(self.characters) + [(c.player, c.name) for c in self.characters if c.player]
        if kind == "odds":
            return [*names.proper(oracle.YES_FROM), *oracle.OTHER_NAMES.items()]
        return []

    def person(self, name: str) -> C | N:
        found = names.resolve(name, self.spellings("person"), "character or NPC", "character")
        return next(person for person in self.everyone if person.name == found)

    def character(self, name: str) -> C:
        found = names.resolve(name, self.spellings("character"), "character", "character")
        return next(character for character in self.characters if character.name == found)

    def check_unused(self, name: str, owner: Person | None = None) -> None:
        if taken := names.exact(name, _spellings([person for person in self.everyone if person is not owner])):
            raise Refusal("name_taken", f'"{name}" already means {taken[0]}: choose another name.')

    def add_character(self, character: C) -> None:
        self.check_unused(character.name)
        if len(self.characters) >= MAX_CHARACTERS:
            raise Refusal("table_full", f"A campaign holds at most {MAX_CHARACTERS} characters: remove one first.")
        self.characters.append(character)

    def add_npc(self, npc: N) -> None:
        self.check_unused(npc.name)
        if len(self.npcs) >= MAX_NPCS:
            raise Refusal("table_full", f"A campaign holds at most {MAX_NPCS} NPCs: remove some first.")
        self.npcs.append(npc)

    def rename(self, person: C | N, name: str) -> None:
        """A game that refers to people by name elsewhere in its state extends this, and `remove`."""
        self.check_unused(name, person)
        person.former_names = [*person.former_names, person.name]
        person.name = name

    def remove(self, person: C | N) -> None:
        self.characters = [other for other in self.characters if other is not person]
        self.npcs = [other for other in self.npcs if other is not person]

    def settle(self, person: C | N, field: str, now: float) -> list[Fact]:
        """Bring the rest of a sheet into line after the GM has set one of its values."""
        return []

    def unlisted_values(self, person: C | N) -> list[tuple[str, ...]]:
        """Paths that the GM may set though this sheet does not hold them yet, such as an untrained skill."""
        return []

    def surprise(self, dice: Dice) -> list[Fact]:
        """Something unforeseen, when the oracle calls for it and the game has tables to draw it from."""
        return []

    def start_scene(self, title: str | None) -> list[Fact]:
        facts = self.end_scene() if self.scene.open else []
        self.scene = Scene(number=self.scene.number + 1, title=title)
        return [*facts, SceneStarted(self.scene.number, title)]

    def end_scene(self) -> list[Fact]:
        if not self.scene.open:  # whatever has been switched on or granted since then must be able to end too
            self.start_scene(None)
        self.scene.open = False
        return [SceneEnded(self.scene.number, self.scene.title)]

    def mark_eventful(self) -> None:
        """Play that goes on after a scene has ended opens the next one."""
        if not self.scene.open:
            self.start_scene(None)
        self.scene.eventful = True

    def pass_time(self, hours: float) -> list[Fact]:
        minutes = whole_minutes(hours)
        self.clock_minutes += minutes
        return [TimePassed(minutes / MINUTES_PER_HOUR, self.clock_minutes)]


def whole_minutes(hours: float) -> int:
    """To the nearest, but less than a minute is none. A minute written as 0.0166 hours still counts."""
    minutes = hours * MINUTES_PER_HOUR
    return round(minutes) if round(minutes, 2) >= 1 else 0


def _spellings(people: list[C] | list[N] | list[C | N]) -> list[tuple[str, str]]:
    return [(spelling, person.name) for person in people for spelling in (person.name, *person.aliases)]
