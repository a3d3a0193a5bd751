import pytest

from tablehand.assistant.voice.arbitration import settled
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.transcript import Word

NEAR, FAR = -0.5, -3.9


@pytest.fixture
def answer(table):
    def heard(text):
        """A ~ marks a doubtful word."""
        return Heard(tuple(Word(word.strip("~"), 0.1 if "~" in word else 1) for word in text.split()), 0, 1)

    def to(best, *rivals):
        doorkeeper = Doorkeeper(table)
        chosen, _ = settled(heard(best), [(heard(text), odds) for text, odds in rivals], doorkeeper.read)
        return table.say(doorkeeper.admit(chosen))

    return to


@pytest.mark.parametrize("rival", ["Vesper takes four harm.", "Kestrel takes two harm.", "Vesper heals two harm."])
def test_a_near_rival_with_another_number_name_or_tool_is_asked_about(answer, table, sheet, rival):
    asked = answer("Vesper takes two harm.", (rival, NEAR))
    assert (asked.calls, [call.args["harm"] for call in asked.proposed]) == ((), [2])
    assert sheet("Vesper")["health"] == 7
    answer("Yes.")
    assert sheet("Vesper")["health"] == 5


@pytest.mark.parametrize(
    "rival", [("Vesper takes four harm.", FAR), ("Vesper took two harm.", NEAR), ("Whisper cakes too warm.", NEAR)]
)
def test_a_rival_that_is_far_behind_or_means_the_same_or_nothing_is_passed_over(answer, sheet, rival):
    answer("Vesper takes two harm.", rival)
    assert sheet("Vesper")["health"] == 5


def test_a_near_rival_that_makes_sense_stands_in_for_half_a_command(answer, sheet):
    assert answer("Vesper takes plea harm.", ("Vesper takes three harm.", NEAR)).heard == "Vesper takes three harm."
    assert sheet("Vesper")["health"] == 4


def test_a_doubtful_number_is_not_traded_for_a_less_likely_one(answer):
    asked = answer("Vesper takes ~five harm.", ("Vesper takes nine harm.", NEAR))
    assert (asked.calls, [call.args["harm"] for call in asked.proposed]) == ((), [5])


def test_chatter_is_not_searched_for_a_command(answer):
    assert answer("My sister makes two pies a week.", ("Vesper takes two harm.", NEAR)).reply == ""
