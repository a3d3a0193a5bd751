"""Injuries: their slots, overflow, treatment and healing on the game clock."""

from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.deniable.operative import Injury, Operative, Severity
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.table import MINUTES_PER_HOUR

SEVERITIES: tuple[Severity, ...] = ("minor", "significant", "fatal")
SLOTS: dict[Severity, int] = {"minor": 3, "significant": 2}
MINOR_HOURS = 24
MINUTES_PER_WEEK = 7 * 24 * MINUTES_PER_HOUR
MAX_INJURIES = 100


@dataclass(frozen=True)
class InjuryTaken(Fact):
    character: str
    name: str | None
    severity: Severity
    overflowed: tuple[Severity, ...]  # the full tiers that it climbed past
    held: int  # of this severity, now


@dataclass(frozen=True)
class InjuryTreated(Fact):
    character: str
    name: str
    severity: Severity
    weeks: int
    untreated: tuple[str, ...]


@dataclass(frozen=True)
class InjuriesHealed(Fact):
    character: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Died(Fact):
    character: str


def of_severity(operative: Operative, severity: Severity) -> list[Injury]:
    return [injury for injury in operative.injuries if injury.severity == severity]


def untreated(operative: Operative) -> list[Injury]:
    """The gravest first, then the oldest."""
    waiting = [injury for injury in operative.injuries if injury.minutes_left is None]
    return sorted(waiting, key=lambda injury: -SEVERITIES.index(injury.severity))


def take(operative: Operative, severity: Severity, name: str | None) -> InjuryTaken:
    operative.check_alive()
    if len(operative.injuries) >= MAX_INJURIES:
        raise Refusal("too_many", f"{operative.name} already has {MAX_INJURIES} injuries: let some heal first.")
    ladder = SEVERITIES[SEVERITIES.index(severity) :]
    landed = next(tier for tier in ladder if tier not in SLOTS or len(of_severity(operative, tier)) < SLOTS[tier])
    operative.injuries.append(Injury(name=name or unnamed(landed), severity=landed))
    start_minor_healing(operative)
    return InjuryTaken(
        operative.name, name, landed, ladder[: ladder.index(landed)], len(of_severity(operative, landed))
    )


def unnamed(severity: Severity) -> str:
    return f"{severity} injury"


def start_minor_healing(operative: Operative) -> None:
    for injury in of_severity(operative, "minor"):
        injury.minutes_left = injury.minutes_left or MINOR_HOURS * MINUTES_PER_HOUR


def find(operative: Operative, said: str | None) -> Injury:
    """By name or severity, else the one that most needs treatment."""
    by_need = [*untreated(operative), *(injury for injury in operative.injuries if injury.minutes_left)]
    if not by_need:
        raise Refusal("no_injury", f"{operative.name} has no injury to treat.")
    if said is None:
        return by_need[0]
    known = names.proper(injury.name for injury in by_need)
    of_that_severity = [injury for injury in by_need if names.fold(said) == injury.severity]
    if of_that_severity and not names.exact(said, known):
        return of_that_severity[0]
    name = names.resolve(said, known, f"injury of {operative.name}'s", "name")
    return next(injury for injury in by_need if injury.name == name)


def treat(operative: Operative, injury: Injury, settings: DeniableSettings, *, doctor: bool) -> InjuryTreated:
    if injury.severity == "fatal" and not doctor:
        raise Refusal("needs_doctor", f"First aid cannot mend a fatal injury: get {operative.name} to a doctor.")
    weeks = settings.fatal_weeks if injury.severity == "fatal" else settings.significant_weeks
    injury.minutes_left = weeks * MINUTES_PER_WEEK
    waiting = tuple(other.name for other in untreated(operative))
    return InjuryTreated(operative.name, injury.name, injury.severity, weeks, waiting)


def heal(operative: Operative, minutes: int) -> list[Fact]:
    healed, kept = [], []
    for injury in operative.injuries:
        if injury.minutes_left is not None and injury.minutes_left <= minutes:
            healed.append(injury.name)
            continue
        if injury.minutes_left is not None:
            injury.minutes_left -= minutes
        kept.append(injury)
    operative.injuries = kept
    return [InjuriesHealed(operative.name, tuple(healed))] if healed else []


def die(operative: Operative) -> Died:
    operative.check_alive()
    if not of_severity(operative, "fatal"):
        raise Refusal("not_dying", f"{operative.name} has no fatal injury: add one first, if this is the end.")
    operative.dead = True
    return Died(operative.name)
