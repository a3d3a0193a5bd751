import json

import pytest

from tablehand.rules.deniable.dossier import FILES_AT_HAND
from tablehand.tools.calls import Call
from tablehand.tools.chronicle import chronicle
from tests.tools.deniable.builds import finish_scenes, roll


def everything_shown(play, results):
    game, state = play.campaign.game, play.state
    shown = [[result.text, result.data] for result in results]
    shown += [game.situation(state, 0), game.players_view(state, 0), list(chronicle(play.campaign))]
    return json.dumps([*shown, play.do("get_status").text], ensure_ascii=False)


def test_a_brief_seeds_the_dossier_a_clock_and_a_scene(story):
    briefed = story.do("new_mission")
    mission = story.state.mission
    assert all(part in briefed.text for part in (mission.objective, mission.place, mission.complication, "Scene idea"))
    assert {mission.opposition, mission.rival, mission.contact} <= {file.name for file in story.state.dossier}
    assert [(clock.filled, clock.segments) for clock in story.state.clocks] == [(0, 4)]
    assert [call.tool for call in story.refused("new_mission").calls] == ["end_mission", "new_mission"]


def test_the_twist_stays_hidden_until_it_is_revealed(story):
    results = [story.do("new_mission"), roll(story), finish_scenes(story, 3), story.do("suggest_scene")]
    results += [story.do("undo"), story.do("explain"), story.do("recap"), story.do("recap", about="twist")]
    twist = story.state.mission.twist
    assert twist not in everything_shown(story, results)
    assert story.campaign.game.view(story.state, 0)["mission"]["twist"] == twist
    assert results[2].proposed == (Call("reveal_twist"),)
    assert twist in story.do("reveal_twist").text
    assert story.campaign.game.players_view(story.state, 0)["mission"]["twist"] == twist
    story.do("undo")
    assert twist not in everything_shown(story, [story.do("end_mission"), story.do("recap")])


def test_a_mission_runs_from_opening_to_debrief(story):
    story.do("new_mission")
    story.do("add_clock", name="Novel")
    story.do("reveal_twist")
    assert "The decisive scene" in finish_scenes(story, 4).text
    assert "The way out" in finish_scenes(story, 1).text
    assert finish_scenes(story, 1).proposed == (Call("end_mission"),)
    roll(story, dice=[3, 4, 5])
    assert "ends in success after 7 scenes. New thread" in story.do("end_mission", outcome="accomplished").text
    assert (story.sheet("Ida")["xp"], story.state.mission) == (7, None)
    assert [clock.name for clock in story.state.clocks] == ["Novel"]
    for tool in ("end_mission", "reveal_twist"):
        assert story.refused(tool).code == "no_mission"


def test_drawing_briefs_earns_nothing(story):
    for tool in ("new_mission", "suggest_scene", "end_scene", "end_mission"):
        story.do(tool)
    assert story.sheet("Ida")["xp"] == 0


def test_prompts_come_after_the_test_dice_and_impose_nothing(story):
    story.do("new_mission")
    before = story.state
    proposed = set()
    for _ in range(12):
        record = story.attempt("roll_skill", character="Ida", skill="Fight", target_number=40, stakes="the bridge")
        result = record.outcome
        assert [(6, face) for face in result.data["dice"]] == list(record.call.draws[:3])
        assert result.data["total"] == sum(result.data["dice"]) + 2
        assert result.text.startswith("Ida tests Fight against 40. At stake: the bridge. Dice:")
        assert result.data["facts"][-1]["text"] in result.text
        proposed |= {call.tool for call in result.proposed}
    assert proposed == {"add_injury", "tick_clock"}
    assert (story.state.characters, story.state.clocks) == (before.characters, before.clocks)


@pytest.mark.parametrize(
    ("skill", "dice", "occasion"),
    [
        ("Will", [6, 6, 2], "boon"),
        ("Will", [1, 1, 2], "mishap"),
        ("Notice", [4, 4, 5], "clue"),
        ("Will", [4, 4, 5], None),
    ],
)
def test_what_follows_a_test(story, skill, dice, occasion):
    story.do("new_mission")
    assert roll(story, skill, dice=dice).data["facts"][-1].get("occasion") == occasion


def test_the_story_waits_for_the_answer_about_a_double(story):
    story.do("new_mission")
    assert len(roll(story, dice_total=14, target_number=17).data["facts"]) == 1
    assert story.do("confirm_double", double=True).data["facts"][-1]["occasion"] == "boon"


def test_the_oracle_springs_surprises(story):
    assert "A surprise" in story.do("ask_oracle", question="Alone?", dice=[4, 4, 4]).text


def test_clocks(solo):
    solo.refused("tick_clock")
    solo.do("add_clock", name="Alarm", segments=4)
    solo.refused("add_clock", name="alarm")
    assert solo.do("tick_clock").data["filled"] == 1
    assert solo.do("tick_clock", clock="ALARM", ticks=9).text == "Alarm ticks to 4 of 4: it is full."
    assert solo.do("tick_clock").idle
    assert solo.do("tick_clock", ticks=-3).data["filled"] == 1
    assert solo.do("add_clock", name="Manhunt").data["segments"] == 6
    assert solo.refused("tick_clock").choices == ("Alarm", "Manhunt")
    solo.do("remove_clock", clock="Alarm")
    assert [clock.name for clock in solo.state.clocks] == ["Manhunt"]


def test_the_missions_clock_brings_a_reckoning(story):
    story.do("new_mission")
    assert story.do("tick_clock", ticks=4).data["facts"][-1]["occasion"] == "reckoning"


def test_a_long_campaign_keeps_its_state_small_and_forgets_nobody(story):
    story.do("add_to_dossier", name="Alec Fenwick", text="sold us the harbour plans")
    story.do("add_to_dossier", name="fenwick", kind="contact", text="limps")
    briefs = []
    for _ in range(25):
        briefs.append(story.do("new_mission").data)
        finish_scenes(story, 2)
        story.do("end_mission")
    assert len(story.state.dossier) <= FILES_AT_HAND + 4
    assert len(story.state.model_dump_json()) < 15_000
    assert len({brief["codename"] for brief in briefs}) == len({brief["place"] for brief in briefs}) == 25
    told = story.do("recap", about="Fenwick").text
    assert "harbour plans" in told
    assert "Alec Fenwick: limps" in told


def test_a_closed_thread_lives_on_in_the_journal(solo):
    solo.do("add_to_dossier", name="the red van", kind="lead")
    assert "Open threads: the red van" in solo.do("get_status").text
    solo.do("close_thread", name="red van", text="only a florist")
    assert solo.state.dossier == []
    assert "florist" in solo.do("recap", about="red van").text


def test_renaming_and_removing_reach_the_dossier_and_the_brief(story):
    contact = story.do("new_mission").data["contact"]
    story.do("add_npc", name=contact)
    story.do("rename", character=contact, name="Moth")
    assert story.state.mission.contact == "Moth"
    assert "your contact" in story.do("get_status", character="Moth").text
    story.do("remove", character="Moth")
    assert "Moth" not in [file.name for file in story.state.dossier]


def test_the_recap_says_each_thing_once(story):
    story.do("add_note", text="The drop is under the bench")
    objective = story.do("new_mission").data["objective"]
    story.campaign.tell("player", "I take the stairs")
    roll(story, dice=[3, 4, 5])
    told = story.do("recap").text
    assert told.count(objective) == told.count(story.state.scene_idea) == told.count("under the bench") == 1
    assert "I take the stairs. Ida tested Tactics and passed, 12 against 11." in told


def test_avoiding_a_subject_changes_a_hidden_twist_and_offers_a_new_brief(story):
    story.do("new_mission")
    mission = story.state.mission
    word = max(mission.twist.replace(".", " ").replace(",", " ").split(), key=len)
    story.do("avoid_subject", subject=word)
    assert word not in story.state.mission.twist
    assert [call.tool for call in story.do("avoid_subject", subject=mission.place).proposed] == [
        "end_mission",
        "new_mission",
    ]
    assert not story.campaign.game.suits(story.state, f"You arrive in {mission.place}.")
    assert story.do("allow_subject", subject=word).data["avoided"] == [mission.place]
    assert mission.place not in story.do("avoid_subject", subject=mission.place).public_text


@pytest.mark.parametrize("call", [Call("avoid_subject", {"subject": "rain"}), Call("set_tone", {"tone": "grim"})])
def test_only_the_player_sets_the_bounds(story, call):
    assert story.campaign.play([call], actor="model")[0].outcome.code == "person_only"
