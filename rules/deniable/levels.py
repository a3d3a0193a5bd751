"""Experience and levels."""

from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.deniable.catalogue import PERKS
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.deniable.skills import SKILLS, obstacle_to_raising
from tablehand.rules.deniable.traits import Choice, Review, TraitGained
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.rules.facts import Fact

XP_PER_SCENE = 1
XP_PER_LEVEL = 10


@dataclass(frozen=True)
class XpEarned(Fact):
    character: str
    gained: int
    xp: int
    next_level: int
    next_level_xp: int
    example: tuple[str, str] | None  # a perk and a skill that could be taken, when the level first falls due


@dataclass(frozen=True)
class NothingEarned(Fact):
    pass


@dataclass(frozen=True)
class LevelGained(Fact):
    character: str
    level: int
    another_due: bool


@dataclass(frozen=True)
class SkillRaised(Fact):
    character: str
    skill: str
    bonus: int


@dataclass(frozen=True)
class SkillStepForgone(Fact):
    character: str


def next_level_xp(operative: Operative) -> int:
    return operative.level * XP_PER_LEVEL


def is_due(operative: Operative) -> bool:
    return operative.xp >= next_level_xp(operative)


def raisable(operative: Operative, settings: DeniableSettings) -> list[str]:
    return [s for s in SKILLS if not obstacle_to_raising(operative.skills, s, strict=settings.strict_pyramid)]


def earn_scene(operative: Operative, settings: DeniableSettings) -> XpEarned:
    was_due = is_due(operative)
    operative.xp += XP_PER_SCENE
    example = _example(operative, settings) if is_due(operative) and not was_due else None
    return XpEarned(operative.name, XP_PER_SCENE, operative.xp, operative.level + 1, next_level_xp(operative), example)


def _example(operative: Operative, settings: DeniableSettings) -> tuple[str, str] | None:
    """Choices that build on what the operative is good at."""
    skills, held = operative.skills, {names.fold(trait.name) for trait in operative.traits}
    perks, steps = [perk for perk in PERKS.values() if names.fold(perk.name) not in held], raisable(operative, settings)
    if not (perks and steps):
        return None
    perk = max(perks, key=lambda listing: max(skills.get(skill, 0) for skill in listing.skills))
    return perk.name, max(steps, key=lambda skill: skills.get(skill, 0))


def level_up(
    operative: Operative,
    settings: DeniableSettings,
    perk: Choice,
    skill: str | None,
    flaw: Choice | None,
    extra_perk: Choice | None,
) -> list[Fact]:
    operative.check_alive()
    if not is_due(operative):
        needs = f"level {operative.level + 1} takes {next_level_xp(operative)}"
        raise Refusal("not_enough_xp", f"{operative.name} has {operative.xp} XP and {needs}: finish more scenes.")
    review = Review()
    perks = [review.trait(choice, "perk") for choice in (perk, extra_perk) if choice]
    flaws = [review.trait(flaw, "flaw")] if flaw else []
    review.signs(perks, flaws)
    review.distinct([*perks, *flaws], operative.traits)
    if extra_perk and not flaw:
        review.faults.append("an extra perk comes only with a new flaw")
    if skill and (obstacle := obstacle_to_raising(operative.skills, skill, strict=settings.strict_pyramid)):
        review.faults.append(f"{skill} cannot rise, as {obstacle} (a new skill at +1 always fits)")
    review.conclude("illegal_level", f"{operative.name} cannot level up that way")
    if flaw and not extra_perk:
        raise MissingDetail("extra_perk", f"A new flaw earns {operative.name} one more perk: which?")

    operative.level += 1
    operative.perks += perks
    operative.flaws += flaws
    facts: list[Fact] = [LevelGained(operative.name, operative.level, is_due(operative))]
    facts += [TraitGained.of(operative, "perk", trait) for trait in perks]
    facts += [TraitGained.of(operative, "flaw", trait) for trait in flaws]
    if skill is None:
        return [*facts, SkillStepForgone(operative.name)]
    operative.skills = operative.skills | {skill: operative.skills.get(skill, 0) + 1}
    return [*facts, SkillRaised(operative.name, skill, operative.skills[skill])]
