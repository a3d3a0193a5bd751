"""`tablehand serve` as a plain HTTP client meets it."""

import io
import json
import socket
from urllib.parse import parse_qs, urlsplit

import pytest
import segno
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tablehand.assistant.page.access import Role
from tablehand.assistant.page.actions import ACTIONS
from tablehand.assistant.page.app import MAX_BODY_BYTES
from tablehand.assistant.page.server import announce, room_address
from tablehand.config.places import state_folder
from tests.support.browser import Served, picture_in
from tests.support.pipe import tablehand

GAME = "deniable"
OPERATIVE = "Ines Calloway"


def token(address):
    return parse_qs(urlsplit(address).query)["token"][0]


def live(address, **options):
    return connect(address.replace("http", "ws", 1), proxy=None, **options)


def test_it_prints_two_addresses_and_keeps_their_tokens_private(serve_afresh):
    served = serve_afresh(GAME)
    addresses = served.gm, served.players
    assert all(urlsplit(address).hostname == "127.0.0.1" for address in addresses)
    assert all(OPERATIVE in served.client.get(address).text for address in addresses)
    assert token(served.gm) != token(served.players)
    with pytest.raises(InvalidStatus):
        live(served.address("/live"), origin="http://other.test")
    more, logged = served.stop()
    assert more == ""
    for secret in map(token, addresses):
        assert secret not in logged
        assert secret.encode() not in served.path.read_bytes()
    assert [path.stat().st_mode & 0o777 for path in state_folder().glob("page-token-*")] == [0o600, 0o600]
    served.start()
    assert (served.gm, served.players) == addresses


def test_only_the_gms_token_opens_the_gms_routes(serve):
    served = serve(GAME)
    bare = served.gm.partition("?")[0]
    for like in (bare, f"{bare}?token=", f"{bare}?token=é", served.gm[:-1], served.players):
        for path in ("/", "/invitation", "/invitation.svg"):
            assert served.client.get(served.address(path, like)).status_code == 403
        for action in ACTIONS:
            assert served.client.post(served.address(f"/api/{action}", like), json={}).status_code == 403
        with pytest.raises(InvalidStatus):
            live(served.address("/live", like))
    assert served.client.get(served.address("/players", bare)).status_code == 403
    assert served.client.post(served.players, json={}).status_code == 405
    assert served.client.post(served.address("/players/api/call", served.players), json={}).status_code == 404
    assert served.client.get(f"{bare}static/%2e%2e/access.py").status_code == 404
    assert not served.client.cookies


def test_the_players_line_carries_nothing_back(serve):
    served = serve(GAME)
    with live(served.address("/players/live", served.players)) as line:
        assert json.loads(line.recv())["feed"] == []
        line.send('{"tool": "new_mission"}')
        with pytest.raises(ConnectionClosed):
            list(iter(line.recv, None))


def test_a_foreign_host_or_origin_is_refused(serve):
    served = serve(GAME)
    note = {"tool": "add_note", "args": {"text": "planted"}}
    for headers in (
        {"Host": "other.test"},
        {"Host": f"localhost.other.test:{served.port}"},
        {"Host": "other.test", "Origin": "http://other.test"},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{served.port + 1}"},
    ):
        assert served.client.get(served.gm, headers=headers).status_code == 403
        assert served.client.post(served.address("/api/call"), json=note, headers=headers).status_code == 403
    page = served.client.get(served.gm, headers={"Host": f"localhost:{served.port}"})
    assert picture_in(page.text)["feed"] == []
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert page.headers["referrer-policy"] == "no-referrer"


def test_a_bad_request_gets_one_sentence_and_the_server_goes_on(serve_afresh):
    served = serve_afresh(GAME)
    say = served.address("/api/say")
    assert served.client.post(say, content=b" " * (MAX_BODY_BYTES + 1)).status_code == 413
    assert served.client.post(say, content=iter([b" " * MAX_BODY_BYTES] * 2)).status_code == 413
    for body in (b"", b"[]", b"\xff", b"[" * 5000, b'{"text": 3}', b'{"text": "\\ud800"}', b'{"text": "", "room": 1}'):
        response = served.client.post(say, content=body)
        assert (response.status_code, response.json()["error"].count("\n")) == (400, 0), body
    assert "smaller parts" in served.ask("say", text="a" * 10_001)["error"]
    assert "no such action" in served.ask("nothing")["error"]
    assert "no tool" in served.ask("call", tool="nothing")["refusal"]
    assert "no longer" in served.ask("open_campaign", handle=str(served.path))["error"]
    served.call("new_mission")
    assert "Traceback" not in served.stop()[1]


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = tablehand("serve", "--campaign", tmp_path / "new.tablehand", "--game", GAME, "--port", port)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr == f"Port {port} is in use or reserved: choose another with --port.\n"
    assert not list(tmp_path.iterdir())


def test_a_campaigns_name_cannot_choose_its_folder(tmp_path):
    with Served() as served:
        assert served.ask("start_campaign", game=GAME, name=f"../../{tmp_path.name}/x") == {}
        (campaign,) = served.ask("campaigns")["campaigns"]
    assert campaign["open"]
    assert "/" not in campaign["name"] + campaign["handle"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("shared", [True, False])
def test_the_room_gets_a_qr_code_of_the_players_view_on_stderr(capsys, shared):
    announce({Role.GM: "for-the-gm", Role.PLAYERS: "for-the-players"}, shared=shared)
    code, printed = io.StringIO(), capsys.readouterr()
    segno.make("for-the-players").terminal(code, compact=True)
    assert printed.out == "for-the-gm\nfor-the-players\n"
    assert (code.getvalue() in printed.err) == shared


@pytest.mark.parametrize(
    ("own", "ipv6", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"], False, "192.168.1.20"),
        (["127.0.0.1", "172.17.0.1", "10.0.0.7", "fd00::7"], False, "10.0.0.7"),
        (["::1", "fe80::1", "10.0.0.7", "fd00::7"], True, "fd00::7"),
        (["127.0.0.1"], False, "127.0.0.1"),
    ],
)
def test_the_room_is_given_the_home_networks_address(own, ipv6, chosen):
    assert room_address(own, ipv6=ipv6) == chosen
