"""The test: 3d6 and the sheet against a target number."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from tablehand.rules import names
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.dice import Bonus, Throw, chances
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.table import Model

DICE = 3
CRITICAL_COUNT = 2

Critical = Literal["success", "failure"]
CRITICAL_FACES: dict[Critical, int] = {"success": 6, "failure": 1}
THROWS = chances(DICE)


@dataclass(frozen=True)
class Attempt:
    """All that is fixed before the dice are drawn."""

    character: str
    skill: str
    target_number: int
    difficulty: str | None
    bonuses: tuple[Bonus, ...]

    @property
    def bonus(self) -> int:
        return sum(bonus.amount for bonus in self.bonuses)


@dataclass(frozen=True)
class SkillRolled(Fact):
    attempt: Attempt
    stakes: str | None
    throw: Throw
    total: int
    success: bool
    critical: Critical | None
    possible_critical: Critical | None  # only the sum was given, and it may hide a double

    @property
    def target_number(self) -> int:
        return self.attempt.target_number


class Doubt(Model):
    """A roll whose sum may hide a double, kept until the player says."""

    character: str
    skill: str
    total: int
    target_number: int
    critical: Critical


@dataclass(frozen=True)
class DoubleSettled(Fact):
    character: str
    skill: str
    total: int
    target_number: int
    success: bool
    critical: Critical | None


@dataclass(frozen=True)
class Odds:
    success: Fraction
    critical_success: Fraction
    critical_failure: Fraction


def prepare(
    operative: Operative,
    skill: str,
    settings: DeniableSettings,
    target_number: int | None = None,
    modifier: int = 0,
    invoke: Sequence[str] = (),
) -> Attempt:
    called = {_invoked(operative, said, skill) for said in invoke}
    traits = [t for t in operative.traits if t.touches(skill) and (not t.invoked or t.name in called)]
    hurts = [injury for injury in operative.injuries if injury.severity != "minor"]
    others = [
        *(Bonus(trait.name, trait.bonus) for trait in traits),
        *(Bonus(injury.name, -settings.injury_penalty) for injury in hurts),
        Bonus("modifier", modifier),
    ]
    trained = operative.skills.get(skill, 0)
    bonuses = (Bonus(skill if trained else "untrained", trained), *(bonus for bonus in others if bonus.amount))
    target = settings.default_target if target_number is None else target_number
    return Attempt(operative.name, skill, target, settings.difficulty(target), bonuses)


def judge(attempt: Attempt, throw: Throw, settings: DeniableSettings, stakes: str | None = None) -> SkillRolled:
    readings = _readings(throw)
    critical = next(iter(readings)) if len(readings) == 1 else None
    possible = next(filter(None, readings)) if len(readings) > 1 else None
    total = throw.total + attempt.bonus
    success = _succeeds(total - attempt.target_number, critical, settings.snake_eyes_always_fail)
    return SkillRolled(attempt, stakes, throw, total, success, critical, possible)


def doubt_about(rolled: SkillRolled) -> Doubt | None:
    if rolled.possible_critical is None:
        return None
    attempt = rolled.attempt
    return Doubt(
        character=attempt.character,
        skill=attempt.skill,
        total=rolled.total,
        target_number=attempt.target_number,
        critical=rolled.possible_critical,
    )


def settle_doubt(doubt: Doubt, settings: DeniableSettings, *, double: bool) -> DoubleSettled:
    critical = doubt.critical if double else None
    success = _succeeds(doubt.total - doubt.target_number, critical, settings.snake_eyes_always_fail)
    return DoubleSettled(doubt.character, doubt.skill, doubt.total, doubt.target_number, success, critical)


def odds(attempt: Attempt, settings: DeniableSettings) -> Odds:
    success = _chance_of_success(attempt.target_number - attempt.bonus, settings.snake_eyes_always_fail)
    return Odds(success, CRITICAL_CHANCES["success"], CRITICAL_CHANCES["failure"])


@lru_cache
def _chance_of_success(needed: int, snake_eyes_fail: bool) -> Fraction:
    return _chance([throw for throw in THROWS if _succeeds(throw.total - needed, CRITICALS[throw], snake_eyes_fail)])


def _invoked(operative: Operative, said: str, skill: str) -> str:
    held = {trait.name: trait for trait in operative.traits}
    trait = held[names.resolve(said, names.proper(held), f"perk, flaw or item of {operative.name}'s", "invoke")]
    if not trait.touches(skill):
        reach = f"counts only for {names.listed(trait.skills)}" if trait.skills else "adds nothing to a test"
        raise Refusal("wrong_skill", f"{trait.name} {reach}: roll {skill} without it, or give a modifier.")
    return trait.name


def _readings(throw: Throw) -> set[Critical | None]:
    """What the throw could be. Faces leave one answer; a bare sum may leave two."""
    if throw.faces:
        return {_critical(throw.faces)}
    return {critical for other, critical in CRITICALS.items() if other.total == throw.total}


def _critical(faces: Sequence[int]) -> Critical | None:
    return next((kind for kind, face in CRITICAL_FACES.items() if faces.count(face) >= CRITICAL_COUNT), None)


def _succeeds(margin: int, critical: Critical | None, snake_eyes_fail: bool) -> bool:
    if critical == "failure" and snake_eyes_fail:
        return False
    return critical == "success" or margin >= 0


def _chance(throws: Sequence[Throw]) -> Fraction:
    return sum((THROWS[throw] for throw in throws), Fraction())


CRITICALS = {throw: _critical(throw.faces) for throw in THROWS}
CRITICAL_CHANCES = {kind: _chance([throw for throw in THROWS if CRITICALS[throw] == kind]) for kind in CRITICAL_FACES}
