import pytest

from tests.support import regatta
from tests.support.tables import Play


@pytest.fixture
def race(tmp_path):
    play = Play(tmp_path / "race.db", regatta.GAME.key)
    play.do("create_character", name="Wren", player="Ana")
    play.do("create_character", name="Sea Holly")
    return play
