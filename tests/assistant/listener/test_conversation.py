import pytest

from tablehand.assistant.dialogue import OVERHEARD_YES_S

SNEAK = "Vesper slips past the cameras without a trace"


def test_a_correction_replaces_the_step(squad):
    squad.say("Kestrel takes five harm")
    (record,) = squad.say("no, make that two").calls
    assert record.call.amends == 0
    assert squad.health("Kestrel") == 5
    assert squad.campaign.state.character("Kestrel").integrity == 4


def test_a_correction_keeps_the_dice(squad):
    squad.dice.faces = [6, 1]
    squad.say("Kestrel rolls Breach Protocol")
    (record,) = squad.say("Sorry, I meant Dee").calls
    assert (record.call.args["character"], record.outcome.data["dice"]) == ("Unit Nine", [6, 1])


def test_a_correction_finds_its_call_among_several(squad):
    squad.say("Three harm to Kestrel and two to Unit Nine")
    squad.say("Sorry, Kestrel takes four, not three")
    assert (squad.health("Kestrel"), squad.health("Unit Nine")) == (3, 5)


def test_a_slip_is_mended_within_a_sentence(squad):
    assert squad.calls("Kestrel takes three, no, sorry, two harm") == [
        ("apply_harm", {"character": "Kestrel", "harm": 2})
    ]


@pytest.mark.parametrize("echo", ["So that's two harm", "Okay, two harm on Kestrel, got it", "Kestrel takes two harm"])
def test_an_overheard_echo_is_not_applied_twice(squad, echo):
    squad.say("Kestrel takes two harm", overheard=True)
    squad.say(echo, overheard=True)
    assert squad.health("Kestrel") == 5


@pytest.mark.parametrize(
    ("again", "overheard"), [("Kestrel takes another two", True), ("Kestrel takes two harm", False)]
)
def test_a_second_hit_is_applied(squad, again, overheard):
    squad.say("Kestrel takes two harm", overheard=overheard)
    squad.say(again, overheard=overheard)
    assert squad.health("Kestrel") == 3


def test_saying_that_a_hit_reboots_someone_costs_no_second_reboot(squad):
    squad.say("Kestrel takes five harm, so he reboots")
    squad.say("Kestrel reboots", overheard=True)
    assert squad.campaign.state.character("Kestrel").integrity == 3


def test_an_overheard_yes_counts_only_at_once(squad):
    squad.say(SNEAK)
    squad.say("anyone want tea?", overheard=True)
    assert not squad.say("yeah", overheard=True).calls
    squad.say(SNEAK)
    squad.clock.now += OVERHEARD_YES_S + 1
    assert not squad.say("yeah", overheard=True).calls
    squad.say(SNEAK)
    assert squad.calls("yeah", overheard=True) == [("roll_move", {"character": "Vesper", "move": "Ghost Entry"})]


def test_a_no_drops_the_proposal(squad):
    squad.say(SNEAK)
    assert squad.read("no thanks").declined
    squad.say("no thanks")
    assert not squad.say("yes").calls


def test_a_proposal_has_its_target_number_and_can_be_changed(solo):
    (proposed,) = solo.say("I creep past the guard").proposed
    assert proposed.args == {"character": "Mara Voss", "skill": "Stealth", "target_number": 11}
    assert solo.calls("yes, but make it hard") == [("roll_skill", proposed.args | {"target_number": 14})]


def test_do_it_anyway_overrules(squad):
    squad.say("Start contemplation")
    assert not squad.say("Kestrel rolls Breach Protocol").calls[0].ok
    assert squad.say("do it anyway").calls[0].ok


def test_missing_details_are_asked_for_one_at_a_time(squad):
    assert squad.say("Apply some damage").question.argument == "character"
    assert squad.say("Kestrel and Vesper").question.argument == "harm"
    assert [args["character"] for _, args in squad.calls("three")] == ["Kestrel", "Vesper"]


def test_real_dice_answer_a_request_for_them(squad):
    squad.do("change_setting", setting="physical_dice", value=True)
    assert squad.say("Kestrel, roll Breach Protocol", overheard=True).question.argument == "dice"
    assert squad.calls("four and a three", overheard=True)[0][1]["dice"] == [4, 3]


def test_the_question_about_a_double_takes_a_yes(solo):
    assert solo.say("I rolled a total of 15 on Shoot").question.argument == "double"
    assert solo.calls("yes") == [("confirm_double", {"double": True})]


@pytest.mark.parametrize("said", ["one and two", "I pick extra harm and avoid retaliation", "the first and the second"])
def test_picks_follow_a_hit(squad, said):
    squad.say("Vesper rolled a five and a six on Hostile Action")
    assert squad.calls(said) == [("choose", {"character": "Vesper", "options": [1, 2]})]


def test_why_explains_the_last_result(squad):
    squad.say("Kestrel rolls Breach Protocol")
    assert squad.calls("why?") == [("explain", {})]


@pytest.mark.parametrize("said", ["flibber the wotsit", "do it anyway", "yes", "help"])
def test_typed_words_that_lead_nowhere_get_a_hint_and_overheard_ones_silence(squad, said):
    assert "Try something like" in squad.say(said).reply
    assert squad.say(said, overheard=True).reply == ""


def test_the_wake_name_addresses_overheard_talk(table_of):
    talk = table_of("squad", wake_name="Murder Bot")
    assert talk.say("Hey murderbot, apply some damage", overheard=True).question


def test_fiction_in_a_solo_game_is_story(solo):
    reading = solo.read("I order a coffee and watch the rain")
    assert (reading.story, reading.calls, reading.proposed) == (True, (), ())


@pytest.mark.parametrize("overheard", [False, True])
@pytest.mark.parametrize(
    "said",
    ["she can still take two more", "Kestrel can stand another three", "two more hits like that", "felt more like six"],
)
def test_sizing_a_hit_up_changes_nothing(squad, said, overheard):
    squad.say("Kestrel takes three harm")
    squad.say(said, overheard=overheard)
    assert squad.health("Kestrel") == 4


@pytest.mark.parametrize("overheard", [False, True])
def test_a_question_with_a_name_in_it_is_no_answer_to_who(squad, overheard):
    assert squad.say("Switch on the Signal Masker").question
    squad.say("Where did Kestrel go?", overheard=overheard)
    assert squad.campaign.state.person("Kestrel").in_use == []
    squad.say("Switch on the Signal Masker")
    assert squad.calls("How about Kestrel?", overheard=overheard)[0][0] == "use_gear"
