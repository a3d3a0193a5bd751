"""Text to plain words: folded, with numbers as digits and a recogniser's usual slips put right."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from text_to_num import text2num

from tablehand.assistant.listener.tokens import FULL_STOPS, NUMBER, Token, Tokens, text_at
from tablehand.assistant.listener.wording import Mishearing, Wording, expand
from tablehand.rules.names import fold

MAX_NUMBER_WORDS = 5
LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
CLITIC = r"(?:n['’]t|['’](?:s|ll|re|ve|m|d))\b"
PIECE = re.compile(
    rf"(?P<word>{CLITIC}|{LETTERS}+?(?={CLITIC})|(?:{LETTERS}{{1,2}}(?!{CLITIC})['’](?={LETTERS}))?{LETTERS}+)"
    r"|(?P<digits>[0-9]+(?:\.[0-9]+)?)"
    r"|(?P<minus>(?<![^\W\d])[-−](?=[0-9]))"
    r"|(?P<pause>\.{2,}|…|\s[-–]+\s|--|[—;(),])"
    r"|(?P<sign>->|[.!?:+&%@\"“”\n])",
    re.IGNORECASE,
)
SIGNS = {"+": "plus", "&": "and", "%": "percent", "@": "at", "->": "to", "“": '"', "”": '"', "\n": "."}
MAX_DIGITS = 9


class WordReader:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._rewrites = {
            tuple(token.text for token in _with_digits(list(_pieces(phrase)))): replacement.split()
            for replacement, patterns in wording.rewrites.items()
            for pattern in patterns
            for phrase in expand(pattern)
        }
        self._starts = {phrase[0] for phrase in self._rewrites}
        self._longest = max(map(len, self._rewrites))

    def read(self, text: str) -> list[Token]:
        tokens = _without_stutters(list(self._rewritten(_with_digits(list(_pieces(text))))))
        for index, token in enumerate(tokens):
            for rule in self._wording.mishearings:
                if token.text in rule.means and _applies(rule, tokens, index):
                    tokens[index] = _as_word(token, rule.means[token.text])
                    break
        return tokens

    def _rewritten(self, tokens: Tokens) -> Iterator[Token]:
        texts, index = tuple(token.text for token in tokens), 0
        while index < len(tokens):
            sizes = range(min(self._longest, len(tokens) - index), 0, -1) if texts[index] in self._starts else ()
            size = next((size for size in sizes if texts[index : index + size] in self._rewrites), 0)
            if size:
                whole = replace(tokens[index], end=tokens[index + size - 1].end)
                yield from (_as_word(whole, word) for word in self._rewrites[texts[index : index + size]])
            else:
                yield tokens[index]
            index += size or 1


def _pieces(text: str) -> Iterator[Token]:
    opening = True
    for match in PIECE.finditer(text):
        said, kind = match[0], match.lastgroup
        if kind == "word":
            word = said.lower().replace("’", "'") if re.fullmatch(CLITIC, said, re.IGNORECASE) else fold(said)
        elif kind == "minus":
            # Between two digits it is a minus in "2d6-1", but only a dash in "4-3".
            is_dash = text[: match.start()][-1:].isdigit() and "d" not in text[: match.start()][-4:].lower()
            is_hyphen = is_dash and re.match(r"[0-9]'?s\b", text[match.end() :])  # "2-5s"
            word = "" if is_hyphen else "," if is_dash else "minus"
        else:
            word = "," if kind == "pause" else SIGNS.get(said, said)
        if word:
            yield _as_word(Token("", match.start(), match.end(), said[0].isupper() and not opening), word)
            opening = word in FULL_STOPS or word == '"'


def _as_word(token: Token, word: str) -> Token:
    is_number = word[0] in "0123456789" and word.replace(".", "").isdecimal() and len(word) <= MAX_DIGITS
    senses = {NUMBER: (float(word) if "." in word else int(word),)} if is_number else {}
    return Token(word, token.start, token.end, token.capital, senses)


@lru_cache(maxsize=8192)
def _number(words: str) -> int | None:
    if words.endswith("s"):  # the library would read "sixes" as 6
        return None
    try:
        return int(text2num(words, "en"))
    except ValueError:
        return None


def _with_digits(tokens: Tokens) -> list[Token]:
    found, index = [], 0
    while index < len(tokens):
        token, size = tokens[index], 1
        if token.text.isalpha() and len(token.text) > 1 and _number(token.text) is not None:
            for size in range(min(MAX_NUMBER_WORDS, len(tokens) - index), 0, -1):
                run = tokens[index : index + size]
                if run[-1].text != "and" and (value := _number(" ".join(word.text for word in run))) is not None:
                    token = _as_word(replace(token, end=run[-1].end), str(value))
                    break
        found.append(token)
        index += size
    return found


def _without_stutters(tokens: Tokens) -> list[Token]:
    """Numbers may repeat, as dice do, and so may "to" and "for", which are often numbers misheard."""
    return [
        token
        for index, token in enumerate(tokens)
        if token.senses or token.text in ("to", "too", "for") or token.text != text_at(tokens, index - 1)
    ]


def _applies(rule: Mishearing, tokens: Tokens, index: int) -> bool:
    def shape(at: int) -> str:
        text = text_at(tokens, at)
        return "#" if text[:1].isdigit() else text or "."

    before = shape(index - 1)
    following = {"_".join(shape(index + step) for step in range(1, size + 1)) for size in (1, 2, 3)}
    if before in rule.never_after or following & rule.never_before:
        return False
    return (not rule.after or before in rule.after) and (not rule.before or bool(following & rule.before))
