"""What the model is told, and how much."""

import json

import pytest

from tablehand.assistant.agent.policy import load_policy
from tablehand.assistant.agent.schemas import tool_schemas
from tablehand.tools.calls import Call
from tablehand.tools.dice import RandomDice
from tablehand.tools.games import load_game
from tablehand.tools.registry import Effect
from tests.support.llm_server import text

GAMES = ["denial-of-service", "deniable"]
# At the 3.2 bytes a token that SmolLM2's small vocabulary needs, this leaves a 4k context room for the reply.
MAX_REQUEST_BYTES = 12_500


def briefing(seat, words):
    seat.ask(words, text("Quite so."))
    return seat.server.requests[-1].body["messages"][1]["content"]


def grow(seat, scenes):
    for number in scenes:
        note = Call("add_note", {"text": f"Clue {number}: the courier {'went on and on ' * 30}"})
        seat.table.call(note, Call("add_npc", {"name": f"Courier {number}"}), Call("start_scene"))


@pytest.mark.parametrize("game", GAMES)
def test_the_prompt_has_a_stable_prefix_and_stays_small(seat, game):
    table = seat(game)
    table.campaign.dice = type(table.campaign.dice)(RandomDice(1))
    table.command("new_mission")
    for scenes in (range(10), range(10, 100)):
        grow(table, scenes)
        briefing(table, "Where did the courier go?")

    young, old = table.server.requests
    assert (young.body["tools"], young.body["messages"][0]) == (old.body["tools"], old.body["messages"][0])
    assert old.size < min(young.size * 1.03, MAX_REQUEST_BYTES)


def test_an_old_note_and_an_old_npc_come_back_when_they_are_named(squad):
    squad.do("add_note", text="Fenwick forged the passes")
    grow(squad, range(20))

    told = briefing(squad, "Would Fenwick know the combat bot?")
    assert "Fenwick forged the passes" in told
    assert "Combat Bot: health 6" in told


def test_the_solo_gm_knows_the_brief_the_twist_the_tone_and_what_to_avoid(solo):
    solo.campaign.dice = type(solo.campaign.dice)(RandomDice(1))
    solo.do("set_tone", tone="gritty")
    solo.do("avoid_subject", subject="spiders")
    solo.do("new_mission")

    told, mission = briefing(solo, "I look around"), solo.state.mission
    for part in (mission.objective, mission.twist, "gritty", "avoided: spiders", "hard 14", "Stealth 4"):
        assert part in told


@pytest.mark.parametrize("key", GAMES)
def test_schemas_are_flat_and_hide_what_is_a_persons_alone(key):
    schemas = json.dumps(tool_schemas(load_game(key)))

    for hidden in ("undo", "set_value", "change_setting", "overrule", "progress", "anyOf", "$ref"):
        assert f'"{hidden}"' not in schemas


@pytest.mark.parametrize("key", GAMES)
def test_the_policy_keeps_up_with_the_tools(key):
    game, policy = load_game(key), load_policy(key)

    assert policy.tools.keys() <= game.tools.keys()
    for tool in game.tools.values():
        rules = policy.of(tool.name)
        assert rules.cues or tool.person_only or tool.effect is Effect.READS, tool.name
        assert {*rules.values, *rules.said, *rules.free, *rules.among, *rules.gm_picks} <= tool.arguments.keys()
        assert not any(tool.arguments[name].required for name in rules.omit if name in tool.arguments)
