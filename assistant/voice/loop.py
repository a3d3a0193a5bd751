"""The live loop: a microphone's sound in, utterances to the table."""

import logging
import queue
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from tablehand.assistant.table import Table
from tablehand.assistant.voice.audio import RATE_HZ, Samples, level_db
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.hearing import Hearing
from tablehand.assistant.voice.microphone import BLOCK_S, Microphone
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.speaker import Speaker
from tablehand.assistant.voice.transcriber import Transcriber, load_transcriber
from tablehand.rules.errors import TablehandError

STALL_S = 2.5  # an unplugged microphone raises nothing: its sound just stops coming
DEAD_AFTER_S = 15  # a microphone that is switched off, or forbidden by the system, gives zeros
BEHIND_S = 3.0
CAUGHT_UP_S = 0.5
MOST_BACKLOG_S = 600
METER_RANGE_DB = 60
METER_DECAY = 0.9  # a block


@dataclass(frozen=True)
class Block:
    samples: Samples
    pressed: bool  # the talk key was down
    own_words: str  # what the assistant was saying aloud


class VoiceLoop:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._microphone = Microphone(table.settings.microphone, self.receive)
        self._doorkeeper = Doorkeeper(table, self.hush)
        self._blocks: queue.Queue[Block] = queue.Queue(round(MOST_BACKLOG_S / BLOCK_S))
        self._speaker: Speaker | None = None
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()
        self._muted = self._pressed = self._was_pressed = self._unplugged = self._behind = self._lost = False
        self._dead_s: float | None = 0.0  # of perfect silence, until the first sound or the warning
        self.level = 0.0

    def start(self) -> None:
        if self._thread:
            return
        self._microphone.open()  # to find out that there is none before downloading a model for it
        self._microphone.close()
        self._table.warm()
        transcriber = load_transcriber(self._table.settings, self._table.notify)
        self._microphone.open()
        if self._table.settings.speak:
            self._start_speaker()
        self._take_waiting()  # what was said while the voice loaded was not meant for it
        self._stopping.clear()
        self._thread = threading.Thread(target=self._run, args=(transcriber,), name="voice", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        thread, self._thread = self._thread, None
        if thread is None:
            return
        self._stopping.set()
        thread.join()
        self._microphone.close()
        if self._speaker:
            self._speaker.stop()
        self._speaker, self.level = None, 0.0
        self._doorkeeper = Doorkeeper(self._table, self.hush)  # its times mean nothing on the next start's clock

    @property
    def muted(self) -> bool:
        return self._muted or self._doorkeeper.asleep

    @muted.setter
    def muted(self, muted: bool) -> None:
        """Muted this way it hears nothing at all, not even the phrase that would unmute it."""
        self._muted, self._doorkeeper.asleep = muted, False

    def talk(self, on: bool) -> None:
        """What is said while this is on is addressed to the assistant, in every mode."""
        self._pressed = on
        if on:
            self.hush()

    def hush(self) -> None:
        """Cut a spoken reply short."""
        if self._speaker:
            self._speaker.hush()

    @property
    def status(self) -> str:
        states = {
            "stopped": self._thread is None,
            "unplugged": self._unplugged,
            "muted": self.muted,
            "behind": self._behind,
            "speaking": bool(self._own_words),
            "standby": not self._is_open,
        }
        return next((state for state, holds in states.items() if holds), "listening")

    def receive(self, samples: Samples, overflowed: bool) -> None:
        """Runs on the sound system's thread, so it must never wait."""
        if not len(samples):
            return
        if self._dead_s is not None:
            self._dead_s = None if samples.any() else self._dead_s + len(samples) / RATE_HZ
        if not self._is_open:
            samples = samples * 0  # silence, not nothing: the clock goes on, and what was being said ends
        self.level = max(self.level * METER_DECAY, min(1.0, 1 + level_db(samples) / METER_RANGE_DB))
        self._lost |= overflowed
        try:
            self._blocks.put_nowait(Block(samples, self._pressed, self._own_words))
        except queue.Full:
            self._lost = True

    @property
    def _is_open(self) -> bool:
        return not self._muted and (self._pressed or self._table.settings.listening != "push-to-talk")

    @property
    def _own_words(self) -> str:
        speaker = self._speaker
        return speaker.saying if speaker else ""

    def _start_speaker(self) -> None:
        try:
            self._speaker = Speaker(self._table)
        except TablehandError as error:
            self._table.notify(f"{error} Until then, replies are only shown.")
        else:
            self._speaker.start()

    def _run(self, transcriber: Transcriber) -> None:
        hearing = Hearing(transcriber, partial(primer, self._table), self._doorkeeper.read)
        while not self._stopping.is_set():
            try:
                self._step(hearing)
            except TablehandError as error:
                hearing.discard()
                self._table.notify(f"{error} What was just said is lost.")
            except Exception:  # a fault of ours must not leave the table talking to a deaf microphone
                hearing.discard()
                logging.getLogger(__name__).exception("Fault in the voice loop")
                self._table.notify("Tablehand hit a fault of its own and lost what was just said: say it again.")

    def _step(self, hearing: Hearing) -> None:
        try:
            blocks = [] if hearing.working and not self._was_pressed else [self._blocks.get(timeout=STALL_S)]
        except queue.Empty:
            self._submit(hearing.finish())
            self._recover_microphone()
            return
        blocks += self._take_waiting()
        self._report(backlog_s=sum(len(block.samples) for block in blocks) / RATE_HZ)
        hearing.hurried = self._behind
        for block in blocks:
            if self._stopping.is_set():
                return
            self._feed(hearing, block)
        if not self._was_pressed:
            self._submit(hearing.advance())

    def _feed(self, hearing: Hearing, block: Block) -> None:
        heard_until_s = hearing.clock_s + len(block.samples) / RATE_HZ
        if block.own_words:
            self._doorkeeper.own_voice_until_s, self._doorkeeper.own_words = heard_until_s, block.own_words
        if block.pressed != self._was_pressed:
            self._was_pressed = block.pressed
            self._submit(hearing.finish())
        if block.pressed:
            self._doorkeeper.addressed_until_s = heard_until_s
        self._submit(hearing.feed(block.samples))

    def _submit(self, utterances: Iterable[Heard]) -> None:
        for heard in utterances:
            if utterance := self._doorkeeper.admit(heard):
                self._table.submit(utterance)

    def _take_waiting(self) -> list[Block]:
        return [self._blocks.get_nowait() for _ in range(self._blocks.qsize())]

    def _report(self, backlog_s: float) -> None:
        notify = self._table.notify
        if self._unplugged:
            self._unplugged = False
            notify("The microphone is back.")
        if (self._dead_s or 0) > DEAD_AFTER_S:
            self._dead_s = None
            notify("No sound has come from the microphone yet: check that it is on and that this program may use it.")
        if self._lost:
            self._lost = False
            notify("Some sound was lost because the machine was too busy: say the last thing again if it was missed.")
        if backlog_s > BEHIND_S and not self._behind:
            self._behind = True
            notify(f"Running {backlog_s:.0f} seconds behind: everything said is kept, and will be answered in order.")
        elif backlog_s < CAUGHT_UP_S and self._behind:
            self._behind = False
            notify("Caught up.")

    def _recover_microphone(self) -> None:
        if not self._unplugged:
            self._unplugged, self.level = True, 0.0
            self._table.notify("The microphone has stopped: plug it back in and listening will go on.")
        self._microphone.reopen()
