"""The party panel above the prompt."""

from typing import TYPE_CHECKING

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from tablehand.assistant.printing import harmless
from tablehand.assistant.table import Table
from tablehand.rules.names import listed

if TYPE_CHECKING:
    from tablehand.assistant.voice.loop import VoiceLoop

METER_CELLS = 10
SHARE_OF_SCREEN = 0.5
NPC_LINES = 2
NPCS_CONSIDERED = 30


def panel(table: Table, activity: list[str], columns: int, rows: int) -> StyleAndTextTuples:
    game, campaign = table.game, table.campaign
    state = campaign.state
    width = max((get_cwidth(character.name) for character in state.characters), default=0)
    party = [
        ("bold" if c.name == campaign.spotlight else "", f"{_padded(c.name, width)}  {game.glance(state, c)}")
        for c in state.characters
    ]
    situation = [("ansired", line) for line in _opposition(table, columns - 1)]
    situation += [("ansiyellow", line) for line in game.situation(state, campaign.clock())]
    if choosing := dict.fromkeys(filter(None, (q.call.args.get("character") for q in game.open_choices(state)))):
        situation.append(("ansicyan", f"Picks are open for {listed(choosing)}"))
    room = max(int(rows * SHARE_OF_SCREEN) - len(situation) - len(activity), 2)
    if len(party) > room:
        party[room - 1 :] = [("", f"and {len(party) - room + 1} more: /status")]
    lines = [("ansibrightblack", "─" * (columns - 1)), *party, *situation, *(("ansicyan", a) for a in activity)]
    return [(style, _fitted(" ".join(harmless(text).split("\n")), columns - 1) + "\n") for style, text in lines]


def _opposition(table: Table, width: int) -> list[str]:
    """The newest NPCs who are still up and have something to track, as many as fit."""
    state = table.campaign.state
    lines = [""]
    for npc in reversed(state.npcs[-NPCS_CONSIDERED:]):
        if npc.health == 0 or not (glance := table.game.glance(state, npc)):
            continue
        entry = f"{npc.name} ({glance.removeprefix('health ')})"
        if not lines[0] or get_cwidth(f"{entry}  {lines[0]}") <= width:
            lines[0] = f"{entry}  {lines[0]}".rstrip()
        elif len(lines) < NPC_LINES:
            lines.insert(0, entry)
        else:
            break
    return list(filter(None, lines))


def microphone_line(loop: "VoiceLoop", *, push_to_talk: bool) -> str:
    key_does = "talk" if push_to_talk else "unmute" if loop.muted else "mute"
    lit = round(loop.level * METER_CELLS)
    return f"{'▮' * lit}{'▯' * (METER_CELLS - lit)} {loop.status} (Ctrl-T: {key_does})"


def _padded(text: str, width: int) -> str:
    return text + " " * (width - get_cwidth(text))


def _fitted(text: str, width: int) -> str:
    if get_cwidth(text) <= width:
        return text
    text = text[:width]
    while text and get_cwidth(text) >= width:
        text = text[:-1]
    return text + "…"
