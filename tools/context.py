"""All that a tool can reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from tablehand.rules.dice import Cup, Dice
from tablehand.rules.entries import Entry, Passage
from tablehand.tools.game import Game, S
from tablehand.tools.journal import Journal
from tablehand.tools.log import Log


class RuleSearch(Protocol):
    def __call__(self, question: str, entries: Sequence[Entry]) -> list[tuple[str, Passage]]:
        """Titles, best first, each with its passage that answers best. Empty if the rules are silent."""


@dataclass
class Context(Generic[S]):
    game: Game[S]
    state: S  # a draft: thrown away if the tool refuses
    dice: Dice
    now: float  # seconds since the epoch
    log: Log
    journal: Journal
    search: RuleSearch
    spotlight: str | None

    def cup(self, faces: Sequence[int] | None, total: int | None) -> Cup:
        return Cup(self.dice, faces, total, self.state.settings.physical_dice)
