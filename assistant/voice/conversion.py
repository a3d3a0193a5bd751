"""Checkpoints from the hub are put into the form that runs quickly, once, and kept in the user's cache."""

import pkgutil
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

WHISPER, PARAKEET = "openai/whisper-", "nvidia/parakeet-ctc-"
# By name, because writing a model takes libraries that running it does not.
WRITERS = {WHISPER: f"{__package__}.whisper_conversion:write", PARAKEET: f"{__package__}.parakeet_conversion:write"}


def family_of(name: str) -> str | None:
    """None for a model that needs no converting."""
    return next((family for family in WRITERS if name.startswith(family)), None)


def converted_folder(repo: str) -> Path:
    kind = "parakeet" if family_of(repo) == PARAKEET else "whisper"
    return user_cache_path("tablehand") / kind / repo.replace("/", "--")


def convert(repo: str) -> Path:
    folder = converted_folder(repo)
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Built beside its place and renamed into it, so that no process ever sees half a model.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "model"
        draft.mkdir()
        pkgutil.resolve_name(WRITERS[str(family_of(repo))])(repo, draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # otherwise another process finished first
                raise
    return folder
