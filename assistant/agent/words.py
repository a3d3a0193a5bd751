"""The guards' vocabulary, from prompts/agent/words.toml."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

FOLDER = files("tablehand.prompts") / "agent"


def _whole_words(pattern: str) -> str:
    return rf"(?:(?<!\w)|(?=\W))(?:{pattern})(?:(?!\w)|(?<=\W))"


Phrase = Annotated[re.Pattern[str], BeforeValidator(_whole_words)]
Ending = Annotated[re.Pattern[str], BeforeValidator(lambda pattern: rf"{_whole_words(pattern)} ?$")]


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Role(Data):
    before: Ending | None = None
    after: Phrase | None = None
    hint: Phrase | None = None
    implied: Phrase | None = None
    arguments: tuple[str, ...] = ()
    bare: bool = False
    decisive: bool = False


class Words(Data):
    pronoun_one: Phrase
    faces: list[tuple[Phrase, str]]
    rewrites: list[tuple[Phrase, str]]
    fillers: Phrase
    unstated_clause: Phrase
    unstated_sentence: Phrase
    first_person: Phrase
    other_person: Phrase
    everybody: Phrase
    agreement: Phrase
    same_again: Phrase
    second_chance: Phrase
    twice: Phrase
    to_a_model: Phrase
    roles: dict[str, Role]
    hours_in: dict[str, float]

    def roles_of(self, argument: str) -> dict[str, Role]:
        return {name: role for name, role in self.roles.items() if argument in role.arguments}


@cache
def words() -> Words:
    return Words.model_validate(tomllib.loads((FOLDER / "words.toml").read_text(encoding="utf-8")))
