"""No call of any shape breaks the agent, or changes a table where nothing was asked for."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.llm_server import call, text

WORDS = ["Kestrel", "Mara", "Zed", "Hostile Action", "Stealth", "Overdrive", "forward", "minor", "2d6", "7"]
SCALARS = (
    st.none() | st.booleans() | st.integers(-3, 20) | st.floats(-2, 30) | st.sampled_from(WORDS) | st.text(max_size=4)
)
VALUES = (
    SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.sampled_from(["name", "bonus", "skills"]), SCALARS)
)


def calls_of(tool):
    required = {name: st.sampled_from(WORDS) | VALUES for name, argument in tool.arguments.items() if argument.required}
    optional = {name: VALUES for name in tool.arguments if name not in required}
    return st.fixed_dictionaries(required, optional=optional).map(lambda args: call(tool.name, **args))


@pytest.mark.parametrize(("game", "overheard"), [("denial-of-service", False), ("deniable", True)])
def test_any_calls(seat, game, overheard):
    table = seat(game)
    table.campaign.search = lambda question, entries: []

    @settings(max_examples=150)
    @given(st.lists(st.one_of(*map(calls_of, table.table.game.tools.values())), min_size=1, max_size=2))
    def check(calls):
        answer = table.in_vain("Lovely weather", sum(calls, text("")), overheard=overheard)
        table.table.settle(accept=False)

        assert "report this" not in f"{answer.reply} {table.events[-3:]}"

    check()
