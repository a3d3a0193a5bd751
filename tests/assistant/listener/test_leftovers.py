"""Whatever is garbled or left unexplained in a command holds the change back."""

import pytest

from tablehand.assistant.messages import Answer, Utterance
from tablehand.tools.calls import Call


@pytest.mark.parametrize(
    ("said", "speaker"),
    [
        ("Medical Protocols on cover.", "Chris"),
        ("Stabilize Protocols on Pastry.", "Chris"),
        ("Two harm, Bartleby.", "Ana"),
        ("Kestrel and Whisper take two harm.", None),
        ("Two harm to Kestrel and Bartleby.", None),
        ("Kestrel takes two three harm.", None),
        ("Kestrel takes three harm, by armour.", None),
        ("Heal Kestrel to five.", None),
        ("Kestrel takes half of six harm.", None),
        ("Kestrel takes two harm twice.", None),
        ("An hour or two passes.", None),
        ("Vesper switches from Overdrive to Siege Mode.", None),
        ("Kestrel can't heal, two harm.", None),
        ("Kestrel, Ghost Entry, double force.", None),
        ("Kestrel, Ghost Entry, I rolled a five and a sink.", None),
        ("Kestrel, Ghost Entry, Priya and a six.", None),
        ("Kestrel, Ghost Entry, the dice say mine.", None),
        ("Kestrel rolls Ghost Entry plus wan.", None),
        ("Ghost Entry with a penalty.", "Ana"),
        ("Add an NPC called Fenwick, he has four helps.", None),
        ("Add an NPC called fenwicking.", None),
        ("Leave Siege Mode alone for now.", "Ana"),
        ("Three harm to Kestrel, sorry, no, to simple.", None),
        ("Don't undo it, I like how it went.", None),
    ],
)
def test_nothing_changes_in_the_squad(squad, said, speaker):
    assert not squad.read(said, speaker=speaker).calls


@pytest.mark.parametrize(
    "said",
    [
        "Roll Shoot against elephant.",
        "Roll Shoot against forty.",
        "Roll Stealth, difficulty tent.",
        "Lucian takes a minor injury and I run.",
        "The guard takes a significant injury.",
        "I give Petrov a significant injury.",
        "Petrov rolls Notice against me.",
        "Read the last one please.",
        "Last mission, I got a two, a two and a one on Stealth.",
        "That Stealth check in Vienna saved her life.",
    ],
)
def test_nothing_changes_alone(solo, said):
    assert {call.tool for call in solo.read(said).calls} <= {"lookup_rule", "recap"}


def test_an_unknown_name_does_not_fall_to_the_spotlight(squad):
    squad.do("set_spotlight", character="Kestrel")
    assert not squad.read("Poor old lnfist suffers one harm.").calls
    assert squad.calls("Take one harm.") == [("apply_harm", {"character": "Kestrel", "harm": 1})]


def test_an_unusual_target_number_runs_after_a_yes(solo):
    solo.say("Roll Shoot against thirty.")
    assert solo.calls("Yes")[0][1]["target_number"] == 30


@pytest.mark.parametrize(
    ("said", "speaker", "details"),
    [
        ("Hostile Action on the door with my blades.", "Ana", {"weapon": "Monofilament Blades"}),
        ("Ghost Entry past the two cameras.", "Ana", {"move": "Ghost Entry"}),
        ("Kestrel takes three harm before armour.", None, {"harm": 3}),
        ("Ghost Entry with a penalty of two.", "Ana", {"modifier": -2}),
        ("Ghost Entry, add one, he's down.", "Ana", {"modifier": 1}),
        ("Ghost Entry, take two off the dice.", "Ana", {"modifier": -2}),
        ("I got nine off the dice for Ghost Entry.", "Ana", {"dice_total": 9}),
        ("Hit Guard 1 for four. He's behind cover worth two.", None, {"harm": 4, "cover": 2}),
        ("Oyelaran, Hostile Action, Heavy, Impact, gauntlets, Guard 2.", None, {"weapon": "Heavy Impact Gauntlets"}),
        ("Kestrel rolls write, Malware.", None, {"move": "Write Malware"}),
        ("Guard? Two takes three harm.", None, {"character": "Guard 2", "harm": 3}),
        ("Kestrel, Ghost Entry 2-5s.", None, {"dice": [5, 5]}),
        ("Kestrel, Ghost Entry, five and for.", None, {"dice": [5, 4]}),
        ("Is he telling the truth? Roll my Emotional Diagnostics.", "Ana", {"character": "Vesper"}),
        ("The floor is humming. Roll, Breach Protocol, Kestrel.", None, {"character": "Kestrel"}),
        ("Everyone else is safe, but Kestrel, roll Suppress Anomaly.", None, {"character": "Kestrel"}),
        ("I dive in front of Kestrel, Intercept Harm.", "Ana", {"character": "Vesper", "target": "Kestrel"}),
        ("Turn off the Signal Masker on Kestrel.", None, {"character": "Kestrel", "active": False}),
        ("Add an NPC, Guard three.", None, {"name": "Guard 3"}),
        ("Add an NPC called Unit Ten.", None, {"name": "Unit Ten"}),
        ("Add Fenwick To The NPC List.", None, {"name": "Fenwick"}),
    ],
)
def test_what_is_accounted_for_runs(squad, said, speaker, details):
    (call,) = squad.read(said, speaker=speaker).calls
    assert {name: call.args.get(name) for name in details} == details


@pytest.mark.parametrize(
    ("said", "details"),
    [
        ("Roll, shoot against, twelve.", {"skill": "Shoot", "target_number": 12}),
        ("We'll check three twos.", {"skill": "Will", "dice": [2, 2, 2]}),
        ("Stealth check. And I get plus two.", {"skill": "Stealth", "modifier": 2}),
        ("Is the alibi any good? Give me an Investigate check.", {"skill": "Investigate"}),
        ("Last mission was awful, so roll Stealth.", {"skill": "Stealth"}),
    ],
)
def test_one_roll_whatever_the_punctuation(solo, said, details):
    (call,) = solo.read(said).calls
    assert call.args == {"character": "Mara Voss", **details}


def test_heal_the_is_not_health(squad):
    assert squad.calls("Can you heal the doctor two harm?") == [("heal", {"character": "Doctor Imani", "harm": 2})]


def test_a_number_in_a_name_was_not_just_said(squad):
    squad.say("Guard 2 gets plus one forward.")
    assert squad.calls("Two harm, ouch.", speaker="Ana") == [("apply_harm", {"character": "Vesper", "harm": 2})]


def test_a_stat_in_a_turn_of_phrase_is_not_rolled(squad):
    assert "roll_stat" not in {call.tool for call in squad.read("Everyone stay sharp, roll Ghost Entry.").calls}


@pytest.mark.parametrize(
    ("said", "healths"),
    [
        ("Add an NPC called Fenwick with four health and another called Marta with six health.", (4, 6)),
        ("Add two NPCs, Fenwick with four health and Marta with six health.", (4, 6)),
        ("Add NPCs Fenwick and Marta with four health each.", (4, 4)),
    ],
)
def test_each_newcomer_keeps_their_health(squad, said, healths):
    assert len(squad.calls(said)) == 2
    assert (squad.health("Fenwick"), squad.health("Marta")) == healths


def test_a_threat_is_not_recorded_without_its_harm(squad):
    calls = squad.read("Soft move, the turret turns on Kestrel, three harp.").calls
    assert [call.args.get("harm") for call in calls] in ([], [3])


def test_a_clause_that_names_the_patient_belongs_to_the_command(squad):
    [(tool, args)] = squad.calls("Medical Protocols, and the patient is Kestrel.", speaker="Chris")
    assert (tool, args["target"]) == ("use_gear", "Kestrel")


def test_a_word_that_only_sounds_like_a_skill_is_no_second_roll(solo):
    assert [args["skill"] for _, args in solo.calls("We take the stairs in a Fiat, so roll Drive.")] == ["Drive"]


def test_a_number_in_passing_does_not_multiply_a_newcomer(solo):
    solo.say("Add an NPC called Fenwick.")
    assert not solo.read("No, I won't fight him, he's twice my size.").calls


def test_the_sheet_is_not_a_note(solo):
    assert [tool for tool, _ in solo.calls("Cracked ribs. That's significant. Write it on the sheet.")] == [
        "add_injury"
    ]


def test_a_stray_comma_does_not_break_the_dice(squad):
    assert squad.calls("Roll two d, six.") == [("roll_dice", {"expression": "2d6"})]


def test_an_overheard_note_with_nothing_in_it_is_not_taken(squad):
    assert not squad.read("Note okay, 17.", spoken=True, overheard=True).calls
    assert squad.read("Make a note that the door code is 17.", spoken=True, overheard=True).calls


def test_going_on_with_the_story_does_not_rename_a_proposal(solo):
    solo.say("Add a clock called Alarm with four segments")
    solo.table.conclude(Utterance("roll"), Answer(proposed=(Call("tick_clock", {"clock": "Alarm"}),), reply="Tick it?"))
    reading = solo.read("Mara creeps past the sentries")
    assert (reading.calls, [call.tool for call in reading.proposed]) == ((), ["roll_skill"])


@pytest.mark.parametrize(
    "said",
    [
        "Medical Protocols on here.",
        "Add an NPC called father dominant.",
        "Hostile Action, and it one for the surprise.",
    ],
)
def test_what_could_be_misheard_waits_for_a_yes_when_it_was_spoken(squad, said):
    reading = squad.read(said, speaker="Chris", spoken=True)
    assert reading.proposed
    assert not reading.calls


@pytest.mark.parametrize(
    ("said", "doubtful"), [("Switch Vesper's Overdrive on.", "vesper's"), ("Next phase.", "phase")]
)
def test_a_doubtful_owner_or_lone_keyword_waits_for_a_yes(squad, said, doubtful):
    sure, unsure = (squad.read(said, spoken=True, doubtful=frozenset(words)) for words in ((), [doubtful]))
    assert (unsure.calls, unsure.proposed) == ((), sure.calls)
    assert sure.calls


def test_a_name_that_is_also_a_number_can_be_the_dice(squad):
    for said in ("Kestrel, Ghost Entry, the dice came to Nine.", "Kestrel rolls Ghost Entry, dice total Nine"):
        reading = squad.read(said)
        assert [call.args.get("dice_total") for call in reading.calls or reading.proposed] == [9]
