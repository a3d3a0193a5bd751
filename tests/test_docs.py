"""The manual's examples work, and its generated and listed facts are current."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tablehand.assistant import pipe, sheets, shelf
from tablehand.assistant.messages import Utterance
from tablehand.assistant.table import Table
from tablehand.assistant.terminal.commands import Commands
from tablehand.config.settings import Settings
from tablehand.tools.campaign import Campaign
from tablehand.tools.dice import RandomDice
from tests.support.pipe import tablehand

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SQUAD, SOLO = "denial-of-service", "deniable"
TRANSCRIPT_SEED = 1


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def sample(game):
    return Table(Campaign(shelf.start(game, game, from_sample=True), dice=RandomDice(TRANSCRIPT_SEED)), Settings())


def test_the_tool_reference_is_current():
    assert page("docs/tools.md") == tablehand("tools").stdout


def test_every_setting_is_listed_with_its_default():
    rows = re.findall(r"^\| (`.*?`) \| (.*?) \|", page("docs/settings.md").split("## ")[0], re.MULTILINE)
    listed = {name.strip("`"): default.strip("`") for names, default in rows for name in names.split(", ")}
    defaults = {name: field.default for name, field in Settings.model_fields.items()}
    assert listed == {name: v if isinstance(v, str) else str(v).lower() for name, v in defaults.items()}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_commands_exist(path):
    text, commands = path.read_text("utf-8"), tablehand("--help").stdout.split("Commands:")[1]
    for target, heading in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
        assert (path.parent / target).exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in (path.parent / target).read_text("utf-8").lower()
    for command in re.findall(r"(?:`|^ *)tablehand ([a-z][a-z-]+)", text, re.MULTILINE):
        assert f"\n  {command} " in commands


@pytest.mark.parametrize(("name", "game"), [("README.md", SQUAD), ("docs/solo.md", SOLO)])
def test_a_transcript_is_what_the_product_says(name, game):
    table, (transcript,) = sample(game), blocks(name, "console")
    for exchange in transcript.split("› ")[1:]:
        said, _, reply = exchange.partition("\n")
        assert table.say(Utterance(said)).reply == " ".join(reply.split())


def test_the_example_round_plays_as_described():
    table = sample(SQUAD)
    rows = re.findall(r'^\| "(.*?)" \| (.*) \|', page("docs/running-a-table.md"), re.MULTILINE)
    assert len(rows) > 5
    for said, effect in rows:
        assert [record.ok for record in table.say(Utterance(said)).calls] == [not effect.startswith("Refused")], said


def test_the_solo_phrases_call_their_tools():
    table = sample(SOLO)
    rows = re.findall(r'^\| "(.*?)" \| `(\w+)` \|', page("docs/solo.md"), re.MULTILINE)
    assert len(rows) > 5
    for said, tool in rows:
        assert [(record.call.tool, record.ok) for record in table.say(Utterance(said)).calls] == [(tool, True)], said


def test_the_slash_commands_and_pipe_requests_are_allowed():
    table, answers = sample(SQUAD), []
    table.subscribe(answers.append)
    lines = blocks("docs/running-a-table.md", "text")[0].splitlines()
    for line in lines:
        Commands(table, print, print).run(line)
    assert [record.ok for answer in answers for record in answer.calls] == [True] * len(lines)
    other = sample(SQUAD)
    for line in blocks("docs/pipe.md", "json")[0].splitlines():
        assert pipe.respond(other, line.encode())["calls"][0]["ok"], json.loads(line)


@pytest.mark.parametrize(("name", "game"), [("docs/running-a-table.md", SQUAD), ("docs/solo.md", SOLO)])
def test_the_example_sheets_import(tmp_path, name, game):
    table, file = Table(Campaign(shelf.start(game, game)), Settings()), tmp_path / "sheet.toml"
    file.write_text(blocks(name, "toml")[0], "utf-8")
    sheets.import_sheet(table, file)
    assert len(table.campaign.state.characters) == 1


@pytest.mark.parametrize("name", ["docs/running-a-table.md", "docs/settings.md"])
def test_the_shell_commands_succeed(tmp_path, name):
    for line in blocks(name, "sh")[0].splitlines():
        done = tablehand(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, ""), line
