"""False starts: "three, no, sorry, five harm" is "five harm"."""

from dataclasses import replace

from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, Token, Tokens, has_any, joined, kind_at, text_at
from tablehand.assistant.listener.wording import Wording

MAX_REPAIR_WORDS = 9
ANY_WORD = "*"


def repaired(tokens: Tokens, wording: Wording) -> list[Token]:
    mended = [
        token
        for index, token in enumerate(tokens)
        if token.text != text_at(tokens, index + 1) or text_at(tokens, index + 2) not in wording.classes["unit"]
    ]
    mended = _with_verbs_restored(mended, wording)
    index = 1
    while index < len(mended):
        if mended[index].text in wording.classes["repair"] and (better := _repair(mended, index, wording)):
            mended, index = better, 0
        index += 1
    return mended


def without_fillers(tokens: Tokens, wording: Wording) -> list[Token]:
    """Where only one number can go, as in "against twelve, uh, fourteen", the hesitation takes the first back."""
    fillers, kept = wording.classes["filler"], list[Token]()
    for index, token in enumerate(tokens):
        if token.senses or token.text not in fillers:
            kept.append(token)
            continue
        before, after = [t for t in kept if t.is_word][-2:], [t for t in tokens[index + 1 :] if t.is_word][:3]
        is_lone_number = kind_at(after, 0) == NUMBER and all(t.kind != NUMBER for t in after[1:])
        if is_lone_number and kind_at(before, 1) == NUMBER and before[0].text in wording.classes["marks_number"]:
            del kept[kept.index(before[1]) :]
    return kept


def without_stray_pauses(tokens: Tokens, wording: Wording) -> list[Token]:
    """A recogniser writes "Roll, Shoot against. Twelve". No clause ends in the middle of such a phrase."""
    phrases = wording.spelt_phrases["unbroken"]

    def shapes(token: Token) -> set[str]:
        return {ANY_WORD, token.text, token.symbol, *(["<term>"] if token.kind in wording.book_kinds else [])}

    def is_stray(index: int) -> bool:
        before, after = tokens[index - 1], tokens[index + 1]
        return any(f" {left} {right} " in phrases for left in shapes(before) for right in shapes(after))

    return [
        token
        for index, token in enumerate(tokens)
        if not (token.text in (",", ".", "?") and 0 < index < len(tokens) - 1 and is_stray(index))
    ]


def _with_verbs_restored(tokens: list[Token], wording: Wording) -> list[Token]:
    """As in "he'll Rook by two"."""
    for heard, meant in wording.before_names.items():
        size = len(heard.split())
        for index in range(len(tokens) - size - 1, -1, -1):
            run = tokens[index : index + size]
            if kind_at(tokens, index + size) == PERSON and [token.text for token in run] == heard.split():
                tokens[index : index + size] = [replace(joined(run, {}), text=meant)]
    return tokens


def _repair(tokens: Tokens, cue: int, wording: Wording) -> list[Token] | None:
    new = _replacement(tokens, cue, wording)
    if new is None:
        return None
    old = next((i for i in range(cue - 1, -1, -1) if _can_replace(tokens[new], tokens[i])), None)
    if (
        old is None
        or text_at(tokens, old - 1) == "not"
        or (text_at(tokens, old + 1), text_at(tokens, old + 2)) == ("and", ",")
    ):
        return None
    between = [token for token in tokens[old + 1 : cue] if token.is_word]
    cues = tokens[cue:new]
    if not has_any(cues, wording.classes["plain_repair"]):
        # "Sorry" and "actually" also just start a remark, so they must follow the slip or end the sentence.
        ends = all(not token.is_word or token.text in wording.classes["unit"] for token in tokens[new + 1 : new + 3])
        if any(token.text not in wording.classes["unit"] for token in between) and (
            tokens[new].kind == PERSON or not ends
        ):
            return None
    start = old - (text_at(tokens, old - 1) in ("plus", "minus") and text_at(tokens, new - 1) in ("plus", "minus"))
    fresh = list(tokens[new - (old - start) : new + 1])
    if tokens[old].kind == HOURS and tokens[new].kind == NUMBER:
        unit = next(wording.units_hours[w] for w in [*tokens[old].text.split(), "hour"] if w in wording.units_hours)
        fresh = [replace(tokens[new], senses={HOURS: (tokens[new].value * unit,)})]
    rest = list(tokens[new + 1 :])
    if between and [token.text for token in rest[: len(between)]] == [token.text for token in between]:
        rest = rest[len(between) :]
    return [*tokens[:start], *fresh, *(tokens[old + 1 : cue] if between else ()), *rest]


def _replacement(tokens: Tokens, cue: int, wording: Wording) -> int | None:
    """The first mention after the cue, with only apologies and words said before in between."""
    allowed = wording.classes["repair"] | wording.classes["in_repair"] | {token.text for token in tokens[:cue]}
    for index in range(cue + 1, min(cue + MAX_REPAIR_WORDS, len(tokens))):
        token = tokens[index]
        if token.is_mention:
            repeats = any(token.senses == earlier.senses for earlier in tokens[:cue])
            if text_at(tokens, index - 1) != "not" and not repeats:
                return index
        elif token.is_word and token.text not in allowed:
            return None
    return None


def _can_replace(new: Token, old: Token) -> bool:
    return old.kind == new.kind or (old.kind, new.kind) == (HOURS, NUMBER)
