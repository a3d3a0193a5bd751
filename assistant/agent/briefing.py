"""The messages that a model is sent. Every part has a cap, so the prompt stays the same size as a campaign grows."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from tablehand.assistant.agent.evidence import Evidence
from tablehand.assistant.agent.mentions import WORD, stems
from tablehand.assistant.agent.policy import Policy, load_policy
from tablehand.assistant.agent.words import FOLDER
from tablehand.assistant.table import Table
from tablehand.tools.calls import Call, Json
from tablehand.tools.game import Game
from tablehand.tools.wording import scene_name

NPCS_SHOWN = 8
NOTES_SHOWN = 3
EXCHANGES_SHOWN = 4
# In characters.
LINE_LENGTH = 420
PARTY_LENGTH = 1_200
NPCS_LENGTH = 300
SITUATION_LENGTH = 600
NOTE_LENGTH = 140
RECENT_LENGTH = 650
RESULT_LENGTH = 900


@cache
def system_prompt(game: Game[Any]) -> str:
    common, role = ((FOLDER / f"{name}.md").read_text("utf-8") for name in ("system", "solo" if game.solo else "table"))
    return (common.format(title=game.title) + role + load_policy(game.key).guidance).strip()


def opening(table: Table, policy: Policy, evidence: Evidence) -> list[Json]:
    """What changes comes last, so that a server can cache the rest. Some chat templates need the roles to alternate."""
    with table.campaign.reading():
        lines = [
            *_people(table, policy, evidence),
            *_situation(table, policy),
            *_notes(table, evidence),
            *_recent(table),
        ]
    utterance = evidence.utterance
    speaker = f", by {_short(utterance.speaker, NOTE_LENGTH)}" if utterance.speaker else ""
    lines.append(f"The next message is {'overheard' if utterance.overheard else 'said to you'}{speaker}.")
    return [
        {"role": "system", "content": system_prompt(table.game)},
        {"role": "user", "content": "\n".join(["TABLE", *lines])},
        {"role": "assistant", "content": "Ready."},
        {"role": "user", "content": utterance.text},
    ]


def follow_up(text: str, calls: Sequence[Call], results: Sequence[str], trip: int) -> list[Json]:
    """The calls go back as they were understood: a server would refuse a malformed one."""
    ids = [f"call{trip}{index:04}" for index in range(len(results))]  # Mistral's templates want nine letters or digits
    made = [
        {
            "id": id_,
            "type": "function",
            "function": {"name": call.tool or "unnamed", "arguments": json.dumps(call.args)},
        }
        for id_, call in zip(ids, calls, strict=True)
    ]
    answers = [
        {"role": "tool", "tool_call_id": id_, "content": _short(result, RESULT_LENGTH)}
        for id_, result in zip(ids, results, strict=True)
    ]
    return [{"role": "assistant", "content": text, "tool_calls": made}, *answers]


def _people(table: Table, policy: Policy, evidence: Evidence) -> list[str]:
    game, state = table.game, table.campaign.state
    in_focus = evidence.named | evidence.myself

    def line(person: Any, fields: Iterable[str] = ()) -> str:
        sheet = game.sheet(state, person)
        other_names = _value([*person.aliases, *filter(None, [sheet.get("player")])])
        details = [game.glance(state, person), *(f"{key} {_value(sheet[key])}" for key in fields if sheet.get(key))]
        head = f"{person.name} ({other_names})" if other_names else person.name
        return f"{head}: {'; '.join(filter(None, details))}".removesuffix(": ")

    party = sorted(state.characters, key=lambda character: character.name not in in_focus)
    npcs = sorted(state.npcs, key=lambda npc: npc.name in in_focus)[: -NPCS_SHOWN - 1 : -1]
    others = _within(NPCS_LENGTH, map(line, npcs))
    return [
        *_within(PARTY_LENGTH, (line(character, policy.sheet) for character in party)),
        *([f"NPCs: {' | '.join(others)}"] if others else []),
        *([f"Spotlight: {table.campaign.spotlight}"] if table.campaign.spotlight else []),
    ]


def _situation(table: Table, policy: Policy) -> list[str]:
    game, state, now = table.game, table.campaign.state, table.campaign.clock()
    view = game.view(state, now) if policy.view else {}
    seen = [(path.rpartition(".")[2], _at_path(view, path)) for path in policy.view]
    choices = [question.text for question in game.open_choices(state)[-1:]]
    return [
        *_within(
            SITUATION_LENGTH, [scene_name(state.scene.number, state.scene.title), *choices, *game.situation(state, now)]
        ),
        *(_short(f"{label}: {_value(value)}", LINE_LENGTH) for label, value in seen if value),
    ]


def _notes(table: Table, evidence: Evidence) -> list[str]:
    telling = [word for word in WORD.findall(evidence.utterance.text) if len(word) > 2 and stems(word)]
    notes = table.campaign.journal.relevant(" ".join(telling), NOTES_SHOWN)
    return [_short(f"Note{f' on {note.about}' if note.about else ''}: {note.text}", NOTE_LENGTH) for note in notes]


def _recent(table: Table) -> list[str]:
    """Chatter is never among the exchanges. After a restart, the story takes their place."""
    newest_first = []
    for exchange in list(table.dialogue.exchanges)[: -EXCHANGES_SHOWN - 1 : -1]:
        said = exchange.utterance.text and f"Said: {_short(exchange.utterance.text, NOTE_LENGTH)} "
        newest_first.append(f"{said}Reply: {exchange.answer.reply}")
    story = table.campaign.journal.latest(EXCHANGES_SHOWN, "player", "narrator")
    newest_first = newest_first or [f"{writing.kind}: {writing.text}" for writing in story]
    return _within(RECENT_LENGTH, newest_first)[::-1]


def _within(length: int, lines: Iterable[str]) -> list[str]:
    kept = []
    for line in (_short(line, min(length, LINE_LENGTH)) for line in lines):
        length -= len(line)
        if length < 0:
            break
        kept.append(line)
    return kept


def _short(text: str, length: int) -> str:
    """On one line, so that nobody's text can pass for a line of ours. A reply's end matters, so it is kept."""
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length // 2]}…{text[-(length // 2 - 1) :]}"


def _at_path(held: Any, path: str) -> Any:
    for key in path.split("."):
        held = held and held[key]
    return held


def _value(value: object) -> str:
    if isinstance(value, dict):
        return str(value.get("name") or ", ".join(f"{key} {held}" for key, held in value.items()))
    return ", ".join(map(_value, value)) if isinstance(value, list) else str(value)
