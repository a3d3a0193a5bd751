import pytest

from tablehand.tools.chronicle import chronicle
from tests.tools.deniable.builds import finish_scenes, roll


def paragraphs(play):
    return "".join(chronicle(play.campaign)).strip().split("\n\n")[2:]


def test_an_idea_opens_its_own_scene_and_only_if_it_was_played(story):
    story.do("new_mission")
    story.do("suggest_scene")
    first = story.state.scene_idea
    story.campaign.tell("player", "I wait.")
    story.do("end_scene")
    second = story.state.scene_idea
    story.campaign.tell("player", "I run.")
    story.do("end_scene")
    story.do("end_mission")
    story.campaign.tell("player", "I go home.")
    heading, brief, *middle, debrief, last_heading, last = paragraphs(story)
    assert (heading, last_heading, last) == ("## Scene 1", "## Scene 3", "I go home.")
    assert middle == [f"*{first}*", "I wait.", "## Scene 2", f"*{second}*", "I run."]
    assert "Complication" in brief
    assert "clock stands" not in brief
    assert "is over after 2 scenes" in debrief
    assert "Say" not in debrief


def test_a_scene_started_in_one_step_has_its_idea_and_a_titled_one_has_none(story):
    story.do("new_mission")
    story.campaign.tell("player", "I wait.")
    story.do("start_scene")
    idea = story.state.scene_idea
    story.campaign.tell("player", "I run.")
    story.do("end_scene")
    story.do("start_scene", title="Home")
    story.campaign.tell("player", "I sleep.")
    assert paragraphs(story)[-5:] == ["## Scene 2", f"*{idea}*", "I run.", "## Scene 3: Home", "I sleep."]


def test_the_chronicle_leaves_out_advice_and_tallies(solo):
    solo.do("add_injury", character="Ida", severity="minor", name="cut hand")
    solo.do("ask_oracle", question="is it deep", dice=[2, 5, 5])
    solo.do("set_value", character="Ida", field="xp", value=10)
    solo.do("level_up", character="Ida", perk="Ghost")
    solo.do("end_scene")
    assert paragraphs(solo)[1:] == [
        "> Ida takes a minor injury: cut hand.",
        "> “Is it deep?” Oracle, even: 2+5+5 = 12, yes from 11. Yes.",
        "> Ida reaches level 2. New perk: Ghost (+1 Stealth).",
    ]


def test_undoing_a_scenes_end_does_not_repeat_its_idea(story):
    story.do("new_mission")
    ended = finish_scenes(story, 1).text
    idea = story.state.scene_idea
    assert ended.endswith(idea)
    assert idea not in story.do("undo").text


@pytest.mark.parametrize(("double", "verdict"), [(True, "passed on double sixes"), (False, "failed")])
def test_the_recap_tells_a_roll_once_as_its_double_settled_it(solo, double, verdict):
    assert roll(solo, dice_total=14, target_number=17).text.endswith("Failure on the total.")
    assert solo.do("recap").data["events"] == ["Ida tested Tactics and failed, 14 against 17."]
    solo.do("confirm_double", double=double)
    assert solo.do("recap").data["events"] == [f"Ida tested Tactics and {verdict}, 14 against 17."]


@pytest.mark.parametrize(
    ("about", "empty", "told"),
    [
        ("the dossier", "The dossier is empty.", "People: Otto. Organisations: Zenith. Open threads: the van."),
        ("open threads", "No thread is open.", "The van: seen twice."),
        ("Clocks", "No clock is running.", "Clocks: Alarm 0 of 6."),
    ],
)
def test_the_recap_lists_what_is_in_play(solo, about, empty, told):
    assert solo.do("recap", about=about).text == empty
    solo.do("add_npc", name="Otto")
    solo.do("add_to_dossier", name="Otto")
    solo.do("add_to_dossier", name="Zenith", kind="organisation")
    solo.do("add_to_dossier", name="the van", kind="thread", text="seen twice")
    solo.do("add_clock", name="Alarm")
    assert solo.do("recap", about=about).text == told


def test_the_recap_gives_the_brief_unless_a_file_has_that_name(story):
    assert "No mission is running" in story.do("recap", about="my mission").text
    objective = story.do("new_mission").data["objective"]
    told = story.do("recap", about="my mission").text
    assert objective in told
    assert story.state.mission.twist not in told
    story.do("add_to_dossier", name="the Mission", kind="organisation", text="a soup kitchen")
    assert "soup kitchen" in story.do("recap", about="the Mission").text


def test_a_declined_twist_does_not_hold_up_the_debrief(story):
    story.do("new_mission")
    assert [call.tool for call in finish_scenes(story, 6).proposed] == ["end_mission"]


def test_a_sheet_counts_injuries_in_good_english_and_says_when_nothing_is_carried(solo):
    solo.do("lose_item", character="Ida", item="Skeleton Key")
    for severity in ("minor", "significant"):
        solo.do("add_injury", character="Ida", severity=severity)
    told = solo.do("get_status", character="Ida").text
    assert "1 significant and 1 minor injury." in told
    assert "Equipment: none." in told
