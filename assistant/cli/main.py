"""The commands, and the one place where an error becomes a sentence."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from tablehand.assistant.cli import campaigns, doctor, llm, manual, play, serve, voice
from tablehand.assistant.printing import harmless
from tablehand.rules.errors import TablehandError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.play)
for command in (
    play.listen,
    play.pipe,
    serve.serve,
    campaigns.new,
    campaigns.campaigns,
    campaigns.backup,
    campaigns.export,
    campaigns.forget,
    campaigns.import_sheet,
    campaigns.export_sheet,
    manual.settings,
    manual.tools,
    voice.devices,
    llm.setup,
    doctor.doctor,
):
    app.command()(command)
app.command("eval")(llm.evaluate)


def main() -> None:
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")  # not every locale can show every name
    try:
        app()
    except TablehandError as error:
        sys.exit(harmless(str(error)))
    except OSError as error:
        sys.exit(harmless(f"Could not use {error.filename or 'a file'} ({error.strerror}): check it and try again."))
