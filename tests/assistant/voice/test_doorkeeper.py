import pytest

from tablehand.assistant.voice.addressing import without_wake_name
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.transcript import Word

REPLY = "Kestrel takes 3 harm: health 4 of 7."


def heard(text, at_s=0.0, *, confidence=1.0, continues=False):
    return Heard(tuple(Word(word, confidence) for word in text.split()), at_s, at_s + 1, continues)


@pytest.fixture
def hushes():
    return []


@pytest.fixture
def doorkeeper(table, hushes):
    return Doorkeeper(table, lambda: hushes.append(True))


@pytest.fixture
def speaking(doorkeeper):
    doorkeeper.own_voice_until_s, doorkeeper.own_words = 3.0, REPLY
    return doorkeeper


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Tablehand, next round.", "next round."),
        ("Hey Table Hand, next round.", "next round."),
        ("Table and, next round.", "next round."),
        ("What is the time, Tableland?", "What is the time"),
        ("Now then Tablehand roll it", "Now then roll it"),
        ("Tablehand.", ""),
        ("She jumps on the table and fires.", None),
        ("Put the cards on the table and", None),
        ("Table, next round.", None),
    ],
)
def test_the_wake_name_is_found_and_removed(text, rest):
    assert without_wake_name(text, "Tablehand") == rest


@pytest.mark.parametrize(("text", "rest"), [("Old Mother, undo.", "undo."), ("My mother called.", None)])
def test_the_wake_name_is_a_setting(text, rest):
    assert without_wake_name(text, "Old Mother") == rest


def test_speech_is_overheard_unless_the_name_is_said(doorkeeper):
    assert doorkeeper.admit(heard("Next round.")).overheard
    assert not doorkeeper.admit(heard("Tablehand, next round.", 5)).overheard
    assert doorkeeper.admit(heard("Next round.", 10)).overheard


def test_the_name_alone_addresses_only_what_comes_next(doorkeeper):
    assert doorkeeper.admit(heard("Tablehand?")) is None
    assert not doorkeeper.admit(heard("Next round.", 2)).overheard
    assert doorkeeper.admit(heard("Next round.", 4)).overheard


def test_a_solo_player_always_addresses_it(solo_table):
    assert not Doorkeeper(solo_table).admit(heard("Roll Stealth.")).overheard


def test_in_wake_name_mode_only_named_speech_and_what_completes_it_get_through(table, doorkeeper):
    table.settings.listening = "wake-name"
    assert doorkeeper.admit(heard("Kestrel takes three harm.")) is None
    table.say(doorkeeper.admit(heard("Tablehand, Kestrel takes three harm.", 5)))
    assert doorkeeper.admit(heard("armour piercing.", 7, continues=True)).text == "armour piercing."
    assert doorkeeper.admit(heard("Vesper takes one harm.", 9, continues=True)) is None


def test_one_phrase_mutes_and_another_unmutes(doorkeeper, events):
    assert doorkeeper.admit(heard("Stop listening.")) is not None
    assert doorkeeper.admit(heard("Tablehand, stop listening.")) is None
    assert doorkeeper.admit(heard("Tablehand, Kestrel takes three harm.")) is None
    assert doorkeeper.admit(heard("Tablehand, start listening.")) is None
    assert doorkeeper.admit(heard("Kestrel takes three harm.")) is not None
    assert [event.text.split()[0] for event in events] == ["Muted.", "Listening"]


@pytest.mark.parametrize(
    "echo",
    [
        heard("Kestrel takes three harm."),
        heard("Castro takes 3 harm, health for of seven."),
        heard("Heal four."),
        heard("Roll Overdrive", confidence=0.4),
    ],
    ids=lambda echo: echo.text,
)
def test_its_own_voice_is_neither_a_command_nor_an_interruption(speaking, hushes, echo):
    assert speaking.admit(echo) is None
    assert not hushes


def test_the_same_words_count_once_it_has_finished(speaking):
    assert speaking.admit(heard("Kestrel takes three harm.", 4)) is not None


@pytest.mark.parametrize(
    ("text", "admitted"),
    [
        ("Undo that.", "Undo that."),
        ("Stop.", None),
        ("Kestrel takes three, stop, health four", None),
        ("Kestrel takes three harm, Tablehand, undo that.", "undo that."),
        ("Tablehand, Kestrel takes three harm", None),
    ],
)
def test_a_person_can_interrupt(speaking, hushes, text, admitted):
    utterance = speaking.admit(heard(text))
    assert (utterance and utterance.text) == admitted
    assert hushes


def test_speech_lost_under_its_own_voice_is_reported(speaking, events):
    assert speaking.admit(heard("Kestrel takes three harm next round please health four")) is None
    assert "say it again" in events[0].text
