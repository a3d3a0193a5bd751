"""Model files: from the cache without touching the network, else downloaded once with a progress bar."""

from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from tablehand.rules.errors import TablehandError


class ModelUnavailable(TablehandError):
    pass


def cached(repo: str, filename: str) -> Path | None:
    found = try_to_load_from_cache(repo, filename)
    return Path(found) if isinstance(found, str) else None


def fetch(repo: str, filename: str) -> Path:
    try:
        return cached(repo, filename) or Path(hf_hub_download(repo, filename))
    except Exception as error:  # the hub raises its own, its HTTP client's and the disk's errors
        raise ModelUnavailable(
            f"Could not download {repo} from huggingface.co ({type(error).__name__}): "
            "check the model's name and the connection, then try again."
        ) from error
