"""What a person states goes through, in one round trip, however they word it."""

import pytest

from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call
from tests.assistant.agent.conftest import OPERATIVE, SQUAD
from tests.support.llm_server import call, text

KESTREL, VESPER, MARA = ({"character": name} for name in ("Kestrel", "Vesper", "Mara Voss"))
ATTACK = VESPER | {"move": "Hostile Action"}
STEALTH = MARA | {"skill": "Stealth"}

AT_THE_TABLE = [
    ("Kestrel takes five harm", "apply_harm", KESTREL | {"harm": 5}),
    ("The turret chews Birdie up for a couple", "apply_harm", KESTREL | {"harm": 2}),
    ("Sorry Ben, you're eating six from the blast.", "apply_harm", {"character": "ben", "harm": "6"}),
    ("Guard two takes a point of damage", "apply_harm", {"character": "Guard 2", "harm": 1}),
    ("That one gets you, Nine, mark off three", "apply_harm", {"character": "Unit Nine", "harm": 3}),
    ("Vesper takes 4, straight through the armour", "apply_harm", VESPER | {"harm": 4, "armour_piercing": True}),
    ("Vesper takes four harm from behind cover", "apply_harm", VESPER | {"harm": 4, "cover": 1}),
    ("Four harm to Vesper, with two cover", "apply_harm", VESPER | {"harm": 4, "cover": 2}),
    ("The big one with the cannons takes three", "apply_harm", VESPER | {"harm": 3}),
    ("Kestrel takes 2 harm", "apply_harm", KESTREL | {"harm": 2, "cover": 0, "armour_piercing": False, "threat": ""}),
    ("Give Vesper two health back", "heal", VESPER | {"harm": 2}),
    ("Reboot Kestrel", "trigger_reboot", KESTREL),
    ("Vesper spends half a day in the capsule", "use_repair_capsule", VESPER | {"hours": 12}),
    ("Vesper kicks on Overdrive", "use_gear", VESPER | {"gear": "overdrive", "active": True}),
    (
        "Kestrel goes with predictive guard",
        "use_gear",
        KESTREL | {"gear": "Multithreaded Processing", "mode": "Predictive guard"},
    ),
    ("Kestrel is at minus one ongoing", "add_modifier", KESTREL | {"amount": -1, "kind": "ongoing"}),
    ("Ana, have +1 on your next roll", "add_modifier", VESPER | {"amount": 1, "kind": "forward"}),
    ("Clear Vesper's modifiers", "clear_modifier", VESPER),
    (
        "Vesper rolls to shoot the bot",
        "roll_move",
        ATTACK | {"target": "Combat Bot", "weapon": "Kinetic Burst Cannons"},
    ),
    ("Hostile Action for Vesper, a five and a three", "roll_move", ATTACK | {"dice": [5, 3]}),
    ("Vesper rolled 4+3 on Hostile Action", "roll_move", ATTACK | {"dice": [4, 3]}),
    ("Vesper rolled boxcars on Hostile Action", "roll_move", ATTACK | {"dice": [6, 6]}),
    ("Two fives for Vesper's Hostile Action", "roll_move", ATTACK | {"dice": [5, 5]}),
    ("Vesper rolled seven, Intercept Harm", "roll_move", VESPER | {"move": "Intercept Harm", "dice_total": 7}),
    ("Vesper rolled a 7 on Intercept Harm", "roll_move", VESPER | {"move": "Intercept Harm", "dice_total": 7}),
    ("The pulse reboots Unit Nine", "trigger_reboot", {"character": "Unit Nine"}),
    ("Double fours for Vesper's Hostile Action", "roll_move", ATTACK | {"dice": [4, 4]}),
    ("Vesper's dice add up to eight, Hostile Action", "roll_move", ATTACK | {"dice_total": 8}),
    ("Vesper, Hostile Action at minus one", "roll_move", ATTACK | {"modifier": -1}),
    ("Kestrel, roll Cool", "roll_stat", KESTREL | {"stat": "Cool"}),
    (
        "Soft move: it aims at Kestrel, three harm if it lands",
        "soft_move",
        {"text": "It aims", "target": "Kestrel", "harm": 3},
    ),
    ("Top of a new round", "next_round", {}),
    ("Start contemplation", "start_contemplation", {}),
    ("How long is left?", "check_timer", {}),
    ("Kestrel picks up a keycard", "gain_item", KESTREL | {"item": "Keycard"}),
    ("Kestrel loses the signal masker", "lose_item", KESTREL | {"item": "Signal Masker"}),
    ("New NPC called Hale, four health, one armor", "add_npc", {"name": "Hale", "health": 4, "armour": 1}),
    ("Three raiders arrive", "add_npc", {"name": "Raider", "count": 3}),
    ("Jot down that the code is 7719", "add_note", {"text": "The code is 7719"}),
    ("A day goes by", "pass_time", {"hours": 24}),
    ("Twenty minutes later", "pass_time", {"hours": 0.33}),
    ("Skip an hour and a half", "pass_time", {"hours": 1.5}),
    ("Two days and three hours pass", "pass_time", {"hours": 51}),
    ("Cut to the cargo ring", "start_scene", {"title": "The cargo ring"}),
    ("And that's the scene", "end_scene", {}),
    ("Roll two six-sided dice plus three", "roll_dice", {"expression": "2d6+3"}),
    ("Roll a twenty-sided die, minus one", "roll_dice", {"expression": "1d20-1"}),
    ("Roll percentile", "roll_dice", {"expression": "1d100"}),
    ("Kestrel gets shot, three", "apply_harm", KESTREL | {"harm": 3}),
    ("Kestrel takes a three-harm hit", "apply_harm", KESTREL | {"harm": 3}),
    ("A twenty-four-hour wait", "pass_time", {"hours": 24}),
    ("Ugh: three for Kestrel", "apply_harm", KESTREL | {"harm": 3}),
    ("Top of the order", "next_round", {}),
    ("Let's take five to think", "start_contemplation", {}),
    ("Chuck 2d6+1", "roll_dice", {"expression": "2d6+1"}),
    ("Oracle: anyone alive? Unlikely", "ask_oracle", {"question": "Is anyone alive?", "odds": "unlikely"}),
    ("Make a Gun Hand called Rook", "create_character", SQUAD[0].args | {"name": "Rook", "player": None}),
    ("Over to Kestrel", "set_spotlight", KESTREL),
    ("How is Kestrel?", "get_status", KESTREL),
    ("What are Vesper's chances?", "get_odds", ATTACK),
    ("Why?", "explain", {}),
    ("Catch us up", "recap", {}),
]
ALONE = [
    ("Stealth against twelve", "roll_skill", STEALTH | {"target_number": 12}),
    ("I'm up against two guards, so I hide", "roll_skill", STEALTH | {"target_number": 14}),
    ("Make it a hard Stealth check", "roll_skill", STEALTH | {"target_number": 14}),
    ("Two, two, four on Stealth, needed an eleven", "roll_skill", STEALTH | {"dice": [2, 2, 4], "target_number": 11}),
    ("I rolled twelve sneaking past", "roll_skill", STEALTH | {"dice_total": 12}),
    ("It's a blizzard, so take two off and roll Stealth", "roll_skill", STEALTH | {"modifier": -2}),
    ("Stealth, and I call on my old debts", "roll_skill", STEALTH | {"invoke": ["Old Debts"]}),
    ("I try the door", "ask_oracle", {"question": "Is it locked?", "odds": "likely"}),
    ("That fall broke my wrist", "add_injury", MARA | {"severity": "significant", "name": "Broken wrist"}),
    ("A fatal injury, gut shot", "add_injury", MARA | {"severity": "fatal"}),
    ("The doctor stitches me up", "treat_injury", MARA),
    ("I lie low for a week", "pass_time", {"hours": 168}),
    (
        "I buy a scope, plus two to Shoot",
        "gain_item",
        MARA | {"item": {"name": "Scope", "bonus": 2, "skills": ["Shoot"]}},
    ),
    ("I ditch the map", "lose_item", MARA | {"item": "Old Map"}),
    (
        "Level me up with Night Owl",
        "level_up",
        MARA | {"perk": {"name": "Night Owl", "bonus": 1, "skills": ["Notice"]}},
    ),
    ("Create Ada, with a plus two for old debts", "create_character", OPERATIVE | {"name": "Ada"}),
]


def ran(answer):
    return [(record.call.tool, record.ok) for record in answer.calls]


@pytest.mark.usefixtures("either_way")
def test_bookkeeping_changes_the_sheet_in_one_round_trip(squad):
    answer = squad.ask("Kestrel takes five harm", call("apply_harm", character="kestrel", harm=5))

    assert (answer.route, answer.calls[0].call.args) == ("llm", {"character": "Kestrel", "harm": 5})
    assert answer.reply == answer.calls[0].text
    assert (squad.sheet("Kestrel")["health"], squad.sheet("Kestrel")["status"]) == (2, "rebooting")
    assert len(squad.server.requests) == 1
    assert str(squad.table.agent.usage) == "1 model request this session: 100 tokens in, 10 out."


@pytest.mark.parametrize(("words", "tool", "args"), AT_THE_TABLE, ids=[case[0] for case in AT_THE_TABLE])
def test_stated_at_the_table(squad, words, tool, args):
    squad.do("apply_harm", character="Vesper", harm=5, armour_piercing=True)
    squad.do("pass_time", hours=0.001)
    squad.do("add_modifier", character="Vesper", amount=1, kind="ongoing")
    squad.dice.faces += [3, 4, 6]

    assert ran(squad.ask(words, call(tool, **args))) == [(tool, True)]


@pytest.mark.parametrize(("words", "tool", "args"), ALONE, ids=[case[0] for case in ALONE])
def test_stated_alone(solo, words, tool, args):
    solo.do("add_injury", character="Mara", severity="significant")
    solo.do("set_value", character="Mara", field="xp", value=10)
    solo.dice.faces += [3, 4, 6]

    assert ran(solo.ask(words, call(tool, **args))) == [(tool, True)]


def test_a_word_of_the_story_sets_no_difficulty(solo):
    solo.dice.faces += [3, 4, 5]
    test = call("roll_skill", **MARA, skill="Fight", target_number=11)

    assert solo.ask("I hit him hard and fight my way out", test, reading=Reading(story=True)).calls[0].ok


def test_a_compound_is_one_step(squad):
    both = call("apply_harm", **VESPER, harm=3) + call("apply_harm", **KESTREL, harm=3)
    answer = squad.ask("Vesper and Kestrel each take three", both)

    assert len({record.step for record in answer.calls}) == 1
    squad.do("undo")
    assert [squad.sheet(name)["health"] for name in ("Vesper", "Kestrel")] == [7, 7]


def test_a_call_may_use_a_name_that_the_one_before_adds(squad):
    calls = call("add_npc", name="Hale", health=4) + call("apply_harm", character="Hale", harm=1)
    squad.ask("Add Hale with four health, and he takes one harm", calls)

    assert squad.sheet("Hale")["health"] == 3


def test_twice_is_twice(squad):
    hit = call("apply_harm", **KESTREL, harm=2)
    squad.ask("Kestrel takes two harm, twice", hit + hit + hit)

    assert squad.sheet("Kestrel")["health"] == 3


def test_speakers_pronouns_and_the_same_again(squad):
    squad.ask("I take two", call("apply_harm", **KESTREL, harm=2), speaker="Ben")
    squad.ask("Hit him for another two", call("apply_harm", **KESTREL, harm=2))
    squad.ask("Same for Unit Nine", call("apply_harm", character="Unit Nine", harm=2))

    assert [squad.sheet(name)["health"] for name in ("Kestrel", "Unit Nine")] == [3, 5]


def test_an_answer_to_the_models_question_completes_the_exchange(squad):
    assert squad.ask("Put some damage on Kestrel", text("How much?")).reply == "How much?"
    squad.ask("Uh, four", call("apply_harm", **KESTREL, harm=4))

    assert squad.sheet("Kestrel")["health"] == 3


def test_threats_phases_and_picks(squad):
    squad.dice.faces += [6, 5]
    turns = [
        ("Soft move, the doors close", call("soft_move", text="The doors close")),
        ("On to the next phase", call("next_phase")),
        ("Vesper, Hostile Action", call("roll_move", **ATTACK)),
        ("She takes the first one", call("choose", **VESPER, options=[1])),
        ("That threat is countered", call("resolve_threat", outcome="countered")),
    ]
    for words, reply in turns:
        assert ran(squad.ask(words, reply)) == [(reply.calls[0][0], True)]


def test_a_refusal_by_the_rules_is_reported_as_it_is(squad):
    answer = squad.in_vain("Zed takes two harm", call("apply_harm", character="Zed", harm=2))

    assert ran(answer) == [("apply_harm", False)]
    assert "Zed" in answer.reply
    assert len(squad.server.requests) == 1


def test_a_model_that_makes_one_call_at_a_time_is_asked_for_the_rest(squad):
    reading = Reading(tuple(Call("apply_harm", who | {"harm": 3}) for who in (VESPER, KESTREL)))
    replies = [call("apply_harm", **each.args) for each in reading.calls]

    assert len(squad.ask("Vesper and Kestrel each take three", *replies, reading=reading).calls) == 2


def test_a_model_may_look_at_a_sheet_before_it_changes_it(squad):
    harm = Call("apply_harm", KESTREL | {"harm": 3})
    look, words = call("get_status", **KESTREL), "Kestrel takes three harm"

    assert squad.in_vain(words, look, look, reading=Reading((harm,))).reply.endswith("Nothing was changed.")
    assert "Nothing" not in squad.ask(words, look, call(harm.tool, **harm.args), reading=Reading((harm,))).reply
    assert squad.sheet("Kestrel")["health"] == 4


def test_a_command_that_is_already_so_takes_one_round_trip(squad):
    squad.do("end_scene")
    squad.in_vain("End the scene", call("end_scene"), reading=Reading((Call("end_scene"),)))

    assert len(squad.server.requests) == 1


def test_a_command_that_the_model_ignores_is_still_offered(squad):
    harm = Call("apply_harm", KESTREL | {"harm": 3})

    assert squad.in_vain("Kestrel takes three harm", text(""), reading=Reading((harm,))).proposed == (harm,)


def test_a_dry_run_keeps_nothing_and_draws_none_of_the_campaigns_dice(squad):
    answer = squad.ask("Vesper, Hostile Action", text("Go.") + call("roll_move", **ATTACK), dry_run=True)

    assert ran(answer) == [("roll_move", True)]
    assert squad.saved()[1] == 1
    assert not squad.events
    assert not squad.table.dialogue.exchanges


@pytest.mark.usefixtures("either_way")
def test_a_third_game_plays_with_no_policy_of_its_own(regatta):
    regatta.dice.faces += [4]

    assert regatta.ask("Petrel is sailing on", call("sail", character="Petrel")).reply == "Petrel sails 4 to 4."
    assert regatta.ask("Gannet sails, I rolled a six", call("sail", character="Gannet", dice=[6])).calls[0].ok
    assert not regatta.in_vain("Gannet sails", call("sail", character="Gannet", dice=[6])).calls[0].ok
    assert not regatta.in_vain("Gannet sails", call("sail", character="Gannet", overrule=True)).calls[0].ok
    assert regatta.in_vain("What a breeze", call("sail", character="Petrel")).reply == "Sail Petrel?"
    offered = {tool["function"]["name"]: tool["function"] for tool in regatta.server.requests[0].body["tools"]}
    assert list(offered["sail"]["parameters"]["properties"]) == ["character", "dice"]
