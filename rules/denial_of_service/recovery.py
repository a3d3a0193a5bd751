"""Healing, coming back online, and the repair capsule."""

from dataclasses import dataclass

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.catalogue import OVERDRIVE
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Unit
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.table import MINUTES_PER_HOUR, whole_minutes

CAPSULE_MINUTES_PER_POINT = c.CAPSULE_HOURS_PER_POINT * MINUTES_PER_HOUR


@dataclass(frozen=True)
class Healed(Fact):
    name: str
    amount: int
    health: int | None
    max_health: int | None
    tally: int | None  # an NPC's harm so far; None for a unit


@dataclass(frozen=True)
class OverdriveBlockedHealing(Fact):
    name: str


@dataclass(frozen=True)
class CameOnline(Fact):
    name: str


@dataclass(frozen=True)
class GotUp(Fact):
    name: str
    health: int


@dataclass(frozen=True)
class Repaired(Fact):
    name: str
    restored: int
    integrity: int
    minutes_to_next_point: int | None
    health: int
    overdrive_stopped: bool


def wounds(person: Anyone) -> int:
    """How much there is to heal."""
    if isinstance(person, Unit):
        return c.MAX_HEALTH - person.health
    if person.health is None or person.max_health is None:
        return person.harm_taken
    return person.max_health - person.health


def obstacle(person: Anyone) -> Refusal | None:
    """Why they cannot heal now."""
    if isinstance(person, Extra):
        return None
    if person.status == "shutdown":
        return Refusal("shutdown", f"{person.name} is shut down and cannot heal: use the repair capsule.")
    if person.status == "incapacitated":
        return Refusal("incapacitated", f"{person.name} is incapacitated and cannot heal until the scene ends.")
    if OVERDRIVE in person.in_use:
        return Refusal("overdrive", f"{person.name} cannot heal with Overdrive on: switch it off first.")
    return None


def check_treatable(person: Anyone) -> None:
    if refusal := obstacle(person):
        raise refusal
    if not wounds(person):
        raise Refusal("unhurt", f"{person.name} has no harm to heal: choose another patient or another move.")


def heal(person: Anyone, most: int) -> Healed:
    if refusal := obstacle(person):
        raise refusal
    amount = min(most, wounds(person))
    if person.health is not None:
        person.health += amount
    if isinstance(person, Unit):
        return Healed(person.name, amount, person.health, c.MAX_HEALTH, None)
    person.harm_taken = max(0, person.harm_taken - amount)
    return Healed(person.name, amount, person.health, person.max_health, person.harm_taken)


def self_repair(unit: Unit, most: int) -> list[Fact]:
    """The healing that a new round or a rest brings."""
    if not wounds(unit) or unit.status in ("shutdown", "incapacitated"):
        return []
    return [OverdriveBlockedHealing(unit.name) if OVERDRIVE in unit.in_use else heal(unit, most)]


def finish_reboot(unit: Unit) -> list[Fact]:
    was_rebooting = unit.status == "rebooting"
    unit.lost_turn = None
    unit.update_status()
    return [CameOnline(unit.name)] if was_rebooting else []


def recover_after_scene(unit: Unit) -> list[Fact]:
    was_down = unit.status == "incapacitated"
    unit.stunned = False
    if was_down:
        unit.health = max(unit.health, c.HEALTH_AFTER_SCENE)
    return [*finish_reboot(unit), *([GotUp(unit.name, unit.health)] if was_down else [])]


def use_capsule(board: Board, unit: Unit, hours: float) -> list[Fact]:
    points, spare_minutes = divmod(unit.capsule_minutes + whole_minutes(hours), CAPSULE_MINUTES_PER_POINT)
    restored = min(points, c.MAX_INTEGRITY - unit.integrity)
    unit.integrity += restored
    whole = unit.integrity == c.MAX_INTEGRITY
    unit.capsule_minutes = 0 if whole else spare_minutes
    overdrive_stopped = OVERDRIVE in unit.in_use
    unit.in_use = [gear for gear in unit.in_use if gear != OVERDRIVE]
    if unit.integrity:
        unit.health, unit.stunned, unit.lost_turn = c.MAX_HEALTH, False, None
    unit.update_status()
    to_next = None if whole else CAPSULE_MINUTES_PER_POINT - spare_minutes
    repaired = Repaired(unit.name, restored, unit.integrity, to_next, unit.health, overdrive_stopped)
    return [repaired, *board.pass_time(hours)]
