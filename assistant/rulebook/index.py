"""Which entry answers a question, and which passage of it: kernel ridge regression over meaning and keywords.

It learns from the passages and the example questions when a campaign opens, so there is no model file to go stale.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tablehand.assistant.embedding import Embedder, Vectors
from tablehand.assistant.rulebook.examples import SILENT, Example
from tablehand.assistant.rulebook.keywords import Keywords, Scores, content
from tablehand.assistant.rulebook.vectors import remembered_vectors
from tablehand.rules.entries import Entry, Passage
from tablehand.rules.names import fold

WAYS_TO_ASK = ("{}", "How does {} work?", "What does {} do?", "Look up the rules for {}.")
MEANING_SHARPNESS = 2.0
KEYWORD_WEIGHT = 0.5
RIDGE = 0.3

MIN_SCORE = 0.1
MIN_TOPIC_SCORE = 0.15
SILENCE_WEIGHT = 0.65  # silence has far more examples than any one entry
STRANGENESS_WEIGHT = 0.1
RUNNER_UP_SHARE = 0.5
MAX_TITLES = 3

OWN_WORDS_WEIGHT = 1.5
SHARED_TOPIC_WEIGHT = 2.0
COVERAGE_SHARE = 0.4

Answer = tuple[str, Passage]
"""An entry's title, and the passage of it to say."""


@dataclass(frozen=True)
class Phrase:
    text: str
    stems: frozenset[str]
    vector: Vectors | None  # None without an embedder


class Index:
    def __init__(
        self, entries: Sequence[Entry], examples: Sequence[Example], embedder: Embedder | None, game_key: str
    ) -> None:
        self._embedder = embedder
        self._by_title = {fold(entry.title): (entry.title, entry.passages[0]) for entry in entries}
        self._answers = [(entry.title, passage) for entry in entries for passage in entry.passages]
        columns = {(title, passage.topic): column for column, (title, passage) in enumerate(self._answers)}
        self._columns = {e.title: [columns[e.title, passage.topic] for passage in e.passages] for e in entries}
        self._silences = sorted({example.topic for example in examples if example.title == SILENT})
        columns |= {(SILENT, topic): column for column, topic in enumerate(self._silences, len(self._answers))}
        lessons = [e for e in (*_own_examples(entries), *examples) if (e.title, e.topic) in columns]
        texts = [lesson.question for lesson in lessons]
        self._keywords = Keywords(texts)
        self.book_stems = frozenset(stem for text in texts[: len(self._answers)] for stem in content(text))
        self._vectors = remembered_vectors(embedder, texts, game_key) if embedder and texts else None

        meaning = None if self._vectors is None else self._vectors @ self._vectors.T
        kernel = _kernel(self._keywords.mutual_likeness(), meaning)
        kernel[np.diag_indices(len(texts))] += RIDGE
        wanted = np.eye(len(columns), dtype=np.float32)[[columns[e.title, e.topic] for e in lessons]]
        self._weights = np.linalg.solve(kernel, wanted)
        self._passage_weights = self._learn_passages(kernel, wanted)

    def phrase(self, text: str) -> Phrase:
        return Phrase(text, frozenset(content(text)), self._embedder.encode([text])[0] if self._embedder else None)

    def rank(self, asked: Phrase) -> list[Answer]:
        """The likeliest titles, each with its best passage. Empty if silence is likelier."""
        if not self._answers:
            return []
        if titled := self._by_title.get(fold(asked.text)):
            return [titled]
        likeness = self._likeness(asked)
        scores, passages = likeness @ self._weights, likeness @ self._passage_weights
        totals = {title: float(scores[columns].sum()) for title, columns in self._columns.items()}
        titles = sorted(totals, key=totals.__getitem__, reverse=True)[:MAX_TITLES]
        silence = max(SILENCE_WEIGHT * float(scores[len(self._answers) :].sum()), MIN_SCORE)
        strangeness = self._keywords.strangeness(asked.text)
        if strangeness == 1 or totals[titles[0]] < silence + STRANGENESS_WEIGHT * strangeness:
            return []
        return [
            self._answers[max(self._columns[title], key=passages.__getitem__)]
            for title in titles
            if totals[title] >= RUNNER_UP_SHARE * totals[titles[0]]
        ]

    def silence(self, phrase: Phrase) -> tuple[float, str]:
        """How surely this is ground that the book does not cover, and the topic of it, where the examples name one."""
        if not self._silences:
            return 0.0, ""
        scores = (self._likeness(phrase) @ self._weights)[len(self._answers) :]
        return float(scores.sum()), self._silences[scores.argmax()] if scores.max() >= MIN_TOPIC_SCORE else ""

    def fit(self, question: Phrase, answer: Phrase) -> float:
        """How well a text that was not indexed answers a question, from 0 to 1."""
        covered = self._keywords.coverage(question.stems, answer.stems)
        if question.vector is None or answer.vector is None:
            return covered
        return COVERAGE_SHARE * covered + (1 - COVERAGE_SHARE) * float(question.vector @ answer.vector)

    def _likeness(self, phrase: Phrase) -> Scores:
        meaning = None if self._vectors is None or phrase.vector is None else self._vectors @ phrase.vector
        return _kernel(self._keywords.likeness(phrase.text), meaning)

    def _learn_passages(self, kernel: Scores, wanted: Scores) -> Scores:
        """Within an entry, by its own examples, each passage's words, and how other entries' "miss" is asked for."""
        weights = np.zeros_like(wanted)
        for columns in self._columns.values():
            rows = np.flatnonzero(wanted[:, columns].any(axis=1))
            weights[rows] = np.linalg.solve(kernel[np.ix_(rows, rows)], wanted[rows])
        weights[np.diag_indices(len(self._answers))] += OWN_WORDS_WEIGHT  # the passages are the first lessons
        details = [column for columns in self._columns.values() for column in columns[1:]]
        topics = np.array([self._answers[column][1].topic for column in details])
        alike = (topics[:, None] == topics) & ~np.eye(len(details), dtype=bool)
        weights[:, details] += SHARED_TOPIC_WEIGHT * self._weights[:, details] @ alike
        return weights


def _own_examples(entries: Sequence[Entry]) -> list[Example]:
    """What the entries teach by themselves, which is all that a game without example questions has."""
    passages = [Example(f"{e.title}: {p.text}", e.title, p.topic) for e in entries for p in e.passages]
    titles = [Example(way.format(e.title), e.title, e.passages[0].topic) for e in entries for way in WAYS_TO_ASK]
    return passages + titles


def _kernel(keywords: Scores, meaning: Scores | None) -> Scores:
    if meaning is None:
        return keywords
    sharpened: Scores = np.expm1(MEANING_SHARPNESS * meaning) / math.expm1(MEANING_SHARPNESS)
    return sharpened + KEYWORD_WEIGHT * keywords
