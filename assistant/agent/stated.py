"""Whether a person's words bear out a call: its subject, its details and the deed itself."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from tablehand.assistant.agent.evidence import Evidence
from tablehand.assistant.agent.mentions import plain, stems
from tablehand.assistant.agent.policy import ToolPolicy
from tablehand.assistant.agent.words import words
from tablehand.rules.table import TableState
from tablehand.tools.calls import Call
from tablehand.tools.registry import Argument, Tool

PEOPLE = ("character", "person")
CLAUSE_BREAK = re.compile(r"[,.;:!?](?: |$)| (?:and|then|but|while) ")
DIGITS = re.compile(r"\d+")
TERM = re.compile(r"(-|minus|subtract)? ?(\d+)")
ONE_DIE = re.compile(r"(?<![\d+-])1(?= ?d)", re.IGNORECASE)
DICE_EXPRESSION = re.compile(r"(?=.*[\d%])[\d\sdkhl%+-]+", re.IGNORECASE)


class Statement:
    """One call, held against the evidence."""

    def __init__(self, call: Call, tool: Tool, rules: ToolPolicy, evidence: Evidence, state: TableState[Any, Any]):
        self.call = call
        self.tool = tool
        self.rules = rules
        self.evidence = evidence
        self.state = state
        self.arguments = [tool.arguments[name] for name in call.args if name not in rules.free]
        self.understood = [other for other in evidence.reading.calls if same_deed(tool, call, other)]
        self.continued = [other for other in evidence.continued if other.tool == call.tool]

    def is_stated(self) -> bool:
        if any(
            all(self.call.args[a.name] == other.args.get(a.name) for a in self._checked()) for other in self.understood
        ):
            return True
        misheard = self.evidence.utterance.doubtful and self.evidence.reading.proposed  # a model reads the same words
        if misheard or self._contradicts_listener():
            return False
        if self.evidence.is_doubtful and not self._is_unmistakable():
            return False
        return (self.is_cued() or self.names_the_deed()) and all(map(self._bears_out, self.arguments))

    def names_the_deed(self) -> bool:
        """Whether the move, skill or gear was asked for by its name."""
        deeds = [a for a in self.arguments if a.slot and a.slot not in PEOPLE and not a.many]
        deeds = [a for a in deeds if a.required or a.name in self.rules.said]
        heard = stems(self.evidence.text)
        return bool(self.understood) or any(self.call.args[a.name] in self._named(a, heard) for a in deeds)

    def hides_a_bonus(self) -> bool:
        """A trait of the model's own making."""
        said = {mention.value for mention in self.evidence.numbers}
        bonuses = [
            bonus for a in self.arguments if not self.given(a.name) for bonus in _bonuses(self.call.args[a.name])
        ]
        return any(not isinstance(b, int) or (b > self.rules.free_bonus and b not in said) for b in bonuses)

    def claims_unsaid(self) -> bool:
        """Extras that only a person's word can add, such as a perk that is called on."""
        extras = [a for a in self.arguments if not (a.required or is_numeric(a))]
        marked = [a for a in extras if a.marked("stated") or a.name in self.rules.said]
        return not all(self.given(a.name) or self._is_heard(a) for a in marked)

    def own_picks(self) -> list[str]:
        """Names that tilt a result, such as the oracle's odds, and that the model chose itself."""
        tilting = [a for a in self.arguments if a.slot and a.name in self.rules.gm_picks and not self.given(a.name)]
        return [a.name for a in tilting if self.call.args[a.name] not in self._named(a, self.evidence.stems)]

    def overrules_a_pick(self) -> bool:
        """A person gave one of those names in full, and the model chose another."""
        slots = [self.tool.arguments[name].slot or "" for name in self.own_picks()]
        spelt = [stems(spelling) for slot in slots for spelling, _ in self.state.spellings(slot)]
        return any(parts and parts <= self.evidence.stems for parts in spelt)

    def adds_a_target(self) -> bool:
        """The listener understood all of the words, and they point at nobody else."""
        if not self.understood or words().other_person.search(self.evidence.whole):
            return False
        bystanders = {person.name for person in self.state.everyone} - self.evidence.named
        targets = [a.name for a in self.arguments if a.slot in PEOPLE and not a.required]
        return any(str(self.call.args[name]) in bystanders and not self.given(name) for name in targets)

    def _checked(self) -> list[Argument]:
        return [a for a in self.arguments if a.name in self.rules.values or (a.required and is_numeric(a))]

    def given(self, argument: str) -> bool:
        """The listener heard this value too, or it was settled earlier in the exchange."""
        return any(o.args.get(argument) == self.call.args[argument] for o in [*self.understood, *self.continued])

    def _is_unmistakable(self) -> bool:
        """The listener guessed the same, or the words name the deed to our face, or a person and their number."""
        evidence = self.evidence
        if evidence.utterance.overheard and words().to_a_model.search(evidence.whole):
            return False
        if any(same_deed(self.tool, self.call, other) for other in evidence.reading.proposed):
            return True
        if evidence.reading.chatter and not evidence.utterance.overheard and self.names_the_deed():
            return True
        named = evidence.named if evidence.utterance.overheard else evidence.named | evidence.myself
        is_named = any(a.slot in PEOPLE and str(self.call.args[a.name]) in named for a in self.arguments)
        return is_named and any(a.required and is_numeric(a) for a in self.arguments)

    def _contradicts_listener(self) -> bool:
        """Two numbers were said for two people, and the model has swapped them."""
        required = [a.name for a in self.arguments if a.required and is_numeric(a)]
        return bool(self.understood and required) and not any(
            all(other.args.get(name) == self.call.args[name] for name in required) for other in self.understood
        )

    def is_cued(self) -> bool:
        cues, unless = self.rules.cues, self.rules.unless
        quotes = any(a.required and a.marked("quoted") for a in self.arguments)  # such as a question for the oracle
        every = CLAUSE_BREAK.split(self.evidence.whole if quotes else self.evidence.text)
        clauses = [clause for clause in every if not (unless and unless.search(clause))]
        if self.continued and clauses == every:
            return True
        if cues is None:
            return bool(stems(self.tool.name.replace("_", " ")) & _with_roots(self.evidence.text))
        return any(map(cues.search, clauses))

    def _bears_out(self, argument: Argument) -> bool:
        value = self.call.args[argument.name]
        if argument.slot in PEOPLE and argument.required:
            others = {str(held) for name, held in self.call.args.items() if name != argument.name}
            candidates = {name for _, name in self.state.spellings(argument.slot)} - (others - {str(value)})
            unresolved = value not in list(candidates)  # the tool itself will ask who is meant
            return (
                unresolved
                or bool(self.understood)
                or self.evidence.could_mean(value, candidates)
                or (self.given(argument.name) and not self.evidence.named & candidates)
            )
        if self.given(argument.name):
            return True
        must_be_heard = argument.name in self.rules.said or (argument.marked("stated") and not is_numeric(argument))
        if must_be_heard or self._value_cue(argument):
            return self._is_heard(argument)
        if argument.slot and argument.required and not argument.many:
            named = self._named(argument, self.evidence.stems)
            return not named or value in named or self.names_the_deed()
        return True

    def _value_cue(self, argument: Argument) -> re.Pattern[str] | None:
        return self.rules.values.get(argument.name, {}).get(str(self.call.args[argument.name]).lower())

    def _is_heard(self, argument: Argument) -> bool:
        value = self.call.args[argument.name]
        if cue := self._value_cue(argument):
            return bool(cue.search(self.evidence.whole))
        if isinstance(value, bool):
            return not value or bool(stems(argument.name.replace("_", " ")) & self.evidence.stems)
        return all(map(self._mentions, value if isinstance(value, list) else [value]))

    def _mentions(self, value: object) -> bool:
        name = str(value.get("name") if isinstance(value, Mapping) else value)
        evidence = self.evidence
        if DICE_EXPRESSION.fullmatch(name):  # else "a d20" would cover 20d20 and d20+1
            return _terms(ONE_DIE.sub("", name)) <= _terms(evidence.whole)
        digits = set(DIGITS.findall(name)) - {"1"}
        said = set(DIGITS.findall(f"{plain(evidence.utterance.text)} {evidence.whole}"))
        return bool(stems(name) & evidence.stems) and digits <= said

    def _named(self, argument: Argument, heard: frozenset[str] | set[str]) -> list[str]:
        """Of the names that share a word, such as Breach Protocol and Medical Protocols, those heard most fully."""
        overlaps = [(stems(spelling) & heard, name) for spelling, name in self.state.spellings(argument.slot or "")]
        return [name for found, name in overlaps if found and not any(found < other for other, _ in overlaps)]


def deed(tool: Tool, call: Call, *, numbers: bool = False) -> tuple[Any, ...]:
    """What makes two calls the same thing done twice. A reworded question is still the same question."""
    required = [a for a in tool.arguments.values() if a.required and not a.marked("quoted")]
    return (call.tool, *(str(call.args.get(a.name)).casefold() for a in required if numbers or not is_numeric(a)))


def same_deed(tool: Tool, call: Call, other: Call) -> bool:
    return other.tool == call.tool and deed(tool, call) == deed(tool, other)


def _terms(text: str) -> Counter[int]:
    return Counter(-int(digits) if sign else int(digits) for sign, digits in TERM.findall(text))


def is_numeric(argument: Argument) -> bool:
    return argument.item.get("type") in ("integer", "number")


def _with_roots(text: str) -> set[str]:
    """So that "sailed" and "sailing" are cues for a tool called sail."""
    return {stem[:length] for stem in stems(text) for length in range(3, len(stem) + 1)}


def _bonuses(value: object) -> Iterator[object]:
    if isinstance(value, list):
        for item in value:
            yield from _bonuses(item)
    elif isinstance(value, Mapping) and "name" in value:
        yield value.get("bonus", 0)
