"""Making a move: every check, then the dice, then what the result does."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tablehand.rules.denial_of_service import bonuses, effects, moves, rounds, targets, threats
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service.board import Board, Threat
from tablehand.rules.denial_of_service.bonuses import Attempt
from tablehand.rules.denial_of_service.constants import DICE, Outcome
from tablehand.rules.denial_of_service.effects import Remarked
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.rules.dice import Bonus, Cup, Throw
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.names import listed


@dataclass(frozen=True)
class Rolled(Fact):
    name: str
    move: str  # or the stat of a plain roll
    throw: Throw
    bonuses: tuple[Bonus, ...]
    total: int
    outcome: Outcome


def roll_move(board: Board, unit: Unit, attempt: Attempt, cup: Cup, moment: rounds.Moment) -> list[Fact]:
    _check_sheet(unit, attempt)
    facts = rounds.take_move(board, unit, moment, attempt.name)
    _check_ready(unit, attempt)
    attempt, threat = _aim(board, unit, attempt)
    rolled = _roll(board, unit, attempt, cup)
    return [*facts, rolled, *effects.apply(effects.Landing(board, unit, attempt, rolled.outcome, threat))]


def roll_stat(board: Board, unit: Unit, attempt: Attempt, cup: Cup) -> list[Fact]:
    rounds.check_conscious(unit)
    board.mark_eventful()
    rolled = _roll(board, unit, attempt, cup)
    return [rolled, Remarked(moves.HARD_MOVE)] if rolled.outcome == "miss" else [rolled]


def forecast(board: Board, name: str, attempt: Attempt, now: float) -> list[Bonus]:
    """What the roll would add, were it the unit's next. It changes nothing, and does not ask whose turn it is."""
    if attempt.name in moves.MOVES and rounds.is_over(board, now):
        board = board.model_copy(deep=True)
        rounds.leave_finished_round(board, now)
    unit = board.character(name)
    _check_sheet(unit, attempt)
    with suppress(Refusal):  # a target that is missing or unknown brings no bonus
        attempt, _ = _aim(board, unit, attempt)
    return bonuses.gather(board, unit, attempt)


def _check_sheet(unit: Unit, attempt: Attempt) -> None:
    """That the unit has the move and the weapon at all."""
    for move in (attempt.name, moves.MULTI_THREADED_COMMAND if attempt.command_drones else None):
        if move in moves.OPTIONAL_MOVES and move not in unit.moves:
            have = listed([*unit.moves, "the basic moves"])
            raise Refusal("not_on_sheet", f"{unit.name} does not have {move}, only {have}.")
    if attempt.weapon and attempt.weapon not in unit.gear:
        have = listed(held for held in unit.gear if held in gear.WEAPONS)
        raise Refusal("not_on_sheet", f"{unit.name} has no {attempt.weapon}, only {have or 'bare hands'}.")
    if attempt.command_drones and attempt.weapon not in (None, gear.DRONE_SWARM):
        raise Refusal("needs_drones", f"{moves.MULTI_THREADED_COMMAND} needs a move made with drones: leave one out.")


def _check_ready(unit: Unit, attempt: Attempt) -> None:
    move = attempt.name
    if move in unit.locked_moves:
        why = "its equipment is degraded" if move == moves.STABILIZE_PROTOCOLS else "it works once a scene"
        raise Refusal("spent", f"{unit.name} cannot use {move} again until the next scene: {why}.")
    if move == moves.NULL_CASCADE and not unit.breached:
        raise Refusal("needs_breach", f"{unit.name} needs a hit on Breach Protocol in this scene before {move}.")
    if move == moves.VECTOR_SHIFT and gear.SIEGE_MODE in unit.in_use:
        raise Refusal("immobile", f"{unit.name} is immobile in Siege Mode: no {move} while it lasts.")
    if move == moves.HOSTILE_ACTION and attempt.weapon == gear.ANTI_VEHICLE and attempt.weapon not in unit.in_use:
        raise Refusal("needs_setup", f"{unit.name}'s {attempt.weapon} is not set up: spend a move on that first.")


def _aim(board: Board, unit: Unit, attempt: Attempt) -> tuple[Attempt, Threat | None]:
    if attempt.name == moves.STABILIZE_PROTOCOLS:
        attempt = replace(attempt, target=targets.patient(board, unit, attempt.target, self_too=False).name)
    else:
        attempt = replace(attempt, target=targets.aim(board, attempt.name, attempt.target))
    threat = _threat(board, attempt)
    if attempt.name == moves.INTERCEPT_HARM and threat and attempt.target is None:
        attempt = replace(attempt, target=threat.target)
    return attempt, threat


def _threat(board: Board, attempt: Attempt) -> Threat | None:
    if attempt.threat is not None:
        return threats.find(board, attempt.threat)
    if attempt.name == moves.INTERCEPT_HARM:
        return threats.intercepted(board, attempt.target)
    return threats.attacked(board, attempt.target) if attempt.name == moves.HOSTILE_ACTION else None


def _roll(board: Board, unit: Unit, attempt: Attempt, cup: Cup) -> Rolled:
    terms = bonuses.gather(board, unit, attempt)
    throw = cup.throw(DICE)
    bonuses.spend(board, unit, attempt)
    total = throw.total + sum(term.amount for term in terms)
    return Rolled(unit.name, attempt.name, throw, tuple(terms), total, bonuses.band(total))
