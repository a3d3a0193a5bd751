"""Sentences as unit vectors, for the listener and the rules search."""

from collections.abc import Sequence
from functools import cache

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
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a second thread would spin on the core that Whisper needs
        self._session = onnxruntime.InferenceSession(fetch(REPO, WEIGHTS), options, ["CPUExecutionProvider"])

    def encode(self, sentences: Sequence[str]) -> Vectors:
        # One at a time: the model quantises over a whole batch, so batching would change the vectors.
        return np.stack([self._encode(sentence) for sentence in sentences])

    def _encode(self, sentence: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(sentence).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def shared_embedder() -> Embedder | ModelUnavailable:
    """The process's one embedder, or why there is none: typed play goes on without it, by keywords alone."""
    try:
        return Embedder()
    except ModelUnavailable as error:
        return error
