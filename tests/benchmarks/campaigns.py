"""Campaigns of a given size and length, built through the real tools."""

import itertools
import random

from tablehand.assistant import shelf
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.dice import RandomDice

SQUAD, SOLO = "denial-of-service", "deniable"
HEROES = "Halloran Ptolemy Isaura Quill Dagny Marchetti Osprey Yevgenia Tobiah Nkechi Sable Wystan".split()  # noqa: SIM905
SYLLABLES = "bar dun el fen gor hul ik jas kor lum mor nev".split()  # noqa: SIM905
EXTRAS = ["".join(parts).title() for parts in itertools.product(SYLLABLES, repeat=3)]
random.Random(1).shuffle(EXTRAS)
SUBJECTS = ("the ledger", "a spare key", "the night ferry", "the relay", "an old debt", "the warehouse")


def build(game, name, *, characters, extras, steps=0):
    path = shelf.start(game, name)
    campaign, chance = Campaign(path, dice=RandomDice(1)), random.Random(1)
    campaign.store.db.execute("PRAGMA synchronous = OFF")  # for this connection, which only builds it
    campaign.store.db.execute("PRAGMA journal_mode = MEMORY")
    cast = EXTRAS[:extras]
    calls = [Call("random_character", {"name": hero}) for hero in HEROES[:characters]]
    calls += [Call("add_npc", {"name": extra, "health": 4}) for extra in cast]
    calls += [_note(extra, chance) for extra in cast]
    play = itertools.chain.from_iterable(_scene(game, HEROES[:characters], cast, chance) for _ in itertools.count())
    for call in itertools.chain(calls, itertools.islice(play, max(steps - len(calls), 0))):
        (record,) = campaign.play([call], heard=f"something like {call.tool} for {call.args.get('character')}")
        assert record.ok, record.text
    campaign.play([Call("start_scene"), Call("pass_time", {"hours": 48})])
    campaign.close()
    return path


def _note(extra, chance):
    return Call("add_note", {"text": f"{extra} knows about {chance.choice(SUBJECTS)}"})


def _scene(game, heroes, cast, chance):
    """Twenty steps, of which one in ten is a note."""
    yield Call("start_scene")
    for _ in range(2):
        hero = chance.choice(heroes)
        for _ in range(6):
            roll = ("roll_move", {"move": "Breach Protocol"}) if game == SQUAD else ("roll_skill", {"skill": "Notice"})
            yield Call(roll[0], {"character": chance.choice(heroes), **roll[1]})
        harm = ("apply_harm", {"harm": 3}) if game == SQUAD else ("add_injury", {"severity": "minor"})
        yield Call(harm[0], {"character": hero, **harm[1]})
        yield _note(chance.choice(cast), chance)
        yield Call("pass_time", {"hours": 24})
    yield Call("roll_dice", {"expression": "2d6"})
