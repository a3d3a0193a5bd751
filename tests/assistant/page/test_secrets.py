"""Nothing that is the GM's alone is in any byte that the players' token can fetch."""

import json
import re

from websockets.sync.client import connect

from tests.support.browser import picture_in

END = "The End"
WARDENS_HEALTH = r"(?<![\w.])9[0-4]\d\b"  # as a number of its own, not inside an id or a time


def watch(served):
    return connect(served.address("/players/live", served.players).replace("http", "ws", 1), proxy=None)


def all_sent(served, line):
    served.call("add_npc", name=END)
    messages = [line.recv()]
    while END not in messages[-1]:
        messages.append(line.recv())
    return "".join([*messages, served.client.get(served.players).text])


def test_held_moves_npc_health_and_notes_stay_with_the_gm(serve):
    served = serve("denial-of-service")
    served.call("soft_move", text="zeppelin overhead", harm=3, target="Kestrel", successes=3)
    served.call("roll_move", character="Magpie", move="Hostile Action", dice=[6, 6])
    served.call("next_round")
    served.call("add_npc", name="Warden", health=947, armour=1)
    with watch(served) as line:
        served.call("add_note", text="the captain is a marmoset")
        served.call("apply_harm", character="Warden", harm=4)
        attack = {"move": "Hostile Action", "weapon": "Heavy Impact Gauntlets", "target": "Warden", "dice": [6, 6]}
        served.call("roll_move", character="Bastion", **attack)
        served.call("choose", character="Bastion", options=[1, 2])
        served.call("heal", character="Warden", harm=2)
        served.call("set_value", character="Warden", field="health", value=913)
        for tool in ("undo", "redo", "get_status", "recap", "explain", "end_scene"):
            served.call(tool)
        sent = all_sent(served, line)
    for secret in ("zeppelin", "marmoset"):
        assert secret in served.client.get(served.gm).text
        assert secret not in sent
    assert re.findall(WARDENS_HEALTH, served.client.get(served.gm).text)
    assert re.findall(WARDENS_HEALTH, sent) == []
    assert "Warden" in sent


def test_the_twist_and_notes_stay_with_the_gm(serve):
    served = serve("deniable")
    with watch(served) as line:
        served.call("new_mission")
        served.call("add_note", text="the contact is a marmoset")
        for tool in ("get_status", "recap", "undo", "undo", "redo", "redo"):
            served.call(tool)
        sent = all_sent(served, line)
    mission = picture_in(served.client.get(served.gm).text)["table"]["mission"]
    assert mission["codename"] in sent
    assert json.dumps(mission["twist"])[2:-2] not in sent
    assert "marmoset" not in sent
