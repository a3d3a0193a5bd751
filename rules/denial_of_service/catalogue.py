"""Stats, archetypes, gear and flavour. Every summary is in our own words."""

from dataclasses import dataclass

from tablehand.rules.denial_of_service import constants as c

STATS = {
    "Cool": "composure, initiative and tactics",
    "Hard": "force and menace",
    "Sharp": "noticing things",
    "Tech": "hacking, drones and diagnostics",
    "Empathy": "reading humans",
}


@dataclass(frozen=True)
class Archetype:
    name: str
    summary: str
    scores: tuple[int, int, int, int, int]  # in the order of STATS

    @property
    def stats(self) -> dict[str, int]:
        return dict(zip(STATS, self.scores, strict=True))


ARCHETYPES = {
    archetype.name: archetype
    for archetype in (
        Archetype("Gun Hand", "front-line fighter", (2, 2, -1, 1, -1)),
        Archetype("Mask", "infiltrator and saboteur", (1, -1, 1, 2, 0)),
        Archetype("Watchtower", "scout and lookout", (1, 0, 2, 1, -1)),
        Archetype("Patch", "medic and mechanic", (2, 0, -1, 0, 2)),
        Archetype("Swarm", "drone operator", (0, -1, 2, 2, -1)),
    )
}

CANNONS = "Kinetic Burst Cannons"
BLADES = "Monofilament Blades"
STUN_EMITTER = "Stun Pulse Emitter"
DRONE_SWARM = "Assault Drone Swarm"
GAUNTLETS = "Heavy Impact Gauntlets"

OVERDRIVE = "Overdrive"
MULTITHREADED = "Multithreaded Processing"
JOINTS = "Auto-Stabilizing Joints"
PLATING = "Reinforced Plating"
MEDICAL_PROTOCOLS = "Medical Protocols"
SIEGE_MODE = "Siege Mode"
SENSOR_WEB = "Omnidirectional Sensor Web"
OPTICS = "Adaptive Optics Suite"

WELDING_KIT = "Rapid Welding Kit"
SCRAMBLER = "EM Scrambler Puck"
SIGNAL_MASKER = "Signal Masker"
GEL_PODS = "Restraint Gel Pods"
ANTI_VEHICLE = "Anti-Vehicle Weapon"

PREDICTIVE_STRIKE = "Predictive strike"
PREDICTIVE_GUARD = "Predictive guard"
BACK_BURNER = "Back burner"
MODES = (PREDICTIVE_STRIKE, PREDICTIVE_GUARD, BACK_BURNER)


@dataclass(frozen=True)
class Weapon:
    name: str
    harm: int
    tags: tuple[str, ...]
    reminder: str = ""  # what only the fiction can apply, said when it is used

    @property
    def piercing(self) -> bool:
        return "armour-piercing" in self.tags

    @property
    def ranged(self) -> bool:
        return "hand" not in self.tags

    @property
    def summary(self) -> str:
        return ", ".join((f"{self.harm} harm", *self.tags))


INTEGRATED_WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon(CANNONS, 2, ("close", "loud", "messy"), "loud and messy"),
        Weapon(BLADES, 3, ("hand", "armour-piercing", "silent")),
        Weapon(STUN_EMITTER, 0, ("close", "concussive", "non-lethal"), "the concussion disorients"),
        Weapon(DRONE_SWARM, 1, ("ranged", "fragile", "autonomous")),
        Weapon(GAUNTLETS, 3, ("hand", "brutal", "unarmed")),
    )
}
WEAPONS = INTEGRATED_WEAPONS | {
    ANTI_VEHICLE: Weapon(
        ANTI_VEHICLE,
        4,
        ("setup", "armour-piercing", "loud", "destructive"),
        "loud, wrecks the surroundings, and must be set up again",
    )
}

ADDONS = {
    OVERDRIVE: f"{c.OVERDRIVE_BONUS:+} to Hostile Action, but no healing",
    MULTITHREADED: "each round, a bonus to attack or defend, or a second move of the mind",
    JOINTS: "no knockdown or recoil, and a missed movement roll goes one tier less badly",
    PLATING: f"{c.PLATING_ARMOUR} armour",
    MEDICAL_PROTOCOLS: f"heals {c.MEDIC_HEALING} without a roll",
    SIEGE_MODE: f"{c.SIEGE_HARM:+} harm and a step more range when shooting, but immobile and without cover",
    SENSOR_WEB: f"{c.SENSOR_WEB_BONUS:+} to Parse Environment, and senses nearby ambushes and unseen threats",
    OPTICS: f"{c.OPTICS_BONUS:+} to Parse Environment in poor visibility, and sees heat, cloaks and past thin walls",
}
TOOLS = {
    WELDING_KIT: "mends, cuts open or sabotages machinery",
    SCRAMBLER: "briefly and unpredictably knocks out electronics and comms nearby",
    SIGNAL_MASKER: "hides the unit from trackers, though friendly comms may suffer",
    GEL_PODS: "foam that pins a close target without hurting it",
    ANTI_VEHICLE: WEAPONS[ANTI_VEHICLE].summary,
}
SUMMARIES = {name: weapon.summary for name, weapon in INTEGRATED_WEAPONS.items()} | ADDONS | TOOLS
SINGLE_USE = (SCRAMBLER, GEL_PODS)
SWITCHED = (OVERDRIVE, SIEGE_MODE, SIGNAL_MASKER, ANTI_VEHICLE)  # the last is "on" while it is set up

LOOKS = {
    "chassis": ("armored riot unit", "obsolete bulk frame", "sleek corporate shell", "prototype model"),
    "sensors": ("corrupted faceplate", "expressionless visor", "uncanny human eyes", "multi-lens drone rig"),
    "voice": ("corporate professional", "emotionless synth", "glitchy playback loop", "warm therapist tone"),
    "vibe": ("clinical", "just doing my job", "loyal", "paranoid", "reluctant killer", "sarcastic"),
}
EMOTIONAL_STATES = ("ambitious", "broken", "maintainer of status quo", "unbreakable", "vengeful")
BEHAVIOURS = (
    "depression",
    "emotional distancing",
    "impulsivity",
    "limited autonomy",
    "proactive aggression",
    "reactive aggression",
    "ruminations",
    "substance abuse",
    "trust issues",
)
