from contextlib import ExitStack, closing

import pytest

from tablehand.assistant.messages import Narration, Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call
from tests.support import regatta as third_game
from tests.support.llm_server import LlmServer
from tests.support.tables import Play


def unit(name, player, archetype, moves, weapons, addons, tool):
    build = {"archetype": archetype, "moves": moves, "weapons": weapons, "addons": addons, "tool": tool}
    return Call("create_character", {"name": name, "player": player, **build})


SQUAD = (
    unit(
        *("Vesper", "Ana", "Gun Hand", ["Vector Shift", "Ghost Entry"]),
        *(["Kinetic Burst Cannons", "Monofilament Blades"], ["Overdrive", "Reinforced Plating", "Siege Mode"]),
        "Anti-Vehicle Weapon",
    ),
    unit(
        *("Kestrel", "Ben", "Mask", ["Write Malware", "Null Cascade"], ["Stun Pulse Emitter", "Monofilament Blades"]),
        *(["Multithreaded Processing", "Adaptive Optics Suite", "Auto-Stabilizing Joints"], "Signal Masker"),
    ),
    unit(
        *("Unit Nine", "Dee", "Swarm", ["Multi-Threaded Command", "Ghost Entry"]),
        *(["Assault Drone Swarm", "Kinetic Burst Cannons"], ["Medical Protocols", "Siege Mode", "Overdrive"]),
        "EM Scrambler Puck",
    ),
    Call("add_npc", {"name": "Combat Bot", "health": 6, "armour": 1}),
    Call("add_npc", {"name": "Guard", "health": 3, "count": 2}),
    Call("add_alias", {"character": "Kestrel", "alias": "Birdie"}),
)
OPERATIVE = {
    "name": "Mara Voss",
    "skills": {"Stealth": 4, "Deceive": 3, "Shoot": 3, "Burglary": 2, "Notice": 2, "Fight": 2}
    | {"Drive": 1, "Computers": 1, "Athletics": 1, "Will": 1},
    "perks": [{"name": f"Knack {letter}", "bonus": 1, "skills": ["Crafts"]} for letter in "ABCDE"]
    + [{"name": "Old Debts", "bonus": 2, "skills": ["Stealth"], "invoked": True}],
    "flaws": [{"name": f"Quirk {letter}", "bonus": -1, "skills": ["Rapport"]} for letter in "AB"],
    "equipment": ["Old Map"],
}
SETUPS = {
    "denial-of-service": SQUAD,
    "deniable": (Call("create_character", OPERATIVE),),
    third_game.GAME.key: (Call("create_character", {"name": "Petrel"}), Call("create_character", {"name": "Gannet"})),
}


class Seat(Play):
    """A table whose model is the scripted server."""

    def __init__(self, path, game, server, **settings):
        super().__init__(path, game)
        self.server = server
        self.campaign.furnish(SETUPS[game])
        self.table = Table(self.campaign, Settings(model="scripted", base_url=server.url, **settings))
        self.events = []
        self.table.subscribe(self.events.append)

    def submit(self, words, *replies, reading=None, **how):
        """Straight to the agent. By default the listener made nothing of the words, so the guards stand alone."""
        self.server.script(*replies)
        return self.table.agent.submit(Utterance(words, **how), reading or Reading())

    def ask(self, words, *replies, **how):
        return self.submit(words, *replies, **how).result(30)

    def in_vain(self, words, *replies, **how):
        """The answer to a turn that must leave the campaign as it was."""
        before = self.saved()
        answer = self.ask(words, *replies, **how)
        assert self.saved() == before, answer.reply
        assert not any(record.step for record in answer.calls)
        return answer

    def command(self, tool, /, **args):
        return self.table.call(Call(tool, args))

    def saved(self):
        with self.campaign.reading():
            return self.campaign.store.read_state(), self.campaign.log.last_id

    @property
    def streamed(self):
        return [event.text for event in self.events if isinstance(event, Narration)]

    def close(self):
        self.table.close()


@pytest.fixture
def server():
    with LlmServer() as running:
        yield running


@pytest.fixture(params=[True, False], ids=["streamed", "whole"])
def either_way(request, server):
    server.streams = request.param


@pytest.fixture
def seat(tmp_path, server):
    with ExitStack() as stack:
        yield lambda game, **settings: stack.enter_context(closing(Seat(tmp_path / game, game, server, **settings)))


@pytest.fixture
def squad(seat):
    return seat("denial-of-service")


@pytest.fixture
def solo(seat):
    return seat("deniable")


@pytest.fixture
def regatta(seat):
    return seat("regatta")
