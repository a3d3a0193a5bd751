"""Who does what, and whether it is asked for at all, going by how a sentence is built."""

import pytest


@pytest.mark.parametrize("overheard", [False, True])
@pytest.mark.parametrize(
    "said",
    [
        "That oracle is having a laugh at my expense",
        "Mara has plus three in Deceive, the little liar",
        "Her Burglary is plus two",
        "I drive a wedge between the two brothers",
    ],
)
def test_a_remark_changes_nothing(solo, said, overheard):
    assert not solo.read(said, overheard=overheard).calls


@pytest.mark.parametrize("said", ["Ask the oracle if the bridge is watched", "Over to the oracle, is the bridge up"])
def test_the_oracle_still_hears_its_questions(solo, said):
    assert [tool for tool, _ in solo.calls(said)] == ["ask_oracle"]


@pytest.mark.parametrize(
    ("said", "tool", "args"),
    [
        ("You guys are hopeless, activating Siege Mode", "use_gear", {"gear": "Siege Mode"}),
        ("Everybody get clear, Overdrive on", "use_gear", {"gear": "Overdrive"}),
        ("Well, I earned that. Eating two harm.", "apply_harm", {"harm": 2}),
        ("I'm healing one at the workbench", "heal", {"harm": 1}),
    ],
)
def test_a_player_speaks_for_their_own_character(squad, said, tool, args):
    assert squad.calls(said, speaker="Ana", overheard=True) == [(tool, {"character": "Vesper", **args})]


def test_the_patient_is_not_the_medic(squad):
    assert squad.calls("Med protocols, Kestrel is the patient", speaker="Chris") == [
        ("use_gear", {"character": "Oyelaran", "gear": "Medical Protocols", "target": "Kestrel"})
    ]


def test_a_number_that_is_hoped_for_is_not_the_dice(squad):
    reading = squad.read("Kestrel rolls Null Cascade, he needs a nine")
    (call,) = reading.calls or reading.proposed
    assert call.args == {"character": "Kestrel", "move": "Null Cascade"}


def test_a_bonus_that_fits_nowhere_makes_a_proposal(squad):
    reading = squad.read("Kestrel heals two plus three")
    assert ([call.tool for call in reading.proposed], reading.calls) == (["heal"], ())


def test_the_next_thing_rolled_is_forward(squad):
    assert squad.calls("Kestrel, add one to anything you try next") == [
        ("add_modifier", {"character": "Kestrel", "amount": 1, "kind": "forward"})
    ]


def test_a_hesitation_takes_back_a_target_number(solo):
    assert solo.calls("roll notice against ten um twelve")[0][1]["target_number"] == 12


@pytest.mark.parametrize(
    ("said", "tools"),
    [
        ("Jot down that the boat has gone and ask the oracle whether Lucian took it", ["add_note", "ask_oracle"]),
        ("Open a scene in the tram depot with a new NPC named Ottilie", ["start_scene", "add_npc"]),
    ],
)
def test_a_second_command_is_not_swallowed_by_a_note_or_title(solo, said, tools):
    assert [tool for tool, _ in solo.calls(said)] == tools


@pytest.mark.parametrize(
    "said",
    [
        '"Is it done?" Lucian asks. "Not yet," I say.',
        "Petrov smiles.",
        "My brother never forgave me for Trieste.",
        "Lucian says the negatives are in a bakery on Kanal Street.",
        "It takes five hours to cross the marshes in the fog.",
    ],
)
def test_typed_solo_fiction_is_kept(solo, said):
    assert solo.read(said).story


@pytest.mark.parametrize("said", ["Roll Stealth against 14", "Mara takes a minor injury, a split lip"])
def test_a_plain_command_is_not_fiction(solo, said):
    assert not solo.read(said).story


@pytest.mark.parametrize(
    "said",
    [
        "I would say make a Notice check to see if anything was moved",
        "No, that is not how the door works. You have to roll a Notice check to see whether it would open.",
    ],
)
def test_a_check_that_is_called_for_outright_runs(solo, said):
    assert solo.calls(said, overheard=True) == [("roll_skill", {"character": "Mara Voss", "skill": "Notice"})]


def test_things_taken_off_a_pile_are_not_harm(squad):
    assert not squad.say("Take two off the stack, Kestrel", overheard=True).calls


def test_overheard_talk_is_never_taken_for_a_name(squad):
    assert squad.say("Add an NPC").question.argument == "name"
    assert not squad.say("I think we went there", overheard=True).calls
    assert not squad.say("Give Kestrel a nickname", overheard=True).question


def test_a_hit_that_was_forgotten_runs_and_one_that_is_remembered_does_not(squad):
    assert not squad.say("Last session Vesper also took six points of damage", overheard=True).calls
    assert squad.calls("Vesper also took six points of damage", overheard=True) == [
        ("apply_harm", {"character": "Vesper", "harm": 6})
    ]
