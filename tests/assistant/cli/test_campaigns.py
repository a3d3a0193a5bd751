import json
import socket

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from tablehand.assistant import sheets, shelf
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.rules.errors import TablehandError
from tablehand.tools.campaign import Campaign
from tests.support.pipe import Pipe, tablehand
from tests.support.terminal import Terminal

GAMES = ["denial-of-service", "deniable"]


def succeed(*args):
    done = tablehand(*args)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_campaigns_are_started_and_listed_and_never_replace_each_other():
    succeed("new", "Night Shift", "--game", "denial-of-service", "--sample")
    succeed("new", "Night Shift", "--game", "deniable")
    listing = succeed("campaigns").splitlines()
    assert listing[:2] == ["night-shift-2", "  DENIABLE, scene 1"]
    assert listing[3] == "night-shift"
    assert "Kestrel" in listing[4]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["pipe", "--campaign", "missing.db"], "add --game"),
        (["pipe", "--campaign", "missing.db", "--game", "chess"], "choose denial-of-service or deniable"),
        (["pipe", "--campaign", "no/folder.db", "--game", "deniable"], "check that its folder exists"),
        (["pipe", "--campaign", "letter.txt", "--game", "deniable"], "is not a Tablehand campaign"),
        (["pipe", "--campaign", "squad", "--game", "deniable"], "is a campaign of Denial of Service"),
        (["export", "letter.txt"], "File exists"),
        (["import-sheet", "letter.txt"], "is not valid TOML"),
        (["new", "Heist"], "add --game"),
        (["export-sheet", "Nobody"], "There is no character"),
        (["settings", "listening", "loud"], "listening should be"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(tmp_path, args, cause):
    shelf.start("denial-of-service", "squad", from_sample=True)
    (tmp_path / "letter.txt").write_text("Dear all")
    done = tablehand(*args, cwd=tmp_path, input="")
    (sentence,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert cause in sentence
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"letter.txt": "Dear all"}


def test_a_campaign_is_backed_up_and_exported_while_it_is_open(tmp_path):
    path = shelf.start("denial-of-service", "squad", from_sample=True)
    with Pipe(path) as table:
        table.call("apply_harm", character="Kestrel", harm=3)
        succeed("backup", tmp_path / "copy.db")
        assert "Kestrel takes 3 harm" in succeed("export")
        head, *steps = map(json.loads, succeed("export", "--json").splitlines())
    assert Campaign(tmp_path / "copy.db").state == Campaign(path).state
    assert head["state"] == Campaign(path).state.model_dump(mode="json")
    assert steps[-1]["calls"][0]["args"] == {"character": "Kestrel", "harm": 3}


@pytest.mark.parametrize(
    ("game", "talk", "quoting"),
    [
        ("denial-of-service", "Zanzibar! Kestrel takes two harm", ("soft_move", {"text": "A quince looms"})),
        (
            "deniable",
            "Ines walks along the Zanzibar waterfront as the sun goes down.",
            ("roll_skill", {"character": "Ines", "skill": "Will", "stakes": "A quince looms"}),
        ),
    ],
)
def test_forget_leaves_none_of_the_words_in_any_file_and_keeps_the_game(game, talk, quoting):
    path = shelf.start(game, "secrets", from_sample=True)
    home = path.parents[3]
    with Terminal() as terminal:
        terminal.type(talk)
        terminal.type("/add_note the code is periwinkle", "Noted")
    with Pipe(path) as table:
        table.call(quoting[0], **quoting[1])
        if "resolve_threat" in Campaign(path).game.tools:
            table.call("resolve_threat", outcome="dropped")
        table.call("ask_oracle", question="Is the marmalade poisoned?")
        table.call("add_note", text="an undone kumquat")
        table.call("undo")
        before = table.call("get_status")

        def found():
            saved = b"".join(file.read_bytes().lower() for file in home.rglob("*") if file.is_file())
            return {word for word in (b"zanzibar", b"quince", b"marmalad", b"kumquat", b"periwinkle") if word in saved}

        assert len(found()) == 5
        told = succeed("forget", "--yes")
        assert found() == {b"periwinkle"}
        assert "Kept the sheets, saved notes" in told
        assert "Backups and exports are untouched" in told
        assert table.call("get_status") == before
        assert table.call("undo", steps=3)["steps"] == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_is_exported_and_imported_whole(tmp_path, game):
    old, new = Campaign(shelf.start(game, "old", from_sample=True)), Campaign(shelf.start(game, "new"))
    character = old.state.characters[0]
    succeed("export-sheet", character.name, tmp_path / "sheet.toml", "--campaign", "old")
    succeed("import-sheet", tmp_path / "sheet.toml", "--campaign", "new")
    new.refresh()
    assert new.state.characters == [character]


TOML_VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.dates() | st.text(max_size=10),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("game", GAMES)
def test_any_sheet_is_imported_or_refused_in_words(tmp_path, game):
    table = Table(Campaign(shelf.start(game, game, from_sample=True)), Settings())
    state, file = table.campaign.state, tmp_path / "sheet.toml"
    sheet = table.game.export(state, state.characters[0]) | {"name": "Newcomer"}
    edits = st.dictionaries(st.sampled_from([*sheet, "progress"]), TOML_VALUES, max_size=2)

    @given(st.binary() | edits.map(lambda edit: tomlkit.dumps(sheet | edit).encode()))
    def check(content):
        file.write_bytes(content)
        before = table.campaign.state
        try:
            sheets.import_sheet(table, file)
        except TablehandError:
            assert table.campaign.state == before
        else:
            assert len(table.campaign.state.characters) == len(before.characters) + 1

    check()


def test_doctor_gives_the_fix_for_each_fault(monkeypatch):
    path = shelf.start("deniable", "spy", from_sample=True)
    monkeypatch.setenv("TABLEHAND_MICROPHONE", "no such microphone")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}/v1"
        assert f"ok   The campaign {path} is sound" in tablehand("doctor").stdout
        path.write_bytes(path.read_bytes()[:9000])
        done = tablehand("doctor", "--model", "any", "--base-url", url)
    campaign, microphone, server = [line for line in done.stdout.splitlines() if line.startswith("FIX")]
    assert done.returncode == 1
    assert "restore it from a backup" in campaign
    assert "microphone" in microphone.lower() or "PortAudio" in microphone
    assert "127.0.0.1" in server


def test_a_name_that_the_locale_cannot_show_is_escaped(monkeypatch):
    succeed("settings", "wake_name", "Zoë")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert r"wake_name = Zo\xeb" in succeed("settings", "wake_name")


def test_a_sheets_stray_keys_are_named_with_their_fixes(tmp_path):
    shelf.start("denial-of-service", "squad")
    (tmp_path / "wren.toml").write_text('name = "Wren"\nadd-ons = []\nhealth = 3')
    complaint = tablehand("import-sheet", "wren.toml", cwd=tmp_path).stderr
    assert '"add-ons" should be addons; "health" is no part of a build' in complaint
