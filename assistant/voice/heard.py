"""Words that were heard together, and which of them are in doubt."""

from dataclasses import dataclass, replace

from tablehand.assistant.voice.confidence import sound_of
from tablehand.assistant.voice.transcript import Word, plain_words, text_of

SURE_CONFIDENCE = 0.5
SURE_NUMBER_CONFIDENCE = 0.85
DOUBTFUL_NUMBER_CONFIDENCE = 0.5
DOUBTFUL_NEW_NAME_CONFIDENCE = 0.8
DOUBTFUL_WORD_CONFIDENCE = 0.15
FILLING_CONFIDENCE = 0.25


@dataclass(frozen=True)
class Heard:
    words: tuple[Word, ...]
    start_s: float
    end_s: float
    continues: bool = False
    unfinished: bool = False
    contested: bool = False

    @property
    def text(self) -> str:
        return text_of(self.words)

    @property
    def doubtful(self) -> frozenset[str]:
        return frozenset(plain for word in self.words if _is_doubtful(word) for plain in plain_words(word.text))

    def followed_by(self, rest: "Heard") -> "Heard":
        *earlier, last = self.words
        if self.unfinished or not rest.text[0].isupper():  # Whisper puts a full stop wherever the sound ends
            last = replace(last, text=last.text.rstrip("."))
        words, contested = (*earlier, last, *rest.words), self.contested or rest.contested
        return replace(self, words=words, end_s=rest.end_s, unfinished=rest.unfinished, contested=contested)


def _is_number(word: Word) -> bool:
    return any(map(str.isdigit, sound_of(word.text)))


def is_unsure(word: Word) -> bool:
    """Enough to hear it again."""
    return word.confidence < (SURE_NUMBER_CONFIDENCE if _is_number(word) else SURE_CONFIDENCE) or _is_doubtful(word)


def is_filling(word: Word) -> bool:
    """Whisper rounds off speech that was cut in mid-sentence with a word of its own."""
    return word.confidence < FILLING_CONFIDENCE and not _is_number(word)


def _is_doubtful(word: Word) -> bool:
    """Enough to ask about it."""
    if _is_number(word):
        return word.confidence < DOUBTFUL_NUMBER_CONFIDENCE
    return word.confidence < (DOUBTFUL_NEW_NAME_CONFIDENCE if word.new_name else DOUBTFUL_WORD_CONFIDENCE)
