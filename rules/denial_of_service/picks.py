"""Choosing from a move's list after the roll: benefits, questions and the GM's complication."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import harm, modifiers, moves
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.effects import Remarked
from tablehand.rules.denial_of_service.sheets import Modifier, Picks, Unit
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.names import listed

OPENING = "opening"


@dataclass(frozen=True)
class Picked(Fact):
    name: str
    move: str
    options: tuple[str, ...]
    left: int


@dataclass(frozen=True)
class Complicated(Fact):
    name: str
    complication: str


@dataclass(frozen=True)
class OpeningLeftUnassigned(Fact):
    name: str
    allies: tuple[str, ...]


def numbered(options: Sequence[str]) -> str:
    return "; ".join(f"{number}, {option}" for number, option in enumerate(options, 1))


def choose(
    board: Board, unit: Unit, options: Sequence[int], complication: int | None, ally: Unit | None, move: str | None
) -> list[Fact]:
    if not options and complication is None and ally is None:
        raise _nothing_chosen(unit)
    facts: list[Fact] = []
    if options:
        move = moves.HOSTILE_ACTION if complication is not None else move
        facts += _pick(board, unit, _open(unit, move, "picks", lambda picks: picks.left > 0), options)
    if complication is not None:
        facts.append(_complicate(unit, complication))
    if ally or any(isinstance(fact, Picked) and moves.OPENING in fact.options for fact in facts):
        facts.append(_give_opening(board, unit, ally))
    unit.picks = [picks for picks in unit.picks if picks.left or picks.needs_complication or picks.needs_ally]
    return facts


def _open(unit: Unit, move: str | None, what: str, waits: Callable[[Picks], bool]) -> Picks:
    """The newest roll that waits for this."""
    for picks in reversed(unit.picks):
        if waits(picks) and move in (None, picks.move):
            return picks
    source = f" from {move}" if move else ""
    raise Refusal("nothing_to_choose", f"{unit.name} has no {what}{source} waiting: that takes a roll in this round.")


def _nothing_chosen(unit: Unit) -> Refusal:
    picks = _open(unit, None, "picks", lambda picks: picks.left > 0 or picks.needs_complication)
    argument, options = (
        ("options", moves.MOVES[picks.move].options) if picks.left else ("complication", moves.COMPLICATIONS)
    )
    return MissingDetail(argument, f"Which for {unit.name}: {numbered(options)}?", options)


def _pick(board: Board, unit: Unit, picks: Picks, numbers: Sequence[int]) -> list[Fact]:
    options = moves.MOVES[picks.move].options
    _check_on_list(numbers, options, picks.move)
    if len({*numbers, *picks.taken}) < len(numbers) + len(picks.taken):
        raise Refusal("bad_pick", f"{unit.name} can take each option only once: choose different ones.")
    if len(numbers) > picks.left:
        raise Refusal("bad_pick", f"{unit.name} has only {picks.left} to pick for {picks.move}: name fewer.")
    picks.taken, picks.left = [*picks.taken, *numbers], picks.left - len(numbers)
    chosen = tuple(options[number - 1] for number in numbers)
    facts: list[Fact] = [Picked(unit.name, picks.move, chosen, picks.left)]
    if moves.EXTRA_HARM in chosen:
        facts += _add_harm(board, picks)
    if moves.OPENING in chosen:
        picks.needs_ally = True
    if moves.RAPPORT in chosen:
        trust = Modifier(source=picks.move, amount=c.RAPPORT_BONUS, kind="ongoing", tied=True, subject=picks.target)
        facts.append(modifiers.grant(unit, trust))
    return facts


def _add_harm(board: Board, picks: Picks) -> list[Fact]:
    target = board.named(picks.target)
    if not (target and picks.hit):
        return [Remarked(f"That is {c.ADDITIONAL_HARM:+} on whatever harm the GM gives this attack.")]
    picks.hit.harm += c.ADDITIONAL_HARM
    return harm.strike(board, target, picks.hit, already_taken=picks.harm_dealt)


def _complicate(unit: Unit, number: int) -> Fact:
    picks = _open(unit, None, "complication", lambda picks: picks.needs_complication)
    _check_on_list([number], moves.COMPLICATIONS, "The list of complications")
    picks.needs_complication = False
    return Complicated(unit.name, moves.COMPLICATIONS[number - 1])


def _give_opening(board: Board, unit: Unit, ally: Unit | None) -> Fact:
    picks = _open(unit, None, "opening", lambda picks: picks.needs_ally)
    others = [other for other in board.characters if other is not unit]
    if ally is unit:
        fix = f"choose {listed((other.name for other in others), 'or')}" if others else "add one first"
        raise Refusal("needs_ally", f"An opening is for an ally, not {unit.name}: {fix}.")
    if ally is None and len(others) != 1:
        return OpeningLeftUnassigned(unit.name, tuple(other.name for other in others))
    picks.needs_ally = False
    return modifiers.grant(ally or others[0], Modifier(source=OPENING, amount=c.OPENING_BONUS, kind="forward"))


def _check_on_list(numbers: Sequence[int], options: Sequence[str], owner: str) -> None:
    if not all(1 <= number <= len(options) for number in numbers):
        raise Refusal("bad_pick", f"{owner} has {len(options)} options: choose from {numbered(options)}.")
