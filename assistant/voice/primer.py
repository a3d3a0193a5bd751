"""The prompt for a table: the terms in play, its people, and a few words in the game's idiom."""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import accumulate

from pydantic import BaseModel

from tablehand.assistant.table import Table
from tablehand.assistant.voice.prompt import Prompt

VOCABULARY_CHARACTERS = 500  # about 130 tokens, which a transcription server reads for every utterance
LONGEST_WHOLE_TERM = 20  # characters


class _Words(BaseModel, extra="forbid"):
    terms: tuple[str, ...] = ()
    idiom: str = ""


def primer(table: Table) -> Prompt:
    state = table.campaign.state
    people = {spelling for spelling, _ in state.spellings("person")}
    rolled = {name for kind in table.game.slot_kinds[:1] for _, name in state.spellings(kind)}
    sheets = " ".join(character.model_dump_json() for character in state.characters)
    in_play = [term for term in table.vocabulary() if term in people or term in rolled or f'"{term}"' in sheets]
    in_play = list(dict.fromkeys(term if term in people | rolled else _as_said(term) for term in in_play))
    # Long terms are left out first: the listener knows them even when they are partly misheard.
    ranked = sorted(in_play, key=lambda term: (0, 0) if term in people else (1 + (term not in rolled), len(term)))
    lengths = accumulate(len(term) + len(", ") for term in ranked)
    kept = [term for term, length in zip(ranked, lengths, strict=True) if length <= VOCABULARY_CHARACTERS]
    common, own = _words("common"), _words(table.game.key)
    return Prompt(
        game=table.game.key,
        terms=(*common.terms, *own.terms, *(term for term in reversed(kept) if term not in people)),
        names=tuple(term for term in reversed(kept) if term in people),
        wake_name=table.settings.wake_name,
        idiom=own.idiom,
    )


def _as_said(term: str) -> str:
    """People call Heavy Impact Gauntlets "gauntlets"."""
    return term.split()[-1] if len(term) > LONGEST_WHOLE_TERM else term


@cache
def _words(name: str) -> _Words:
    file = files("tablehand.prompts") / "voice" / f"{name}.toml"
    return _Words.model_validate(tomllib.loads(file.read_text("utf-8")) if file.is_file() else {})
