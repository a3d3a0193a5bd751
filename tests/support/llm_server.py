"""A scripted OpenAI-compatible server on loopback.

with LlmServer() as server:
    server.script(call("apply_harm", character="Kestrel", harm=5), text("Sparks fly."))
    ...  # use server.url as the base URL, then look at server.requests
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PIECE_LENGTH = 7
LONGEST_HOLD_S = 30
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple = ()  # pairs of a tool's name and its arguments as they go on the wire
    status: int = 200
    body: str | None = None  # sent as it is, in place of a completion
    headers: tuple = ()
    finish: str | None = None
    cut: bool = False  # hang up just before the end
    hold: threading.Event | None = None  # wait for this before the end, sending only keep-alive comments
    thoughts: int = 0  # pieces of reasoning to send first, a twentieth of a second apart

    def __add__(self, other):
        return replace(self, text=self.text + other.text, calls=self.calls + other.calls)

    def but(self, **changes):
        return replace(self, **changes)


def text(words):
    return Reply(text=words)


def call(tool, /, **args):
    return raw_call(tool, json.dumps(args))


def raw_call(tool, arguments):
    return Reply(calls=((tool, arguments),))


def error(status, message="scripted fault"):
    return Reply(status=status, body=json.dumps({"error": {"message": message}}))


def stall():
    return Reply(hold=threading.Event())


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict  # names in lower case
    body: dict
    size: int


class LlmServer:
    """Gives its script's replies in order, then `otherwise`. A reply may be a function of the request."""

    def __init__(self, *, streams=True, models=("scripted",)):
        self.streams = streams  # if not, even a request for a stream gets one JSON document
        self.models = models
        self.otherwise = Reply()
        self.requests = []
        self.asked = threading.Event()
        self.closed = threading.Event()
        self._replies = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._http.shutdown()
        self._http.server_close()

    def script(self, *replies):
        self._replies = list(replies)
        self.asked.clear()

    def reply_to(self, request):
        reply = self._replies.pop(0) if self._replies else self.otherwise
        self.asked.set()
        return reply(request) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self._record()
        models = [{"id": name, "object": "model"} for name in self.server.owner.models]
        self._send(Reply(), json.dumps({"object": "list", "data": models}))

    def do_POST(self):
        request = self._record()
        reply = self.server.owner.reply_to(request)
        with suppress(ConnectionError):  # the client may give up first
            if reply.body is not None:
                self._send(reply, reply.body)
            elif request.body.get("stream") and self.server.owner.streams:
                self._stream(reply)
            else:
                self._hold(reply, b"")
                self._send(reply, json.dumps(_completion(reply)))

    def _record(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = json.loads(content) if "json" in headers.get("content-type", "") and content else {}
        request = Request(self.path, headers, body, len(content))
        self.server.owner.requests.append(request)
        return request

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, reply, body):
        content = body.encode()
        headers = {"Content-Type": "application/json", "Content-Length": str(len(content))}
        self._begin(reply.status, headers | dict(reply.headers))
        self.wfile.write(content[:-10] if reply.cut else content)

    def _stream(self, reply):
        self._begin(200, {"Content-Type": "text/event-stream"})
        self._delta({"role": "assistant"})
        for _ in range(reply.thoughts):
            self._delta({"reasoning_content": "hm "})
            self.server.owner.closed.wait(0.05)
        for piece in _pieces(reply.text):
            self._delta({"content": piece})
        for index, (tool, arguments) in enumerate(reply.calls):
            self._delta({"tool_calls": [{"index": index, **_tool_call(index, tool, "")}]})
            for piece in _pieces(arguments):
                self._delta({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
        self._hold(reply, b": keep-alive\n\n")
        if not reply.cut:
            self._delta({}, _finish(reply))
            self._event({"choices": [], "usage": USAGE})
            self.wfile.write(b"data: [DONE]\n\n")

    def _hold(self, reply, keep_alive):
        for _ in range(LONGEST_HOLD_S * 50 if reply.hold else 0):
            if reply.hold.wait(0.02) or self.server.owner.closed.is_set():
                return
            self.wfile.write(keep_alive)

    def _delta(self, delta, finish=None):
        self._event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def _event(self, fields):
        chunk = {"id": "scripted", "object": "chat.completion.chunk", "created": 0, "model": "scripted", **fields}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())


def _completion(reply):
    message = {"role": "assistant", "content": reply.text or None}
    if reply.calls:
        message["tool_calls"] = [_tool_call(index, *pair) for index, pair in enumerate(reply.calls)]
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply)}
    return {"id": "scripted", "object": "chat.completion", "model": "scripted", "choices": [choice], "usage": USAGE}


def _tool_call(index, tool, arguments):
    return {"id": f"call_{index}", "type": "function", "function": {"name": tool, "arguments": arguments}}


def _finish(reply):
    return reply.finish or ("tool_calls" if reply.calls else "stop")


def _pieces(whole):
    return [whole[start : start + PIECE_LENGTH] for start in range(0, len(whole), PIECE_LENGTH)]
