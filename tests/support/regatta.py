"""A whole third game, defined here alone: boats sail a die's worth of lengths, and the first to 20 wins."""

from dataclasses import dataclass

from pydantic import Field

from tablehand.rules.errors import OutOfTurn
from tablehand.rules.facts import Fact
from tablehand.rules.table import Character, Npc, TableState
from tablehand.tools.arguments import CharacterName, Faces, Name, Overrule
from tablehand.tools.common.toolset import COMMON_TOOLS
from tablehand.tools.game import BuildStep, Game
from tablehand.tools.games import GAMES
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, word

FINISH = 20


class Boat(Character):
    rig: str = "sloop"
    lengths: int = Field(default=0, ge=0)


class Race(TableState[Boat, Npc]):
    pass


@dataclass(frozen=True)
class Sailed(Fact):
    name: str
    gained: int
    lengths: int


@word.register
def _sailed(fact: Sailed):
    return f"{fact.name} sails {fact.gained} to {fact.lengths}."


@tool()
def create_character(context, name: Name, rig: Name = "sloop", player: Name | None = None):
    """Enter a boat."""
    context.state.add_character(Boat(name=name, rig=rig, player=player))
    return report([Sailed(name, 0, 0)])


@tool(offer="Sail {character}")
def sail(context, character: CharacterName, dice: Faces | None = None, overrule: Overrule = False):
    """Sail one leg."""
    boat = context.state.character(character)
    if boat.lengths >= FINISH and not overrule:
        raise OutOfTurn("finished", f"{character} has finished.")
    gained = context.cup(dice, None).throw(1).total
    boat.lengths += gained
    return report([Sailed(character, gained, boat.lengths)], dice=[gained], lengths=boat.lengths)


class Regatta(Game[Race]):
    key = "regatta"
    title = "Regatta"
    state_type = Race
    spare_names = ("Petrel", "Gannet")
    build_steps = (BuildStep("rig", "Which rig?", {"sloop": "one mast", "ketch": "two masts"}),)

    def glance(self, state, person):
        return f"{person.lengths} lengths" if isinstance(person, Boat) else ""


GAME = Regatta((*COMMON_TOOLS, create_character, sail))
GAMES[GAME.key] = f"{__name__}:GAME"
