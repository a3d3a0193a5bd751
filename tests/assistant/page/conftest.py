from contextlib import ExitStack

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


@pytest.fixture
def serve():
    """Serves a new campaign of a game, its sample unless told otherwise."""
    with ExitStack() as servers:

        def start(game, *args, sample=True):
            path = shelf.start(game, "night", from_sample=sample)
            served = servers.enter_context(Served("--campaign", path, "--seed", 1, *args))
            served.path = path
            return served

        yield start
