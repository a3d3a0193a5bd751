"""Entries on harm, armour and repair."""

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.entries import Entry, book, entry, ruling


def harm_entries(settings: Settings) -> tuple[Entry, ...]:
    return (_HEALTH, _armour(settings), *_SYSTEMS)


_HEALTH = entry(
    "Health",
    book(
        "summary",
        f"A SecUnit has {c.MAX_HEALTH} health, and loses a point for each harm that gets past armour. "
        "At 0 it is incapacitated.",
    ),
    book(
        "healing",
        f"Every unit heals {c.ROUND_HEALING} by itself as each round starts, unless Overdrive is on. "
        "A medic can heal more.",
    ),
    book(
        "zero",
        "Health stops at 0, where you are incapacitated until the fight is over. "
        "You are not dead, and can be recovered afterwards.",
    ),
    ruling(
        "recovery",
        "An incapacitated unit cannot move or be healed until the scene ends. "
        f"Then it gets up with {c.HEALTH_AFTER_SCENE} health, unless it has shut down.",
    ),
    ruling(
        "rest",
        f"Once {c.REST_MINUTES} minute or more of game time passes, every unit that can heal is back at "
        f"{c.MAX_HEALTH} health.",
    ),
)


def _armour(settings: Settings) -> Entry:
    if settings.armour_always_subtracts:
        last_step = f"Built-in armour then takes off {c.BUILT_IN_ARMOUR} more."
        built_in = ruling(
            "built-in",
            f"In this campaign, built-in armour takes {c.BUILT_IN_ARMOUR} off every hit that is not armour-piercing.",
        )
    else:
        last_step = (
            f"If just {c.BUILT_IN_ARMOUR} harm is left, built-in armour stops it, but anything more lands in full."
        )
        built_in = ruling(
            "built-in",
            f"Built-in armour stops a hit of {c.BUILT_IN_ARMOUR} harm completely. It takes nothing off a bigger one.",
        )
    return entry(
        "Armour",
        ruling(
            "summary", f"Take {c.PLATING_ARMOUR} off a hit for plating and {c.DEFAULT_COVER} for cover. {last_step}"
        ),
        built_in,
        ruling(
            "cover",
            f"Cover takes {c.DEFAULT_COVER} off a hit, unless the GM names another number. "
            "It adds to plating, and counts before built-in armour.",
        ),
        ruling(
            "piercing",
            "Armour-piercing harm lands in full, however small. It ignores plating, cover and built-in armour alike.",
        ),
        ruling("npcs", "An NPC's armour comes off every hit on it, unless the harm is armour-piercing."),
    )


_SYSTEMS = (
    entry(
        "System Overload",
        book(
            "summary",
            f"More than {c.OVERLOAD_ABOVE_HARM} harm from one attack forces a reboot. You miss your next turn and "
            f"lose {c.REBOOT_INTEGRITY_COST} of your {c.MAX_INTEGRITY} integrity, shutting down at 0.",
        ),
        book(
            "threshold",
            f"It takes {c.OVERLOAD_ABOVE_HARM + 1} or more harm from one attack to force a reboot. "
            f"Exactly {c.OVERLOAD_ABOVE_HARM} does not, and separate hits never add up.",
        ),
        ruling(
            "armour",
            "Only harm that gets past armour and cover counts. "
            f"If more than {c.OVERLOAD_ABOVE_HARM} does, you reboot, even when the hit also incapacitates you.",
        ),
        ruling(
            "turn",
            "A reboot costs one turn: this round's if you still had it, otherwise the next round's. "
            "A second reboot meanwhile costs more integrity, but no more turns.",
        ),
        book("healing", f"A rebooting unit still heals its usual {c.ROUND_HEALING} as the round starts."),
        ruling("addons", "A reboot switches off Overdrive and Siege Mode."),
    ),
    entry(
        "Critical System Integrity",
        book(
            "summary",
            f"Besides health, a unit has {c.MAX_INTEGRITY} integrity, and each reboot takes "
            f"{c.REBOOT_INTEGRITY_COST}. At 0 it shuts down completely.",
        ),
        book(
            "loss",
            f"You lose {c.REBOOT_INTEGRITY_COST} of your {c.MAX_INTEGRITY} integrity with every reboot. "
            "Ordinary harm does not touch it.",
        ),
        book(
            "shutdown",
            f"After {c.MAX_INTEGRITY // c.REBOOT_INTEGRITY_COST} reboots without repair, integrity is gone and the "
            "unit shuts down completely. That is the nearest the book comes to death, and only a Repair Capsule or "
            "its equal can mend it.",
        ),
        book(
            "restoring",
            "Integrity never heals by itself or from a medic. "
            f"It takes a Repair Capsule or a facility as good, at {c.CAPSULE_HOURS_PER_POINT} hours a point.",
        ),
    ),
    entry(
        "Repair Capsule",
        book(
            "summary",
            f"The capsule gives back a point of integrity for each {c.CAPSULE_HOURS_PER_POINT} hours inside. "
            "Nothing short of a facility as good can do that.",
        ),
        ruling(
            "hours",
            f"Each full {c.CAPSULE_HOURS_PER_POINT} hours restores a point, and spare hours carry over to your next "
            "stay. They are dropped once integrity is full.",
        ),
        ruling(
            "health",
            "A unit that leaves the capsule running comes out at full health. "
            "One that had shut down runs again once it has a point of integrity.",
        ),
        ruling(
            "when", "The capsule cannot be used while rounds are being tracked. Its hours pass for the whole table."
        ),
        book("owning", "Every unit has a Repair Capsule from the start, and it costs none of your picks."),
    ),
)
