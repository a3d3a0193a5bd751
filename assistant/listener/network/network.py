"""Runs the tuned model."""

import contextlib
import hashlib
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.embedding import last_states, session_of
from tablehand.assistant.listener import labels, packing
from tablehand.assistant.listener.network.pieces import PLAIN, Speller
from tablehand.assistant.listener.packing import Arrays, Floats, floats, lines
from tablehand.assistant.listener.tokens import Token, Tokens
from tablehand.config.places import APP

NAME = "network"
ROLES = "roles"
OUTPUTS = ("intent", "act", "narration", "count", ROLES)


class _Output:
    def __init__(self, tuned: Arrays, name: str) -> None:
        self.columns = {label: column for column, label in enumerate(lines(tuned[f"{name}.labels"]))}
        self.weights, self.bias = floats(tuned, f"{name}.weights"), tuned[f"{name}.bias"].astype(np.float32)


@dataclass(frozen=True)
class Impression:
    """What the network made of one clause."""

    outputs: dict[str, _Output]
    mean: Floats
    by_start: dict[int, Floats]  # each token's state, by where it starts in the text

    def logits(self, name: str, wanted: Sequence[str]) -> Floats:
        output = self.outputs[name]
        logits: Floats = (self.mean @ output.weights + output.bias)[[output.columns[label] for label in wanted]]
        return logits

    @property
    def chance_of_several(self) -> float:
        one, several = self.logits("count", (labels.ONE, labels.SEVERAL))
        return float(1 / (1 + np.exp(one - several)))

    def role(self, name: str, token: Token) -> float | None:
        """The log odds that the token is it."""
        output = self.outputs[ROLES]
        if name not in output.columns or token.start not in self.by_start:
            return None
        column = output.columns[name]
        return float(self.by_start[token.start] @ output.weights[:, column] + output.bias[column])


class Network:
    def __init__(self) -> None:
        tuned = packing.load(NAME)
        self._speller = Speller()
        self._session = session_of(_adapted(tuned))
        self._kinds = {kind: row for row, kind in enumerate(lines(tuned["kinds"]))}
        self._outputs = {name: _Output(tuned, name) for name in OUTPUTS}

    def impression(self, tokens: Tokens, game: str) -> Impression:
        ids, kinds, places = self._speller.pieces(tokens, game)
        states = last_states(self._session, ids, [self._kinds.get(kind, self._kinds[PLAIN]) for kind in kinds])
        by_start = {token.start: states[place] for token, place in zip(tokens, places, strict=True)}
        return Impression(self._outputs, states.mean(axis=0), by_start)


@cache
def shared_network() -> Network | None:
    """None if the embedding model cannot be had, which the table reports."""
    try:
        return Network()
    except ModelUnavailable:
        return None


def _adapted(tuned: Arrays) -> Path | bytes:
    stamp = hashlib.sha256(packing.weights_file(NAME).read_bytes()).hexdigest()[:24]
    path = platformdirs.user_cache_path(APP) / "listener" / f"{stamp}.onnx"
    if path.exists():
        return path
    from tablehand.assistant.listener.network.encoder import Encoder  # only the first start needs its libraries

    model = Encoder().adapted(tuned)
    with contextlib.suppress(OSError):  # without a cache, the next start is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(model)
        Path(draft.name).replace(path)
    return model
