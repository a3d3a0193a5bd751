"""What the things in the catalogues are called at the table, by kind of argument."""

from collections.abc import Iterable

from tablehand.rules import names
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import moves

OTHER_NAMES: dict[str, tuple[str, ...]] = {
    **{name: (f"The {name}",) for name in gear.ARCHETYPES},
    moves.HOSTILE_ACTION: ("Hostile",),
    moves.PARSE_ENVIRONMENT: ("Parse", "Parse the Environment"),
    moves.BREACH_PROTOCOL: ("Breach", "Breech Protocol", "Breach Protocols"),
    moves.INTERCEPT_HARM: ("Intercept",),
    moves.SUPPRESS_ANOMALY: ("Suppress",),
    moves.EMOTIONAL_DIAGNOSTICS: ("Diagnostics", "Emotional Diagnostic"),
    moves.WRITE_MALWARE: ("Malware",),
    moves.SYNTHETIC_RAPPORT: ("Rapport",),
    moves.NULL_CASCADE: ("Cascade",),
    moves.STABILIZE_PROTOCOLS: ("Stabilize", "Stabilise", "Stabilise Protocols", "Stabilize Protocol"),
    gear.CANNONS: ("Cannons", "Burst Cannons", "Kinetic Cannons", "Kinetic Burst Cannon", "Burst Cannon"),
    gear.BLADES: ("Blades", "Monofilament", "Monofilament Blade", "Mono Blades"),
    gear.STUN_EMITTER: ("Stun Pulse", "Stun Emitter", "Pulse Emitter", "Stunner"),
    gear.DRONE_SWARM: ("Drones", "Drone Swarm", "Assault Drones"),
    gear.GAUNTLETS: ("Gauntlets", "Gauntlet", "Impact Gauntlets", "Heavy Gauntlets"),
    gear.MULTITHREADED: ("Multithreaded", "Multithreading"),
    gear.JOINTS: ("Auto-Stabilising Joints", "Stabilizing Joints", "Joints"),
    gear.PLATING: ("Plating", "Reinforced Plating (Light)", "Light Reinforced Plating"),
    gear.MEDICAL_PROTOCOLS: ("Medical Protocol", "Med Protocols"),
    gear.SIEGE_MODE: ("Siege",),
    gear.SENSOR_WEB: ("Sensor Web",),
    gear.OPTICS: ("Adaptive Optics", "Optics", "Optics Suite"),
    gear.WELDING_KIT: ("Welding Kit", "Welder"),
    gear.SCRAMBLER: ("Scrambler", "Scrambler Puck", "EM Puck", "EM Scrambler", "Puck"),
    gear.SIGNAL_MASKER: ("Masker",),
    gear.GEL_PODS: ("Gel Pods", "Gel Pod", "Restraint Gel", "Restraint Gel Pod"),
    gear.ANTI_VEHICLE: ("Anti-Vehicle", "Anti-Vehicle Gun", "AV Weapon"),
    gear.BACK_BURNER: ("Back burnner",),
}


def spelled(proper: Iterable[str]) -> names.Spellings:
    return [(spelling, name) for name in proper for spelling in (name, *OTHER_NAMES.get(name, ()))]


SPELLINGS = {
    "move": spelled(moves.MOVES),
    "stat": spelled(gear.STATS),
    "archetype": spelled(gear.ARCHETYPES),
    "weapon": spelled(gear.WEAPONS),
    "addon": spelled(gear.ADDONS),
    "tool": spelled(gear.TOOLS),
    "gear": spelled([*gear.ADDONS, *gear.TOOLS, *gear.INTEGRATED_WEAPONS]),
    "mode": spelled(gear.MODES),
}


def same_subject(first: str | None, second: str | None) -> bool:
    """Whether two names for a person or system are one: "the door" is "Door"."""
    if first is None or second is None:
        return False
    return len({names.fold(name.casefold().removeprefix("the ")) for name in (first, second)}) == 1
