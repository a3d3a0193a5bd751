"""The commands that print reference material."""

from typing import Annotated

import typer

from tablehand.assistant.printing import say


def tools() -> None:
    """List every tool and its arguments, as Markdown."""
    from tablehand.tools.reference import reference

    print(reference(), end="")


def settings(
    name: Annotated[str | None, typer.Argument(help="A setting to change.")] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value, or the word default.")] = None,
) -> None:
    """Show this machine's settings, or change one."""
    from tablehand.config.places import settings_file
    from tablehand.config.settings import Settings, load_settings, save_settings
    from tablehand.rules import names

    shown = [names.resolve(name, names.proper(Settings.model_fields), "setting", "name")] if name else []
    if shown and value is not None:
        typed = None if value == "default" else load_settings(**{shown[0]: value}).model_dump(mode="json")[shown[0]]
        save_settings(**{shown[0]: typed})
    current = load_settings().model_dump(mode="json")
    say(f"# {settings_file()}", "dim")
    for field in shown or current:
        say(f"{field} = {'none' if current[field] is None else current[field]}", "bold")
        say(f"  {Settings.model_fields[field].description}")
