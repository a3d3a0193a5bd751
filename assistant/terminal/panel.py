"""The party panel above the prompt."""

from typing import TYPE_CHECKING

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from tablehand.assistant.printing import harmless
from tablehand.assistant.table import Table

if TYPE_CHECKING:
    from tablehand.assistant.voice.loop import VoiceLoop

METER_CELLS = 10
SHARE_OF_SCREEN = 0.5


def panel(table: Table, activity: list[str], columns: int, rows: int) -> StyleAndTextTuples:
    game, campaign = table.game, table.campaign
    state = campaign.state
    width = max((get_cwidth(character.name) for character in state.characters), default=0)
    party = [
        ("bold" if c.name == campaign.spotlight else "", f"{_padded(c.name, width)}  {game.glance(state, c)}")
        for c in state.characters
    ]
    situation = [("ansiyellow", line) for line in game.situation(state, campaign.clock())]
    room = max(int(rows * SHARE_OF_SCREEN) - len(situation) - len(activity), 2)
    if len(party) > room:
        party[room - 1 :] = [("", f"and {len(party) - room + 1} more: /status")]
    lines = [("ansibrightblack", "─" * (columns - 1)), *party, *situation, *(("ansicyan", a) for a in activity)]
    return [(style, _fitted(" ".join(harmless(text).split("\n")), columns - 1) + "\n") for style, text in lines]


def microphone_line(loop: "VoiceLoop", key_does: str) -> str:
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
