"""A hit's way through armour, and the overload, reboot and shutdown that can follow."""

from dataclasses import dataclass

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Board, Settings
from tablehand.rules.denial_of_service.catalogue import OVERDRIVE, PLATING, SIEGE_MODE
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Hit, Unit
from tablehand.rules.dice import Bonus
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact


@dataclass(frozen=True)
class Wound:
    """What a hit comes to: `harm` plus `terms` is `taken`."""

    harm: int
    terms: tuple[Bonus, ...]
    taken: int
    piercing: bool
    cover_lost: bool  # to Siege Mode

    @property
    def overloads(self) -> bool:
        return self.taken > c.OVERLOAD_ABOVE_HARM


@dataclass(frozen=True)
class Harmed(Fact):
    name: str
    wound: Wound
    already_taken: int  # from the same attack, before it was made worse
    health: int | None
    max_health: int | None
    tally: int | None  # an NPC's harm so far; None for a unit


@dataclass(frozen=True)
class Incapacitated(Fact):
    name: str
    is_unit: bool
    stunned: bool = False


@dataclass(frozen=True)
class Rebooted(Fact):
    name: str
    overloaded: bool
    integrity: int
    lost_turn: str | None  # None if it had lost one already, or has no turns left to lose
    rounds_tracked: bool
    switched_off: tuple[str, ...]


@dataclass(frozen=True)
class ShutDown(Fact):
    name: str


def weigh(person: Anyone, hit: Hit, settings: Settings) -> Wound:
    """The hit after armour. It changes nothing, so it also answers "what if"."""
    cover_lost = bool(hit.cover) and isinstance(person, Unit) and SIEGE_MODE in person.in_use
    layers = [] if hit.piercing else [_worn_armour(person), ("cover", 0 if cover_lost else hit.cover)]
    terms: list[Bonus] = []
    left = hit.harm

    def stop(source: str, most: int) -> None:
        nonlocal left
        if (stopped := min(left, most)) > 0:
            terms.append(Bonus(source, -stopped))
            left -= stopped

    for layer in layers:
        stop(*layer)
    built_in = isinstance(person, Unit) and not hit.piercing
    if built_in and (left <= c.BUILT_IN_ARMOUR or settings.armour_always_subtracts):
        stop("built-in armour", c.BUILT_IN_ARMOUR)
    if hit.intercepted:
        stop("intercepted", min(c.INTERCEPT_REDUCTION, left - c.INTERCEPT_LEAST_HARM))
    return Wound(hit.harm, tuple(terms), left, hit.piercing, cover_lost)


def strike(board: Board, person: Anyone, hit: Hit, already_taken: int = 0) -> list[Fact]:
    wound = weigh(person, hit, board.settings)
    loss = max(0, wound.taken - already_taken)
    was_up = person.health != 0
    if person.health is not None:
        person.health = max(0, person.health - loss)
    down = [Incapacitated(person.name, isinstance(person, Unit))] if was_up and person.health == 0 else []
    if isinstance(person, Extra):
        person.harm_taken += loss
        return [Harmed(person.name, wound, already_taken, person.health, person.max_health, person.harm_taken), *down]
    person.update_status()
    facts: list[Fact] = [Harmed(person.name, wound, already_taken, person.health, c.MAX_HEALTH, None), *down]
    if wound.overloads and already_taken <= c.OVERLOAD_ABOVE_HARM and person.integrity:
        facts += reboot(board, person, overloaded=True)
    return facts


def stun(person: Anyone) -> list[Fact]:
    person.stunned = True
    if isinstance(person, Unit):
        person.update_status()
    return [Incapacitated(person.name, isinstance(person, Unit), stunned=True)]


def reboot(board: Board, unit: Unit, *, overloaded: bool = False) -> list[Fact]:
    if unit.integrity == 0:
        raise Refusal("shutdown", f"{unit.name} is shut down and cannot reboot: use the repair capsule.")
    unit.integrity = max(0, unit.integrity - c.REBOOT_INTEGRITY_COST)
    switched_off = tuple(gear for gear in unit.in_use if gear in (OVERDRIVE, SIEGE_MODE))
    unit.in_use = [gear for gear in unit.in_use if gear not in switched_off]
    had_turns = unit.status == "active" and unit.integrity > 0
    lose_turn(board, unit)
    lost_turn = unit.lost_turn if had_turns else None
    rebooted = Rebooted(unit.name, overloaded, unit.integrity, lost_turn, bool(board.round), switched_off)
    return [rebooted] if unit.integrity else [rebooted, ShutDown(unit.name)]


def lose_turn(board: Board, unit: Unit) -> None:
    if unit.lost_turn is None:
        too_late = bool(board.round) and (unit.moved or board.phase in ("hard", "contemplation"))
        unit.lost_turn = "next round" if too_late else "this round"
    unit.update_status()


def _worn_armour(person: Anyone) -> tuple[str, int]:
    if isinstance(person, Extra):
        return "armour", person.armour
    return PLATING, c.PLATING_ARMOUR if PLATING in person.addons else 0
