"""The queue in front of the model. Requests are answered in order, on a thread of their own."""

import asyncio
import importlib
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from tablehand.assistant.agent.request import Request, Withdrawn
from tablehand.assistant.agent.schemas import tool_schemas
from tablehand.assistant.agent.usage import Usage
from tablehand.assistant.messages import Answer, Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.rules.errors import TablehandError

MAX_WAITING = 8
UNCHANGED = "; nothing was changed."


class Agent:
    def __init__(self, table: Table) -> None:
        self.usage = Usage()
        self._table = table
        # The table's lock guards the rest.
        self._requests: deque[Request] = deque()  # the first is in flight
        self._interrupt: Callable[[], object] | None = None
        self._reported: str | None = None

    def submit(self, utterance: Utterance, reading: Reading) -> "Future[Answer]":
        request = Request(self._table, utterance, reading)
        with self._table.lock:
            if sum(not waiting.is_over for waiting in self._requests) >= MAX_WAITING:
                request.fail("The model is still busy with what was said before: wait, or say undo to cancel it.")
                return request.answer
            self._requests.append(request)
            if len(self._requests) == 1:
                self._start_next()
        return request.answer

    def cancel(self) -> bool:
        with self._table.lock:
            unanswered = [request for request in self._requests if not request.is_over]
            for request in unanswered:
                request.abandon()
                request.answer.set_result(Answer(request.utterance.text, "llm", spoken=request.utterance.spoken))
            if self._interrupt:
                self._interrupt()
            return any(not request.utterance.dry_run for request in unanswered)

    def warm(self) -> None:
        importlib.import_module("tablehand.assistant.agent.model")
        tool_schemas(self._table.game)

    def _start_next(self) -> None:
        if self._requests:
            threading.Thread(target=self._work, args=(self._requests[0],), name="agent", daemon=True).start()

    def _work(self, request: Request) -> None:
        try:
            if not request.is_over:
                asyncio.run(self._answer(request))
        finally:
            with self._table.lock:
                self._requests.popleft()
                self._start_next()

    async def _answer(self, request: Request) -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None
        self._interrupt = lambda: loop.call_soon_threadsafe(task.cancel)
        try:
            from tablehand.assistant.agent.model import connect

            with suppress(Withdrawn, asyncio.CancelledError):
                async with connect(self._table.settings, self.usage) as model:
                    await request.run(model)
                self._reported = None
        except TablehandError as trouble:
            self._fail(request, str(trouble))
        except Exception as fault:  # whoever waits on the answer must get one
            self._fail(request, f"The model's turn failed with {type(fault).__name__}: try again, and report this.")
        finally:
            with self._table.lock:
                self._interrupt = None

    def _fail(self, request: Request, trouble: str) -> None:
        with self._table.lock:
            if request.answer.done():
                return
            # An open microphone and a dead server would otherwise complain at every line.
            if request.utterance.overheard and not request.utterance.dry_run and trouble != self._reported:
                self._table.notify(trouble)
            self._reported = trouble
            request.fail(trouble.removesuffix(".") + UNCHANGED)
