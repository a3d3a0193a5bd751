"""One game's linear models, and how they score beside the network."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tablehand.assistant.listener import packing
from tablehand.assistant.listener.network.network import Impression
from tablehand.assistant.listener.packing import Arrays, Floats, floats, lines
from tablehand.tools.games import GAMES

Chances = dict[str, float]

CLASSIFIERS = ("intent", "act", "narration")
WORDS_SHARE = 0.3
NETWORK_SHARE = 0.75


def feature_value(count: int) -> float:
    """Each feature counts for less in a longer clause."""
    return float(max(count, 1) ** -0.25)


@dataclass(frozen=True)
class Classifier:
    name: str
    labels: Sequence[str]
    rows: Mapping[str, int]
    levels: NDArray[np.int8]  # the weights, in steps
    step: float
    bias: Floats

    def chances(self, features: Iterable[str], impression: Impression | None, leaning: Mapping[str, float]) -> Chances:
        """By label, likeliest first. `leaning` multiplies the odds of some labels."""
        rows = np.array(sorted(self.rows[feature] for feature in features if feature in self.rows), dtype=np.intp)
        logits = self.levels[rows].sum(axis=0) * self.step * feature_value(len(rows)) + self.bias
        if impression:
            logits = WORDS_SHARE * logits + NETWORK_SHARE * impression.logits(self.name, self.labels)
        odds = np.exp(logits - logits.max()) * [leaning.get(label, 1) for label in self.labels]
        shares = (odds / odds.sum()).tolist()
        return {self.labels[index]: shares[index] for index in np.argsort(-odds)}


@dataclass(frozen=True)
class Models:
    intent: Classifier  # which tool, or that it is chatter, story or narration
    act: Classifier  # how it bears on what went before: a yes, a correction, more of the same
    narration: Classifier  # which move or skill the fiction calls for
    roles: Mapping[str, Mapping[str, float]]  # by argument: the log odds that each feature gives a word of being it
    english: frozenset[str]  # the words of the examples
    dictionary: frozenset[str]  # those and other real words, which are not readily taken for a misspelt name

    def role(self, name: str, features: Iterable[str]) -> float | None:
        weights = self.roles.get(name)
        return None if weights is None else sum(weights.get(feature, 0) for feature in ("", *features))


def models_for(game: str) -> Models:
    """For a game that has none, any other's know the tools that all games have."""
    return _load(next(key for key in (game, *GAMES) if packing.weights_file(key).is_file()))


@cache
def _load(game: str) -> Models:
    arrays = packing.load(game)
    roles = {name: _role(arrays, f"role.{name}") for name in lines(arrays["roles"])}
    intent, act, narration = (_classifier(arrays, name) for name in CLASSIFIERS)
    english = frozenset(lines(arrays["english"]))
    return Models(intent, act, narration, roles, english, english.union(lines(arrays["dictionary"])))


def _role(arrays: Arrays, name: str) -> dict[str, float]:
    """Equal features and equal weights are one object each, which saves tens of megabytes."""
    values, which = np.unique(floats(arrays, name), return_inverse=True)
    weights = map(values.tolist().__getitem__, which.tolist())
    return dict(zip(map(sys.intern, lines(arrays[f"{name}.features"])), weights, strict=True))


def _classifier(arrays: Arrays, name: str) -> Classifier:
    rows = {sys.intern(feature): row for row, feature in enumerate(lines(arrays[f"{name}.features"]))}
    levels, step = arrays[f"{name}.weights"], float(arrays[f"{name}.weights.step"])
    return Classifier(name, lines(arrays[f"{name}.labels"]), rows, levels, step, floats(arrays, f"{name}.bias"))
