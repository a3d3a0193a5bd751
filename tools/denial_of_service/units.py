"""Making SecUnits, and changing what they carry."""

from typing import Annotated

from pydantic import Field, JsonValue

from tablehand.rules.denial_of_service import building, inventory
from tablehand.rules.denial_of_service.constants import BEHAVIOURS_TAKEN
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.rules.errors import Refusal
from tablehand.rules.names import listed
from tablehand.tools.arguments import PERSON_ONLY, CharacterName, Name, Slot, Text
from tablehand.tools.calls import Result
from tablehand.tools.denial_of_service import summaries
from tablehand.tools.denial_of_service.arguments import Table
from tablehand.tools.registry import tool
from tablehand.tools.wording import report

MAX_CHOICES = 20
FEW = Field(max_length=MAX_CHOICES)
Item = Annotated[Name, Slot("gear", open=True)]


# The slots are open so that every wrong name is reported at once, with the build's other faults.
@tool(offer="Create {name}")
def create_character(
    context: Table,
    name: Name,
    archetype: Annotated[Name, Slot("archetype", open=True)],
    moves: Annotated[list[Annotated[Name, Slot("move", open=True)]], FEW],
    weapons: Annotated[list[Annotated[Name, Slot("weapon", open=True)]], FEW],
    addons: Annotated[list[Annotated[Name, Slot("addon", open=True)]], FEW],
    tool: Annotated[Name, Slot("tool", open=True)],
    player: Name | None = None,
    chassis: Name | None = None,
    sensors: Name | None = None,
    voice: Name | None = None,
    vibe: Name | None = None,
    emotional_state: Name | None = None,
    behaviours: Annotated[list[Name], Field(max_length=BEHAVIOURS_TAKEN)] | None = None,
    short_term_goal: Text | None = None,
    long_term_goal: Text | None = None,
    progress: Annotated[
        dict[str, JsonValue], Field(description="Sheet values that play has changed, such as health"), PERSON_ONLY
    ]
    | None = None,
) -> Result:
    """Make a SecUnit from an archetype, 2 optional moves, 2 weapons, 3 add-ons and a tool."""
    state, progress = context.state, progress or {}
    choices = {"archetype": [archetype], "moves": moves, "weapons": weapons, "addons": addons, "tools": [tool]}
    fresh = building.build(state, name, choices).model_dump()
    flavour = {"chassis": chassis, "sensors": sensors, "voice": voice, "vibe": vibe, "behaviours": behaviours or []}
    inner = {"emotional_state": emotional_state, "short_term_goal": short_term_goal, "long_term_goal": long_term_goal}
    if "name" in progress:
        raise Refusal("bad_arguments", "progress cannot change the name: give it as name.")
    unit = Unit.model_validate(fresh | flavour | inner | {"player": player} | progress)
    for alias in unit.aliases:
        state.check_unused(alias)
    state.add_character(unit)
    state.settle(unit, "progress", context.now)
    text = f"{name} the {unit.archetype} joins the squad: {summaries.glance(unit)}. {summaries.stats(unit)}."
    return Result(text, summaries.sheet(unit))


@tool(offer="Give {character} {item}")
def gain_item(context: Table, character: CharacterName, item: Item) -> Result:
    """Give a unit an item. A weapon, add-on or tool from the book takes effect."""
    unit = context.state.character(character)
    return report([inventory.gain(unit, item)], gear=unit.gear, inventory=list(unit.inventory))


@tool(offer="Take {item} from {character}")
def lose_item(context: Table, character: CharacterName, item: Item) -> Result:
    """Take an item or a piece of gear from a unit."""
    unit = context.state.character(character)
    return report([inventory.lose(unit, item)], gear=unit.gear, inventory=list(unit.inventory))


@tool(offer="Restock")
def restock(context: Table, character: CharacterName | None = None) -> Result:
    """Replace spent single-use tools and lost drones, for one unit or all."""
    units = [context.state.character(character)] if character else context.state.characters
    if facts := [fact for unit in units for fact in inventory.restock(unit)]:
        return report(facts)
    return Result(f"There is nothing to restock for {listed(unit.name for unit in units) or 'anyone'}.", idle=True)
