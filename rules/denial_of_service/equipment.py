"""Using add-ons and tools."""

from dataclasses import dataclass

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import modifiers, moves, recovery, rounds, targets
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.rounds import Moment
from tablehand.rules.denial_of_service.sheets import Extra, Modifier, Unit
from tablehand.rules.errors import MissingDetail, OutOfTurn, Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.names import listed

PREDICTED_MOVES = {gear.PREDICTIVE_STRIKE: moves.HOSTILE_ACTION, gear.PREDICTIVE_GUARD: moves.INTERCEPT_HARM}
PASSIVE = (gear.JOINTS, gear.PLATING, gear.SENSOR_WEB, gear.OPTICS)


@dataclass(frozen=True)
class Switched(Fact):
    name: str
    gear: str
    on: bool


@dataclass(frozen=True)
class LeftAsItWas(Fact):
    name: str
    gear: str
    state: str


@dataclass(frozen=True)
class ModeChosen(Fact):
    name: str
    mode: str


@dataclass(frozen=True)
class GearUsed(Fact):
    name: str
    gear: str
    target: str | None
    spent: bool = False
    may_overheat: bool = False


@dataclass(frozen=True)
class Use:
    gear: str
    active: bool = True
    mode: str | None = None
    target: str | None = None


def check_held(unit: Unit, name: str) -> None:
    if name not in unit.gear:
        have = listed([*unit.addons, *unit.tools])
        raise Refusal("not_on_sheet", f"{unit.name} has no {name}, " + (f"only {have}." if have else "nor other gear."))


def use(board: Board, unit: Unit, order: Use, moment: Moment) -> list[Fact]:
    name = order.gear
    check_held(unit, name)
    if order.mode and name != gear.MULTITHREADED:
        raise Refusal("bad_arguments", f"{order.mode} is a mode of {gear.MULTITHREADED}, not {name}: leave it out.")
    if name in PASSIVE:
        return [LeftAsItWas(unit.name, name, f"always on: {gear.ADDONS[name]}")]
    if not order.active:
        return _switch_off(board, unit, name)
    # These two last a round, so they would be lost at once if they joined the one that is over.
    facts = rounds.leave_finished_round(board, moment.now) if name in (gear.MULTITHREADED, gear.SIEGE_MODE) else []
    if name == gear.MULTITHREADED:
        return facts + _choose_mode(board, unit, order.mode, moment)
    if name in gear.SWITCHED:
        return facts + _switch_on(board, unit, name, moment)
    return _apply(board, unit, order, moment)


def _switch_on(board: Board, unit: Unit, name: str, moment: Moment) -> list[Fact]:
    if name in unit.in_use:
        return [LeftAsItWas(unit.name, name, "already set up" if name == gear.ANTI_VEHICLE else "already on")]
    facts = rounds.take_move(board, unit, moment) if name in gear.TOOLS else []
    rounds.check_able(unit, moment)
    unit.in_use.append(name)
    return [*facts, Switched(unit.name, name, on=True)]


def _switch_off(board: Board, unit: Unit, name: str) -> list[Fact]:
    if name == gear.MULTITHREADED and unit.mode and not _mode_is_spent(board, unit):
        rounds.clear_mode(unit)
    elif name in unit.in_use:
        unit.in_use.remove(name)
    else:
        return [LeftAsItWas(unit.name, name, "not running")]
    return [Switched(unit.name, name, on=False)]


def _choose_mode(board: Board, unit: Unit, mode: str | None, moment: Moment) -> list[Fact]:
    rounds.check_able(unit, moment)
    if _mode_is_spent(board, unit) and not moment.overrule:
        raise OutOfTurn("mode_spent", f"{unit.name} has used {unit.mode} this round: choose again in the next one.")
    if mode is None:
        raise MissingDetail("mode", f"Which mode for {unit.name}: {listed(gear.MODES, 'or')}?", gear.MODES)
    rounds.clear_mode(unit)
    unit.mode, unit.moved_twice = mode, False
    if mode not in PREDICTED_MOVES:
        return [ModeChosen(unit.name, mode)]
    bonus = Modifier(source=mode, amount=c.PREDICTIVE_BONUS, kind="forward", move=PREDICTED_MOVES[mode])
    return [modifiers.grant(unit, bonus)]


def _mode_is_spent(board: Board, unit: Unit) -> bool:
    """A choice can be changed until it has been used. Free play has no rounds to limit it by."""
    if not board.round or unit.mode is None:
        return False
    if unit.mode == gear.BACK_BURNER:
        return unit.moved_twice
    return all(modifier.source != unit.mode for modifier in unit.modifiers)


def _apply(board: Board, unit: Unit, order: Use, moment: Moment) -> list[Fact]:
    """Gear that does its work once, as the unit's move."""
    name = order.gear
    if name in unit.spent:
        raise Refusal("spent", f"{unit.name} has used up the {name}: the GM can restock it.")
    facts = rounds.take_move(board, unit, moment)
    if name == gear.MEDICAL_PROTOCOLS:
        patient = targets.patient(board, unit, order.target, self_too=True)
        return [*facts, GearUsed(unit.name, name, patient.name), recovery.heal(patient, c.MEDIC_HEALING)]
    target = targets.anything(board, order.target) if order.target else None
    if name == gear.WELDING_KIT:
        was_hot, unit.welded = unit.welded, True
        return [*facts, GearUsed(unit.name, name, target, may_overheat=was_hot)]
    unit.spent.append(name)
    if name == gear.GEL_PODS and isinstance(captive := board.named(target), Extra):
        captive.restrained = True
    return [*facts, GearUsed(unit.name, name, target, spent=True)]
