"""Writes prompts/weights/proofreading.toml: `python -m tests.evaluation.fit_proofreading` (`train` extra).

It speaks tuning.jsonl, half of it in babble, and takes most of an hour. Those lines must stay out of
prompts/examples: a phrasebook that had seen them would earn more trust than it deserves.
"""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import tomlkit
from scipy.optimize import minimize

from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.proofreading.expectations import expectations_of
from tablehand.assistant.voice.proofreading.spoken import NUMBERS, spoken, stem
from tablehand.assistant.voice.segmenter import Stretch
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.assistant.voice.transcript import text_of
from tablehand.config.voice import VoiceSettings
from tests.support import audio
from tests.support.tables import evaluation_table

VOICES = [f"en_US-{name}-medium" for name in ("john", "kristin", "ljspeech", "norman", "norman")]  # the hardest twice
PITCHES = (1, 1, 0.88, 1.12)
SNR_DB = 12
# What a word costs if it is lost, and if it is made up: first any word, then a name, number or game word.
COSTS = {False: (1, 0.5), True: (3, 2)}
SHARPNESS = 2
STRANGERS_SHARE = 0.2  # of lines are also heard at a table that knows none of their names
HEADING = "# Log odds for each unit of evidence, by its source. Fitted by tests/evaluation/fit_proofreading.py.\n\n"
WEIGHTS_FILE = Path(__file__).parents[2] / "prompts" / "weights" / "proofreading.toml"


def cost(text, said, prompt):
    expectations = expectations_of(prompt)

    def price(word):
        return COSTS[word in NUMBERS or stem(word) in expectations.name_words or expectations.is_game_word(word)]

    heard, wanted = Counter(spoken(text)), Counter(spoken(said))
    lost, made_up = (wanted - heard).elements(), (heard - wanted).elements()
    return sum(price(word)[0] for word in lost) + sum(price(word)[1] for word in made_up)


def contests(words, evidence, said, prompt):
    """For each word and each gap between words, the evidence and the true gain of the edits that compete for it."""
    before = cost(text_of(words), said, prompt)
    gains = {edit: before - cost(text_of(edit.put_into(words)), said, prompt) for edit in evidence}
    places = range(len(words) + 1)
    groups = [tuple(edit for edit in evidence if edit.start <= at < edit.end) for at in places]
    groups += [tuple(edit for edit in evidence if edit.start == at == edit.end) for at in places]
    return [[(evidence[edit], gains[edit]) for edit in group] for group in dict.fromkeys(groups) if group]


def fit(contests):
    """A softmax over each contest, in which leaving the words alone scores nothing."""
    names = list(contests[0][0][0])
    entries = [entry for contest in contests for entry in [({}, 0), *contest]]
    amounts = np.array([[evidence.get(name, 0) for name in names] for evidence, _ in entries], float)
    sizes = [len(contest) + 1 for contest in contests]
    firsts, spread = np.cumsum([0, *sizes[:-1]]), amounts.std(axis=0) + 1e-9

    def softmax(scores):
        tops = np.maximum.reduceat(scores, firsts)
        shares = np.exp(scores - np.repeat(tops, sizes))
        totals = np.add.reduceat(shares, firsts)
        return (tops + np.log(totals)).sum(), shares / np.repeat(totals, sizes)

    merit = SHARPNESS * np.array([gain for _, gain in entries])

    def loss(weights):
        scores = amounts @ (weights / spread)
        (of_all, shares), (of_best, best_shares) = softmax(scores), softmax(scores + merit)
        return of_all - of_best + weights @ weights / 2, (shares - best_shares) @ amounts / spread + weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x / spread
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def spoken_lines():
    folder = Path(__file__).parent
    cases = [json.loads(line) for line in (folder / "tuning.jsonl").read_text("utf-8").splitlines()]
    prompts = {}
    for name, spec in json.loads((folder / "tuning-tables.json").read_text("utf-8")).items():
        with evaluation_table(spec) as table:
            prompts[name] = primer(table)
    for seed, case in enumerate(cases):
        chance, own = Random(seed), prompts[case["table"]]
        said = audio.speech(case["say"], chance.choice(VOICES), varied=True)
        shifted = np.interp(np.arange(0, len(said), chance.choice(PITCHES)), np.arange(len(said)), said)
        sound = np.pad(shifted.astype(np.float32), len(audio.silence(0.25)))
        sound = audio.with_babble(sound, SNR_DB, seed) if seed % 2 else sound
        yield case["say"], sound, own
        if chance.random() < STRANGERS_SHARE:
            other = next(prompt for prompt in prompts.values() if prompt.game == own.game and prompt != own)
            yield case["say"], sound, replace(own, names=other.names)


def heard_contests():
    """Which edits are reheard goes by the weights as they stand, so run it twice after a large change."""
    both, alone = (load_transcriber(s, print) for s in (VoiceSettings(), VoiceSettings(second_speech_model="none")))
    found = {"parakeet": [], "rehearing": [], "whisper": []}
    for said, sound, prompt in spoken_lines():
        stretch = Stretch(sound, 0, 1, contrast_db=25)
        draft = both.draft(stretch, prompt, head_start=True)
        if words := draft.transcript.words:
            evidence = draft.evidence()
            found["parakeet"] += contests(words, evidence, said, prompt)
            found["rehearing"] += contests(words, draft.rehearing(evidence), said, prompt)
            found["whisper"] += contests(words, alone.draft(stretch, prompt).evidence(), said, prompt)
    return found


def save(weights):
    """Whisper is fitted as its own witness, with no opinion but the first, so that one weight is borrowed."""
    weights["whisper"]["second opinion"] = weights["parakeet"]["second opinion"]
    WEIGHTS_FILE.write_text(HEADING + tomlkit.dumps(weights), "utf-8")


if __name__ == "__main__":
    save({source: fit(own) for source, own in heard_contests().items()})
