"""Whisper's prompt for a table: the terms in play, its people, and a few words in the game's idiom."""

from functools import cache
from importlib.resources import files
from itertools import accumulate

from tablehand.assistant.table import Table
from tablehand.assistant.voice.prompt import Prompt

VOCABULARY_CHARACTERS = 560  # about 150 tokens, and every one of them is paid for on every utterance


def primer(table: Table) -> Prompt:
    state = table.campaign.state
    people = {spelling for spelling, _ in state.spellings("person")}
    rolled = {name for kind in table.game.slot_kinds[:1] for _, name in state.spellings(kind)}
    sheets = " ".join(character.model_dump_json() for character in state.characters)
    in_play = [term for term in table.vocabulary() if term in people or term in rolled or f'"{term}"' in sheets]
    # Long terms are left out first: the listener knows them even when they are partly misheard.
    ranked = sorted(in_play, key=lambda term: (0, 0) if term in people else (1 + (term not in rolled), len(term)))
    lengths = accumulate(len(term) + len(", ") for term in ranked)
    kept = [term for term, length in zip(ranked, lengths, strict=True) if length <= VOCABULARY_CHARACTERS]
    return Prompt(
        terms=tuple(term for term in reversed(kept) if term not in people),
        names=(*(term for term in reversed(kept) if term in people), table.settings.wake_name),
        idiom=_idiom(table.game.key),
    )


@cache
def _idiom(game: str) -> str:
    file = files("tablehand.prompts") / "voice" / f"{game}.txt"
    return file.read_text("utf-8").strip() if file.is_file() else ""
