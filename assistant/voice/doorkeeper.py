"""Decides which of the things heard at a live table reach it, and whether as addressed or as overheard."""

from collections.abc import Callable
from dataclasses import replace

from tablehand.assistant.messages import Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.assistant.voice import echo
from tablehand.assistant.voice.addressing import Control, control_in, utterance_of, without_wake_name
from tablehand.assistant.voice.heard import Heard

CALLED_FOR_S = 6.0  # after the name alone
ANSWER_WITHIN_S = 20.0  # of a question, which may be read aloud first
TALKED_OVER_WORDS = 2
NEVER = float("-inf")


class Doorkeeper:
    """Its times are on the clock of the sound, not of the wall."""

    def __init__(self, table: Table, hush: Callable[[], None] = lambda: None) -> None:
        self._table = table
        self._hush = hush
        self.asleep = False  # muted by a phrase, so still listening for the one that undoes it
        self.addressed_until_s = NEVER
        self.own_voice_until_s = NEVER
        self.own_words = ""
        self._admitted_last = False

    def read(self, heard: Heard) -> Reading:
        if self._control(heard) or self._is_echo(heard):
            return Reading(chatter=True, declined=True)  # nothing for the tools, and over at once like a no
        utterance = self._utterance(heard)
        return self._table.preview(utterance) if utterance else Reading(chatter=True)

    def admit(self, heard: Heard) -> Utterance | None:
        control, utterance = self._control(heard), self._utterance(heard)
        self._admitted_last = False
        if control:
            self._obey(control)
        elif utterance is None:
            self._mention_if_talked_over(heard)
        elif not utterance.text:
            self._hush()
            self.addressed_until_s = heard.end_s + CALLED_FOR_S
        else:
            if self._overlaps(heard):
                self._hush()
            self.addressed_until_s = min(self.addressed_until_s, heard.end_s)
            self._admitted_last = True
            return utterance
        return None

    def _utterance(self, heard: Heard) -> Utterance | None:
        table = self._table
        if self.asleep:
            return None
        if self._is_echo(heard):
            return self._called_through_echo(heard)
        utterance = utterance_of(table, heard, overheard=heard.start_s > self.addressed_until_s)
        if utterance.overheard and table.settings.listening == "wake-name" and not self._follows_up(heard):
            return None
        return replace(utterance, overheard=False) if table.game.solo else utterance

    def _follows_up(self, heard: Heard) -> bool:
        pending = self._table.dialogue.pending
        asked = pending is not None and self._table.campaign.clock() - pending.at <= ANSWER_WITHIN_S
        return asked or (heard.continues and self._admitted_last and self._amends(heard))

    def _amends(self, heard: Heard) -> bool:
        calls = self._table.preview(utterance_of(self._table, heard, overheard=True)).calls
        return any(call.amends is not None or call.tool == "undo" for call in calls)

    def _control(self, heard: Heard) -> Control | None:
        if self._is_echo(heard):
            texts = echo.foreign_words(heard.words, self.own_words)
            if any(control_in(text) is Control.HUSH for text in texts):
                return Control.HUSH
            utterance = self._called_through_echo(heard)
            return control_in(utterance.text) if utterance else None
        utterance = utterance_of(self._table, heard, overheard=heard.start_s > self.addressed_until_s)
        control = control_in(utterance.text)
        if control is Control.HUSH:
            return control if self._overlaps(heard) else None
        return None if utterance.overheard else control  # "stop listening" is also said to children

    def _obey(self, control: Control) -> None:
        self._hush()
        if control is Control.MUTE and not self.asleep:
            self.asleep = True
            self._table.notify(f'Muted. Say "{self._table.settings.wake_name}, start listening" to go on.')
        elif control is Control.UNMUTE and self.asleep:
            self.asleep = False
            self._table.notify("Listening again.")

    def _overlaps(self, heard: Heard) -> bool:
        return heard.start_s <= self.own_voice_until_s

    def _is_echo(self, heard: Heard) -> bool:
        return self._overlaps(heard) and echo.is_echo(heard.words, self.own_words)

    def _called_through_echo(self, heard: Heard) -> Utterance | None:
        """What follows the name, unless that too is its own voice."""
        name = self._table.settings.wake_name
        tails = (replace(heard, words=heard.words[start:]) for start in reversed(range(len(heard.words))))
        called = next((tail for tail in tails if without_wake_name(tail.text, name) is not None), None)
        if called is None:
            return None
        utterance = utterance_of(self._table, called, overheard=False)
        return replace(utterance, text="") if echo.quotes(utterance.text, self.own_words) else utterance

    def _mention_if_talked_over(self, heard: Heard) -> None:
        foreign = echo.foreign_words(heard.words, self.own_words) if self._is_echo(heard) else []
        if len(foreign) >= TALKED_OVER_WORDS and not self.asleep:
            self._hush()
            self._table.notify("That was mixed with the spoken reply, so nothing was done: say it again.")
