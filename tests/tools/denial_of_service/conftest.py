import pytest

from tablehand.tools.calls import Call
from tests.tools.denial_of_service.builds import GAME, SETUP, Squad


@pytest.fixture
def empty(tmp_path):
    play = Squad(tmp_path / "empty.db", GAME)
    yield play
    play.campaign.close()


@pytest.fixture
def play(tmp_path):
    play = Squad(tmp_path / "squad.db", GAME)
    assert all(record.ok for record in play.campaign.play([Call(tool, args) for tool, args in SETUP]))
    yield play
    play.campaign.close()
