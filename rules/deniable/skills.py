"""The skills, and the pyramid that they stand in."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tablehand.rules import names


class Skill(NamedTuple):
    covers: str
    stakes: str  # of a test in a mission, where nobody named any


SKILLS = {
    "Athletics": Skill("running, climbing, leaping", "getting there in one piece"),
    "Burglary": Skill("locks, safes, pockets", "leaving no trace"),
    "Computers": Skill("hacking, signals, data", "staying out of the logs"),
    "Contacts": Skill("knowing who to call", "who hears that you asked"),
    "Crafts": Skill("building, mending, forging", "whether it holds"),
    "Deceive": Skill("lies and disguises", "your cover"),
    "Drive": Skill("anything with an engine", "who gets there first"),
    "Fight": Skill("fists and close quarters", "the upper hand"),
    "Investigate": Skill("searching and deducing", "the trail"),
    "Insight": Skill("reading people", "knowing who to trust"),
    "Knowledge": Skill("languages, history, science", "having your facts right"),
    "Medicine": Skill("wounds and what to take for them", "time you cannot spare"),
    "Notice": Skill("spotting what is off", "seeing it in time"),
    "Physique": Skill("strength and stamina", "whether your body holds out"),
    "Provoke": Skill("threats and taunts", "who backs down"),
    "Rapport": Skill("charm and trust", "their goodwill"),
    "Resources": Skill("money and what it buys", "the paper trail"),
    "Shoot": Skill("firearms", "giving away your position"),
    "Stealth": Skill("hiding and tailing", "staying unseen"),
    "Streetwise": Skill("the underworld and its ways", "your name on the street"),
    "Survival": Skill("living rough, finding the way", "arriving fit to work"),
    "Tactics": Skill("plans and ambushes", "the initiative"),
    "Will": Skill("nerve under pressure", "your composure"),
}
WORD_FORMS = {
    "athletic": "Athletics",
    "computer": "Computers",
    "contact": "Contacts",
    "craft": "Crafts",
    "crafting": "Crafts",
    "deception": "Deceive",
    "driving": "Drive",
    "fighting": "Fight",
    "investigation": "Investigate",
    "resource": "Resources",
    "shooting": "Shoot",
    "tactic": "Tactics",
    "willpower": "Will",
}
SPELLINGS = (*names.proper(SKILLS), *WORD_FORMS.items())

STARTING_PYRAMID = {4: 1, 3: 2, 2: 3, 1: 4}
"""How many skills a new operative has at each bonus."""
MAX_SKILL = max(STARTING_PYRAMID)
STARTING_SKILLS = sum(STARTING_PYRAMID.values())


def tier(skills: Mapping[str, int], bonus: int) -> list[str]:
    return [skill for skill, held in skills.items() if held == bonus]


def obstacle_to_raising(skills: Mapping[str, int], skill: str, *, strict: bool) -> str | None:
    """Why the pyramid does not let this skill go up by one, if it does not."""
    bonus = skills.get(skill, 0)
    if bonus >= MAX_SKILL:
        return f"+{MAX_SKILL} is the top of the pyramid"
    if bonus == 0:
        return None
    sizes = Counter(skills.values())
    left, entered = sizes[bonus] - 1, sizes[bonus + 1] + 1
    # The book's own example lets a +1 rise into a tier that then outgrows it.
    fits = sizes[2] <= sizes[1] if bonus == 1 and not strict else entered <= left
    return None if fits else f"the pyramid would have {entered} at +{bonus + 1} resting on {left} at +{bonus}"
