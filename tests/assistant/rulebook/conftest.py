from functools import cache
from pathlib import Path

import pytest

from tablehand.assistant.rulebook.search import Rulebook
from tests.support.tables import Play

VESPER = {
    "name": "Vesper",
    "archetype": "Gun Hand",
    "moves": ["Vector Shift", "Ghost Entry"],
    "weapons": ["Kinetic Burst Cannons", "Monofilament Blades"],
    "addons": ["Overdrive", "Reinforced Plating", "Siege Mode"],
    "tool": "Anti-Vehicle Weapon",
    "player": "Ana",
}
KESTREL = VESPER | {"name": "Kestrel", "addons": ["Overdrive", "Medical Protocols", "Siege Mode"], "player": "Ben"}
MARA = {
    "name": "Mara Voss",
    "skills": {"Stealth": 4, "Deceive": 3, "Shoot": 3, "Burglary": 2, "Notice": 2, "Fight": 2}
    | dict.fromkeys(("Drive", "Computers", "Athletics", "Will"), 1),
    "perks": [
        *("Roof Runner", "Tinkerer", "Dead Eye", "Well Read"),
        {"name": "Soft Step", "bonus": 1, "skills": ["Stealth"]},
        {"name": "Easy Charm", "bonus": 3, "skills": ["Provoke"]},
    ],
    "flaws": ["Old Wound", "Reckless"],
}


@cache
def _rulebook(game):
    return Rulebook(game, Path(__file__).with_name("no-house-rules.md"))


class Asking(Play):
    def __init__(self, path, game, *characters):
        super().__init__(path, game)
        self.campaign.search = _rulebook(game).search
        self.built_like = characters[0]
        for character in characters:
            self.do("create_character", **character)

    def use_own_rulebook(self, house_rules, **options):
        self.campaign.search = Rulebook(self.campaign.game.key, house_rules, **options).search

    def ask(self, question, **args):
        """The answer, which must have changed nothing."""
        before = self.state.model_dump(), self.campaign.log.last_id
        result = self.do("lookup_rule", question=question, **args)
        assert (self.state.model_dump(), self.campaign.log.last_id) == before
        return result

    def title(self, question):
        return next(iter(self.ask(question).data["entries"]), None)


@pytest.fixture
def squad(tmp_path):
    table = Asking(tmp_path / "squad.db", "denial-of-service", VESPER, KESTREL)
    table.do("add_npc", name="Combat Bot", health=6, armour=1, machine=True)
    yield table
    table.campaign.close()


@pytest.fixture
def solo(tmp_path):
    table = Asking(tmp_path / "solo.db", "deniable", MARA)
    yield table
    table.campaign.close()
