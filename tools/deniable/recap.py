"""The story so far, told for one player picking it up again."""

from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.story import OPERATION
from tablehand.tools.arguments import Name
from tablehand.tools.calls import Result
from tablehand.tools.common import notes as common
from tablehand.tools.context import Context
from tablehand.tools.log import LoggedCall
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import sentences

NOTES_SEARCHED = 40
CRITICALS = {"success": " on double sixes", "failure": " with snake eyes"}
# What these did is in the brief, the clocks or the sheet, which are told anyway.
TOLD_ELSEWHERE = {
    *("new_mission", "reveal_twist", "suggest_scene", "start_scene", "end_scene"),
    *("add_clock", "tick_clock", "remove_clock", "add_to_dossier", "close_thread"),
}


@tool(Effect.READS, offer=common.recap.offer)
def recap(context: Context[DeniableState], about: Name | None = None) -> Result:
    """The story so far, or all that is written down about one name."""
    if about:
        return common.recap.function(context, about)
    state, game = context.state, context.game
    events, notes = common.lately(context, _event), _notes(context)
    text = sentences(
        [
            common.setting(context),
            f"Notes: {sentences(notes)}" if notes else None,
            f"Lately: {sentences(events)}" if events else None,
            *(f"{operative.name}: {game.glance(state, operative)}." for operative in state.characters),
            f"Scene idea: {state.scene_idea}" if state.scene_idea else None,
            'Say "new mission" for a brief.' if state.living and not state.mission else None,
        ]
    )
    return Result(text, {"scene": state.scene.number, "events": events, "notes": notes})


def _event(logged: LoggedCall) -> str | None:
    args, data = logged.call.args, logged.data
    if not logged.public_text or logged.call.tool in TOLD_ELSEWHERE:
        return None
    if logged.call.tool != "roll_skill":
        return common.event(logged)
    verdict = ("passed" if data["success"] else "failed") + CRITICALS.get(data["critical"], "")
    return f"{args['character']} tested {args['skill']} and {verdict}, {data['total']} against {data['target_number']}."


def _notes(context: Context[DeniableState]) -> list[str]:
    """Those that a mission wrote about itself would only repeat the brief."""
    latest = context.journal.latest(NOTES_SEARCHED, "note")
    own = [note for note in latest if note.about is None or f"{OPERATION} " not in note.text]
    return [common.note(note) for note in reversed(own[: common.NOTES_TOLD])]
