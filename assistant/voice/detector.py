"""Silero voice detection on a stream, one frame at a time."""

import numpy as np
from faster_whisper.vad import get_vad_model

from tablehand.assistant.voice.audio import RATE_HZ, Samples

FRAME_SAMPLES = 512
FRAME_S = FRAME_SAMPLES / RATE_HZ
CONTEXT_SAMPLES = 64
STATE_SHAPE = (1, 1, 128)


class VoiceDetector:
    """Runs faster-whisper's bundled network directly, because its wrapper forgets the state between calls."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._hidden = self._cell = np.zeros(STATE_SHAPE, np.float32)
        self._context: Samples = np.zeros(CONTEXT_SAMPLES, np.float32)

    def probability(self, frame: Samples) -> float:
        inputs = {"input": np.concatenate([self._context, frame])[None], "h": self._hidden, "c": self._cell}
        probability, self._hidden, self._cell = self._session.run(None, inputs)
        self._context = frame[-CONTEXT_SAMPLES:]
        return float(probability.item())
