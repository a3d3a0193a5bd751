"""A model's text as it streams, cut into whole sentences."""

import re

# Neither a line break nor an ellipsis ends a sentence: "You rolled..." and "18" are one claim.
END = re.compile(r"[.!?](?<!\b(?:Mr|Ms|Dr|St|vs)\.)(?<!\bMrs\.)(?<!\.\.)[!?]?[\"”’')*_]*\s")
THINKING = re.compile(r"<think>.*?</think>", re.DOTALL)
# Tool calls written as text, code, and the word that some models send to say nothing.
NOT_PROSE = re.compile(r"[{}]|</?\w+>|<\||```|^\W*(?:silent|silence|none|null)\W*$", re.IGNORECASE)


class Sentences:
    def __init__(self) -> None:
        self._unfinished = ""

    def feed(self, text: str) -> list[str]:
        self._unfinished = THINKING.sub("", self._unfinished + text)
        found = []
        while end := END.search(self._unfinished.partition("<think>")[0]):
            found.append(self._unfinished[: end.end()])
            self._unfinished = self._unfinished[end.end() :]
        return _prose(found)

    def finish(self) -> list[str]:
        rest, self._unfinished = self._unfinished.partition("<think>")[0], ""
        return _prose([rest])


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _prose(pieces: list[str]) -> list[str]:
    return [line for line in map(one_line, pieces) if any(map(str.isalnum, line)) and not NOT_PROSE.search(line)]
