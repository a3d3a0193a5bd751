"""What a model may do with each tool, from prompts/agent/common.toml and the game's own file, if it has one."""

import tomllib
from functools import cache
from typing import Any, Literal

from tablehand.assistant.agent.words import FOLDER, Data, Phrase
from tablehand.rules.table import TableState
from tablehand.tools.calls import Json


class ToolPolicy(Data):
    cues: Phrase | None = None
    unless: Phrase | None = None
    values: dict[str, dict[str, Phrase]] = {}
    said: tuple[str, ...] = ()
    free: tuple[str, ...] = ()
    among: dict[str, str] = {}
    free_bonus: int = 0
    solo_gm: Literal["proposes", "may", "after a setback"] = "proposes"
    gm_picks: tuple[str, ...] = ()
    too_far: Phrase | None = None
    summary: str = ""
    hints: dict[str, str] = {}
    omit: tuple[str, ...] = ()
    offered: bool = True


class Outcome(Data):
    says: Phrase
    needs: Phrase
    personal: bool = False


class Policy(Data):
    guidance: str = ""
    sheet: tuple[str, ...] = ()
    view: tuple[str, ...] = ()
    setback: Phrase | None = None
    outcomes: tuple[Outcome, ...] = ()
    tools: dict[str, ToolPolicy] = {}

    def of(self, tool: str) -> ToolPolicy:
        return self.tools.get(tool) or ToolPolicy()


@cache
def load_policy(game_key: str) -> Policy:
    common, own = _read("common"), _read(game_key)
    tools = {name: common["tools"].get(name, {}) | rules for name, rules in own.get("tools", {}).items()}
    merged = {"tools": common["tools"] | tools, "outcomes": common["outcomes"] + own.get("outcomes", [])}
    return Policy.model_validate(common | own | merged)


def named_values(state: TableState[Any, Any], setting: str) -> dict[str, int]:
    return dict(getattr(state.settings, setting))


def _read(name: str) -> Json:
    file = FOLDER / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
