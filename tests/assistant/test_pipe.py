import io
import json
import resource
import sys

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from tablehand.assistant import pipe, shelf
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.tools.campaign import Campaign
from tests.support.pipe import Pipe, tablehand

SQUAD = "denial-of-service"
MEMORY_CAP_BYTES = 300 * 2**20


@pytest.fixture
def squad():
    return shelf.start(SQUAD, "squad", from_sample=True)


def test_a_scene_is_played_and_is_there_next_time_with_its_timer(squad):
    with Pipe(squad) as first:
        answer = first.say("Kestrel takes five harm")
        assert (answer["heard"], answer["route"], answer["proposed"]) == ("Kestrel takes five harm", "local", [])
        assert answer["calls"][0]["args"] == {"character": "Kestrel", "harm": 5}
        assert "reboot" in answer["reply"]
        assert first.say("anyone want more tea?", overheard=True)["reply"] == ""
        assert first.call("start_contemplation")["seconds_left"] == 300
    with Pipe(squad) as second:
        sheet = second.call("get_status", character="kestrel")
        assert (sheet["health"], sheet["integrity"], sheet["status"]) == (2, 3, "rebooting")
        assert 0 < second.call("check_timer")["seconds_left"] <= 300


def test_a_seed_repeats_its_dice_whatever_dry_runs_come_between(tmp_path):
    roll = {"call": "roll_dice", "args": {"expression": "20d6"}}
    with (
        Pipe(tmp_path / "a", "--game", SQUAD, "--seed", 7) as a,
        Pipe(tmp_path / "b", "--game", SQUAD, "--seed", 7) as b,
    ):
        peek = b.send(roll | {"dry_run": True})
        assert a.send(roll) == b.send(roll) != peek


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "not JSON"),
        (b"{'say': 'hi'}", "not JSON"),
        (b"\xff\xfe{", "not JSON"),
        (b'{"say": "\\ud800"}', "not JSON"),
        (b'{"call": "pass_time", "args": {"hours": NaN}}', "not JSON"),
        (b"[" * 50_000, "not JSON"),
        (b"[1]", "no request"),
        (b"{}", "exactly one of"),
        (b'{"say": "a", "call": "undo"}', "exactly one of"),
        (b'{"say": 5}', "say should be a valid string"),
        (b'{"say": "undo", "dryrun": true}', "dryrun is not a known name"),
        (b'{"audio": "missing.wav"}', "missing.wav"),
        (b'{"say": "%s"}' % (b"a" * 10_001), "over 10,000 characters"),
        (b'{"say": "%s"}' % (b"a" * 500_000), "over 200,000 bytes"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_line_gets_one_error_and_the_pipe_carries_on(squad, line, cause):
    before, sink = squad.read_bytes(), io.BytesIO()
    pipe.serve(Table(Campaign(squad), Settings()), io.BytesIO(line + b'\n\xef\xbb\xbf{"call": "get_status"}\r\n'), sink)
    error, answer = map(json.loads, sink.getvalue().splitlines())
    assert cause in error["error"]
    assert error["line"] == 1
    assert answer["calls"][0]["ok"]
    assert squad.read_bytes() == before


def test_a_line_larger_than_the_memory_allowed_is_refused(squad):
    with Pipe(squad, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP_BYTES,) * 2)) as capped:
        for _ in range(400):
            capped.process.stdin.write(b"a" * 2**20)
        assert "over 200,000 bytes" in capped.send(b"")["error"]
        assert capped.call("get_status")["characters"]


@pytest.mark.parametrize("args", [["--help"], ["pipe", "--campaign", "squad"]])
def test_help_and_a_direct_call_load_no_model(squad, monkeypatch, args):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    monkeypatch.setenv("TABLEHAND_MODEL", "any")
    done = tablehand(*args, input='{"call": "apply_harm", "args": {"character": "Kestrel", "harm": 2}}\n')
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "typer" in loaded
    assert not loaded & {"langchain", "langchain_core", "openai", "faster_whisper", "onnxruntime", "numpy"}


@pytest.mark.parametrize("name", ["Zoë O'Brien-Núñez", "黒猫", "Светлана", "अर्जुन"])
def test_names_in_any_script_can_be_called_and_said(squad, name):
    with Pipe(squad) as table:
        table.call("rename", character="Kestrel", name=name)
        assert table.say(f"{name} takes two harm")["calls"][0]["args"] == {"character": name, "harm": 2}


def test_typed_play_goes_on_when_no_model_can_be_downloaded(squad, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    requests = '{"say": "Kestrel takes five harm"}\n{"say": "how does Overdrive work?"}\n'
    done = tablehand("pipe", "--campaign", squad, input=requests)
    harm, rule = map(json.loads, done.stdout.splitlines())
    assert harm["calls"][0]["args"] == {"character": "Kestrel", "harm": 5}
    assert rule["calls"][0]["result"]["entries"][0] == "Overdrive"
    assert "Could not download" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_third_game_plays_through_the_pipe_with_no_edit_to_the_product(tmp_path, request):
    start = "import tests.support.regatta; from tablehand.assistant.cli.main import main; main()"
    command = (sys.executable, "-c", start)
    with Pipe(tmp_path / "race", "--game", "regatta", command=command, cwd=request.config.rootpath) as race:
        race.call("create_character", name="Wren")
        assert race.call("sail", character="wren", dice=[4])["lengths"] == 4
        assert race.say("undo that")["calls"][0]["ok"]
        assert race.call("get_status", character="Wren")["lengths"] == 0


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 9) | st.floats() | st.text(max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("game", ["denial-of-service", "deniable"])
def test_arbitrary_requests_never_fault(game):
    table = Table(Campaign(shelf.start(game, game, from_sample=True)), Settings())
    state = table.campaign.state

    def plausible(argument):
        known = [name for _, name in state.spellings(argument.slot or "")] or argument.item.get("enum")
        fields = [*type(state.characters[0]).model_fields, *type(state.settings).model_fields]
        return st.sampled_from(known or (fields if argument.item.get("type") == "string" else [1, 3, [2, 5]]))

    def requests(tool):
        values = {
            a.name: st.one_of(plausible(a), plausible(a).map(lambda v: v), VALUES) for a in tool.arguments.values()
        }
        required = {name: value for name, value in values.items() if tool.arguments[name].required}
        optional = {name: value for name, value in values.items() if name not in required}
        args = st.fixed_dictionaries(required, optional=optional)
        return st.fixed_dictionaries({"call": st.just(tool.name), "args": args})

    calls = st.one_of([requests(tool) for tool in table.game.tools.values()])
    talk = st.fixed_dictionaries({"say": st.text()}, optional={"speaker": st.text(), "overheard": st.booleans()})

    @hypothesis_settings(max_examples=600)
    @given(st.binary() | (calls | talk | VALUES).map(lambda request: json.dumps(request).encode()))
    def check(line):
        response, sink = pipe.respond(table, line), io.BytesIO()
        pipe.write(sink, response)
        assert "fault of its own" not in json.loads(sink.getvalue()).get("error", "")

    check()
    assert Campaign(table.campaign.path).state == table.campaign.state
