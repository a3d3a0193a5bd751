"""What must hold over any run of calls, in any game. A game's test subclasses `TableMachine`."""

import json
import tempfile
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tablehand.tools.campaign import Campaign
from tablehand.tools.dice import RandomDice
from tablehand.tools.registry import Effect
from tests.support.tables import Play


def call(tool, /, optional=None, **required):
    """A strategy for (tool, arguments), from a strategy for each argument."""
    return st.tuples(st.just(tool), st.fixed_dictionaries(required, optional=optional))


class TableMachine(RuleBasedStateMachine):
    game: str
    setup = ()  # (tool, arguments) pairs that must be allowed
    calls: st.SearchStrategy  # of (tool, arguments), without undo and redo

    def check_ranges(self, state):
        """Assert what the game's values must keep to."""
        raise NotImplementedError

    def secrets(self, state):
        """Texts that players must not be shown while the table is in this state."""
        raise NotImplementedError

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.play = Play(Path(self.folder.name) / "campaign.db", self.game, RandomDice(0))
        self.play.campaign.store.db.execute("PRAGMA synchronous = OFF")
        for tool, args in self.setup:
            self.play.do(tool, **args)
        self.before_steps = []
        self.undone = []

    def teardown(self):
        try:
            self.reopen()
        finally:
            self.play.campaign.close()
            self.folder.cleanup()

    def snapshot(self):
        return self.play.state.model_dump(mode="json")

    @rule(data=st.data(), count=st.integers(1, 6))
    def make_calls(self, data, count):
        for _ in range(count):
            self.attempt(*data.draw(self.calls))
            self.values_stay_in_range()

    def attempt(self, tool, args):
        before, secrets = self.snapshot(), set(self.secrets(self.play.state))
        record = self.play.attempt(tool, **args)
        assert record.text
        assert record.ok or record.outcome.code not in ("unknown_tool", "out_of_range") or tool == "set_value"
        json.dumps(record.to_json())
        if record.step is None:
            assert self.snapshot() == before
            return
        assert self.play.campaign.game.tool(tool).effect is Effect.CHANGES
        self.before_steps.append(before)
        self.undone.clear()
        self.check_hidden(record.outcome, secrets)

    def check_hidden(self, result, secrets_before):
        shown = result.text if result.public_text is None else result.public_text
        assert not [secret for secret in secrets_before & set(self.secrets(self.play.state)) if secret in shown]

    @precondition(lambda self: self.before_steps)
    @rule()
    def undo(self):
        self.undone.append(self.snapshot())
        self.play.do("undo")
        assert self.snapshot() == self.before_steps.pop()

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.before_steps.append(self.snapshot())
        self.play.do("redo")
        assert self.snapshot() == self.undone.pop()

    @rule(seconds=st.sampled_from([1, 299, 301, 86_400]))
    def wait(self, seconds):
        self.play.clock.now += seconds

    @rule()
    def reopen(self):
        reopened = Campaign(self.play.campaign.path)
        try:
            assert reopened.state.model_dump(mode="json") == self.snapshot()
        finally:
            reopened.close()

    @invariant()
    def values_stay_in_range(self):
        state = self.play.state
        assert type(state).model_validate(self.snapshot()).model_dump(mode="json") == self.snapshot()
        self.check_ranges(state)

    @invariant()
    def players_see_no_secret(self):
        state = self.play.state
        shown = json.dumps(self.play.campaign.game.players_view(state, self.play.clock.now), ensure_ascii=False)
        assert not [secret for secret in self.secrets(state) if secret in shown]
