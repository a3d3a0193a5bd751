"""What table talk means, worked out on this machine in milliseconds."""

import re
from dataclasses import replace
from functools import cached_property

from tablehand.assistant.dialogue import Dialogue
from tablehand.assistant.listener import vocabulary
from tablehand.assistant.listener.continuation import continued
from tablehand.assistant.listener.features import Features
from tablehand.assistant.listener.hearing import Hearing, Knowledge
from tablehand.assistant.listener.hedges import Hedges
from tablehand.assistant.listener.intents import likeliest_tool
from tablehand.assistant.listener.interpreter import interpret
from tablehand.assistant.listener.lexicon import Lexicon
from tablehand.assistant.listener.mentions import Tagger
from tablehand.assistant.listener.models import models_for
from tablehand.assistant.listener.network.network import shared_network
from tablehand.assistant.listener.tokens import FULL_STOPS, Token, has_any
from tablehand.assistant.listener.wording import load_wording
from tablehand.assistant.listener.words import WordReader
from tablehand.assistant.messages import Reading, Utterance
from tablehand.config.settings import Settings
from tablehand.rules.names import Spellings, listed
from tablehand.tools.campaign import Campaign

MAX_TOKENS = 160
OPENING_TOKENS = 12
WORTH_SUGGESTING = 0.08
STARTERS = ("get_status", "lookup_rule")


class Listener:
    def __init__(self, campaign: Campaign, dialogue: Dialogue, settings: Settings) -> None:
        self._campaign = campaign
        self._dialogue = dialogue
        self._settings = settings
        self._wording = load_wording(campaign.game.key)
        self._reader = WordReader(self._wording)
        letters = r"[\s-]?".join(map(re.escape, "".join(settings.wake_name.split())))
        self._wake_name = re.compile(rf"(?:\b(?:hey|okay|ok|hi)\W+)?@?\b{letters}\b[,:!.]?", re.IGNORECASE)
        self._people: tuple[Spellings, Lexicon] = ((), Lexicon(()))

    def read(self, utterance: Utterance) -> Reading:
        """It writes nothing, draws no dice and leaves the dialogue as it is."""
        if utterance.continues and (reading := self._continued(utterance)):
            return reading
        return self._read(utterance, self._dialogue)

    def hint(self, utterance: Utterance) -> str:
        """For words that were meant for the assistant and not understood."""
        tools = [tool for tool in (self._wording.narration_tool, *STARTERS) if tool]
        if hearings := self._hearings(utterance, self._dialogue):
            label, chance = likeliest_tool(hearings[0], hearings[0].tokens)
            likeliest = self._wording.tool(label.split()[0])
            if chance >= WORTH_SUGGESTING and likeliest.answer:
                return likeliest.answer
            if chance >= WORTH_SUGGESTING and likeliest.example:
                tools = [label.split()[0]]
        name = next((character.name for character in self._campaign.state.characters), "Rook")
        examples = [f'"{self._wording.tool(tool).example.format(name=name)}"' for tool in tools]
        return f"I did not follow that. Try something like {listed(examples, 'or')}."

    def warm(self) -> None:
        self.read(Utterance("warm up, and roll 2d6"))

    @cached_property
    def _knowledge(self) -> Knowledge:
        game, wording = self._campaign.game, self._wording
        models = models_for(game.key)
        return Knowledge(
            game,
            wording,
            models,
            self._reader,
            Features(wording, models.english),
            Hedges(wording, self._reader),
            shared_network(),
            self._settings.uses_model,
        )

    @cached_property
    def _terms(self) -> Lexicon:
        return Lexicon(vocabulary.terms(self._campaign.state, self._reader, self._wording))

    def _read(self, utterance: Utterance, dialogue: Dialogue) -> Reading:
        hearings = self._hearings(utterance, dialogue)
        return interpret(hearings) if hearings else Reading(chatter=utterance.overheard or utterance.spoken)

    def _continued(self, utterance: Utterance) -> Reading | None:
        def opens_with_condition(said: Utterance | None) -> bool:
            return said is not None and has_any(
                self._reader.read(said.text[:40])[:2], self._wording.classes["condition"]
            )

        earlier = [exchange for exchange in self._dialogue.exchanges if exchange.turn < self._dialogue.turn]
        before = Dialogue(self._dialogue.turn)
        before.exchanges.extend(exchange for exchange in earlier if exchange.answer.calls)
        return continued(
            self._dialogue,
            utterance,
            lambda said: self._read(said, before),
            takes_back=opens_with_condition(utterance),
            hedged=opens_with_condition(self._dialogue.last_heard),
        )

    def _hearings(self, utterance: Utterance, dialogue: Dialogue) -> list[Hearing]:
        """One for each way to read its names."""
        knows, campaign = self._knowledge, self._campaign
        text, woken = self._wake_name.subn(" ", utterance.text, count=1)
        utterance = replace(utterance, text=text, overheard=utterance.overheard and not woken)
        words = self._bounded(self._reader.read(text))
        state = campaign.state
        tagger = Tagger(self._wording, knows.models.english, [self._names(state.spellings("person")), self._terms])
        spotlight = (
            campaign.spotlight if not utterance.overheard or dialogue.has_the_floor(campaign.spotlight) else None
        )
        return [
            Hearing(knows, state, spotlight, dialogue, campaign.clock(), utterance, words, tokens)
            for tokens in tagger.readings(words, knows.models.dictionary)
            if any(token.is_word for token in tokens)
        ]

    def _bounded(self, words: list[Token]) -> list[Token]:
        """Of a long speech, the end, where a command would be. Of a long note, the start as well."""
        if len(words) <= MAX_TOKENS:
            return words
        if has_any(words[: OPENING_TOKENS // 2], self._wording.classes["dictating"]):
            return words[:OPENING_TOKENS] + words[-OPENING_TOKENS:]
        tail = words[-MAX_TOKENS:]
        whole_sentences = next(
            (index + 1 for index, word in enumerate(tail[: MAX_TOKENS // 2]) if word.text in FULL_STOPS), 0
        )
        return tail[whole_sentences:]

    def _names(self, spellings: Spellings) -> Lexicon:
        known, lexicon = self._people
        if spellings != known:
            lexicon = Lexicon(vocabulary.people(spellings, self._reader, self._wording))
            self._people = (spellings, lexicon)
        return lexicon
