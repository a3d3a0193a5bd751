"""What a recogniser is told to expect."""

from dataclasses import dataclass

from rapidfuzz import fuzz, process

from tablehand.assistant.voice.proofreading.spoken import spoken

KNOWN_RATIO = 80


@dataclass(frozen=True)
class Prompt:
    """In the order of its text: Whisper heeds the end of a prompt most."""

    game: str
    terms: tuple[str, ...]
    names: tuple[str, ...]
    wake_name: str
    idiom: str
    before: str = ""  # what was said a moment ago

    @property
    def text(self) -> str:
        return ", ".join([*self.terms, self.brief_text])

    @property
    def brief_text(self) -> str:
        """A list of terms is slow to read and spreads its commas and capitals, so proofreading sees to those."""
        return f"{self.cast} {self.idiom} {self.before}".strip()

    @property
    def cast(self) -> str:
        return f"{', '.join([*self.names, self.wake_name])}."

    def knows(self, word: str) -> bool:
        known = spoken(" ".join([*self.terms, self.cast, self.idiom]))
        return process.extractOne("".join(spoken(word)), known, scorer=fuzz.ratio, score_cutoff=KNOWN_RATIO) is not None
