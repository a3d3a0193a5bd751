"""The commands that play: in the terminal, by voice and through the pipe."""

import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablehand.assistant.cli.options import (
    BaseUrlOption,
    CampaignOption,
    GameOption,
    InterpreterOption,
    ModelOption,
    SeedOption,
    open_table,
)

if TYPE_CHECKING:
    from tablehand.assistant.messages import Event
    from tablehand.assistant.table import Table


def play(
    context: typer.Context,
    campaign: CampaignOption = None,
    game: GameOption = None,
    seed: SeedOption = None,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    interpreter: InterpreterOption = None,
) -> None:
    """A game master's assistant for Denial of Service and DENIABLE. With no command, it opens your last campaign."""
    if context.invoked_subcommand:
        if given := [name for name, value in context.params.items() if value is not None]:
            raise typer.BadParameter(f"put --{given[0].replace('_', '-')} after `{context.invoked_subcommand}`.")
        return
    from tablehand.assistant.terminal.chat import Chat
    from tablehand.assistant.terminal.welcome import last_or_first

    path = campaign or last_or_first(game)
    with open_table(path, game, seed, model=model, base_url=base_url, interpreter=interpreter) as table:
        Chat(table).run()


def listen(
    recording: Annotated[Path | None, typer.Argument(help="A wav, mp3, m4a, ogg or flac file to hear instead.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line for each utterance.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Apply a recording's steps without asking.")] = False,
    campaign: CampaignOption = None,
    game: GameOption = None,
    seed: SeedOption = None,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    interpreter: InterpreterOption = None,
) -> None:
    """Play with the microphone open. Typing still works."""
    if recording and as_json:
        raise typer.BadParameter('--json is for the microphone: send a clip to `tablehand pipe` as {"audio": FILE}.')
    if not (campaign or recording or as_json):
        from tablehand.assistant.terminal.welcome import last_or_first

        campaign = last_or_first(game)
    with open_table(campaign, game, seed, model=model, base_url=base_url, interpreter=interpreter) as table:
        if recording:
            from tablehand.assistant.cli.voice import transcribe_recording

            transcribe_recording(table, recording, yes=yes)
        elif as_json:
            _listen_as_json(table)
        else:
            from tablehand.assistant.terminal.chat import Chat

            Chat(table).run(listening=True)


def pipe(
    campaign: Annotated[Path, typer.Option("--campaign", "-c", metavar="FILE", help="The campaign's file or name.")],
    game: GameOption = None,
    seed: SeedOption = None,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    interpreter: InterpreterOption = None,
) -> None:
    """Answer JSON lines on stdin with JSON lines on stdout, for scripts and bots."""
    from tablehand.assistant.pipe import serve

    with open_table(campaign, game, seed, model=model, base_url=base_url, interpreter=interpreter) as table:
        table.subscribe(_log_notice)
        serve(table, sys.stdin.buffer, sys.stdout.buffer)


def _listen_as_json(table: "Table") -> None:
    from tablehand.assistant.messages import Answer
    from tablehand.assistant.pipe import write
    from tablehand.assistant.voice.loop import VoiceLoop

    def show(event: "Event") -> None:
        if isinstance(event, Answer):
            write(sys.stdout.buffer, event.to_json())

    table.subscribe(_log_notice)
    table.warm()
    loop = VoiceLoop(table)
    loop.start()
    try:
        with table.lock:  # no answer may come before "ready", or be missed after it
            write(sys.stdout.buffer, {"ready": True})
            table.subscribe(show)
        threading.Event().wait()
    finally:
        loop.stop()


def _log_notice(event: "Event") -> None:
    from tablehand.assistant.messages import Notice

    if isinstance(event, Notice):
        print(event.text, file=sys.stderr, flush=True)
