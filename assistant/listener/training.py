"""Retrain the listener from prompts/: `python -m tablehand.assistant.listener.training [GAME...]`."""

import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from tablehand.assistant.downloads import fetch
from tablehand.assistant.embedding import REPO, Embedder
from tablehand.assistant.listener import labels, models
from tablehand.assistant.listener.examples import fingerprint, read_collection
from tablehand.assistant.listener.features import sentence
from tablehand.assistant.listener.lessons import Lesson, Teacher
from tablehand.assistant.listener.models import Arrays, Floats, packed_floats, packed_lines
from tablehand.assistant.listener.slots import Style, candidates, spoken_arguments
from tablehand.assistant.listener.tokens import PEOPLE
from tablehand.tools.games import GAMES, load_game

MIN_USES_OF_PHRASE = {"intent": 9, "act": 11, "narration": 5}
NETWORK_ALPHA = 0.06
NETWORK_FEATURES = 300
HIDDEN_UNITS = {"intent": 160, "act": 48, "narration": 96}
NETWORK_STEPS = 2_000
BATCH = 128
WORDS_C = 5
WEIGHT_LEVELS = 24
BALANCING = 0.3  # 0 leaves rare labels rare, and 1 weighs every label alike
DICTIONARY_RANKS = 18_000
ROLE_C = 1.5
MIN_ROLE_WEIGHT = 0.05
FRESH_KEPT = 4  # one in so many: most talk leans on nothing, and it would swamp the rest

Encode = Callable[[Sequence[str]], Floats]


def train(teacher: Teacher, encode: Encode) -> Arrays:
    lessons = list(teacher.lessons())
    words = {"english": teacher.english, "dictionary": _dictionary() - teacher.english}
    arrays = {name: packed_lines(sorted(known)) for name, known in words.items()} | dict(_roles(teacher, lessons))
    for name, taught in zip(models.CLASSIFIERS, (_intents, _acts, _narrations), strict=True):
        arrays |= _classifier(name, list(taught(lessons)), encode, teacher.wording.actions)
    return arrays


def _dictionary() -> set[str]:
    """The embedding model's commonest whole words. Its rarer ones are mostly names."""
    ranks = Tokenizer.from_file(str(fetch(REPO, "tokenizer.json"))).get_vocab()
    return {word for word, rank in ranks.items() if rank < DICTIONARY_RANKS and word.isascii() and word.isalpha()}


def _intents(lessons: Sequence[Lesson]) -> Iterator[tuple[Lesson, str]]:
    for lesson in lessons:
        kind = lesson.example.kind
        if kind in labels.CHATTER_OUT_OF_CONTEXT:
            yield lesson, labels.CHATTER
        elif kind not in labels.ACTS:
            yield lesson, kind if kind == labels.NARRATION else lesson.example.label


def _acts(lessons: Sequence[Lesson]) -> Iterator[tuple[Lesson, str]]:
    for index, lesson in enumerate(lessons):
        if lesson.example.kind in labels.ACTS:
            yield lesson, lesson.example.kind
        elif index % FRESH_KEPT == 0 or (len(lesson.tokens) < 8 and index % 2):
            yield lesson, labels.FRESH


def _narrations(lessons: Sequence[Lesson]) -> Iterator[tuple[Lesson, str]]:
    return ((lesson, lesson.example.label) for lesson in lessons if lesson.example.kind == labels.NARRATION)


def _classifier(name: str, taught: Sequence[tuple[Lesson, str]], encode: Encode, first: Collection[str]) -> Arrays:
    """The network sees the word classes named in `first`, and then the commonest features."""
    shown = [lesson.features.of_clause(lesson.tokens) for lesson, _ in taught]
    wanted = [label for _, label in taught]
    uses = Counter(feature for row in shown for feature in row)
    common = (
        f for f, count in uses.items() if count >= (MIN_USES_OF_PHRASE[name] if " " in f.removeprefix("stem ") else 2)
    )
    known = sorted(common, key=lambda feature: (feature.strip("[]") not in first, -uses[feature], feature))
    words = _matrix(shown, known, models.feature_value)
    sizes = Counter(wanted)
    emphasis = np.array([sizes[label] ** -BALANCING for label in wanted])
    emphasis /= emphasis.mean()
    linear = LogisticRegression(C=WORDS_C, max_iter=60).fit(words, wanted, emphasis)
    meanings = encode([sentence(lesson.tokens) for lesson, _ in taught]) * models.EMBEDDING_GAIN
    epochs = min(NETWORK_STEPS * BATCH // len(taught), 30)
    network = MLPClassifier(
        (HIDDEN_UNITS[name],), alpha=NETWORK_ALPHA, batch_size=BATCH, max_iter=epochs, random_state=0
    )
    network.set_params(learning_rate_init=0.002).fit(
        np.hstack([meanings, words[:, :NETWORK_FEATURES].toarray()]), wanted, emphasis
    )
    return {
        f"{name}.labels": packed_lines(linear.classes_),
        f"{name}.features": packed_lines(known),
        **packed_floats(f"{name}.weights", linear.coef_.T, WEIGHT_LEVELS),
        **packed_floats(f"{name}.bias", linear.intercept_),
        **packed_floats(f"{name}.hidden_weights", network.coefs_[0], WEIGHT_LEVELS),
        **packed_floats(f"{name}.hidden_bias", network.intercepts_[0]),
        **packed_floats(f"{name}.output_weights", network.coefs_[1]),
        **packed_floats(f"{name}.output_bias", network.intercepts_[1]),
    }


def _roles(teacher: Teacher, lessons: Sequence[Lesson]) -> Arrays:
    cases: dict[str, list[tuple[list[str], bool]]] = defaultdict(list)
    for lesson in lessons:
        if lesson.example.kind in teacher.game.tools:
            for role, features, is_it in _role_cases(teacher, lesson):
                cases[role].append((features, is_it))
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


def _role_cases(teacher: Teacher, lesson: Lesson) -> Iterator[tuple[str, list[str], bool]]:
    tool, tokens, spans = teacher.game.tools[lesson.example.kind], lesson.tokens, lesson.example.spans
    shown = lesson.features.of_words(tokens, tool.name)
    words = [index for index, token in enumerate(tokens) if token.is_word]
    for style, arguments in spoken_arguments(tool, teacher.wording).items():
        for argument in arguments:
            own = [span for span in spans if span.argument == argument.name]
            inside = [i for i in words if any(s.start < tokens[i].end and tokens[i].start < s.end for s in own)]
            if style is not Style.TEXT:
                yield from ((argument.name, shown[i], i in inside) for i in candidates(tokens, argument, style))
            if style is Style.PEOPLE:  # as text, only a stranger's name is to be found
                named = any(tokens[index].kind in PEOPLE for index in inside)
                yield from (
                    (f"{argument.name} in", shown[i], i in inside and not named) for i in words if not tokens[i].senses
                )
            if style is Style.TEXT:
                for part, marked in (("in", inside), ("start", inside[:1]), ("end", inside[-1:])):
                    yield from ((f"{argument.name} {part}", shown[index], index in marked) for index in words)


def _matrix(shown: Sequence[Collection[str]], known: Sequence[str], value: Callable[[int], float]) -> Any:
    column = {feature: index for index, feature in enumerate(known)}
    rows = [sorted({column[feature] for feature in row if feature in column}) for row in shown]
    values = np.concatenate([np.full(len(row), value(len(row)), dtype=np.float32) for row in rows])
    columns = np.array([index for row in rows for index in row], dtype=np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return sparse.csr_matrix((values, columns, starts), shape=(len(rows), len(known)))


def retrain(key: str, encode: Encode) -> Path:
    collection, stamp = read_collection(key), fingerprint(key)
    # Stopping early is the point, and sums come out differently on more than one thread.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        arrays = train(Teacher(load_game(key), collection, list(collection.examples())), encode)
    path = Path(str(models.weights_file(key)))
    draft = path.with_name(f"draft-{path.name}")
    np.savez_compressed(draft, allow_pickle=False, fingerprint=packed_lines([stamp]), **arrays)
    return draft.replace(path)


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        print(retrain(game, Embedder().encode))
