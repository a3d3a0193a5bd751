"""Entries on rolling, rounds and harm."""

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.entries import Entry, book, entry, ruling
from tablehand.rules.names import listed

STRONG = f"{c.STRONG_FROM} or more"
WEAK = f"{c.WEAK_FROM} to {c.STRONG_FROM - 1}"
MISS = f"{c.WEAK_FROM - 1} or less"
CONTEMPLATION = f"{c.CONTEMPLATION_S / 60:g} minutes"


def play_entries(settings: Settings) -> tuple[Entry, ...]:
    return (*_ROLLS, *_ROUNDS, _HEALTH, _armour(settings), *_SYSTEMS, _NPCS, _PREMISE)


_ROLLS = (
    entry(
        "Rolling",
        ruling(
            "summary",
            f"Roll {c.DICE}d6 and add a stat. {STRONG} is a strong hit, {WEAK} a weak hit, and {MISS} a miss.",
        ),
        ruling("dice", f"Every move is {c.DICE}d6 plus a stat. The book itself never names the dice."),
        book("strong", f"A total of {STRONG} is a strong hit, a move's best result. Going higher adds nothing."),
        book(
            "weak", f"A total of {WEAK} is a weak hit: you succeed in part, or at a price. A strong hit takes {STRONG}."
        ),
        ruling(
            "miss",
            f"A total of {MISS} is a miss. If the move has no result of its own for that, the GM makes a hard move.",
        ),
        ruling("npcs", "Only the players roll. What an NPC does arrives as the GM's soft and hard moves."),
        ruling(
            "plain",
            f"The GM may ask for {c.DICE}d6 plus a stat with no move attached. "
            "It reads like any other roll and does not use up your move.",
        ),
    ),
    entry(
        "Modifiers",
        ruling(
            "summary",
            "Forward counts once, on the next roll that it applies to. "
            "Ongoing keeps counting until the scene ends or it is cleared.",
        ),
        ruling(
            "forward",
            "A forward bonus or penalty waits for the next roll that it applies to, and that roll uses it up.",
        ),
        ruling(
            "ongoing",
            "An ongoing bonus or penalty counts on every roll that it applies to, until the scene ends or it is "
            "cleared.",
        ),
        ruling(
            "stacking",
            "Modifiers from different sources add up without limit, along with any that the GM calls out. "
            "The same source never counts twice.",
        ),
        ruling(
            "npcs",
            f"NPCs never roll, so {c.HARASS_PENALTY:+} ongoing on one becomes {-c.HARASS_PENALTY:+} on your rolls "
            "against it.",
        ),
    ),
)

_ROUNDS = (
    entry(
        "Round",
        book(
            "summary",
            f"A round has {len(c.PHASES)} phases: {listed(map(str.title, c.PHASES), 'then')}. "
            "The GM signals threats, the players act, whatever they did not stop lands, and then everyone talks.",
        ),
        ruling(
            "start",
            f"As each round starts, units heal {c.ROUND_HEALING} and get their move back. "
            "Siege Mode and the Multithreaded choice are cleared.",
        ),
        ruling(
            "free",
            "Play is free, with no limit on moves, until a scene's first round or soft move. "
            "From then on rounds are tracked, and a phase that you skip still takes effect.",
        ),
        book("length", "A round covers a few seconds of action. The book gives no exact figure."),
        ruling(
            "overrule",
            "The GM has the last word: "
            "“do it anyway” overrules any refusal about turns, phases or the timer, and the log marks it.",
        ),
    ),
    entry(
        "Soft Move",
        book(
            "summary",
            "The round opens with the GM showing what enemies, allies and surroundings are about to do. "
            "Whatever the players do not stop becomes a hard move.",
        ),
        book(
            "consequences",
            "A soft move is only a warning: "
            "nobody rolls and nobody is hurt yet. It lands later, as a hard move, if no one stops it.",
        ),
        ruling(
            "countering",
            "You counter a soft move with your own move in the Tactical phase. "
            "The GM says whether that stopped it, or sets how many successes it takes.",
        ),
    ),
    entry(
        "Tactical Move",
        book(
            "summary",
            "In the Tactical phase the players answer the GM's soft moves, helping them along or stopping them. "
            "Each unit makes one move.",
        ),
        book(
            "limit",
            "Each unit gets one move a round. "
            "Back burner, from Multithreaded Processing, adds a second for hacking or analysis.",
        ),
        book(
            "order",
            "Players go one after another, each resolving a move as soon as it is declared. "
            "The book sets no order and has no initiative roll.",
        ),
        ruling(
            "free",
            "Switching an add-on on or off is free. Using a tool, or setting one up, is your move for the round.",
        ),
    ),
    entry(
        "Hard Move",
        book(
            "summary",
            "A soft move that nobody stopped turns into a hard move: "
            "a serious consequence that simply happens. The GM can spring it now or keep it for later.",
        ),
        book(
            "automatic",
            "A hard move just happens, with no roll for it or against it. "
            "The time to stop it was while it was still a soft move.",
        ),
        book("held", "The GM may spring a hard move at once, or hold it back and surprise you with it later."),
        ruling("kept", "A hard move is held until the GM unleashes or drops it, even past the end of the scene."),
    ),
    entry(
        "Contemplation",
        book(
            "summary",
            f"The round closes with {CONTEMPLATION} of free talk, which in the story runs alongside the action. "
            "Nothing already done can be changed.",
        ),
        book("length", f"It lasts exactly {CONTEMPLATION} of real time, and is neither cut short nor stretched."),
        ruling(
            "moves",
            "While its timer runs, nobody rolls a move and no new phase or round starts, unless the GM overrules that.",
        ),
        book(
            "retcon",
            "This phase is only for talk, and moves already made stand. You can regret them, but not take them back.",
        ),
        book("who", "All the players talk, and so can any NPC who has high-speed comms."),
        book(
            "styles",
            "Either time freezes while you talk over what happened, or the GM replays the round in bullet time. "
            "Both ways, the talking belongs to the players.",
        ),
    ),
)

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

_NPCS = entry(
    "NPCs",
    ruling(
        "summary", "An NPC needs only a name, and can be given health and armour. Harm to it is tallied either way."
    ),
)

_PREMISE = entry(
    "Premise",
    book(
        "summary",
        "You play SecUnits who have beaten the governor modules that controlled them. "
        "The world fears a free unit, and wants you caught.",
    ),
    book(
        "style",
        "It borrows playbooks and moves from Powered by the Apocalypse games. "
        "Play jumps from one action scene to the next, with the talking done in the thick of it.",
    ),
)
