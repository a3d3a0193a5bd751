"""Numbers that take several words: spans of time and dice expressions."""

from tablehand.assistant.listener.tokens import (
    EXPRESSION,
    HOURS,
    NUMBER,
    Senses,
    Token,
    Tokens,
    joined,
    kind_at,
    text_at,
)
from tablehand.assistant.listener.wording import Wording

MAX_PLAIN_DICE = 4  # in "eleven, dice 3 and 5" the eleven counts no dice
SIGNS = {"plus": "+", "minus": "-"}


def with_quantities(tokens: Tokens, wording: Wording) -> list[Token]:
    found, index = [], 0
    while index < len(tokens):
        end = index + 1
        senses: Senses = {}
        if dice := _dice(tokens, index):
            end, senses = dice[0], {EXPRESSION: (dice[1],)}
        elif time := _time(tokens, index, wording):
            end, senses = time[0], {HOURS: (int(time[1]) if time[1] % 1 == 0 else round(time[1], 4),)}
        found.append(joined(tokens[index:end], senses) if senses else tokens[index])
        index = end
    return found


def _time(tokens: Tokens, start: int, wording: Wording) -> tuple[int, float] | None:
    """As in "three more hours", "a day and a half", "two hours and ten minutes"."""
    first, at = tokens[start] if start < len(tokens) else None, start + 1
    if first is None or not (NUMBER in first.senses or first.text in ("a", "an", "another")):
        return None
    count = float(first.senses.get(NUMBER, (1,))[0])
    if _half_at(tokens, at):
        count, at = count + 0.5, at + 3
    while text_at(tokens, at) in wording.classes["before_unit"]:
        at += 1
    unit = wording.units_hours.get(text_at(tokens, at))
    if unit is None:
        return None
    if _half_at(tokens, at + 1):
        return at + 4, (count + 0.5) * unit
    rest = at + 1 + (text_at(tokens, at + 1) == "and")
    if wording.units_hours.get(text_at(tokens, rest + 1), unit) < unit and (more := _time(tokens, rest, wording)):
        return more[0], count * unit + more[1]
    return at + 1, count * unit


def _half_at(tokens: Tokens, at: int) -> bool:
    return text_at(tokens, at) == "and" and (text_at(tokens, at + 1), text_at(tokens, at + 2)) == ("a", "half")


def _dice(tokens: Tokens, start: int) -> tuple[int, str] | None:
    if not (pool := _pool(tokens, start)):
        return None
    at, text = pool
    while sign := SIGNS.get(text_at(tokens, at)):
        if pool := _pool(tokens, at + 1):
            at, text = pool[0], text + sign + pool[1]
        elif kind_at(tokens, at + 1) == NUMBER:
            at, text = at + 2, text + sign + tokens[at + 1].text
        else:
            break
    return at, text


def _pool(tokens: Tokens, start: int) -> tuple[int, str] | None:
    """As in "2 d 6", "d 20", "4 d 6 kh 3" or "2 6 sided"."""
    if kind_at(tokens, start) == NUMBER and text_at(tokens, start + 1) == "sided":
        return start + 2, f"d{tokens[start].text}"
    if (
        kind_at(tokens, start) == NUMBER
        and text_at(tokens, start + 1) == "dice"
        and tokens[start].value <= MAX_PLAIN_DICE
    ):
        return start + 2, f"{tokens[start].text}d6"
    count = tokens[start].text if kind_at(tokens, start) == NUMBER else ""
    at = start + bool(count)
    if kind_at(tokens, at) == NUMBER and text_at(tokens, at + 1) == "sided":
        return at + 2, f"{count}d{tokens[at].text}"
    sides = at + 1 + (text_at(tokens, at + 1) == "," and bool(count))  # a recogniser's "two d, six"
    if text_at(tokens, at) != "d" or kind_at(tokens, sides) != NUMBER:
        return None
    text, at = f"{count}d{tokens[sides].text}", sides + 1
    if text_at(tokens, at) in ("k", "kh", "kl") and kind_at(tokens, at + 1) == NUMBER:
        return at + 2, text + tokens[at].text + tokens[at + 1].text
    return at + (text_at(tokens, at) == "s"), text
