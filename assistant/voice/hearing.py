"""Turns a stream of sound into utterances: decodes in each pause, and lets the words decide how long to wait.

It keeps time by the samples that it is fed, so a recording goes through it just as a microphone does.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from tablehand.assistant.messages import Reading
from tablehand.assistant.voice.arbitration import Settled, settled
from tablehand.assistant.voice.audio import NO_SAMPLES, Samples
from tablehand.assistant.voice.detector import FRAME_SAMPLES
from tablehand.assistant.voice.heard import Heard, is_filling, is_unsure
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.expectations import expectations_of
from tablehand.assistant.voice.segmenter import Segmenter, Stretch
from tablehand.assistant.voice.transcriber import Draft, Transcriber
from tablehand.assistant.voice.transcript import SENTENCE_ENDS, Word, text_of

DRAFT_AFTER_S = 0.09
CAUTIOUS_DRAFT_AFTER_S = 0.25
COMMAND_PAUSE_S = 0.22
TALK_PAUSE_S = 0.4
UNFINISHED_PAUSE_S = 1.2
CONTINUES_WITHIN_S = 1.5
LONG_TALK_S = 6.0  # after this, any sentence's end will do, which keeps the next window short
LONGEST_STRETCH_S = 12.0  # time and memory grow with the square of the window
FRAGMENT_S = 1.6
REST_OF_SENTENCE_S = 3.0
MOST_HELD_WORDS = 30


class Hearing:
    def __init__(
        self, transcriber: Transcriber, primer: Callable[[], Prompt], read: Callable[[Heard], Reading]
    ) -> None:
        self._transcriber, self._primer, self._read = transcriber, primer, read
        if transcriber.local:
            expectations_of(primer())  # or the first words would wait for the phrasebook
        self._segmenter = Segmenter()
        self._leftover = NO_SAMPLES
        self._draft: Draft | None = None
        self._settled: Settled | None = None  # the draft's words and their meaning, once it is decoded
        self._held: Heard | None = None  # the start of a sentence that a cut interrupted
        self._last: Heard | None = None
        self.hurried = False  # leave out the second pass on mere talk
        self.working = False  # `advance` has more to do, and needs no more sound for it

    @property
    def clock_s(self) -> float:
        return self._segmenter.clock_s

    def feed(self, samples: Samples) -> Iterator[Heard]:
        """Takes sound in, and yields only what can wait no longer."""
        samples = np.concatenate([self._leftover, samples])
        whole = len(samples) - len(samples) % FRAME_SAMPLES
        self._leftover = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME_SAMPLES):
            self._segmenter.push(frame)
            if not self._segmenter.open:
                continue
            if self._segmenter.pause_s >= UNFINISHED_PAUSE_S:
                yield from self.finish()
            elif self._segmenter.speech_s >= LONGEST_STRETCH_S:
                yield from self._cut()

    def advance(self) -> Iterator[Heard]:
        """One slow step at most, so that the caller can see whether the speaker has gone on before the next."""
        segmenter = self._segmenter
        # Among other voices a brief dip is as likely to be a soft syllable, and a server charges for each try.
        eager = self._transcriber.local and not segmenter.murmuring
        self.working = False
        if not segmenter.open or segmenter.pause_s < (DRAFT_AFTER_S if eager else CAUTIOUS_DRAFT_AFTER_S):
            return
        if self._needs_draft():
            self._start_draft(self._segmenter.peek())
        elif self._settled is None:
            self._read_draft()
        elif self._wants_second_pass(self._settled.reading):
            self._improve()
        else:
            if segmenter.pause_s >= self._patience_s(self._settled.reading):
                yield from self.finish()
            return
        self.working = self._draft is not None

    def finish(self) -> Iterator[Heard]:
        """Ends the utterance here."""
        if self._segmenter.open:
            if self._needs_draft():
                self._start_draft(self._segmenter.peek())
            self._segmenter.close()
        else:
            self._draft = self._settled = None
        if heard := self._conclude():
            self._last = heard
            yield heard

    def replay(self, blocks: Iterable[Samples]) -> Iterator[Heard]:
        """Recorded sound, as fast as it can be heard. Nobody is waiting, so nothing is decoded ahead."""
        for block in blocks:
            for start in range(0, len(block), FRAME_SAMPLES):
                yield from self.feed(block[start : start + FRAME_SAMPLES])
                if self._segmenter.open and self._segmenter.pause_s >= CAUTIOUS_DRAFT_AFTER_S:
                    yield from self.advance()
        yield from self.finish()

    def discard(self) -> None:
        if self._segmenter.open:
            self._segmenter.close()
        self._draft = self._held = self._settled = None

    def _cut(self) -> Iterator[Heard]:
        self._start_draft(self._segmenter.cut())
        if not (heard := self._conclude()):
            return
        if self._segmenter.open and len(heard.words) > 1 and is_filling(heard.words[-1]):
            heard = replace(heard, words=heard.words[:-1])
        ends = [index + 1 for index, word in enumerate(heard.words[:-1]) if word.text.endswith(SENTENCE_ENDS)]
        split = max([0, len(heard.words) - MOST_HELD_WORDS, *ends]) if self._segmenter.open else len(heard.words)
        if heard.words[split:]:
            self._held = Heard(heard.words[split:], heard.end_s, heard.end_s, continues=True)
        if split:
            self._last = replace(heard, words=heard.words[:split], unfinished=False)
            yield self._last

    def _conclude(self) -> Heard | None:
        heard, reading = self._settled or self._read_draft()
        if self._wants_second_pass(reading):
            heard, reading = self._improve()
        self._draft = self._held = self._settled = None
        return heard and replace(heard, unfinished=reading.unfinished)

    def _needs_draft(self) -> bool:
        """The end of speech shifts a little as the room's floor settles, which a draft's margin allows for."""
        return self._draft is None or self._segmenter.end_s > self._draft.stretch.margin_end_s

    def _start_draft(self, stretch: Stretch | None) -> None:
        self._draft = self._settled = None
        if stretch:
            likely_wanted = self._transcriber.proofreads_all or stretch.seconds < LONG_TALK_S
            head_start = likely_wanted and not self.hurried
            self._draft = self._transcriber.draft(stretch, self._prompt(stretch), head_start=head_start)

    def _improve(self) -> Settled:
        assert self._draft
        self._draft.improve()
        return self._read_draft()

    def _read_draft(self) -> Settled:
        draft = self._draft
        if draft and draft.improvable and self._transcriber.proofreads_all and not self.hurried:
            draft.improve()
        if draft and draft.transcript.words:
            rivals = [(self._heard(draft.stretch, rival.words), rival.log_odds) for rival in draft.transcript.rivals]
            self._settled = settled(self._heard(draft.stretch, draft.transcript.words), rivals, self._read)
        else:
            self._settled = Settled(self._held, self._read(self._held) if self._held else Reading(chatter=True))
        return self._settled

    def _heard(self, stretch: Stretch, words: tuple[Word, ...]) -> Heard:
        heard = Heard(words, stretch.start_s, stretch.end_s, self._continues(stretch.start_s))
        return self._held.followed_by(heard) if self._held else heard

    def _continues(self, start_s: float) -> bool:
        return self._last is not None and start_s - self._last.end_s <= CONTINUES_WITHIN_S

    def _prompt(self, stretch: Stretch) -> Prompt:
        """The rest of a sentence is heard far better after its start. A long speech is only led astray by it."""
        before = self._held or (self._last if self._continues(stretch.start_s) else None)
        words = before.words[-MOST_HELD_WORDS:] if before and stretch.seconds < REST_OF_SENTENCE_S else ()
        return replace(self._primer(), before=text_of(words).rstrip("."))

    def _wants_second_pass(self, reading: Reading) -> bool:
        draft = self._draft
        if draft is None or not draft.improvable:
            return False
        unsure = any(map(is_unsure, draft.transcript.words))
        if (reading.chatter or reading.story) and not reading.calls:
            # A fragment has no sentence around it to keep the quick model right, however sure that model is.
            fragment = self._continues(draft.stretch.start_s) and draft.stretch.seconds < FRAGMENT_S
            return (unsure or fragment) and not self.hurried and draft.stretch.seconds < LONG_TALK_S
        return unsure or not (reading.calls or reading.answers_pending or reading.declined)

    def _patience_s(self, reading: Reading) -> float:
        assert self._draft
        text = self._draft.transcript.text
        if reading.unfinished or not text:
            return TALK_PAUSE_S if reading.calls else UNFINISHED_PAUSE_S
        whole = reading.calls or reading.proposed or reading.declined or self._draft.stretch.seconds > LONG_TALK_S
        return COMMAND_PAUSE_S if whole and text.endswith(SENTENCE_ENDS) and not text.endswith("..") else TALK_PAUSE_S
