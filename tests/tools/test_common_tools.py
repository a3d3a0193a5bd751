import pytest


@pytest.mark.parametrize(
    ("expression", "faces", "text", "total"),
    [
        ("2d6 + 1", [4, 3], "2d6+1: 4+3, +1 = 8.", 8),
        ("D20", [17], "d20: 17.", 17),
        ("d%", [100], "d%: 100.", 100),
        ("4d6kh3", [2, 6, 1, 5], "4d6kh3: 2+6+5 (dropping 1) = 13.", 13),
        ("2d20kl1", [9, 3], "2d20kl1: 3 (dropping 9) = 3.", 3),
        ("d8-2d4-1", [8, 1, 2], "d8-2d4-1: 8-1-2, -1 = 4.", 4),
    ],
)
def test_free_dice_show_their_working(race, expression, faces, text, total):
    race.dice.faces += faces
    for result in race.do("roll_dice", expression=expression), race.do("roll_dice", expression=expression, dice=faces):
        assert (result.text, result.data["dice"], result.data["total"]) == (text, faces, total)


@pytest.mark.parametrize("expression", ["7", "2d", "d1", "0d6", "101d6", "d1001", "2d6k3", "2d6*2", "2d6 1", "9" * 99])
def test_impossible_expressions_are_refused(race, expression):
    assert race.refused("roll_dice", expression=expression).code == "bad_expression"


@pytest.mark.parametrize(
    ("odds", "total", "answer", "rider"),
    [
        ("even", 11, "yes", "but"),
        ("fifty fifty", 10, "no", "but"),
        ("even", 15, "yes", "and"),
        ("even", 6, "no", "and"),
        ("likely", 10, "yes", None),
        ("very_unlikely", 12, "no", None),
    ],
)
def test_the_oracle_answers_by_its_odds(race, odds, total, answer, rider):
    data = race.do("ask_oracle", question="Is there wind?", odds=odds, dice_total=total).data
    assert (data["answer"], data["rider"]) == (answer, rider)


@pytest.mark.parametrize(("tool", "args"), [("roll_dice", {"expression": "d8"}), ("ask_oracle", {"question": "Wind?"})])
def test_a_campaign_can_always_ask_for_physical_dice(race, tool, args):
    race.do("change_setting", setting="physical dice", value="on")
    assert race.refused(tool, **args).argument == "dice"


def test_a_second_group_carries_on_the_numbers_and_hides_its_health(race):
    race.do("add_npc", name="Pirate", count=2)
    result = race.do("add_npc", name="Pirate", count=2, health=9)
    assert result.data["names"] == ["Pirate 3", "Pirate 4"]
    assert result.public_text == "Pirate 3 and Pirate 4 join the story."
    assert race.refused("get_status", character="Pirate").choices == ("Pirate 1", "Pirate 2", "Pirate 3", "Pirate 4")


def test_names_and_aliases_stay_distinct(race):
    race.do("add_alias", character="Wren", alias="Birdie")
    assert race.sheet("birdie")["name"] == "Wren"
    assert race.refused("add_npc", name="BIRDIE").code == "name_taken"
    assert race.refused("rename", character="Sea Holly", name="wren").code == "name_taken"
    assert race.refused("set_value", character="Sea Holly", field="name", value="Wren").code == "bad_arguments"


def test_the_gm_can_set_a_value_within_its_range_and_undo_it(race):
    assert race.do("set_value", character="Wren", field="Lengths", value="12").data["lengths"] == 12
    assert race.refused("set_value", character="Wren", field="lengths", value=-1).code == "out_of_range"
    race.do("remove", character="Wren")
    race.do("undo", steps=2)
    assert race.sheet("Wren")["lengths"] == 0


def test_an_overrule_is_marked_in_the_log(race):
    race.do("set_value", character="Wren", field="lengths", value=20)
    race.refused("sail", character="Wren", dice=[1])
    race.do("sail", character="Wren", dice=[1], overrule=True)
    assert race.do("explain").text == "Overruled. Wren sails 1 to 21."


def test_a_value_is_explained_by_the_steps_in_force_across_a_rename(race):
    race.do("sail", character="Wren", dice=[2])
    race.do("sail", character="Wren", dice=[6])
    race.do("undo")
    race.do("sail", character="Sea Holly", dice=[5])
    race.do("rename", character="Wren", name="Jay")
    race.do("sail", character="Jay", dice=[1])
    for value in (3, "lengths", None):
        text = race.do("explain", character="Jay", value=value).text
        assert text == "Jay's lengths is 3. In order: Wren sails 2 to 2. Jay sails 1 to 3."


def test_notes_are_recalled_by_name_until_undone(race):
    race.do("add_note", text='Fenwick sold us "rotten" rope')
    race.do("add_note", text="Owes the harbour master", about="Fenwick")
    assert len(race.do("recap", about="fenwick").data["notes"]) == 2
    race.do("undo")
    assert race.do("recap", about="Fenwick").text == 'Scene 1: Fenwick sold us "rotten" rope.'
    assert race.do("recap", about='rope" OR "x').data["notes"] == []


def test_a_recap_keeps_story_and_steps_in_order(race):
    race.do("start_scene", title="The Sound")
    race.campaign.tell("player", "The fog lifts")
    race.do("sail", character="Wren", dice=[2])
    assert race.do("recap").data["events"][-2:] == ["The fog lifts.", "Wren sails 2 to 2."]


def test_narration_makes_a_scene_count(race):
    race.campaign.tell("player", "The fog lifts")
    race.do("end_scene")
    assert race.state.scene.eventful


def test_a_random_character_is_made_on_the_campaigns_dice(race):
    race.dice.faces += [2, 2]
    race.do("random_character")
    assert race.sheet("Gannet")["rig"] == "ketch"


@pytest.mark.parametrize(
    ("tool", "args", "words"),
    [
        ("rename", {"character": "Wren", "name": {"name": "Oar", "bonus": 2}}, "Rename Wren to Oar (bonus 2)"),
        ("start_scene", {}, "Start a new scene"),
        ("start_scene", {"title": "[{Fog}]"}, "Start a new scene: [{Fog}]"),
        ("add_npc", {"name": "Tug", "health": 4, "machine": True}, "Add Tug as an NPC (health 4, machine)"),
    ],
)
def test_a_proposal_words_every_argument(race, tool, args, words):
    assert race.campaign.game.tool(tool).propose(args) == words


def test_ending_a_scene_twice_changes_nothing_the_second_time(race):
    race.do("end_scene")
    assert race.do("end_scene").idle
    assert race.state.scene.number == 1


@pytest.mark.parametrize(("hours", "minutes", "words"), [(0.01, 0, "under a minute"), (0.0166, 1, "1 minute")])
def test_less_than_a_minute_is_not_rounded_up_to_one(race, hours, minutes, words):
    assert race.do("pass_time", hours=hours).text == f"Time passes: {words}."
    assert race.state.clock_minutes == minutes


def test_a_recap_gives_the_oracles_question_with_its_answer(race):
    race.do("ask_oracle", question="Is the tide with us?", dice=[6, 5, 2])
    assert race.do("recap").data["events"] == ["“Is the tide with us?” The oracle said yes."]


def test_a_total_is_explained_by_the_roll_that_made_it(race):
    race.do("roll_dice", expression="2d6+1", dice=[4, 4])
    race.do("roll_dice", expression="d6", dice=[2])
    assert race.do("explain", value="9").text == "2d6+1: 4+4, +1 = 9."
