"""Campaigns as each released format saved them. The fixtures are never edited or made again."""

import json
import shutil
from pathlib import Path

import pytest

from tablehand.tools.games import GAMES
from tablehand.tools.store import FORMAT
from tests.support.tables import Play

FIXTURES = Path(__file__).parents[1] / "fixtures"


def holds(now, saved):
    """Every saved value is still there. Later versions may add fields."""
    if isinstance(saved, dict):
        return all(key in now and holds(now[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(now) == len(saved) and all(map(holds, now, saved))
    return now == saved


@pytest.mark.parametrize("game", [key for key, place in GAMES.items() if place.startswith("tablehand.")])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_saved_campaign_opens_whole_and_can_be_undone_to_its_start(tmp_path, version, game):
    fixture = FIXTURES / f"format-{version}" / f"{game}.tablehand"
    saved = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
    play = Play(Path(shutil.copy(fixture, tmp_path)), game)
    campaign = play.campaign
    assert holds(play.state.model_dump(mode="json"), saved["state"])
    assert campaign.spotlight == saved["spotlight"]
    with campaign.reading():
        assert [step.text for step in campaign.log.everything()] == saved["steps"]
        assert [writing.text for writing in campaign.journal.everything()] == saved["journal"]
        standing = len(campaign.log.standing(1_000))
    assert "7719" in play.do("recap", about="airlock").text

    assert play.do("redo").text.startswith("Redone: d20")
    play.do("undo", steps=standing + 1)
    assert play.state == campaign.game.state_type()
    play.do("redo", steps=standing)
    assert holds(play.state.model_dump(mode="json"), saved["state"])
