import pytest


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Would three harm get through Vesper's plating?", "Vesper would take 2 harm (3, -1 Reinforced Plating)"),
        ("Would two harm get through Ana's plating?", "Vesper would take no harm"),
        ("Would three harm get through Kestrel's plating?", "Kestrel has no plating, so would take 3 harm"),
        ("Would five reboot Kestrel?", "leaving 2 health. That would force a reboot, leaving 3 integrity."),
        ("Would five reboot Vesper?", "leaving 3 health. There would be no reboot"),
        ("would 6 reboot vesper", "That would force a reboot"),
        ("Would one armour-piercing harm hurt Vesper?", "Vesper would take 1 harm (armour-piercing)"),
        ("If Kestrel takes three behind cover, how much gets through?", "(house ruling): Kestrel would take 2 harm"),
        ("If Kestrel takes three with no cover, how much gets through?", "Kestrel would take 3 harm"),
        ("What if Kestrel takes five with two cover?", "Kestrel would take 3 harm (5, -2 cover)"),
        ("Would seven harm take Kestrel down?", "would take 7 harm, and be incapacitated"),
        ("If the Combat Bot hits Kestrel for four, what happens?", "Kestrel would take 4 harm"),
        ("How much would the Combat Bot take from three harm?", "Combat Bot would take 2 harm (3, -1 armour)"),
        ("Would the gauntlets get through the Combat Bot's armour?", "Combat Bot would take 2 harm"),
        ("Would five harm overload a unit with plating?", "A unit with plating would take 4 harm"),
        ("Would five overload Vesper without plating?", "Vesper without plating would take 5 harm"),
    ],
)
def test_a_hit_is_tried(squad, question, reply):
    answer = squad.ask(question)
    assert reply in answer.text
    assert answer.data["trial"]


def test_an_npcs_numbers_stay_with_the_gm(squad):
    answer = squad.ask("How much would the Combat Bot take from three harm?")
    assert "leaving 4 health" in answer.text
    assert "Combat Bot" not in answer.public_text


def test_a_trial_still_names_the_entry(squad):
    assert squad.title("Would five reboot Kestrel?") == "System Overload"
    assert squad.title("Would three harm get through Vesper's plating?") == "Reinforced Plating"


@pytest.mark.parametrize("name", ["Vesper", "Kestrel"])
def test_a_trial_agrees_with_the_real_thing(squad, name):
    for harm in range(2, 7):
        predicted = squad.ask(f"Would {harm} harm reboot {name}?").text
        squad.do("apply_harm", character=name, harm=harm)
        sheet = squad.sheet(name)
        assert (f"leaving {sheet['health']} health" if sheet["health"] < 7 else "no harm") in predicted
        assert ("would force a reboot" in predicted) == (sheet["integrity"] < 4)
        squad.do("undo")


def test_a_trial_starts_from_the_table_as_it_stands(squad):
    for _ in range(3):
        squad.do("trigger_reboot", character="Kestrel")
    assert "would mean shutdown" in squad.ask("Would five reboot Kestrel?").text
    squad.do("use_repair_capsule", character="Kestrel", hours=1)
    assert "would take 11 hours" in squad.ask("How long would Kestrel need in the capsule?").text


def test_i_is_the_speaker_and_nobody_else(squad):
    question = "If I get hit for five, do I reboot?"
    assert "Vesper would take 4 harm" in squad.ask(question, character="Ana").text
    squad.do("set_spotlight", character="Kestrel")
    assert not squad.ask(question).data["trial"]


@pytest.mark.parametrize(
    "question",
    [
        "If I'm on two health and take three, what happens?",
        "Would two hits of three reboot me?",
        "Do I have 7 health?",
        "Does my plating give one armour?",
        "Do I heal one each round?",
        "Do I reboot at more than four?",
        "What happens when I hit zero?",
        "Would 99999 harm reboot me?",
    ],
)
def test_no_trial_where_the_number_may_be_no_hit(squad, question):
    assert not squad.ask(question, character="Vesper").data.get("trial")


def test_another_injury_is_tried(solo):
    question = "What happens if Mara takes another minor injury?"
    replies = []
    for _ in range(6):
        answer = solo.ask(question)
        assert answer.data["entries"][0] == "Minor Injury"
        replies.append(answer.text.split(" would ", 1)[1])
        solo.do("add_injury", character="Mara", severity="minor")
    assert replies == [
        "stay minor, leaving 2 slots free.",
        "stay minor, leaving 1 slot free.",
        "leave none free, and the next would overflow.",
        "overflow into a significant injury.",
        "overflow into a significant injury.",
        "overflow into a fatal injury.",
    ]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("What if I take three more significant injuries?", "3 more would overflow into a fatal injury"),
        ("Can Mara raise Drive to plus two?", "can raise Drive from +1 to +2"),
        ("Can I raise Shoot to plus four?", "cannot raise Shoot from +3"),
        ("How many more scenes until I level up?", "level 2 takes 10: 10 more scenes"),
    ],
)
def test_an_operatives_what_ifs(solo, question, reply):
    assert reply in solo.ask(question).text


@pytest.mark.parametrize(
    "question",
    [
        "What if both my significant slots are taken and I get another?",
        "If I take a minor injury, when does it go away?",
        "If I get a significant injury, do I need a doctor?",
    ],
)
def test_a_question_about_the_rule_gets_the_rule(solo, question):
    assert not solo.ask(question).data["trial"]
