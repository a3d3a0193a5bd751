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
from tablehand.assistant.listener.slots import Style, spoken_arguments
from tablehand.assistant.listener.tokens import PEOPLE, Token
from tablehand.assistant.listener.wording import load_wording
from tablehand.assistant.listener.words import WordReader
from tablehand.rules.names import proper
from tablehand.tools.game import Game
from tablehand.tools.registry import Effect

STRANGER_SHARE = 0.12  # of commands, in which the people are not at the table
REFRAMED_SHARE = 0.3
LEAD_IN_SHARE = 0.3
RARE_WORD_SHARE = 0.5  # how often a word that only one line uses is shown as unknown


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
        uses = Counter(word for word, _ in {(w, e.source) for e in self._examples for w in self._own_words(e)})
        listed = set(self.wording.classes_of)
        self.english = frozenset(uses) | listed
        self._all_words = Features(self.wording, self.english)
        self._common_words = Features(self.wording, {word for word, count in uses.items() if count > 1} | listed)

    def lessons(self) -> Iterator[Lesson]:
        for example in self._examples:
            random = Random(example.marked)
            for index, version in enumerate(self._versions(example, random)):
                strangers = index > 0 and version.kind in self.game.tools and random.random() < STRANGER_SHARE
                features = self._common_words if random.random() < RARE_WORD_SHARE else self._all_words
                yield Lesson(version, self.tag(version, strangers=strangers), features)

    def tag(self, example: Example, *, strangers: bool = False) -> list[Token]:
        names = [] if strangers else self._names(example)
        people = Lexicon(vocabulary.people(proper(names), self._reader, self.wording))
        return Tagger(self.wording, self.english, [people, self._terms]).as_spelt(self._reader.read(example.text))

    def _versions(self, example: Example, random: Random) -> Iterator[Example]:
        def as_heard(version: Example) -> Example:
            return version.unpunctuated() if random.random() < 0.4 else version

        yield example
        is_written_out = example.marked == example.source
        if is_written_out or random.random() < 0.5:
            yield as_heard(example.framed(self._collection.frame(ANY_LABEL, random)))
        if is_written_out and example.kind != labels.CHATTER:
            yield example.unpunctuated()
        tool = self.game.tools.get(example.kind)
        if example.kind not in labels.ACTS and random.random() < LEAD_IN_SHARE:
            yield as_heard(example.framed(self._collection.frame("lead-in", random)))
        if tool and tool.effect is Effect.CHANGES and not spoken_arguments(tool, self.wording)[Style.TEXT]:
            for label in (labels.CHATTER, labels.CORRECTION, labels.RESTATEMENT):
                if random.random() < REFRAMED_SHARE / (1 if label == labels.CHATTER else 4):
                    yield as_heard(example.framed(self._collection.frame(label, random), label))
        if example.kind == labels.NARRATION and random.random() < REFRAMED_SHARE / 2:
            yield as_heard(example.framed(self._collection.frame("daydream", random), labels.CHATTER))

    def _names(self, example: Example) -> list[str]:
        """The people at the table where this was said: those that it marks."""
        names = []
        for said, argument in MARK.findall(example.marked):
            words = self._reader.read(said.removeprefix("the ").removeprefix("The "))
            if argument not in self.wording.classes["people_argument"] or not words:
                continue
            plain = Tagger(self.wording, self.english, [self._terms]).as_spelt(words)
            if plain and plain[0].kind in PEOPLE or words[0].text in self.wording.classes["plural"]:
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
