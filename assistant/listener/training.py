"""Retrain the listener from prompts/: `python -m tablehand.assistant.listener.training [GAME | network]...`."""

import sys
from pathlib import Path

from tablehand.assistant.listener import linear_training, packing
from tablehand.assistant.listener.examples import examples_fingerprint, fingerprint, read_collection
from tablehand.assistant.listener.lessons import Teacher
from tablehand.assistant.listener.network import network
from tablehand.assistant.listener.network.exercises import exercises
from tablehand.assistant.listener.network.pieces import Speller
from tablehand.tools.games import GAMES, load_game

PASSES = 8


def retrain(game: str) -> Path:
    stamp = fingerprint(game)
    return packing.save(game, linear_training.fit(_teacher(game)), stamp)


def retune() -> Path:
    from tablehand.assistant.listener.network.tuning import tune  # the linear models need no PyTorch

    stamp, teachers, speller = examples_fingerprint(GAMES), list(map(_teacher, GAMES)), Speller()
    passes = [[each for teacher in teachers for each in exercises(teacher, speller, turn)] for turn in range(PASSES)]
    return packing.save(network.NAME, tune(passes), stamp)


def _teacher(game: str) -> Teacher:
    collection = read_collection(game)
    return Teacher(load_game(game), collection, list(collection.examples()))


if __name__ == "__main__":
    for name in sys.argv[1:] or (*GAMES, network.NAME):
        print(retune() if name == network.NAME else retrain(name))
