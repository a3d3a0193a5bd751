"""How well each word of a clause would serve as each argument of one tool."""

from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.slots import Style, candidates
from tablehand.assistant.listener.tokens import PRONOUN, Tokens, text_at
from tablehand.tools.registry import Argument, Tool

EDGE_WEIGHT = 0.7
UNTRAINED = -1.6  # good enough for an argument that is required, and for no other
MAX_WORD_PENALTY = -3.0
NETWORK_SHARE = 0.7


class Roles:
    def __init__(self, hearing: Hearing, tool: Tool, tokens: Tokens) -> None:
        self._hearing = hearing
        self._tokens = tokens
        self._shown = hearing.knows.features.of_words(tokens, tool.name)

    def ranked(self, argument: Argument, style: Style) -> list[tuple[float, int]]:
        """Log odds and place of each mention that could be its value, best first. "Not Rook" is not one."""
        places = [i for i in candidates(self._tokens, argument, style) if not is_denied(self._hearing, self._tokens, i)]
        return sorted(
            ((self._score(argument.name, index, UNTRAINED), index) for index in places), key=lambda pair: -pair[0]
        )

    def span(self, name: str, excluded: set[int]) -> tuple[float, int, int] | None:
        """The likeliest run of free text: the log odds of its best word, and its first and last places."""
        best, run = None, None
        for index, token in enumerate(self._tokens):
            if index in excluded:
                run = None
            elif token.is_word:
                inside = self._score(f"{name} in", index, -9)
                fresh = (EDGE_WEIGHT * self._score(f"{name} start", index, 0), inside, index)
                total, peak, start = fresh if run is None or fresh[0] > run[0] else run
                run = (total + max(inside, MAX_WORD_PENALTY), max(peak, inside), start)
                closed = run[0] + EDGE_WEIGHT * self._score(f"{name} end", index, 0)
                if best is None or closed > best[0]:
                    best = (closed, run[1], start, index)
        return best[1:] if best else None

    def _score(self, role: str, index: int, untrained: float) -> float:
        score = self._hearing.knows.models.role(role, self._shown[index])
        if score is None:
            return untrained
        in_context = self._hearing.role_in_context(role, self._tokens[index], self._tokens)
        if in_context is None or self._tokens[index].kind == PRONOUN:  # the examples mark those too unevenly for it
            return score
        return score + NETWORK_SHARE * (in_context - score)


def is_denied(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    before = index - 1 - (text_at(tokens, index - 1) in ("a", "an", "the", "of", "than"))
    return text_at(tokens, before) in hearing.words_of("denying") and (
        text_at(tokens, before) == "not" or text_at(tokens, before + 1) in ("of", "than")
    )
