"""Fits one game's linear models."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from tablehand.assistant.downloads import fetch
from tablehand.assistant.embedding import REPO
from tablehand.assistant.listener import labels, models
from tablehand.assistant.listener.lessons import Lesson, Teacher
from tablehand.assistant.listener.packing import Arrays, packed_floats, packed_lines
from tablehand.assistant.listener.tasks import answers, role_cases

TURNS = 3
MIN_USES_OF_PHRASE = {"intent": 14, "act": 20, "narration": 5}
WORDS_C = 5
WEIGHT_LEVELS = 24
BALANCING = 0.3  # 0 leaves rare labels rare, and 1 weighs every label alike
DICTIONARY_RANKS = 18_000
ROLE_C = 1.5
MIN_ROLE_WEIGHT = 0.05
FRESH_KEPT = 4  # one in so many: most talk leans on nothing, and it would swamp the rest


def fit(teacher: Teacher) -> Arrays:
    lessons = [lesson for turn in range(TURNS) for lesson in teacher.lessons(turn)]
    words = {"english": teacher.english, "dictionary": _dictionary() - teacher.english}
    arrays = {name: packed_lines(sorted(known)) for name, known in words.items()}
    # Stopping early is the point, and sums come out differently on more than one thread.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        arrays |= _roles(teacher, lessons)
        for name in models.CLASSIFIERS:
            arrays |= _classifier(name, list(_taught(name, lessons)))
    return arrays


def _dictionary() -> set[str]:
    """The embedding model's commonest whole words. Its rarer ones are mostly names."""
    ranks = Tokenizer.from_file(str(fetch(REPO, "tokenizer.json"))).get_vocab()
    return {word for word, rank in ranks.items() if rank < DICTIONARY_RANKS and word.isascii() and word.isalpha()}


def _taught(name: str, lessons: Sequence[Lesson]) -> Iterator[tuple[Lesson, str]]:
    for index, lesson in enumerate(lessons):
        label = answers(lesson.example).get(name)
        is_kept = label != labels.FRESH or index % FRESH_KEPT == 0 or (len(lesson.tokens) < 8 and index % 2)
        if label and is_kept:
            yield lesson, label


def _classifier(name: str, taught: Sequence[tuple[Lesson, str]]) -> Arrays:
    shown = [lesson.features.of_clause(lesson.tokens) for lesson, _ in taught]
    wanted = [label for _, label in taught]
    uses = Counter(feature for row in shown for feature in row)
    known = sorted(
        f for f, count in uses.items() if count >= (MIN_USES_OF_PHRASE[name] if " " in f.removeprefix("stem ") else 2)
    )
    words = _matrix(shown, known, models.feature_value)
    sizes = Counter(wanted)
    emphasis = np.array([sizes[label] ** -BALANCING for label in wanted])
    emphasis /= emphasis.mean()
    linear = LogisticRegression(C=WORDS_C, max_iter=60).fit(words, wanted, emphasis)
    return {
        f"{name}.labels": packed_lines(linear.classes_),
        f"{name}.features": packed_lines(known),
        **packed_floats(f"{name}.weights", linear.coef_.T, WEIGHT_LEVELS),
        **packed_floats(f"{name}.bias", linear.intercept_),
    }


def _roles(teacher: Teacher, lessons: Sequence[Lesson]) -> Arrays:
    cases: dict[str, list[tuple[list[str], bool]]] = defaultdict(list)
    for lesson in lessons:
        if lesson.example.kind in teacher.game.tools:
            around = lesson.features.of_words(lesson.tokens, lesson.example.kind)
            for case in role_cases(teacher, lesson):
                cases[case.role].append((around[case.place], case.is_it))
    learnable = sorted(role for role, seen in cases.items() if any(is_it for _, is_it in seen))
    arrays = {"roles": packed_lines(learnable)}
    for role in learnable:
        shown, wanted = zip(*cases[role], ([], False), strict=True)
        known = sorted(f for f, count in Counter(f for row in shown for f in row).items() if count > 2)
        model = LogisticRegression(C=ROLE_C, solver="liblinear", dual=True, max_iter=200, random_state=0)
        weights = model.fit(_matrix(shown, known, lambda count: 1), wanted).coef_[0]
        kept = np.flatnonzero(np.abs(weights) >= MIN_ROLE_WEIGHT)
        arrays[f"role.{role}.features"] = packed_lines(["", *(known[index] for index in kept)])
        arrays |= packed_floats(f"role.{role}", np.concatenate([model.intercept_, weights[kept]]))
    return arrays


def _matrix(shown: Sequence[Collection[str]], known: Sequence[str], value: Callable[[int], float]) -> Any:
    column = {feature: index for index, feature in enumerate(known)}
    rows = [sorted({column[feature] for feature in row if feature in column}) for row in shown]
    values = np.concatenate([np.full(len(row), value(len(row)), dtype=np.float32) for row in rows])
    columns = np.array([index for row in rows for index in row], dtype=np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return sparse.csr_matrix((values, columns, starts), shape=(len(rows), len(known)))
