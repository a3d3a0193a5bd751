"""A DENIABLE campaign: operatives, their story, and what scenes and time do to them."""

from pydantic import Field

from tablehand.rules import names
from tablehand.rules.deniable import clocks, dossier, injuries, levels, missions, prompts, skills, subjects
from tablehand.rules.deniable.catalogue import FLAWS, ITEMS, PERKS
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.rolls import Doubt
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.deniable.story import Story
from tablehand.rules.dice import Dice
from tablehand.rules.facts import Fact
from tablehand.rules.table import Npc, TableState

FIXED_SPELLINGS: dict[str, names.Spellings] = {
    "skill": skills.SPELLINGS,
    "perk": names.proper(PERKS),
    "flaw": names.proper(FLAWS),
    "severity": names.proper(injuries.SEVERITIES),
    "kind": list(dossier.KINDS.items()),
    "outcome": list(missions.OUTCOMES.items()),
    "tone": names.proper(subjects.TONES),
}


class DeniableState(TableState[Operative, Npc], Story):
    settings: DeniableSettings = Field(default_factory=DeniableSettings)
    doubt: Doubt | None = None

    @property
    def living(self) -> list[Operative]:
        return [operative for operative in self.characters if not operative.dead]

    def spellings(self, kind: str) -> names.Spellings:
        match kind:
            case "item":
                return names.proper([*(item.name for c in self.characters for item in c.equipment), *ITEMS])
            case "trait":
                return names.proper(trait.name for c in self.characters for trait in c.traits)
            case "injury":
                return names.proper(injury.name for c in self.characters for injury in c.injuries)
            case "clock":
                return clocks.spellings(self)
            case "thread":
                return dossier.spellings(self.files("thread"))
            case "dossier":
                return dossier.spellings(self.dossier[::-1])
            case "subject":
                return names.proper(self.avoided)
        return FIXED_SPELLINGS.get(kind) or super().spellings(kind)

    def people(self) -> list[str]:
        return list(dict.fromkeys([*super().people(), *(npc.name for npc in self.npcs)]))

    def rename(self, person: Operative | Npc, name: str) -> None:
        old = person.name
        super().rename(person, name)
        if self.doubt and self.doubt.character == old:
            self.doubt.character = name
        if (file := dossier.find(self, old)) and dossier.find(self, name) in (None, file):
            file.name = name
        if self.mission and old in (self.mission.rival, self.mission.contact):
            for field in ("rival", "contact", "objective", "complication", "twist"):
                setattr(self.mission, field, getattr(self.mission, field).replace(old, name))

    def remove(self, person: Operative | Npc) -> None:
        super().remove(person)
        self.dossier = [file for file in self.dossier if (file.name, file.kind) != (person.name, "person")]
        if self.doubt and self.doubt.character == person.name:
            self.doubt = None

    def settle(self, person: Operative | Npc, field: str, now: float) -> list[Fact]:
        if isinstance(person, Operative):
            injuries.start_minor_healing(person)
        return []

    def unlisted_values(self, person: Operative | Npc) -> list[tuple[str, ...]]:
        return [("skills", skill) for skill in skills.SKILLS] if isinstance(person, Operative) else []

    def surprise(self, dice: Dice) -> list[Fact]:
        return [*prompts.surprise(self, dice)]

    def end_scene(self) -> list[Fact]:
        facts = super().end_scene()
        self.doubt = None
        if not self.scene.eventful:
            return [*facts, levels.NothingEarned()] if self.living else facts
        self.scene_idea = None
        if self.mission:
            self.mission.scenes += 1
        return [*facts, *(levels.earn_scene(operative, self.settings) for operative in self.living)]

    def pass_time(self, hours: float) -> list[Fact]:
        before = self.clock_minutes
        facts = super().pass_time(hours)
        for operative in self.living:
            facts += injuries.heal(operative, self.clock_minutes - before)
        return facts
