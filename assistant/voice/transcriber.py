"""Two opinions on a stretch of speech: Whisper writes it down, and a second model proofreads that."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import pairwise

import numpy as np

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.voice import guards
from tablehand.assistant.voice.audio import RATE_HZ
from tablehand.assistant.voice.conversion import PARAKEET, family_of
from tablehand.assistant.voice.models import load_parakeet, load_whisper
from tablehand.assistant.voice.parakeet import Frames, Parakeet
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.choice import corrected, odds_of
from tablehand.assistant.voice.proofreading.edits import Edit
from tablehand.assistant.voice.proofreading.evidence import Evidence, weighed_edits
from tablehand.assistant.voice.proofreading.rehearing import reheard
from tablehand.assistant.voice.proofreading.spoken import Spoken
from tablehand.assistant.voice.segmenter import Stretch
from tablehand.assistant.voice.transcript import SENTENCE_ENDS, Recogniser, Transcript, Witness, Word
from tablehand.assistant.voice.whisper import Whisper
from tablehand.config.voice import VoiceSettings

# Below these the decoder starts to loop. The larger a model, the shorter a window it copes with.
FIRST_WINDOW_S = 10
SECOND_WINDOW_S = 8


class Draft:
    """Encoded when it is made, and decoded when its transcript is first wanted."""

    def __init__(
        self, stretch: Stretch, prompt: Prompt, first: Recogniser, second: Callable[[], Witness] | None
    ) -> None:
        self.stretch = stretch
        self._prompt = prompt
        self._first = None if guards.is_crowd(stretch) else first.prepare(stretch.samples)
        self._second = second
        self._proofread = False

    @cached_property
    def transcript(self) -> Transcript:
        if self._first is None:
            return Transcript()
        prompt = self._prompt.brief_text if isinstance(self._first, Witness) else self._prompt.text
        transcript = guards.vetted(self._first, self.stretch, prompt)
        marked = (replace(word, new_name=self._is_new_name(word, last)) for last, word in pairwise(transcript.words))
        return replace(transcript, words=(*transcript.words[:1], *marked))

    @property
    def improvable(self) -> bool:
        return not self._proofread and bool(self.transcript.words) and isinstance(self._first, Witness)

    def improve(self) -> None:
        self._proofread = True
        second_opinion = self._wordings[0] if self._wordings else ()
        if self._second and not second_opinion and not guards.is_clear(self.transcript):
            self.transcript = Transcript()
            return
        evidence = self.evidence()
        if isinstance(self._witness, Frames):
            odds = odds_of(self.rehearing(evidence), "rehearing")
        else:
            odds = odds_of(evidence, self._witness.family)
        self.transcript = corrected(self.transcript, evidence, odds, second_opinion)

    def evidence(self) -> dict[Edit, Evidence]:
        return weighed_edits(self.transcript.words, self._wordings, self._witness, self._prompt)

    def rehearing(self, evidence: dict[Edit, Evidence]) -> dict[Edit, Evidence]:
        assert isinstance(self._first, Witness)
        odds = odds_of(evidence, self._witness.family)
        return reheard(self.transcript.words, evidence, odds, self._first, self._prompt)

    @cached_property
    def _witness(self) -> Witness:
        """With no second model, the first can still weigh the table's words against those that it wrote."""
        assert isinstance(self._first, Witness)
        return self._second() if self._second else self._first

    @cached_property
    def _wordings(self) -> list[Spoken]:
        return self._witness.wordings(self._prompt) if self._second else []

    def _is_new_name(self, word: Word, last: Word) -> bool:
        return word.text.istitle() and not last.text.endswith(SENTENCE_ENDS) and not self._prompt.knows(word.text)


class Transcriber:
    def __init__(self, first: Recogniser, second: Parakeet | Whisper | None = None, *, local: bool = True) -> None:
        self.local = local
        self.proofreads_all = isinstance(second, Parakeet)  # a second Whisper is too slow for that
        self._first, self._second = first, second
        self._helper = ThreadPoolExecutor(1, "second-opinion")
        self._head_start: Future[Witness] | None = None

    def draft(self, stretch: Stretch, prompt: Prompt, *, head_start: bool = False) -> Draft:
        """With a head start, the second model works on another core while the first is running."""
        if self._second is None:
            return Draft(stretch, prompt, self._first, None)
        second: Callable[[], Witness] = partial(self._second.prepare, stretch.samples)
        if head_start and not guards.is_crowd(stretch):
            if self._head_start:
                self._head_start.cancel()
            self._head_start = self._helper.submit(second)
            second = self._head_start.result
        return Draft(stretch, prompt, self._first, second)


def load_transcriber(settings: VoiceSettings, notify: Callable[[str], None]) -> Transcriber:
    if settings.transcription_url:
        from tablehand.assistant.voice.remote import TranscriptionServer

        return Transcriber(TranscriptionServer(settings), local=False)
    first = _whisper(settings.speech_model, settings.speech_device, FIRST_WINDOW_S)
    if len(settings.speech_models) == 1:
        return Transcriber(first)
    name = settings.second_speech_model
    try:
        if family_of(name) == PARAKEET:
            return Transcriber(first, _parakeet(name))
        return Transcriber(first, _whisper(name, settings.speech_device, SECOND_WINDOW_S))
    except ModelUnavailable as error:
        notify(f"{error} Until then, speech gets no second pass.")
        return Transcriber(first)


@cache
def _whisper(name: str, device: str, shortest_window_s: int) -> Whisper:
    whisper = Whisper(load_whisper(name, device), shortest_window_s)
    whisper.warm()
    return whisper


@cache
def _parakeet(name: str) -> Parakeet:
    parakeet = load_parakeet(name)
    parakeet.prepare(np.zeros(RATE_HZ, np.float32))
    return parakeet
