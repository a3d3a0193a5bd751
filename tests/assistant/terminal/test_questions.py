import pytest

from tablehand.assistant.terminal.questions import picked
from tablehand.rules.errors import TablehandError

OPTIONS = ["Ghost Entry", "Vector Shift", "Multithreaded Processing", "Smoke and Mirrors", "Shoot"]


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("1 and 2", [1, 2]),
        ("vector shift and ghost entry", [2, 1]),
        ("ghost entry vector shoot", [1, 2, 5]),
        ("multi, 5", [3, 5]),
        ("smoke and mirrors, shoot", [4, 5]),
        ("smoke and mirrors", [4]),
    ],
)
def test_options_are_named_as_people_list_them(typed, numbers):
    assert picked(typed, OPTIONS, len(numbers)) == [OPTIONS[number - 1] for number in numbers]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1", "give 2"), ("1, lasers", "1 to 5"), ("1, 5", "already have Shoot"), ("1, vectr shift", "mean Vector Shift")],
)
def test_a_wrong_answer_is_told_its_fault(typed, cause):
    with pytest.raises(TablehandError, match=cause):
        picked(typed, OPTIONS, 2, taken={"Shoot"})
