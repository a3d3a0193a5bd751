"""Finds a speech model's files and loads it on the best device that works."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.utils import _MODELS as REPOS_BY_NAME
from huggingface_hub import snapshot_download

from tablehand.assistant.downloads import ModelUnavailable, cached, fetch
from tablehand.assistant.voice.conversion import PARAKEET, convert, converted_folder, family_of
from tablehand.assistant.voice.parakeet import Parakeet

REPO_NAME = re.compile(r"\w+([.-]\w+)*/\w+([.-]\w+)*")
FILES = ["config.json", "preprocessor_config.json", "tokenizer.json", "vocabulary.*"]
MOST_THREADS = 4
THREADS = max(1, min(MOST_THREADS, (os.cpu_count() or 1) // 2))  # half the cores, as two models work at once
PROBE_FRAMES = 100


def is_downloaded(name: str) -> bool:
    if family_of(name):
        return converted_folder(name).exists()
    return Path(name).expanduser().is_dir() or cached(_repo(name), "model.bin") is not None


def load_whisper(name: str, device: str) -> WhisperModel:
    with _loading(name):
        folder = _folder(name)
        if device == "cuda" or (device == "auto" and ctranslate2.get_cuda_device_count()):
            try:
                return _load(folder, "cuda", "auto")
            except (RuntimeError, ValueError) as error:
                if device == "cuda":
                    raise ModelUnavailable(f"Whisper cannot use a GPU ({error}): set speech_device to cpu.") from error
        return _load(folder, "cpu", "int8")


def load_parakeet(name: str) -> Parakeet:
    with _loading(name):
        return Parakeet(convert(name), THREADS)


def working_device(name: str, device: str) -> str:
    """Found out by loading it."""
    if family_of(name) == PARAKEET:
        load_parakeet(name)
        return "cpu"
    return str(load_whisper(name, device).model.device)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except ModelUnavailable:
        raise
    except Exception as error:  # the hub, the tokenizer and the two runtimes share no narrower base
        place = converted_folder(name) if family_of(name) else name
        raise ModelUnavailable(
            f"Could not load the speech model {name} ({error}): check or delete {place}, or choose another model."
        ) from error


def _folder(name: str) -> Path:
    if family_of(name):
        return convert(name)
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    repo = _repo(name)
    folder = fetch(repo, "model.bin").parent  # faster-whisper's own download hides its progress
    if not (any(folder.glob("vocabulary.*")) and (folder / "tokenizer.json").exists()):
        snapshot_download(repo, revision=folder.name, allow_patterns=FILES)
    return folder


def _repo(name: str) -> str:
    repo: str = REPOS_BY_NAME.get(name, name)
    if not REPO_NAME.fullmatch(repo):
        raise ModelUnavailable(f"There is no speech model {name}: give a folder, or a name like small.en or large-v3.")
    return repo


def _load(folder: Path, device: str, compute_type: str) -> WhisperModel:
    model = WhisperModel(str(folder), device, compute_type=compute_type, cpu_threads=THREADS)
    # A missing CUDA library shows only at the first encode.
    model.encode(np.zeros((model.model.n_mels, PROBE_FRAMES), np.float32))
    return model
