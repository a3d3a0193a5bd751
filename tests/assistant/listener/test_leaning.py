"""Words that make sense only after the last step."""

import pytest


@pytest.mark.parametrize("overheard", [False, True])
@pytest.mark.parametrize(
    ("said", "tool", "args"),
    [
        ("Dee was up on the same gantry, so she takes that too", "apply_harm", {"character": "Unit Nine", "harm": 3}),
        ("The tail lashes round and catches him for one more", "apply_harm", {"character": "Kestrel", "harm": 1}),
        ("The bot smashes him for two more", "apply_harm", {"character": "Kestrel", "harm": 2}),
        ("Oh, give him two of them back", "heal", {"character": "Kestrel", "harm": 2}),
        ("You also have to roll Null Cascade", "roll_move", {"character": "Kestrel", "move": "Null Cascade"}),
    ],
)
def test_after_a_hit(squad, said, tool, args, overheard):
    squad.say("Kestrel, you take three harm", overheard=overheard)
    assert squad.calls(said, overheard=overheard) == [(tool, args)]


@pytest.mark.parametrize(
    "said",
    [
        "If Dee stays there she takes it too",
        "Give me my two pencils back",
        "He gets shoved back two",
        "Vesper heard it too",
    ],
)
def test_talk_after_a_hit_changes_nothing(squad, said):
    squad.say("Kestrel takes three harm", overheard=True)
    assert not squad.say(said, overheard=True).calls


@pytest.mark.parametrize(
    ("table", "before", "said", "changed"),
    [
        ("squad", "Vesper gets minus one ongoing", "Forward rather than ongoing", {"kind": "forward"}),
        ("squad", "Vesper takes two harm", "Eh, more like four", {"harm": 4}),
        ("solo", "Significant injury, torn shoulder", "Downgrade it to minor", {"severity": "minor"}),
    ],
)
def test_a_turn_of_phrase_amends_the_step(table_of, table, before, said, changed):
    talk = table_of(table)
    ((_, args),) = talk.calls(before)
    (record,) = talk.say(said).calls
    assert (record.call.amends, record.call.args) == (0, args | changed)


def test_what_is_to_be_kept_is_carried_over(solo):
    solo.say("Roll Burglary against sixteen")
    assert solo.calls("Now roll Stealth, keeping the difficulty")[0][1]["target_number"] == 16
    assert "target_number" not in solo.calls("Roll Will to keep calm")[0][1]


def test_a_number_in_fiction_does_not_change_a_proposal(solo):
    assert solo.say("I creep past the guard").proposed
    assert not solo.say("I ride the escalator to level nine").calls
