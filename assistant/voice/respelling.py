"""Puts the table's own words back where Whisper wrote something like them, if the sound bears it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import punctuation

from jellyfish import metaphone
from rapidfuzz import fuzz

from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.transcript import Judge, Word, letters_of, text_of

UNSURE_CONFIDENCE = 0.8
RESPELT_CONFIDENCE = 0.6
LEAST_LIKENESS = 62
LEAST_NAME_LIKENESS = 40
MOST_GUESSES = 3
MOST_WORDS = 3
SHORTEST_TERM_LETTERS = 4
# How much less likely, in nats, a term may be than what was written. A long one is seldom resembled by accident.
ALLOWANCE_PER_LETTER = 0.5
LETTERS_WITHOUT_ALLOWANCE = 5
MOST_ALLOWANCE = 5.5
UNLIKE_ALLOWANCE = -2.0  # with little in the spelling to go on, the sound must be clearly for it


@dataclass(frozen=True, order=True)
class Guess:
    likeness: float
    start: int
    end: int
    term: str

    @property
    def allowance(self) -> float:
        if self.likeness < LEAST_LIKENESS:
            return UNLIKE_ALLOWANCE
        return min(MOST_ALLOWANCE, ALLOWANCE_PER_LETTER * (len(letters_of(self.term)) - LETTERS_WITHOUT_ALLOWANCE))

    def put_into(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        last = words[self.end - 1].text
        stop = last[len(last.rstrip(punctuation)) :]
        respelt = (Word(text, RESPELT_CONFIDENCE) for text in f"{self.term}{stop}".split())
        return (*words[: self.start], *respelt, *words[self.end :])


def respelt(words: tuple[Word, ...], prompt: Prompt, judge: Judge) -> tuple[Word, ...]:
    guesses = sorted(_guesses(words, prompt), reverse=True)[:MOST_GUESSES]
    if not guesses:
        return words
    hint = f"{', '.join(dict.fromkeys(guess.term for guess in guesses))}."
    as_written = judge.likelihood(text_of(words), hint)
    gain, best = max(
        (judge.likelihood(text_of(g.put_into(words)), hint) + g.allowance - as_written, g) for g in guesses
    )
    return best.put_into(words) if gain > 0 else words


def _guesses(words: tuple[Word, ...], prompt: Prompt) -> Iterator[Guess]:
    terms = [*prompt.terms, *prompt.names]
    spelt = {term: letters_of(term) for term in terms if len(letters_of(term)) >= SHORTEST_TERM_LETTERS}
    written = letters_of(text_of(words))
    # Numbered names are left out: "Guard 1" and "Guard 2" differ only where a guess must not decide.
    missing = [(term, own, metaphone(own)) for term, own in spelt.items() if own not in written and own.isalpha()]
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + MOST_WORDS) + 1):
            span = letters_of(text_of(words[start:end]))
            if min(word.confidence for word in words[start:end]) > UNSURE_CONFIDENCE or not span.isalpha():
                continue
            if any(letters in span for letters in spelt.values()):  # one known name is never turned into another
                continue
            # A name's spelling says little about its sound, so a stranger's name may be any of the table's.
            stranger = end == start + 1 and words[start].text.istitle() and not prompt.knows(span)
            for term, letters, sound in missing:
                likeness = (fuzz.ratio(span, letters) + fuzz.ratio(metaphone(span), sound)) / 2
                if likeness >= (LEAST_NAME_LIKENESS if stranger and term in prompt.names else LEAST_LIKENESS):
                    yield Guess(likeness, start, end, term)
