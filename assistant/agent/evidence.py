"""What a person stated in this exchange. Notes, names and the model's own words are never part of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tablehand.assistant.agent.mentions import Mention, find_numbers, find_people, stems
from tablehand.assistant.agent.words import words
from tablehand.assistant.messages import Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.rules import names
from tablehand.tools.calls import Call


@dataclass(frozen=True)
class Evidence:
    utterance: Utterance
    reading: Reading
    whole: str  # as plain text, with "@" for names
    text: str  # the same, less what is only wondered, wished or denied
    stems: frozenset[str]  # of the words as they were said, names included
    numbers: tuple[Mention, ...]
    named: frozenset[str]
    myself: frozenset[str]  # who "I" can be
    lately: frozenset[str]  # who "she" or "you" can be
    continued: tuple[Call, ...]  # earlier calls that these words complete, agree to or ask for again

    @property
    def is_doubtful(self) -> bool:
        """Whether the words may well be no instruction: overheard, or chatter or a rules question to the listener."""
        asks_the_book = [call.tool for call in self.reading.calls] == ["lookup_rule"]
        return self.utterance.overheard or self.reading.chatter or asks_the_book

    def could_mean(self, person: str, candidates: set[str]) -> bool:
        """Words that point at nobody, such as "the medic", leave the choice to the model."""
        if words().everybody.search(self.whole):
            return True
        meant = set(self.named & candidates)
        for pronoun, people in ((words().first_person, self.myself), (words().other_person, self.lately)):
            if pronoun.search(self.whole):
                if not people and not meant:
                    return True
                meant |= people
        if not self.named & candidates and not re.search(r"\b(?:i|myself)\b", self.whole):
            return True  # "give me a roll" and "it hurts" name no one
        return person in meant


def gather(table: Table, utterance: Utterance, reading: Reading) -> Evidence:
    state, dialogue = table.campaign.state, table.dialogue
    pending = dialogue.waiting(table.campaign.clock())
    said = " ".join([*_unanswered(table), utterance.text])
    whole, named = find_people(said, state)
    latest = find_people(utterance.text, state)[0]
    text = _stated(whole)

    continued: list[Call] = []
    if pending and pending.question:
        continued.append(pending.question.call)
    elif pending and pending.kind == "proposal" and not utterance.overheard and words().agreement.search(latest):
        continued += pending.calls
    if words().same_again.search(latest):
        continued += [_without_dice(record.call) for record in dialogue.last_step]

    terms = stems(" ".join(spelling for kind in table.game.slot_kinds for spelling, _ in state.spellings(kind)))
    speaker = names.exact(utterance.speaker or "", state.spellings("character"))
    spotlight = [table.campaign.spotlight] if table.campaign.spotlight else []
    recent = [record.call for exchange in list(dialogue.exchanges)[-2:] for record in exchange.answer.calls]
    return Evidence(
        utterance,
        reading,
        whole,
        text,
        frozenset(stems(said) | stems(whole)),
        tuple(find_numbers(text, frozenset(terms))),
        frozenset(named),
        frozenset(speaker or spotlight),
        frozenset([*spotlight, *_people(table, recent)]),
        tuple(continued),
    )


def _unanswered(table: Table) -> list[str]:
    """The words just before these, if all that they got was a question back."""
    last = table.dialogue.exchanges[-1] if table.dialogue.exchanges else None
    if not last or last.answer.proposed or any(record.step for record in last.answer.calls):
        return []
    waiting = table.dialogue.waiting(table.campaign.clock())
    asked = (waiting and waiting.turn == last.turn) or (
        last.turn == table.dialogue.turn and last.answer.narration.endswith("?")
    )
    return [f"{last.utterance.text.rstrip('.')}."] if asked else []


def _stated(text: str) -> str:
    text = re.sub(rf"{words().unstated_sentence.pattern}[^.!?]*", "", text)
    return re.sub(rf"{words().unstated_clause.pattern}[^,.;:!?]*", "", text)


def _without_dice(call: Call) -> Call:
    """The same again is a new roll, not the same faces."""
    thrown = words().roles["dice"].arguments
    return Call(call.tool, {name: value for name, value in call.args.items() if name not in thrown})


def _people(table: Table, calls: Iterable[Call]) -> set[str]:
    known = {person.name for person in table.campaign.state.everyone}
    return {value for call in calls for value in call.args.values() if isinstance(value, str) and value in known}
