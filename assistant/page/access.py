"""Who may see what: the two tokens, and the checks that every request passes first."""

import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from tempfile import NamedTemporaryFile

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tablehand.config.places import state_folder

TOKEN_BYTES = 24
TOKEN = re.compile(r"[0-9a-f]{48}")
HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::\d{1,5})?")
NO_TOKEN = "This address lacks the right token: open one of the two that `tablehand serve` printed."
FOREIGN = "That request names another site: open one of the addresses that `tablehand serve` printed."

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Role(StrEnum):
    GM = "gm"
    PLAYERS = "players"

    @property
    def path(self) -> str:
        return "/" if self is Role.GM else "/players"


Tokens = dict[Role, str]


def load_tokens() -> Tokens:
    return {role: _token(state_folder() / f"page-token-{role}") for role in Role}


def _token(path: Path) -> str:
    with suppress(FileNotFoundError):
        if TOKEN.fullmatch(saved := path.read_text("ascii", "replace")):
            return saved
    token = secrets.token_hex(TOKEN_BYTES)
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:  # readable by its owner alone
        draft.write(token)
    Path(draft.name).replace(path)
    return token


class Guard:
    """No cookie is set, so what a tab can do depends on its own address alone."""

    def __init__(self, app: ASGIApp, tokens: Tokens, host_names: Collection[str]) -> None:
        self._app = app
        self._tokens = tokens
        self._host_names = host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app
        if objection := self._objection(HTTPConnection(scope)):
            app = PlainTextResponse(objection, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _objection(self, request: HTTPConnection) -> str | None:
        if not self._from_our_own_page(request):
            return FOREIGN
        path = request.scope["path"]
        if path.startswith("/static/"):  # the product's own code, which holds nothing of a campaign
            return None
        role = Role.PLAYERS if path.startswith(Role.PLAYERS.path) else Role.GM
        given = request.query_params.get("token", "")
        return None if secrets.compare_digest(given.encode(), self._tokens[role].encode()) else NO_TOKEN

    def _from_our_own_page(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host", "").lower()
        parts = HOST.fullmatch(host)
        reached_at = request.scope["server"][0]
        if not parts or (parts["v6"] or parts["name"]) not in {reached_at, *self._host_names}:
            return False
        return request.headers.get("origin") in (None, f"http://{host}")
