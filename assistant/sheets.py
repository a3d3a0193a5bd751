"""Characters as TOML files. A sheet is the arguments of `create_character`."""

from pathlib import Path

import tomlkit

from tablehand.assistant.table import Table
from tablehand.config.files import read_toml
from tablehand.rules import names
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call
from tablehand.tools.registry import MAX_FAULTS_SHOWN, MAX_QUOTE_LENGTH


def import_sheet(table: Table, path: Path) -> str:
    sheet, create = read_toml(path), table.game.tool("create_character")
    if strays := [key for key in sheet if key not in create.arguments][:MAX_FAULTS_SHOWN]:
        faults = "; ".join(_stray(key[:MAX_QUOTE_LENGTH], list(create.arguments)) for key in strays)
        raise TablehandError(f"{path}: {faults}.")
    (record,) = table.campaign.play([Call(create.name, sheet)])
    if not record.ok:
        raise TablehandError(f"{path}: {record.text.removeprefix(f'{create.name} cannot run, as ')}")
    return record.text


def _stray(key: str, keys: list[str]) -> str:
    if close := names.near(key, names.proper(keys)):
        return f'"{key}" should be {names.listed(close, "or")}'
    return f'"{key}" is no part of a build (remove it, or put it under [progress] if play changes it)'


def sheet_text(table: Table, name: str) -> str:
    table.campaign.refresh()
    state = table.campaign.state
    return tomlkit.dumps(table.game.export(state, state.character(name)))
