"""Every phrase in docs/things-you-can-say.md does what the page says."""

import json
import re
import shlex
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs" / "things-you-can-say.md"


def documented():
    section = ""
    for line in PAGE.read_text("utf-8").splitlines():
        section = line.removeprefix("## ") if line.startswith("## ") else section
        *said, runs = [cell.strip() for cell in line.strip("|").split("|")]
        if said and (runs == "nothing" or runs.startswith("`")):
            yield pytest.param("solo" if section == "DENIABLE" else "squad", said, runs, id=said[-1])


def parsed(call):
    tool, *pairs = shlex.split(call)
    values = dict(pair.split("=") for pair in pairs)
    return tool, {name: json.loads(v) if re.fullmatch(r"-?\d+|\[.*|true|false", v) else v for name, v in values.items()}


@pytest.mark.parametrize(("table", "said", "runs"), list(documented()))
def test_a_documented_phrase_runs_its_calls(table_of, table, said, runs):
    talk = table_of(table)
    for earlier in said[:-1]:
        talk.say(earlier)
    assert talk.calls(said[-1]) == [parsed(call) for call in re.findall("`(.*?)`", runs)]


def test_the_example_in_each_hint_is_understood_as_its_tool(squad, solo):
    for talk in (squad, solo):
        wording, name = talk.table.listener._wording, talk.campaign.state.characters[0].name
        examples = {tool: about.example.format(name=name) for tool, about in wording.tools.items() if about.example}
        readings = {tool: talk.read(example) for tool, example in examples.items()}
        heard = {tool: [call.tool for call in r.calls or [r.question.call]] for tool, r in readings.items()}
        assert heard == {tool: [tool] for tool in examples}
