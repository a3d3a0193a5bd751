"""Which passage answers a question: kernel ridge regression over meaning and keywords.

It learns from the passages and the example questions when a campaign opens, so there is no model file to go stale.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tablehand.assistant.embedding import Embedder, Vectors
from tablehand.assistant.rulebook.examples import SILENT, Example
from tablehand.assistant.rulebook.keywords import Keywords, Scores
from tablehand.assistant.rulebook.vectors import remembered_vectors
from tablehand.rules.entries import Entry, Passage

WAYS_TO_ASK = ("{}", "How does {} work?", "What does {} do?", "Look up the rules for {}.")
MEANING_SHARPNESS = 1.5
KEYWORD_WEIGHT = 0.5
RIDGE = 0.3
MIN_SCORE = 0.15
STRANGENESS_WEIGHT = 0.2
RUNNER_UP_SHARE = 0.5
MAX_TITLES = 3


@dataclass(frozen=True)
class Asked:
    text: str
    vector: Vectors | None  # None without an embedder


class Index:
    def __init__(
        self, entries: Sequence[Entry], examples: Sequence[Example], embedder: Embedder | None, game_key: str
    ) -> None:
        self._answers = [(entry.title, passage) for entry in entries for passage in entry.passages]
        columns = {(title, passage.topic): column for column, (title, passage) in enumerate(self._answers)}
        self._columns_of = {e.title: [columns[e.title, passage.topic] for passage in e.passages] for e in entries}
        columns[SILENT, ""] = len(self._answers)
        lessons = [e for e in (*_own_examples(entries), *examples) if (e.title, e.topic) in columns]
        texts = [lesson.question for lesson in lessons]
        self._keywords = Keywords(texts)
        self._vectors = remembered_vectors(embedder, texts, game_key) if embedder else None
        meaning = None if self._vectors is None else self._vectors @ self._vectors.T
        kernel = _kernel(self._keywords.mutual_likeness(), meaning)
        kernel[np.diag_indices(len(texts))] += RIDGE
        wanted = np.eye(len(self._answers) + 1, dtype=np.float32)[[columns[e.title, e.topic] for e in lessons]]
        self._weights = np.linalg.solve(kernel, wanted)

    def rank(self, asked: Asked) -> list[tuple[str, Passage]]:
        """The likeliest titles, each with its best passage. Empty if silence is likelier."""
        meaning = None if self._vectors is None or asked.vector is None else self._vectors @ asked.vector
        scores = _kernel(self._keywords.likeness(asked.text), meaning) @ self._weights
        totals = {title: float(scores[columns].sum()) for title, columns in self._columns_of.items()}
        titles = sorted(totals, key=totals.__getitem__, reverse=True)[:MAX_TITLES]
        silence = max(float(scores[-1]), MIN_SCORE) + STRANGENESS_WEIGHT * self._keywords.strangeness(asked.text)
        if totals[titles[0]] < silence:
            return []
        return [
            self._answers[max(self._columns_of[title], key=scores.__getitem__)]
            for title in titles
            if totals[title] >= RUNNER_UP_SHARE * totals[titles[0]]
        ]


def _own_examples(entries: Sequence[Entry]) -> list[Example]:
    """What the entries teach by themselves, which is all that a game without example questions has."""
    passages = [Example(f"{e.title}: {p.text}", e.title, p.topic) for e in entries for p in e.passages]
    return passages + [
        Example(way.format(e.title), e.title, e.passages[0].topic) for e in entries for way in WAYS_TO_ASK
    ]


def _kernel(keywords: Scores, meaning: Scores | None) -> Scores:
    if meaning is None:
        return keywords
    return np.expm1(MEANING_SHARPNESS * meaning) / np.float32(np.expm1(MEANING_SHARPNESS)) + KEYWORD_WEIGHT * keywords
