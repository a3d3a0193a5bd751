"""Where digital dice come from."""

import random
from collections.abc import Iterable

from tablehand.rules.dice import Dice
from tablehand.tools.calls import Draw


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._chance.randint(1, sides)


class KeptDice:
    """Faces drawn earlier come up first, so that a correction or a retry is no second chance."""

    def __init__(self, source: Dice, kept: Iterable[Draw] = ()) -> None:
        self._source = source
        self._kept = list(kept)

    def put_back(self, draws: Iterable[Draw]) -> None:
        self._kept[:0] = draws

    def roll(self, sides: int) -> int:
        for index, (kept_sides, _) in enumerate(self._kept):
            if kept_sides == sides:
                return self._kept.pop(index)[1]
        return self._source.roll(sides)


class WatchedDice:
    def __init__(self, source: Dice) -> None:
        self._source = source
        self.draws: list[Draw] = []

    def roll(self, sides: int) -> int:
        face = self._source.roll(sides)
        self.draws.append((sides, face))
        return face
