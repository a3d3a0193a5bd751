"""What makes a SecUnit legal."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.moves import OPTIONAL_MOVES
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.rules.denial_of_service.spellings import spelled
from tablehand.rules.errors import Refusal


@dataclass(frozen=True)
class Part:
    noun: str
    options: Collection[str]
    taken: int


PARTS = {
    "archetype": Part("archetype", gear.ARCHETYPES, 1),
    "moves": Part("optional move", OPTIONAL_MOVES, c.OPTIONAL_MOVES_TAKEN),
    "weapons": Part("integrated weapon", gear.INTEGRATED_WEAPONS, c.WEAPONS_TAKEN),
    "addons": Part("add-on", gear.ADDONS, c.ADDONS_TAKEN),
    "tools": Part("tool", gear.TOOLS, c.TOOLS_TAKEN),
}


def build(board: Board, name: str, choices: Mapping[str, Sequence[str]]) -> Unit:
    """A fresh unit from the names said for each of PARTS, or a refusal that lists every fault."""
    faults: list[str] = []
    try:
        board.check_unused(name)
    except Refusal as taken:
        faults.append(str(taken).rstrip("."))
    chosen = {key: _check(part, choices[key], faults) for key, part in PARTS.items()}
    if faults:
        raise Refusal("illegal_build", f"{name} cannot be built: {'; '.join(faults)}.")
    archetype = chosen.pop("archetype")[0]
    return Unit.model_validate(
        {"name": name, "archetype": archetype, "stats": gear.ARCHETYPES[archetype].stats} | chosen
    )


def nearest_legal(unit: Unit) -> dict[str, list[str]]:
    """A legal build as close as can be to a unit that may have gained or lost gear since."""
    held = {key: [unit.archetype] if key == "archetype" else getattr(unit, key) for key in PARTS}
    return {key: list(dict.fromkeys([*held[key], *part.options]))[: part.taken] for key, part in PARTS.items()}


def _check(part: Part, said: Sequence[str], faults: list[str]) -> list[str]:
    known, chosen = spelled(part.options), []
    for each in said:
        found = names.exact(each, known) or names.partial(each, known)
        if len(found) != 1:
            likely = names.near(each, known) or part.options
            faults.append(f'"{each}" is no {part.noun} (choose {names.listed(likely, "or")})')
        elif found[0] in chosen:
            faults.append(f"{found[0]} is taken twice")
        else:
            chosen.append(found[0])
    if len(said) != part.taken:
        faults.append(f"it takes {part.taken} {part.noun}{'' if part.taken == 1 else 's'}, not {len(said)}")
    return chosen
