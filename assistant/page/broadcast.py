"""The newest picture of the table, handed from any thread to every open page."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from pydantic_core import to_json

from tablehand.tools.calls import Json

HEARTBEAT_S = 2

Parts = dict[str, str]
"""Each part of a picture as JSON, so that one which has not changed is not sent again."""


class Broadcast:
    def __init__(self) -> None:
        self._parts: Parts = {}
        self._wakers: set[Callable[[], object]] = set()
        self._lock = threading.Lock()

    def show(self, picture: Json, *, whole: bool = False) -> None:
        parts = {name: to_json(value, ensure_ascii=True).decode() for name, value in picture.items()}
        with self._lock:
            parts = parts if whole else self._parts | parts
            if parts != self._parts:
                self._parts = parts
                for wake in self._wakers:
                    wake()

    def whole(self) -> str:
        return _message(self._parts)

    async def follow(self) -> AsyncGenerator[str, None]:
        """Everything, then what changes. A slow page skips pictures, so nothing queues up for it."""
        changed, loop = asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            loop.call_soon_threadsafe(changed.set)

        with self._lock:
            self._wakers.add(wake)
        sent: Parts = {}
        try:
            while True:
                changed.clear()
                before, sent = sent, self._parts
                yield _message({name: part for name, part in sent.items() if part != before.get(name)})
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
        finally:
            with self._lock:
                self._wakers.remove(wake)


def _message(parts: Parts) -> str:
    """It carries the server's time, as a television's own clock may be minutes out."""
    return "{" + ",".join(f'"{name}":{part}' for name, part in (parts | {"now": str(time.time())}).items()) + "}"
