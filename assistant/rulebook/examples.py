"""Questions whose answers are known: prompts/rulebook/GAME.txt, with common.txt beside it."""

from dataclasses import dataclass
from importlib.resources import files

FOLDER = files("tablehand.prompts") / "rulebook"
SILENT = "silent"


@dataclass(frozen=True)
class Example:
    question: str
    title: str  # or SILENT, where the rules hold no answer
    topic: str


def load_examples(game_key: str) -> list[Example]:
    if not (FOLDER / f"{game_key}.txt").is_file():
        return []
    return [example for name in (game_key, "common") for example in _parse((FOLDER / f"{name}.txt").read_text("utf-8"))]


def _parse(text: str) -> list[Example]:
    examples, title, topic = [], SILENT, ""
    for line in text.splitlines():
        if line.startswith("## "):
            title, _, topic = line.removeprefix("## ").partition(": ")
        elif line and not line.startswith("#"):
            examples.append(Example(line, title, topic))
    return examples
