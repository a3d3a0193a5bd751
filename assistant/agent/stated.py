"""Whether a person's words bear out a call: its numbers, its subject and the deed itself."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from tablehand.assistant.agent.evidence import Evidence
from tablehand.assistant.agent.mentions import Mention, plain, stems
from tablehand.assistant.agent.policy import ToolPolicy, at_path
from tablehand.assistant.agent.words import words
from tablehand.rules.table import TableState
from tablehand.tools.calls import Call
from tablehand.tools.registry import Argument, Tool

PEOPLE = ("character", "person")
CLAUSE_BREAK = re.compile(r"[,.;:!?](?: |$)| (?:and|then|but|while) ")
DIGITS = re.compile(r"\d+")
DICE_EXPRESSION = re.compile(r"[\d\sdkhl%+-]+", re.IGNORECASE)
TOLERANCE = 0.01  # twenty minutes may be written 0.33 hours


class Statement:
    """One call, held against the evidence."""

    def __init__(self, call: Call, tool: Tool, rules: ToolPolicy, evidence: Evidence, state: TableState[Any, Any]):
        self.call = call
        self._tool = tool
        self._rules = rules
        self._evidence = evidence
        self._state = state
        self._arguments = [tool.arguments[name] for name in call.args if name not in rules.free]
        self.understood = [other for other in evidence.reading.calls if same_deed(tool, call, other)]
        self._continued = [other for other in evidence.continued if other.tool == call.tool]

    def unsaid_numbers(self, spent: list[Mention]) -> list[str]:
        """The arguments that hold a number which nobody gave for them. Dice that are used are added to `spent`."""
        left = list((Counter(self._evidence.numbers) - Counter(spent)).elements())
        unsaid = []
        for argument in filter(_is_numeric, self._arguments):
            value, before = self.call.args[argument.name], Counter(left)
            heard = all(self._take(argument.name, one, left) for one in (value if isinstance(value, list) else [value]))
            if argument.name in words().roles["dice"].arguments:
                spent += (before - Counter(left)).elements()
            if not (heard or self._given(argument.name) or self._is_allowed_pick(argument.name)):
                unsaid.append(argument.name)
        return unsaid

    def left_out(self) -> list[str]:
        """Arguments for which a number was plainly given, and which the call lacks."""
        given = {role for mention in self._evidence.numbers for role in mention.roles}
        missing = []
        for name, role in words().roles.items():
            takes = [argument for argument in role.arguments if argument in self._tool.arguments]
            if role.decisive and name in given and takes and not self._passes_any(takes, name):
                missing.append(takes[0])
        return missing

    def is_stated(self) -> bool:
        if any(
            all(self.call.args[a.name] == other.args.get(a.name) for a in self._checked()) for other in self.understood
        ):
            return True
        misheard = self._evidence.utterance.doubtful and self._evidence.reading.proposed  # a model reads the same words
        if misheard or self._contradicts_listener():
            return False
        if self._evidence.is_doubtful and not self._is_unmistakable():
            return False
        return (self._is_cued() or self.names_the_deed()) and all(map(self._bears_out, self._arguments))

    def names_the_deed(self) -> bool:
        """Whether the move, skill or gear was asked for by its name."""
        deeds = [a for a in self._arguments if a.slot and a.slot not in PEOPLE and not a.many]
        deeds = [a for a in deeds if a.required or a.name in self._rules.said]
        heard = stems(self._evidence.text)
        return bool(self.understood) or any(self.call.args[a.name] in self._named(a, heard) for a in deeds)

    def hides_a_bonus(self) -> bool:
        """A trait of the model's own making."""
        said = {mention.value for mention in self._evidence.numbers}
        bonuses = [
            bonus for a in self._arguments if not self._given(a.name) for bonus in _bonuses(self.call.args[a.name])
        ]
        return any(not isinstance(b, int) or (b > self._rules.free_bonus and b not in said) for b in bonuses)

    def claims_unsaid(self) -> list[str]:
        """Extras that only a person's word can add, such as a perk that is called on."""
        extras = [a for a in self._arguments if not (a.required or _is_numeric(a))]
        marked = [a for a in extras if a.marked("stated") or a.name in self._rules.said]
        return [a.name for a in marked if not (self._given(a.name) or self._is_heard(a))]

    def _checked(self) -> list[Argument]:
        return [a for a in self._arguments if a.name in self._rules.values or (a.required and _is_numeric(a))]

    def _passes_any(self, arguments: list[str], role: str) -> bool:
        related = {*arguments, *(words().roles["dice"].arguments if role == "total" else ())}
        return bool(related & set(self.call.args))

    def _take(self, argument: str, value: object, left: list[Mention]) -> bool:
        if not isinstance(value, int | float):
            return False
        roles = words().roles_of(argument)
        is_a_roll = bool(self._continued) or self.names_the_deed()  # else "hour six" could be a dice total
        takes_bare = any(role.bare and (is_a_roll or not role.decisive) for role in roles.values())
        for mention in sorted(left, key=lambda mention: not mention.roles):
            signed = -mention.value if mention.negative and "modifier" in roles else mention.value
            fits = not roles or (takes_bare and not mention.roles) or roles.keys() & (mention.roles | mention.hinted)
            if fits and abs(signed - value) <= TOLERANCE:
                left.remove(mention)
                return True
        if argument == "dice_total" and len(faces := [m for m in left if m.roles == {"dice"}]) > 1:
            left[:] = [mention for mention in left if mention not in faces]
            return value == sum(face.value for face in faces)
        return value == 1 and any(r.implied and r.implied.search(self._evidence.text) for r in roles.values())

    def _given(self, argument: str) -> bool:
        """The listener heard this value too, or it was settled earlier in the exchange."""
        return any(o.args.get(argument) == self.call.args[argument] for o in [*self.understood, *self._continued])

    def _is_allowed_pick(self, argument: str) -> bool:
        """One of the game's named values, where the person left the choice open."""
        if argument not in self._rules.among or any(argument in other.args for other in self.understood):
            return False
        if any(mention.roles & words().roles_of(argument).keys() for mention in self._evidence.numbers):
            return False
        named = at_path({"settings": self._state.settings.model_dump()}, self._rules.among[argument])
        heard = [name for name in named if self.names_the_deed() and re.search(rf"\b{name}\b", self._evidence.text)]
        return self.call.args[argument] in [named[name] for name in heard or named if _is_fullest(name, heard)]

    def _is_unmistakable(self) -> bool:
        """The listener guessed the same, or the words name the deed to our face, or a person and their number."""
        evidence = self._evidence
        if evidence.utterance.overheard and words().to_a_model.search(evidence.whole):
            return False
        if any(same_deed(self._tool, self.call, other) for other in evidence.reading.proposed):
            return True
        if evidence.reading.chatter and not evidence.utterance.overheard and self.names_the_deed():
            return True
        named = evidence.named if evidence.utterance.overheard else evidence.named | evidence.myself
        is_named = any(a.slot in PEOPLE and str(self.call.args[a.name]) in named for a in self._arguments)
        return is_named and any(a.required and _is_numeric(a) for a in self._arguments)

    def _contradicts_listener(self) -> bool:
        """Two numbers were said for two people, and the model has swapped them."""
        required = [a.name for a in self._arguments if a.required and _is_numeric(a)]
        return bool(self.understood and required) and not any(
            all(other.args.get(name) == self.call.args[name] for name in required) for other in self.understood
        )

    def _is_cued(self) -> bool:
        cues, unless = self._rules.cues, self._rules.unless
        quotes = any(a.required and a.marked("quoted") for a in self._arguments)  # such as a question for the oracle
        every = CLAUSE_BREAK.split(self._evidence.whole if quotes else self._evidence.text)
        clauses = [clause for clause in every if not (unless and unless.search(clause))]
        if self._continued and clauses == every:
            return True
        if cues is None:
            return bool(stems(self._tool.name.replace("_", " ")) & _with_roots(self._evidence.text))
        return any(map(cues.search, clauses))

    def _bears_out(self, argument: Argument) -> bool:
        value = self.call.args[argument.name]
        if argument.slot in PEOPLE and argument.required:
            others = {str(held) for name, held in self.call.args.items() if name != argument.name}
            candidates = {name for _, name in self._state.spellings(argument.slot)} - (others - {str(value)})
            unresolved = value not in list(candidates)  # the tool itself will ask who is meant
            return (
                unresolved
                or bool(self.understood)
                or self._evidence.could_mean(value, candidates)
                or (self._given(argument.name) and not self._evidence.named & candidates)
            )
        if self._given(argument.name):
            return True
        must_be_heard = argument.name in self._rules.said or (argument.marked("stated") and not _is_numeric(argument))
        if must_be_heard or self._value_cue(argument):
            return self._is_heard(argument)
        if argument.slot and argument.required and not argument.many:
            named = self._named(argument, self._evidence.stems)
            return not named or value in named or self.names_the_deed()
        return True

    def _value_cue(self, argument: Argument) -> re.Pattern[str] | None:
        return self._rules.values.get(argument.name, {}).get(str(self.call.args[argument.name]).lower())

    def _is_heard(self, argument: Argument) -> bool:
        value = self.call.args[argument.name]
        if cue := self._value_cue(argument):
            return bool(cue.search(self._evidence.whole))
        if isinstance(value, bool):
            return not value or bool(stems(argument.name.replace("_", " ")) & self._evidence.stems)
        return all(map(self._mentions, value if isinstance(value, list) else [value]))

    def _mentions(self, value: object) -> bool:
        name = str(value.get("name") if isinstance(value, Mapping) else value)
        digits = set(DIGITS.findall(name)) - {"1"}
        is_heard = DICE_EXPRESSION.fullmatch(name) or stems(name) & self._evidence.stems
        return bool(is_heard) and digits <= set(
            DIGITS.findall(plain(self._evidence.utterance.text) + self._evidence.whole)
        )

    def _named(self, argument: Argument, heard: frozenset[str] | set[str]) -> list[str]:
        """Of the names that share a word, such as Breach Protocol and Medical Protocols, those heard most fully."""
        overlaps = [(stems(spelling) & heard, name) for spelling, name in self._state.spellings(argument.slot or "")]
        return [name for found, name in overlaps if found and not any(found < other for other, _ in overlaps)]


def deed(tool: Tool, call: Call, *, numbers: bool = False) -> tuple[Any, ...]:
    """What makes two calls the same thing done twice. A reworded question is still the same question."""
    required = [a for a in tool.arguments.values() if a.required and not a.marked("quoted")]
    return (call.tool, *(str(call.args.get(a.name)).casefold() for a in required if numbers or not _is_numeric(a)))


def same_deed(tool: Tool, call: Call, other: Call) -> bool:
    return other.tool == call.tool and deed(tool, call) == deed(tool, other)


def _is_fullest(name: str, heard: list[str]) -> bool:
    """Whoever says "very hard" has not said "hard"."""
    return not any(name != other and name in other for other in heard)


def _is_numeric(argument: Argument) -> bool:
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
