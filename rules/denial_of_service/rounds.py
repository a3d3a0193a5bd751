"""Rounds, their four phases, the Contemplation timer, and who may still move."""

from dataclasses import dataclass

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import recovery, threats
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.catalogue import BACK_BURNER, MODES, SIEGE_MODE
from tablehand.rules.denial_of_service.moves import BACK_BURNER_MOVES
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.rules.errors import OutOfTurn, Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.names import listed


@dataclass(frozen=True)
class Moment:
    """When something is asked for, and whether a person has overruled turns, phases and the timer for it."""

    now: float
    overrule: bool = False


@dataclass(frozen=True)
class RoundStarted(Fact):
    number: int


@dataclass(frozen=True)
class PhaseStarted(Fact):
    phase: c.Phase
    to_move: tuple[str, ...] = ()


@dataclass(frozen=True)
class ContemplationStarted(Fact):
    seconds: int


@dataclass(frozen=True)
class TurnLost(Fact):
    name: str


@dataclass(frozen=True)
class Lapsed(Fact):
    name: str
    what: tuple[str, ...]


def time_left(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def to_move(board: Board) -> list[str]:
    return [unit.name for unit in board.characters if unit.status == "active" and not unit.moved]


def next_round(board: Board, moment: Moment) -> list[Fact]:
    _wait_for_timer(board, moment, "no round starts")
    board.mark_eventful()
    facts = [*_pass_hard_phase(board), RoundStarted(board.round + 1)]
    board.round, board.phase, board.deadline = board.round + 1, "soft", None
    for unit in board.characters:
        facts += [*end_round_for(unit), *recovery.self_repair(unit, c.ROUND_HEALING)]
        if unit.lost_turn == "next round":
            unit.lost_turn = "this round"
            facts += [TurnLost(unit.name)] if unit.status == "rebooting" else []
        else:
            facts += recovery.finish_reboot(unit)
    return facts


def next_phase(board: Board, moment: Moment) -> list[Fact]:
    if board.phase in (None, "contemplation"):
        return next_round(board, moment)
    _wait_for_timer(board, moment, "no phase starts")
    if board.phase == "soft":
        board.phase = "tactical"
        return [PhaseStarted("tactical", tuple(to_move(board)))]
    if board.phase == "tactical":
        facts = [PhaseStarted("hard"), *_pass_hard_phase(board)]
        board.phase = "hard"
        return facts
    return start_contemplation(board, moment.now)


def start_contemplation(board: Board, now: float) -> list[Fact]:
    facts = _pass_hard_phase(board)
    board.deadline = now + c.CONTEMPLATION_S
    if board.round:
        board.phase = "contemplation"
    return [*facts, ContemplationStarted(c.CONTEMPLATION_S)]


def open_for_soft_move(board: Board, moment: Moment) -> list[Fact]:
    return next_round(board, moment) if board.phase in (None, "contemplation") else []


def is_over(board: Board, now: float) -> bool:
    return board.phase == "contemplation" and not board.seconds_left(now)


def leave_finished_round(board: Board, now: float) -> list[Fact]:
    """Play that goes on after Contemplation has run out belongs to the next round."""
    return next_round(board, Moment(now)) if is_over(board, now) else []


def take_move(board: Board, unit: Unit, moment: Moment, rolled: str | None = None) -> list[Fact]:
    """Spend the unit's move on the move `rolled`, or on a piece of gear, and move the phase along."""
    _wait_for_timer(board, moment, "no move is made")
    board.mark_eventful()
    facts = leave_finished_round(board, moment.now)
    check_able(unit, moment)
    if board.phase == "soft":
        board.phase = "tactical"
    if board.round and not (rolled and board.phase == "hard"):
        _count_move(unit, rolled in BACK_BURNER_MOVES, moment)
    return facts


def check_conscious(unit: Unit) -> None:
    if unit.status == "shutdown":
        raise Refusal("shutdown", f"{unit.name} is shut down and cannot act: use the repair capsule.")
    if unit.status == "incapacitated":
        raise Refusal("incapacitated", f"{unit.name} is incapacitated and cannot act until the scene ends.")


def check_able(unit: Unit, moment: Moment) -> None:
    check_conscious(unit)
    if unit.status == "rebooting" and not moment.overrule:
        back = "next round" if unit.lost_turn == "this round" else "the round after next"
        raise OutOfTurn("rebooting", f"{unit.name} is rebooting and cannot act until {back}.")


def end_round_for(unit: Unit) -> list[Fact]:
    lapsed = [SIEGE_MODE] if SIEGE_MODE in unit.in_use else []
    lapsed += [f"unused {picks.move} picks" for picks in unit.picks if picks.left]
    unit.in_use = [gear for gear in unit.in_use if gear != SIEGE_MODE]
    unit.moved = unit.moved_in_mind = unit.moved_twice = False
    unit.picks = []
    clear_mode(unit)
    return [Lapsed(unit.name, tuple(lapsed))] if lapsed else []


def clear_mode(unit: Unit) -> None:
    unit.mode = None
    unit.modifiers = [modifier for modifier in unit.modifiers if modifier.source not in MODES]


def _count_move(unit: Unit, in_mind: bool, moment: Moment) -> None:
    if not unit.moved:
        unit.moved, unit.moved_in_mind = True, in_mind
        return
    spare = unit.mode == BACK_BURNER and not unit.moved_twice
    if spare and (in_mind or unit.moved_in_mind):
        unit.moved_twice = True
    elif not moment.overrule:
        fix = f"Back burner adds only {listed(BACK_BURNER_MOVES, 'or')}" if spare else "start the next round first"
        raise OutOfTurn("already_moved", f"{unit.name} has already moved this round: {fix}.")


def _pass_hard_phase(board: Board) -> list[Fact]:
    """A skipped Hard phase still hardens. A soft move made during it waits, so that players can answer it."""
    return threats.harden(board) if board.phase in ("soft", "tactical") else []


def _wait_for_timer(board: Board, moment: Moment, rule: str) -> None:
    if (seconds := board.seconds_left(moment.now)) and not moment.overrule:
        raise OutOfTurn("contemplation", f"Contemplation has {time_left(seconds)} left, and {rule} until it ends.")
