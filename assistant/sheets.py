"""Characters as TOML files. A sheet is the arguments of `create_character`."""

from pathlib import Path

import tomlkit

from tablehand.assistant.table import Table
from tablehand.config.files import read_toml
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call


def import_sheet(table: Table, path: Path) -> str:
    (record,) = table.campaign.play([Call("create_character", read_toml(path))])
    if not record.ok:
        raise TablehandError(f"{path}: {record.text}")
    return record.text


def sheet_text(table: Table, name: str) -> str:
    table.campaign.refresh()
    state = table.campaign.state
    return tomlkit.dumps(table.game.export(state, state.character(name)))
