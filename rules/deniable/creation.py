"""Making an operative, new or from a saved sheet."""

from collections.abc import Mapping, Sequence

from tablehand.rules.deniable import injuries
from tablehand.rules.deniable import skills as pyramid
from tablehand.rules.deniable.operative import FIRST_LEVEL, Operative
from tablehand.rules.deniable.traits import MAX_ITEMS, Choice, Review

STARTING_PERKS = 6
STARTING_FLAWS = 2
SUGGESTED_ITEMS = 3  # our own; the book sets no allowance
STARTING_POINTS = sum(bonus * count for bonus, count in pyramid.STARTING_PYRAMID.items())


def build(
    blank: Operative,
    skills: Mapping[str, int],
    perks: Sequence[Choice],
    flaws: Sequence[Choice],
    equipment: Sequence[Choice],
    *,
    overruled: bool = False,
) -> Operative:
    """Fill in a sheet that holds a name and a level. An `overruled` one need not be a legal build."""
    review = Review()
    trained = _read_skills(review, skills)
    blank.perks = [review.trait(choice, "perk") for choice in perks]
    blank.flaws = [review.trait(choice, "flaw") for choice in flaws]
    blank.equipment = [review.trait(choice, "item") for choice in equipment]
    if not overruled:
        _check(review, blank, skills)
    review.conclude("illegal_build", f"{blank.name} is not a legal operative")
    blank.skills = dict(sorted(trained.items(), key=lambda pair: -pair[1]))
    return blank


def is_legal(operative: Operative) -> bool:
    review = Review()
    _check(review, operative, operative.skills)
    return not review.faults


def _check(review: Review, operative: Operative, skills: Mapping[str, int]) -> None:
    review.faults += _skill_faults(skills, operative.level) + _trait_faults(operative)
    review.signs(operative.perks, operative.flaws)
    review.distinct(operative.traits)
    review.faults += [
        f"it has {slots} slots for {severity} injuries, not {held}"
        for severity, slots in injuries.SLOTS.items()
        if (held := len(injuries.of_severity(operative, severity))) > slots
    ]


def _read_skills(review: Review, skills: Mapping[str, int]) -> dict[str, int]:
    trained: dict[str, int] = {}
    for said, bonus in skills.items():
        if skill := review.skill(said):
            if skill in trained:
                review.faults.append(f"{skill} is listed twice")
            trained[skill] = bonus
    return trained


def _skill_faults(skills: Mapping[str, int], level: int) -> list[str]:
    faults = [
        f"{skill} is {bonus:+}, outside +1 to +{pyramid.MAX_SKILL}"
        for skill, bonus in skills.items()
        if not 0 <= bonus <= pyramid.MAX_SKILL
    ]
    if level == FIRST_LEVEL:
        return faults + [
            f"the pyramid takes {wanted} at +{bonus}, not {found}"
            for bonus, wanted in pyramid.STARTING_PYRAMID.items()
            if (found := len(pyramid.tier(skills, bonus))) != wanted
        ]
    if sum(bonus > 0 for bonus in skills.values()) < pyramid.STARTING_SKILLS:
        faults.append(f"it takes at least {pyramid.STARTING_SKILLS} skills")
    if (points := sum(skills.values())) > (most := STARTING_POINTS + level - FIRST_LEVEL):
        faults.append(f"skills add up to {most} at most at level {level}, not {points}")
    return faults


def _trait_faults(operative: Operative) -> list[str]:
    gained, perks, flaws = operative.level - FIRST_LEVEL, len(operative.perks), len(operative.flaws)
    extra_flaws = min(max(flaws - STARTING_FLAWS, 0), gained)
    wanted = {"perks": (STARTING_PERKS + gained + extra_flaws, perks), "flaws": (STARTING_FLAWS + extra_flaws, flaws)}
    faults = [f"it takes {number} {kind}, not {found}" for kind, (number, found) in wanted.items() if found != number]
    if len(operative.equipment) > MAX_ITEMS:
        faults.append(f"it can carry {MAX_ITEMS} items at most")
    return faults
