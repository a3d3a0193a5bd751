from contextlib import closing

import pytest

from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.dice import RandomDice

UNIT = {
    "archetype": "Mask",
    "moves": ["Write Malware", "Null Cascade"],
    "weapons": ["Stun Pulse Emitter", "Monofilament Blades"],
    "addons": ["Multithreaded Processing", "Adaptive Optics Suite", "Overdrive"],
    "tool": "Signal Masker",
}


@pytest.fixture
def table(tmp_path):
    """Kestrel and Vesper, with no plating."""
    campaign = Campaign(tmp_path / "squad.db", "denial-of-service", dice=RandomDice(1))
    campaign.furnish([Call("create_character", {"name": name, **UNIT}) for name in ("Kestrel", "Vesper")])
    with closing(Table(campaign, Settings())) as table:
        yield table


@pytest.fixture
def solo_table(tmp_path):
    with closing(Table(Campaign(tmp_path / "solo.db", "deniable"), Settings())) as table:
        yield table


@pytest.fixture
def sheet(table):
    """A character's sheet as the campaign's file has it now."""

    def read(name):
        with closing(Campaign(table.campaign.path)) as campaign:
            return campaign.play([Call("get_status", {"character": name})])[0].outcome.data

    return read


@pytest.fixture
def events(table):
    published = []
    table.subscribe(published.append)
    return published
