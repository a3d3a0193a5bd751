"""The product as a process of its own, with its microphone open."""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.pipe import COMMAND

START_TIMEOUT_S = 600  # the first run downloads the models


class Lines:
    """A stream's lines, each with the time at which it came."""

    def __init__(self, stream):
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._collect, args=(stream,), daemon=True).start()

    def _collect(self, stream):
        for line in stream:
            self._lines.put((time.perf_counter(), line))
        self._lines.put((time.perf_counter(), ""))

    def next(self, timeout_s=60):
        line = self._lines.get(timeout=timeout_s)[1]
        assert line, "the process ended"
        return line

    def until(self, text):
        while text not in (line := self.next()):
            pass
        return line

    def until_quiet(self, quiet_s):
        lines = []
        with suppress(queue.Empty):
            while True:
                lines.append(self._lines.get(timeout=quiet_s))
        return lines


class Listening:
    def __init__(self, process):
        self.pid = process.pid
        self.lines, self.notices = Lines(process.stdout), Lines(process.stderr)

    def answer(self):
        return json.loads(self.lines.next())


@contextmanager
def listening(campaign, microphone, *options, **settings):
    """`tablehand listen --json`, once it is ready."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("TABLEHAND_")}
    env |= {f"TABLEHAND_{name.upper()}": str(value) for name, value in settings.items()}
    env |= microphone.env | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(Path(campaign).parent))
    command = [COMMAND, "listen", "--json", "--campaign", str(campaign), *options]
    process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    try:
        product = Listening(process)
        assert json.loads(product.lines.next(START_TIMEOUT_S)) == {"ready": True}
        yield product
    finally:
        process.kill()
        process.wait()
