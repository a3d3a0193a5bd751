"""The vectors of a game's passages and example questions, kept on disk so that only the first start computes them."""

import contextlib
import hashlib
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import platformdirs

from tablehand.assistant.embedding import REPO, WEIGHTS, Embedder, Vectors
from tablehand.config.places import APP


def remembered_vectors(embedder: Embedder, texts: Sequence[str], game_key: str) -> Vectors:
    path = platformdirs.user_cache_path(APP) / "rulebook" / f"{game_key}.npz"
    known = _load(path)
    keys = [hashlib.sha256(f"{REPO}/{WEIGHTS} {text}".encode()).hexdigest()[:24] for text in texts]
    if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
        known |= zip(missing, embedder.encode(list(missing.values())), strict=True)
        with contextlib.suppress(OSError):  # without a cache, the next start is only slower
            _save(path, known)
    return np.stack([known[key] for key in keys])


def _load(path: Path) -> dict[str, Vectors]:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            return dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return {}


def _save(path: Path, known: dict[str, Vectors]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        np.savez(draft, keys=list(known), vectors=np.stack(list(known.values())))
    Path(draft.name).replace(path)
