import pytest


def harm(name, amount=2):
    return "apply_harm", {"character": name, "harm": amount}


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Ben", "Kestrel"),
        ("kestral", "Kestrel"),
        ("Nine", "Unit Nine"),
        ("unit 9", "Unit Nine"),
        ("Imani", "Doctor Imani"),
        ("the bot", "Combat Bot"),
        ("guard two", "Guard 2"),
        ("guard too", "Guard 2"),
        ("the second guard", "Guard 2"),
        ("oh yeah laran", "Oyelaran"),
    ],
)
def test_a_person_is_known_by_player_part_or_sound(squad, said, meant):
    assert squad.calls(f"{said} takes two harm") == [harm(meant)]


@pytest.mark.parametrize(
    "name", ["Zoë Ångström", "D'Arcy", "K-9", "R2D2", "Will", "Hope", "Six", "Мария", "黒猫", "अर्जुन"]
)
def test_any_name_can_be_said(squad, name):
    squad.do("rename", character="Kestrel", name=name)
    assert squad.calls(f"{name} takes two harm") == [harm(name)]
    assert squad.calls(f"Heal {name} by one") == [("heal", {"character": name, "harm": 1})]


def test_someone_called_will_is_not_heard_in_the_future_tense(squad):
    squad.do("rename", character="Kestrel", name="Will")
    assert squad.calls("I will take two harm", speaker="Vesper") == [harm("Vesper")]


def test_a_number_is_never_taken_for_another(squad):
    answer = squad.say("Guard 3 takes two harm")
    assert not answer.calls
    assert answer.question


def test_two_plausible_names_bring_a_question(squad):
    assert squad.say("The guard takes two harm").question.choices == ("Guard 1", "Guard 2")
    assert squad.calls("the second one") == [harm("Guard 2")]


def test_a_stranger_is_not_taken_for_whoever_has_the_spotlight(squad):
    squad.say("Kestrel, you're up")
    assert squad.say("Bartholomew takes two harm", overheard=True).reply == ""
    assert "Bartholomew" in squad.say("Bartholomew takes two harm").question.text


def test_an_alias_is_understood_once_taught(squad):
    squad.say("Call Oyelaran Doc")
    assert squad.calls("Doc takes two harm") == [harm("Oyelaran")]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Everyone but Vesper takes two", ["Kestrel", "Oyelaran", "Unit Nine"]),
        ("Two harm to everybody except Ben and Dee", ["Vesper", "Oyelaran"]),
        ("Vesper, Kestrel and the bot each take two", ["Vesper", "Kestrel", "Combat Bot"]),
        ("Ana, Chris, you both take two harm", ["Vesper", "Oyelaran"]),
        ("The bot shoots Kestrel for two", ["Kestrel"]),
    ],
)
def test_several_people(squad, said, meant):
    assert squad.calls(said) == [harm(name) for name in meant]


def test_i_is_the_speaker_and_you_is_the_spotlight(squad):
    squad.say("Kestrel, you're up")
    assert squad.calls("I take two harm", speaker="Ana") == [harm("Vesper")]
    assert squad.calls("You take three harm") == [harm("Kestrel", 3)]
