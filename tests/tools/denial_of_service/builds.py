"""Four units that between them have every move and add-on, and three NPCs."""

from tests.support.tables import Play

GAME = "denial-of-service"


def build(name, archetype, moves, weapons, addons, tool):
    lists = {"moves": moves, "weapons": weapons, "addons": addons}
    return {"name": name, "archetype": archetype, "tool": tool} | {key: said.split(", ") for key, said in lists.items()}


ASH = build(
    "Ash", "Gun Hand", "Vector Shift, Ghost Entry", "cannons, gauntlets", "overdrive, plating, siege", "AV weapon"
)
BIT = build("Bit", "Mask", "Write Malware, Null Cascade", "blades, stunner", "multithreaded, optics, joints", "masker")
COG = build("Cog", "Patch", "stabilize, rapport", "gauntlets, stunner", "medical, joints, sensor web", "gel pods")
DOT = build("Dot", "Swarm", "Multi-Threaded Command, vector", "drones, cannons", "multithreaded, siege, joints", "puck")
SETUP = [
    *(("create_character", unit) for unit in (ASH, BIT, COG, DOT)),
    ("add_npc", {"name": "Walker", "health": 9, "armour": 1, "machine": True}),
    ("add_npc", {"name": "Clerk Osei", "health": 4}),
    ("add_npc", {"name": "Mob"}),
]
# Whatever the stat, from -1 to +2, these land in the same band.
STRONG, MISS = [6, 6], [1, 1]


class Squad(Play):
    def roll(self, character, move, dice, **args):
        return self.do("roll_move", character=character, move=move, dice=dice, **args)

    def bonus(self, character, move, **args):
        """What a roll adds to the dice. It is rolled, and misses."""
        return self.roll(character, move, [1, 1], **args).data["total"] - 2

    def cannot_roll(self, character, move, **args):
        """No dice are dictated, so this also proves that the refusal came before any were drawn."""
        return self.refused("roll_move", character=character, move=move, **args)

    def harm(self, character, harm, **args):
        return self.do("apply_harm", character=character, harm=harm, **args)

    def use(self, character, gear, **args):
        return self.do("use_gear", character=character, gear=gear, **args)

    def set(self, character, **values):
        for field, value in values.items():
            self.do("set_value", character=character, field=field, value=value)

    def health(self, name):
        return self.sheet(name)["health"]

    def status(self, name):
        return self.sheet(name)["status"]

    def vitals(self, name):
        sheet = self.sheet(name)
        return sheet["health"], sheet["integrity"], sheet["status"]

    def phases(self, count):
        for _ in range(count):
            self.do("next_phase")

    @property
    def place(self):
        return self.state.round, self.state.phase
