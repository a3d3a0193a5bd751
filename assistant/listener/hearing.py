"""One utterance, with all that it is read against: the table, the conversation and the models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tablehand.assistant.dialogue import Dialogue
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.features import Features
from tablehand.assistant.listener.hedges import Hedges
from tablehand.assistant.listener.labels import CHATTER, FRESH
from tablehand.assistant.listener.models import Chances, Classifier, Models
from tablehand.assistant.listener.network.network import Impression, Network
from tablehand.assistant.listener.tokens import Token, Tokens, has_any, has_phrase
from tablehand.assistant.listener.wording import Wording
from tablehand.assistant.listener.words import WordReader
from tablehand.assistant.messages import Utterance
from tablehand.rules import names
from tablehand.rules.table import TableState
from tablehand.tools.calls import Call
from tablehand.tools.game import Game

CHATTER_WHEN_ADDRESSED = 0.4  # of its odds across the table
FRESH_IN_TALK = 0.3  # of its odds among the network's lessons, where few lines answer anything
MOST_TOKENS_IN_VIEW = 40

Key = tuple[int, int, int]


@dataclass(frozen=True)
class Knowledge:
    """What stays the same from one utterance to the next."""

    game: Game[Any]
    wording: Wording
    models: Models
    reader: WordReader
    features: Features
    hedges: Hedges
    network: Network | None
    has_model: bool


@dataclass
class Hearing:
    knows: Knowledge
    state: TableState[Any, Any]
    spotlight: str | None
    dialogue: Dialogue
    now: float
    utterance: Utterance
    words: Tokens
    tokens: Tokens  # the words with their mentions found
    _shown: dict[Key, set[str]] = field(default_factory=dict, init=False)
    _impressions: dict[Key, Impression] = field(default_factory=dict, init=False)

    def words_of(self, name: str) -> frozenset[str]:
        return self.knows.wording.classes.get(name, frozenset())

    def has_phrase(self, name: str) -> bool:
        return has_phrase(self.tokens, self.knows.wording.spelt_phrases[name])

    def chances(self, classifier: Classifier, tokens: Tokens, *, quick: bool = False) -> Chances:
        """`quick` goes by the words alone, and leans towards a command, for sifting many candidates."""
        key = _key(tokens)
        if key not in self._shown:
            self._shown[key] = self.knows.features.of_clause(tokens)
        impression = None if quick else self.impression(tokens)
        leaning = {} if self.utterance.overheard and not quick else {CHATTER: CHATTER_WHEN_ADDRESSED}
        return classifier.chances(
            self._shown[key], impression, leaning | ({FRESH: FRESH_IN_TALK} if impression else {})
        )

    def impression(self, tokens: Tokens) -> Impression | None:
        key = _key(tokens)
        if self.knows.network and key not in self._impressions:
            self._impressions[key] = self.knows.network.impression(tokens, self.knows.game.key)
        return self._impressions.get(key)

    def role_in_context(self, role: str, token: Token, clause: Tokens) -> float | None:
        """The network's log odds. One look at a short utterance serves every way of cutting it up."""
        is_cut = len(clause) == sum(clause[0].start <= each.start <= clause[-1].start for each in self.tokens)
        impression = self.impression(self.tokens if is_cut and len(self.tokens) <= MOST_TOKENS_IN_VIEW else clause)
        return impression.role(role, token) if impression else None

    def spare(self, draft: Draft, used: Tokens) -> Iterator[tuple[int, Token]]:
        """Unused tokens and their places, from the start of the command on: what comes before it is description."""
        for index, token in enumerate(self.tokens):
            if token.start >= draft.tokens[0].start and token not in used:
                yield index, token

    def said(self, first: Token, last: Token) -> str:
        return self.utterance.text[first.start : last.end]

    @cached_property
    def party(self) -> list[str]:
        return [character.name for character in self.state.characters]

    @cached_property
    def speaker(self) -> str | None:
        """The character whose player is speaking. The GM has none."""
        known, said = self.state.spellings("character"), self.utterance.speaker
        found = (names.exact(said, known) or names.partial(said, known)) if said else []
        return found[0] if len(found) == 1 else None

    @property
    def is_question(self) -> bool:
        return has_any(self.tokens, frozenset("?")) or self.tokens[0].text in self.words_of("opens_question")

    @property
    def follows_on(self) -> bool:
        """Whether it can lean on the last answer. Talk that is overheard soon moves on."""
        exchanges = self.dialogue.exchanges
        return bool(exchanges) and (not self.utterance.overheard or self.dialogue.is_fresh(exchanges[-1], self.now))

    @cached_property
    def last_calls(self) -> Sequence[Call]:
        """Of the latest answer that ran any."""
        for exchange in reversed(self.dialogue.exchanges):
            if calls := [
                record.call
                for record in exchange.answer.calls
                if record.ok or (exchange.answer.route == "local" and not self.utterance.overheard)
            ]:
                return calls
        return ()

    @cached_property
    def last_subjects(self) -> list[str]:
        for exchange in reversed(self.dialogue.exchanges):
            named = [record.call.args.get(SUBJECT) for record in exchange.answer.calls]
            if found := [name for name in named if isinstance(name, str)]:
                return list(dict.fromkeys(found))
        return []


def _key(tokens: Tokens) -> Key:
    return tokens[0].start, tokens[-1].start, len(tokens)
