"""What a recogniser does to talk: slips, doubts, and sentences in two pieces."""

import pytest


@pytest.mark.parametrize(
    ("heard", "amount"),
    [
        ("kestrel takes to harm", 2),
        ("kestrel takes for damage", 4),
        ("Kestrel takes, five. Harm", 5),
        ("ate harm to kestrel", 8),
    ],
)
def test_misheard_numbers(squad, heard, amount):
    assert squad.calls(heard, spoken=True) == [("apply_harm", {"character": "Kestrel", "harm": amount})]


def test_dice_that_ran_into_their_article(squad):
    assert squad.calls("kestrel got a4 and a3 on breech protocol")[0][1]["dice"] == [4, 3]


def test_to_harm_is_not_always_two_harm(squad):
    assert squad.say("Kestrel is not trying to harm anyone", overheard=True).reply == ""


@pytest.mark.parametrize(
    ("said", "doubt"),
    [("Kestrel takes five harm", "five"), ("Kestrel takes five harm", "kestrel"), ("Add an NPC called Raffi", "raffi")],
)
def test_a_doubtful_number_or_name_waits_for_a_yes(squad, said, doubt):
    reading = squad.read(said, spoken=True, doubtful=frozenset({doubt}))
    assert (reading.calls, reading.proposed) == ((), squad.read(said).calls)


@pytest.mark.parametrize(
    "said",
    [
        "Kestrel",
        "Kestrel takes",
        "Take your gets",
        "Heal Kestrel",
        "Kestrel takes three",
        "Kestrel rolls Hostile Action with",
        "If she stays there",
    ],
)
def test_the_start_of_a_command_is_unfinished(squad, said):
    assert squad.read(said, spoken=True, overheard=True).unfinished


@pytest.mark.parametrize(
    "said",
    [
        "Kestrel takes three harm.",
        "Next round.",
        "Is there any more tea?",
        "Nyilo activates Overdrive.",
        "Somebody got a total of eight on Null Cascade.",
    ],
)
def test_a_whole_sentence_is_not_unfinished(squad, said):
    assert not squad.read(said, spoken=True, overheard=True).unfinished


@pytest.mark.parametrize(
    ("first", "second", "args"),
    [
        ("Vesper takes four harm.", "Armour piercing.", {"character": "Vesper", "harm": 4, "armour_piercing": True}),
        (
            "Vesper, so that's four harm.",
            "I'm a piercing.",
            {"character": "Vesper", "harm": 4, "armour_piercing": True},
        ),
        (
            "Kestrel rolls Breach Protocol.",
            "With plus one.",
            {"character": "Kestrel", "move": "Breach Protocol", "modifier": 1},
        ),
        (
            "We need a new NPC called Supervisor Hale.",
            "Four Health, One Armor.",
            {"name": "Supervisor Hale", "health": 4, "armour": 1},
        ),
        ("Add Ratthi to the NPC list.", "He's only got two hit points.", {"name": "Ratthi", "health": 2}),
    ],
)
def test_late_words_amend(squad, first, second, args):
    squad.say(first, spoken=True, overheard=True)
    (record,) = squad.say(second, spoken=True, overheard=True, continues=True).calls
    assert (record.call.args, record.call.amends) == (args, 0)


def test_a_late_condition_takes_the_command_back(squad):
    squad.say("Kestrel takes three harm.", spoken=True, overheard=True)
    squad.say("If he stays there.", spoken=True, overheard=True, continues=True)
    assert squad.health("Kestrel") == 7


def test_an_early_condition_holds_the_command_off(squad):
    squad.say("If he stays there.", spoken=True, overheard=True)
    assert not squad.say("Kestrel takes three harm.", spoken=True, overheard=True, continues=True).calls


def test_a_second_command_straight_after_the_first_is_its_own(squad):
    squad.say("Kestrel takes three harm.", spoken=True, overheard=True)
    squad.say("Unit Nine takes two harm.", spoken=True, overheard=True, continues=True)
    assert (squad.health("Kestrel"), squad.health("Unit Nine")) == (4, 5)


def test_dice_split_across_a_pause(solo):
    solo.say("I got a two.", spoken=True)
    assert solo.calls("A four and a six on Shoot.", spoken=True, continues=True)[0][1]["dice"] == [2, 4, 6]


@pytest.mark.parametrize(
    "ending", [". Kestrel takes two harm.", ", and Kestrel takes two harm", " Kestrel takes two harm"]
)
def test_a_command_at_the_end_of_a_long_description(squad, ending):
    scenery = "The corridor bends to the left and the lights are failing one by one, and there is water on the floor. "
    said = scenery * 8 + "Something heavy drops from the vent above the door" + ending
    assert squad.calls(said, overheard=True) == [("apply_harm", {"character": "Kestrel", "harm": 2})]


def test_a_late_detail_joins_a_proposal(squad):
    assert squad.say(
        "That's three harm to Vesper.", spoken=True, overheard=True, doubtful=frozenset({"vesper"})
    ).proposed
    [proposal] = squad.say("Armour piercing.", spoken=True, overheard=True, continues=True).proposed
    assert proposal.args == {"character": "Vesper", "harm": 3, "armour_piercing": True}
    squad.say("Yes.", spoken=True, overheard=True, continues=True)
    assert squad.health("Vesper") == 4


def test_a_name_heard_as_plain_words_does_not_fall_to_the_spotlight(squad):
    squad.say("Kestrel, you're up.")
    assert not squad.read("Take your gets, plus two forward.", spoken=True).calls
