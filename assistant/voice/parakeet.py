"""NVIDIA's Parakeet as the second opinion. It takes no prompt, and in one pass gives every wording's likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import onnxruntime
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from tablehand.assistant.voice import ctc
from tablehand.assistant.voice.audio import RATE_HZ, Samples
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.expectations import expectations_of
from tablehand.assistant.voice.proofreading.spoken import Spoken, spoken

MODEL_FILE, TOKENIZER_FILE = "model.onnx", "tokenizer.json"
PRE_EMPHASIS = 0.97
WINDOW_SAMPLES, HOP_SAMPLES, FFT_SAMPLES = 400, 160, 512
MELS = 80
LEAST_POWER = 2**-24
LEAST_SPREAD = 1e-5
HOPS_PER_FRAME = 8
HEADS = 8
FARTHEST_FRAMES = 200  # 16 s


class Parakeet:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # they keep what the longest speech took
        self._session = onnxruntime.InferenceSession(folder / MODEL_FILE, options, ["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self.pieces = [str(tokenizer.id_to_token(token)) for token in range(tokenizer.get_vocab_size())]
        self.tokens = lru_cache(maxsize=8192)(lambda word: tokenizer.encode(word, add_special_tokens=False).ids)
        self._filters = FeatureExtractor.get_mel_filters(RATE_HZ, FFT_SAMPLES, MELS).astype(np.float32).T

    def prepare(self, samples: Samples) -> "Frames":
        mels = self._mels(samples)
        frames = np.arange(-(-len(mels) // HOPS_PER_FRAME))
        # Attention goes by how far apart two frames are: every distance that occurs, and which of them each pair has.
        distances = np.arange(-frames[-1], len(frames)).clip(-FARTHEST_FRAMES, FARTHEST_FRAMES)
        inputs = {
            "mels": mels[None, None],
            "distances": distances + FARTHEST_FRAMES,
            "pair_distances": np.tile(frames[:, None] - frames + frames[-1], (1, HEADS, 1, 1)),
        }
        return Frames(self, self._session.run(None, inputs)[0][0])

    def _mels(self, samples: Samples) -> Any:
        emphasised = np.pad(np.append(samples[0], samples[1:] - PRE_EMPHASIS * samples[:-1]), WINDOW_SAMPLES // 2)
        windows = np.lib.stride_tricks.sliding_window_view(emphasised, WINDOW_SAMPLES)[:-HOP_SAMPLES:HOP_SAMPLES]
        power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW_SAMPLES), FFT_SAMPLES)).astype(np.float32) ** 2
        mels = np.log(np.einsum("tf,fm->tm", power, self._filters) + LEAST_POWER)  # `@` would leave threads spinning
        return (mels - mels.mean(axis=0)) / (mels.std(axis=0, ddof=1) + LEAST_SPREAD)


@dataclass(frozen=True)
class Frames:
    model: Parakeet
    log_chances: Samples  # of each piece of a word, every 80 ms
    family: ClassVar[str] = "parakeet"
    most_weighed: ClassVar[int] = 80

    def wordings(self, prompt: Prompt) -> list[Spoken]:
        pieces = self.model.pieces
        expected = ctc.search(self.log_chances, pieces, expectations_of(prompt))
        return [*expected, ctc.best_path(self.log_chances, pieces)]

    def likelihoods(self, texts: Sequence[str], prompt: Prompt) -> list[float]:
        tokens = self.model.tokens
        return ctc.likelihoods(self.log_chances, [[t for word in spoken(text) for t in tokens(word)] for text in texts])
