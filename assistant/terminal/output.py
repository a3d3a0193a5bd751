"""What scrolls past above the prompt."""

import io
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

from prompt_toolkit.patch_stdout import StdoutProxy

from tablehand.assistant.messages import Answer, Event, Narration, Notice
from tablehand.assistant.printing import say
from tablehand.assistant.terminal import layout

REDRAW_GAP_S = 0.005  # the library's 0.2 s would hold back a reply that follows what was heard


class Progress(io.TextIOBase):
    """Stands in for stderr, so that a download's bar is drawn in the panel and not through the prompt."""

    line = ""

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if text.startswith("\r"):
            self.line = text.strip()
        elif not self.line:
            sys.stdout.write(text)
        elif "\n" in text:
            self.line = ""
        return len(text)


@contextmanager
def above_the_prompt(progress: Progress) -> Iterator[None]:
    with (
        closing(StdoutProxy(sleep_between_writes=REDRAW_GAP_S, raw=True)) as proxy,
        redirect_stdout(cast(TextIO, proxy)),
        redirect_stderr(cast(TextIO, progress)),
    ):
        yield


def show(event: Event) -> None:
    match event:
        case Notice(text):
            say(text, "yellow")
        case Narration(text):
            say(text, "italic")
        case Answer() if event.reply:
            if event.spoken:
                say(f"heard › {event.heard}", "dim")
            refused = any(not record.ok for record in event.calls)
            if rest := event.unstreamed:
                style = "cyan" if event.question or event.proposed else "yellow" if refused else ""
                tools = [record.call.tool for record in event.calls]
                say_lines(layout.lines(rest, tools, shutil.get_terminal_size().columns), style)
        case Answer(spoken=False):  # someone who typed is waiting for a sign
            say("(no roll or change)", "dim")


def say_lines(lines: list[str], style: str = "") -> None:
    for line in lines:
        say(line, style, hanging=2 if len(lines) > 1 else 0)
