"""The story so far, told for one player picking it up again."""

from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.story import OPERATION
from tablehand.tools.arguments import Name
from tablehand.tools.calls import Result
from tablehand.tools.common import notes as common
from tablehand.tools.context import Context
from tablehand.tools.log import LoggedCall
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, scene_name, sentences

NOTES_SEARCHED = 40
CRITICALS = {"success": " on double sixes", "failure": " with snake eyes"}
# What these did is in the brief, the clocks or the sheet, which are told anyway.
TOLD_ELSEWHERE = common.HOUSEKEEPING | {
    *("new_mission", "reveal_twist", "suggest_scene", "start_scene", "end_scene"),
    *("add_clock", "tick_clock", "remove_clock", "add_to_dossier", "close_thread"),
}


@tool(Effect.READS, offer=common.recap.offer)
def recap(context: Context[DeniableState], about: Name | None = None) -> Result:
    """The story so far, or all that is written down about one name."""
    if about:
        return common.recap.function(context, about)
    state, game = context.state, context.game
    events, notes = _events(context), _notes(context)
    text = sentences(
        [
            f"{scene_name(state.scene.number, state.scene.title)}{'' if state.scene.open else ' has ended'}.",
            *map(full_stop, game.situation(state, context.now)),
            f"Notes: {sentences(notes)}" if notes else None,
            f"Lately: {sentences(events)}" if events else None,
            *(f"{operative.name}: {game.glance(state, operative)}." for operative in state.characters),
            f"Scene idea: {state.scene_idea}" if state.scene_idea else None,
            'Say "new mission" for a brief.' if state.living and not state.mission else None,
        ]
    )
    return Result(text, {"scene": state.scene.number, "events": events, "notes": notes})


def _events(context: Context[DeniableState]) -> list[str]:
    beats = [
        ((step.id, 0), _briefly(logged))
        for step in context.log.standing(common.EVENTS_TOLD * 3)
        for logged in step.calls
        if logged.public_text and logged.call.tool not in TOLD_ELSEWHERE
    ]
    story = context.journal.latest(common.EVENTS_TOLD, "player", "narrator")
    beats += [((writing.step, writing.id), full_stop(writing.text)) for writing in story]
    return [text for _, text in sorted(beats, key=lambda beat: beat[0])][-common.EVENTS_TOLD :]


def _briefly(logged: LoggedCall) -> str:
    args, data = logged.call.args, logged.data
    if logged.call.tool == "roll_skill":
        verdict = ("passed" if data["success"] else "failed") + CRITICALS.get(data["critical"], "")
        score = f"{data['total']} against {data['target_number']}"
        return f"{args['character']} tested {args['skill']} and {verdict}, {score}."
    if logged.call.tool == "ask_oracle":
        return f"“{args['question']}” The oracle said {data['answer']}."
    return logged.text


def _notes(context: Context[DeniableState]) -> list[str]:
    """Those that a mission wrote about itself would only repeat the brief."""
    latest = context.journal.latest(NOTES_SEARCHED, "note")
    own = [note for note in latest if note.about is None or f"{OPERATION} " not in note.text]
    told = reversed(own[: common.NOTES_TOLD])
    return [full_stop(note.text if (note.about or "") in note.text else f"{note.about}: {note.text}") for note in told]
