"""The prompt, with the table's panel above it and the microphone beside it."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings

from tablehand.assistant import shelf
from tablehand.assistant.messages import Answer, Event, Utterance
from tablehand.assistant.printing import harmless, say
from tablehand.assistant.table import Table
from tablehand.assistant.terminal import output
from tablehand.assistant.terminal.commands import Commands
from tablehand.assistant.terminal.completion import TableCompleter
from tablehand.assistant.terminal.panel import microphone_line, panel
from tablehand.assistant.terminal.welcome import greet
from tablehand.rules.errors import TablehandError

if TYPE_CHECKING:
    from tablehand.assistant.voice.loop import VoiceLoop

TICK_S = 0.2
BARE_COMMANDS = {"help", "quit", "exit"}  # what people type before they know of the slash


class History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # on a full disk, the campaign's own message is the one to show
            super().store_string(string)


class Chat:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._commands = Commands(table, self._listen, self._mute)
        self._progress = output.Progress()
        self._closed = threading.Event()
        self._voice: VoiceLoop | None = None
        self._opening_microphone = False
        self._talking = False
        self._ignored = ""  # the last speech that got no reply
        self._asked: list[Future[Answer]] = []
        keys = KeyBindings()
        keys.add("c-t")(lambda _: self._press_talk_key())
        keys.add("escape")(lambda _: self._voice.hush() if self._voice else None)
        self._session: PromptSession[str] = PromptSession(
            self._prompt,
            history=History(shelf.history_file(table.campaign)),
            completer=TableCompleter(table, self._commands.descriptions),
            key_bindings=keys,
            erase_when_done=True,
            reserve_space_for_menu=0,
        )

    def run(self, *, listening: bool = False) -> None:
        shelf.remember(self._table.campaign.path)
        greet(self._table)
        self._table.subscribe(self._show)
        with output.above_the_prompt(self._progress):
            threading.Thread(target=self._keep_time, daemon=True).start()
            self._in_background(self._table.warm)
            if listening:
                self._listen("")
            try:
                while self._take_line():
                    pass
            finally:
                self._closed.set()
                if self._voice:
                    self._voice.stop()

    def _take_line(self) -> bool:
        try:
            line = self._session.prompt().strip()
            if line:
                say(f"› {line}", "bold")
            if line.startswith("/") or line.lower() in BARE_COMMANDS:
                self._commands.run(line)
            elif line:
                answer = self._table.submit(Utterance(line, self._commands.speaker))
                self._asked = [future for future in (*self._asked, answer) if not future.done()]
        except KeyboardInterrupt:
            say("Ctrl-D or /quit leaves.", "dim")
        except EOFError:
            return False
        except TablehandError as error:
            say(str(error), "yellow")
        except Exception:  # a fault of ours must not end someone's game
            logging.getLogger(__name__).exception("Tablehand hit a fault of its own: please report it.")
        return True

    def _prompt(self) -> StyleAndTextTuples:
        thinking = any(not future.done() for future in self._asked)
        activity = [
            self._progress.line,
            'The model is thinking… ("undo" cancels)' if thinking else "",
            "Opening the microphone…" if self._opening_microphone else "",
            microphone_line(self._voice, push_to_talk=self._push_to_talk) if self._voice else "",
            f"heard › {self._ignored}" if self._ignored else "",
        ]
        size = self._session.output.get_size()
        lines = panel(self._table, [line for line in activity if line], size.columns, size.rows)
        return [*lines, ("bold", f"{harmless(self._commands.speaker or '')}› ")]

    def _show(self, event: Event) -> None:
        if isinstance(event, Answer) and event.spoken:
            self._ignored = "" if event.reply else event.heard
        output.show(event)

    def _keep_time(self) -> None:
        """Redraw, follow other processes, and sound the timer as it runs out."""
        campaign = self._table.campaign
        before = campaign.clock()
        while not self._closed.wait(TICK_S):
            with suppress(TablehandError):  # the next thing typed will report it
                campaign.refresh()
            now, deadline = campaign.clock(), campaign.state.deadline
            if deadline is not None and before < deadline <= now:
                self._ring()
            before = now
            self._session.app.invalidate()

    def _ring(self) -> None:
        from tablehand.assistant.voice.chime import chime

        say("Time is up.", "bold yellow")
        self._session.output.bell()
        chime()

    def _listen(self, _: str) -> None:
        """Open the microphone"""
        if self._voice:
            self._voice.muted = False
        elif not self._opening_microphone:
            self._opening_microphone = True
            self._in_background(self._open_microphone)

    def _open_microphone(self) -> None:
        from tablehand.assistant.voice.loop import VoiceLoop

        try:
            loop = VoiceLoop(self._table)
            loop.start()
            self._voice = loop
        finally:
            self._opening_microphone = False

    def _mute(self, _: str) -> None:
        """Mute or unmute the microphone (or Ctrl-T)"""
        if not self._voice:
            raise TablehandError("The microphone is not open: /listen opens it.")
        self._voice.muted = not self._voice.muted

    @property
    def _push_to_talk(self) -> bool:
        return self._table.settings.listening == "push-to-talk"

    def _press_talk_key(self) -> None:
        if self._voice and self._push_to_talk:  # a terminal reports no key release, so it takes two presses
            self._talking = not self._talking
            self._voice.talk(self._talking)
        elif self._voice:
            self._mute("")

    def _in_background(self, work: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                work()
            except TablehandError as error:
                self._table.notify(f"{error} Typing still works.")

        threading.Thread(target=attempt, daemon=True).start()
