"""The commands about sound: listing microphones, hearing a recording, and the doctor's checks."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from tablehand.assistant.printing import say

if TYPE_CHECKING:
    from tablehand.assistant.table import Table
    from tablehand.assistant.voice.recording import Moment, Rehearsal
    from tablehand.config.voice import VoiceSettings


def devices() -> None:
    """List the microphones."""
    from tablehand.assistant.voice.portaudio import choose_microphone, microphones

    found = microphones()
    default = choose_microphone(None, found)
    for device in found:
        mark = " (default)" if device == default else ""
        say(f"{device.number:3}  {device.name}: {device.rate_hz} Hz, {device.channels} channel(s){mark}")
    say("Choose one by number or name with the `microphone` setting or TABLEHAND_MICROPHONE.", "dim")


def transcribe_recording(table: "Table", path: Path, *, yes: bool = False) -> None:
    """Show what a recording would change, then apply it if `yes` or if the user agrees."""
    from tablehand.assistant.voice.recording import apply

    rehearsal = _rehearse_with_progress(table, path)
    for moment in rehearsal.moments:
        _show(moment)
    count = sum(bool(moment.calls) for moment in rehearsal.moments)
    steps = f"{count} step{'s' * (count != 1)}"
    if not count:
        say("Nothing in that recording changes the campaign.")
    elif yes or _agrees(f"Apply {steps} to {table.campaign.path.name}?"):
        for record in apply(table, rehearsal):
            if not record.ok:
                say(f"Not applied: {record.text}", "yellow")
        say(f"Applied {steps}, with the dice shown.")
    else:
        say("Nothing was changed. To apply it without being asked, add --yes.")


def check_voice(settings: "VoiceSettings") -> list[tuple[bool, str]]:
    from tablehand.assistant.voice.microphone import Microphone
    from tablehand.rules.errors import TablehandError

    microphone = Microphone(settings.microphone, lambda *_: None)
    try:
        checks = [(True, f"The microphone {microphone.open().name} opens.")]
        microphone.close()
    except TablehandError as error:
        checks = [(False, str(error))]
    try:
        checks += _check_recogniser(settings)
    except TablehandError as error:
        checks.append((False, str(error)))
    if settings.speak and not find_spec("piper"):
        checks.append((False, "Spoken replies are on but Piper is missing: run `pip install piper-tts`."))
    return checks


def _check_recogniser(settings: "VoiceSettings") -> list[tuple[bool, str]]:
    from tablehand.assistant.voice.models import is_downloaded, working_device
    from tablehand.assistant.voice.remote import TranscriptionServer

    if settings.transcription_url:
        TranscriptionServer(settings).check()
        return [(True, "The transcription server answers.")]
    return [
        (True, f"The speech model {name} loads on the {working_device(name, settings.speech_device)}.")
        if is_downloaded(name)
        else (True, f"The speech model {name} will be downloaded the first time that you listen.")
        for name in settings.speech_models
    ]


def _rehearse_with_progress(table: "Table", path: Path) -> "Rehearsal":
    from rich.console import Console
    from rich.progress import Progress

    from tablehand.assistant.messages import Notice
    from tablehand.assistant.voice.audio import duration_s
    from tablehand.assistant.voice.recording import rehearse
    from tablehand.assistant.voice.transcriber import load_transcriber

    total_s = duration_s(path)
    table.subscribe(lambda event: say(event.text, "yellow") if isinstance(event, Notice) else None)
    load_transcriber(table.settings, lambda _: None)  # a first download draws a bar of its own
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Listening", total=total_s)
        return rehearse(table, path, lambda heard_s: bar.update(task, completed=heard_s))


def _show(moment: "Moment") -> None:
    minutes, seconds = divmod(int(moment.at_s), 60)
    say(f'{minutes:3}:{seconds:02}  "{moment.answer.heard}"', "dim")
    say(f"      {'*' if moment.calls else ' '} {moment.answer.reply}", "" if moment.calls else "dim")


def _agrees(question: str) -> bool:
    try:
        return typer.confirm(question)
    except typer.Abort:  # no one is there to answer
        say("")
        return False
