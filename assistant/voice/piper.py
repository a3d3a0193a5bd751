"""Loads a Piper voice. Piper is GPL-3.0, so it is an optional extra and imported nowhere else."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

import onnxruntime

from tablehand.assistant.downloads import ModelUnavailable, fetch

if TYPE_CHECKING:
    from piper import PiperVoice

REPO = "rhasspy/piper-voices"
VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


def load_voice(name: str) -> "PiperVoice":
    try:
        from piper import PiperConfig, PiperVoice
    except ImportError as error:
        raise ModelUnavailable("Spoken replies need Piper: install it with `pip install piper-tts`.") from error
    description, weights = _files(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # leaves the other cores to Whisper
    options.enable_cpu_mem_arena = False  # the arena would keep the memory of the longest sentence for good
    try:
        session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        return PiperVoice(session, PiperConfig.from_dict(json.loads(description.read_bytes())))
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise ModelUnavailable(f"Could not load the Piper voice {name}: check it and its .json file.") from error


def _files(name: str) -> tuple[Path, Path]:
    if parts := VOICE_NAME.fullmatch(name):
        stem = "{language}/{locale}/{speaker}/{quality}/".format_map(parts.groupdict()) + name
        return fetch(REPO, f"{stem}.onnx.json"), fetch(REPO, f"{stem}.onnx")
    if not Path(name).expanduser().is_file():
        raise ModelUnavailable(f"There is no Piper voice {name}: give a name like en_US-john-medium or an .onnx file.")
    return Path(f"{name}.json").expanduser(), Path(name).expanduser()
