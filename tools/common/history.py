"""Undo and redo: saved differences applied again, never the rules."""

from collections.abc import Sequence
from typing import Any

from tablehand.rules.errors import Refusal
from tablehand.rules.table import Person
from tablehand.tools.arguments import Count
from tablehand.tools.calls import Result
from tablehand.tools.common.retelling import retold_step
from tablehand.tools.context import Context
from tablehand.tools.difference import Change, apply, inverse
from tablehand.tools.game import Game, S
from tablehand.tools.log import Step
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import counted, sentences

STEPS_QUOTED = 5


@tool(Effect.REWINDS, offer="Undo", person_only=True)
def undo(context: Context[Any], steps: Count = 1) -> Result:
    """Take back the last step, with everything that it caused."""
    taken = _enough(context.log.standing(steps), steps, "undo")
    for step in taken:
        context.log.set_aside(step, redoable=True)
    return _move(context, taken, [change for step in taken for change in inverse(step.changes)], "Undone")


@tool(Effect.REWINDS, offer="Redo", person_only=True)
def redo(context: Context[Any], steps: Count = 1) -> Result:
    """Put back what was undone, with the same dice."""
    restored = _enough(context.log.redoable(steps), steps, "redo")
    for step in restored:
        context.log.reinstate(step)
    return _move(context, restored, [change for step in restored for change in step.changes], "Redone")


def _enough(found: list[Step], wanted: int, verb: str) -> list[Step]:
    if not found:
        raise Refusal(f"nothing_to_{verb}", f"There is nothing to {verb}.")
    if len(found) < wanted:
        raise Refusal(f"nothing_to_{verb}", f"You can {verb} only {counted(len(found), 'step')}: ask for fewer.")
    return found


def _move(context: Context[Any], steps: list[Step], changes: Sequence[Change], done: str) -> Result:
    game, before = context.game, context.state
    document = before.model_dump(mode="json")
    apply(document, changes)
    after = context.state = game.state_type.model_validate(document)
    characters = _changed(game, before, after, after.characters)
    npcs = _changed(game, before, after, after.npcs)
    quoted = steps[:STEPS_QUOTED]
    more = f"And {counted(len(steps) - len(quoted), 'more step')}." if len(steps) > len(quoted) else None
    public = [f"{done}: {step.public_text}" for step in quoted if step.public_text]
    return Result(
        sentences([*(f"{done}: {retold_step(step)}" for step in quoted), more, *characters, *npcs]),
        {"steps": len(steps), "calls": [logged.call.to_json() for step in steps for logged in step.calls]},
        sentences([*public, *characters]),
    )


def _changed(game: Game[S], before: S, after: S, people: Sequence[Person]) -> list[str]:
    """How those of them stand who stood otherwise before."""
    was = {person.name: person for person in before.everyone}
    moved = [person for person in people if was.get(person.name, person) != person]
    glances = ((p.name, game.glance(before, was[p.name]), game.glance(after, p)) for p in moved)
    return [f"Now {name}: {new or 'unharmed'}." for name, old, new in glances if new != old]
