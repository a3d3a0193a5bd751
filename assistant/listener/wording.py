"""The listener's knowledge of English and of each game's jargon, read from prompts/wording."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

PROMPTS = files("tablehand.prompts")
COMMON = "common"
INNERMOST_CHOICE = re.compile(r"\{([^{}]*)\}")

WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrasings = dict[str, dict[str, list[str]]]
"""By kind, then by value: patterns such as "ignores {the|} armour"."""


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Mishearing(Data):
    """Words that stand for others, but only next to certain neighbours. "#" is any number."""

    means: dict[str, str]
    before: WordSet = frozenset()
    after: WordSet = frozenset()
    never_before: WordSet = frozenset()
    never_after: WordSet = frozenset()


class Scale(Data):
    """Words such as "hard", which one of the campaign's settings turns into numbers."""

    setting: str
    default: str


class ToolWording(Data):
    example: str = ""  # offered in a hint; {name} is a character at the table
    cues: WordSet = frozenset()  # unless a name or a term of the book is said, overheard talk needs one of these
    not_subject_before: WordSet = frozenset()  # someone who "hits" is not the one who is harmed
    label_cues: dict[str, WordSet] = {}  # by what a label fixes, such as "active=false": words that it needs
    unspoken: WordSet = frozenset()  # arguments that are for programs: in talk, those words mean something else
    for_oneself: list[str] = []  # gear or moves that have no target, so that a name beside one is its user's
    for_another: list[str] = []  # those that are done to a person
    then: str = ""  # the tool that a vague question straight after this one means
    implies: dict[str, dict[str, str]] = {}  # by an argument that was said: others that then go without saying
    asks: dict[str, str] = {}  # by argument, where the general question will not do
    careful: bool = False  # only proposed when overheard
    echo: str = ""  # a last reply about the same character with this word in it has already done the job
    noun: str = ""  # what people call it when they only talk about it
    opposite: str = ""  # the tool that gives back what this one took
    narrated: bool = False  # fiction may run it, and is then still fiction
    answer: str = ""  # what to say of a tool that talk alone cannot fill in


class Wording(Data):
    dice: int = 0  # how many a roll throws
    narration_tool: str = ""  # the roll that narration may call for
    sheet_lists: list[str] = []  # where a sheet lists what its character can roll; none if anyone can roll anything
    book_kinds: list[str] = []  # kinds of slot whose names are the same at every table
    scales: dict[str, Scale] = {}  # by argument
    rewrites: dict[str, list[str]] = {}
    before_names: dict[str, str] = {}
    mishearings: list[Mishearing] = []
    classes: dict[str, WordSet] = {}
    units_hours: dict[str, float] = {}
    terms: Phrasings = {}
    everyday: Phrasings = {}  # ordinary words, which are a term only where the sentence treats them as one
    hedges: list[str] = []  # ahead of a command, these make it a plan, a memory or a refusal
    requests: list[str] = []  # unless they are part of one of these
    phrases: dict[str, list[str]] = {}  # by what they signal
    promises: dict[str, WordSet] = {}  # by argument: words that show it to have been said
    told_of_someone: WordSet = frozenset()  # verbs that follow a name
    actions: dict[str, WordSet] = {}  # by move or skill: words of fiction that hint at it, in their plain form
    picks: dict[str, WordSet] = {}  # by a word of an option on offer: other words that ask for that option
    asks: dict[str, str] = {}
    tools: dict[str, ToolWording] = {}

    def tool(self, name: str) -> ToolWording:
        return self.tools.get(name) or ToolWording()

    @cached_property
    def spelt_phrases(self) -> dict[str, tuple[str, ...]]:
        """With a space at each end, to be found among words that are joined likewise."""
        return {
            name: tuple(f" {phrase} " for pattern in patterns for phrase in expand(pattern))
            for name, patterns in self.phrases.items()
        }

    @cached_property
    def classes_of(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, words in self.classes.items():
            for word in words:
                found.setdefault(word, []).append(name)
        return found


@cache
def load_wording(game: str) -> Wording:
    document: dict[str, Any] = {}
    for name in (COMMON, game):
        if (path := PROMPTS / "wording" / f"{name}.toml").is_file():
            document = _merged(document, tomllib.loads(path.read_text("utf-8")))
    return Wording.model_validate(document)


def expand(pattern: str) -> Iterator[str]:
    """Every phrase that a pattern with {choices|alternatives|} stands for."""
    choice = INNERMOST_CHOICE.search(pattern)
    if choice is None:
        yield " ".join(pattern.split())
        return
    for option in choice[1].split("|"):
        yield from expand(pattern[: choice.start()] + option + pattern[choice.end() :])


def _merged(common: Any, own: Any) -> Any:
    if isinstance(common, dict):
        return common | {key: _merged(common[key], value) if key in common else value for key, value in own.items()}
    return f"{common} {own}" if isinstance(common, str) else common + own
