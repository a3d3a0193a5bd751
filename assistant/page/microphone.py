"""The page's switch for the microphone of the machine that serves it."""

import threading
from typing import TYPE_CHECKING

from tablehand.assistant.table import Table
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Json

if TYPE_CHECKING:
    from tablehand.assistant.voice.loop import VoiceLoop


class Microphone:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._wanted = False
        self._loop: VoiceLoop | None = None
        self._switching = threading.Lock()

    def switch(self, *, on: bool) -> None:
        """It returns at once: the first opening may have a model to download."""
        self._wanted = on
        if loop := self._loop:
            loop.muted = not on
        threading.Thread(target=self._follow_switch, daemon=True).start()

    def talk(self, *, held: bool) -> None:
        if loop := self._loop:
            loop.talk(held)

    def close(self) -> None:
        self._wanted = False
        if self._loop:
            self._follow_switch()

    def view(self) -> Json:
        loop = self._loop if self._wanted else None
        return {
            "on": self._wanted,
            "status": loop.status if loop else "opening" if self._wanted else "off",
            "level": round(loop.level, 2) if loop else 0,
            "push_to_talk": self._table.settings.listening == "push-to-talk",
        }

    def _follow_switch(self) -> None:
        with self._switching:
            if self._wanted and not self._loop:
                self._open()
            if self._loop and not self._wanted:
                loop, self._loop = self._loop, None
                loop.stop()

    def _open(self) -> None:
        from tablehand.assistant.voice.loop import VoiceLoop

        try:
            loop = VoiceLoop(self._table)
            loop.start()
            self._loop = loop
        except TablehandError as error:
            self._table.notify(f"{error} Typing still works.")
        finally:
            self._wanted &= self._loop is not None
