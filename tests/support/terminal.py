"""`tablehand` in a pseudo-terminal, with an emulator to read its screen."""

import os
import time

import pexpect
import pyte

from tests.support.pipe import COMMAND

PATIENCE_S = 90


class Terminal:
    def __init__(self, *args, rows=50, columns=160, **options):
        self.screen = pyte.Screen(columns, rows)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        env = os.environ | {"TERM": "xterm-256color"}
        self.child = pexpect.spawn(COMMAND, list(map(str, args)), dimensions=(rows, columns), env=env, **options)
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def read(self):
        try:
            received = self.child.read_nonblocking(65536, timeout=0.05)
        except pexpect.TIMEOUT:
            return b""
        self.raw += received
        self._stream.feed(received)
        return received

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.read()

    def see(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def type(self, keys, *expected):
        """Wait for an empty prompt, type a line, and wait for it to be taken and for these texts to show."""
        self.until(lambda: self.text.endswith("›"))
        seen = len(self.raw)
        self.child.send(keys + "\r")
        self.until(lambda: b"\x1b[?2004l" in self.raw[seen:] and b"\x1b[?2004h" in self.raw[seen:])
        self.see(*expected)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)
