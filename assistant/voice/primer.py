"""Whisper's prompt: the table's names and terms, then a few words in the game's idiom."""

from functools import cache
from importlib.resources import files
from itertools import accumulate

from tablehand.assistant.table import Table

VOCABULARY_CHARACTERS = 480  # about 140 tokens; every one of them is paid for on every utterance


def primer(table: Table) -> str:
    terms = table.vocabulary()
    lengths = accumulate(len(term) + len(", ") for term in terms)
    kept = [term for term, length in zip(terms, lengths, strict=True) if length <= VOCABULARY_CHARACTERS]
    # Reversed, because Whisper heeds the end of its prompt most.
    return f"{', '.join([*reversed(kept), table.settings.wake_name])}. {_idiom(table.game.key)}".strip()


@cache
def _idiom(game: str) -> str:
    file = files("tablehand.prompts") / "voice" / f"{game}.txt"
    return file.read_text("utf-8") if file.is_file() else ""
