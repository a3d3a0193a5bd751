"""`tablehand serve` in a process of its own, and the Chromium on PATH to look at it."""

import json
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pipe import COMMAND

PATIENCE_MS = 45_000
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


class Served:
    def __init__(self, *args, port=0, command=(COMMAND,), **options):
        self._command, self._options = [*command, "serve", *map(str, args)], options
        self.port = port
        self.client = httpx2.Client(timeout=120, trust_env=False)
        self.start()

    def start(self):
        """Again on the same port, after `stop`."""
        self._log = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (`stop` closes it)
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
            **self._options,
        )
        self.gm, self.players = (self.process.stdout.readline().strip() for _ in range(2))
        assert self.players, self.stop()[1]
        self.port = urlsplit(self.gm).port

    def stop(self):
        """What else it printed, on stdout and on stderr."""
        self.process.terminate()
        printed, _ = self.process.communicate(timeout=60)
        with self._log:
            self._log.seek(0)
            return printed, self._log.read()

    def address(self, path, like=None):
        """A path of this server, with the token of the GM's address or of `like`."""
        return urlsplit(like or self.gm)._replace(path=path).geturl()

    def ask(self, action, /, **args):
        return self.client.post(self.address(f"/api/{action}"), json=args).json()

    def call(self, tool, /, **args):
        assert (answer := self.ask("call", tool=tool, args=args)) == {"refusal": None}, answer

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()
        if self.process.returncode is None:
            self.stop()


def repeat_last_step(campaign, until):
    """Lengthen a log in moments, with copies of its last step."""
    with campaign.writing():
        last, db = campaign.log.last_id, campaign.store.db
        copies = [{"id": number, "last": last} for number in range(last + 1, until + 1)]
        db.executemany(
            "INSERT INTO steps SELECT :id, at, scene, actor, calls, changes FROM steps WHERE id = :last", copies
        )
        db.executemany("INSERT INTO standing VALUES (:id)", copies)


def picture_in(html):
    return json.loads(html.split('type="application/json">')[1].split("</script>")[0])


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("the page's tests need chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=QUIET) as browser:
        yield browser


@contextmanager
def tabs(browser, **options):
    """Gives a function that opens an address. A script's error or a breach of the content policy fails the test."""
    faults = []
    options = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"} | options
    with ExitStack() as windows:

        def visit(address):
            # A window each: Chromium draws a tab behind another once a second, and every click waits for it.
            page = windows.enter_context(browser.new_page(**options))
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda fault: faults.append(fault.stack))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.goto(address)
            page.get_by_role("main").wait_for()
            return page

        yield visit
    assert not faults, faults
