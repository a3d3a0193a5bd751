"""What else a transcript's words may have been: what the second opinion heard, or something that sounds alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from tablehand.assistant.voice.proofreading.expectations import Expectations
from tablehand.assistant.voice.proofreading.spoken import (
    FACES,
    NUMBERS,
    UNITS,
    Spoken,
    rough_sound,
    sound_distance,
    spoken,
)
from tablehand.assistant.voice.transcript import SENTENCE_ENDS, Word

MOST_WORDS = 3
LEAST_LIKENESS = 0.57
TABLE_WORD_HEAD_START = 0.17
SURE_WORD_HANDICAP = 0.1
SURE_CONFIDENCE = 0.8
LEAST_USES = 4
SHORTEST_PART_LETTERS = 3
CAPITALISED = ("I", "I'm", "I'll", "I've", "I'd", "NPC")
STOPS = ".,?!"

Span = tuple[int, int, Spoken]  # of the transcript's words, and a way that they were heard


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    said: Spoken
    text: str
    rank: int | None = None  # among the second opinion's wordings, if it is from one
    sounds_guessed: float = 0  # otherwise, how far it is from the nearest thing that was heard

    def clashes_with(self, other: "Edit") -> bool:
        if self.start == self.end or other.start == other.end:
            return self.start <= other.end and other.start <= self.end
        if self.start == other.end or other.start == self.end:  # both may lay claim to the sound between them
            return not set(self.said).isdisjoint(other.said)
        return self.start < other.end and other.start < self.end

    def put_into(self, words: Sequence[Word], confidence: float = 1) -> tuple[Word, ...]:
        """The words that go leave their stop behind."""
        before, gone = list(words[: self.start]), words[self.start : self.end]
        stop = gone[-1].text[len(gone[-1].text.rstrip(STOPS)) :] if gone else ""
        opens = not before or before[-1].text.endswith(SENTENCE_ENDS)
        kept = {spoken(word.text) for word in gone}
        before += (Word(word, 1 if spoken(word) in kept else confidence) for word in self.text.split())
        if before and stop:
            before[-1] = replace(before[-1], text=before[-1].text.rstrip(STOPS) + stop)
        edited = [*before, *words[self.end :]]
        if self.start < len(edited) and (opens or (self.text and gone and gone[0].new_name)):
            first = edited[self.start]
            edited[self.start] = replace(first, text=first.text[:1].upper() + first.text[1:])
        return tuple(edited)


class Editor:
    def __init__(self, words: Sequence[Word], expectations: Expectations) -> None:
        self._words = words
        self._expectations = expectations
        self._lexicon = _lexicon_of(expectations)
        each = [spoken(word.text) for word in words]
        self.said = tuple(part for parts in each for part in parts)
        self.starts = [0, *accumulate(map(len, each))]  # in `said`, of each word
        self._owners = [*(index for index, parts in enumerate(each) for _ in parts), len(words)]

    def said_for(self, start: int, end: int) -> Spoken:
        return self.said[self.starts[start] : self.starts[end]]

    def edits(self, wordings: Sequence[Spoken]) -> list[Edit]:
        found: dict[Span, Edit] = {}
        for rank, wording in enumerate(wordings):
            for start, end, said in self._differences(wording):
                found.setdefault((start, end, said), Edit(start, end, said, self._lexicon.written(said), rank))
        disputed = {index for edit in found.values() if edit.rank == 0 for index in range(edit.start, edit.end)}
        spans = sorted({*self._runs(), *self._widened([e for e in found.values() if e.rank in (0, len(wordings) - 1)])})
        sure = [index not in disputed and word.confidence > SURE_CONFIDENCE for index, word in enumerate(self._words)]
        handicaps = [SURE_WORD_HANDICAP * all(sure[start:end]) for start, end, _ in spans]
        for row, said, text in self._lexicon.alike([said for _, _, said in spans], handicaps):
            start, end, heard = spans[row]
            if not set(said) <= set(self.said_for(start, end)):
                distance = sound_distance(heard, said)
                edit = found.get((start, end, said), Edit(start, end, said, text, sounds_guessed=distance))
                found[start, end, said] = replace(edit, text=text, sounds_guessed=min(distance, edit.sounds_guessed))
        return [edit for edit in found.values() if self._is_worth_weighing(edit)]

    def _is_worth_weighing(self, edit: Edit) -> bool:
        """Whisper is the better speller of a word that neither model knows."""
        old, expectations = self.said_for(edit.start, edit.end), self._expectations
        is_name = any(word.new_name for word in self._words[edit.start : edit.end])
        is_strange = is_name or not all(map(expectations.knows, old))
        return edit.said != old and (not is_strange or all(map(expectations.knows, set(edit.said) - set(old))))

    def _differences(self, other: Spoken) -> Iterator[Span]:
        for tag, left, right, first, last in SequenceMatcher(None, self.said, other, autojunk=False).get_opcodes():
            ours, theirs = self.said[left:right], other[first:last]
            if tag == "equal" or ("".join(ours) == "".join(theirs) and len(ours) < len(theirs)):  # "n pc"
                continue
            yield self._whole_words(left, right, theirs)
            if len(ours) > 1 and len(theirs) > 1:  # it may be right about only one end
                yield self._whole_words(left, left + 1, theirs[:1])
                yield self._whole_words(left + 1, right, theirs[1:])
                yield self._whole_words(right - 1, right, theirs[-1:])
                yield self._whole_words(left, right - 1, theirs[:-1])

    def _whole_words(self, left: int, right: int, new: Spoken) -> Span:
        """One written word, such as "3d8", can be several spoken ones."""
        start = self._owners[left]
        end = self._owners[right - 1] + 1 if right > left else start + (left > self.starts[start])
        return start, end, (*self.said[self.starts[start] : left], *new, *self.said[right : self.starts[end]])

    def _runs(self) -> Iterator[Span]:
        for start in range(len(self._words)):
            for end in range(start + 1, min(len(self._words), start + MOST_WORDS) + 1):
                if said := self.said_for(start, end):
                    yield start, end, said

    def _widened(self, edits: Sequence[Edit]) -> Iterator[Span]:
        for edit in edits:
            start, end, said = edit.start, edit.end, edit.said
            if said and end > start:
                yield start, end, said
                if start:
                    yield start - 1, end, self.said_for(start - 1, start) + said
                if end < len(self._words):
                    yield start, end + 1, said + self.said_for(end, end + 1)


class _Lexicon:
    """The table's names and terms, and then the commonest words of its game."""

    def __init__(self, expectations: Expectations) -> None:
        book, names = expectations.book, expectations.names
        parts = [part for name in names for part in name.split() if len(part) >= SHORTEST_PART_LETTERS]
        owners = [f"{name}'s" for name in (*names, *parts) if NUMBERS.isdisjoint(spoken(name))]
        terms = [" ".join(term) for kind in book.terms.values() for term, uses in kind.items() if uses >= LEAST_USES]
        common = [word for word, uses in book.uses.items() if uses >= LEAST_USES and word.isalpha()]
        own = {spoken(text): text for text in reversed([*names, *expectations.terms, *parts, *owners, *terms])}
        self._texts = list(
            (own | {(word,): word for word in (*common, *UNITS, *sorted(FACES)) if (word,) not in own}).items()
        )
        self._head_starts = TABLE_WORD_HEAD_START * (np.arange(len(self._texts)) < len(own))
        self._letters = ["".join(said) for said, _ in self._texts]
        self._sounds = [rough_sound(said) for said, _ in self._texts]
        rare = [word for term in expectations.terms for word in term.split() if not book.knows(word.lower())]
        self._spellings = {
            said[0]: word for word in (*CAPITALISED, *rare, *parts, *owners) if len(said := spoken(word)) == 1
        }

    def written(self, said: Spoken) -> str:
        return " ".join(word if word in NUMBERS else self._spellings.get(word, word) for word in said)

    def alike(self, heard: Sequence[Spoken], handicaps: Sequence[float]) -> Iterator[tuple[int, Spoken, str]]:
        scorer = Levenshtein.normalized_similarity
        by_letters = process.cdist(["".join(said) for said in heard], self._letters, scorer=scorer)
        by_sound = process.cdist([rough_sound(said) for said in heard], self._sounds, scorer=scorer)
        likeness = (by_letters + by_sound) / 2 + self._head_starts - np.array(handicaps)[:, None]
        return ((row, *self._texts[column]) for row, column in np.argwhere(likeness >= LEAST_LIKENESS).tolist())


_lexicon_of = lru_cache(maxsize=1)(_Lexicon)
