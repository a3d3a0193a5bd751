"""Finds a Whisper model's files and loads it on the best device that works."""

import os
import re
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.utils import _MODELS as REPOS_BY_NAME
from huggingface_hub import snapshot_download

from tablehand.assistant.downloads import ModelUnavailable, cached, fetch
from tablehand.assistant.voice.conversion import convert, converted_folder

UNCONVERTED_PREFIX = "openai/whisper-"
REPO_NAME = re.compile(r"\w+([.-]\w+)*/\w+([.-]\w+)*")
FILES = ["config.json", "preprocessor_config.json", "tokenizer.json", "vocabulary.*"]
MOST_THREADS = 4
PROBE_FRAMES = 100


def is_downloaded(name: str) -> bool:
    if name.startswith(UNCONVERTED_PREFIX):
        return converted_folder(name).exists()
    return Path(name).expanduser().is_dir() or cached(_repo(name), "model.bin") is not None


def load_model(name: str, device: str) -> WhisperModel:
    try:
        folder = _folder(name)
        if device == "cuda" or (device == "auto" and ctranslate2.get_cuda_device_count()):
            try:
                return _load(folder, "cuda", "auto")
            except (RuntimeError, ValueError) as error:
                if device == "cuda":
                    raise ModelUnavailable(f"Whisper cannot use a GPU ({error}): set speech_device to cpu.") from error
        return _load(folder, "cpu", "int8")
    except ModelUnavailable:
        raise
    except Exception as error:  # the hub, the tokenizer and CTranslate2 share no narrower base
        place = converted_folder(name) if name.startswith(UNCONVERTED_PREFIX) else name
        raise ModelUnavailable(
            f"Could not load the speech model {name} ({error}): check or delete {place}, or choose another model."
        ) from error


def _folder(name: str) -> Path:
    if name.startswith(UNCONVERTED_PREFIX):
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
    # Half the cores: two models work at once, and decoding is bound by memory, not arithmetic.
    threads = max(1, min(MOST_THREADS, (os.cpu_count() or 1) // 2))
    model = WhisperModel(str(folder), device, compute_type=compute_type, cpu_threads=threads)
    # A missing CUDA library shows only at the first encode.
    model.encode(np.zeros((model.model.n_mels, PROBE_FRAMES), np.float32))
    return model
