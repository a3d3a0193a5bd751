"""The story so far, told for one player picking it up again."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from tablehand.rules.deniable import dossier
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.story import OPERATION, File
from tablehand.rules.names import exact, fold, listed
from tablehand.tools.arguments import Name
from tablehand.tools.calls import Result
from tablehand.tools.common import notes as common
from tablehand.tools.context import Context
from tablehand.tools.deniable import situation
from tablehand.tools.log import LoggedCall
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, sentences

NOTES_SEARCHED = 40
NO_MISSION = 'Say "new mission" for a brief.'
CRITICALS = {"success": " on double sixes", "failure": " with snake eyes"}
# What these did is in the brief, the clocks or the sheet, which are told anyway.
TOLD_ELSEWHERE = {
    *("new_mission", "reveal_twist", "suggest_scene", "start_scene", "end_scene"),
    *("add_clock", "tick_clock", "remove_clock", "add_to_dossier", "close_thread"),
}


@tool(Effect.READS, offer=common.recap.offer)
def recap(context: Context[DeniableState], about: Name | None = None) -> Result:
    """The story so far, or all that is written down about one name, the mission, dossier, threads or clocks."""
    state, game = context.state, context.game
    if about:
        topic = TOPICS.get("".join(word for word in map(fold, about.split()) if word not in TOPIC_LEADS))
        is_name = dossier.find(state, about) or exact(about, state.spellings("person"))
        return Result(topic(state)) if topic and not is_name else common.recap.function(context, about)
    events, notes = common.lately(context, partial(_event, _settled_later(context))), _notes(context)
    text = sentences(
        [
            common.setting(context),
            f"Notes: {sentences(notes)}" if notes else None,
            f"Lately: {sentences(events)}" if events else None,
            *(f"{operative.name}: {game.glance(state, operative)}." for operative in state.characters),
            f"Scene idea: {state.scene_idea}" if state.scene_idea else None,
            NO_MISSION if state.living and not state.mission else None,
        ]
    )
    return Result(text, {"scene": state.scene.number, "events": events, "notes": notes})


def _settled_later(context: Context[DeniableState]) -> list[LoggedCall]:
    """Rolls whose result is told by the answer about a double."""
    calls = [logged for step in reversed(context.log.standing(common.STEPS_SEARCHED)) for logged in step.calls]
    tests = [logged for logged in calls if logged.call.tool in ("roll_skill", "confirm_double")]
    return [roll for roll, following in pairwise(tests) if following.call.tool == "confirm_double"]


def _event(settled_later: list[LoggedCall], logged: LoggedCall) -> str | None:
    tool, args, data = logged.call.tool, logged.call.args, logged.data
    if not logged.public_text or tool in TOLD_ELSEWHERE or logged in settled_later:
        return None
    if tool not in ("roll_skill", "confirm_double"):
        return data.get("story") or common.event(logged)
    test = {**data, **args}
    verdict = ("passed" if data["success"] else "failed") + CRITICALS.get(data["critical"], "")
    return f"{test['character']} tested {test['skill']} and {verdict}, {data['total']} against {data['target_number']}."


def _notes(context: Context[DeniableState]) -> list[str]:
    """Those that a mission wrote about itself would only repeat the brief."""
    latest = context.journal.latest(NOTES_SEARCHED, "note")
    own = [note for note in latest if note.about is None or f"{OPERATION} " not in note.text]
    return [common.note(note) for note in reversed(own[: common.NOTES_TOLD])]


def _mission(state: DeniableState) -> str:
    return sentences(map(full_stop, situation.brief(state))) or f"No mission is running. {NO_MISSION}"


def _dossier(state: DeniableState) -> str:
    lists = {
        "People": list(dict.fromkeys([*(file.name for file in state.files("person")), *(n.name for n in state.npcs)])),
        "Organisations": [file.name for file in state.files("organisation")],
        "Open threads": [file.name for file in state.files("thread")],
    }
    return sentences(map(full_stop, situation.labelled(lists))) or "The dossier is empty."


def _threads(state: DeniableState) -> str:
    return sentences(map(_thread, state.files("thread"))) or "No thread is open."


def _thread(file: File) -> str:
    name = file.name[:1].upper() + file.name[1:]
    return full_stop(f"{name}: {file.text}" if file.text else name)


def _clocks(state: DeniableState) -> str:
    return f"Clocks: {listed(situation.clocks(state))}." if state.clocks else "No clock is running."


TOPIC_LEADS = {"the", "my", "our", "open", "current"}
TOPICS: dict[str, Callable[[DeniableState], str]] = {
    "mission": _mission,
    "brief": _mission,
    "objective": _mission,
    "dossier": _dossier,
    "threads": _threads,
    "clocks": _clocks,
}
