"""This machine's settings. An option beats a TABLEHAND_* variable, which beats settings.toml."""

import difflib
import re
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from tablehand.config.files import read_text, read_toml
from tablehand.config.llm import LlmSettings
from tablehand.config.places import settings_file
from tablehand.config.voice import VoiceSettings
from tablehand.rules.errors import TablehandError


class Settings(BaseSettings, LlmSettings, VoiceSettings):
    model_config = SettingsConfigDict(env_prefix="TABLEHAND_", env_ignore_empty=True, extra="forbid")

    house_rules: Path | None = Field(
        default=None, description="Markdown file of house rules; by default the campaign's own name with .md."
    )


def load_settings(**options: Any) -> Settings:
    path = settings_file()
    saved = read_toml(path) if path.exists() else {}
    overriding = EnvSettingsSource(Settings)() | {name: value for name, value in options.items() if value is not None}
    if unknown := [name for name in saved if name not in Settings.model_fields]:
        close = difflib.get_close_matches(unknown[0].lower(), Settings.model_fields, n=1)
        fix = f"did you mean {close[0]}?" if close else "remove it; `tablehand settings` lists them all."
        raise TablehandError(f'{_place(path, unknown[0])}: there is no setting "{unknown[0]}": {fix}')
    try:
        return Settings(**saved | overriding)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"The option or TABLEHAND_{name.upper()}" if name in overriding else _place(path, name)
        raise TablehandError(
            f"{source}: {name} {fault['msg'].removeprefix('Input ').removeprefix('String ')}."
        ) from None


def save_settings(**values: Any) -> Path:
    """Change these settings in the file, keeping its comments. None removes one."""
    path = settings_file()
    document = tomlkit.parse(read_text(path) if path.exists() else "")
    for name, value in values.items():
        if value is None:
            document.pop(name, None)
        else:
            document[name] = value
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(tomlkit.dumps(document), encoding="utf-8")
    return path


def _place(path: Path, name: str) -> str:
    lines = enumerate(read_text(path).splitlines(), start=1)
    number = next((n for n, line in lines if re.match(rf"""[\s\["']*{re.escape(name)}\b""", line)), None)
    return f"{path}, line {number}" if number else str(path)
