"""A table to talk to, with the people that the practice sentences name."""

from tablehand.assistant.messages import Utterance
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tests.support.tables import HandClock


def unit(who, moves, weapons, addons, tool):
    lists = {"moves": moves, "weapons": weapons, "addons": addons}
    chosen = {key: text.split(", ") for key, text in lists.items()}
    named = dict(zip(("name", "player", "archetype"), who.split(", "), strict=True))
    return Call("create_character", {**named, **chosen, "tool": tool})


def traits(bonus, **skills):
    return [{"name": name.replace("_", " "), "bonus": bonus, "skills": [skill]} for name, skill in skills.items()]


SQUAD = [
    unit(
        "Vesper, Ana, Gun Hand",
        "Vector Shift, Ghost Entry",
        "Cannons, Blades",
        "Overdrive, Plating, Siege Mode",
        "Anti-Vehicle Weapon",
    ),
    unit(
        "Kestrel, Ben, Mask",
        "Write Malware, Null Cascade",
        "Stun Pulse, Blades",
        "Multithreaded, Optics, Joints",
        "Signal Masker",
    ),
    unit(
        "Oyelaran, Chris, Patch",
        "Stabilize, Rapport",
        "Gauntlets, Stun Pulse",
        "Medical Protocols, Plating, Joints",
        "Gel Pods",
    ),
    unit(
        "Unit Nine, Dee, Swarm",
        "Multi-Threaded Command, Ghost Entry",
        "Drones, Cannons",
        "Sensor Web, Multithreaded, Overdrive",
        "Puck",
    ),
    Call("add_npc", {"name": "Combat Bot", "health": 6, "armour": 1}),
    Call("add_npc", {"name": "Doctor Imani", "health": 3}),
    Call("add_npc", {"name": "Guard", "health": 3, "count": 2}),
]
OPERATIVE = {
    "name": "Mara Voss",
    "skills": {"Stealth": 4, "Deceive": 3, "Shoot": 3}
    | dict.fromkeys(["Burglary", "Notice", "Fight"], 2)
    | dict.fromkeys(["Drive", "Computers", "Athletics", "Will"], 1),
    "perks": traits(1, Soft_Step="Stealth", Marksman="Shoot", Poker_Face="Deceive")
    + traits(1, Wheelman="Drive", Field_Dressing="Medicine", Old_Debts="Contacts"),
    "flaws": traits(-1, Bad_Knee="Athletics", Short_Fuse="Rapport"),
    "equipment": ["Lockpicks"],
}
SOLO = [Call("create_character", OPERATIVE), *(Call("add_npc", {"name": n}) for n in ("Colonel Petrov", "Lucian"))]
TABLES = {"squad": ("denial-of-service", SQUAD), "solo": ("deniable", SOLO)}


class SteadyDice:
    """Shows the faces put in `faces`, and then fours."""

    def __init__(self):
        self.faces = []

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else min(4, sides)


class Talk:
    def __init__(self, path, name, **settings):
        game, setup = TABLES[name]
        self.clock, self.dice = HandClock(), SteadyDice()
        self.campaign = Campaign(path, game, dice=self.dice, clock=self.clock)
        self.table = Table(self.campaign, Settings(**settings))
        assert all(record.ok for record in self.campaign.play(setup))

    def do(self, tool, /, **args):
        (record,) = self.table.call(Call(tool, args)).calls
        assert record.ok, record.text

    def say(self, text, **how):
        return self.table.say(Utterance(text, **how))

    def read(self, text, **how):
        return self.table.preview(Utterance(text, **how))

    def calls(self, text, **how):
        """What the words ran, as pairs of a tool and its arguments."""
        return [(record.call.tool, record.call.args) for record in self.say(text, **how).calls]

    def health(self, name):
        return self.campaign.state.person(name).health
