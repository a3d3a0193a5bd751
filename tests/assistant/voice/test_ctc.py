from collections import defaultdict
from itertools import groupby, product

import numpy as np
import pytest

from tablehand.assistant.voice import ctc
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.proofreading.expectations import expectations_of

PIECES = ["▁takes", "▁two", "▁three", "▁harm", "▁farm", "▁ves", "▁whis", "per"]


def frames(*columns):
    """Each gives some pieces' chances, and a blank has the rest. Blank frames go between."""
    rows = []
    for column in columns:
        chances = [column.get(piece, 1e-9) for piece in PIECES]
        rows += [[*chances, max(1e-9, 1 - sum(chances))], [*[1e-9] * len(PIECES), 1]]
    return np.log(np.array(rows, np.float32))


@pytest.mark.parametrize("seed", range(3))
def test_a_likelihood_is_the_sum_over_every_alignment(seed):
    chances = np.random.default_rng(seed).dirichlet(np.ones(3), size=5)
    totals = defaultdict(float)
    for path in product(range(3), repeat=5):
        totals[tuple(token for token, _ in groupby(path) if token != 2)] += chances[range(5), path].prod()
    assert np.exp(ctc.likelihoods(np.log(chances), list(totals))) == pytest.approx(list(totals.values()))


def test_the_search_prefers_what_the_table_says_where_the_sound_is_open(table):
    heard = frames({"▁whis": 0.6, "▁ves": 0.4}, {"per": 1}, {"▁takes": 1}, {"▁two": 1}, {"▁farm": 0.7, "▁harm": 0.3})
    assert ctc.best_path(heard, PIECES) == ("whisper", "takes", "two", "farm")
    assert ctc.search(heard, PIECES, expectations_of(primer(table)))[0] == ("vesper", "takes", "two", "harm")


@pytest.mark.parametrize(("likelier", "other"), [("two", "three"), ("three", "two")])
def test_between_two_numbers_only_the_sound_decides_and_the_loser_is_kept(table, likelier, other):
    heard = frames({"▁takes": 1}, {f"▁{likelier}": 0.51, f"▁{other}": 0.49}, {"▁harm": 1})
    assert [words[1] for words in ctc.search(heard, PIECES, expectations_of(primer(table)))] == [likelier, other]
