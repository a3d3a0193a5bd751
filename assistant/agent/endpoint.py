"""Which server is asked, and which key it gets."""

import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from tablehand.rules.errors import TablehandError

OPENAI_URL = "https://api.openai.com/v1"
EXAMPLE_URL = "http://localhost:11434/v1"
OPENAI_KEY = "OPENAI_API_KEY"
OWN_KEY = "TABLEHAND_API_KEY"
LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1"}


class ModelTrouble(TablehandError):
    """The model gave no usable reply."""


@dataclass(frozen=True)
class Endpoint:
    url: str
    key_variable: str
    key: str = field(repr=False)

    @property
    def place(self) -> str:
        """For messages: a path or a query may hold a secret."""
        return urlsplit(self.url).netloc

    @property
    def is_openai(self) -> bool:
        return _is_openai(urlsplit(self.url))

    @property
    def is_local(self) -> bool:
        return urlsplit(self.url).hostname in LOOPBACK_HOSTS


def find_endpoint(base_url: str | None, own_key: str = OWN_KEY, setting: str = "The model's base URL") -> Endpoint:
    """Only the setting names the server: OPENAI_BASE_URL and its like would send OpenAI's key elsewhere."""
    url = (base_url or OPENAI_URL).strip()
    is_openai = _is_openai(_checked(url, own_key, setting))
    variable = OPENAI_KEY if is_openai and not (base_url and os.environ.get(own_key)) else own_key
    key = os.environ.get(variable, "").strip()
    if is_openai and not key:
        raise ModelTrouble(f"OpenAI needs a key: set {variable}, or choose another server with `tablehand setup`.")
    if not (key.isascii() and key.isprintable()):
        raise ModelTrouble(f"{variable} holds characters that no key has: set it again.")
    return Endpoint(url, variable, key)


def _checked(url: str, own_key: str, setting: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable:
        raise ModelTrouble(f"{setting} is not a web address: write it like {EXAMPLE_URL}.")
    if "@" in parts.netloc:
        raise ModelTrouble(f"{setting} holds a login: write it like {EXAMPLE_URL}, and put the key in {own_key}.")
    return parts


def _is_openai(parts: SplitResult) -> bool:
    return parts[:2] == urlsplit(OPENAI_URL)[:2]
