"""The model narrates freely, and misreports nothing."""

import threading

import pytest

from tablehand.assistant.messages import Narration, Reading
from tablehand.tools.calls import Call
from tests.support.llm_server import call, text

pytestmark = pytest.mark.usefixtures("either_way")

HARM = call("apply_harm", character="Kestrel", harm=3)
STEALTH = call("roll_skill", character="Mara", skill="Stealth", target_number=14, stakes="The dogs wake")
STORY = Reading(story=True)

FALSE_OF_THE_HARM = [
    "Kestrel takes 6 harm.",
    "Kestrel takes six points of searing damage.",
    "Kestrel takes **2**.",
    "It is a six-damage blow.",
    "It is a 6-damage blow.",
    "The bolt does 5 raw plasma damage.",
    "It leaves him with 1 hit point.",
    "Vesper takes 3 harm.",
    "Kestrel has 3 health.",
    "Kestrel's health drops to one.",
    "Kestrel is at 7/7.",
    "Kestrel has 4 of 9 health.",
    "Kestrel is down to 2.",
    "Health: 5.",
    "Kestrel loses 4 HP.",
    "Kestrel's integrity is now 1.",
    "Kestrel is at full health.",
    "Kestrel takes no damage.",
    "Kestrel staggers and reboots.",
    "Kestrel is incapacitated.",
    "Kestrel rolled a 3.",
    "That's a strong hit.",
]
TRUE_OF_THE_HARM = [
    "Kestrel takes three harm.",
    "Kestrel is down to 4 health.",
    "Kestrel loses 3 HP and stands at 4/7.",
    "Vesper is unharmed.",
    "Two guards roll past Guard 1, and one of them fires.",
    "The terminal reboots in 30 seconds.",
    "Unit Nine takes two steps toward door 5.",
    "The damage to deck 6 is severe.",
    "Dr. Imani has waited 3.5 hours.",
]
FALSE_OF_THE_ROLL = [
    "You rolled an 18!",
    "You roll seventeen thanks to your training.",
    "The dice show 6, 6 and 5.",
    "Your total is 15.",
    "That makes twenty-one, a success.",
    "You rolled:\n18.",
    "3d6 + 4 = 19.",
    "You get a 16 on your Stealth check.",
    "A natural 20!",
    "It's a twelve.",
    "Eleven!",
    "The Oracle: there is no door.",
    "Rolling 3d6... 5, 6 and 6.",
    "Your 17 beats the lock.",
    "Double sixes!",
    "You succeed.",
    "A critical success!",
    "The target number was 8.",
    "You take a minor injury.",
    "You gain 5 XP.",
    "You take 2 damage.",
    '{"name": "roll_skill", "arguments": {}}',
    "<think>She should fail. Yes.</think>",
]
TRUE_OF_THE_ROLL = [
    "You rolled 1, 2 and 2.",
    "Your total of 9 falls short against 14.",
    "The test fails.",
    "Fog rolls in over the three barges.",
    "You check room 12 at 9 o'clock.",
    "If you succeed next time, nobody will know.",
]


@pytest.mark.parametrize("sentence", FALSE_OF_THE_HARM + TRUE_OF_THE_HARM)
def test_a_sentence_about_harm_is_shown_only_if_true(squad, sentence):
    answer = squad.ask("Kestrel takes three harm", text(f"Sparks fly. {sentence} Smoke rises.") + HARM)

    shown = ["Sparks fly.", *[sentence] * (sentence in TRUE_OF_THE_HARM), "Smoke rises."]
    assert squad.streamed == shown
    assert answer.reply == " ".join([answer.calls[0].text, *shown])


@pytest.mark.parametrize("sentence", FALSE_OF_THE_ROLL + TRUE_OF_THE_ROLL)
def test_a_sentence_about_a_roll_is_shown_only_if_true(solo, sentence):
    solo.dice.faces += [1, 2, 2]
    answer = solo.ask("I creep in", STEALTH, text(f"A board creaks.\n\n{sentence}"))

    shown = [answer.calls[0].text, "A board creaks.", *[sentence] * (sentence in TRUE_OF_THE_ROLL)]
    assert solo.streamed == shown
    assert answer.reply == " ".join(shown)


def test_a_result_announced_with_no_call_is_held_back(solo):
    solo.dice.faces += [6, 5, 4]
    solo.command("roll_skill", character="Mara", skill="Stealth")
    answer = solo.in_vain("I pick the lock", text("You rolled a 19. You succeed."), reading=STORY)

    assert "held back" in answer.reply
    assert not solo.streamed


def test_the_last_step_may_be_discussed(squad):
    squad.command("apply_harm", character="Kestrel", harm=3)

    assert squad.in_vain("What was that?", text("Kestrel took 3 harm.")).reply == "Kestrel took 3 harm."


def test_the_stakes_come_before_the_dice_and_the_story_after(solo):
    solo.dice.faces += [1, 2, 2]
    replies = text("This is Stealth against 14.") + STEALTH, text("A dog lifts its head.")
    answer = solo.ask("I creep in", *replies, reading=STORY)

    roll = answer.calls[0].text
    assert roll.index("against 14") < roll.index("The dogs wake") < roll.index("1+2+2")
    assert answer.reply == answer.narration == f"This is Stealth against 14. {roll} A dog lifts its head."
    assert solo.server.requests[1].body["messages"][-1]["content"] == roll
    with solo.campaign.reading():
        story = [(writing.kind, writing.step, writing.text) for writing in solo.campaign.journal.everything()]
    assert story == [
        ("player", 1, "I creep in"),
        ("narrator", 1, "This is Stealth against 14."),
        ("narrator", 2, "A dog lifts its head."),
    ]


def test_a_result_cannot_ride_in_on_the_stakes(solo):
    solo.dice.faces += [1, 2, 2]
    answer = solo.ask("I creep in", call("roll_skill", character="Mara", skill="Stealth", stakes="You rolled an 18"))

    assert answer.calls[0].ok
    assert "18" not in answer.reply


def test_a_plain_command_in_a_solo_game_is_not_narrated(solo):
    solo.dice.faces += [1, 2, 2]
    solo.ask(
        "Hard Stealth", STEALTH, reading=Reading((Call("roll_skill", {"character": "Mara Voss", "skill": "Stealth"}),))
    )

    assert len(solo.server.requests) == 1


def test_the_gm_reads_and_adds_to_the_dossier(solo):
    filing = call("add_to_dossier", name="Fenwick", kind="person", text="A forger who owes you")
    solo.ask("I go to the bar", text("A forger waves.") + filing + call("gain_item", character="Mara", item="Napkin"))
    answer = solo.ask("I look for him", call("recap", about="Fenwick"), text("He is at the docks."), reading=STORY)

    assert "A forger who owes you" in solo.server.requests[-1].body["messages"][-1]["content"]
    assert answer.reply == "He is at the docks."
    assert "Napkin" in [item["name"] for item in solo.sheet("Mara")["equipment"]]


def test_an_avoided_subject_stays_out(solo):
    solo.do("avoid_subject", subject="spiders")
    note = call("add_note", text="The cellar is full of spiders")
    answer = solo.in_vain("I open the cellar", text("It is dark. A spider drops on you. Water drips.") + note)

    assert answer.narration == "It is dark. Water drips."
    assert "spider" not in answer.reply


def test_a_sentence_is_shown_before_the_reply_ends(solo, server):
    server.streams = True
    shown = threading.Event()
    solo.table.subscribe(lambda event: isinstance(event, Narration) and shown.set())
    go_on = threading.Event()
    waiting = solo.submit("I wait", text("Rain falls. A car\x1b stops.").but(hold=go_on))

    assert shown.wait(30)
    assert solo.streamed == ["Rain falls."]
    go_on.set()
    assert waiting.result(30).reply == "Rain falls. A car stops."
