"""Says the table's replies aloud, a sentence at a time, and announces the end of the timer."""

import queue
import re
import threading
import time
from collections import deque

from tablehand.assistant.messages import Answer, Event, Narration
from tablehand.assistant.table import Table
from tablehand.assistant.voice.piper import load_voice
from tablehand.assistant.voice.portaudio import NoSound, play
from tablehand.assistant.voice.pronunciation import pronounce, to_say

TIME_IS_UP = "Time is up: Contemplation is over."
TIMER_CHECK_S = 0.1
NEWS_FOR_S = 30  # a timer that ran out last week is not announced
ECHO_TAIL_S = 0.5  # a wireless speaker's delay, and the room's
SENTENCES_REMEMBERED = 8
RUN_ENDS_AFTER_S = 2.0  # closer than this, two replies can come back as one utterance


class Speaker:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._voice = load_voice(table.settings.piper_voice)
        self._sentences: queue.SimpleQueue[tuple[int, str]] = queue.SimpleQueue()
        self._turn = 0  # sentences of an earlier turn have been interrupted
        self._narrating = False
        self._audible_until = 0.0
        self._recent: deque[str] = deque(maxlen=SENTENCES_REMEMBERED)
        self._said = ""
        self._announced: float | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)

    def start(self) -> None:
        self._table.subscribe(self._hear)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self.hush()
        self._thread.join()

    def hush(self) -> None:
        self._turn += 1

    @property
    def saying(self) -> str:
        """Its latest run of sentences, for as long as a microphone could be hearing them."""
        return self._said if time.monotonic() < self._audible_until else ""

    def _hear(self, event: Event) -> None:
        if self._stopped.is_set():
            return
        if isinstance(event, Narration):
            self._begin([pronounce(event.text)], narrating=True)
        elif isinstance(event, Answer) and event.reply:
            self._begin(to_say(event.reply.replace(event.narration, "")), narrating=False)

    def _begin(self, sentences: list[str], *, narrating: bool) -> None:
        if not self._narrating:
            self.hush()  # a new reply makes the old one stale
        self._narrating = narrating
        for sentence in sentences:
            self._sentences.put((self._turn, sentence))

    def _run(self) -> None:
        while not self._stopped.is_set():
            if self._timer_ran_out():
                self._say(self._turn, TIME_IS_UP)
            try:
                self._say(*self._sentences.get(timeout=TIMER_CHECK_S))
            except queue.Empty:
                continue

    def _timer_ran_out(self) -> bool:
        deadline, now = self._table.campaign.state.deadline, self._table.campaign.clock()
        if deadline is None or deadline == self._announced or not 0 <= now - deadline <= NEWS_FOR_S:
            return False
        self._announced = deadline
        return True

    def _say(self, turn: int, sentence: str) -> None:
        if turn != self._turn:
            return
        # The name is the one thing that gets through its own voice, so it must never say it.
        sentence = re.sub(rf"\b{re.escape(self._table.settings.wake_name)}\b", "the assistant", sentence, flags=re.I)
        if time.monotonic() > self._audible_until + RUN_ENDS_AFTER_S:
            self._recent.clear()
        self._recent.append(sentence)
        self._said = " ".join(self._recent)
        for chunk in self._voice.synthesize(sentence):
            self._audible_until = float("inf")
            try:
                play(chunk.audio_float_array, chunk.sample_rate, lambda: turn != self._turn)
            except NoSound as error:
                self.hush()
                self._table.notify(str(error))
                return
            finally:
                self._audible_until = time.monotonic() + ECHO_TAIL_S
