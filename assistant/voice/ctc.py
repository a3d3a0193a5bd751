"""Words from a CTC model's frames. Each frame gives the log chance of every piece of a word, and last, of a blank."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import groupby
from math import log

import numpy as np

from tablehand.assistant.voice.audio import Samples
from tablehand.assistant.voice.proofreading.expectations import START, Context, Expectations
from tablehand.assistant.voice.proofreading.spoken import Spoken, spoken

WORD_START = "▁"
BLANK = -1
BEAM_WIDTH = 10
LEAST_TRIED_LOG_CHANCE = -12
MOST_TRIED = 12
EXPECTATION_WEIGHT = 0.5
PREFIX_WEIGHT = 0.4
WORD_BONUS = 1.5  # without it, fewer words would always be likelier
MOST_WORDINGS = 3
RIVAL_WITHIN = 3.0
LEAST_LOG_CHANCE = -24  # no one frame can rule a wording out
TINY = 1e-300

Path = tuple[Spoken, str, int]  # whole words, the start of the next, and its last piece
Beam = dict[Path, list[float]]  # the chance of having got there on a blank, and on that piece


def best_path(log_chances: Samples, pieces: Sequence[str]) -> Spoken:
    blank = log_chances.shape[1] - 1
    said = "".join(pieces[token] for token, _ in groupby(log_chances.argmax(axis=1)) if token != blank)
    return spoken(said.replace(WORD_START, " "))


def likelihoods(log_chances: Samples, wordings: Sequence[Sequence[int]]) -> list[float]:
    """The forward algorithm, on all the wordings at once. A state is a piece, or the blank before or after one."""
    lengths = 2 * np.array([len(tokens) for tokens in wordings])
    states = np.full((len(wordings), lengths.max() + 1), BLANK)
    for row, tokens in zip(states, wordings, strict=True):
        row[1 : 2 * len(tokens) : 2] = tokens
    may_skip_blank = states[:, 2:] != states[:, :-2]
    reached = np.zeros(states.shape)
    reached[:, 0] = 1
    for chances in np.exp(np.maximum(log_chances, LEAST_LOG_CHANCE), dtype=float):
        arriving = reached.copy()
        arriving[:, 1:] += reached[:, :-1]
        arriving[:, 2:] += reached[:, :-2] * may_skip_blank
        reached = arriving * chances[states]
    rows = np.arange(len(wordings))
    return list(np.log(reached[rows, lengths] + reached[rows, lengths - 1] * (lengths > 0) + TINY))


def search(log_chances: Samples, pieces: Sequence[str], expectations: Expectations) -> list[Spoken]:
    """The likeliest wording by both sound and sense, and its near rivals."""
    searcher = _Searcher(pieces, expectations)
    beam: Beam = {((), "", BLANK): [1.0, 0.0]}
    for frame in log_chances:
        beam = searcher.extended(beam, frame)
    return searcher.best(beam)


class _Searcher:
    def __init__(self, pieces: Sequence[str], expectations: Expectations) -> None:
        self._pieces, self._expectations = pieces, expectations
        self._sense: dict[Spoken, tuple[float, Context]] = {(): (0.0, START)}

    def extended(self, beam: Beam, frame: Samples) -> Beam:
        near = np.flatnonzero(frame[:BLANK] > LEAST_TRIED_LOG_CHANCE)
        chances = np.exp(frame, dtype=float)
        tried = [(int(token), float(chances[token])) for token in near[np.argsort(-frame[near])[:MOST_TRIED]]]
        paths: Beam = defaultdict(lambda: [0.0, 0.0])
        for (words, begun, last), (on_blank, on_piece) in beam.items():
            same = paths[words, begun, last]
            same[0] += (on_blank + on_piece) * float(chances[BLANK])
            same[1] += on_piece * float(chances[last])
            ended = self._ended(words, begun)
            for token, chance in tried:
                piece = self._pieces[token]
                path = (ended, piece[1:], token) if piece[0] == WORD_START else (words, begun + piece, token)
                paths[path][1] += chance * (on_blank if token == last else on_blank + on_piece)
        return dict(nlargest(BEAM_WIDTH, paths.items(), key=self._promise))

    def best(self, beam: Beam) -> list[Spoken]:
        chances: dict[Spoken, float] = defaultdict(float)
        for (words, begun, _), both in beam.items():
            chances[self._ended(words, begun)] += sum(both)
        scores = {}
        for words, chance in chances.items():
            sense, context = self._sense[words]
            scores[words] = log(chance + TINY) + sense + EXPECTATION_WEIGHT * self._expectations.ending(context)
        ranked = nlargest(MOST_WORDINGS, scores, key=scores.__getitem__)
        return [spoken(" ".join(words)) for words in ranked if scores[words] > scores[ranked[0]] - RIVAL_WITHIN]

    def _ended(self, words: Spoken, begun: str) -> Spoken:
        if not begun:
            return words
        longer = (*words, begun)
        if longer not in self._sense:
            sense, context = self._sense[words]
            expected, context = self._expectations.step(context, begun)
            self._sense[longer] = (sense + EXPECTATION_WEIGHT * expected + WORD_BONUS, context)
        return longer

    def _promise(self, entry: tuple[Path, list[float]]) -> float:
        (words, begun, _), (on_blank, on_piece) = entry
        ahead = PREFIX_WEIGHT * self._expectations.of_prefix(begun) + WORD_BONUS if begun else 0
        return log(on_blank + on_piece + TINY) + self._sense[words][0] + ahead
