import os
from contextlib import ExitStack
from itertools import count

import pytest

from tablehand.assistant import shelf
from tests.support.browser import Served, chromium, tabs


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    with tabs(browser) as opener:
        yield opener


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    """Opens a new campaign, the game's sample unless told otherwise, on one server that loads its models once."""
    home, numbers = tmp_path_factory.mktemp("served"), count()
    env = {name: value for name, value in os.environ.items() if not name.startswith("TABLEHAND_")}
    with Served(
        "--seed", 1, env=env | {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    ) as served:

        def start(game, sample=True):
            name = f"night{next(numbers)}"
            assert served.ask("start_campaign", game=game, name=name, sample=sample) == {}
            (served.path,) = home.rglob(f"{name}{shelf.SUFFIX}")
            return served

        yield start


@pytest.fixture
def serve_afresh():
    """Serves a game's sample from a process of its own."""
    with ExitStack() as servers:

        def start(game, *args):
            path = shelf.start(game, "night", from_sample=True)
            served = servers.enter_context(Served("--campaign", path, "--seed", 1, *args))
            served.path = path
            return served

        yield start
