"""The game's numbers, from the book and the house rulings. Weapons and moves keep theirs in the catalogues."""

from typing import Literal

Outcome = Literal["strong", "weak", "miss"]
Phase = Literal["soft", "tactical", "hard", "contemplation"]
Status = Literal["active", "rebooting", "incapacitated", "shutdown"]

DICE = 2
STRONG_FROM = 10
WEAK_FROM = 7

MAX_HEALTH = 7
MAX_INTEGRITY = 4
BUILT_IN_ARMOUR = 1
PLATING_ARMOUR = 1
DEFAULT_COVER = 1
OVERLOAD_ABOVE_HARM = 4
REBOOT_INTEGRITY_COST = 1

ROUND_HEALING = 1
HEALTH_AFTER_SCENE = 1
REST_MINUTES = 1
CAPSULE_HOURS_PER_POINT = 4
MEDIC_HEALING = 1
STABILIZE_BACKLASH_HARM = 1

PHASES: tuple[Phase, ...] = ("soft", "tactical", "hard", "contemplation")
CONTEMPLATION_S = 300

ADDITIONAL_HARM = 1
SIEGE_HARM = 1
INTERCEPT_REDUCTION = 1
INTERCEPT_LEAST_HARM = 1

OVERDRIVE_BONUS = 1
SENSOR_WEB_BONUS = 1
OPTICS_BONUS = 1
PREDICTIVE_BONUS = 1
OPENING_BONUS = 1
DIAGNOSTICS_BONUS = 1
RAPPORT_BONUS = 1
VECTOR_SHIFT_BONUS = 1
MALWARE_BONUS = 1
SUPPRESS_PENALTY = -1
HARASS_PENALTY = -1
COMMAND_PENALTY = -1
COMMAND_DRONES_LOST = 1

OPTIONAL_MOVES_TAKEN = 2
WEAPONS_TAKEN = 2
ADDONS_TAKEN = 3
TOOLS_TAKEN = 1
BEHAVIOURS_TAKEN = 2
