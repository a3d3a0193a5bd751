"""Whether the tools' results support what a sentence of narration says about the game's numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tablehand.assistant.agent.mentions import NUMBER, OTHER, Mention, find_numbers, find_people
from tablehand.assistant.agent.policy import Outcome, Policy, named_values
from tablehand.assistant.agent.words import words
from tablehand.rules.table import TableState
from tablehand.tools.calls import Json, Result

FICTION = {OTHER, "hours"}
MAX_SHEETS_CHECKED = 6


def outcome_text(text: str, data: Json) -> str:
    """A result as the policy's patterns see it: its words, then "success=true" and so on."""
    return " ".join([text, *(f"{key}={value}" for key, value in data.items() if key != "facts")]).casefold()


@dataclass(frozen=True)
class Claims:
    named: frozenset[str]
    numbers: tuple[Mention, ...]
    outcomes: tuple[Outcome, ...]

    def __bool__(self) -> bool:
        return bool(self.numbers or self.outcomes)


def find_claims(sentence: str, policy: Policy, state: TableState[Any, Any]) -> Claims:
    text, named = find_people(sentence, state)
    if not any(letter.isalpha() for letter in text):  # a number alone, as in "17!", can only be a roll
        text = f"rolled {text}"
    numbers = [mention for mention in find_numbers(text) if (mention.roles | mention.hinted) - FICTION]
    personal = bool(named or words().other_person.search(text))
    asserted = words().unstated_clause.split(text)[0] if text.startswith(("if ", "unless ")) else text
    outcomes = [o for o in policy.outcomes if (personal or not o.personal) and _asserts(o, asserted)]
    return Claims(frozenset(named), tuple(numbers), tuple(outcomes))


def _asserts(outcome: Outcome, text: str) -> bool:
    found = outcome.says.search(text)
    return found is not None and not text[: found.start()].endswith(("if ", "on a ", "on an ", "unless "))


@dataclass(frozen=True)
class Support:
    policy: Policy
    state: TableState[Any, Any]
    results: Sequence[tuple[Json, Result]]  # each with its call's arguments
    sheet: Callable[[str], Result | None]  # someone's status once those calls have run
    usual: frozenset[str]  # who a sentence that names nobody is about, if the results do not say

    def holds(self, claims: Claims) -> bool:
        about = [(self._people(args, result), args, result) for args, result in self.results]
        relevant = [(a, r) for people, a, r in about if not (claims.named and people) or claims.named & people]
        people = claims.named or {name for people, _, _ in about for name in people} or self.usual
        sheets = [sheet for name in sorted(people)[:MAX_SHEETS_CHECKED] if (sheet := self.sheet(name))]
        known = self._known_numbers(relevant, sheets)
        told = " ".join(outcome_text(result.text, result.data) for _, result in relevant)
        told += "".join(f" {outcome_text('', sheet.data)}" for sheet in sheets)
        return all(outcome.needs.search(told) for outcome in claims.outcomes) and all(
            any((role, mention.value) in known for role in mention.roles | mention.hinted) for mention in claims.numbers
        )

    def _people(self, args: Json, result: Result) -> set[str]:
        named = find_people(result.text, self.state)[1]
        return named | {args["character"]} if "character" in args else named

    def _known_numbers(self, results: list[tuple[Json, Result]], sheets: list[Result]) -> set[tuple[str, float]]:
        on_sheets = [(key, held) for sheet in sheets for key, held in sheet.data.items() if isinstance(held, int)]
        known: set[tuple[str, float]] = {("maximum" if key.startswith("max") else key, held) for key, held in on_sheets}
        for sheet in sheets:
            known |= {(role, value) for role, value in self._in_words(sheet.text) if role in ("maximum", "modifier")}
        for _, result in results:
            quotes_the_book = "entries" in result.data
            known |= {(role, value) for role, value in self._in_words(result.text) if quotes_the_book or role != "dice"}
            if quotes_the_book:
                known |= {(role, float(n)) for role in words().roles for n in NUMBER.findall(result.text)}
            if "dice" in result.data:
                faces, total = result.data["dice"] or [], result.data.get("total")
                sums = [number for number in (sum(faces), total) if number]
                known |= {("dice", number) for number in (*faces, *sums)} | {("total", number) for number in sums}
        return known | self._named_targets()

    def _in_words(self, text: str) -> set[tuple[str, float]]:
        return {(role, m.value) for m in find_numbers(find_people(text, self.state)[0]) for role in m.roles}

    def _named_targets(self) -> set[tuple[str, float]]:
        """A difficulty may be announced before the roll that uses it."""
        if any("dice" in result.data for _, result in self.results):
            return set()
        picks = [pick for rules in self.policy.tools.values() for pick in rules.among.items()]
        return {
            (role, number)
            for argument, setting in picks
            for role in words().roles_of(argument)
            for number in named_values(self.state, setting).values()
        }
