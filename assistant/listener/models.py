"""The trained models of one game, as they are saved and as they score."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablehand.assistant.listener.wording import PROMPTS

Floats = NDArray[np.float32]
Arrays = Mapping[str, NDArray[Any]]
Chances = dict[str, float]

CLASSIFIERS = ("intent", "act", "narration")
EMBEDDING_GAIN = 6.0  # a unit vector's entries are tiny beside features that are 0 or 1
WORDS_SHARE = 0.5
MEANING_SHARE = 0.5


def weights_file(game: str) -> Any:
    return PROMPTS / "weights" / f"{game}.npz"


def feature_value(count: int) -> float:
    """Each feature counts for less in a longer clause."""
    return float(max(count, 1) ** -0.25)


@dataclass(frozen=True)
class Classifier:
    """A linear model of the words, beside a small network on the embedding and the commonest features."""

    labels: Sequence[str]
    rows: Mapping[str, int]
    weights: Floats
    bias: Floats
    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    def chances(self, features: Iterable[str], embedding: Floats | None, leaning: Mapping[str, float]) -> Chances:
        """By label, likeliest first. `leaning` multiplies the odds of some labels."""
        rows = np.array(sorted(self.rows[feature] for feature in features if feature in self.rows), dtype=np.intp)
        value = feature_value(len(rows))
        logits = self.weights[rows].sum(axis=0) * value + self.bias
        if embedding is not None:
            by_meaning, by_feature = np.split(self.hidden_weights, [len(embedding)])
            hidden = (
                EMBEDDING_GAIN * embedding @ by_meaning + by_feature[rows[rows < len(by_feature)]].sum(axis=0) * value
            )
            meaning = np.maximum(hidden + self.hidden_bias, 0) @ self.output_weights + self.output_bias
            logits = WORDS_SHARE * logits + MEANING_SHARE * meaning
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


@cache
def load_models(game: str) -> Models | None:
    if not weights_file(game).is_file():
        return None
    with weights_file(game).open("rb") as file:
        return unpack(dict(np.load(file)))


def unpack(arrays: Arrays) -> Models:
    roles = {
        name: dict(zip(lines(arrays[f"role.{name}.features"]), _floats(arrays, f"role.{name}").tolist(), strict=True))
        for name in lines(arrays["roles"])
    }
    intent, act, narration = (_classifier(arrays, name) for name in CLASSIFIERS)
    english = frozenset(lines(arrays["english"]))
    return Models(intent, act, narration, roles, english, english.union(lines(arrays["dictionary"])))


def lines(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")


def packed_lines(texts: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(texts).encode(), dtype=np.uint8)


def packed_floats(name: str, values: NDArray[Any], levels: int = 127) -> Arrays:
    """A byte each. Fewer levels compress better."""
    step = max(float(np.abs(values).max()), 1e-6) / levels
    return {name: np.round(values / step).astype(np.int8), f"{name}.step": np.array(step, dtype=np.float32)}


def _floats(arrays: Arrays, name: str) -> Floats:
    values: Floats = arrays[name].astype(np.float32) * arrays[f"{name}.step"]
    return values


def _classifier(arrays: Arrays, name: str) -> Classifier:
    rows = {feature: row for row, feature in enumerate(lines(arrays[f"{name}.features"]))}
    parts = ("weights", "bias", "hidden_weights", "hidden_bias", "output_weights", "output_bias")
    return Classifier(lines(arrays[f"{name}.labels"]), rows, *(_floats(arrays, f"{name}.{part}") for part in parts))
