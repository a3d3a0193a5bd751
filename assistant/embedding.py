"""Sentences as unit vectors, for the rules search. The listener tunes the same model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tablehand.assistant.downloads import ModelUnavailable, fetch

REPO = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
MAX_TOKENS = 128

Vectors = NDArray[np.float32]


class Embedder:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(str(fetch(REPO, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._session = session_of(fetch(REPO, WEIGHTS))

    def encode(self, sentences: Sequence[str]) -> Vectors:
        # One at a time: the model quantises over a whole batch, so batching would change the vectors.
        return np.stack([self._encode(sentence) for sentence in sentences])

    def _encode(self, sentence: str) -> Vectors:
        ids = self._tokenizer.encode(sentence).ids
        mean: Vectors = last_states(self._session, ids, [0] * len(ids)).mean(axis=0)
        return mean / np.linalg.norm(mean)


def session_of(model: Path | bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a second thread would spin on the core that Whisper needs
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def last_states(session: Any, ids: Sequence[int], kinds: Sequence[int]) -> Vectors:
    inputs = {"input_ids": ids, "attention_mask": [1] * len(ids), "token_type_ids": kinds}
    states: Vectors = session.run(None, {name: np.array([row], np.int64) for name, row in inputs.items()})[0][0]
    return states


@cache
def shared_embedder() -> Embedder | ModelUnavailable:
    """The process's one embedder, or why there is none: typed play goes on without it, by keywords alone."""
    try:
        return Embedder()
    except ModelUnavailable as error:
        return error
