import pytest

from tablehand.tools.dice import RandomDice
from tests.support.tables import Play
from tests.tools.deniable.builds import IDA


@pytest.fixture
def blank(tmp_path):
    return Play(tmp_path / "blank.db", "deniable")


@pytest.fixture
def solo(blank):
    """Ida, on dictated dice."""
    blank.do("create_character", **IDA)
    return blank


@pytest.fixture
def story(tmp_path):
    """Ida, on seeded dice for the tables."""
    play = Play(tmp_path / "story.db", "deniable", RandomDice(5))
    play.do("create_character", **IDA)
    return play
