"""Whisper on a window not much longer than the speech, instead of the 30 s it was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from tablehand.assistant.voice.audio import NO_SAMPLES, RATE_HZ, Samples
from tablehand.assistant.voice.confidence import score_words
from tablehand.assistant.voice.guards import repeats
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.spoken import Spoken, spoken
from tablehand.assistant.voice.transcript import Transcript

FULL_WINDOW_S = 30
TRAILING_SILENCE_S = 3
RETRY_LONGER_S = 8
WINDOW_STEP_S = 2  # the maths library caches kernels for every new shape, so there should be few
MOST_TOKENS_PER_S = 7
SPARE_TOKENS = 8
MOST_TOKENS = 220  # prompt and transcript must fit in 448 together
ALIGNED_FRAMES = 10  # only the probabilities are wanted, not the timings
LEAST_PROBABILITY = 1e-9


class Whisper:
    def __init__(self, model: WhisperModel, shortest_window_s: int) -> None:
        self._model = model
        self._shortest_window_s = shortest_window_s
        self._tokenizer = Tokenizer(model.hf_tokenizer, model.model.is_multilingual, "transcribe", "en")
        self._suppressed = get_suppressed_tokens(self._tokenizer, [-1])
        self._piece = lru_cache(maxsize=4096)(lambda token: self._tokenizer.decode([token]))

    def warm(self) -> None:
        self._decode(self._encode(NO_SAMPLES), "", most_tokens=2)

    def prepare(self, samples: Samples) -> "Encoded":
        return Encoded(self, samples, self._encode(samples))

    def transcribe(self, samples: Samples, encoded: Any, prompt: str) -> Transcript:
        most_tokens = int(len(samples) / RATE_HZ * MOST_TOKENS_PER_S) + SPARE_TOKENS
        transcript, ended = self._decode(encoded, prompt, most_tokens)
        if ended and not repeats(transcript.text):
            return transcript
        # A short window can make the decoder miss the end of the speech and go round again.
        transcript, ended = self._decode(self._encode(samples, RETRY_LONGER_S), prompt, 2 * most_tokens)
        return transcript if ended else replace(transcript, words=())

    def likelihood(self, encoded: Any, text: str, prompt: str) -> float:
        """All the tokens are weighed at once, so this takes a tenth of the time of decoding them."""
        start = self._model.get_prompt(self._tokenizer, self._tokens(prompt))
        [result] = self._model.model.align(encoded, start, [self._tokens(text)], ALIGNED_FRAMES)
        return float(np.log(np.maximum(result.text_token_probs, LEAST_PROBABILITY)).sum())

    def _tokens(self, text: str) -> list[int]:
        tokens = self._tokenizer.encode(f" {text}") if text else []
        plain = [token for token in tokens if token < self._tokenizer.eot]  # a name can spell a control token
        return plain[-MOST_TOKENS:]

    def _encode(self, samples: Samples, longer_s: int = 0) -> Any:
        needed_s = int(np.ceil((len(samples) / RATE_HZ + TRAILING_SILENCE_S) / WINDOW_STEP_S)) * WINDOW_STEP_S
        window_s = min(FULL_WINDOW_S, max(self._shortest_window_s, needed_s) + longer_s)
        padded = np.pad(samples, (0, window_s * RATE_HZ - len(samples)))
        return self._model.encode(self._model.feature_extractor(padded, padding=0))

    def _decode(self, encoded: Any, prompt: str, most_tokens: int) -> tuple[Transcript, bool]:
        start = self._model.get_prompt(self._tokenizer, self._tokens(prompt), without_timestamps=True)
        most_tokens = min(most_tokens, MOST_TOKENS)
        [result] = self._model.model.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=max(2 * most_tokens, len(start) + most_tokens),  # it stops at half of this, or at all of it
            suppress_tokens=self._suppressed,
            return_no_speech_prob=True,
            return_logits_vocab=True,
        )
        tokens = result.sequences_ids[0]
        steps = [_on_cpu(logits) for logits in result.logits[0]]
        words = score_words(tokens, steps, self._piece, self._tokenizer.decode)
        return Transcript(words, result.no_speech_prob), len(tokens) < most_tokens


@dataclass(frozen=True)
class Encoded:
    whisper: Whisper
    samples: Samples
    states: Any
    family: ClassVar[str] = "whisper"
    most_weighed: ClassVar[int] = 4

    def __call__(self, prompt: str) -> Transcript:
        return self.whisper.transcribe(self.samples, self.states, prompt)

    def wordings(self, prompt: Prompt) -> list[Spoken]:
        return [spoken(self(prompt.brief_text).text)]

    def likelihoods(self, texts: Sequence[str], prompt: Prompt) -> list[float]:
        return [self.whisper.likelihood(self.states, text or ".", prompt.cast) for text in texts]


def _on_cpu(logits: Any) -> Samples:
    return np.asarray(logits.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))
