"""Two opinions on a stretch of speech: a quick one, and a better one for when that leaves doubt."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.voice import guards
from tablehand.assistant.voice.confidence import sound_of
from tablehand.assistant.voice.models import load_model
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.respelling import respelt
from tablehand.assistant.voice.segmenter import Stretch
from tablehand.assistant.voice.transcript import SENTENCE_ENDS, Decoder, Judge, Recogniser, Transcript, Word
from tablehand.assistant.voice.whisper import Whisper
from tablehand.config.voice import VoiceSettings

# Below these the decoder starts to loop. The larger a model, the shorter a window it copes with.
FIRST_WINDOW_S = 10
SECOND_WINDOW_S = 8


class Draft:
    """Encoded when it is made, and decoded when its transcript is first wanted."""

    def __init__(
        self, stretch: Stretch, prompt: Prompt, first: Recogniser, second: Callable[[], Decoder] | None
    ) -> None:
        self.stretch = stretch
        self._prompt = prompt
        self._first = None if guards.is_crowd(stretch) else first.prepare(stretch.samples)
        self._second = second

    @cached_property
    def transcript(self) -> Transcript:
        return self._hear(self._first, self._prompt) if self._first else Transcript()

    @property
    def improvable(self) -> bool:
        return self._second is not None and bool(self.transcript.words)

    def improve(self) -> None:
        assert self._second
        better, self._second = self._hear(self._second(), self._prompt.focused_on(self.transcript.text)), None
        if not better.words and guards.is_clear(self.transcript):
            return
        earlier = {sound_of(word.text): word.confidence for word in self.transcript.words}
        self.transcript = replace(better, words=tuple(_corroborated(word, earlier) for word in better.words))

    def _hear(self, decode: Decoder, prompt: Prompt) -> Transcript:
        transcript = guards.vetted(decode, self.stretch, prompt.text)
        words = transcript.words
        if isinstance(self._first, Judge):  # the quick model is judge enough, whichever wrote the words
            words = respelt(words, self._prompt, self._first)
        marked = (replace(word, new_name=self._is_new_name(word, last)) for last, word in pairwise(words))
        return replace(transcript, words=(*words[:1], *marked))

    def _is_new_name(self, word: Word, last: Word) -> bool:
        return word.text.istitle() and not last.text.endswith(SENTENCE_ENDS) and not self._prompt.knows(word.text)


class Transcriber:
    def __init__(self, first: Recogniser, second: Recogniser | None = None, *, local: bool = True) -> None:
        self.local = local
        self._first, self._second = first, second
        self._helper = ThreadPoolExecutor(1, "second-pass")
        self._head_start: Future[Decoder] | None = None

    def draft(self, stretch: Stretch, prompt: Prompt, *, head_start: bool = False) -> Draft:
        """With a head start, another core encodes for the second pass while the first is running."""
        second = self._second
        if second is None:
            return Draft(stretch, prompt, self._first, None)
        if not head_start or guards.is_crowd(stretch):
            return Draft(stretch, prompt, self._first, lambda: second.prepare(stretch.samples))
        if self._head_start:
            self._head_start.cancel()
        self._head_start = self._helper.submit(second.prepare, stretch.samples)
        return Draft(stretch, prompt, self._first, self._head_start.result)


def load_transcriber(settings: VoiceSettings, notify: Callable[[str], None]) -> Transcriber:
    if settings.transcription_url:
        from tablehand.assistant.voice.remote import TranscriptionServer

        return Transcriber(TranscriptionServer(settings), local=False)
    first = _whisper(settings.speech_model, settings.speech_device, FIRST_WINDOW_S)
    if len(settings.speech_models) == 1:
        return Transcriber(first)
    try:
        return Transcriber(first, _whisper(settings.second_speech_model, settings.speech_device, SECOND_WINDOW_S))
    except ModelUnavailable as error:
        notify(f"{error} Until then, doubtful speech gets no second pass.")
        return Transcriber(first)


@cache
def _whisper(name: str, device: str, shortest_window_s: int) -> Whisper:
    whisper = Whisper(load_model(name, device), shortest_window_s)
    whisper.warm()
    return whisper


def _corroborated(word: Word, earlier: dict[str, float]) -> Word:
    """A word that both models heard is wrong only if both are. Their spelling of a new name is no such evidence."""
    if word.new_name:
        return word
    return replace(word, confidence=1 - (1 - word.confidence) * (1 - earlier.get(sound_of(word.text), 0)))
