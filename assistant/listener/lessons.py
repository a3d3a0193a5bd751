"""Examples, varied and tagged just as live talk would be: what training learns from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tablehand.assistant.listener import labels, vocabulary
from tablehand.assistant.listener.examples import ANY_LABEL, MARK, Collection, Example
from tablehand.assistant.listener.features import Features
from tablehand.assistant.listener.lexicon import Lexicon
from tablehand.assistant.listener.mentions import Tagger
from tablehand.assistant.listener.tokens import PEOPLE, Token, has_any
from tablehand.assistant.listener.wording import load_wording
from tablehand.assistant.listener.words import WordReader
from tablehand.rules.names import proper
from tablehand.tools.game import Game
from tablehand.tools.registry import Effect

LESSONS_PER_LINE, LESSONS_PER_TEMPLATE = 1, 5  # in a turn. All its versions would swamp what was written out
STRANGER_SHARE = 0.06  # of commands, in which the people are not at the table
UNPUNCTUATED_SHARE = 0.3
MISHEARD_SHARE = 0.25
FRAMED_SHARE = 0.35
SPLICED_SHARE = 0.3
SPLICES = ("_, ...", "_. ...", "_, so ...", "_, and ...", "..., _", ".... _.", "_, ...")
REFRAMED_SHARES = {labels.CHATTER: 0.2, labels.CORRECTION: 0.04, labels.RESTATEMENT: 0.04}
DAYDREAM_SHARE = 0.08
RARE_WORD_SHARE = 0.4  # how often a word that few lines use is shown as unknown
MAX_ASIDE_TOKENS = 10
MAX_SAYING_LENGTH = 70


@dataclass(frozen=True)
class Lesson:
    example: Example
    tokens: Sequence[Token]
    features: Features


class Teacher:
    def __init__(self, game: Game[Any], collection: Collection, examples: Sequence[Example]) -> None:
        self.game = game
        self.wording = load_wording(game.key)
        self._collection = collection
        self._examples = [e for e in examples if e.kind in game.tools or e.kind in labels.KINDS_OF_TALK]
        self._reader = WordReader(self.wording)
        self._terms = Lexicon(vocabulary.terms(game.state_type(), self._reader, self.wording))
        uses = Counter(word for word, _ in {(w, e.marked) for e in self._examples for w in self._own_words(e)})
        listed = set(self.wording.classes_of)
        self.english = frozenset(uses) | listed
        self._all_words = Features(self.wording, self.english)
        self._common_words = Features(self.wording, {word for word, count in uses.items() if count > 2} | listed)
        marked = {name for e in self._examples for name, role in MARK.findall(e.marked) if role == "character"}
        stock = {name for name in marked if name.istitle() and name.isalpha() and name.lower() not in listed}
        self._stock_names = Lexicon(vocabulary.people(proper(sorted(stock)), self._reader, self.wording))
        talk = [e for e in self._examples if e.marked == e.source and e.kind in (labels.CHATTER, labels.STORY)]
        self._asides = [e.text.rstrip(".!") for e in talk if self._is_aside(e)]
        self._sayings = [
            e.text.rstrip(".!") for e in self._examples if len(e.text) < MAX_SAYING_LENGTH and e.kind not in labels.ACTS
        ]

    def lessons(self, turn: int) -> list[Lesson]:
        """Others each turn. Each example has its own seed, so that a change to one line does not vary all the rest."""
        seeded = [(example, Random(f"{turn} {example.marked}")) for example in self._examples]
        versions = [(each, random) for example, random in seeded for each in self._versions(example, random, turn)]
        counts = Counter(version.source for version, _ in versions)
        wanted = {e.source: LESSONS_PER_LINE if e.marked == e.source else LESSONS_PER_TEMPLATE for e in self._examples}
        drawn = (
            (each, random) for each, random in versions if random.random() < wanted[each.source] / counts[each.source]
        )
        return [lesson for version, random in drawn if (lesson := self._lesson(version, random)).tokens]

    def _lesson(self, version: Example, random: Random) -> Lesson:
        strangers = version.kind in self.game.tools and random.random() < STRANGER_SHARE
        features = self._common_words if random.random() < RARE_WORD_SHARE else self._all_words
        return Lesson(version, self.tag(version, strangers=strangers), features)

    def tag(self, example: Example, *, strangers: bool = False) -> list[Token]:
        people = Lexicon(vocabulary.people(proper(self._names(example)), self._reader, self.wording))
        lexicons = [self._terms] if strangers else [people, self._stock_names, self._terms]
        return Tagger(self.wording, self.english, lexicons).as_spelt(self._reader.read(example.text))

    def _versions(self, example: Example, random: Random, turn: int) -> Iterator[Example]:
        def as_heard(version: Example) -> Example:
            draw = random.random()
            if draw < UNPUNCTUATED_SHARE:
                return version.unpunctuated()
            return version.misheard(random) if draw > 1 - MISHEARD_SHARE else version

        def framed(frames: str, label: str | None = None) -> Example:
            return as_heard(example.framed(self._collection.frame(frames, random), label))

        is_written_out = example.marked == example.source
        yield example if is_written_out else as_heard(example)
        if is_written_out and turn % 2:
            yield example.misheard(random)
        if is_written_out or random.random() < FRAMED_SHARE:
            yield framed(
                random.choice((ANY_LABEL, ANY_LABEL, "lead-in")) if example.kind not in labels.ACTS else ANY_LABEL
            )
        if example.kind not in labels.ACTS and random.random() < SPLICED_SHARE * (1 + is_written_out):
            yield as_heard(example.framed(random.choice(SPLICES).replace("_", random.choice(self._asides))))
        tool = self.game.tools.get(example.kind)
        if tool and (prose := [s for s in example.spans if s.argument in ("text", "question")]) and len(prose) == 1:
            yield as_heard(example.retold(prose[0].argument, random.choice(self._sayings)))
        elif tool and tool.effect is Effect.CHANGES:
            for label, share in REFRAMED_SHARES.items():
                if random.random() < share:
                    yield framed(label, label)
        if example.kind == labels.NARRATION and random.random() < DAYDREAM_SHARE:
            yield framed("daydream", labels.CHATTER)

    def _is_aside(self, example: Example) -> bool:
        """Whether it could be said in the same breath as a command, and change nothing about it."""
        tokens = self.tag(example)
        telling = (
            "condition",
            "unreal",
            "memory",
            "speech",
            "home",
            "food",
            "keyword",
            "asking",
            "negation",
            "fantasy",
        )
        words = frozenset('?"').union(*(self.wording.classes[name] for name in telling))
        return len(tokens) <= MAX_ASIDE_TOKENS and not has_any(tokens, words) and not any(t.is_mention for t in tokens)

    def _names(self, example: Example) -> list[str]:
        """The people at the table where this was said: those that it marks."""
        names = []
        for said, argument in MARK.findall(example.marked):
            words = self._reader.read(said.removeprefix("the ").removeprefix("The "))
            if argument not in self.wording.classes["people_argument"] or not words:
                continue
            plain = Tagger(self.wording, self.english, [self._terms]).as_spelt(words)
            if (plain and plain[0].kind in PEOPLE) or words[0].text in self.wording.classes["plural"]:
                rest = [said.split()[-1]] if len(plain) > 1 and plain[-1].kind not in PEOPLE else []
                names += [f"{name[:-1]} 1" if name.endswith("s") else name for name in rest if name.lower() != "you"]
            else:
                names.append(" ".join(word.text for word in words))
        return names

    def _own_words(self, example: Example) -> set[str]:
        """Not names, which are different at every table."""
        people = self.wording.classes["people_argument"] | {"name", "alias"}
        text = MARK.sub(
            lambda mark: "" if mark[2] in people and mark[1] != mark[1].lower() else mark[1], example.marked
        )
        return {token.text for token in self._reader.read(text) if token.is_word and not token.senses}
