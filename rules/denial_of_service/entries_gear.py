"""An entry for each weapon, add-on and tool."""

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.denial_of_service.entries_play import MISS
from tablehand.rules.denial_of_service.moves import BACK_BURNER_MOVES
from tablehand.rules.entries import Entry, book, entry, ruling
from tablehand.rules.names import listed

_HARM = {name: f"{weapon.harm} harm" for name, weapon in gear.WEAPONS.items()}
_SINGLE_USE = ruling("uses", "It is good for one use, and stays spent until the GM restocks it.")


def gear_entries(settings: Settings) -> tuple[Entry, ...]:
    return (*_WEAPONS, _drone_swarm(settings), *_ADDONS, *_TOOLS)


_WEAPONS = (
    entry(
        gear.CANNONS,
        book("summary", f"The cannons deal {_HARM[gear.CANNONS]} at close range. They are loud and messy."),
        book("range", "The cannons work at close range. Siege Mode stretches that by a step."),
        book(
            "noise",
            "The cannons are close-range, loud and messy: everyone hears them, and they leave the fight in chaos.",
        ),
    ),
    entry(
        gear.BLADES,
        book("summary", f"The blades deal {_HARM[gear.BLADES]} hand to hand. They pierce armour and make no sound."),
        book("piercing", f"The blades are armour-piercing, so their {_HARM[gear.BLADES]} lands in full."),
        book("silent", f"The blades are silent, and deal {_HARM[gear.BLADES]} to anything within arm's reach."),
    ),
    entry(
        gear.STUN_EMITTER,
        book(
            "summary",
            f"A roll of {c.WEAK_FROM} or more incapacitates a living target at close range. "
            f"It deals {_HARM[gear.STUN_EMITTER]}, so it never kills.",
        ),
        ruling("machines", "It attacks living nerves, so it does not stun a target that is marked as a machine."),
        book("range", "It works at close range, and its concussion leaves people disoriented."),
    ),
    entry(
        gear.GAUNTLETS,
        book(
            "summary",
            f"The gauntlets deal {_HARM[gear.GAUNTLETS]} hand to hand, and are good for overpowering someone.",
        ),
        book("piercing", f"The gauntlets do not pierce, so armour comes off their {_HARM[gear.GAUNTLETS]}."),
        book(
            "tags",
            "The gauntlets are hand-to-hand and count as unarmed. "
            "Brutal means raw force, good for overpowering someone.",
        ),
    ),
)


def _drone_swarm(settings: Settings) -> Entry:
    return entry(
        gear.DRONE_SWARM,
        book(
            "summary",
            f"The drones deal {_HARM[gear.DRONE_SWARM]} at range, and harass their target for {c.HARASS_PENALTY:+} "
            "ongoing. They act on their own, and break easily.",
        ),
        ruling(
            "harass",
            f"A drone attack of {c.WEAK_FROM} or more harasses its target for {c.HARASS_PENALTY:+} ongoing. "
            f"On an NPC, that is {-c.HARASS_PENALTY:+} to rolls against it.",
        ),
        ruling("stat", f"A drone attack is a Hostile Action, and rolls {settings.drone_attack_stat} in this campaign."),
        book(
            "fragile",
            "The drones are autonomous, so they fly themselves. They are also fragile, and meant to be expendable.",
        ),
        ruling(
            "size",
            "The book gives no size for a swarm. Lost drones are counted, and the GM says when too few are left.",
        ),
    )


_ADDONS = (
    entry(
        gear.OVERDRIVE,
        book("summary", f"While it is on, every Hostile Action gets {c.OVERDRIVE_BONUS:+}, but you do not heal."),
        book(
            "healing",
            "Nothing heals you while Overdrive is on. "
            f"That is the price of its {c.OVERDRIVE_BONUS:+} to Hostile Action.",
        ),
        ruling(
            "duration",
            "Switching it on or off is free. "
            "It stays on until you switch it off, you reboot, you enter the capsule or the scene ends.",
        ),
    ),
    entry(
        gear.MULTITHREADED,
        book(
            "summary",
            f"Each round you pick one: Predictive strike for {c.PREDICTIVE_BONUS:+} forward to attack, Predictive "
            f"guard for {c.PREDICTIVE_BONUS:+} forward to defend, or Back burner for an extra hacking or analysis "
            "move.",
        ),
        ruling("strike", f"Predictive strike gives {c.PREDICTIVE_BONUS:+} to your next Hostile Action this round."),
        ruling("guard", f"Predictive guard gives {c.PREDICTIVE_BONUS:+} to your next Intercept Harm this round."),
        ruling(
            "back burner",
            "Back burner gives you a second move this round, beside your usual one. "
            f"It must be {listed(BACK_BURNER_MOVES, 'or')}.",
        ),
        ruling(
            "duration",
            "You get one choice a round, which you can swap until you use it. "
            "It is cleared when the next round starts, whether you used it or not.",
        ),
    ),
    entry(
        gear.JOINTS,
        book(
            "summary",
            "Unless something is holding you, you cannot be knocked down, rocked by recoil or put off balance. "
            "A missed movement roll also goes one tier less badly.",
        ),
        book("miss", f"When a movement roll comes to {MISS}, the GM makes the fallout one tier milder."),
        book("restrained", "The joints keep you upright on any footing, but not while you are physically restrained."),
    ),
    entry(
        gear.PLATING,
        book(
            "summary", f"Plating is always on, and takes {c.PLATING_ARMOUR} off every hit that is not armour-piercing."
        ),
        book(
            "stacking",
            f"Its {c.PLATING_ARMOUR} armour adds to cover, and your built-in armour still works on whatever is left.",
        ),
    ),
    entry(
        gear.MEDICAL_PROTOCOLS,
        book("summary", f"This add-on heals {c.MEDIC_HEALING} harm, and works just as well under fire."),
        ruling(
            "roll",
            f"It heals {c.MEDIC_HEALING} with no roll and no risk, unlike Stabilize Protocols. "
            "It is your move for the round.",
        ),
        book("fire", f"It heals its {c.MEDIC_HEALING} harm at no penalty, even while you are being shot at."),
    ),
    entry(
        gear.SIEGE_MODE,
        book(
            "summary",
            f"You lock in place, and your ranged weapons get {c.SIEGE_HARM:+} harm and a step more range. "
            "Until your next turn you are vulnerable and cannot move.",
        ),
        ruling(
            "immobile",
            "You are immobile and vulnerable until the next round, which means no cover and no Vector Shift.",
        ),
        ruling(
            "weapons",
            f"Its {c.SIEGE_HARM:+} harm goes to every weapon that is not hand-to-hand, except that a weapon of 0 harm "
            "stays at 0.",
        ),
        ruling("duration", "It ends when the next round starts, or if you reboot."),
    ),
    entry(
        gear.SENSOR_WEB,
        book(
            "summary",
            f"The web gives {c.SENSOR_WEB_BONUS:+} to Parse Environment. "
            "It also senses invisible or fast threats close by, and guards against ambush.",
        ),
        book(
            "detection",
            "The web senses invisible or fast threats close by, which is grounds to dodge an ambush or soften a "
            "surprise.",
        ),
    ),
    entry(
        gear.OPTICS,
        book(
            "summary",
            f"Thermal, low-light, infrared and ultraviolet sight give {c.OPTICS_BONUS:+} to assess threats in the "
            "dark, fog or smoke. You also see past thin walls and cloaking.",
        ),
        book(
            "sight",
            "The optics see past thin walls, pick out cloaked enemies and follow heat trails. "
            "They work in the dark too.",
        ),
        ruling(
            "assessing",
            f"Assessing Threats means Parse Environment, which gets {c.OPTICS_BONUS:+} only while the scene's "
            "visibility is poor.",
        ),
    ),
)

_TOOLS = (
    entry(
        gear.WELDING_KIT,
        book(
            "summary",
            "The kit quickly mends, cuts open or sabotages machinery and electronics. Heavy use can overheat it.",
        ),
        book(
            "overheating",
            "You can use it again and again, but it may overheat if it gets no time to cool. "
            "The book leaves when to the GM.",
        ),
    ),
    entry(
        gear.SCRAMBLER,
        book(
            "summary",
            "The puck briefly knocks out electronics, comms, sensors and automated defences over a small area. "
            "It works once, and not always as planned.",
        ),
        _SINGLE_USE,
        book("risk", "Its interference is erratic, so the GM may give it effects that you did not plan on."),
    ),
    entry(
        gear.SIGNAL_MASKER,
        book(
            "summary",
            "While it is on, it jams your outgoing signals so that nobody can track you. "
            "It can disturb friendly comms too.",
        ),
        book("interference", "While it is on, it can disturb your own side's comms and any electronics close by."),
        book("duration", "It keeps working for as long as you leave it on, and is never used up."),
    ),
    entry(
        gear.GEL_PODS,
        book(
            "summary",
            "The pods burst into foam that pins a target at close range without lasting harm. "
            "They work once, and need careful placing.",
        ),
        _SINGLE_USE,
    ),
    entry(
        gear.ANTI_VEHICLE,
        book(
            "summary",
            f"It deals {_HARM[gear.ANTI_VEHICLE]} that pierces armour, but has to be set up first. "
            "It is loud, and wrecks the surroundings.",
        ),
        ruling(
            "setup",
            "It must be set up before every shot, and setting it up is your move for the round. Shots are not counted.",
        ),
        book(
            "piercing", f"Its {_HARM[gear.ANTI_VEHICLE]} pierces armour. It is also loud, and wrecks the surroundings."
        ),
    ),
)
