"""The real `tablehand` command, in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("tablehand"))


def tablehand(*args, **options):
    return subprocess.run([COMMAND, *map(str, args)], capture_output=True, encoding="utf-8", timeout=120, **options)


class Pipe:
    def __init__(self, campaign, *args, command=(COMMAND,), **options):
        self.process = subprocess.Popen(
            [*command, "pipe", "--campaign", str(campaign), *map(str, args)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **options,
        )

    def send(self, request):
        self.process.stdin.write((request if isinstance(request, bytes) else json.dumps(request).encode()) + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def say(self, text, **how):
        return self.send({"say": text, **how})

    def call(self, tool, /, **args):
        """The result of a call that must be allowed."""
        (record,) = self.send({"call": tool, "args": args})["calls"]
        assert record["ok"], record["error"]
        return record["result"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=60)
