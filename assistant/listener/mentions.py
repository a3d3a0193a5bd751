"""Words to mentions: which of them name a person, a game term or an amount."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from math import inf

from tablehand.assistant.listener.lexicon import MAX_MISHEARD_WORDS, MIN_MISHEARD_LETTERS, Entry, Lexicon, Match
from tablehand.assistant.listener.quantities import with_quantities
from tablehand.assistant.listener.repairs import repaired, without_fillers, without_stray_pauses
from tablehand.assistant.listener.tokens import (
    GROUP,
    NUMBER,
    PERSON,
    PUNCTUATION,
    Token,
    Tokens,
    joined,
    kind_at,
    text_at,
)
from tablehand.assistant.listener.vocabulary import KEYWORD
from tablehand.assistant.listener.wording import Wording

SURE_LIKENESS = 0.8  # for a word that is not English
SURE_LIKENESS_OF_ENGLISH = 0.84
CLOSE_LIKENESS = 0.89  # for a common word, or where a small word would be swallowed
PADDED_LIKENESS = 0.74  # for a guess that takes in a small word, as "note us" does
SPLIT_LIKENESS, SPLIT_NAME_LETTERS = 0.92, 7  # "tack ticks"
LONG_NAME_LETTERS = 10  # real words do not sound like a name this long by chance


class Tagger:
    def __init__(self, wording: Wording, english: Container[str], lexicons: Sequence[Lexicon]) -> None:
        self._wording = wording
        self._classes = wording.classes
        self._english = english
        self._lexicons = lexicons

    def readings(self, words: Tokens, dictionary: Container[str]) -> list[list[Token]]:
        """The words with the mentions that are sure and then, if that adds any, with the guessed ones too."""
        exact = self._exact(words) + self._misnumbered(words)
        windows = list(self._windows(words))
        alike = [m for lexicon in self._lexicons for m in lexicon.alike(words, windows) if _agrees(m, exact)]
        sure = [match for match in alike if self._is_sure(match, words, dictionary)]
        guesses = [m for m in alike if m not in sure and self._may_guess(m, words)]
        first = self._tagged(words, exact + sure, [])
        second = self._tagged(words, exact + sure, guesses) if guesses else first
        return [first, second] if second != first else [first]

    def as_spelt(self, words: Tokens) -> list[Token]:
        return self._tagged(words, self._exact(words), [])

    def _exact(self, words: Tokens) -> list[Match]:
        found: dict[tuple[int, int], Match] = {}
        for match in (match for lexicon in self._lexicons for match in lexicon.exact(words)):
            entries = [
                e
                for e in match.entries
                if self._fits(e.kind, e.everyday, match, words) and self._spans(e, match, words)
            ]
            if entries:
                earlier = found.get((match.start, match.end))
                found[match.start, match.end] = replace(
                    match, entries=[*(earlier.entries if earlier else ()), *entries]
                )
        return list(found.values())

    def _spans(self, entry: Entry, match: Match, words: Tokens) -> bool:
        """A stray pause does not break "Heavy, Impact, gauntlets", but "no, cover" and "Guard, two harm" are two."""
        run = words[match.start : match.end]
        if all(word.is_word for word in run):
            return True
        if entry.everyday or entry.words != tuple(word.text for word in run if word.is_word):
            return False
        if NUMBER in run[-1].senses:
            return text_at(words, match.end) in self._classes["after_name"] - PUNCTUATION - {"and", "for", "with"}
        is_name = entry.kind == PERSON or entry.kind in self._wording.book_kinds
        return is_name and self._classes["function"].isdisjoint(entry.words[:1])

    def _fits(self, kind: str, everyday: bool, match: Match, words: Tokens) -> bool:
        first, last = words[match.start], words[match.end - 1]
        before, after = text_at(words, match.start - 1), text_at(words, match.end)
        if kind in ("misnumbered", "number_sound") or (kind == KEYWORD and first is last):
            return False
        if kind != PERSON:
            return True
        if NUMBER in last.senses:
            counts = after in self._classes["unit"] | self._classes["after_number"] | self._wording.units_hours.keys()
            if first is not last:
                return not (counts and before == "the")  # "give the guard two harm"
            return not counts and (last.capital or self._is_name_and_not_number(words, match.start, everyday))
        if first is last and first.text in self._classes["function"]:  # someone called Will
            return first.capital or not (
                after in self._classes["after_auxiliary"] or before in self._classes["subject"]
            )
        return not (everyday and first.text in self._english and before in ("a", "an", "another", "my"))

    def _is_name_and_not_number(self, words: Tokens, index: int, is_part: bool) -> bool:
        """The "nine" of "nine takes two" or "two to nine", for Unit Nine."""
        before, after = text_at(words, index - 1), text_at(words, index + 1)
        if before in self._classes["before_number"] or NUMBER in (kind_at(words, index - 1), kind_at(words, index + 1)):
            return False
        does_something = after.endswith("s") or after in ("roll", "take", "you", "give", "make")
        is_called = after == "," and before in ("", ",", ".") and kind_at(words, index + 2) != NUMBER
        has_other_number = sum(NUMBER in word.senses for word in words) > 1
        is_object = before in self._classes["before_name"] and (has_other_number or before != "for")
        is_range = before == "to" and kind_at(words, index - 2) == NUMBER and after not in ("", ".")
        return does_something or is_called or (is_object and not is_range) or not (is_part or before == "for")

    def _misnumbered(self, words: Tokens) -> list[Match]:
        """Saying "guard too takes three" is Guard 2, though "hit the guard for three" is not Guard 4."""
        return [
            replace(match, entries=[replace(entry, kind=PERSON) for entry in entries])
            for lexicon in self._lexicons
            for match in lexicon.exact(words)
            if (entries := [entry for entry in match.entries if entry.kind == "misnumbered"])
            and all(word.is_word for word in words[match.start : match.end])
            and text_at(words, match.start - 1) != "the"
            and (text_at(words, match.end) in self._classes["after_name"] or match.end == len(words))
        ]

    def _windows(self, words: Tokens) -> Iterator[tuple[int, int]]:
        function = self._classes["function"]
        for start in range(len(words)):
            for end in range(start + 1, min(start + MAX_MISHEARD_WORDS, len(words)) + 1):
                run = words[start:end]
                if not run[-1].is_word or "'" in run[-1].text:
                    break
                letters = sum(len(word.text) for word in run if word.text not in function and not word.senses)
                if letters >= MIN_MISHEARD_LETTERS:
                    yield start, end

    def _is_sure(self, match: Match, words: Tokens, dictionary: Container[str]) -> bool:
        run = [word.text for word in words[match.start : match.end]]
        entry = match.entries[0]
        if entry.kind == KEYWORD and not self._classes["keyword"].isdisjoint(run):
            return False  # "heal the" is not "health"
        if run[0] in self._classes["article"] and len(run) > 1 and entry.kind != PERSON:
            return False
        if (
            len(run) > len(entry.words)
            and {run[0], run[-1]} & self._classes["function"]
            and match.likeness < CLOSE_LIKENESS
        ):
            return False
        if all(word in dictionary or word.isdigit() for word in run):
            is_long = len("".join(entry.words)) >= LONG_NAME_LETTERS and len(run) > 1
            is_split = len(run) > len(entry.words) and len("".join(run)) >= SPLIT_NAME_LETTERS and entry.kind != PERSON
            return match.likeness >= (SURE_LIKENESS_OF_ENGLISH if is_long else SPLIT_LIKENESS if is_split else inf)
        if entry.kind == KEYWORD or (entry.everyday and entry.words[0] in self._english):
            return match.likeness >= CLOSE_LIKENESS
        return match.likeness >= SURE_LIKENESS

    def _may_guess(self, match: Match, words: Tokens) -> bool:
        run = [word.text for word in words[match.start : match.end]]
        if any(word in self._classes["keyword"] or word in self._classes["unit"] for word in run):
            return False
        if match.likeness < SURE_LIKENESS and all(word in self._wording.classes_of for word in run):
            return False
        could_be_name = text_at(words, match.start - 1) in self._classes["before_name"] | self._classes[
            "before_subject"
        ] | {""}
        if match.entries[0].kind == PERSON and not could_be_name and all(word in self._english for word in run):
            return False
        padded = len(run) > 1 and {run[0], run[-1]} & self._classes["function"]
        return match.likeness >= SURE_LIKENESS or not (
            match.entries[0].kind == KEYWORD or (padded and match.likeness < PADDED_LIKENESS)
        )

    def _tagged(self, words: Tokens, sure: list[Match], guesses: list[Match]) -> list[Token]:
        chosen: dict[int, Match] = {}
        taken: set[int] = set()
        for match in sorted(sure + guesses, key=lambda match: -_weight(match, words)):
            covered = set(range(match.start, match.end))
            if not covered & taken:
                chosen[match.start] = match
                taken |= covered
        tokens = [
            self._token(chosen[index], words, guessed=chosen[index] in guesses) if index in chosen else word
            for index, word in enumerate(words)
            if index in chosen or index not in taken
        ]
        spoken = without_stray_pauses(without_fillers(tokens, self._wording), self._wording)
        return repaired(with_quantities(self._without_idle_ones(spoken), self._wording), self._wording)

    def _token(self, match: Match, words: Tokens, *, guessed: bool) -> Token:
        run, senses = words[match.start : match.end], dict(match.senses)
        if (keyword := senses.pop(KEYWORD, None)) and not senses:
            return replace(joined(run, {}, guessed=guessed), text=keyword[0])
        if len(run) == 1:
            senses |= run[0].senses
        kind = next(iter(senses))
        everyday = all(entry.everyday for entry in match.entries if entry.kind == kind)
        if kind in (PERSON, GROUP) and not all(word.text in self._english for word in run):
            everyday = False
        return joined(run, senses, everyday=everyday, guessed=guessed)

    def _without_idle_ones(self, tokens: Tokens) -> list[Token]:
        """The "one" of "that one connects" counts nothing."""

        def is_idle(index: int) -> bool:
            before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
            if after in self._classes["unit"] or after in self._wording.units_hours or after == "more":
                return False
            if kind_at(tokens, index + 1 + (after in (",", "and"))) == NUMBER:  # the first of the dice
                return False
            if after == "of" and text_at(tokens, index + 3) == "back":  # "one of those back"
                return False
            if before in ("that", "it") and text_at(tokens, index - 2) in ("make", "call"):
                return False
            described = kind_at(tokens, index - 1) in self._classes["describes_one"]
            described = described or (
                text_at(tokens, index - 2) == "the"
                and not kind_at(tokens, index - 1)
                and before not in ("plus", "minus")
            )
            return described or before in self._classes["before_idle_one"] or after in ("of", "'s", "called", "named")

        return [
            replace(token, text="one", senses={})
            if token.text == "1" and token.kind == NUMBER and is_idle(index)
            else token
            for index, token in enumerate(tokens)
        ]


def _agrees(match: Match, exact: Sequence[Match]) -> bool:
    """A likeness may lengthen a name that is spelt right, as in "ghost entree", but not overrule one."""
    values = {entry.value for entry in match.entries}
    return all(
        match.end - match.start > other.end - other.start
        and (
            values & {entry.value for entry in other.entries}
            or (match.likeness >= SURE_LIKENESS_OF_ENGLISH and other.entries[0].kind != PERSON)
        )
        for other in exact
        if other.start < match.end and match.start < other.end
    )


def _weight(match: Match, words: Tokens) -> float:
    said = sum(len(word.text) for word in words[match.start : match.end])
    return min(said, len("".join(match.entries[0].words))) * match.likeness**2
