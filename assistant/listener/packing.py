"""Trained weights as small arrays, and back."""

from collections.abc import Iterable, Mapping
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablehand.assistant.listener.wording import PROMPTS

Floats = NDArray[np.float32]
Arrays = Mapping[str, NDArray[Any]]


def weights_file(name: str) -> Traversable:
    return PROMPTS / "weights" / f"{name}.npz"


def load(name: str) -> Arrays:
    with weights_file(name).open("rb") as file:
        return dict(np.load(file))


def save(name: str, arrays: Arrays, fingerprint: str) -> Path:
    path = Path(str(weights_file(name)))
    draft = path.with_name(f"draft-{path.name}")
    np.savez_compressed(draft, allow_pickle=False, fingerprint=packed_lines([fingerprint]), **arrays)
    return draft.replace(path)


def packed_lines(texts: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(texts).encode(), dtype=np.uint8)


def lines(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")


def packed_floats(name: str, values: NDArray[Any], levels: int = 127) -> Arrays:
    """A byte each. Fewer levels compress better."""
    step = max(float(np.abs(values).max()), 1e-6) / levels
    return {name: np.round(values / step).astype(np.int8), f"{name}.step": np.array(step, dtype=np.float32)}


def floats(arrays: Arrays, name: str) -> Floats:
    values: Floats = arrays[name].astype(np.float32) * arrays[f"{name}.step"]
    return values
