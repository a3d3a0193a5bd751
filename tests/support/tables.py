"""Campaigns with dictated dice and a clock that tests move by hand."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.dice import RandomDice


class DictatedDice:
    """Shows the faces put in `faces`, and fails a test that rolls more than it dictated."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces, "a die was rolled that the test did not dictate"
        assert 1 <= self.faces[0] <= sides
        return self.faces.pop(0)


class HandClock:
    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now


class Play:
    """Direct calls on a real campaign file."""

    def __init__(self, path, game, dice=None):
        self.dice = dice or DictatedDice()
        self.clock = HandClock()
        self.campaign = Campaign(path, game, dice=self.dice, clock=self.clock)

    @property
    def state(self):
        return self.campaign.state

    def attempt(self, tool, /, **args):
        return self.campaign.play([Call(tool, args)])[0]

    def do(self, tool, /, **args):
        """The Result of a call that must be allowed."""
        record = self.attempt(tool, **args)
        assert record.ok, record.text
        return record.outcome

    def refused(self, tool, /, **args):
        """The Refusal of a call that must change nothing."""
        before = self.state.model_dump()
        record = self.attempt(tool, **args)
        assert not record.ok, record.text
        assert self.state.model_dump() == before
        return record.outcome

    def sheet(self, name):
        return self.do("get_status", character=name).data


@contextmanager
def evaluation_table(spec):
    with tempfile.TemporaryDirectory() as folder:
        campaign = Campaign(Path(folder) / "campaign.db", spec["game"], dice=RandomDice(1))
        campaign.furnish([Call(call["call"], call["args"]) for call in spec["setup"]])
        with closing(Table(campaign, Settings.model_construct())) as table:
            yield table
