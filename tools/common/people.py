"""Who is at the table, and what they are called."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from tablehand.rules import names
from tablehand.rules.dice import pick, pick_several
from tablehand.rules.errors import Refusal
from tablehand.tools.arguments import STATED, Amount, Count, Name, PersonName
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool

MAX_GROUP = 50


@tool(offer="Add {name} as an NPC")
def add_npc(
    context: Context[Any],
    name: Name,
    health: Annotated[Count, STATED] | None = None,
    armour: Annotated[Amount, STATED] = 0,
    count: Annotated[Count, Field(le=MAX_GROUP, description="A group: 3 of Raider are Raider 1 to Raider 3")] = 1,
    machine: bool = False,
) -> Result:
    """Add an NPC, or a numbered group of them."""
    state = context.state
    added = [name] if count == 1 else _numbered(name, count, {names.fold(p.name) for p in state.everyone})
    for each in added:
        npc = context.game.npc_type(name=each, health=health, max_health=health, armour=armour, machine=machine)
        state.add_npc(npc)
    arrival = f"{names.listed(added)} {'joins' if count == 1 else 'join'} the story"
    details = context.game.glance(state, npc)
    text = f"{arrival}: {details}{'' if count == 1 else ' each'}." if details else f"{arrival}."
    return Result(text, context.game.sheet(state, npc) | {"names": added}, f"{arrival}.")


@tool(offer="Make a random character", person_only=True)
def random_character(context: Context[Any], name: Name | None = None, player: Name | None = None) -> Result:
    """Make a legal character at random."""
    game, state = context.game, context.state
    if name is None:
        unused = [each for each in game.spare_names if not names.exact(each, state.spellings("person"))]
        if not unused:
            raise Refusal("name_taken", "The spare names are all in use: give the character a name.")
        name = pick(context.dice, unused)
    answers: dict[str, list[str]] = {}
    for step in game.build_steps:
        if step.options:
            answers[step.key] = pick_several(context.dice, step.left(answers), step.picks)
    create = game.tool("create_character")
    arguments = create.parse(game.assemble(name, answers) | {"player": player}, state)
    result = create.function(context, **dict(arguments))
    return replace(result, text=game.describe(state, state.character(name)), public_text=result.text)


@tool(offer="Call {character} “{alias}”")
def add_alias(context: Context[Any], character: PersonName, alias: Name) -> Result:
    """Teach another name for a character or NPC."""
    person = context.state.person(character)
    context.state.check_unused(alias, person)
    known = bool(names.exact(alias, names.proper([person.name, *person.aliases])))
    person.aliases = [*person.aliases, alias]
    return Result(f'"{alias}" now means {character}.', {"character": character, "alias": alias}, "", idle=known)


@tool(offer="Rename {character} to {name}", person_only=True)
def rename(context: Context[Any], character: PersonName, name: Name) -> Result:
    """Rename a character or NPC."""
    context.state.rename(context.state.person(character), name)
    if context.spotlight == character:
        context.spotlight = name
    return Result(f"{character} is now called {name}.", {"name": name})


@tool(offer="Remove {character}", person_only=True)
def remove(context: Context[Any], character: PersonName) -> Result:
    """Take a character or NPC off the table."""
    context.state.remove(context.state.person(character))
    return Result(f"{character} leaves the table.", {"character": character})


def _numbered(name: str, count: int, taken: set[str]) -> list[str]:
    """A second wave carries on the first one's numbers."""
    candidates = (f"{name} {number}" for number in range(1, len(taken) + count + 1))
    return [candidate for candidate in candidates if names.fold(candidate) not in taken][:count]
