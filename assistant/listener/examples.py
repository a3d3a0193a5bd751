"""The labelled lines in prompts/examples, and the variations that training makes of them.

Under "## label", each line is an example, in which [words](argument) marks a value. A line with {a|b|} choices or
$macros is a template, of which several versions are drawn. "## $name" lists a macro's versions, and the lines under
"## frame label" wrap a command at "..." and so turn it into that label.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from importlib.resources.abc import Traversable
from random import Random

from tablehand.assistant.listener.wording import COMMON, INNERMOST_CHOICE, PROMPTS

MARK = re.compile(r"\[([^\[\]]*)\]\((\w+)\)")
MACRO = re.compile(r"\$[a-z_]+")
PUNCTUATION = re.compile(r'[.,!?:;"“”](?!\d)')
MARK_OR_WORD = re.compile(rf"{MARK.pattern}|(?<!\S)[a-z]+(?= |$)")
SLIP_SHARE = 0.2  # of words
INNER_STOP = re.compile(r"[.,?!:](?= )")
SMALL_WORDS = ("", "", "a", "the", "and", "in", "on", "of", "is", "as", "at", "it", "that")
MAX_VERSIONS = 30
MACRO_CHOICES = 3
ANY_LABEL = "any"


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    argument: str


@dataclass(frozen=True)
class Example:
    label: str  # a tool, perhaps with arguments that the wording fixes ("use_gear active=false"), or a kind of talk
    marked: str
    source: str  # the line that it was made from

    @property
    def kind(self) -> str:
        return self.label.split()[0]

    @property
    def text(self) -> str:
        return MARK.sub(r"\1", self.marked)

    @property
    def spans(self) -> list[Span]:
        found = []
        for mark in MARK.finditer(self.marked):
            start = len(MARK.sub(r"\1", self.marked[: mark.start()]))
            found.append(Span(start, start + len(mark[1]), mark[2]))
        return found

    def framed(self, frame: str, label: str | None = None) -> "Example":
        inner = self.marked if frame.endswith("...") else self.marked.rstrip(".!")
        return replace(self, label=label or self.label, marked=frame.replace("...", inner, 1))

    def retold(self, argument: str, words: str) -> "Example":
        """With other words in a note or a question, which may hold anything."""
        return replace(self, marked=MARK.sub(lambda m: f"[{words}]({m[2]})" if m[2] == argument else m[0], self.marked))

    def misheard(self, random: Random) -> "Example":
        """With a recogniser's stray commas and capitals, lost stops and muddled small words, outside the marks."""

        def slip(found: re.Match[str]) -> str:
            word = found[0]
            if word.startswith("[") or random.random() > SLIP_SHARE:
                return word
            muddled = [other for other in SMALL_WORDS if other != word] if word in SMALL_WORDS else [f"{word},"]
            return random.choice((word.title(), f"{word},", random.choice(muddled)))

        run_on = INNER_STOP.sub(lambda stop: random.choice((stop[0], ",", ".", "")), self.marked)
        if "?" in self.marked and "?" not in run_on:
            run_on = run_on.rstrip(".!") + random.choice("?.")
        return replace(self, marked=MARK_OR_WORD.sub(slip, run_on))

    def unpunctuated(self) -> "Example":
        return replace(self, marked=PUNCTUATION.sub("", self.marked).lower())


@dataclass
class Collection:
    lines: list[tuple[str, str]] = field(default_factory=list)
    macros: dict[str, list[str]] = field(default_factory=dict)
    frames: dict[str, list[str]] = field(default_factory=dict)

    def examples(self) -> Iterator[Example]:
        for label, line in self.lines:
            random = Random(line)
            choices = line.count("|") + len(MACRO.findall(line)) * MACRO_CHOICES
            draws = min(max(choices, 1), MAX_VERSIONS)
            for marked in dict.fromkeys(self.draw(line, random) for _ in range(draws)):
                yield Example(label, marked, line)

    def draw(self, template: str, random: Random) -> str:
        while MACRO.search(template):
            template = MACRO.sub(lambda macro: random.choice(self.macros[macro[0]]), template)
        while INNERMOST_CHOICE.search(template):
            template = INNERMOST_CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)
        return " ".join(template.split())

    def frame(self, label: str, random: Random) -> str:
        return self.draw(random.choice(self.frames[label]), random)


def read_collection(game: str) -> Collection:
    collection = Collection()
    for path in _example_files(game):
        label = ""
        for line in filter(None, map(str.strip, path.read_text("utf-8").splitlines())):
            if line.startswith("## "):
                label = line.removeprefix("## ")
            elif line.startswith("# "):
                continue
            elif label.startswith("$"):
                collection.macros.setdefault(label, []).append(line)
            elif label.startswith("frame "):
                collection.frames.setdefault(label.removeprefix("frame "), []).append(line)
            else:
                collection.lines.append((label, line))
    return collection


def fingerprint(game: str) -> str:
    """Of everything that a game's linear models are trained on."""
    return _digest([*_example_files(game), *(PROMPTS / "wording" / f"{name}.toml" for name in (COMMON, game))])


def examples_fingerprint(games: Iterable[str]) -> str:
    """The network is shown no word classes, so it need not be tuned again for a change of wording."""
    return _digest([path for game in games for path in _example_files(game)])


def _digest(paths: Iterable[Traversable]) -> str:
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).hexdigest()


def _example_files(game: str) -> list[Traversable]:
    folders = (PROMPTS / "examples" / name for name in (COMMON, game))
    return [
        path for folder in folders if folder.is_dir() for path in sorted(folder.iterdir(), key=lambda path: path.name)
    ]
