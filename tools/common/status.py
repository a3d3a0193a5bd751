"""How the table stands, and whose turn it is to be "you"."""

from typing import Any

from tablehand.rules.names import listed
from tablehand.tools.arguments import CharacterName, PersonName
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, sentences

NPCS_NAMED = 8


@tool(Effect.READS, offer="Show how things stand")
def get_status(context: Context[Any], character: PersonName | None = None) -> Result:
    """One character's or NPC's sheet, or the whole table."""
    game, state = context.game, context.state
    if character:
        person = state.person(character)
        return Result(game.describe(state, person), game.sheet(state, person))
    if len(state.characters) == 1:
        lines = [game.describe(state, state.characters[0])]
    else:
        lines = [f"{c.name}: {game.glance(state, c)}." for c in state.characters] or ["There are no characters yet."]
    if state.npcs:
        npcs = [f"{n.name} ({g})" if (g := game.glance(state, n)) else n.name for n in state.npcs[-NPCS_NAMED:]]
        others = [f"{len(state.npcs) - len(npcs)} more"] if len(state.npcs) > len(npcs) else []
        lines.append(f"NPCs: {listed(npcs + others)}.")
    lines += map(full_stop, game.situation(state, context.now))
    return Result(sentences(lines), game.view(state, context.now) | {"spotlight": context.spotlight})


@tool(Effect.READS, offer="Put {character} in the spotlight")
def set_spotlight(context: Context[Any], character: CharacterName) -> Result:
    """Say whose turn it is, so that "you" and "I" mean them."""
    context.spotlight = character
    return Result(f"{character} has the spotlight.", {"character": character})
