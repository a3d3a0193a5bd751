from collections import Counter
from fractions import Fraction

import pytest

from tablehand.rules.dice import Cup, chances
from tablehand.rules.errors import Refusal
from tablehand.tools.dice import RandomDice
from tests.support.tables import DictatedDice

WAYS = {
    2: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
    3: [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1],
}
# Chi-squared with 10 and 15 degrees of freedom passes these less than once in a billion runs.
CHI_SQUARED_LIMIT = {2: 64, 3: 75}
THROWS = 54_000


@pytest.mark.parametrize("count", WAYS)
def test_enumeration_gives_the_exact_odds(count):
    totals = Counter()
    for throw, chance in chances(count).items():
        totals[throw.total] += chance
    assert totals == {count + index: Fraction(ways, 6**count) for index, ways in enumerate(WAYS[count])}


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("count", WAYS)
def test_thrown_dice_follow_the_exact_odds(count, seed):
    cup = Cup(RandomDice(seed))
    seen = Counter(cup.throw(count).total for _ in range(THROWS))
    expected = {count + index: THROWS * ways / 6**count for index, ways in enumerate(WAYS[count])}
    assert set(seen) == set(expected)
    assert sum((seen[total] - due) ** 2 / due for total, due in expected.items()) < CHI_SQUARED_LIMIT[count]


@pytest.mark.parametrize(("faces", "total"), [([1], None), ([0, 3], None), ([3, 4], 8), (None, 1), (None, 13)])
def test_impossible_physical_dice_are_refused(faces, total):
    with pytest.raises(Refusal):
        Cup(DictatedDice(), faces, total).throw(2)
