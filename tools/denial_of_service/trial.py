"""What-ifs about a hit, answered by running the rules on a copy of the sheet."""

import re

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import harm
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.catalogue import ARCHETYPES, PLATING, WEAPONS
from tablehand.rules.denial_of_service.recovery import CAPSULE_MINUTES_PER_POINT
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Hit, Unit
from tablehand.rules.entries import Passage, book, ruling
from tablehand.tools.denial_of_service.harm_wording import arithmetic
from tablehand.tools.game import WhatIf
from tablehand.tools.wording import duration, sentences

HARM_ENTRIES = ("Armour", PLATING, "System Overload", "Health", "Critical System Integrity")
REPAIR_ENTRIES = ("Repair Capsule", "Critical System Integrity")

NUMBER = r"(?<![\d.])(\d{1,3})(?![\d.]\d|\d)"
COVER_SAID = re.compile(rf"{NUMBER} (?:points? of )?cover|cover (?:of|worth) {NUMBER}")
NO_AMOUNT = re.compile(r"\b(?:in 1 \w+|1 (?:single )?(?:hit|attack|shot|go|blow)|(?:which|that|this|the|no) 1)\b")
OTHER_UNITS = r"health|hp|hit points|integrity|rounds?|turns?|times|hits|reboots|hours?|armou?r(?!.pierc)|back"
AMOUNT = re.compile(rf"{NUMBER}( (?:{OTHER_UNITS}))?")
NOT_A_HIT = re.compile(
    r"\b(?:heal\w*|regen\w*|recover\w*|roll\w*|(?:at|on|to|than|over|above) \d+(?! (?:harm|damage)))\b"
)
WITHOUT = r"\b(?:no|not|non|without|out of|isn.t)\W+(?:\w+\W+){0,2}?"
COVER = r"(?:cover|behind)\b"
PIERCING = r"(?:pierc\w+|\bap\b|ignor\w+ armou?r)"
PLATED = r"(?:plating|plated|plates?)\b"
AT_NPC = re.compile(r"\b(?:hits?|shoots?|to|on|against|drop|kill|through) the (?:enemy|machine)")
HOW_LONG = re.compile(r"\bhow (?:long|many hours)\b")


def trial(board: Board, what_if: WhatIf) -> Passage | None:
    words, title = what_if.words, what_if.title
    person: Anyone | None = what_if.named[-1] if what_if.named else what_if.me
    if title in REPAIR_ENTRIES and isinstance(person, Unit) and HOW_LONG.search(words):
        return _repair_time(person)
    if title in WEAPONS and isinstance(person, Extra) and WEAPONS[title].harm and not re.search(r"\d|siege", words):
        return _strike(board, person, Hit(harm=WEAPONS[title].harm, piercing=WEAPONS[title].piercing), title)
    if title in HARM_ENTRIES and (hit := _hit(words)) and (victim := _victim(what_if)):
        return _strike(board, victim, hit, title)
    return None


def _said(pattern: str, words: str) -> bool | None:
    """Whether the words say that something is so, say that it is not, or leave it out."""
    return False if re.search(WITHOUT + pattern, words) else True if re.search(pattern, words) else None


def _hit(words: str) -> Hit | None:
    """Only where the question holds one amount and no other premise: a guess would give a wrong number."""
    rest = NO_AMOUNT.sub("", COVER_SAID.sub("", words))
    amounts = AMOUNT.findall(rest)
    if len(amounts) != 1 or amounts[0][1] or not int(amounts[0][0]) or NOT_A_HIT.search(rest):
        return None
    stated = COVER_SAID.search(words)
    cover = int(stated[1] or stated[2]) if stated else c.DEFAULT_COVER if _said(COVER, words) else 0
    return Hit(harm=int(amounts[0][0]), piercing=bool(_said(PIERCING, words)), cover=cover)


def _victim(what_if: WhatIf) -> Anyone | None:
    """A character before an NPC, who is likelier to be the attacker. With nobody, the question must set the armour."""
    units = [person for person in what_if.named if isinstance(person, Unit)]
    if len({unit.name for unit in units}) > 1:
        return None
    npcs = [person for person in what_if.named if isinstance(person, Extra)]
    struck = npcs[-1:] if AT_NPC.search(what_if.words) else []
    person: Anyone | None = next(filter(None, [*struck, *units, what_if.me, *npcs]), None)
    plated = _said(PLATED, what_if.words)
    if isinstance(person, Extra) or plated is None or (person and plated == (PLATING in person.addons)):
        return person
    name = f"{person.name if person else 'A unit'} {'with' if plated else 'without'} plating"
    if person and plated and re.search(rf"(?:someone.s|her|his|their|its|my) (?:\w+ )?{PLATED}", what_if.words):
        return person.model_copy(update={"name": f"{person.name} has no plating, so"})
    return (person or _stand_in()).model_copy(update={"name": name, "addons": [PLATING] if plated else []})


def _stand_in() -> Unit:
    archetype = next(iter(ARCHETYPES.values()))
    return Unit(name="", archetype=archetype.name, stats=archetype.stats, moves=[], weapons=[], addons=[], tools=[])


def _strike(board: Board, person: Anyone, hit: Hit, title: str) -> Passage:
    copy = person.model_copy(deep=True)
    wound = harm.weigh(copy, hit, board.settings)
    facts = {type(fact) for fact in harm.strike(board, copy, hit)}
    text = f"{person.name} would take {wound.taken or 'no'} harm{arithmetic(wound)}"
    if wound.taken and copy.health is not None:
        text += ", and be incapacitated" if harm.Incapacitated in facts else f", leaving {copy.health} health"
    said = ruling if hit.cover or board.settings.armour_always_subtracts else book
    return said("trial", sentences([f"{text}.", _overload(copy, facts, title)]))


def _overload(person: Anyone, facts: set[type], title: str) -> str:
    if isinstance(person, Extra):
        return ""
    if harm.ShutDown in facts:
        return "That would force a reboot, and losing the last integrity would mean shutdown."
    if harm.Rebooted in facts:
        return f"That would force a reboot, leaving {person.integrity} integrity."
    if title == "System Overload" and person.integrity:
        return f"There would be no reboot, which takes more than {c.OVERLOAD_ABOVE_HARM} after armour."
    return ""


def _repair_time(unit: Unit) -> Passage | None:
    if unit.integrity == c.MAX_INTEGRITY:
        return None
    left = duration((c.MAX_INTEGRITY - unit.integrity) * CAPSULE_MINUTES_PER_POINT - unit.capsule_minutes)
    return book(
        "trial",
        f"The capsule restores a point every {c.CAPSULE_HOURS_PER_POINT} hours. "
        f"{unit.name} has {unit.integrity} of {c.MAX_INTEGRITY} integrity, so a full repair would take {left}.",
    )
