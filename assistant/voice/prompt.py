"""What Whisper is told to expect."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from tablehand.assistant.voice.transcript import letters_of, plain_words

FOCUSED_TERMS = 8
KNOWN_RATIO = 80


@dataclass(frozen=True)
class Prompt:
    """In the order of its text: Whisper heeds the end of a prompt most."""

    terms: tuple[str, ...]
    names: tuple[str, ...]
    wake_name: str
    idiom: str
    before: str = ""  # the start of the sentence that is being heard

    @property
    def text(self) -> str:
        return f"{', '.join([*self.terms, *self.names, self.wake_name])}. {self.idiom} {self.before}".strip()

    def focused_on(self, heard: str) -> "Prompt":
        """Only the terms most like what was heard, because a large model is slow to read a long prompt."""
        letters = letters_of(heard)
        likeliest_last = sorted(self.terms, key=lambda term: fuzz.partial_ratio(letters_of(term), letters))
        return replace(self, terms=tuple(likeliest_last[-FOCUSED_TERMS:]))

    def knows(self, word: str) -> bool:
        known = plain_words(" ".join([*self.terms, *self.names, self.wake_name, self.idiom]))
        return process.extractOne(letters_of(word), known, scorer=fuzz.ratio, score_cutoff=KNOWN_RATIO) is not None
